//! An opcode's operands: their names, kinds and widths.

mod name;
mod signature;

use core::iter::FusedIterator;
use core::ops::Range;

pub use name::OperandName;
use signature::ABSENT;

use super::kinds::operand::{OperandKind, ValueType, VopdSide, VopdSlot};
use super::opcode::Opcode;
use super::register::RegisterClass;
use super::rows::signature::{NO_CLASS, RegisterMode, Signature, Type};
use super::tables::operands::{EXTENDED, NAME_LISTS, TYPE_LISTS, TYPES};
use crate::Subtarget;
use crate::table::at;

/// One operand of an opcode. See [`Opcode::operands`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Operand {
    position: u8,
    is_output: bool,
    name: Option<OperandName>,
    row: u16,
}

/// An opcode's operands in order. See [`Opcode::operands`].
#[derive(Clone, Debug)]
pub struct Operands {
    opcode: Opcode,
    positions: Range<u8>,
}

/// Which operand each field of `s_set_vgpr_msb` extends. See [`Opcode::msb_operands`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct MsbOperands(Opcode);

impl Opcode {
    /// Its operands in LLVM's order: the outputs first, then sources and modifiers. Registers
    /// that it uses without naming them, such as `exec`, are not among them.
    ///
    /// ```
    /// use amdgpu_target::isa::{Opcode, OperandName};
    /// use amdgpu_target::{Gpu, Subtarget, TargetId};
    ///
    /// let gfx1030 = Subtarget::new(TargetId::new(Gpu::GFX1030)).unwrap();
    /// let compare = Opcode::from_name("V_CMP_EQ_U64_e64").unwrap();
    /// let widths: Vec<_> = compare.operands().map(|operand| operand.bit_width(&gfx1030)).collect();
    /// assert_eq!(widths, [Some(32), Some(64), Some(64)]);
    ///
    /// assert_eq!(compare.operand_named(OperandName::SRC1).unwrap().position(), 2);
    /// assert_eq!(compare.operand_named(OperandName::VDST), None);
    /// ```
    #[inline]
    pub const fn operands(self) -> Operands {
        Operands { opcode: self, positions: 0..self.operand_count() }
    }

    /// How many operands it has.
    #[inline]
    pub const fn operand_count(self) -> u8 {
        self.signature().count
    }

    /// The operand at a position, from 0.
    #[inline]
    pub const fn operand(self, position: u8) -> Option<Operand> {
        let signature = self.signature();
        if position >= signature.count {
            return None;
        }
        let name = *at(at(&NAME_LISTS, signature.names as usize), position as usize);
        Some(Operand::new(signature, position, OperandName::numbered(name)))
    }

    /// The operand with this name.
    #[doc(alias = "getNamedOperandIdx")]
    #[inline]
    pub const fn operand_named(self, name: OperandName) -> Option<Operand> {
        let signature = self.signature();
        match signature.position_of(name.0) {
            ABSENT => None,
            position => Some(Operand::new(signature, position, Some(name))),
        }
    }

    /// Whether its destination or one of its three sources can only be a pair of VGPRs.
    #[doc(alias = "hasAny64BitVGPROperands")]
    #[inline]
    pub const fn has_64_bit_vgpr_operand(self, subtarget: &Subtarget) -> bool {
        self.signature().wide >> RegisterMode::of(subtarget) as u8 & 1 != 0
    }

    /// Which of its operands gfx1250's `s_set_vgpr_msb` extends. `None` if it extends none.
    #[doc(alias = "getVGPRLoweringOperandTables")]
    #[inline]
    pub const fn msb_operands(self) -> Option<MsbOperands> {
        if self.signature().extended == 0 { None } else { Some(MsbOperands(self)) }
    }
}

impl MsbOperands {
    /// The name of the operand that takes the high bits of `slot`. An instruction that is not a
    /// fused pair has only an X side.
    ///
    /// The name is the same throughout a format, so an opcode may lack that operand.
    #[inline]
    pub const fn name(self, side: VopdSide, slot: VopdSlot) -> Option<OperandName> {
        // The immediate has the sources first and the destination last.
        let field = match slot {
            VopdSlot::Src0 => 0,
            VopdSlot::Src1 => 1,
            VopdSlot::Src2 => 2,
            VopdSlot::Dst => 3,
        };
        let names = at(&EXTENDED, self.0.signature().extended as usize);
        OperandName::numbered(names[side as usize * 4 + field])
    }
}

impl Operand {
    #[inline(always)]
    const fn new(signature: Signature, position: u8, name: Option<OperandName>) -> Operand {
        let row = *at(&TYPE_LISTS, signature.types as usize + position as usize);
        Operand { position, is_output: position < signature.outputs, name, row }
    }

    #[inline(always)]
    const fn row(self) -> &'static Type {
        at(&TYPES, self.row as usize)
    }

    /// Its position among the opcode's operands, from 0.
    #[inline]
    pub const fn position(self) -> u8 {
        self.position
    }

    /// LLVM's name for it. The operands of the compiler's own pseudos often have none.
    #[inline]
    pub const fn name(self) -> Option<OperandName> {
        self.name
    }

    /// Whether the instruction writes it.
    #[inline]
    pub const fn is_output(self) -> bool {
        self.is_output
    }

    /// What may stand in it.
    #[inline]
    pub const fn kind(self) -> OperandKind {
        self.row().kind
    }

    /// How it reads a constant, if it takes one.
    #[inline]
    pub const fn value_type(self) -> Option<ValueType> {
        self.row().value
    }

    /// The position of the output that must be the same register.
    #[inline]
    pub const fn tied_to(self) -> Option<u8> {
        self.row().tied
    }

    /// Whether it is a source of IEEE floats. Sources of `bf16` do not count.
    #[doc(alias = "isSISrcFPOperand")]
    #[inline]
    pub const fn is_float_source(self) -> bool {
        use ValueType::*;
        matches!(self.value_type(), Some(F16 | F32 | F64 | F16x2 | F16Splat | F32x2))
    }

    /// Whether a constant in it never adds to the instruction's [`size`](Opcode::size): the
    /// constant must be inline, or the literal is always there.
    #[doc(alias = "isSISrcInlinableOperand")]
    #[inline]
    pub const fn holds_constants_in_place(self) -> bool {
        use OperandKind::*;
        matches!(self.kind(), RegisterOrInline | Inline | Literal)
    }

    /// The registers that it takes on `subtarget`.
    ///
    /// It is `None` for an operand that takes no register, and for most AGPR tuples on
    /// processors that have no AGPRs.
    #[inline]
    pub const fn class(self, subtarget: &Subtarget) -> Option<RegisterClass> {
        match *at(&self.row().classes, RegisterMode::of(subtarget) as usize) {
            NO_CLASS => None,
            class => Some(RegisterClass(class)),
        }
    }

    /// The width of its register on `subtarget`. A lane mask is as wide as the wave.
    #[doc(alias = "getRegOperandSize")]
    #[inline]
    pub const fn bit_width(self, subtarget: &Subtarget) -> Option<u16> {
        Some(some!(self.class(subtarget)).bit_width())
    }
}

impl Iterator for Operands {
    type Item = Operand;

    #[inline]
    fn next(&mut self) -> Option<Operand> {
        self.opcode.operand(self.positions.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }
}

impl ExactSizeIterator for Operands {}
impl FusedIterator for Operands {}
