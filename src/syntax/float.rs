//! Floating-point numbers: reading them, and rounding them to a narrower format, in `const`.
//!
//! Both round to the nearest, and a tie to the even one, as IEEE 754 says.

use super::{AsmError, AsmErrorKind, Cursor, is_in_word};

/// A binary format of IEEE 754.
#[derive(Clone, Copy)]
pub(crate) struct Precision {
    /// The bits after the point.
    fraction: u32,
    /// The largest exponent, which is also the bias.
    bias: i32,
}

impl Precision {
    pub(crate) const HALF: Precision = Precision { fraction: 10, bias: 15 };
    pub(crate) const BRAIN: Precision = Precision { fraction: 7, bias: 127 };
    pub(crate) const SINGLE: Precision = Precision { fraction: 23, bias: 127 };
    const DOUBLE: Precision = Precision { fraction: 52, bias: 1023 };

    /// The bits of the number nearest to `significand * 2^(exponent - 63)`, where the top bit of
    /// `significand` is set. Also says whether nothing was lost to overflow or underflow.
    const fn round(self, significand: u64, exponent: i32) -> (u64, bool) {
        let infinity =
            (self.bias as u64).wrapping_mul(2).wrapping_add(1).wrapping_shl(self.fraction);
        let biased = exponent.saturating_add(self.bias);
        let (field, below) =
            if biased > 0 { (biased as u64 - 1, 0) } else { (0, biased.abs_diff(1)) };
        let dropped = 63u32.wrapping_sub(self.fraction).saturating_add(below);
        let (kept, rest) = match dropped {
            ..64 => (significand >> dropped, significand.wrapping_shl(64 - dropped)),
            64 => (0, significand),
            _ => (0, 1),
        };
        let is_up = rest > 1 << 63 || rest == 1 << 63 && kept % 2 == 1;
        // The leading bit adds one to the exponent's field, and so does a carry out of it.
        let bits = field.wrapping_shl(self.fraction).wrapping_add(kept).wrapping_add(is_up as u64);
        if exponent > self.bias || bits >= infinity {
            return (infinity, false);
        }
        (bits, rest == 0 || bits.wrapping_shr(self.fraction) != 0)
    }

    /// The bits of `value` in this format. `None` if it is too large, or so small that it loses bits.
    pub(crate) const fn narrow(self, value: f64) -> Option<u32> {
        let ones = (self.bias as u32).wrapping_mul(2).wrapping_add(1);
        let (bits, field) = (value.to_bits(), (value.to_bits() >> 52) as i32 & 0x7ff);
        let magnitude = match field {
            0 if bits << 1 == 0 => 0,
            0 => return None,
            // Infinity, or a quiet NaN.
            0x7ff => {
                (ones << 1 | (bits << 12 != 0) as u32).wrapping_shl(self.fraction.wrapping_sub(1))
            }
            _ => match self.round(bits << 11 | 1 << 63, field - 1023) {
                (bits, true) => bits as u32,
                _ => return None,
            },
        };
        let sign = ones.wrapping_add(1).wrapping_shl(self.fraction);
        Some(if bits >> 63 == 0 { magnitude } else { magnitude | sign })
    }
}

/// A number has at most this many digits from its first that is not zero.
const MOST_DIGITS: i32 = 100;
/// Any number of that many digits is zero or infinite past this power of ten.
const LAST_POWER: i32 = 430;
/// 530 digits and a few bits more.
const LIMBS: usize = 56;

/// A large natural number, the lowest limb first.
#[derive(Clone, Copy)]
struct Natural([u32; LIMBS]);

impl Natural {
    const ZERO: Natural = Natural([0; LIMBS]);

    const fn multiply_add(&mut self, factor: u32, addend: u32) {
        let (mut index, mut carry) = (0, addend as u64);
        while index < LIMBS {
            carry = (self.0[index] as u64 * factor as u64).wrapping_add(carry);
            (self.0[index], carry) = (carry as u32, carry >> 32);
            index += 1;
        }
    }

    /// `None` if `other` is larger.
    const fn minus(mut self, other: &Natural) -> Option<Natural> {
        let (mut index, mut borrow) = (0, 0);
        while index < LIMBS {
            let difference = self.0[index] as i64 - other.0[index] as i64 - borrow;
            (self.0[index], borrow) = (difference as u32, (difference < 0) as i64);
            index += 1;
        }
        if borrow == 0 { Some(self) } else { None }
    }

    const fn is_zero(&self) -> bool {
        Natural::ZERO.minus(self).is_some()
    }
}

/// The double nearest to `above / below * 2^exponent`, by long division.
const fn quotient(mut above: Natural, mut below: Natural, mut exponent: i32) -> f64 {
    if above.is_zero() {
        return 0.0;
    }
    while above.minus(&below).is_some() {
        below.multiply_add(2, 0);
        exponent = exponent.wrapping_add(1);
    }
    let mut significand = 0u64;
    while significand >> 63 == 0 {
        above.multiply_add(2, 0);
        (significand, exponent) = (significand << 1, exponent.wrapping_sub(1));
        if let Some(rest) = above.minus(&below) {
            (above, significand) = (rest, significand | 1);
        }
    }
    let inexact = !above.is_zero() as u64;
    f64::from_bits(Precision::DOUBLE.round(significand | inexact, exponent.wrapping_add(63)).0)
}

/// The double nearest to `digits`, which may hold a point, times 10 or for hexadecimal 2 to the `power`.
const fn nearest(mut digits: &[u8], radix: u32, mut power: i32) -> Option<f64> {
    let (all, step) = (digits, if radix == 16 { 4 } else { 1 });
    let (mut small, mut count, mut is_fraction) = (0u64, 0i32, false);
    while let [byte, rest @ ..] = digits {
        if let Some(digit) = (*byte as char).to_digit(radix) {
            small = small.wrapping_mul(radix as u64).wrapping_add(digit as u64);
            count = count.saturating_add((count > 0 || digit > 0) as i32);
            power = power.saturating_sub(if is_fraction { step } else { 0 });
        }
        (is_fraction, digits) = (is_fraction || *byte == b'.', rest);
    }
    // Both parts are exact doubles, so one operation rounds as it should.
    if radix == 10 && count <= 15 && power.unsigned_abs() <= 19 {
        let scale = 10u64.wrapping_pow(power.unsigned_abs()) as f64;
        return Some(if power < 0 { small as f64 / scale } else { small as f64 * scale });
    } else if count > MOST_DIGITS {
        return None;
    }
    let (mut above, mut below) = (Natural::ZERO, Natural::ZERO);
    below.multiply_add(0, 1);
    digits = all;
    while let [byte, rest @ ..] = digits {
        if let Some(digit) = (*byte as char).to_digit(radix) {
            above.multiply_add(radix, digit);
        }
        digits = rest;
    }
    let mut turns = if radix == 10 { power.unsigned_abs() } else { 0 };
    turns = if turns > LAST_POWER as u32 { LAST_POWER as u32 } else { turns };
    while turns > 0 {
        if power < 0 { &mut below } else { &mut above }.multiply_add(10, 0);
        turns -= 1;
    }
    Some(quotient(above, below, if radix == 10 { 0 } else { power }))
}

/// `text` from its first byte that is no digit.
const fn after_digits(mut text: &[u8], radix: u32) -> &[u8] {
    while let [byte, rest @ ..] = text
        && (*byte as char).is_digit(radix)
    {
        text = rest;
    }
    text
}

/// The part of `text` before its tail `rest`.
const fn before<'a>(text: &'a [u8], rest: &[u8]) -> &'a [u8] {
    match text.split_at_checked(text.len().wrapping_sub(rest.len())) {
        Some((head, _)) => head,
        None => text,
    }
}

impl Cursor<'_> {
    /// Takes a number with a point or an exponent, such as `1.5`, `.5`, `1e-3` or `0x1.8p1`, if one
    /// is next.
    #[inline]
    pub(crate) const fn float(&mut self) -> Result<Option<f64>, AsmError> {
        let (radix, mark, text) = match self.rest() {
            [b'0', b'x' | b'X', text @ ..] => (16, b'p', text),
            text @ ([b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]) => (10, b'e', text),
            _ => return Ok(None),
        };
        match after_digits(text, radix) {
            [b'.', fraction @ ..] => {
                self.rest_of_float(text, after_digits(fraction, radix), radix, mark)
            }
            rest @ [next, ..] if *next | 0x20 == mark => {
                self.rest_of_float(text, rest, radix, mark)
            }
            _ => Ok(None),
        }
    }

    /// `text` starts with the digits, and `rest` is what follows them.
    #[inline(never)]
    const fn rest_of_float(
        &mut self,
        text: &[u8],
        mut rest: &[u8],
        radix: u32,
        mark: u8,
    ) -> Result<Option<f64>, AsmError> {
        let (digits, mut power, mut is_whole) = (before(text, rest), 0i32, radix == 10);
        if let [next, signed @ ..] = rest
            && *next | 0x20 == mark
        {
            let ([b'+' | b'-', unsigned @ ..] | unsigned) = signed;
            rest = unsigned;
            while let [digit @ b'0'..=b'9', later @ ..] = rest {
                let longer = power.wrapping_mul(10).wrapping_add((*digit - b'0') as i32);
                (power, rest) = (if power < 1 << 20 { longer } else { power }, later);
            }
            power = if let [b'-', ..] = signed { power.wrapping_neg() } else { power };
            is_whole = rest.len() < unsigned.len();
        }
        match nearest(digits, radix, power) {
            Some(value) if is_whole && !matches!(rest, [next, ..] if is_in_word(*next)) => {
                self.skip(self.rest().len().wrapping_sub(rest.len()));
                Ok(Some(value))
            }
            _ => {
                let wanted = "a number such as 1.5, 1e-3 or 0x1.8p1, of at most 100 digits";
                Err(AsmError::new(AsmErrorKind::MalformedNumber, self.offset(), wanted))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use proptest::prelude::*;

    use super::*;
    use crate::syntax::Case;

    fn read(text: &str) -> Option<u64> {
        Cursor::new(text, Case::Exact).float().ok()?.map(f64::to_bits)
    }

    #[test]
    fn the_ends_of_the_range_and_ties_read_as_the_standard_library_has_them() {
        for text in [
            "0.0",
            "1.",
            ".5",
            "1e999999999999",
            "1e-999999999999",
            "0e999",
            "4.9e-324",
            "2.4e-324",
            "2.5e-324",
            "2.2250738585072011e-308",
            "1.7976931348623158e308",
            "1.7976931348623159e308",
            "9007199254740993.0",
            "9007199254740993.0000000000000001",
        ] {
            assert_eq!(read(text), Some(text.parse::<f64>().unwrap().to_bits()), "{text}");
        }
        assert_eq!(read("0x1.8p1"), Some(3f64.to_bits()));
        assert_eq!(read("0x.1P-1070"), Some(1));
        assert_eq!(["1", "0x1e", "1e", "0x1.8", "1.5f"].map(read), [None; 5]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_decimal_reads_as_the_standard_library_has_it(
            text in "[0-9]{1,20}\\.[0-9]{0,20}(e-?[0-3]?[0-9]{1,2})?",
        ) {
            prop_assert_eq!(read(&text), Some(text.parse::<f64>().unwrap().to_bits()));
        }

        #[test]
        fn narrowing_rounds_as_a_cast_does(fraction in -2f64..2.0, power in -160..140) {
            let value = fraction * 2f64.powi(power);
            let single = value as f32;
            let is_kept = single.is_normal() || f64::from(single) == value;
            prop_assert_eq!(Precision::SINGLE.narrow(value), is_kept.then(|| single.to_bits()));
        }
    }
}
