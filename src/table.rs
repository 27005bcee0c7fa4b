//! Lookups that work in `const` and cannot panic: indexing, and perfect hashes that are built
//! while the crate compiles.

/// `table[index]`, for an index that is in range by construction. It has no path that panics.
#[inline(always)]
pub(crate) const fn at<T, const N: usize>(table: &[T; N], index: usize) -> &T {
    const { assert!(N > 0) };
    &table[if index < N { index } else { 0 }]
}

/// An array with one value for each of `$rows`, built at compile time. A program then links
/// only the columns that it reads.
macro_rules! column {
    ($rows:expr, |$row:ident| $value:expr) => {{
        let $row = &$rows[0];
        let mut column = [$value; $rows.len()];
        let mut index = 1;
        while index < column.len() {
            let $row = &$rows[index];
            column[index] = $value;
            index += 1;
        }
        column
    }};
}
pub(crate) use column;

/// `a == b`, which `const` does not have for slices.
#[inline]
pub(crate) const fn same(mut a: &[u8], mut b: &[u8]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    while let (Some((x, after_x)), Some((y, after_y))) =
        (a.split_first_chunk::<8>(), b.split_first_chunk::<8>())
    {
        if u64::from_ne_bytes(*x) != u64::from_ne_bytes(*y) {
            return false;
        }
        (a, b) = (after_x, after_y);
    }
    while let ([x, after_x @ ..], [y, after_y @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (after_x, after_y);
    }
    true
}

/// The bytes before the first `separator`, and those after it if there is one.
#[inline]
pub(crate) const fn split_once(text: &[u8], separator: u8) -> (&[u8], Option<&[u8]>) {
    let mut index = 0;
    while let Some((before, [byte, after @ ..])) = text.split_at_checked(index) {
        if *byte == separator {
            return (before, Some(after));
        }
        index = index.wrapping_add(1);
    }
    (text, None)
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Gives each of a fixed set of keys its own slot, with one multiply and one table read.
///
/// The product's top bits choose a bucket, whose stored displacement moves the bucket's keys
/// to free slots. Both sizes are powers of two; about half as many buckets as keys is enough.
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

    #[inline(always)]
    const fn scatter(key: u64, multiplier: u64) -> (usize, usize) {
        let product = key.wrapping_mul(multiplier);
        let bucket_shift = const { 64 - BUCKETS.ilog2() };
        let start_shift = const { 64 - BUCKETS.ilog2() - SLOTS.ilog2() };
        ((product >> bucket_shift) as usize, (product >> start_shift) as usize)
    }

    const fn with_multiplier(keys: &[u64], multiplier: u64) -> Option<Self> {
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
            keys[index] = Self::key(names[index].as_bytes());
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
        let position = *at(&self.positions, self.hash.slot(Self::key(name))) as usize;
        if position < names.len() && same(names[position].as_bytes(), name) {
            Some(position)
        } else {
            None
        }
    }

    #[inline]
    const fn key(name: &[u8]) -> u64 {
        let mut key = name.len() as u64;
        let mut rest = name;
        while let Some((word, after)) = rest.split_first_chunk::<8>() {
            key = (key ^ u64::from_le_bytes(*word)).wrapping_mul(GOLDEN_RATIO).rotate_left(29);
            rest = after;
        }
        while let [byte, after @ ..] = rest {
            key = key.rotate_left(8) ^ *byte as u64;
            rest = after;
        }
        key
    }
}
