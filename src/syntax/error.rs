//! Why assembler text was refused.

use core::fmt;

/// Assembler text that was refused, with the cause and the place.
///
/// ```
/// use amdgpu_target::{AsmErrorKind, Gpu, Subtarget, TargetId};
///
/// let gfx900 = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();
/// let error = gfx900.waitcnt().unwrap().parse("lgkmcnt(16)").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (AsmErrorKind::OutOfRange, 8));
/// assert_eq!(error.to_string(), "lgkmcnt must be from 0 to 15");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct AsmError {
    kind: AsmErrorKind,
    offset: usize,
    /// What the message is about: a field's name, or what was expected. `Display` puts the kind's
    /// own words around it.
    subject: &'static str,
    range: Option<(i16, u16)>,
}

/// The cause of an [`AsmError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum AsmErrorKind {
    /// The mnemonic is not one of [`ControlOp`](crate::operand::ControlOp)'s.
    UnknownInstruction,
    /// No processor has a counter, register, message or format of this name.
    UnknownName,
    /// Another processor has the instruction or name, but this one does not.
    Unsupported,
    /// The processor is newer than the operand tables: gfx13 and later.
    NewerProcessor,
    /// A number does not fit its field.
    OutOfRange,
    /// A field that may be given once was given again.
    Repeated,
    /// Parts that are valid alone do not go together, as a message and another's operation.
    Conflict,
    /// Digits that are not an integer in any radix.
    MalformedNumber,
    /// A symbol or arithmetic, which only a full assembler can evaluate.
    Expression,
    /// Something else had to come at this place.
    UnexpectedToken,
    /// A comment or metadata block that never ends.
    Unterminated,
    /// A directive says that the file is for another processor.
    OtherTarget,
}

impl AsmError {
    pub(crate) const fn new(kind: AsmErrorKind, offset: usize, subject: &'static str) -> AsmError {
        AsmError { kind, offset, subject, range: None }
    }

    pub(crate) const fn range(offset: usize, subject: &'static str, min: i16, max: u16) -> Self {
        AsmError { kind: AsmErrorKind::OutOfRange, offset, subject, range: Some((min, max)) }
    }

    /// The cause.
    pub const fn kind(&self) -> AsmErrorKind {
        self.kind
    }

    /// Where the refused part starts, in bytes from the start of the text.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The kind's own words, before and after the subject.
    const fn frame(&self) -> (&'static str, &'static str) {
        match self.kind {
            AsmErrorKind::UnknownInstruction => ("unknown instruction; expected ", ""),
            AsmErrorKind::UnknownName => ("unknown name; expected ", ""),
            AsmErrorKind::Unsupported => ("this processor does not have ", ""),
            AsmErrorKind::NewerProcessor => ("the operands of this processor are not known", ""),
            AsmErrorKind::OutOfRange if self.range.is_some() => ("", " must be from "),
            AsmErrorKind::OutOfRange | AsmErrorKind::Conflict => ("", ""),
            AsmErrorKind::Repeated => ("", " is given twice"),
            AsmErrorKind::MalformedNumber => ("malformed number; expected ", ""),
            AsmErrorKind::Expression => ("symbols and arithmetic are not evaluated; expected ", ""),
            AsmErrorKind::UnexpectedToken => ("expected ", ""),
            AsmErrorKind::OtherTarget => ("the file is for another target: ", ""),
            AsmErrorKind::Unterminated => ("this block never ends; expected ", ""),
        }
    }

    /// The message, in `const`.
    #[cfg(feature = "encode")]
    pub(crate) const fn print(&self, text: &mut super::AsmText) {
        text.push(self.frame().0);
        text.push(self.subject);
        text.push(self.frame().1);
        if let Some((min, max)) = self.range {
            text.push_signed(min as i64);
            text.push(" to ");
            text.push_decimal(max);
        }
    }
}

impl fmt::Display for AsmError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, after) = self.frame();
        f.write_str(before)?;
        f.write_str(self.subject)?;
        f.write_str(after)?;
        match self.range {
            Some((min, max)) => write!(f, "{min} to {max}"),
            None => Ok(()),
        }
    }
}

impl core::error::Error for AsmError {}
