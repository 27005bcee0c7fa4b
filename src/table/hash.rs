//! Perfect hashes that are built while the crate compiles.

use super::fold::{GOLDEN_RATIO, fold_name};
use super::{at, same};

/// Gives each of a fixed set of keys its own slot, with one multiply and one table read.
///
/// A key times a large odd number gives well mixed top bits. The highest of them choose a
/// *bucket*, and the next ones a starting slot. Two keys may start in one slot, so each bucket
/// stores a *displacement*, found when the hash is built, which is xored into its keys' slots and
/// moves all of them to free ones. Both sizes are powers of two; about half as many buckets as keys is enough.
#[derive(Clone, Copy)]
pub(crate) struct PerfectHash<const BUCKETS: usize, const SLOTS: usize> {
    multiplier: u64,
    displacements: [u16; BUCKETS],
}

impl<const BUCKETS: usize, const SLOTS: usize> PerfectHash<BUCKETS, SLOTS> {
    /// Call it only in a `const`, where equal keys or too few slots are a build error.
    pub(crate) const fn new(keys: &[u64]) -> Self {
        assert!(BUCKETS > 1 && BUCKETS.is_power_of_two() && SLOTS.is_power_of_two());
        assert!(keys.len() <= SLOTS, "more keys than slots");
        let mut multiplier = GOLDEN_RATIO;
        let mut attempts = 0;
        while attempts < 64 {
            if let Some(hash) = Self::with_multiplier(keys, multiplier) {
                return hash;
            }
            multiplier = multiplier.wrapping_mul(GOLDEN_RATIO);
            attempts += 1;
        }
        panic!("no perfect hash: two keys are equal, or the table is too full")
    }

    /// The only slot in which `key` can be.
    #[inline(always)]
    pub(crate) const fn slot(&self, key: u64) -> usize {
        let (bucket, start) = Self::scatter(key, self.multiplier);
        (start ^ *at(&self.displacements, bucket) as usize) & (SLOTS - 1)
    }

    /// A key's bucket, and its starting slot before that is cut to size.
    #[inline(always)]
    const fn scatter(key: u64, multiplier: u64) -> (usize, usize) {
        let product = key.wrapping_mul(multiplier);
        let bucket_shift = const { 64 - BUCKETS.ilog2() };
        let start_shift = const { 64 - BUCKETS.ilog2() - SLOTS.ilog2() };
        ((product >> bucket_shift) as usize, (product >> start_shift) as usize)
    }

    /// `None` if this multiplier leaves some bucket no displacement that works.
    const fn with_multiplier(keys: &[u64], multiplier: u64) -> Option<Self> {
        /// The most keys in one bucket.
        const MOST: usize = 12;
        let mut starts = [[0; MOST]; BUCKETS];
        let mut sizes = [0; BUCKETS];
        let mut index = 0;
        while index < keys.len() {
            let (bucket, start) = Self::scatter(keys[index], multiplier);
            let mut other = 0;
            while other < sizes[bucket] && starts[bucket][other] != start % SLOTS {
                other += 1;
            }
            if other < sizes[bucket] || other == MOST {
                return None;
            }
            starts[bucket][other] = start % SLOTS;
            sizes[bucket] += 1;
            index += 1;
        }

        // The fullest buckets go first, while there is most room.
        let mut displacements = [0; BUCKETS];
        let mut taken = [false; SLOTS];
        let mut turn = 0;
        while turn < MOST * BUCKETS {
            let (size, bucket) = (MOST - turn / BUCKETS, turn % BUCKETS);
            turn += 1;
            if sizes[bucket] != size {
                continue;
            }
            let (mut displacement, mut placed) = (0, 0);
            while placed < size {
                if displacement == SLOTS {
                    return None;
                } else if taken[starts[bucket][placed] ^ displacement] {
                    (displacement, placed) = (displacement + 1, 0);
                } else {
                    placed += 1;
                }
            }
            while placed > 0 {
                placed -= 1;
                taken[starts[bucket][placed] ^ displacement] = true;
            }
            displacements[bucket] = displacement as u16;
        }
        Some(PerfectHash { multiplier, displacements })
    }
}

/// Finds a name's position in a list of names of any length.
pub(crate) struct NameIndex<const BUCKETS: usize, const SLOTS: usize> {
    hash: PerfectHash<BUCKETS, SLOTS>,
    positions: [u16; SLOTS],
}

impl<const BUCKETS: usize, const SLOTS: usize> NameIndex<BUCKETS, SLOTS> {
    /// Call it only in a `const`, where a repeated name is a build error.
    pub(crate) const fn new(names: &[&str]) -> Self {
        let mut keys = [0; SLOTS];
        let mut index = 0;
        while index < names.len() {
            keys[index] = fold_name(names[index].as_bytes());
            index += 1;
        }
        let hash = PerfectHash::new(keys.split_at(names.len()).0);
        let mut positions = [0; SLOTS];
        while index > 0 {
            index -= 1;
            positions[hash.slot(keys[index])] = index as u16;
        }
        NameIndex { hash, positions }
    }

    /// The position of `name` in `names`, the list that the index was built from.
    #[inline]
    pub(crate) const fn find(&self, names: &[&str], name: &[u8]) -> Option<usize> {
        let position = *at(&self.positions, self.hash.slot(fold_name(name))) as usize;
        if position < names.len() && same(names[position].as_bytes(), name) {
            Some(position)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_has_a_slot_of_its_own_in_a_full_table() {
        let keys: [u64; 64] = core::array::from_fn(|index| (index as u64).pow(3) << 20);
        let hash = PerfectHash::<32, 64>::new(&keys);
        assert_eq!(keys.iter().fold(0u64, |taken, key| taken | 1 << hash.slot(*key)), u64::MAX);
    }

    #[test]
    #[should_panic = "two keys are equal"]
    fn equal_keys_are_refused() {
        PerfectHash::<2, 8>::new(&[1, 2, 1]);
    }

    #[test]
    fn only_a_whole_name_is_found() {
        let names = ["a", "ab", "eight-ch", "eight-chars", "a-name-of-more-than-sixteen"];
        let index = NameIndex::<4, 8>::new(&names);
        for (position, name) in names.iter().enumerate() {
            assert_eq!(index.find(&names, name.as_bytes()), Some(position));
        }
        for other in ["", "b", "abc", "eight-c", "a-name-of-more-than-sixteeN"] {
            assert_eq!(index.find(&names, other.as_bytes()), None);
        }
    }
}
