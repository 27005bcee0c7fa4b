//! Unsigned numbers as IR attributes and constraints write them.

/// Why the text holds no number.
#[derive(Clone, Copy)]
pub(super) enum NumberFault {
    NoDigits,
    TooLarge,
}

/// The number that `text` starts with, and the text after it.
#[inline]
pub(super) const fn leading_number(text: &[u8], radix: u8) -> Result<(u32, &[u8]), NumberFault> {
    let (mut value, mut rest) = (0u64, text);
    while let [byte, others @ ..] = rest {
        let digit = match *byte {
            b'0'..=b'9' => *byte - b'0',
            b'a'..=b'f' => *byte - b'a' + 10,
            b'A'..=b'F' => *byte - b'A' + 10,
            _ => break,
        };
        if digit >= radix {
            break;
        }
        value = value * radix as u64 + digit as u64;
        if value > u32::MAX as u64 {
            return Err(NumberFault::TooLarge);
        }
        rest = others;
    }
    if rest.len() == text.len() { Err(NumberFault::NoDigits) } else { Ok((value as u32, rest)) }
}

/// The same, in the radix that the number's prefix names.
#[inline]
pub(super) const fn leading_prefixed_number(text: &[u8]) -> Result<(u32, &[u8]), NumberFault> {
    let (digits, radix) = match text {
        [b'0', b'x' | b'X', digits @ ..] => (digits, 16),
        [b'0', b'b' | b'B', digits @ ..] => (digits, 2),
        [b'0', b'o', digits @ ..] => (digits, 8),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    leading_number(digits, radix)
}
