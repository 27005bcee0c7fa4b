//! Reads an argument that may hold expressions, and asks the caller about each of them once.
//!
//! The readers are `const`, and so cannot call the caller. One that meets an expression fails, and is
//! run again when its value is known. The commonest expressions need no such second reading.

use super::evaluate::{Evaluation, Expression};
use super::line::Line;
use super::plain;
use crate::RegisterFile;
use crate::isa::encode::arg::Arg;
use crate::isa::encode::error::{Cause, EncodeError, EncodeErrorKind};
use crate::isa::register::value::Register;
use crate::isa::rows::form::Notation;
use crate::syntax::{AsmErrorKind, Cursor, Evaluated};

/// No one operand has more expressions: a list of 32 registers has one in each.
const MOST_EXPRESSIONS: usize = 32;

pub(super) type Evaluator<'a> = &'a mut dyn FnMut(Expression<'_>) -> Option<Evaluation>;

pub(super) struct Asker<'a> {
    text: &'a str,
    evaluate: Evaluator<'a>,
    /// The expressions of the argument that is being read.
    known: heapless::Vec<Evaluated, MOST_EXPRESSIONS>,
    /// The place of an expression that the caller refused.
    refused: Option<usize>,
    /// The place of the line's first expression whose value is not known yet.
    pub(super) later: Option<usize>,
}

impl<'a> Asker<'a> {
    #[inline(always)]
    pub(super) fn new(text: &'a str, evaluate: Evaluator<'a>) -> Asker<'a> {
        Asker { text, evaluate, known: heapless::Vec::new(), refused: None, later: None }
    }

    /// As [`Line::step`].
    #[inline(never)]
    pub(super) fn step(&mut self, line: &mut Line, cursor: &mut Cursor) -> Result<(), EncodeError> {
        self.known.clear();
        let is_source = matches!(line.notation(), Notation::Integer | Notation::Branch);
        let (start, mut after) = (cursor.offset(), *cursor);
        let mut arg = if is_source { self.foreseen(&mut after) } else { None };
        loop {
            if let Some(arg) = arg {
                *cursor = after;
                line.push(arg, start)?;
                line.is_after_comma = cursor.eat(b',');
                return Ok(());
            }
            let mut again = cursor.knowing(&self.known);
            let Err(error) = line.step(&mut again) else {
                cursor.skip(again.offset().wrapping_sub(start));
                return Ok(());
            };
            let evaluated = self.about(error, line.is_between_bars)?;
            if is_source && evaluated.offset == start {
                after = *cursor;
                arg = Some(constant(evaluated, &mut after));
            }
        }
    }

    /// Takes `v[a]`, `s[a:b]` or a local label. If it does not, what it asked about stays known.
    #[inline(always)]
    fn foreseen(&mut self, cursor: &mut Cursor) -> Option<Arg> {
        let (file, rest) = match cursor.rest() {
            [b'v', b'[', rest @ ..] => (RegisterFile::Vgpr, rest),
            [b's', b'[', rest @ ..] => (RegisterFile::Sgpr, rest),
            [b'a', b'[', rest @ ..] => (RegisterFile::Agpr, rest),
            [b'.', b'L', ..] => return Some(constant(self.ask(cursor.offset(), false)?, cursor)),
            _ => return None,
        };
        cursor.resume(rest);
        let first = self.index(cursor)?;
        // One low VGPR is the commonest by far, and most of its `Arg` is then a constant.
        if let (RegisterFile::Vgpr, ..256, [b']', rest @ ..]) = (file, first, cursor.rest())
            && matches!(rest, [] | [b',', ..])
        {
            cursor.resume(rest);
            return Some(Arg::register(Register { file: RegisterFile::Vgpr, width: 1, first }));
        }
        let last = if cursor.eat(b':') { self.index(cursor)? } else { first };
        let count = u8::try_from(last.checked_sub(first)?).ok()?.checked_add(1)?;
        let register = Register::new(file, first, count)?;
        (cursor.eat(b']') && !cursor.at(b'.')).then(|| Arg::register(register))
    }

    #[inline(always)]
    fn index(&mut self, cursor: &mut Cursor) -> Option<u16> {
        if let Some((index, rest @ [b':' | b']', ..])) = plain::index(cursor.rest()) {
            cursor.resume(rest);
            return Some(index);
        } else if !cursor.at_word() {
            let mut after = *cursor;
            match after.number() {
                Err(error) if error.kind() == AsmErrorKind::Expression => {}
                number => {
                    *cursor = after;
                    return number.ok()?.try_into().ok();
                }
            }
        }
        let Evaluated { length, value, .. } = self.ask(cursor.offset(), false)?;
        cursor.skip(length);
        value?.try_into().ok()
    }

    /// The expression at which a reader failed, or else the error to give.
    fn about(&mut self, error: EncodeError, is_primary: bool) -> Result<Evaluated, EncodeError> {
        let offset = error.offset();
        if error.kind() != EncodeErrorKind::Expression || self.refused == Some(offset) {
            return Err(error);
        }
        match self.known.iter().find(|it| it.offset == offset) {
            Some(Evaluated { value: None, .. }) => {
                Err(EncodeError::new(Cause::NotKnownYet).at(offset))
            }
            Some(_) => Err(error),
            None => self.ask(offset, is_primary).ok_or(error),
        }
    }

    #[inline(always)]
    fn ask(&mut self, offset: usize, is_primary: bool) -> Option<Evaluated> {
        let expression = Expression { text: self.text.get(offset..)?, offset, is_primary };
        let Some(Evaluation { length: length @ 1.., value }) = (self.evaluate)(expression) else {
            self.refused = Some(offset);
            return None;
        };
        if value.is_none() {
            self.later = self.later.or(Some(offset));
        }
        let evaluated = Evaluated { offset, length, value };
        self.known.push(evaluated).ok().map(|()| evaluated)
    }
}

/// Takes an expression that is a whole operand.
#[inline(always)]
fn constant(evaluated: Evaluated, cursor: &mut Cursor) -> Arg {
    cursor.skip(evaluated.length);
    evaluated.value.map_or(Arg::LATER, Arg::integer)
}
