//! From a name to its processor.
//!
//! A name of 4 to 8 bytes is its length and its first and last four bytes, so one word compares
//! it exactly. The few longer names use the first and last eight bytes in the same way.

use super::Gpu;
use crate::table::{PerfectHash, at};

/// Names in the slots that their keys hash to. A free slot has length zero, which no key has.
struct Names<const SLOTS: usize, const WORDS: usize> {
    keys: [[u64; WORDS]; SLOTS],
    lengths: [u8; SLOTS],
    gpus: [Gpu; SLOTS],
}

const SHORT_BUILT: (PerfectHash<64, 128>, Names<128, 1>) = build();
const LONG_BUILT: (PerfectHash<8, 16>, Names<16, 2>) = build();
// The hashes are `const`, so that their multipliers become immediates.
const SHORT_HASH: &PerfectHash<64, 128> = &{ SHORT_BUILT.0 };
const LONG_HASH: &PerfectHash<8, 16> = &{ LONG_BUILT.0 };
static SHORT: Names<128, 1> = SHORT_BUILT.1;
static LONG: Names<16, 2> = LONG_BUILT.1;

#[inline(always)]
pub(crate) const fn find(name: &[u8]) -> Option<Gpu> {
    if let Some(key) = key(name) {
        SHORT.get(SHORT_HASH.slot(fold(key)), key, name.len())
    } else if let Some(key) = key(name) {
        LONG.get(LONG_HASH.slot(fold(key)), key, name.len())
    } else {
        None
    }
}

/// `None` when a name of this length belongs to the other table, or to neither.
#[inline(always)]
const fn key<const WORDS: usize>(name: &[u8]) -> Option<[u64; WORDS]> {
    let mut key = [0; WORDS];
    match (key.as_mut_slice(), name.len()) {
        ([word], 4..=8) => {
            if let (Some(first), Some(last)) = (name.first_chunk(), name.last_chunk()) {
                *word =
                    u32::from_le_bytes(*first) as u64 | (u32::from_le_bytes(*last) as u64) << 32;
            }
        }
        ([head, tail], 9..=16) => {
            if let (Some(first), Some(last)) = (name.first_chunk(), name.last_chunk()) {
                (*head, *tail) = (u64::from_le_bytes(*first), u64::from_le_bytes(*last));
            }
        }
        _ => return None,
    }
    Some(key)
}

#[inline(always)]
const fn fold<const WORDS: usize>(key: [u64; WORDS]) -> u64 {
    if WORDS == 1 { *at(&key, 0) } else { at(&key, 0).wrapping_add(*at(&key, 1)) }
}

impl<const SLOTS: usize, const WORDS: usize> Names<SLOTS, WORDS> {
    #[inline(always)]
    const fn get(&self, slot: usize, key: [u64; WORDS], length: usize) -> Option<Gpu> {
        let stored = at(&self.keys, slot);
        let found = *at(stored, 0) == *at(&key, 0)
            && *at(stored, WORDS - 1) == *at(&key, WORDS - 1)
            && *at(&self.lengths, slot) == length as u8;
        if found { Some(*at(&self.gpus, slot)) } else { None }
    }
}

const fn build<const BUCKETS: usize, const SLOTS: usize, const WORDS: usize>()
-> (PerfectHash<BUCKETS, SLOTS>, Names<SLOTS, WORDS>) {
    let mut entries = [([0; WORDS], 0, Gpu::R600); SLOTS];
    let mut folded = [0; SLOTS];
    let (mut count, mut index) = (0, 0);
    while index < Gpu::ROWS.len() {
        let row = &Gpu::ROWS[index];
        let mut spelling = 0;
        while spelling <= row.aliases.len() {
            let name = if spelling == 0 { row.name } else { row.aliases[spelling - 1] };
            assert!(matches!(name.len(), 4..=16), "a name has 4 to 16 bytes");
            if let Some(key) = key(name.as_bytes()) {
                assert!(count < SLOTS, "the name table is full: double its sizes");
                entries[count] = (key, name.len() as u8, Gpu::ALL[index]);
                folded[count] = fold(key);
                count += 1;
            }
            spelling += 1;
        }
        index += 1;
    }

    let hash = PerfectHash::new(folded.split_at(count).0);
    let mut names =
        Names { keys: [[0; WORDS]; SLOTS], lengths: [0; SLOTS], gpus: [Gpu::R600; SLOTS] };
    while count > 0 {
        count -= 1;
        let slot = hash.slot(folded[count]);
        (names.keys[slot], names.lengths[slot], names.gpus[slot]) = entries[count];
    }
    (hash, names)
}
