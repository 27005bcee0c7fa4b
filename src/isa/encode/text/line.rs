//! A line, read one argument at a time.

use super::{modifier, plain};
use crate::isa::encode::arg::{Arg, What};
use crate::isa::encode::encoder::Encoder;
use crate::isa::encode::error::{Cause, EncodeError};
use crate::isa::encode::form::Form;
use crate::isa::encode::modifier::Modifier;
use crate::isa::encode::names::part;
use crate::isa::encode::owned::OwnedInstruction;
use crate::isa::encode::reverse::MOST_ARGS;
use crate::isa::rows::form::rule;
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
    pub(super) encoder: &'a Encoder,
    /// A pair has none until its second mnemonic has been read.
    pub(super) form: Option<Form<'a>>,
    pub(super) first_of_pair: &'a [u8],
    args: [Arg; MOST_ARGS],
    /// Where each starts in the text.
    offsets: [u32; MOST_ARGS],
    pub(super) count: usize,
    /// Whether a `::` has been read.
    pub(super) is_paired: bool,
    /// Whether a number among its operands has a notation, such as `vmcnt(0)` or a label.
    pub(super) is_notated: bool,
    /// Whether a modifier has been read.
    is_past_operands: bool,
    /// Whether the mnemonic or a comma came last.
    pub(super) is_after_comma: bool,
    /// Inside the brackets around an image's addresses.
    pub(super) is_in_list: bool,
    /// Whether it has a hint whose name depends on the scope.
    pub(super) has_hint: bool,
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
