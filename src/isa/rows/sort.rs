//! The *sorts* of an operand, a bit each.
//!
//! An argument has a few: `v[3:4]` is a `VGPR`, an `ODD_RUN` and of `width(2)`. A slot refuses a
//! set of them. So for nearly every argument, one `&` says whether it fits.

bit_constants!(u32:
    // It is read through the constant bus. Being the lowest bit, it can be added to a count.
    SCALAR
    VGPR AGPR TTMP
    // A vector register or a run of them that starts on an odd number.
    ODD_ONE ODD_RUN
    // One that starts at 128 or above, and a run that passes `v255`.
    UPPER PAST_END
    NEG ABS SEXT
    // An inline constant.
    INLINE
    // One whole register, or half of a vector one.
    ONE_SCALAR ONE_VECTOR LOW HIGH
);

/// Its code depends on the slot or the processor. Every slot refuses it at first sight.
pub(crate) const RARE: u32 = 1 << 31;

pub(crate) const SIGNS: u32 = NEG | ABS | SEXT;

/// A run of 2 to 12, 16 or 32 registers.
#[inline(always)]
pub(crate) const fn width(dwords: u8) -> u32 {
    match dwords {
        2..=12 => HIGH << (dwords - 1),
        16 => HIGH << 12,
        32 => HIGH << 13,
        _ => RARE,
    }
}
