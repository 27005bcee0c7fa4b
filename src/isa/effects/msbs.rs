//! The state by which gfx1250 reaches 1,024 VGPRs with fields of eight bits.

use crate::isa::decode::Instruction;
use crate::isa::rows::effect::{Effect, flag};
use crate::operand::Hwreg;
use crate::{Feature, Subtarget};

/// `HW_REG_WAVE_MODE`, which holds the state.
const MODE: u8 = 1;
/// The state's lowest bit there. The destination comes first, not last as in `s_set_vgpr_msb`.
const PLACE_IN_MODE: u32 = 12;

/// The two most significant bits (MSBs) that gfx1250 adds to the VGPR numbers of an instruction's
/// destination and of each of its three sources.
///
/// ```
/// use amdgpu_target::isa::{Decoder, VgprMsbs};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx1250 = Subtarget::new(TargetId::new(Gpu::GFX1250)).unwrap();
/// let code = 0xbf86_0040_u32.to_le_bytes(); // s_set_vgpr_msb 64
/// let set = Decoder::new(&gfx1250).unwrap().decode(&code, 0).unwrap().instruction().unwrap();
/// assert_eq!(VgprMsbs::ZERO.after(&set, &gfx1250).bits(), 0x40);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct VgprMsbs(u8);

impl VgprMsbs {
    /// The state at the start of a kernel or function, and always on other processors.
    pub const ZERO: VgprMsbs = VgprMsbs(0);

    /// From the low byte of `s_set_vgpr_msb`'s operand.
    #[inline]
    pub const fn from_bits(bits: u8) -> VgprMsbs {
        VgprMsbs(bits)
    }

    /// Two bits each for the first, second and third source and the destination, from the lowest.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The state once `instruction` has run.
    ///
    /// Besides `s_set_vgpr_msb`, an `s_setreg_imm32_b32` of any part of `HW_REG_WAVE_MODE` sets it,
    /// from bits 19 to 12 of its literal: a fault of the hardware that compilers allow for. What
    /// `s_setreg_b32` writes there is not known before it runs, and is taken to change nothing.
    #[inline]
    #[must_use]
    pub const fn after(self, instruction: &Instruction, subtarget: &Subtarget) -> VgprMsbs {
        let effect = Effect::of(instruction);
        if !effect.has(flag::SETS_MSBS | flag::SETS_REGISTER)
            || !subtarget.has(Feature::ADDRESSABLE_VGPRS_1024)
        {
            return self;
        }
        match (instruction.immediate(), instruction.literal()) {
            (Some(bits), None) => VgprMsbs(bits as u8),
            (Some(bits), Some(value)) if Hwreg::from_bits(bits).id() == MODE => {
                VgprMsbs(((value.bits() >> PLACE_IN_MODE) as u8).rotate_right(2))
            }
            _ => self,
        }
    }
}
