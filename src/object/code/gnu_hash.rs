//! The GNU hash table of a linked file's exported symbols.
//!
//! It has four numbers, a Bloom filter of 64-bit words, a bucket for each remainder of a name's hash,
//! and the hash of each symbol from some row on. A bucket has the row of the first symbol of its
//! chain, and a chain ends with an odd hash.

use crate::object::span::{Result, Span};

pub(super) struct GnuHash<'a> {
    filter: &'a [[u8; 8]],
    /// How far a hash is shifted to name its second bit of the filter.
    shift: u32,
    buckets: &'a [[u8; 4]],
    /// The row of the first symbol that has a hash.
    first_row: u32,
    hashes: Span<'a>,
}

impl<'a> GnuHash<'a> {
    pub(super) fn new(mut table: Span<'a>) -> Result<GnuHash<'a>> {
        let (buckets, first_row, words, shift) =
            (table.u32()?, table.u32()?, table.u32()?, table.u32()?);
        let filter = table.take(8 * u64::from(words))?.bytes.as_chunks().0;
        let buckets = table.take(4 * u64::from(buckets))?.bytes.as_chunks().0;
        Ok(GnuHash { filter, shift, buckets, first_row, hashes: table })
    }

    /// The symbols end where the chain that starts last does.
    pub(super) fn symbol_count(&self) -> Result<u64> {
        let last = self.buckets.iter().fold(0, |last, row| u32::from_le_bytes(*row).max(last));
        let Some(before) = last.checked_sub(self.first_row).filter(|_| last > 0) else {
            return Ok(self.first_row.into());
        };
        let mut chain = self.hashes.after(4 * u64::from(before));
        let mut count = u64::from(last);
        loop {
            count = count.saturating_add(1);
            if chain.u32()? & 1 == 1 {
                return Ok(count);
            }
        }
    }

    /// The first answer that `named` gives for a row whose symbol may be called `name`.
    pub(super) fn find<T>(&self, name: &[u8], named: impl Fn(u32) -> Option<T>) -> Option<T> {
        let hash = hash(name);
        let word = self.filter.get((hash as usize / 64).checked_rem(self.filter.len())?)?;
        let has_bit =
            |bit: u32| word.get(bit as usize % 64 / 8).is_some_and(|it| it >> (bit % 8) & 1 == 1);
        if !has_bit(hash) || !has_bit(hash.checked_shr(self.shift)?) {
            return None;
        }
        let bucket = self.buckets.get((hash as usize).checked_rem(self.buckets.len())?)?;
        let mut row = u32::from_le_bytes(*bucket);
        let hashes = self.hashes.bytes.as_chunks().0;
        loop {
            let link = u32::from_le_bytes(*hashes.get(row.checked_sub(self.first_row)? as usize)?);
            let found = if link | 1 == hash | 1 { named(row) } else { None };
            if found.is_some() || link & 1 == 1 {
                return found;
            }
            row = row.checked_add(1)?;
        }
    }
}

/// From 5,381, each byte is added to 33 times the hash so far.
fn hash(name: &[u8]) -> u32 {
    // C++ names are long, so with wide registers it takes eight bytes at once: it sums them in pairs, and
    // the pairs in fours. No sum outgrows its lane.
    let (words, rest) = if usize::BITS == 64 { name.as_chunks() } else { (&[][..], name) };
    let step = |hash: u32, factor: u32, more: u32| hash.wrapping_mul(factor).wrapping_add(more);
    let hash = words.iter().fold(5381, |hash, word| {
        let join = |lanes: u64, mask: u64, bits: u32, factor: u64| {
            (lanes & mask).wrapping_mul(factor).wrapping_add(lanes.wrapping_shr(bits) & mask)
        };
        let pairs = join(u64::from_le_bytes(*word), 0x00ff_00ff_00ff_00ff, 8, 33);
        let fours = join(pairs, 0x0000_ffff_0000_ffff, 16, 33 * 33);
        const FOUR_BYTES: u32 = 33u32.pow(4);
        step(step(hash, FOUR_BYTES, fours as u32), FOUR_BYTES, (fours >> 32) as u32)
    });
    rest.iter().fold(hash, |hash, &byte| step(hash, 33, byte.into()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hash_is_that_of_the_elf_crate_at_every_length() {
        let scattered: [u8; 40] = core::array::from_fn(|index| (index * 151 + 7) as u8);
        for name in (0..40).flat_map(|length| [&scattered[..length], &[0xff; 40][..length]]) {
            assert_eq!(super::hash(name), elf::hash::gnu_hash(name), "{name:?}");
        }
    }
}
