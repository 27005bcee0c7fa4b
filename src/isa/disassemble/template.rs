//! Finds an opcode's pieces and checks. The long lists of the table are byte strings of
//! little-endian `u16`, which compile far faster than arrays.

use crate::Subtarget;
use crate::isa::decode::{Decoder, Instruction, Literal};
use crate::isa::opcode::Opcode;
use crate::isa::rows::piece::{Check, Piece};
use crate::isa::tables::syntax::{CHECKS, FIRST, PIECES, PROCESSORS, ROW_OF, ROWS, TEMPLATES};
use crate::table::row_of;

/// The source codes that ask for a literal.
pub(super) const LITERAL_64: u32 = 254;
pub(super) const LITERAL_32: u32 = 255;

/// Processors that write every opcode alike. Each has a column of templates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Column(u8);

impl Column {
    pub(super) const fn of(subtarget: &Subtarget) -> Option<Column> {
        Some(Column(some!(Decoder::listed_under(PROCESSORS, subtarget))))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Template {
    checks: &'static [[u8; 2]],
    pub(super) pieces: Pieces,
}

#[inline(always)]
fn number(table: &[u8], index: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*row_of(table.as_chunks().0, index)?))
}

impl Template {
    /// `None` for an opcode that LLVM never gives there: one for whole 16-bit registers, which
    /// the decoder has beside that for halves.
    #[inline(always)]
    pub(super) fn of(opcode: Opcode, column: Column) -> Option<Template> {
        let row = number(&ROW_OF, (opcode.index() as usize).wrapping_sub(FIRST as usize))?;
        // Most opcodes are of one generation, so a row has only the columns that it spans.
        let [first, count] = number(&ROWS, row.into())?.to_le_bytes();
        let place = Some(column.0.wrapping_sub(first)).filter(|&place| place < count)?;
        let start = number(&ROWS, row as usize + 1 + place as usize)? as usize;
        // A template is its two counts, its checks and its pieces. None starts at 0.
        let ([checks, pieces], rest) = TEMPLATES.as_chunks().0.get(start..)?.split_first()?;
        let (checks, pieces) = (usize::from(*checks), usize::from(*pieces));
        let (checks, pieces) = rest.get(..checks + pieces)?.split_at_checked(checks)?;
        (start != 0).then_some(Template { checks, pieces: Pieces(pieces) })
    }

    /// Whether every operand of `instruction`, which starts with `head`, has a value that it may.
    #[inline(always)]
    pub(super) fn accepts(
        &self,
        instruction: &Instruction,
        head: u64,
        long_literals: bool,
    ) -> bool {
        self.checks.iter().all(|number| {
            let Some(Check(bits, refused)) = row_of(&CHECKS, u16::from_le_bytes(*number) as usize)
            else {
                return false;
            };
            let value = bits.gather(instruction.bytes(), head);
            // LLVM also reads a literal in places where the hardware fetches none.
            !refused.contains(value)
                && ((value % 512) | 1 != LITERAL_32
                    || match instruction.literal() {
                        Some(Literal::Bits64(_)) => true,
                        literal if value % 2 == 1 => literal.is_some(),
                        _ => !long_literals,
                    })
        })
    }
}

/// The pieces of a template that are still to come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pieces(&'static [[u8; 2]]);

impl Pieces {
    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<&'static Piece> {
        let (number, rest) = self.0.split_first()?;
        self.0 = rest;
        row_of(&PIECES, u16::from_le_bytes(*number) as usize)
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }
}
