//! An operand with its value.

use core::fmt;

use crate::isa::decode::Literal;
use crate::isa::operands::OperandName;
use crate::isa::register::value::Register;
use crate::isa::rows::piece::{Kind, Piece, code};
use crate::operand::InlineConstant;

/// What stands in an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Value {
    /// A register, a run of them or half of one.
    Register(Register),
    /// A constant that the operand's own bits name. Its value depends on the operand's
    /// [`value_type`](crate::isa::Operand::value_type).
    Constant(InlineConstant),
    /// The constant at the end of the instruction.
    Literal(Literal),
    /// A number or a set of flags, which the operand's name gives a meaning.
    ///
    /// | Name | Value |
    /// |---|---|
    /// | `offset` | With its sign, where the instruction has one |
    /// | `simm16` | The 16 bits, unsigned. The types in [`operand`](crate::operand) take them apart |
    /// | `op_sel`, `op_sel_hi`, `neg_lo`, `neg_hi` | Bit `i` is entry `i` of the list in the text |
    /// | `cpol`, before gfx12 | `glc` or `sc0` is 1, `slc` or `nt` 2, `dlc` 4, and `scc` or `sc1` 16 |
    /// | `cpol`, from gfx12 | `th` is bits 0 to 2, `scope` bits 3 and 4, `nv` 32, and `scale_offset` 64 |
    /// | Any other | As in AMD's ISA guides. A flag such as `clamp` is 0 or 1 |
    Field(i32),
}

/// One operand of a [`FullInstruction`](super::FullInstruction).
#[derive(Clone, Copy)]
pub struct OperandValue {
    pub(super) piece: &'static Piece,
    pub(super) value: Value,
    /// The low bits of a source's code, of which only the modifiers are read.
    pub(super) modifiers: u16,
}

impl OperandValue {
    /// LLVM's name for it. `None` for a `vcc` that the text shows and the opcode implies.
    #[inline]
    pub const fn name(&self) -> Option<OperandName> {
        OperandName::numbered(self.piece.name)
    }

    /// What stands in it.
    #[inline]
    pub const fn value(&self) -> Value {
        self.value
    }

    /// The register, if it is one.
    #[inline]
    pub const fn register(&self) -> Option<Register> {
        if let Value::Register(register) = self.value { Some(register) } else { None }
    }

    /// The number, if it is a [`Value::Field`].
    #[inline]
    pub const fn field(&self) -> Option<i32> {
        if let Value::Field(number) = self.value { Some(number) } else { None }
    }

    /// Whether the instruction writes it.
    #[inline]
    pub const fn is_output(&self) -> bool {
        matches!(&self.piece.kind, Kind::Source(source) if source.is_output)
    }

    /// Whether it has `-` or `neg(...)`. A packed instruction has the fields `neg_lo` and `neg_hi`
    /// instead.
    #[inline]
    pub const fn is_negated(&self) -> bool {
        self.modifiers as u32 & code::NEG != 0
    }

    /// Whether it has `|...|`, which applies before any negation.
    #[inline]
    pub const fn is_absolute(&self) -> bool {
        self.modifiers as u32 & code::ABS != 0
    }

    /// Whether it has `sext(...)`.
    #[inline]
    pub const fn is_sign_extended(&self) -> bool {
        self.modifiers as u32 & code::SEXT != 0
    }

    fn flags(&self) -> [bool; 4] {
        [self.is_output(), self.is_negated(), self.is_absolute(), self.is_sign_extended()]
    }
}

impl PartialEq for OperandValue {
    fn eq(&self, other: &Self) -> bool {
        (self.name(), self.value, self.flags()) == (other.name(), other.value, other.flags())
    }
}

impl Eq for OperandValue {}

impl fmt::Debug for OperandValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {:?}", self.name().map_or("implied", OperandName::name), self.value)?;
        let words = [" output", " neg", " abs", " sext"].into_iter().zip(self.flags());
        words.filter(|(_, set)| *set).try_for_each(|(word, _)| f.write_str(word))
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for OperandValue {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}: {}", self.name(), self.value);
    }
}
