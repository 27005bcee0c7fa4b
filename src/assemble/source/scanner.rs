//! The tokens of one line.

use alloc::vec::Vec;

use super::error::{Fault, Quoted, fault};
use crate::syntax::{after_blanks, is_in_word, split_word};

/// How many bytes at the start of `text` are `is_inside`. Eight share one test for the end of the text.
#[inline(always)]
pub(super) fn run_length(text: &[u8], is_inside: impl Fn(u8) -> bool) -> usize {
    let (eights, rest) = text.as_chunks::<8>();
    for (index, eight) in eights.iter().enumerate() {
        if let Some(end) = eight.iter().position(|&byte| !is_inside(byte)) {
            return 8 * index + end;
        }
    }
    8 * eights.len() + rest.iter().take_while(|&&byte| is_inside(byte)).count()
}

/// The length of the string, or of the character between apostrophes, that `text` starts with.
pub(super) fn quoted_length(text: &[u8]) -> Option<usize> {
    match text {
        [b'\'', b'\\', b' '..=b'~', b'\'', ..] => Some(4),
        [b'\'', b' '..=b'~', b'\'', ..] => Some(3),
        [b'"', ..] => {
            let mut at = 1;
            loop {
                match text[at..] {
                    [] | [b'\n' | b'\r', ..] => return None,
                    [b'"', ..] => return Some(at + 1),
                    [b'\\', b'"' | b'\\', ..] => at += 2,
                    _ => at += 1,
                }
            }
        }
        _ => None,
    }
}

/// The byte that a letter after a backslash stands for.
pub(super) fn escaped_letter(letter: u8) -> Option<u8> {
    Some(match letter {
        b'b' => 8,
        b'f' => 12,
        b'n' => b'\n',
        b'r' => b'\r',
        b't' => b'\t',
        b'"' | b'\'' | b'\\' => letter,
        _ => return None,
    })
}

/// A place in a line. It always stands at a token or at the end: blanks and comments are passed.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    line: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    #[inline]
    pub(super) fn new(line: &'a str) -> Scanner<'a> {
        // Macros are deeply indented, and are read many times.
        let mut rest = line.as_bytes();
        while let Some(after) = rest.strip_prefix(b"    ") {
            rest = after;
        }
        Scanner::starting_at(line, line.len() - rest.len())
    }

    #[inline]
    pub(super) fn starting_at(line: &'a str, at: usize) -> Scanner<'a> {
        let mut scanner = Scanner { line, at };
        scanner.advance(0);
        scanner
    }

    pub(super) fn line(&self) -> &'a str {
        self.line
    }

    #[inline]
    pub(super) fn at(&self) -> usize {
        self.at
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.line.as_bytes()[self.at..]
    }

    /// The next byte, or 0 at the end.
    #[inline]
    pub(super) fn peek(&self) -> u8 {
        self.line.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn is_done(&self) -> bool {
        self.at == self.line.len()
    }

    /// Passes a token of `length` bytes.
    #[inline(always)]
    pub(super) fn advance(&mut self, length: usize) {
        self.at += length;
        while let Some(byte) = self.line.as_bytes().get(self.at) {
            match byte {
                b' ' | b'\t' => self.at += 1,
                b';' | b'/' => return self.at = self.line.len() - after_comments(self.rest()),
                _ => return,
            }
        }
    }

    /// Passes a token of `length` bytes, and gives it.
    #[inline]
    pub(super) fn take(&mut self, length: usize) -> &'a str {
        let token = &self.line[self.at..self.at + length];
        self.advance(length);
        token
    }

    #[inline]
    pub(super) fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == byte;
        if is_next {
            self.advance(1);
        }
        is_next
    }

    pub(super) fn expect(&mut self, byte: u8) -> Result<(), Fault> {
        if self.eat(byte) {
            return Ok(());
        }
        Err(self.unexpected(&alloc::format!("`{}`", byte as char)))
    }

    #[inline]
    pub(super) fn finish(&self) -> Result<(), Fault> {
        if self.is_done() { Ok(()) } else { Err(self.unexpected("the end of the line")) }
    }

    /// Takes a name or a number, which may be empty.
    #[inline]
    pub(super) fn word(&mut self) -> &'a str {
        self.take(run_length(self.rest(), is_in_word))
    }

    /// Takes a symbol's name, which may be in quotes.
    pub(super) fn name(&mut self) -> Result<&'a str, Fault> {
        let start = *self;
        let name = match self.peek() {
            b'"' => self.raw_string()?,
            b'0'..=b'9' => "",
            _ => self.word(),
        };
        if name.is_empty() { Err(start.unexpected("a name")) } else { Ok(name) }
    }

    /// Takes a string, and gives what stands between its quotes.
    pub(super) fn raw_string(&mut self) -> Result<&'a str, Fault> {
        let at = self.at;
        if self.peek() != b'"' {
            return Err(self.unexpected("a string in double quotes"));
        }
        let length =
            quoted_length(self.rest()).ok_or_else(|| fault!(at at, "the string is not closed"))?;
        let text = &self.take(length)[1..length - 1];
        match text.find(char::REPLACEMENT_CHARACTER) {
            Some(bad) => {
                Err(fault!(at at + 1 + bad, "this is not UTF-8; write its bytes as \\xNN"))
            }
            None => Ok(text),
        }
    }

    /// Takes a string, and appends the bytes that it stands for.
    pub(super) fn string(&mut self, out: &mut Vec<u8>) -> Result<(), Fault> {
        let start = self.at + 1;
        let text = self.raw_string()?.as_bytes();
        let mut rest = text;
        while let Some(backslash) = memchr::memchr(b'\\', rest) {
            out.extend_from_slice(&rest[..backslash]);
            let at = start + text.len() - rest.len() + backslash;
            let (byte, after) = escape(&rest[backslash + 1..])
                .ok_or_else(|| fault!(at at, "expected an escape such as \\n, \\101 or \\x41"))?;
            out.push(byte);
            rest = after;
        }
        out.extend_from_slice(rest);
        Ok(())
    }

    /// Takes all up to the end, or to `stop` outside quotes. Blanks at its end are left off.
    pub(super) fn text_until(&mut self, stop: Option<u8>) -> &'a str {
        let (start, mut end) = (self.at, self.at);
        while !self.is_done() && Some(self.peek()) != stop {
            let length = match quoted_length(self.rest()) {
                None if self.peek() == b'"' => self.rest().len(),
                length => length.unwrap_or_else(|| split_word(self.rest()).0.len().max(1)),
            };
            end = self.at + length;
            self.advance(length);
        }
        &self.line[start..end]
    }

    /// Says that `wanted` should stand here.
    #[cold]
    pub(super) fn unexpected(&self, wanted: &str) -> Fault {
        let rest = &self.line[self.at..];
        let Some(first) = rest.chars().next() else {
            let end = Scanner::new(self.line).end_of_tokens();
            return fault!(at end, "expected {wanted}, but the line ends");
        };
        let found = Quoted(&rest[..split_word(self.rest()).0.len().max(first.len_utf8())]);
        match first {
            _ if rest.starts_with("/*") => fault!(at self.at, "the comment is not closed"),
            '\\' => fault!(at self.at, "expected {wanted}; no macro has the parameter after `\\`"),
            ' '..='~' => fault!(at self.at, "expected {wanted}, not {found}"),
            _ => fault!(at self.at, "expected {wanted}, not U+{:04X}", first as u32),
        }
    }

    fn end_of_tokens(mut self) -> usize {
        self.at + self.text_until(None).len()
    }
}

/// How much of a line's `rest` is left after any comments at its start.
#[inline(never)]
fn after_comments(rest: &[u8]) -> usize {
    if let [b';', ..] | [b'/', b'/', ..] = rest { 0 } else { after_blanks(rest).len() }
}

/// The byte that the text after a backslash stands for, and what follows it.
fn escape(text: &[u8]) -> Option<(u8, &[u8])> {
    let (radix, digits, most) = match text {
        [b'x' | b'X', digits @ ..] => (16, digits, usize::MAX),
        [b'0'..=b'7', ..] => (8, text, 3),
        _ => return Some((escaped_letter(*text.first()?)?, &text[1..])),
    };
    let values = digits.iter().take(most).map_while(|&digit| (digit as char).to_digit(radix));
    let (count, value) = values.fold((0, 0u32), |(count, sum), digit| {
        (count + 1, sum.wrapping_mul(radix).wrapping_add(digit))
    });
    // Of a hexadecimal escape only the last two digits count.
    (count > 0 && (radix == 16 || value < 256)).then(|| (value as u8, &digits[count..]))
}
