//! One generation's decode tables: as its generated file states them, and as they are packed.

use super::form::{Extra, Form, Shape};
use crate::bits::Field;
use crate::{Gpu, WaveSize};

/// An encoding, as a data sheet states it.
#[derive(Debug)]
pub(super) struct Format {
    /// The first word's top bits. The longest prefix that matches decides.
    pub(super) prefix: &'static str,
    pub(super) opcode: Field,
    /// The opcode field's value, a line of `FORMS`, and the opcode, which for an image is the
    /// lowest. They are in order of value, and then in the order that they must be tried.
    pub(super) rows: &'static [(u16, u16, u16)],
}

/// One way to encode one opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// A line of the sheet's forms.
    pub(super) form: u16,
    pub(super) opcode: u16,
}

/// How an encoding's first word gives a slot: `first + (word >> shift & max)`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slots {
    pub(super) first: u16,
    pub(super) max: u16,
    pub(super) shift: u32,
}

/// No encoding's prefix is longer.
pub(super) const PREFIX_BITS: u32 = 9;
pub(super) const PREFIXES: usize = 1 << PREFIX_BITS;

#[derive(Debug)]
pub(super) struct Sheet {
    /// By the top [`PREFIX_BITS`] of a first word.
    pub(super) by_prefix: [Slots; PREFIXES],
    /// Each slot's first row, and then the number of rows. Slot 0 is empty, and is where the
    /// words of no encoding go.
    pub(super) starts: &'static [u16],
    pub(super) rows: &'static [Row],
    pub(super) forms: &'static [Form],
    pub(super) extras: &'static [Extra],
    pub(super) shapes: &'static [Shape],
    pub(super) grids: &'static [u16],
    /// Each processor and wave size, with the number of its variant of the instruction set.
    pub(super) processors: &'static [(Gpu, WaveSize, u8)],
}
