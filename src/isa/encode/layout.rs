//! One way to encode an instruction, read from the table.

use super::names::{Row, part};
use crate::isa::opcode::Opcode;
use crate::isa::rows::form::{Shape, Slot};
use crate::isa::tables::forms::{LISTS, SHAPES, SLOTS};
use crate::table::{at, row_of};

#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    /// The first word, with every operand zero.
    pub(super) word: u32,
    /// For an image instruction, the opcode of some one width.
    pub(super) opcode: Opcode,
    pub(super) shape: &'a Shape,
}

/// A list of slots: those of a table that it numbers, or all of a fixed form's.
#[derive(Clone, Copy)]
pub(super) struct Slots<'a> {
    pub(super) numbers: &'a [[u8; 2]],
    pool: &'a [Slot],
}

impl Layout<'static> {
    #[inline(always)]
    pub(super) const fn of(row: &Row) -> Layout<'static> {
        let [a, b, c, d, e, f, g, h] = *row;
        Layout {
            word: u32::from_le_bytes([a, b, c, d]),
            opcode: Opcode::from_index(u16::from_le_bytes([g, h])),
            shape: at(&SHAPES, u16::from_le_bytes([e, f]) as usize),
        }
    }

    #[inline(always)]
    pub(super) const fn operands(&self) -> Slots<'static> {
        Slots::listed(self.shape.slots as usize, self.shape.operands)
    }

    #[inline(always)]
    pub(super) const fn modifiers(&self) -> Slots<'static> {
        Slots::listed(
            self.shape.slots as usize + self.shape.operands as usize,
            self.shape.modifiers,
        )
    }
}

impl<'a> Slots<'a> {
    #[inline(always)]
    const fn listed(start: usize, count: u8) -> Slots<'static> {
        Slots { numbers: part(LISTS.as_chunks().0, start, count as usize), pool: &SLOTS }
    }

    /// No instruction has more than 16 operands.
    #[inline(always)]
    pub(super) const fn all(pool: &'a [Slot]) -> Slots<'a> {
        const IN_ORDER: &[u8] = b"\0\0\x01\0\x02\0\x03\0\x04\0\x05\0\x06\0\x07\0\
            \x08\0\x09\0\x0a\0\x0b\0\x0c\0\x0d\0\x0e\0\x0f\0";
        Slots { numbers: part(IN_ORDER.as_chunks().0, 0, pool.len()), pool }
    }

    #[inline(always)]
    pub(super) const fn next(&mut self) -> Option<&'a Slot> {
        let (number, rest) = some!(self.numbers.split_first());
        self.numbers = rest;
        row_of(self.pool, u16::from_le_bytes(*number) as usize)
    }

    #[inline(always)]
    pub(super) const fn nth(mut self, index: usize) -> Option<&'a Slot> {
        self.numbers = some!(self.numbers.split_at_checked(index)).1;
        self.next()
    }

    /// The modifier's slot for a field, and its bit in `Shape::required`.
    #[inline(always)]
    pub(super) const fn for_field(mut self, field: u8) -> Option<(&'a Slot, u16)> {
        let mut bit = 1;
        loop {
            let slot = some!(self.next());
            if slot.wanted.field == field {
                return Some((slot, bit));
            }
            bit <<= 1;
        }
    }
}
