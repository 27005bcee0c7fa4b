//! A modifier and its value.

use super::{source, swizzle};
use crate::constant::item;
use crate::isa::encode::arg::{Arg, What};
use crate::isa::encode::modifier::Modifier;
use crate::isa::rows::modifier::{HINTS, Syntax};
use crate::operand::BufferFormat;
use crate::syntax::{AsmError, AsmErrorKind, Cursor, Word};
use crate::{Generation, Subtarget};

/// What a word is the start of.
#[derive(Clone, Copy)]
pub(super) enum Found {
    /// With its value: 0 after `no`.
    Flag(Modifier, i32),
    /// A colon follows.
    Valued(Modifier),
    /// `dfmt:` or `nfmt:`.
    FormatHalves,
    /// Any other name before a colon.
    Unknown,
}

/// `after` stands after the word.
#[inline(always)]
pub(super) const fn named(word: Word, after: &Cursor) -> Option<Found> {
    let has_value = after.at(b':') && !matches!(after.rest(), [_, b':', ..]);
    Some(match (Modifier::spelled(word), has_value) {
        (Some(flag), false) if matches!(flag.row().syntax, Syntax::Flag) => Found::Flag(flag, 1),
        (Some(modifier), true) if !matches!(modifier.row().syntax, Syntax::Flag) => {
            Found::Valued(modifier)
        }
        (_, true) if word.is("dfmt") || word.is("nfmt") => Found::FormatHalves,
        (_, true) => Found::Unknown,
        _ => match some!(Modifier::spelled(some!(word.strip_prefix("no")))) {
            flag if matches!(flag.row().syntax, Syntax::Flag) => Found::Flag(flag, 0),
            _ => return None,
        },
    })
}

/// Takes the modifier that `cursor` stands on. `after` stands after its name.
#[inline(always)]
pub(super) const fn read<'a>(
    found: Found,
    cursor: &mut Cursor<'a>,
    after: Cursor<'a>,
    on: &Subtarget,
) -> Result<Arg, AsmError> {
    let unknown = AsmError::new(
        AsmErrorKind::UnknownName,
        cursor.offset(),
        "a modifier such as offset:4 or glc",
    );
    match found {
        Found::Flag(flag, value) => {
            *cursor = after;
            Ok(flag.of(value))
        }
        Found::Valued(modifier) => {
            *cursor = after;
            cursor.eat(b':');
            value(modifier, cursor, on)
        }
        Found::FormatHalves if !on.generation().at_least(Generation::Gfx10) => {
            match attempt!(BufferFormat::read_halves(cursor)) {
                Some(format) => Ok(Modifier::FORMAT.of(format.bits() as i32)),
                None => Err(unknown),
            }
        }
        Found::FormatHalves | Found::Unknown => Err(unknown),
    }
}

#[inline(always)]
const fn value(modifier: Modifier, cursor: &mut Cursor, on: &Subtarget) -> Result<Arg, AsmError> {
    let value = match modifier.row().syntax {
        Syntax::Number if cursor.at_word() && cursor.eat_keyword("swizzle", b'(') => {
            return Ok(modifier.of_kind(attempt!(swizzle::read(cursor, on)) as i64, 1));
        }
        Syntax::Flag | Syntax::Number => attempt!(source::integer(cursor)),
        Syntax::List(bits, entries) => attempt!(list(cursor, modifier.name(), bits, entries)),
        Syntax::Choice(names) => attempt!(choice(cursor, modifier, names)),
        Syntax::Hint => return hint(cursor),
        Syntax::Format => attempt!(BufferFormat::read(cursor, on)).bits() as i64,
    };
    // As AMD's own assembler had it, `bound_ctrl:0` sets the bit too.
    let is_set =
        modifier.row == Modifier::BOUND_CTRL.row && !on.generation().at_least(Generation::Gfx11);
    Ok(modifier.of_kind(if is_set && value == 0 { 1 } else { value }, 0))
}

/// A list of single bits may stop early.
#[inline(never)]
const fn list(
    cursor: &mut Cursor,
    name: &'static str,
    bits: u8,
    entries: u8,
) -> Result<i64, AsmError> {
    attempt!(cursor.expect(b'[', "`[`"));
    let (mut value, mut count) = (0, 0u8);
    loop {
        let entry =
            attempt!(cursor.byte_in(name, 0, 1u8.wrapping_shl(bits as u32).wrapping_sub(1)));
        value |= (entry as i64).wrapping_shl(count as u32 * bits as u32);
        count = count.wrapping_add(1);
        if count >= entries || bits == 1 && !cursor.at(b',') {
            attempt!(cursor.expect(b']', "`]`"));
            return Ok(value);
        }
        attempt!(cursor.expect(b',', "`,`"));
    }
}

#[inline(never)]
const fn choice(
    cursor: &mut Cursor,
    modifier: Modifier,
    names: &'static [&'static str],
) -> Result<i64, AsmError> {
    let (is_dim, mut after) = (modifier.row == Modifier::DIM.row, *cursor);
    // A dimension may leave out the start of its name, and then starts with a digit.
    let word = if is_dim { Some(after.token()) } else { after.name() };
    let mut value = 0;
    while let (Some(word), Some(name)) = (word, item(names, value)) {
        if word.is(name)
            || is_dim
                && matches!(name.split_at_checked("SQ_RSRC_IMG_".len()), Some((_, end)) if word.is(end))
        {
            *cursor = after;
            return Ok(value as i64);
        }
        value += 1;
    }
    match word {
        Some(word) if is_dim || !cursor.evaluates() => Err(word.error(
            AsmErrorKind::UnknownName,
            "a value of this modifier, such as DWORD, SCOPE_SYS or 2D",
        )),
        _ => cursor.number(),
    }
}

/// Hint 3 has one name at the scope of the system and another below it. These mark which was used.
const AT_SYSTEM: u8 = 1;
const BELOW_SYSTEM: u8 = 2;

/// The place of a hint whose name does not go with the scope.
#[cold]
pub(super) const fn misnamed_hint(args: &[Arg]) -> Option<usize> {
    let (mut scope, mut hint, mut index) = (BELOW_SYSTEM, None, 0);
    while let Some(arg) = item(args, index) {
        match arg.what {
            What::Modifier { row, bits: 3, .. } if row == Modifier::SCOPE.row => scope = AT_SYSTEM,
            What::Modifier { .. } if arg.forced != 0 => hint = Some((arg.forced, index)),
            _ => {}
        }
        index += 1;
    }
    match hint {
        Some((named, index)) if named != scope => Some(index),
        _ => None,
    }
}

#[inline(never)]
const fn hint(cursor: &mut Cursor) -> Result<Arg, AsmError> {
    const WANTED: &str = "a hint such as TH_LOAD_NT, TH_STORE_NT or TH_ATOMIC_RETURN";
    let (word, mut kind) = (attempt!(cursor.expect_word(WANTED)), 0);
    if word.is("TH_DEFAULT") {
        return Ok(Modifier::TH.of(0));
    }
    while let Some((start, mut ends)) = item(&HINTS, kind) {
        kind += 1;
        while let (Some(end), [(name, value), rest @ ..]) = (word.strip_prefix(start), ends) {
            if end.is(name) {
                let arg =
                    Modifier::TH.of_kind(*value as i64, if *value == 0 { 0 } else { kind as u8 });
                let forced = match name.as_bytes() {
                    b"BYPASS" => AT_SYSTEM,
                    b"LU" | b"WB" => BELOW_SYSTEM,
                    _ => 0,
                };
                return Ok(Arg { forced, ..arg });
            }
            ends = rest;
        }
    }
    Err(word.error(AsmErrorKind::UnknownName, WANTED))
}
