//! The rules for a pair's VGPRs. Both sides use each port in the same cycle, so in each slot they
//! must reach different banks; a VGPR's bank is the low bits of its number.

use core::fmt;

use super::Vopd;
use crate::RegisterFile;
use crate::isa::kinds::operand::{VopdSide, VopdSlot};
use crate::isa::register::value::Register;
use crate::isa::rows::pair::Variant;

/// The registers of one side of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct VopdRegisters {
    /// The destination.
    pub dst: Register,
    /// The sources in the order in which assembly writes them, with `None` for a constant.
    /// An accumulator is not written, and is taken from `dst`.
    pub sources: [Option<Register>; 3],
}

/// Two VGPRs that a pair cannot use together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BankError {
    kind: BankErrorKind,
    slot: VopdSlot,
    registers: [Register; 2],
}

/// The rule that a [`BankError`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BankErrorKind {
    /// Both sides write one register.
    Overlap,
    /// One register must be even and the other odd.
    SameParity,
    /// The registers' numbers must differ modulo 4.
    SameBank,
    /// One `s_set_vgpr_msb` serves both sides, so the registers must be in one block of 256.
    DifferentMsbs,
}

impl VopdSlot {
    /// What a message calls both sides' operands in it.
    pub(in crate::isa) const fn plural(self) -> &'static str {
        match self {
            VopdSlot::Dst => "destinations",
            VopdSlot::Src0 => "first sources",
            VopdSlot::Src1 => "second sources",
            VopdSlot::Src2 => "third sources",
        }
    }
}

impl BankErrorKind {
    /// What follows the two registers in a message.
    pub(in crate::isa) const fn rule(self) -> &'static str {
        match self {
            BankErrorKind::Overlap => "must not overlap",
            BankErrorKind::SameParity => "must be one even and one odd",
            BankErrorKind::SameBank => "must be in different banks (numbers modulo 4)",
            BankErrorKind::DifferentMsbs => "must be in the same block of 256 VGPRs",
        }
    }
}

impl BankError {
    /// The rule.
    pub const fn kind(&self) -> BankErrorKind {
        self.kind
    }

    /// The operand that breaks it.
    pub const fn slot(&self) -> VopdSlot {
        self.slot
    }

    /// One side's register in that operand.
    pub const fn register(&self, side: VopdSide) -> Register {
        self.registers[side as usize]
    }
}

impl fmt::Display for BankError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([x, y], rule) = (self.registers, self.kind.rule());
        write!(formatter, "the {} {x} and {y} {rule}", self.slot.plural())
    }
}

impl core::error::Error for BankError {}

/// A bit for each of `banks` banks that the register's first two dwords are in.
#[inline(always)]
const fn banks_of(register: Register, banks: u16) -> u8 {
    let first = register.first;
    let second = if register.dwords() > 1 { first.wrapping_add(1) } else { first };
    1 << (first & (banks - 1)) | 1 << (second & (banks - 1))
}

impl Vopd {
    /// Checks the two sides' VGPRs against each other, and names the first operand that breaks a
    /// rule. Other registers are passed over.
    ///
    /// # Errors
    ///
    /// The pair could not be issued with these registers.
    ///
    /// ```
    /// use amdgpu_target::isa::{Opcode, Register, VopdRegisters, VopdSlot};
    ///
    /// let name = "V_DUAL_MUL_F32_e32_X_ADD_F32_e32_gfx11";
    /// let pair = Opcode::from_name(name).unwrap().vopd().unwrap();
    /// let side = |dst, src0, src1| VopdRegisters {
    ///     dst: Register::vgpr(dst).unwrap(),
    ///     sources: [Register::vgpr(src0), Register::vgpr(src1), None],
    /// };
    /// assert_eq!(pair.check_banks(&side(0, 2, 3), &side(1, 4, 5)), Ok(()));
    ///
    /// let error = pair.check_banks(&side(0, 2, 3), &side(1, 4, 7)).unwrap_err();
    /// assert_eq!(error.slot(), VopdSlot::Src1);
    /// ```
    #[doc(alias = "getInvalidCompOperandIndex")]
    #[inline]
    pub const fn check_banks(self, x: &VopdRegisters, y: &VopdRegisters) -> Result<(), BankError> {
        attempt!(self.check_slot(VopdSlot::Dst, x, y));
        attempt!(self.check_slot(VopdSlot::Src0, x, y));
        attempt!(self.check_slot(VopdSlot::Src1, x, y));
        self.check_slot(VopdSlot::Src2, x, y)
    }

    #[inline(always)]
    const fn check_slot(
        self,
        slot: VopdSlot,
        x: &VopdRegisters,
        y: &VopdRegisters,
    ) -> Result<(), BankError> {
        if let Some(x) = self.vgpr(VopdSide::X, slot, x)
            && let Some(y) = self.vgpr(VopdSide::Y, slot, y)
            && let Some(kind) = self.broken_rule(slot, x, y)
        {
            return Err(BankError { kind, slot, registers: [x, y] });
        }
        Ok(())
    }

    #[inline(always)]
    const fn vgpr(self, side: VopdSide, slot: VopdSlot, given: &VopdRegisters) -> Option<Register> {
        let layout = self.layout(side);
        let register = match slot {
            _ if layout.positions[slot as usize].is_none() => return None,
            VopdSlot::Dst => given.dst,
            VopdSlot::Src2 if layout.accumulates => given.dst,
            _ => some!(given.sources[slot as usize - 1]),
        };
        if matches!(register.file(), RegisterFile::Vgpr) { Some(register) } else { None }
    }

    #[inline(always)]
    const fn broken_rule(self, slot: VopdSlot, x: Register, y: Register) -> Option<BankErrorKind> {
        use Variant::*;
        if x.first >> 8 != y.first >> 8 {
            return Some(BankErrorKind::DifferentMsbs);
        }
        let banks = match (slot, self.row().variant) {
            (VopdSlot::Dst, _) if x.overlaps(y) => return Some(BankErrorKind::Overlap),
            (VopdSlot::Dst, Gfx1250Wide) => return None,
            (VopdSlot::Dst, _) => 2,
            // From gfx12, the Y side of two moves reads through the idle third port.
            (_, Gfx12 | Gfx1250 | Gfx1250Wide) if self.is_two_moves() => return None,
            // From gfx12, a register is read once for both sides. LLVM 22 knows that only of gfx1250.
            (_, Gfx12 | Gfx1250 | Gfx1250Wide) if x.is(y) => return None,
            (VopdSlot::Src2, Gfx11 | Gfx12 | Gfx1250) => 2,
            _ => 4,
        };
        match banks_of(x, banks) & banks_of(y, banks) {
            0 => None,
            _ if banks == 2 => Some(BankErrorKind::SameParity),
            _ => Some(BankErrorKind::SameBank),
        }
    }

    /// A move is the only component with one source.
    #[inline(always)]
    const fn is_two_moves(self) -> bool {
        self.source_count(VopdSide::X) == 1 && self.source_count(VopdSide::Y) == 1
    }
}
