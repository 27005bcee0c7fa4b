//! Integers as `llvm-mc` reads them: decimal, `0x`, `0b`, and octal with a leading zero.

use super::{AsmError, AsmErrorKind, Cursor, split_word};

const NUMBER: &str = "a number";

/// Whether a `|` after a number is an operator.
#[derive(Clone, Copy)]
pub(crate) enum Extent {
    Whole,
    #[cfg_attr(not(feature = "encode"), allow(dead_code))]
    BetweenBars,
}

impl Cursor<'_> {
    /// Takes an integer, with any signs and brackets around it. Past `i64::MAX` it wraps.
    #[inline]
    pub(crate) const fn number(&mut self) -> Result<i64, AsmError> {
        // Most numbers are one or two decimal digits before a bracket or comma.
        let (value, rest) = match self.rest() {
            [ones @ b'0'..=b'9', rest @ ..] if matches!(rest, [] | [b')' | b',', ..]) => {
                (*ones - b'0', rest)
            }
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..]
                if matches!(rest, [] | [b')' | b',', ..]) =>
            {
                ((*tens - b'0') * 10 + (*ones - b'0'), rest)
            }
            _ => return self.any_number(),
        };
        self.resume(rest);
        Ok(value as i64)
    }

    const fn any_number(&mut self) -> Result<i64, AsmError> {
        #[cfg(feature = "encode")]
        if self.evaluated.is_some() {
            return self.evaluated_number(Extent::Whole);
        }
        self.written_number(Extent::Whole)
    }

    pub(super) const fn written_number(&mut self, extent: Extent) -> Result<i64, AsmError> {
        let (mut negative, mut brackets) = (false, 0usize);
        while !matches!(self.rest(), [b'0'..=b'9', ..]) {
            if self.eat(b'-') {
                negative = !negative;
            } else if self.eat(b'(') {
                brackets = brackets.wrapping_add(1);
            } else if self.at_word() || matches!(self.rest(), [b'~' | b'!' | b'\\' | b'\'', ..]) {
                return Err(AsmError::new(AsmErrorKind::Expression, self.offset(), NUMBER));
            } else if !self.eat(b'+') {
                return Err(self.unexpected(NUMBER));
            }
        }
        let (token, rest) = split_word(self.rest());
        let magnitude = attempt!(integer(token, self.offset())) as i64;
        let value = if negative { magnitude.wrapping_neg() } else { magnitude };
        self.resume(rest);
        while brackets > 0 && self.eat(b')') {
            brackets -= 1;
        }
        match self.rest() {
            [b'/', b'*', ..] => Err(self.unexpected(NUMBER)),
            [b'|', ..] if matches!(extent, Extent::BetweenBars) && brackets == 0 => Ok(value),
            [b'+' | b'-' | b'*' | b'/' | b'%' | b'&' | b'|' | b'^' | b'<' | b'>', ..]
            | [b'=' | b'!', ..] => {
                Err(AsmError::new(AsmErrorKind::Expression, self.offset(), "one number"))
            }
            _ if brackets > 0 => Err(self.unexpected("`)`")),
            _ => Ok(value),
        }
    }

    /// Takes an integer from `min` to `max`. A negative one comes back in two's complement.
    #[inline]
    const fn number_in(
        &mut self,
        subject: &'static str,
        min: i16,
        max: u16,
    ) -> Result<u16, AsmError> {
        let offset = self.offset();
        let value = attempt!(self.number());
        if min as i64 <= value && value <= max as i64 {
            Ok(value as u16)
        } else {
            Err(AsmError::range(offset, subject, min, max))
        }
    }

    /// Takes a field's value, from `min` to `max`.
    #[inline]
    pub(crate) const fn byte_in(
        &mut self,
        subject: &'static str,
        min: u8,
        max: u8,
    ) -> Result<u8, AsmError> {
        Ok(attempt!(self.number_in(subject, min as i16, max as u16)) as u8)
    }

    /// Takes a whole 16-bit immediate, written signed or unsigned.
    pub(crate) const fn immediate(&mut self) -> Result<u16, AsmError> {
        self.number_in("the immediate", i16::MIN, u16::MAX)
    }

    /// Takes a whole 16-bit immediate that may not be negative.
    pub(crate) const fn unsigned_immediate(&mut self) -> Result<u16, AsmError> {
        self.number_in("the immediate", 0, u16::MAX)
    }

    /// Takes a 32-bit literal, written signed or unsigned.
    pub(crate) const fn literal(&mut self) -> Result<u32, AsmError> {
        let offset = self.offset();
        let value = attempt!(self.number());
        if i32::MIN as i64 <= value && value <= u32::MAX as i64 {
            Ok(value as u32)
        } else {
            let message = "the literal does not fit in 32 bits";
            Err(AsmError::new(AsmErrorKind::OutOfRange, offset, message))
        }
    }
}

#[inline]
pub(crate) const fn integer(token: &[u8], offset: usize) -> Result<u64, AsmError> {
    let (radix, digits) = match token {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', b'b' | b'B', digits @ ..] => (2, digits),
        [b'0', ..] => (8, token),
        _ => (10, token),
    };
    let (mut value, mut rest) = (0u64, digits);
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
        let next = value as u128 * radix as u128 + digit as u128;
        if next > u64::MAX as u128 {
            let message = "the number does not fit in 64 bits";
            return Err(AsmError::new(AsmErrorKind::OutOfRange, offset, message));
        }
        (value, rest) = (next as u64, others);
    }
    if rest.len() < digits.len() && is_c_suffix(rest) {
        Ok(value)
    } else {
        let wanted = "an integer such as 15, 0xf, 017 or 0b1111";
        Err(AsmError::new(AsmErrorKind::MalformedNumber, offset, wanted))
    }
}

/// The assembler passes over `U`, `L`, `UL`, `LL` and `ULL`, so that C headers can be shared.
#[inline]
const fn is_c_suffix(suffix: &[u8]) -> bool {
    let ([b'u' | b'U', size @ ..] | size) = suffix;
    matches!(size, [] | [b'l' | b'L'] | [b'l' | b'L', b'l' | b'L'])
}
