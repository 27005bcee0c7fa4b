//! A line, read one argument at a time.

use super::{modifier, notation, source};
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
use crate::syntax::{AsmError, AsmErrorKind, Case, Cursor, Word};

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
        while !cursor.at_end() {
            attempt!(line.step(&mut cursor));
        }
        written!(cursor.finish(()));
        line.finish(cursor.offset())
    }
}

pub(super) struct Line<'a> {
    encoder: &'a Encoder,
    /// A pair's has no layouts until its second mnemonic has been read.
    form: Form<'a>,
    mnemonic: Word<'a>,
    args: [Arg; MOST_ARGS],
    /// Where each starts in the text.
    offsets: [u32; MOST_ARGS],
    count: usize,
    /// How many came before a `::`.
    split: usize,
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
            form: Form { subtarget: &encoder.subtarget, layouts: &[], suffix: 0 },
            mnemonic: Word::exact(""),
            args: [Arg::BLANK; MOST_ARGS],
            offsets: [0; MOST_ARGS],
            count: 0,
            split: 0,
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
        self.mnemonic = Word { case: Case::Any, ..written!(cursor.expect_word("an instruction")) };
        if !matches!(self.mnemonic.bytes, [_, b'_', b'd' | b'D', b'u' | b'U', _, _, b'_', ..]) {
            self.form = match self.encoder.single(self.mnemonic.bytes) {
                Ok(form) => form,
                Err(error) => return Err(error.at(self.mnemonic.offset)),
            };
        }
        Ok(())
    }

    /// Takes one argument and any comma after it. After an error nothing has changed but the cursor.
    #[inline(always)]
    pub(super) const fn step(&mut self, cursor: &mut Cursor) -> Result<(), EncodeError> {
        const A16: Arg = Arg::a(16);
        let (offset, count) = (cursor.offset(), self.count);
        match source::plain(cursor) {
            // After an image's data, address and resource, this is no AGPR.
            Some(Arg { code, sorts, .. })
                if code == A16.code && sorts == A16.sorts && self.count > 2 && self.is_image() =>
            {
                attempt!(self.push(Modifier::A16.set(), offset));
            }
            Some(arg) if !self.is_past_operands && count < MOST_ARGS => {
                (self.args[count], self.offsets[count], self.count) =
                    (arg, offset as u32, count + 1);
            }
            Some(arg) => attempt!(self.push(arg, offset)),
            None => attempt!(self.other(cursor)),
        }
        self.is_after_comma = cursor.eat(b',');
        Ok(())
    }

    #[inline(never)]
    const fn other(&mut self, cursor: &mut Cursor) -> Result<(), EncodeError> {
        let (offset, on) = (cursor.offset(), &self.encoder.subtarget);
        self.is_between_bars = false;
        match cursor.rest() {
            [b':', b':', ..] if self.form.layouts.is_empty() => {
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
        let arg = if !matches!(notation, Notation::Integer | Notation::Branch) {
            written!(notation::read(cursor, notation, on))
        } else if let Some(word) = after.name() {
            match source::named(word) {
                Some(arg) => {
                    *cursor = after;
                    arg
                }
                None => match modifier::named(word, &after) {
                    Some(found) if self.means_modifier(found, &after) => {
                        let arg = written!(modifier::read(found, cursor, after, on));
                        self.has_hint |= arg.forced != 0;
                        return self.push(arg, offset);
                    }
                    _ => written!(source::read(cursor, &mut self.is_between_bars)),
                },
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
        matches!(self.form.layouts, [row, ..] if Layout::of(row).opcode.image().is_some())
    }

    /// How the next operand is written, if it is a number.
    #[inline(always)]
    pub(super) const fn notation(&self) -> Notation {
        if let [row, ..] = self.form.layouts
            && let layout = Layout::of(row)
            && layout.shape.rules & rule::NOTATED != 0
            && let Some(slot) = layout.operands().nth(self.count)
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
        if !self.is_after_comma {
            return true;
        } else if flag.row == Modifier::SCC.row {
            // This one is a register too.
            return matches!(self.form.layouts, [row, ..] if Layout::of(row).shape.operands as usize <= self.count);
        } else if !after.evaluates() {
            return true;
        }
        let mut rows = self.form.layouts;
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
        self.form = match self.encoder.pair(self.mnemonic.bytes, second.bytes) {
            Ok(form) => form,
            Err(error) => return Err(error.at(second.offset)),
        };
        self.split = self.count;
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
        let mut form = self.form;
        if self.is_in_list || form.layouts.is_empty() {
            let wanted =
                if self.is_in_list { "`]`" } else { "`::` and the pair's second instruction" };
            return Err(EncodeError::in_text(AsmError::new(
                AsmErrorKind::UnexpectedToken,
                end,
                wanted,
            )));
        } else if self.split != 0 {
            form.layouts = split_at(form.layouts, self.split);
        }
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
