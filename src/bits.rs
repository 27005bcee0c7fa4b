//! A bit field, stated once: its mask, maximum, reader and writer all follow from it.
//!
//! `Field::bits(11, 8)` has the mask `0x0f00` and the maximum 15, and reads 3 from `0xc37f`.

/// A run of bits in a 32-bit word. A width of zero is a field that a generation lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    shift: u8,
    width: u8,
}

impl Field {
    /// The field that holds nothing: it reads as zero, and writing it changes no bit.
    pub(crate) const ABSENT: Field = Field { shift: 0, width: 0 };

    /// Bits `high` down to `low`, both included, as AMD's manuals write them.
    ///
    /// Call it only in a `const`, where a bad range is a build error.
    pub(crate) const fn bits(high: u8, low: u8) -> Field {
        assert!(low <= high && high < 32);
        Field { shift: low, width: high - low + 1 }
    }

    /// `count` whole bytes from byte `first`.
    pub(crate) const fn bytes(first: u8, count: u8) -> Field {
        Field { shift: first.wrapping_mul(8), width: count.wrapping_mul(8) }
    }

    /// A single bit.
    pub(crate) const fn bit(position: u8) -> Field {
        Field::bits(position, position)
    }

    #[inline]
    pub(crate) const fn shift(self) -> u32 {
        self.shift as u32
    }

    #[inline]
    pub(crate) const fn width(self) -> u32 {
        self.width as u32
    }

    /// The largest value that fits.
    #[inline]
    pub(crate) const fn max(self) -> u32 {
        1u64.wrapping_shl(self.width()).wrapping_sub(1) as u32
    }

    /// The field's bits, in place.
    #[inline]
    pub(crate) const fn mask(self) -> u32 {
        self.max().wrapping_shl(self.shift())
    }

    #[inline]
    pub(crate) const fn get(self, word: u32) -> u32 {
        word.wrapping_shr(self.shift()) & self.max()
    }

    /// `word` with the field replaced by as many low bits of `value` as fit.
    #[inline]
    pub(crate) const fn set(self, word: u32, value: u32) -> u32 {
        (word & !self.mask()) | (value & self.max()).wrapping_shl(self.shift())
    }

    /// Whether no two of `fields` share a bit.
    pub(crate) const fn disjoint(mut fields: &[Field]) -> bool {
        let mut taken = 0;
        while let [field, rest @ ..] = fields {
            if taken & field.mask() != 0 {
                return false;
            }
            taken |= field.mask();
            fields = rest;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::Field;

    #[test]
    fn a_field_reads_and_writes_only_its_own_bits() {
        let field = Field::bits(11, 8);
        assert_eq!((field.mask(), field.max(), field.get(0xc37f)), (0x0f00, 15, 3));
        assert_eq!(field.set(0xc37f, 0xa), 0xca7f);
        assert_eq!(field.set(0, 0x1a), 0x0a00, "what does not fit is cut");
    }

    #[test]
    fn the_widest_and_the_empty_field_do_not_overflow() {
        assert_eq!(Field::bits(31, 0).set(1, u32::MAX), u32::MAX);
        assert_eq!(Field::bit(31).mask(), 0x8000_0000);
        assert_eq!((Field::ABSENT.get(u32::MAX), Field::ABSENT.set(5, u32::MAX)), (0, 5));
    }

    #[test]
    fn fields_that_share_a_bit_are_not_disjoint() {
        assert!(Field::disjoint(&[Field::bits(3, 0), Field::ABSENT, Field::bits(7, 4)]));
        assert!(!Field::disjoint(&[Field::bits(3, 0), Field::bit(9), Field::bits(7, 3)]));
    }

    #[test]
    #[should_panic]
    fn a_range_in_the_wrong_order_is_refused() {
        Field::bits(0, 3);
    }
}
