//! Finds an opcode's pieces and checks. The long lists of the table are byte strings of
//! little-endian `u16`, which compile far faster than arrays.

use crate::isa::decode::{Decoder, Instruction, Literal};
use crate::isa::opcode::Opcode;
use crate::isa::rows::check::Check;
use crate::isa::rows::piece::Piece;
use crate::isa::tables::names::FIRST_REAL;
use crate::isa::tables::syntax::{
    CHECKS, PIECES, PROCESSORS, ROW_COUNT, ROW_OF, STARTS, TEMPLATES,
};
use crate::table::row_of;
use crate::{Feature, Subtarget};

/// The source codes that ask for a literal.
pub(super) const LITERAL_64: u32 = 254;
pub(super) const LITERAL_32: u32 = 255;

/// Where each row's template starts, for a group of processors that write every opcode alike.
#[derive(Clone, Copy)]
pub(super) struct Column(&'static [u8; 2 * ROW_COUNT as usize]);

#[inline(always)]
fn number(table: &[u8], index: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*row_of(table.as_chunks().0, index)?).into())
}

/// `TEMPLATES` has a word for every place, so this tests nothing.
#[inline(always)]
fn word_at(place: usize) -> usize {
    u16::from_le_bytes(TEMPLATES.as_chunks().0[usize::from(place as u16)]).into()
}

impl Column {
    pub(super) const fn of(subtarget: &Subtarget) -> Option<Column> {
        let column = some!(Decoder::listed_under(PROCESSORS, subtarget));
        Some(Column(some!(row_of(STARTS.as_chunks().0, column as usize))))
    }

    #[cfg(feature = "cli")]
    pub(super) fn is(self, other: Column) -> bool {
        core::ptr::eq(self.0, other.0)
    }

    /// `None` for an opcode that LLVM never gives there: one for whole 16-bit registers, which
    /// the decoder has beside that for halves.
    #[inline(always)]
    pub(super) fn template(self, opcode: Opcode) -> Option<Template> {
        let row = number(&ROW_OF, usize::from(opcode.index()).wrapping_sub(FIRST_REAL.into()))?;
        number(self.0, row).filter(|&start| start != 0).map(Template)
    }
}

/// Where an opcode's pieces start in `TEMPLATES`. Its checks run backwards from there.
#[derive(Clone, Copy)]
pub(super) struct Template(usize);

impl Template {
    /// Its pieces, if every operand of `instruction`, which starts with `head`, has a value that it may.
    #[inline(always)]
    pub(super) fn checked(
        self,
        instruction: &Instruction,
        head: u64,
        on: &Subtarget,
    ) -> Option<Pieces> {
        let mut place = self.0.wrapping_sub(1);
        while let Some(check) = CHECKS.get(word_at(place)) {
            let Check(screen, bits, refused) = check;
            if !screen.passes(head) {
                let value = bits.gather(instruction.bytes(), head);
                if refused.contains(value) || lacks_literal(value, instruction, on) {
                    return None;
                }
            }
            place = place.wrapping_sub(1);
        }
        Some(Pieces(self.0))
    }
}

/// LLVM also reads a literal in places where the hardware fetches none.
#[inline(always)]
fn lacks_literal(value: u32, instruction: &Instruction, on: &Subtarget) -> bool {
    match value % 512 {
        LITERAL_32 => instruction.literal().is_none(),
        LITERAL_64 if on.has(Feature::LITERALS_64_BIT) => {
            !matches!(instruction.literal(), Some(Literal::Bits64(_)))
        }
        _ => false,
    }
}

/// The pieces of a template that are still to come, by their place in `TEMPLATES`.
#[derive(Clone, Copy)]
pub(super) struct Pieces(usize);

impl Pieces {
    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<&'static Piece> {
        let piece = PIECES.get(word_at(self.0))?;
        self.0 = self.0.wrapping_add(1);
        Some(piece)
    }

    pub(super) fn len(mut self) -> usize {
        core::iter::from_fn(|| self.next()).count()
    }
}
