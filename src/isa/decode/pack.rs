//! Turns a sheet's lists of rows into tables that are indexed. This runs only while the crate
//! compiles, where a failed check is a build error.

use super::sheet::{Format, PREFIX_BITS, PREFIXES, Row, Slots};

/// Defines a generated file's `SHEET` from its constants.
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

const fn slots_of(format: &Format) -> usize {
    1 << format.opcode.width()
}

/// A slot for each value of each opcode field, and the empty one.
pub(super) const fn slot_count(formats: &[Format]) -> usize {
    match formats {
        [format, rest @ ..] => slots_of(format) + slot_count(rest),
        [] => 1,
    }
}

pub(super) const fn row_count(formats: &[Format]) -> usize {
    match formats {
        [format, rest @ ..] => format.rows.len() + row_count(rest),
        [] => 0,
    }
}

/// Each encoding fills the entries that start with its prefix, unless a longer prefix has them.
pub(super) const fn by_prefix(mut formats: &[Format]) -> [Slots; PREFIXES] {
    let mut table = [Slots { first: 0, max: 0, shift: 0 }; PREFIXES];
    let mut longest = [0; PREFIXES];
    let mut first = 1;
    while let [format, rest @ ..] = formats {
        let Ok(prefix) = usize::from_str_radix(format.prefix, 2) else { panic!("a prefix") };
        let spare = PREFIX_BITS as usize - format.prefix.len();
        let (max, shift) = (slots_of(format) as u16 - 1, format.opcode.shift());
        let mut top = prefix << spare;
        while top < (prefix + 1) << spare {
            if longest[top] < format.prefix.len() {
                longest[top] = format.prefix.len();
                table[top] = Slots { first, max, shift };
            }
            top += 1;
        }
        first += slots_of(format) as u16;
        formats = rest;
    }
    table
}

/// Where each slot's rows start, and where the last one's end.
pub(super) const fn starts<const N: usize>(mut formats: &[Format]) -> [u16; N] {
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

/// Every encoding's rows, end to end.
pub(super) const fn rows<const N: usize>(mut formats: &[Format]) -> [Row; N] {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::Field;

    const FORMATS: &[Format] = &[
        Format { prefix: "101", opcode: Field::ABSENT, rows: &[(0, 7, 70)] },
        Format {
            prefix: "1",
            opcode: Field::bits(1, 0),
            rows: &[(1, 8, 80), (1, 9, 90), (3, 8, 81)],
        },
    ];

    #[test]
    fn the_longest_prefix_wins_whatever_the_order() {
        let first_slot = |top: usize| by_prefix(FORMATS)[top].first;
        assert_eq!([0b0_1111_1111, 0b1_0011_1111, 0b1_0100_0000].map(first_slot), [0, 2, 1]);
        assert_eq!([0b1_0111_1111, 0b1_1000_0000].map(first_slot), [1, 2]);
    }

    #[test]
    fn a_slot_spans_the_rows_of_one_value() {
        assert_eq!((slot_count(FORMATS), row_count(FORMATS)), (6, 4));
        assert_eq!(starts::<7>(FORMATS), [0, 0, 1, 1, 3, 3, 4]);
        assert_eq!(rows::<4>(FORMATS)[2], Row { form: 9, opcode: 90 });
    }

    #[test]
    #[should_panic = "out of order"]
    fn rows_out_of_order_are_refused() {
        starts::<4>(&[Format {
            prefix: "1",
            opcode: Field::bit(0),
            rows: &[(1, 0, 0), (0, 0, 0)],
        }]);
    }
}
