//! A line, read one argument at a time.

use super::{modifier, notation, plain, source};
use crate::Generation;
use crate::isa::encode::arg::{Arg, What};
use crate::isa::encode::encoder::Encoder;
use crate::isa::encode::error::{Cause, EncodeError};
use crate::isa::encode::form::Form;
use crate::isa::encode::layout::Layout;
use crate::isa::encode::modifier::Modifier;
use crate::isa::encode::names::{Row, part};
use crate::isa::encode::owned::OwnedInstruction;
use crate::isa::encode::reverse::MOST_ARGS;
use crate::isa::rows::form::{Notation, Role, rule};
use crate::syntax::{AsmError, AsmErrorKind, Case, Cursor};

impl Encoder {
    /// Encodes one instruction as `llvm-mc` reads it, in any letter case. The line may hold
    /// comments, but no label.
    ///
    /// # Errors
    ///
    /// The line is refused. Symbols and arithmetic are: see [`parse_with`](Self::parse_with).
    pub const fn parse(&self, line: &str) -> Result<OwnedInstruction, EncodeError> {
        let (mut cursor, mut line) = (Cursor::new(line, Case::Any), Line::new(self));
        attempt!(line.start(&mut cursor));
        while line.skim(&mut cursor) {
            attempt!(line.step(&mut cursor));
        }
        written!(cursor.finish(()));
        line.finish(cursor.offset())
    }
}

pub(super) struct Line<'a> {
    encoder: &'a Encoder,
    /// A pair has none until its second mnemonic has been read.
    form: Option<Form<'a>>,
    first_of_pair: &'a [u8],
    args: [Arg; MOST_ARGS],
    /// Where each starts in the text.
    offsets: [u32; MOST_ARGS],
    count: usize,
    /// Whether a `::` has been read.
    is_paired: bool,
    /// Whether a number among its operands has a notation, such as `vmcnt(0)` or a label.
    is_notated: bool,
    /// Whether a modifier has been read.
    is_past_operands: bool,
    /// Whether the mnemonic or a comma came last.
    is_after_comma: bool,
    /// Inside the brackets around an image's addresses.
    is_in_list: bool,
    /// Whether it has a hint whose name depends on the scope.
    has_hint: bool,
    /// Whether the last number that was tried stands between `|` and `|`.
    pub(super) is_between_bars: bool,
}

impl<'a> Line<'a> {
    #[inline(always)]
    pub(super) const fn new(encoder: &'a Encoder) -> Line<'a> {
        Line {
            encoder,
            form: None,
            first_of_pair: &[],
            args: [Arg::BLANK; MOST_ARGS],
            offsets: [0; MOST_ARGS],
            count: 0,
            is_paired: false,
            is_notated: false,
            is_past_operands: false,
            is_after_comma: true,
            is_in_list: false,
            has_hint: false,
            is_between_bars: false,
        }
    }

    /// Takes the mnemonic.
    #[inline(always)]
    pub(super) const fn start(&mut self, cursor: &mut Cursor<'a>) -> Result<(), EncodeError> {
        if let Some((mnemonic, rest)) = plain::mnemonic(cursor.rest())
            && let Some(form) = self.encoder.find(mnemonic)
        {
            self.choose(form);
            cursor.resume(rest);
            return Ok(());
        }
        self.other_mnemonic(cursor)
    }

    #[inline(always)]
    const fn choose(&mut self, form: Form<'a>) {
        self.form = Some(form);
        self.is_notated = form.first.shape.rules & rule::NOTATED != 0;
    }

    /// A pair's first, one that no blank follows, or one that is refused.
    #[inline(never)]
    const fn other_mnemonic(&mut self, cursor: &mut Cursor<'a>) -> Result<(), EncodeError> {
        let mnemonic = written!(cursor.expect_word("an instruction"));
        if let [_, b'_', b'd' | b'D', b'u' | b'U', _, _, b'_', ..] = mnemonic.bytes {
            self.first_of_pair = mnemonic.bytes;
        } else {
            match self.encoder.single(mnemonic.bytes) {
                Ok(form) => self.choose(form),
                Err(error) => return Err(error.at(mnemonic.offset)),
            }
        }
        Ok(())
    }

    /// Takes the operands that are next, as long as they are written as compilers write them, and
    /// says whether anything is left. It does what [`step`](Self::step) would, in fewer steps.
    #[inline(always)]
    pub(super) const fn skim(&mut self, cursor: &mut Cursor<'a>) -> bool {
        let (mut text, mut count) = (cursor.rest(), self.count);
        let length = cursor.offset().wrapping_add(text.len());
        let most = if self.is_past_operands { 0 } else { MOST_ARGS };
        while count < most {
            let arg = &mut self.args[count];
            let rest = if let Some(rest) = plain::register(text, arg) {
                rest
            } else if self.is_notated {
                break;
            } else if let Some((value, rest)) = plain::integer(text) {
                *arg = Arg::integer(value);
                rest
            } else if let Some((named, rest)) = plain::named(text) {
                *arg = *named;
                rest
            } else {
                break;
            };
            self.offsets[count] = length.wrapping_sub(text.len()) as u32;
            if let [b',', b' ', rest @ ..] = rest {
                (text, count, self.is_after_comma) = (rest, count + 1, true);
                continue;
            } else if let [b',', rest @ ..] = rest {
                (text, count, self.is_after_comma) = (rest, count + 1, true);
            } else if plain::is_end(rest) {
                (text, count, self.is_after_comma) = (rest, count + 1, false);
            }
            break;
        }
        self.count = count;
        cursor.resume(text);
        !cursor.at_end()
    }

    /// Takes one argument and any comma after it. After an error nothing has changed but the cursor.
    #[inline(never)]
    pub(super) const fn step(&mut self, cursor: &mut Cursor) -> Result<(), EncodeError> {
        attempt!(self.argument(cursor));
        self.is_after_comma = cursor.eat(b',');
        Ok(())
    }

    #[inline(always)]
    const fn argument(&mut self, cursor: &mut Cursor) -> Result<(), EncodeError> {
        let (offset, on) = (cursor.offset(), &self.encoder.subtarget);
        self.is_between_bars = false;
        match cursor.rest() {
            [b':', b':', ..] if self.form.is_none() && !self.is_paired => {
                return self.second_mnemonic(cursor);
            }
            [b'[', ..] if !self.is_in_list && self.count == 1 && self.lists_addresses() => {
                self.is_in_list = cursor.eat(b'[');
                return Ok(());
            }
            [b']', ..] if self.is_in_list && !self.is_after_comma => {
                self.is_in_list = !cursor.eat(b']');
                return Ok(());
            }
            _ => {}
        }
        let (notation, mut after) = (self.notation(), *cursor);
        let arg = if let Some(register) = source::numbered(cursor) {
            register
        } else if !matches!(notation, Notation::Integer | Notation::Branch) {
            written!(notation::read(cursor, notation, on))
        } else if let Some(word) = after.name() {
            let named = match plain::named(word.bytes) {
                Some((arg, [])) => Some(*arg),
                _ if word.is("off") => Some(Arg::OFF),
                _ => None,
            };
            if let Some(arg) = named {
                *cursor = after;
                return self.push(arg, offset);
            }
            match modifier::named(word, &after) {
                Some(found) if self.means_modifier(found, &after) => {
                    let arg = written!(modifier::read(found, cursor, after, on));
                    self.has_hint |= arg.forced != 0;
                    arg
                }
                _ => written!(source::read(cursor, &mut self.is_between_bars)),
            }
        } else {
            written!(source::read(cursor, &mut self.is_between_bars))
        };
        self.push(arg, offset)
    }

    /// From gfx10, brackets in an image instruction hold its addresses.
    const fn lists_addresses(&self) -> bool {
        self.is_image() && self.encoder.subtarget.generation().at_least(Generation::Gfx10)
    }

    const fn is_image(&self) -> bool {
        matches!(&self.form, Some(form) if form.first.opcode.image().is_some())
    }

    /// How the next operand is written, if it is a number.
    #[inline(always)]
    pub(super) const fn notation(&self) -> Notation {
        if self.is_notated
            && let Some(form) = &self.form
            && let Some(slot) = form.first.operands().nth(self.count)
            && let Role::Number(notation) = slot.wanted.role
        {
            return notation;
        }
        Notation::Integer
    }

    /// A word such as `done` or `high` may be a symbol too. It is one where an operand may stand and
    /// the instruction has no such flag.
    #[inline(always)]
    const fn means_modifier(&self, found: modifier::Found, after: &Cursor) -> bool {
        let modifier::Found::Flag(flag, _) = found else { return true };
        if flag.row == Modifier::A16.row && matches!(found, modifier::Found::Flag(_, 1)) {
            // Only after an image's data, address and resource is this no AGPR.
            return self.count > 2 && self.is_image();
        } else if !self.is_after_comma {
            return true;
        } else if flag.row == Modifier::SCC.row {
            // This one is a register too.
            return matches!(&self.form, Some(form) if form.first.shape.operands as usize <= self.count);
        } else if !after.evaluates() {
            return true;
        }
        let mut rows = if let Some(form) = &self.form { form.layouts } else { &[] };
        while let [row, rest @ ..] = rows {
            if Layout::of(row).modifiers().for_field(flag.row().field).is_some() {
                return true;
            }
            rows = rest;
        }
        false
    }

    const fn second_mnemonic(&mut self, cursor: &mut Cursor) -> Result<(), EncodeError> {
        cursor.skip(2);
        let second = written!(cursor.expect_word("the pair's second instruction"));
        self.form = match self.encoder.pair(self.first_of_pair, second.bytes) {
            Ok(form) if self.count == 0 => Some(form),
            Ok(form) => Form::new(form.subtarget, split_at(form.layouts, self.count), form.suffix),
            Err(error) => return Err(error.at(second.offset)),
        };
        self.is_paired = true;
        Ok(())
    }

    #[inline(always)]
    pub(super) const fn push(&mut self, arg: Arg, offset: usize) -> Result<(), EncodeError> {
        let count = self.count;
        let (last, is_modifier) =
            (count.wrapping_sub(1), matches!(arg.what, What::Modifier { .. }));
        if count >= MOST_ARGS {
            return Err(EncodeError::new(Cause::TooMany).at(offset));
        }
        (self.args[count], self.offsets[count]) = (arg, offset as u32);
        // A typed buffer's format may stand before its last operand.
        if self.is_past_operands
            && !is_modifier
            && last < MOST_ARGS
            && matches!(self.args[last].what, What::Modifier { row, .. } if row == Modifier::FORMAT.row)
        {
            (self.args[last], self.args[count]) = (arg, self.args[last]);
            (self.offsets[last], self.offsets[count]) = (offset as u32, self.offsets[last]);
        }
        self.is_past_operands |= is_modifier;
        self.count = count + 1;
        Ok(())
    }

    /// `end` is the place in the text for what is missing.
    #[inline(always)]
    pub(super) const fn finish(&self, end: usize) -> Result<OwnedInstruction, EncodeError> {
        let (Some(form), false) = (&self.form, self.is_in_list) else {
            return Err(self.unfinished(end));
        };
        let args = part(&self.args, 0, self.count);
        let error = match form.encode(args) {
            Ok(instruction) if !self.has_hint => return Ok(instruction),
            Ok(instruction) => match modifier::misnamed_hint(args) {
                Some(index) => EncodeError::about(Cause::Bypass, index, None, None),
                None => return Ok(instruction),
            },
            Err(error) => error,
        };
        Err(error.at(match error.operand() {
            Some(index) if index < self.count && index < MOST_ARGS => self.offsets[index] as usize,
            _ => end,
        }))
    }

    #[cold]
    const fn unfinished(&self, end: usize) -> EncodeError {
        let wanted = match (self.is_in_list, self.is_paired) {
            (true, _) => "`]`",
            // No layout has that many operands before its `::`.
            (_, true) => return EncodeError::new(Cause::TooFew).at(end),
            _ => "`::` and the pair's second instruction",
        };
        EncodeError::in_text(AsmError::new(AsmErrorKind::UnexpectedToken, end, wanted))
    }
}

/// The layouts of a pair whose first side has this many operands. They are neighbours.
const fn split_at(mut rows: &'static [Row], split: usize) -> &'static [Row] {
    while let [row, rest @ ..] = rows
        && Layout::of(row).shape.split as usize != split
    {
        rows = rest;
    }
    while let [rest @ .., row] = rows
        && Layout::of(row).shape.split as usize != split
    {
        rows = rest;
    }
    rows
}
