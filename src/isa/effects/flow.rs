//! How control leaves an instruction.

use crate::isa::decode::{Instruction, Literal};
use crate::isa::rows::effect::{Effect, Exit};

/// Where a wave goes after an instruction. An address is `None` where a register holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Flow {
    /// On to the next instruction. So does `s_trap`, if its handler returns.
    Next,
    /// Always to this address.
    Jump(Option<u64>),
    /// To this address, or on.
    Conditional(Option<u64>),
    /// To this address, with that of the next instruction in a register to come back by.
    Call(Option<u64>),
    /// Back from a trap handler, or from a function: `s_setpc_b64 s[30:31]`, where LLVM's calling
    /// convention has the return address. Code that has just computed an address there is a jump,
    /// which only the instructions before it can show.
    Return,
    /// Nowhere: `s_endpgm`, or `s_code_end` and `v_illegal`, which fault.
    End,
}

impl Flow {
    /// The address that it may go to instead of the next, if the instruction states that.
    #[inline]
    pub const fn target(self) -> Option<u64> {
        match self {
            Flow::Jump(target) | Flow::Conditional(target) | Flow::Call(target) => target,
            Flow::Next | Flow::Return | Flow::End => None,
        }
    }

    /// Whether the next instruction may run after it, at once or when a call returns.
    #[inline]
    pub const fn may_go_on(self) -> bool {
        matches!(self, Flow::Next | Flow::Conditional(_) | Flow::Call(_))
    }
}

/// The code of `s[30:31]` in a scalar source, which is the first byte of SOP1.
const RETURN_ADDRESS: u8 = 30;

impl Instruction<'_> {
    /// How control leaves it.
    ///
    /// ```
    /// use amdgpu_target::isa::{Decoder, Flow};
    /// use amdgpu_target::{Gpu, Subtarget, TargetId};
    ///
    /// let decoder = Decoder::new(&Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap()).unwrap();
    /// let flow = |word: u32| Some(decoder.decode(&word.to_le_bytes(), 0x100).ok()?.instruction()?.flow());
    /// assert_eq!(flow(0xbf84_0002), Some(Flow::Conditional(Some(0x10c)))); // s_cbranch_scc0 2
    /// assert_eq!(flow(0xbe80_1d04), Some(Flow::Jump(None))); // s_setpc_b64 s[4:5]
    /// ```
    #[inline]
    pub const fn flow(&self) -> Flow {
        match Effect::of(self).exit {
            Exit::Next => Flow::Next,
            Exit::Jump => Flow::Jump(self.branch_target()),
            Exit::JumpToRegister if matches!(self.bytes(), [RETURN_ADDRESS, ..]) => Flow::Return,
            Exit::JumpToRegister => Flow::Jump(None),
            Exit::JumpBySource => Flow::Jump(self.target_by_source()),
            Exit::Conditional => Flow::Conditional(self.branch_target()),
            Exit::Call => Flow::Call(self.branch_target()),
            Exit::Return => Flow::Return,
            Exit::End => Flow::End,
        }
    }

    /// `s_add_pc_i64` adds a signed number of bytes to the address of the next instruction.
    const fn target_by_source(&self) -> Option<u64> {
        let bytes = match (self.literal(), self.bytes()) {
            (Some(Literal::Bits32(bits)), _) => bits as i32 as i64,
            (Some(Literal::Bits64(bits)), _) => bits as i64,
            // The inline integers, 0 to 64 and then -1 to -16.
            (None, [code @ 128..=192, ..]) => *code as i64 - 128,
            (None, [code @ 193..=208, ..]) => 192 - *code as i64,
            _ => return None,
        };
        Some(self.address().wrapping_add(self.size() as u64).wrapping_add_signed(bytes))
    }
}
