//! A bit field, stated once: its mask, maximum, reader and writer all follow from it.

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
