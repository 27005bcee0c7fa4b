//! From a name to its processor.
//!
//! Comparing a name with each of some 90 would be slow, so it is reduced to two integers, its
//! *ends*: the first and last four bytes of a name of 4 to 7, or the first and last eight of a longer
//! one. The ends of `gfx90a` are `gfx9` and `x90a`. Together they cover every byte.
//!
//! The sum of the ends, times a multiplier, picks a slot. The multiplier is searched for while the
//! crate compiles, so that no two names share a slot. The slot gives the only processor that the text
//! can name, and two comparisons with that one's ends settle it. The length needs no comparison:
//! [`ends_fix_length`] proves that no other text of 4 to 7 bytes, or of 8 to 15, has the same ends.

use super::Gpu;
use crate::table::{at, same};

/// Defines the function `$find`, for up to `$names` names whose ends are each a `$word`.
///
/// A multiplier with no collision is found soon only if `$slots` is about a tenth of the square of
/// the number of names. A slot is one byte, so that is cheaper than a second level of hashing.
macro_rules! finder {
    ($find:ident, $word:ty, $names:literal, $slots:literal, |$first:ident, $last:ident| $key:expr) => {
        #[inline(always)]
        const fn $find(name: &[u8]) -> Option<Gpu> {
            #[repr(C)]
            struct Table {
                gpus: [Gpu; $names],
                firsts: [$word; $names],
                lasts: [$word; $names],
                slots: [u8; $slots],
            }

            #[inline(always)]
            const fn ends(name: &[u8]) -> Option<[$word; 2]> {
                match (name.first_chunk(), name.last_chunk()) {
                    (Some(first), Some(last)) => {
                        Some([<$word>::from_le_bytes(*first), <$word>::from_le_bytes(*last)])
                    }
                    _ => None,
                }
            }

            #[inline(always)]
            const fn slot([$first, $last]: [$word; 2], multiplier: u32) -> usize {
                (($key).wrapping_mul(multiplier) >> const { 32 - usize::ilog2($slots) }) as usize
            }

            const BUILT: (u32, Table) = {
                let (names, count) = spellings::<$names>(size_of::<$word>());
                // Unused entries repeat the first name, so they need no mark for "empty".
                let [first, last] = ends(names[0].0).unwrap();
                let mut table = Table {
                    gpus: [names[0].1; $names],
                    firsts: [first; $names],
                    lasts: [last; $names],
                    slots: [0; $slots],
                };
                let mut index = 0;
                while index < count {
                    [table.firsts[index], table.lasts[index]] = ends(names[index].0).unwrap();
                    table.gpus[index] = names[index].1;
                    index += 1;
                }
                let (mut multiplier, mut attempts) = (GOLDEN_RATIO, 0);
                // A slot is taken if it holds this attempt's number, so a new attempt clears nothing.
                let mut taken = [0u16; $slots];
                while index > 0 {
                    index -= 1;
                    let own = slot([table.firsts[index], table.lasts[index]], multiplier);
                    table.slots[own] = index as u8;
                    if taken[own] == attempts + 1 {
                        assert!(attempts < 4000, "two names end alike, or there are too few slots");
                        (multiplier, attempts) =
                            (multiplier.wrapping_mul(GOLDEN_RATIO), attempts + 1);
                        index = count;
                    } else {
                        taken[own] = attempts + 1;
                    }
                }
                (multiplier, table)
            };
            static TABLE: Table = BUILT.1;

            let Some([first, last]) = ends(name) else { return None };
            let slot = *at(&TABLE.slots, slot([first, last], const { BUILT.0 }));
            let index = (slot % $names) as usize;
            let found = *at(&TABLE.lasts, index) == last && *at(&TABLE.firsts, index) == first;
            if found { Some(*at(&TABLE.gpus, index)) } else { None }
        }
    };
}

const GOLDEN_RATIO: u32 = 0x9e37_79b9;

finder!(find_short, u32, 128, 1024, |first, last| first.wrapping_add(last));
finder!(find_long, u64, 16, 64, |first, last| (first.wrapping_add(last) >> 32) as u32);

#[inline(always)]
pub(crate) const fn find(name: &[u8]) -> Option<Gpu> {
    match name.len() {
        4..8 => find_short(name),
        8..16 => find_long(name),
        _ => None,
    }
}

/// The names and aliases that are at least `end` bytes long but less than twice that, and their count.
const fn spellings<const MOST: usize>(end: usize) -> ([(&'static [u8], Gpu); MOST], usize) {
    let mut found = [(b"".as_slice(), Gpu::R600); MOST];
    let (mut count, mut index) = (0, 0);
    while index < Gpu::COUNT {
        let row = &Gpu::ROWS[index];
        let mut spelling = 0;
        while spelling <= row.aliases.len() {
            let name = if spelling == 0 { row.name } else { row.aliases[spelling - 1] }.as_bytes();
            assert!(matches!(name.len(), 4..16), "a name has 4 to 15 bytes");
            if name.len() / end == 1 {
                assert!(count < MOST, "the name table is full: double its sizes");
                assert!(ends_fix_length(name, end), "text of another length has this name's ends");
                found[count] = (name, Gpu::ALL[index]);
                count += 1;
            }
            spelling += 1;
        }
        index += 1;
    }
    (found, count)
}

/// Whether `name` is the only text below `2 * end` bytes with its first and last `end` bytes. `aaaaa`
/// is not, because `aaaaaa` has the same.
const fn ends_fix_length(name: &[u8], end: usize) -> bool {
    let (first, last) = (name.split_at(end).0, name.split_at(name.len() - end).1);
    let mut overlap = 1;
    while overlap <= end {
        let fits = same(first.split_at(end - overlap).1, last.split_at(overlap).0);
        if fits != (2 * end - overlap == name.len()) {
            return false;
        }
        overlap += 1;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ends_fix_the_length_unless_they_can_overlap_in_two_ways() {
        assert!(ends_fix_length(b"gfx90a", 4) && ends_fix_length(b"r600", 4));
        assert!(!ends_fix_length(b"aaaaa", 4));
        assert!(!ends_fix_length(b"abab", 4), "ababab has the same ends");
    }

    #[test]
    fn a_name_with_one_byte_changed_is_not_that_processor() {
        for (gpu, name) in Gpu::all().map(|gpu| (gpu, gpu.name().as_bytes())) {
            assert_eq!(find(name), Some(gpu));
            for position in 0..name.len() {
                let mut changed = heapless::Vec::<u8, 16>::from_slice(name).unwrap();
                changed[position] = b'#';
                assert_eq!(find(&changed), None, "{gpu} at {position}");
            }
        }
    }
}
