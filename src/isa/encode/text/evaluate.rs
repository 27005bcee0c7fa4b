//! A line whose symbols and expressions the caller evaluates.

use super::ask::{Asker, Evaluator};
use super::line::Line;
use crate::isa::encode::encoder::Encoder;
use crate::isa::encode::error::EncodeError;
use crate::isa::encode::owned::{OwnedInstruction, Patch};
use crate::syntax::{Case, Cursor};

/// A place in a line where a number must stand, and something else does. See
/// [`Encoder::parse_with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expression<'a> {
    /// The line from the expression's start on. The evaluator finds where it ends.
    pub text: &'a str,
    /// Where that is in the line, in bytes.
    pub offset: usize,
    /// Whether it is all that stands between `|` and `|`, and so ends before any operator outside
    /// brackets. The index in `|v[a + 1]|` is not.
    pub is_primary: bool,
}

/// What an [`Expression`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// How many bytes of the text it is.
    pub length: usize,
    /// `None` if that is not known yet, which a branch's target and a literal need not be.
    pub value: Option<i64>,
}

/// An instruction from [`Encoder::parse_with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// Whatever is pending is zero in it.
    pub instruction: OwnedInstruction,
    /// The one value that was not known yet, if any.
    pub pending: Option<Pending>,
}

/// A field of an instruction that waits for an expression's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pending {
    /// Which field it is.
    pub kind: PendingKind,
    /// Where the field starts in the instruction, in bytes.
    pub place: usize,
    /// The [`offset`](Expression::offset) of the expression.
    pub offset: usize,
}

/// The fields that can be filled in later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PendingKind {
    /// See [`OwnedInstruction::with_branch_offset`].
    Branch,
    /// See [`OwnedInstruction::with_literal`].
    Literal32,
    /// The same for a 64-bit operand, from gfx12.5.
    Literal64,
}

impl Encoder {
    /// Encodes a line of a source file, in which `evaluate` gives the values of symbols and
    /// expressions. It is called once for each, in order, and may refuse one with `None`.
    ///
    /// As in `llvm-mc`, only the mnemonic may have any letter case, so `V0` is a symbol.
    ///
    /// ```
    /// use amdgpu_target::isa::{Encoder, Evaluation, Expression, PendingKind};
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let symbols = |it: Expression| {
    ///     let name = it.text.split(|letter: char| !letter.is_alphabetic()).next()?;
    ///     Some(Evaluation { length: name.len(), value: (name == "sum").then_some(4) })
    /// };
    /// let gfx900 = Encoder::new(&Subtarget::new(Gpu::GFX900.into()).unwrap()).unwrap();
    /// let parsed = gfx900.parse_with("v_mov_b32 v[sum], table", symbols)?;
    /// assert_eq!(parsed.pending.unwrap().kind, PendingKind::Literal32);
    /// let mov = parsed.instruction.with_literal(0x2000).unwrap();
    /// assert_eq!(mov.to_string(), "v_mov_b32_e32 v4, 0x2000");
    ///
    /// assert!(gfx900.parse_with("v_mov_b32 v[table], 0", symbols).is_err());
    /// # Ok::<(), amdgpu_target::isa::EncodeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The line is refused, or `evaluate` refused an expression.
    pub fn parse_with(
        &self,
        line: &str,
        mut evaluate: impl FnMut(Expression<'_>) -> Option<Evaluation>,
    ) -> Result<Parsed, EncodeError> {
        self.parse_asking(line, &mut evaluate)
    }

    fn parse_asking(&self, text: &str, evaluate: Evaluator) -> Result<Parsed, EncodeError> {
        let (mut cursor, mut line) = (Cursor::new(text, Case::Exact).knowing(&[]), Line::new(self));
        line.start(&mut cursor)?;
        let mut asker = Asker::new(text, evaluate);
        while line.skim(&mut cursor) {
            asker.step(&mut line, &mut cursor)?;
        }
        cursor.finish(()).map_err(EncodeError::in_text)?;
        let instruction = line.finish(cursor.offset())?;
        let pending = asker.later.and_then(|offset| {
            let (kind, size) = match instruction.patch {
                Patch::Branch => (PendingKind::Branch, instruction.size()),
                Patch::Literal32 => (PendingKind::Literal32, 4),
                Patch::Literal64 => (PendingKind::Literal64, 8),
                Patch::Nothing => return None,
            };
            Some(Pending { kind, place: instruction.size().wrapping_sub(size), offset })
        });
        Ok(Parsed { instruction, pending })
    }
}
