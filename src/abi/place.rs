//! A bit field of a little-endian record that is held as 32-bit words.

use crate::bits::Field;

/// Where a field of at most 32 bits lies. No field of either kernel header crosses a word.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    word: u8,
    pub(super) bits: Field,
}

impl Place {
    /// Reads as zero, and writing it changes nothing.
    pub(super) const NOWHERE: Place = Place { word: 0, bits: Field::ABSENT };

    /// Bits `high` down to `low`, counted from the byte at `offset`. For use in a `const`.
    pub(super) const fn bits(offset: u8, high: u8, low: u8) -> Place {
        let skipped = offset % 4 * 8;
        Place { word: offset / 4, bits: Field::bits(high + skipped, low + skipped) }
    }

    pub(super) const fn bit(offset: u8, position: u8) -> Place {
        Place::bits(offset, position, position)
    }

    /// `size` whole bytes from `offset`.
    pub(super) const fn bytes(offset: u8, size: u8) -> Place {
        Place::bits(offset, size * 8 - 1, 0)
    }

    #[inline]
    pub(super) const fn get<const N: usize>(self, words: &[u32; N]) -> u32 {
        self.bits.get(words[self.word as usize % N])
    }

    #[inline]
    pub(super) const fn set<const N: usize>(self, words: &mut [u32; N], value: u32) {
        let word = &mut words[self.word as usize % N];
        *word = self.bits.set(*word, value);
    }

    /// The 64-bit number whose low half is here.
    #[inline]
    pub(super) const fn get_wide<const N: usize>(self, words: &[u32; N]) -> u64 {
        self.get(words) as u64 | (self.high_half().get(words) as u64) << 32
    }

    #[inline]
    pub(super) const fn set_wide<const N: usize>(self, words: &mut [u32; N], value: u64) {
        self.set(words, value as u32);
        self.high_half().set(words, (value >> 32) as u32);
    }

    #[inline]
    const fn high_half(self) -> Place {
        Place { word: self.word.wrapping_add(1), bits: self.bits }
    }
}

#[inline]
pub(super) const fn words_from<const N: usize, const BYTES: usize>(
    bytes: &[u8; BYTES],
) -> [u32; N] {
    const { assert!(BYTES == N * 4) };
    let (chunks, _) = bytes.as_chunks();
    let (mut words, mut index) = ([0; N], 0);
    while index < N {
        words[index] = u32::from_le_bytes(chunks[index]);
        index += 1;
    }
    words
}

#[inline]
pub(super) const fn bytes_from<const N: usize, const BYTES: usize>(
    words: &[u32; N],
) -> [u8; BYTES] {
    const { assert!(BYTES == N * 4) };
    let (mut bytes, mut index) = ([0; BYTES], 0);
    let (chunks, _) = bytes.as_chunks_mut();
    while index < N {
        chunks[index] = words[index].to_le_bytes();
        index += 1;
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_counts_bits_from_its_byte_in_little_endian_order() {
        let mut words = [0; 2];
        Place::bits(6, 3, 1).set(&mut words, 0b101);
        Place::bytes(2, 2).set(&mut words, 0x1234);
        let bytes: [u8; 8] = bytes_from(&words);
        assert_eq!(bytes, [0, 0, 0x34, 0x12, 0, 0, 0b1010, 0]);
        assert_eq!(Place::bit(6, 3).get::<2>(&words_from(&bytes)), 1);
    }

    #[test]
    fn a_wide_number_takes_the_next_word_too() {
        let (place, mut words) = (Place::bytes(4, 4), [7; 3]);
        place.set_wide(&mut words, 0x1_0000_0002);
        assert_eq!((words, place.get_wide(&words)), ([7, 2, 1], 0x1_0000_0002));
    }
}
