//! The hash tables by which `tables/names.rs` finds a stem or a suffix. The generator includes this file,
//! as building them in a `const` would be the slowest step of checking the crate.
//!
//! An entry is a number below 8,191, and lies in the first free slot from where its hash points. Its top
//! three bits repeat three of the hash, which spares most looks at a wrong text.

use crate::table::{GOLDEN_RATIO, fold_name};

pub(crate) const FREE: u16 = u16::MAX;
pub(crate) const NUMBER: u16 = 0x1fff;

/// A search's place in a table of `SLOTS` entries.
pub(crate) struct Probe<const SLOTS: usize> {
    pub(crate) slot: usize,
    pub(crate) tag: u16,
}

impl<const SLOTS: usize> Probe<SLOTS> {
    #[inline(always)]
    pub(crate) const fn new(text: &[u8]) -> Self {
        let hash = fold_name(text).wrapping_mul(GOLDEN_RATIO);
        Probe { slot: (hash >> (64 - SLOTS.ilog2())) as usize, tag: (hash >> 32) as u16 & !NUMBER }
    }

    /// The next number that may have been stored under the text.
    #[inline(always)]
    pub(crate) const fn next(&mut self, table: &[u16; SLOTS]) -> Option<u16> {
        loop {
            let entry = table[self.slot % SLOTS];
            self.slot = self.slot.wrapping_add(1);
            if entry == FREE {
                return None;
            } else if entry ^ self.tag <= NUMBER {
                return Some(entry ^ self.tag);
            }
        }
    }
}
