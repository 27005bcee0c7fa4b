//! Reads one statement a token at a time, with `llvm-mc`'s rules for blanks, comments and names.

use super::{AsmError, AsmErrorKind, Word, after_blanks, split_word};

/// Whether names must be spelled in the assembler's own letter case.
#[derive(Clone, Copy)]
pub(crate) enum Case {
    Exact,
    Any,
}

/// A place in a statement. It always stands on a token or at the end, never on a blank.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a [u8],
    length: usize,
    case: Case,
    /// Where the caller evaluates expressions, those that it has been asked about so far.
    #[cfg(feature = "encode")]
    pub(super) evaluated: Option<&'a [super::Evaluated]>,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub(crate) const fn new(text: &'a str, case: Case) -> Cursor<'a> {
        Cursor {
            rest: after_blanks(text.as_bytes()),
            length: text.len(),
            case,
            #[cfg(feature = "encode")]
            evaluated: None,
        }
    }

    #[inline]
    pub(crate) const fn offset(&self) -> usize {
        self.length.wrapping_sub(self.rest.len())
    }

    #[inline]
    pub(crate) const fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// Moves to the first token of `rest`, which is a tail of the text.
    #[inline(always)]
    pub(crate) const fn resume(&mut self, rest: &'a [u8]) {
        self.rest = after_blanks(rest);
    }

    #[inline]
    pub(crate) const fn at_end(&self) -> bool {
        matches!(self.rest, [] | [b'\n' | b'\r', ..])
    }

    #[inline]
    pub(crate) const fn at(&self, punctuation: u8) -> bool {
        matches!(self.rest, [first, ..] if *first == punctuation)
    }

    #[inline]
    pub(crate) const fn at_word(&self) -> bool {
        matches!(self.rest, [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'.' | b'$', ..])
    }

    /// Takes `punctuation` if it is next.
    #[inline(always)]
    pub(crate) const fn eat(&mut self, punctuation: u8) -> bool {
        match self.rest {
            [first, rest @ ..] if *first == punctuation => {
                self.resume(rest);
                true
            }
            _ => false,
        }
    }

    #[inline(always)]
    pub(crate) const fn expect(&mut self, byte: u8, wanted: &'static str) -> Result<(), AsmError> {
        if self.eat(byte) { Ok(()) } else { Err(self.unexpected(wanted)) }
    }

    /// Takes a name if one is next.
    #[inline(always)]
    pub(crate) const fn word(&mut self) -> Option<Word<'a>> {
        if self.at_word() { Some(self.token()) } else { None }
    }

    /// Takes the letters and digits that are next, which may be none.
    #[inline(always)]
    pub(crate) const fn token(&mut self) -> Word<'a> {
        let (bytes, rest) = split_word(self.rest);
        let word = Word { bytes, offset: self.offset(), case: self.case };
        self.resume(rest);
        word
    }

    /// Takes a name where a number could stand too. The start of an expression is no name.
    #[inline(always)]
    pub(crate) const fn name(&mut self) -> Option<Word<'a>> {
        #[cfg(feature = "encode")]
        if self.evaluation().is_some() {
            return None;
        }
        self.word()
    }

    #[inline(always)]
    pub(crate) const fn expect_word(&mut self, wanted: &'static str) -> Result<Word<'a>, AsmError> {
        match self.word() {
            Some(word) => Ok(word),
            None => Err(self.unexpected(wanted)),
        }
    }

    /// Takes `name` and the `opener` after it, if both are next.
    #[inline]
    pub(crate) const fn eat_keyword(&mut self, name: &str, opener: u8) -> bool {
        let mut ahead = *self;
        let found = matches!(ahead.word(), Some(word) if word.is(name)) && ahead.eat(opener);
        if found {
            *self = ahead;
        }
        found
    }

    /// Takes `name(` if a name is next. Any other name is an error.
    #[inline]
    pub(crate) const fn eat_call(
        &mut self,
        name: &str,
        wanted: &'static str,
    ) -> Result<bool, AsmError> {
        match self.word() {
            None => Ok(false),
            Some(word) if word.is(name) && self.eat(b'(') => Ok(true),
            Some(word) if word.is(name) => Err(self.unexpected("`(`")),
            Some(word) => Err(self.unknown_call(word, wanted)),
        }
    }

    /// The error for `word`, just taken, where a known name and a bracket had to stand.
    #[cold]
    pub(super) const fn unknown_call(&self, word: Word, wanted: &'static str) -> AsmError {
        let kind = if self.at(b'(') { AsmErrorKind::UnknownName } else { AsmErrorKind::Expression };
        word.error(kind, wanted)
    }

    /// Gives `value` if nothing but blanks and line ends is left.
    #[inline]
    pub(crate) const fn finish<T: Copy>(&self, value: T) -> Result<T, AsmError> {
        if self.rest.trim_ascii_start().is_empty() {
            Ok(value)
        } else {
            Err(self.unexpected("the end of the statement"))
        }
    }

    /// The error for a token that is not the one `wanted`.
    #[cold]
    pub(crate) const fn unexpected(&self, wanted: &'static str) -> AsmError {
        let (kind, wanted) = match self.rest {
            [b'/', b'*', ..] => (AsmErrorKind::Unterminated, "`*/`"),
            [b'#', ..] => (
                AsmErrorKind::UnexpectedToken,
                "`;` or `//`: `#` starts a comment only before an instruction",
            ),
            [0x80..=0xff, ..] => {
                (AsmErrorKind::UnexpectedToken, "ASCII, with ordinary spaces, outside comments")
            }
            _ => (AsmErrorKind::UnexpectedToken, wanted),
        };
        AsmError::new(kind, self.offset(), wanted)
    }
}
