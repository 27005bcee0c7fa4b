//! Unsigned numbers as IR attributes and constraints write them.

/// Why the text holds no number.
#[derive(Clone, Copy)]
pub(super) enum NumberFault {
    NoDigits,
    TooLarge,
}

/// The number that `text` starts with, and the text after it.
#[inline(always)]
pub(super) const fn leading_number(text: &[u8], radix: u32) -> Result<(u32, &[u8]), NumberFault> {
    let (mut value, mut rest) = (0u64, text);
    while let [byte, others @ ..] = rest {
        let digit = match byte.wrapping_sub(b'0') {
            digit if digit < 10 || radix <= 10 => digit as u32,
            _ => (*byte | 0x20).wrapping_sub(b'a') as u32 + 10,
        };
        if digit >= radix {
            break;
        }
        value = value.wrapping_mul(radix as u64).wrapping_add(digit as u64);
        if value > u32::MAX as u64 {
            return Err(NumberFault::TooLarge);
        }
        rest = others;
    }
    if rest.len() == text.len() { Err(NumberFault::NoDigits) } else { Ok((value as u32, rest)) }
}

/// The same, in the radix that the number's prefix names.
#[inline(always)]
pub(super) const fn leading_prefixed_number(text: &[u8]) -> Result<(u32, &[u8]), NumberFault> {
    let [b'0', after_zero @ ..] = text else {
        return leading_number(text, 10);
    };
    let (digits, radix) = match after_zero {
        [b'x' | b'X', digits @ ..] => (digits, 16),
        [b'b' | b'B', digits @ ..] => (digits, 2),
        [b'o', digits @ ..] => (digits, 8),
        _ => (text, 8),
    };
    leading_number(digits, radix)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_names_the_radix_and_reading_stops_at_the_first_other_byte() {
        let read = |text: &'static str| leading_prefixed_number(text.as_bytes()).ok();
        assert_eq!(read("19,2"), Some((19, b",2".as_slice())));
        assert_eq!(read("0XfFg"), Some((255, b"g".as_slice())));
        assert_eq!(read("0b102"), Some((2, b"2".as_slice())));
        assert_eq!(read("0178"), Some((15, b"8".as_slice())));
        assert_eq!(read("4294967295"), Some((u32::MAX, b"".as_slice())));
        assert!(matches!(leading_prefixed_number(b"4294967296"), Err(NumberFault::TooLarge)));
        assert!(matches!(leading_prefixed_number(b"0x"), Err(NumberFault::NoDigits)));
    }
}
