//! Finds a name with a perfect hash, reading it a word at a time.
//!
//! `table::NameIndex` reads a name's last bytes one by one, which would cost more here than all the
//! rest of parsing a symbol.

use crate::table::PerfectHash;

/// The most bytes that [`ends`] covers. Twice as many is the longest name.
const SHORT: usize = 16;

#[derive(Clone, Copy)]
struct Slot<T> {
    ends: [u64; 2],
    length: u32,
    value: T,
}

/// A value for each of a fixed set of names, of 2 to 32 bytes each.
pub(super) struct Lookup<T, const BUCKETS: usize, const SLOTS: usize> {
    hash: PerfectHash<BUCKETS, SLOTS>,
    /// An unused slot holds a copy of the first name. That name hashes to its own slot, so nothing
    /// can match the copy.
    slots: [Slot<T>; SLOTS],
}

impl<T: Copy, const BUCKETS: usize, const SLOTS: usize> Lookup<T, BUCKETS, SLOTS> {
    /// Call it only in a `const`, where a repeated or overlong name is a build error.
    pub(super) const fn new(rows: &[(&str, T)]) -> Self {
        const fn slot<T: Copy>(&(name, value): &(&str, T)) -> Slot<T> {
            assert!(2 <= name.len() && name.len() <= 2 * SHORT);
            Slot { ends: ends(name.as_bytes()), length: name.len() as u32, value }
        }
        let (mut keys, mut index) = ([0; SLOTS], 0);
        while index < rows.len() {
            keys[index] = key(rows[index].0.as_bytes(), slot(&rows[index]).ends);
            index += 1;
        }
        let hash = PerfectHash::new(keys.split_at(rows.len()).0);
        let mut slots = [slot(&rows[0]); SLOTS];
        while index > 0 {
            index -= 1;
            slots[hash.slot(keys[index])] = slot(&rows[index]);
        }
        Lookup { hash, slots }
    }

    /// The value of the only name that has `name`'s length and ends. [`confirms`] checks the rest.
    #[inline(always)]
    pub(super) const fn candidate(&self, name: &[u8]) -> Option<&T> {
        let [first, last] = ends(name);
        let slot = &self.slots[self.hash.slot(key(name, [first, last]))];
        let alike = first == slot.ends[0] && last == slot.ends[1];
        if alike && name.len() == slot.length as usize { Some(&slot.value) } else { None }
    }
}

/// Whether `name` is `candidate`, given that their lengths and ends are equal.
#[inline(always)]
pub(super) const fn confirms(name: &[u8], candidate: &str) -> bool {
    #[inline(always)]
    const fn same(a: Option<&[u8; SHORT]>, b: Option<&[u8; SHORT]>) -> bool {
        matches!((a, b), (Some(a), Some(b)) if u128::from_ne_bytes(*a) == u128::from_ne_bytes(*b))
    }
    let candidate = candidate.as_bytes();
    name.len() <= SHORT
        || same(name.first_chunk(), candidate.first_chunk())
            && same(name.last_chunk(), candidate.last_chunk())
}

/// A name's first and last bytes, which with its length identify a short name.
#[inline(always)]
const fn ends(name: &[u8]) -> [u64; 2] {
    if let (Some(first), Some(last)) = (name.first_chunk(), name.last_chunk()) {
        [u64::from_le_bytes(*first), u64::from_le_bytes(*last)]
    } else if let (Some(first), Some(last)) = (name.first_chunk(), name.last_chunk()) {
        [u32::from_le_bytes(*first) as u64, u32::from_le_bytes(*last) as u64]
    } else if let (Some(first), Some(last)) = (name.first_chunk(), name.last_chunk()) {
        [u16::from_le_bytes(*first) as u64, u16::from_le_bytes(*last) as u64]
    } else {
        [0; 2]
    }
}

#[inline(always)]
const fn key(name: &[u8], [first, last]: [u64; 2]) -> u64 {
    // Some long names have the same ends: `..._scan_inclusive_add` and `..._scan_exclusive_add`.
    let inner = match name.last_chunk::<SHORT>() {
        Some(tail) => ends(tail)[0],
        None => 0,
    };
    (first ^ last.rotate_left(29)).wrapping_add(inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 5] =
        ["ab", "sin", "atomic_add", "group_scan_inclusive_add_all", "group_scan_inclusive_min_all"];

    fn find(name: &[u8]) -> Option<&'static str> {
        const LOOKUP: Lookup<&str, 4, 8> =
            Lookup::new(&crate::table::column!(NAMES, |name| (*name, *name)));
        LOOKUP.candidate(name).copied().filter(|candidate| confirms(name, candidate))
    }

    #[test]
    fn a_name_is_found_only_with_every_byte_right() {
        assert_eq!((find(b""), find(b"abab")), (None, None));
        for name in NAMES {
            assert_eq!(find(name.as_bytes()), Some(name));
            for position in 0..name.len() {
                let mut changed = heapless::Vec::<u8, 32>::from_slice(name.as_bytes()).unwrap();
                changed[position] = b'#';
                assert_eq!(find(&changed), None, "{name} at {position}");
            }
        }
    }
}
