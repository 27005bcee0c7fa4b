//! Names whose number, or whose existence, depends on the processor. One row serves both ways.

use super::dialect::{Dialect, Dialects};
use crate::constant::item;
use crate::syntax::{AsmError, AsmErrorKind, Word};

/// A name, its number, and where that holds. The first row for a number is the one printed.
pub(super) type Row = (&'static str, u8, Dialects);

const SLOTS: usize = 256;
const NO_ROW: u8 = u8::MAX;

/// Rows, indexed both ways at compile time. Every number is below `VALUES`.
pub(super) struct Names<const VALUES: usize> {
    rows: &'static [Row],
    /// What to ask for in place of an unknown name.
    wanted: &'static str,
    /// A hash table of row numbers. A row whose slot is taken goes to the next free one, so a search
    /// goes on until it meets an empty slot.
    by_name: [u8; SLOTS],
    /// For each dialect and number, the row to print.
    by_value: [[u8; VALUES]; Dialect::COUNT],
}

impl<const VALUES: usize> Names<VALUES> {
    /// Call it only in a `static`, where a name with two meanings in a dialect is a build error.
    pub(super) const fn new(wanted: &'static str, rows: &'static [Row]) -> Self {
        assert!(rows.len() <= SLOTS / 2);
        let mut by_name = [NO_ROW; SLOTS];
        let mut by_value = [[NO_ROW; VALUES]; Dialect::COUNT];
        let mut index = 0;
        while let Some((name, value, dialects)) = item(rows, index) {
            let mut slot = first_slot(name.as_bytes());
            while let Some((other, _, others)) = item(rows, by_name[slot as usize] as usize) {
                assert!(!Word::exact(name).is(other) || dialects & others == 0);
                slot = slot.wrapping_add(1);
            }
            by_name[slot as usize] = index as u8;
            let mut dialect = 0;
            while dialect < Dialect::COUNT {
                if dialects >> dialect & 1 != 0 && by_value[dialect][value as usize] == NO_ROW {
                    by_value[dialect][value as usize] = index as u8;
                }
                dialect += 1;
            }
            index += 1;
        }
        Names { rows, wanted, by_name, by_value }
    }

    #[inline]
    pub(super) const fn name(&self, value: u8, dialect: Dialect) -> Option<&'static str> {
        if let Some(index) = item(&self.by_value[dialect as usize], value as usize)
            && let Some((name, ..)) = item(self.rows, index as usize)
        {
            return Some(name);
        }
        None
    }

    /// The number of a name in `dialect`.
    #[inline(always)]
    pub(super) const fn value(&self, word: Word, dialect: Dialect) -> Option<u8> {
        match self.find(word, 1 << dialect as u8) {
            Some((_, value, _)) => Some(value),
            None => None,
        }
    }

    /// The first row with this name in any of `dialects`.
    #[inline(always)]
    pub(super) const fn find(&self, word: Word, dialects: Dialects) -> Option<Row> {
        let mut slot = first_slot(word.bytes);
        while let Some(row) = item(self.rows, self.by_name[slot as usize] as usize) {
            if row.2 & dialects != 0 && word.is(row.0) {
                return Some(row);
            }
            slot = slot.wrapping_add(1);
        }
        None
    }

    /// The number of a name, or an error that says whether any other processor has that name.
    pub(super) const fn resolve(&self, word: Word, dialect: Dialect) -> Result<u8, AsmError> {
        match self.value(word, dialect) {
            Some(value) => Ok(value),
            None => Err(self.refusal(word, dialect)),
        }
    }

    #[cold]
    const fn refusal(&self, word: Word, dialect: Dialect) -> AsmError {
        match self.find(word, Dialects::MAX) {
            Some((name, ..)) => dialect.lacks(name, word.offset),
            None => word.error(AsmErrorKind::UnknownName, self.wanted),
        }
    }
}

/// Hashes a name's length and end, where these names differ, without regard to letter case.
#[inline]
const fn first_slot(name: &[u8]) -> u8 {
    const LOWER_CASE: u64 = u64::from_ne_bytes([0x20; 8]);
    let end = match (name.last_chunk(), name) {
        (Some(end), _) => u64::from_le_bytes(*end),
        (None, [a, .., y, z]) => u32::from_le_bytes([*a, 0, *y, *z]) as u64,
        (None, [a, ..]) => *a as u64,
        (None, _) => 0,
    };
    let key = (end | LOWER_CASE).wrapping_add(name.len() as u64);
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::operand::dialect::{ALL, FROM_GFX11, TO_GFX10};

    static NAMES: Names<4> = Names::new(
        "a name",
        &[
            ("MOVED", 1, TO_GFX10),
            ("MOVED", 2, FROM_GFX11),
            ("NEW", 3, FROM_GFX11),
            ("OLD", 3, ALL),
        ],
    );

    #[test]
    fn a_name_has_its_dialects_number_and_the_first_row_is_printed() {
        assert_eq!(NAMES.value(Word::exact("MOVED"), Dialect::Gfx9), Some(1));
        assert_eq!(NAMES.value(Word::exact("MOVED"), Dialect::Gfx11), Some(2));
        assert_eq!(NAMES.name(3, Dialect::Gfx9), Some("OLD"));
        assert_eq!(NAMES.name(3, Dialect::Gfx11), Some("NEW"));
        assert_eq!((NAMES.name(2, Dialect::Gfx9), NAMES.name(200, Dialect::Gfx9)), (None, None));
    }

    #[test]
    fn a_refusal_tells_another_processors_name_from_an_unknown_one() {
        let cause = |name, dialect| NAMES.resolve(Word::exact(name), dialect).unwrap_err().kind();
        assert_eq!(cause("NEW", Dialect::Gfx9), AsmErrorKind::Unsupported);
        assert_eq!(cause("OLD", Dialect::Unknown), AsmErrorKind::NewerProcessor);
        assert_eq!(cause("NONE", Dialect::Gfx9), AsmErrorKind::UnknownName);
    }
}
