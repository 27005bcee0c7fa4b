//! Why an instruction was refused.

use core::fmt;

use super::arg::{Arg, What};
use crate::isa::kinds::operand::VopdSlot;
use crate::isa::register::value::Register;
use crate::isa::rows::form::{NO_FIELD, Wanted};
use crate::isa::vopd::BankErrorKind;
use crate::syntax::{AsmError, AsmErrorKind};

/// An instruction that was refused. It prints the operand at fault, and what would fit there.
///
/// ```
/// use amdgpu_target::isa::{EncodeErrorKind, Encoder};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx1100 = Encoder::new(&Subtarget::new(Gpu::GFX1100.into()).unwrap()).unwrap();
/// let error = gfx1100.parse("v_fma_f32 v0, 1.5, 2.5, v1").unwrap_err();
/// assert_eq!((error.kind(), error.operand(), error.offset()), (EncodeErrorKind::Literal, Some(2), 19));
///
/// let error = gfx1100.parse("s_endpmg").unwrap_err();
/// assert_eq!(error.to_string(), "unknown instruction; the nearest is s_endpgm");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EncodeError {
    pub(super) cause: Cause,
    pub(super) detail: Detail,
    operand: Option<u8>,
    offset: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    Nothing,
    /// The slot if there is one, the sorts of what was given, and its row if it is a modifier.
    Argument {
        wanted: Option<Wanted>,
        sorts: u32,
        row: u8,
    },
    Text(AsmError),
    Nearest(&'static str),
}

/// The cause of an [`EncodeError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum EncodeErrorKind {
    /// No processor has the mnemonic.
    UnknownInstruction,
    /// This processor lacks the instruction, the encoding, or a register or name in it.
    Unsupported,
    /// The text is malformed.
    Syntax,
    /// A symbol or arithmetic that was not evaluated.
    Expression,
    /// A value that is not known yet, where only a number will do.
    NotKnownYet,
    /// There are too few operands or too many.
    OperandCount,
    /// An operand is of the wrong kind, width or alignment.
    Operand,
    /// A number does not fit its field or its type.
    OutOfRange,
    /// A modifier is not this instruction's, is given twice, or is missing.
    Modifier,
    /// A vector instruction reads too many scalar values.
    ConstantBus,
    /// There are two different literals.
    Literal,
    /// The two sides of a pair use one bank of VGPRs.
    Banks,
    /// Other operands that are valid alone do not go together.
    Conflict,
}

/// What `message.rs` has words for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Text,
    Unknown,
    NoSuchPair,
    Unsupported,
    /// The suffix's bit.
    Suffix(u8),
    NotKnownYet,
    TooFew,
    TooMany,
    Operand,
    NoSuchRegister,
    PastV255,
    Lacks,
    Range,
    Constant,
    Modifier,
    Repeated,
    Missing,
    SecondLiteral,
    /// The limit, and the register that is read without being named.
    Bus(u8, Option<Register>),
    Banks(BankErrorKind, VopdSlot),
    MixedFiles,
    Overlap,
    Halves,
    PackedScalar,
    Compressed,
    Bypass,
    GatherMask,
    AtomicMask,
    UnreturnedMask,
    /// The dwords that would fit.
    ImageData(u8),
    ImageAddress(u8),
}

impl EncodeError {
    pub(super) const fn new(cause: Cause) -> EncodeError {
        EncodeError { cause, detail: Detail::Nothing, operand: None, offset: 0 }
    }

    #[cold]
    pub(super) const fn in_text(error: AsmError) -> EncodeError {
        EncodeError {
            detail: Detail::Text(error),
            ..EncodeError::new(Cause::Text).at(error.offset())
        }
    }

    #[inline]
    pub(super) const fn about(
        cause: Cause,
        index: usize,
        wanted: Option<Wanted>,
        arg: Option<Arg>,
    ) -> Self {
        let (sorts, row) = match arg {
            Some(Arg { what: What::Modifier { row, .. }, sorts, .. }) => (sorts, row),
            Some(arg) => (arg.sorts, NO_FIELD),
            None => (0, NO_FIELD),
        };
        let detail = Detail::Argument { wanted, sorts, row };
        EncodeError { cause, detail, operand: Some(index as u8), offset: 0 }
    }

    pub(super) const fn offering(self, nearest: Option<&'static str>) -> EncodeError {
        match nearest {
            Some(name) => EncodeError { detail: Detail::Nearest(name), ..self },
            None => self,
        }
    }

    pub(super) const fn at(self, offset: usize) -> EncodeError {
        EncodeError { offset, ..self }
    }

    /// The cause.
    pub const fn kind(&self) -> EncodeErrorKind {
        use {Cause::*, EncodeErrorKind as Kind};
        match (self.cause, self.detail) {
            (Text, Detail::Text(error)) => match error.kind() {
                AsmErrorKind::Expression => Kind::Expression,
                AsmErrorKind::OutOfRange => Kind::OutOfRange,
                AsmErrorKind::Unsupported => Kind::Unsupported,
                AsmErrorKind::Conflict => Kind::Conflict,
                _ => Kind::Syntax,
            },
            (Text, _) => Kind::Syntax,
            (Unknown | NoSuchPair, _) => Kind::UnknownInstruction,
            (Unsupported | Suffix(_) | Lacks, _) => Kind::Unsupported,
            (NotKnownYet, _) => Kind::NotKnownYet,
            (TooFew | TooMany, _) => Kind::OperandCount,
            (Operand | NoSuchRegister | PastV255, _) => Kind::Operand,
            (Range | Constant | GatherMask | AtomicMask | UnreturnedMask, _) => Kind::OutOfRange,
            (Modifier | Repeated | Missing, _) => Kind::Modifier,
            (SecondLiteral, _) => Kind::Literal,
            (Bus(..), _) => Kind::ConstantBus,
            (Banks(..), _) => Kind::Banks,
            (MixedFiles | Overlap | Halves | PackedScalar | Compressed, _) => Kind::Conflict,
            (Bypass | ImageData(_) | ImageAddress(_), _) => Kind::Conflict,
        }
    }

    /// Where the refused part starts, in bytes from the start of the text. Zero if there was no text.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The place among the operands and modifiers of the one at fault, from 0. One that is missing
    /// has the place where it should be.
    pub const fn operand(&self) -> Option<usize> {
        Some(some!(self.operand) as usize)
    }

    /// The name of the operand at fault.
    #[cfg(feature = "analysis")]
    pub(crate) fn operand_name(&self) -> Option<crate::isa::OperandName> {
        let Detail::Argument { wanted, .. } = self.detail else { return None };
        crate::isa::OperandName::numbered(wanted?.name)
    }

    /// How near a layout came to taking the arguments: how far it got, and then how much it takes.
    pub(super) const fn nearness(&self) -> u32 {
        use Cause::*;
        let index = if let Some(index) = self.operand { index as u32 } else { 0 };
        let (index, weight) = match self.cause {
            TooFew | TooMany => (index, 0),
            Operand | Modifier | Missing => (index, 1),
            NotKnownYet | NoSuchRegister | PastV255 | Lacks | Range | Constant | Repeated
            | SecondLiteral => (index, 2),
            // Every argument fits its slot.
            _ => return u32::MAX,
        };
        let breadth = match self.detail {
            Detail::Argument { wanted: Some(wanted), .. } => wanted.refuses.count_zeros(),
            _ => 0,
        };
        1 + (index << 8 | weight << 6 | breadth)
    }
}

impl fmt::Display for EncodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.display(), f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for EncodeError {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.display().format(f);
    }
}

impl core::error::Error for EncodeError {}
