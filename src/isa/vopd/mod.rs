//! VOPD: two vector instructions, X and Y, that a wave of 32 issues as one.

mod banks;
mod variant;

pub use banks::{BankError, BankErrorKind, VopdRegisters};

use super::kinds::operand::{VopdSide, VopdSlot};
use super::lowering::{EncodingFamily, Lowering};
use super::opcode::{Opcode, mnemonic_in};
use super::operands::Operand;
use super::rows::pair::{Component, Layout, Pair, Variant};
use super::rows::traits::Traits;
use super::tables::pairs::{COMPONENTS, FIRST, FUSED, LAYOUTS, PAIRS};
use crate::constant::or;
use crate::table::at;
use crate::{Feature, Subtarget};

/// A fused pair of instructions.
///
/// ```
/// use amdgpu_target::isa::{Opcode, Vopd, VopdFormat, VopdSide};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx1100 = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
/// let mul = Opcode::from_name("V_MUL_F32_e32").unwrap();
/// let and = Opcode::from_name("V_AND_B32_e32").unwrap();
/// let pair = Vopd::fuse(mul, and, VopdFormat::Vopd, &gfx1100).unwrap();
/// assert_eq!(pair.mnemonic(VopdSide::Y), "v_dual_and_b32");
///
/// // Only the Y side can do an and.
/// assert_eq!(Vopd::fuse(and, mul, VopdFormat::Vopd, &gfx1100), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[doc(alias = "getVOPDInstInfo")]
pub struct Vopd(Opcode);

/// An instruction that can be one side of a pair. See [`Opcode::vopd_component`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct VopdComponent {
    row: u8,
    format: VopdFormat,
    code: u8,
}

/// The format of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum VopdFormat {
    /// 64 bits and perhaps a literal, from gfx11.
    Vopd,
    /// 96 bits, with negation, a third source and no literal, on gfx1250.
    Vopd3,
}

impl Subtarget {
    /// The family of its fused opcodes. `None` if it has none, or LLVM 22 does not know them.
    #[doc(alias = "getVOPDEncodingFamily")]
    #[inline]
    pub const fn vopd_family(&self) -> Option<EncodingFamily> {
        match Lowering::of(self) {
            _ if !self.has(Feature::VOPD) => None,
            Some(Lowering::Gfx11) => Some(EncodingFamily::Gfx11),
            Some(Lowering::Gfx12) => Some(EncodingFamily::Gfx12),
            Some(Lowering::Gfx1250) => Some(EncodingFamily::Gfx1250),
            _ => None,
        }
    }
}

impl Opcode {
    /// Its facts as a fused pair, if it is one.
    #[doc(alias = "isVOPD")]
    #[inline]
    pub const fn vopd(self) -> Option<Vopd> {
        if self.entry(&PAIRS, FIRST).is_some() { Some(Vopd(self)) } else { None }
    }

    /// Its facts as one side of a pair in `format`, if the format has its operation.
    #[inline]
    pub const fn vopd_component(self, format: VopdFormat) -> Option<VopdComponent> {
        let row = fact!(self, |row| -> u8 { row.component });
        let code = some!(at(&COMPONENTS, row as usize).codes[format as usize]);
        Some(VopdComponent { row, format, code })
    }

    /// Its code in a pair, or `u8::MAX` if it cannot fuse.
    #[inline(always)]
    const fn fusing_code(self, format: VopdFormat) -> u8 {
        const fn code(row: &Traits, format: VopdFormat) -> u8 {
            let code = COMPONENTS[row.component as usize].codes[format as usize];
            if row.extension.is_some() { u8::MAX } else { or(code, u8::MAX) }
        }
        match format {
            VopdFormat::Vopd => fact!(self, |row| -> u8 { code(row, VopdFormat::Vopd) }),
            VopdFormat::Vopd3 => fact!(self, |row| -> u8 { code(row, VopdFormat::Vopd3) }),
        }
    }
}

impl VopdComponent {
    /// Its value in the pair's `OPX` or `OPY` field.
    #[doc(alias = "getVOPDOpcode")]
    #[inline]
    pub const fn bits(self) -> u8 {
        self.code
    }

    /// Whether it can be this side of a pair on `subtarget`. Nothing can in a wave of 64.
    ///
    /// [`Vopd::fuse`] has the last word on two given instructions.
    #[doc(alias = "getCanBeVOPD")]
    #[inline]
    pub const fn can_be(self, side: VopdSide, subtarget: &Subtarget) -> bool {
        let Component { x, y, .. } = *at(&COMPONENTS, self.row as usize);
        match Variant::of(subtarget, self.format) {
            Some(variant) => [x, y][side as usize] >> variant as u8 & 1 != 0,
            None => false,
        }
    }
}

impl Vopd {
    /// The pair that does both `x` and `y` on `subtarget`, given as pseudos or real opcodes.
    ///
    /// It is `None` in a wave of 64, and for an instruction with DPP. The operands have rules too:
    /// see [`check_banks`](Self::check_banks). A VOP3 instruction fuses only if it uses no modifier
    /// that the format lacks, which its opcode does not tell.
    #[doc(alias = "getVOPDFull")]
    #[inline]
    pub const fn fuse(
        x: Opcode,
        y: Opcode,
        format: VopdFormat,
        subtarget: &Subtarget,
    ) -> Option<Vopd> {
        const CODES: usize = FUSED[0].len();
        let variant = some!(Variant::of(subtarget, format)) as usize;
        let (x, y) = (x.fusing_code(format) as usize, y.fusing_code(format) as usize);
        if x >= CODES || y >= CODES {
            return None;
        }
        match FUSED[variant * CODES + x][y] {
            0 => None,
            fused => Some(Vopd(Opcode::from_index(fused))),
        }
    }

    #[inline(always)]
    const fn row(self) -> &'static Pair {
        at(&PAIRS, (self.0.index() as usize).wrapping_sub(FIRST as usize))
    }

    #[inline(always)]
    const fn layout(self, side: VopdSide) -> &'static Layout {
        at(&LAYOUTS, self.row().layouts[side as usize] as usize)
    }

    /// The fused opcode.
    #[inline]
    pub const fn opcode(self) -> Opcode {
        self.0
    }

    /// Its format.
    #[inline]
    pub const fn format(self) -> VopdFormat {
        match self.row().variant {
            Variant::Gfx1250Wide => VopdFormat::Vopd3,
            _ => VopdFormat::Vopd,
        }
    }

    /// The pseudo that one side does. For `v_dual_bitop2_b32`, whose truth table is an operand,
    /// it is `V_AND_B32_e32`.
    #[doc(alias = "getVOPDComponents")]
    #[inline]
    pub const fn component(self, side: VopdSide) -> Opcode {
        Opcode::from_index(self.row().pseudos[side as usize])
    }

    /// One side's mnemonic, such as `v_dual_mov_b32`.
    #[inline]
    pub const fn mnemonic(self, side: VopdSide) -> &'static str {
        let word = match side {
            VopdSide::X => self.0.mnemonic(),
            VopdSide::Y => mnemonic_in(self.row().y_mnemonic),
        };
        if let Some(word) = word { word } else { "" }
    }

    /// How many sources one side has, counting a literal and an accumulator.
    #[inline]
    pub const fn source_count(self, side: VopdSide) -> u8 {
        self.layout(side).sources
    }

    /// Whether one side's third source is its destination.
    #[inline]
    pub const fn accumulates(self, side: VopdSide) -> bool {
        self.layout(side).accumulates
    }

    /// The slot in which one side always has a literal.
    #[inline]
    pub const fn literal_slot(self, side: VopdSide) -> Option<VopdSlot> {
        self.layout(side).literal
    }

    /// The fused opcode's operand for one side's slot, if a register can stand there.
    #[inline]
    pub const fn operand(self, side: VopdSide, slot: VopdSlot) -> Option<Operand> {
        self.0.operand(some!(self.layout(side).positions[slot as usize]))
    }
}
