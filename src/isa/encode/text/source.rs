//! A register or a constant, with any signs around it.

use crate::RegisterFile;
use crate::isa::encode::arg::Arg;
use crate::isa::register::value::{HIGH, LOW, Register};
use crate::syntax::{AsmError, AsmErrorKind, Cursor, Evaluated, Word, is_in_word};

/// The one to three digits that `text` starts with, unless the first is a zero before others.
#[inline(always)]
const fn digits(text: &[u8]) -> Option<(u16, &[u8])> {
    const fn digit(byte: u8) -> u16 {
        (byte & 0xf) as u16
    }
    match text {
        [a @ b'1'..=b'9', b @ b'0'..=b'9', rest @ ..] => match rest {
            [c @ b'0'..=b'9', rest @ ..] => {
                Some((100 * digit(*a) + 10 * digit(*b) + digit(*c), rest))
            }
            _ => Some((10 * digit(*a) + digit(*b), rest)),
        },
        [a @ b'0'..=b'9', rest @ ..] => Some((digit(*a), rest)),
        _ => None,
    }
}

/// Takes a register if it is written as compilers write one: `v1`, `s[4:7]` or `v2.l`.
#[inline(always)]
pub(super) const fn plain(cursor: &mut Cursor) -> Option<Arg> {
    let (file, rest) = match cursor.rest() {
        [b'v', rest @ ..] => (RegisterFile::Vgpr, rest),
        [b's', rest @ ..] => (RegisterFile::Sgpr, rest),
        [b'a', rest @ ..] => (RegisterFile::Agpr, rest),
        _ => return None,
    };
    let (register, rest) = if let [b'[', rest @ ..] = rest {
        let (first, [b':', rest @ ..]) = some!(digits(rest)) else { return None };
        let (last, [b']', rest @ ..]) = some!(digits(rest)) else { return None };
        let count @ 0..32 = last.wrapping_sub(first) else { return None };
        (some!(Register::new(file, first, count as u8 + 1)), rest)
    } else {
        let (index, rest) = some!(digits(rest));
        let whole = some!(Register::new(file, index, 1));
        match rest {
            [b'.', b'l', rest @ ..] => (Register { width: LOW, ..whole }, rest),
            [b'.', b'h', rest @ ..] => (Register { width: HIGH, ..whole }, rest),
            _ => (whole, rest),
        }
    };
    if matches!(rest, [next, ..] if is_in_word(*next)) {
        return None;
    }
    cursor.resume(rest);
    Some(Arg::register(register))
}

/// `off`, or one of the commonest named registers.
#[inline(always)]
pub(super) const fn named(word: Word) -> Option<Arg> {
    Some(match word.bytes {
        b"vcc" => Arg::VCC,
        b"vcc_lo" => Arg::VCC_LO,
        b"exec" => Arg::EXEC,
        b"exec_lo" => Arg::EXEC_LO,
        b"null" => Arg::NULL,
        b"m0" => Arg::M0,
        _ if word.is("off") => Arg::OFF,
        _ => return None,
    })
}

/// Takes any register, if one is next.
const fn register(cursor: &mut Cursor) -> Result<Option<Arg>, AsmError> {
    if let Some(arg) = plain(cursor) {
        return Ok(Some(arg));
    } else if !cursor.at_word() && !cursor.at(b'[')
        || cursor.at(b'.')
        || cursor.evaluation().is_some()
    {
        return Ok(None);
    }
    let mut after = *cursor;
    match Register::read(&mut after) {
        Ok(register) => {
            *cursor = after;
            Ok(Some(Arg::register(register)))
        }
        Err(error) if matches!(error.kind(), AsmErrorKind::UnknownName) && cursor.evaluates() => {
            Ok(None)
        }
        Err(error) if matches!(error.kind(), AsmErrorKind::UnknownName) => Err(AsmError::new(
            AsmErrorKind::Expression,
            error.offset(),
            "a register, a number or a modifier",
        )),
        Err(error) => Err(error),
    }
}

/// Takes an operand. `is_between_bars` is set while its number would end at a `|`.
#[inline(always)]
pub(super) const fn read(cursor: &mut Cursor, is_between_bars: &mut bool) -> Result<Arg, AsmError> {
    match cursor.rest() {
        [b'0'..=b'9', ..] | [b'-' | b'.', b'0'..=b'9', ..] => constant(cursor, false),
        _ => with_signs(cursor, is_between_bars),
    }
}

/// From the outside in: `sext(...)`, or else `-` or `neg(...)` and then `|...|` or `abs(...)`; and
/// then `lit(...)`.
#[inline(never)]
const fn with_signs(cursor: &mut Cursor, is_between_bars: &mut bool) -> Result<Arg, AsmError> {
    let is_extended = call(cursor, "sext");
    let has_minus = !is_extended && eat_minus(cursor);
    let has_neg = !is_extended && !has_minus && call(cursor, "neg");
    let has_abs = !is_extended && call(cursor, "abs");
    *is_between_bars = !is_extended && !has_abs && cursor.eat(b'|');
    let has_bars = *is_between_bars;
    let forced = if call(cursor, "lit") { 4 } else { 8 * call(cursor, "lit64") as u8 };
    *is_between_bars &= forced == 0;

    let offset = cursor.offset();
    let mut arg = match attempt!(register(cursor)) {
        Some(_) if forced != 0 => {
            return Err(AsmError::new(AsmErrorKind::UnexpectedToken, offset, "a number"));
        }
        Some(arg) => arg,
        None => attempt!(constant(cursor, *is_between_bars)),
    };
    if forced != 0 {
        attempt!(cursor.expect(b')', "`)`"));
        arg = arg.forced_to(forced);
    }
    if has_abs || has_bars {
        attempt!(if has_bars { cursor.expect(b'|', "`|`") } else { cursor.expect(b')', "`)`") });
        arg = arg.abs();
    }
    if has_neg || is_extended {
        attempt!(cursor.expect(b')', "`)`"));
    }
    Ok(match (has_neg || has_minus, is_extended) {
        (true, _) => arg.neg(),
        (_, true) => arg.sext(),
        _ => arg,
    })
}

/// Takes `name(` if that is next.
#[inline(always)]
const fn call(cursor: &mut Cursor, name: &str) -> bool {
    matches!((cursor.rest(), name.as_bytes()), ([a, b, ..], [x, y, ..]) if *a | 0x20 == *x && *b | 0x20 == *y)
        && cursor.eat_keyword(name, b'(')
}

/// Takes a `-` that is a sign of the operand, and not the start of a number.
const fn eat_minus(cursor: &mut Cursor) -> bool {
    let mut after = *cursor;
    if !after.eat(b'-') {
        return false;
    }
    let mut ahead = after;
    let is_sign = ahead.at(b'|')
        || call(&mut ahead, "abs")
        || match register(&mut ahead) {
            Ok(found) => found.is_some(),
            Err(error) => {
                error.offset() != after.offset()
                    || !matches!(error.kind(), AsmErrorKind::Expression)
            }
        };
    if is_sign {
        *cursor = after;
    }
    is_sign
}

#[inline(always)]
const fn constant(cursor: &mut Cursor, is_between_bars: bool) -> Result<Arg, AsmError> {
    if let Some(Evaluated { value: None, length, .. }) = cursor.evaluation() {
        cursor.skip(length);
        return Ok(Arg::LATER);
    }
    let mut after = *cursor;
    let is_negative = after.eat(b'-');
    if let Some(value) = attempt!(after.float()) {
        *cursor = after;
        return Ok(Arg::float(if is_negative { -value } else { value }));
    }
    Ok(Arg::integer(attempt!(if is_between_bars {
        cursor.number_between_bars()
    } else {
        cursor.number()
    })))
}
