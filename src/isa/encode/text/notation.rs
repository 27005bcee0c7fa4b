//! The operands that are numbers with a notation of their own.

use crate::Subtarget;
use crate::isa::encode::arg::Arg;
use crate::isa::rows::form::Notation;
use crate::isa::rows::piece::{CHANNELS, INDEX_MODES, PARAMETERS, VERSION_FLAGS, VERSIONS};
use crate::operand::dialect::Dialect;
use crate::operand::{DelayAlu, Depctr, ExportTarget, Hwreg, Sendmsg};
use crate::syntax::{AsmError, AsmErrorKind, Cursor, Word};

/// The bits of a result's value.
macro_rules! bits_of {
    ($result:expr) => {
        match $result {
            Ok(value) => Ok(value.bits()),
            Err(error) => Err(error),
        }
    };
}

#[inline(never)]
pub(super) const fn read(
    cursor: &mut Cursor,
    notation: Notation,
    on: &Subtarget,
) -> Result<Arg, AsmError> {
    let (start, dialect) = (cursor.offset(), Dialect::of(on));
    let is_number = cursor.evaluation().is_some() || !cursor.at_word() && !cursor.at(b'{');
    let bits = match (notation, on.waitcnt()) {
        (Notation::ExportTarget, _) => Ok(attempt!(ExportTarget::read(cursor, on)).bits() as u16),
        (Notation::Attribute, _) => Ok(attempt!(attribute(cursor))),
        (Notation::Parameter, _) => Ok(attempt!(parameter(cursor))),
        (Notation::Version, _) if names_version(*cursor) => version(cursor),
        _ if is_number => return Ok(Arg::integer(attempt!(cursor.number()))),
        (Notation::Waitcnt, Some(layout)) => match layout.read_counters(cursor) {
            Ok(counts) => Ok(layout.encode(counts)),
            Err(error) => Err(error),
        },
        (Notation::Depctr, _) => bits_of!(Depctr::read(cursor, dialect)),
        (Notation::DelayAlu, _) => bits_of!(DelayAlu::read(cursor)),
        (Notation::Hwreg, _) => bits_of!(Hwreg::read(cursor, dialect)),
        (Notation::Sendmsg, _) => bits_of!(Sendmsg::read(cursor, dialect)),
        (Notation::IndexMode, _) if cursor.eat_keyword("gpr_idx", b'(') => index_mode(cursor),
        _ => return Ok(Arg::integer(attempt!(cursor.number()))),
    };
    match bits {
        Ok(bits) => Ok(Arg::integer(bits as i64)),
        // A name that is not known may be a symbol where a number could stand.
        Err(error)
            if matches!(error.kind(), AsmErrorKind::UnknownName)
                && cursor.evaluates()
                && (error.offset() == start
                    || matches!(notation, Notation::Hwreg | Notation::Sendmsg)) =>
        {
            Err(AsmError::new(
                AsmErrorKind::Expression,
                error.offset(),
                "a name that this operand has",
            ))
        }
        Err(error) => Err(error),
    }
}

const fn value_of(word: Word, mut names: &[(u16, &str)]) -> Option<u16> {
    while let [(value, name), rest @ ..] = names {
        if word.is(name) {
            return Some(*value);
        }
        names = rest;
    }
    None
}

const fn parameter(cursor: &mut Cursor) -> Result<u16, AsmError> {
    const WANTED: &str = "p10, p20 or p0";
    let word = attempt!(cursor.expect_word(WANTED));
    match value_of(word, &PARAMETERS) {
        Some(value) => Ok(value),
        None => Err(word.error(AsmErrorKind::UnknownName, WANTED)),
    }
}

const fn attribute(cursor: &mut Cursor) -> Result<u16, AsmError> {
    const WANTED: &str = "an attribute from attr0.x to attr32.w";
    let word = attempt!(cursor.expect_word(WANTED));
    if let Some(rest) = word.strip_prefix("attr")
        && let Some((digits, channel)) = rest.bytes.split_last_chunk::<2>()
        && let Some(channel) = value_of(Word { bytes: channel, ..word }, &CHANNELS)
        && let Ok(digits) = str::from_utf8(digits)
        && let Ok(number @ ..=32) = u16::from_str_radix(digits, 10)
    {
        return Ok(number << 2 | channel);
    }
    Err(word.error(AsmErrorKind::UnknownName, WANTED))
}

/// What follows `gpr_idx(`.
const fn index_mode(cursor: &mut Cursor) -> Result<u16, AsmError> {
    const WANTED: &str = "SRC0, SRC1, SRC2 or DST";
    let mut bits = 0;
    while !cursor.eat(b')') {
        if bits != 0 {
            attempt!(cursor.expect(b',', "`,` or `)`"));
        }
        let word = attempt!(cursor.expect_word(WANTED));
        bits |= match value_of(word, &INDEX_MODES) {
            Some(bit) if bits & bit == 0 => bit,
            Some(_) => return Err(word.error(AsmErrorKind::Repeated, "the operand")),
            None => return Err(word.error(AsmErrorKind::UnknownName, WANTED)),
        };
    }
    Ok(bits)
}

/// Whether the rest of the line has one of `s_version`'s names.
const fn names_version(mut cursor: Cursor) -> bool {
    while cursor.eat(b'(') || cursor.eat(b')') || cursor.eat(b'|') || !cursor.at_end() {
        match cursor.rest() {
            [b'(' | b')' | b'|', ..] => {}
            _ => match cursor.token() {
                Word { bytes: [], .. } => return false,
                word if word.strip_prefix("UC_VERSION_").is_some() => return true,
                _ => {}
            },
        }
    }
    false
}

/// Names and numbers with `|` between them. Brackets change nothing.
const fn version(cursor: &mut Cursor) -> Result<u16, AsmError> {
    let (mut bits, mut depth) = (0, 0usize);
    loop {
        while cursor.eat(b'(') {
            depth = depth.wrapping_add(1);
        }
        let word = cursor.token();
        let number = if let Ok(digits) = str::from_utf8(word.bytes) {
            ok!(u8::from_str_radix(digits, 10))
        } else {
            None
        };
        bits |= match (value_of(word, &VERSIONS), value_of(word, &VERSION_FLAGS), number) {
            (Some(value), ..) | (_, Some(value), _) => value,
            (.., Some(number)) => number as u16,
            _ => {
                return Err(
                    word.error(AsmErrorKind::UnexpectedToken, "a name such as UC_VERSION_GFX11")
                );
            }
        };
        while depth > 0 && cursor.eat(b')') {
            depth -= 1;
        }
        if !cursor.eat(b'|') {
            return if depth == 0 { Ok(bits) } else { Err(cursor.unexpected("`)`")) };
        }
    }
}
