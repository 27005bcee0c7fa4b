//! A register or a constant, with any signs around it.

use super::plain;
use crate::isa::encode::arg::Arg;
use crate::isa::register::value::Register;
use crate::syntax::{AsmError, AsmErrorKind, Cursor, Evaluated, is_in_word};

/// Takes a register if it is written as compilers write one: `v1`, `s[4:7]` or `v2.l`.
pub(super) const fn numbered(cursor: &mut Cursor) -> Option<Arg> {
    let mut arg = Arg::BLANK;
    let rest = some!(plain::register(cursor.rest(), &mut arg));
    if matches!(rest, [next, ..] if is_in_word(*next)) {
        return None;
    }
    cursor.resume(rest);
    Some(arg)
}

/// Takes an integer in any spelling.
#[inline(always)]
pub(super) const fn integer(cursor: &mut Cursor) -> Result<i64, AsmError> {
    match plain_integer(cursor) {
        Some(value) => Ok(value),
        None => cursor.number(),
    }
}

const fn plain_integer(cursor: &mut Cursor) -> Option<i64> {
    let (value, rest) = some!(plain::integer(cursor.rest()));
    if !plain::is_end(rest) {
        return None;
    }
    cursor.resume(rest);
    Some(value)
}

/// Takes any register, if one is next.
const fn register(cursor: &mut Cursor) -> Result<Option<Arg>, AsmError> {
    if let Some(arg) = numbered(cursor) {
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
    let has_bars = !is_extended && !has_abs && cursor.eat(b'|');
    let forced = if call(cursor, "lit") { 4 } else { 8 * call(cursor, "lit64") as u8 };

    let offset = cursor.offset();
    let mut arg = match attempt!(register(cursor)) {
        Some(_) if forced != 0 => {
            return Err(AsmError::new(AsmErrorKind::UnexpectedToken, offset, "a number"));
        }
        Some(arg) => arg,
        None => {
            *is_between_bars = has_bars && forced == 0;
            attempt!(constant(cursor, *is_between_bars))
        }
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
    } else if let Some(value) = plain_integer(cursor) {
        return Ok(Arg::integer(value));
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
