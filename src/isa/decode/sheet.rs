//! One generation's decode tables, and how they are packed from its data sheet at compile time.

use super::form::{Extra, Form, Role, Shape, Variant};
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

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    form: u16,
    opcode: u16,
}

/// Where an encoding's slots start, and the two shifts that leave only its opcode field.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slots {
    first: u16,
    left: u8,
    right: u8,
}

/// No encoding's prefix is longer.
const PREFIX_BITS: u32 = 9;
const PREFIXES: usize = 1 << PREFIX_BITS;

#[derive(Debug)]
pub(super) struct Sheet {
    pub(super) by_prefix: [Slots; PREFIXES],
    /// Each slot's first row, and then the number of rows. Slot 0 is empty.
    pub(super) starts: &'static [u16],
    pub(super) rows: &'static [Row],
    pub(super) forms: &'static [Form],
    pub(super) extras: &'static [Extra],
    pub(super) shapes: &'static [Shape],
    pub(super) grids: &'static [u16],
    /// Each processor and wave size, with the number of its variant of the instruction set.
    pub(super) processors: &'static [(Gpu, WaveSize, u8)],
}

/// The row that some code matches.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub(super) opcode: u16,
    pub(super) form: &'static Form,
    pub(super) size: usize,
}

/// As many of the first `N` bytes as there are, and then zeros.
#[cold]
pub(super) const fn padded<const N: usize>(code: &[u8]) -> [u8; N] {
    let (mut bytes, mut index) = ([0; N], 0);
    while index < N && index < code.len() {
        bytes[index] = code[index];
        index += 1;
    }
    bytes
}

impl Sheet {
    /// The rows for a first word.
    #[inline(always)]
    const fn slot(&self, word: u32) -> &'static [Row] {
        let slots = self.by_prefix[(word >> (32 - PREFIX_BITS)) as usize];
        let value = (word.wrapping_shl(slots.left as u32) as u64).wrapping_shr(slots.right as u32);
        let slot = (slots.first as usize).wrapping_add(value as usize);
        if let Some((_, [start, end, ..])) = self.starts.split_at_checked(slot)
            && let Some((rows, _)) = self.rows.split_at_checked(*end as usize)
            && let Some((_, rows)) = rows.split_at_checked(*start as usize)
        {
            return rows;
        }
        &[]
    }

    /// The row for `code`, whose first 64 bits are `bits`. Missing bytes count as zeros.
    #[inline(always)]
    pub(super) const fn find(&self, variant: Variant, bits: u64, code: &[u8]) -> Option<Match> {
        let mut rows = self.slot(bits as u32);
        while let [row, rest @ ..] = rows {
            if let Some(form) = self.form(row)
                && form.fits(variant, bits, u64::MAX)
                && let Some(size) = form.size_with(variant, bits)
                && (form.extra == 0 || self.fits_extra(form.extra as usize, code))
            {
                let opcode = match form.role {
                    Role::Image(shape) => {
                        row.opcode.wrapping_add(self.image_offset(shape as usize, bits))
                    }
                    _ => row.opcode,
                };
                return Some(Match { opcode, form, size });
            }
            rows = rest;
        }
        None
    }

    /// Whether `code`, which matches no row, is how a longer instruction starts.
    #[cold]
    pub(super) const fn starts_longer(&self, variant: Variant, bits: u64, code: &[u8]) -> bool {
        let known = if code.len() < 8 { u32::MAX as u64 } else { u64::MAX };
        let mut rows = self.slot(bits as u32);
        while let [row, rest @ ..] = rows {
            if let Some(form) = self.form(row)
                && form.size as usize > code.len()
                && form.fits(variant, bits, known)
            {
                return true;
            }
            rows = rest;
        }
        false
    }

    #[inline(always)]
    const fn form(&self, row: &Row) -> Option<&'static Form> {
        let line = row.form as usize;
        if line < self.forms.len() { Some(&self.forms[line]) } else { None }
    }

    #[cold]
    #[inline(never)]
    const fn fits_extra(&self, line: usize, code: &[u8]) -> bool {
        let bytes = match code.first_chunk() {
            Some(bytes) => *bytes,
            None => padded(code),
        };
        line < self.extras.len() && self.extras[line].fits(u128::from_le_bytes(bytes))
    }

    /// How far an image instruction's opcode is past its row's.
    #[cold]
    #[inline(never)]
    const fn image_offset(&self, shape: usize, bits: u64) -> u16 {
        if shape >= self.shapes.len() {
            return 0;
        }
        let place = self.shapes[shape].place(bits);
        if place < self.grids.len() { self.grids[place] } else { 0 }
    }
}

/// Defines a data sheet's `SHEET` from its constants.
macro_rules! sheet {
    () => {
        pub(in crate::isa::decode) static SHEET: Sheet = Sheet {
            by_prefix: pack::by_prefix(FORMATS),
            starts: &pack::starts::<{ pack::slot_count(FORMATS) + 1 }>(FORMATS),
            rows: &pack::rows::<{ pack::row_count(FORMATS) }>(FORMATS),
            forms: FORMS,
            extras: EXTRAS,
            shapes: SHAPES,
            grids: GRIDS,
            processors: PROCESSORS,
        };
    };
}
pub(super) use sheet;

/// These run only at compile time, where a failed check is a build error.
pub(super) mod pack {
    use super::{Format, PREFIX_BITS, PREFIXES, Row, Slots};

    const fn slots_of(format: &Format) -> usize {
        1 << format.opcode.width()
    }

    pub(in crate::isa::decode) const fn slot_count(formats: &[Format]) -> usize {
        match formats {
            [format, rest @ ..] => slots_of(format) + slot_count(rest),
            [] => 1,
        }
    }

    pub(in crate::isa::decode) const fn row_count(formats: &[Format]) -> usize {
        match formats {
            [format, rest @ ..] => format.rows.len() + row_count(rest),
            [] => 0,
        }
    }

    pub(in crate::isa::decode) const fn by_prefix(mut formats: &[Format]) -> [Slots; PREFIXES] {
        let mut table = [Slots { first: 0, left: 0, right: 32 }; PREFIXES];
        let mut longest = [0; PREFIXES];
        let mut first = 1;
        while let [format, rest @ ..] = formats {
            let Ok(prefix) = usize::from_str_radix(format.prefix, 2) else { panic!("a prefix") };
            let spare = PREFIX_BITS as usize - format.prefix.len();
            let right = 32 - format.opcode.width();
            let left = (right - format.opcode.shift()) % 32;
            let mut top = prefix << spare;
            while top < (prefix + 1) << spare {
                if longest[top] < format.prefix.len() {
                    longest[top] = format.prefix.len();
                    table[top] = Slots { first, left: left as u8, right: right as u8 };
                }
                top += 1;
            }
            first += slots_of(format) as u16;
            formats = rest;
        }
        table
    }

    pub(in crate::isa::decode) const fn starts<const N: usize>(mut formats: &[Format]) -> [u16; N] {
        let (mut starts, mut slot, mut row) = ([0; N], 1, 0);
        while let [format, rest @ ..] = formats {
            let (mut rows, mut value, values) = (format.rows, 0, slots_of(format) as u16);
            while value < values {
                while let [(next, _, _), later @ ..] = rows
                    && *next == value
                {
                    rows = later;
                    row += 1;
                }
                value += 1;
                slot += 1;
                starts[slot] = row;
            }
            assert!(rows.is_empty(), "a row is out of order or past the opcode field");
            formats = rest;
        }
        starts
    }

    pub(in crate::isa::decode) const fn rows<const N: usize>(mut formats: &[Format]) -> [Row; N] {
        let (mut packed, mut count) = ([Row { form: 0, opcode: 0 }; N], 0);
        while let [format, rest @ ..] = formats {
            let mut rows = format.rows;
            while let [(_, form, opcode), later @ ..] = rows {
                packed[count] = Row { form: *form, opcode: *opcode };
                count += 1;
                rows = later;
            }
            formats = rest;
        }
        packed
    }
}
