//! One argument in any spelling: which kind it is, and so which reader takes it.

use super::line::Line;
use super::{modifier, notation, plain, source};
use crate::Generation;
use crate::isa::encode::arg::Arg;
use crate::isa::encode::error::EncodeError;
use crate::isa::encode::form::Form;
use crate::isa::encode::layout::Layout;
use crate::isa::encode::modifier::Modifier;
use crate::isa::encode::names::Row;
use crate::isa::rows::form::{Notation, Role};
use crate::syntax::Cursor;

impl Line<'_> {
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
        }
        let Some(form) = &self.form else {
            return flag.row != Modifier::SCC.row && !after.evaluates();
        };
        if flag.row == Modifier::SCC.row {
            // This one is a register too, but not where some layout could have its cache flags.
            return form.first.shape.operands as usize <= self.count
                || has_modifier(form.layouts, Modifier::GLC, self.count);
        }
        !after.evaluates() || has_modifier(form.layouts, flag, usize::MAX)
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
}

/// Whether a layout with at most this many operands has the modifier.
const fn has_modifier(mut rows: &[Row], modifier: Modifier, operands: usize) -> bool {
    while let [row, rest @ ..] = rows {
        let layout = Layout::of(row);
        if layout.shape.operands as usize <= operands
            && layout.modifiers().for_field(modifier.row().field).is_some()
        {
            return true;
        }
        rows = rest;
    }
    false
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
