//! Cuts text into lines. They end in LF, CRLF or CR, but not inside a block comment.

use alloc::borrow::Cow;
use alloc::string::String;

use memchr::{memchr, memchr2, memchr2_iter, memchr3};

use super::error::{Fault, fatal};
use super::limits::MAX_TEXT_BYTES;
use super::scanner::{Scanner, quoted_length};
use crate::syntax::{after_block_comment, is_in_word};

/// A file's text. Bytes that are not UTF-8 become U+FFFD, which only a comment may hold.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(fatal!("the file is larger than {} MiB", MAX_TEXT_BYTES >> 20));
    }
    if memchr(0, bytes).is_some() {
        return Err(fatal!("the file has a zero byte: it is UTF-16 or no text; save it as UTF-8"));
    }
    let bytes = without_mark(bytes);
    // The lossy form alone takes ten times as long.
    Ok(str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed))
}

/// `bytes` after any byte-order mark.
pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Where each line of `text` ends, and where the next starts.
fn line_ends(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    memchr2_iter(b'\n', b'\r', bytes)
        .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
        .map(|at| at + 1)
}

pub(super) fn count_line_ends(text: &str) -> u32 {
    line_ends(text).count() as u32
}

/// The line with this number, from 1.
pub(super) fn nth_line(text: &str, number: u32) -> &str {
    let start = number.checked_sub(2).map_or(Some(0), |ends| line_ends(text).nth(ends as usize));
    line_around(text, start.unwrap_or(text.len())).1
}

/// The parts of a line before and after the byte `at` of `text`.
pub(super) fn line_around(text: &str, at: usize) -> (&str, &str) {
    let (before, after) = text.split_at_checked(at).unwrap_or((text, ""));
    let ends = ['\n', '\r'];
    (before.rsplit(ends).next().unwrap_or(before), after.split(ends).next().unwrap_or(after))
}

pub(super) struct Lines<'a> {
    rest: &'a str,
    /// That of the next line.
    number: u32,
    /// Set once a search for `*/` has failed, so that none is made again.
    has_no_comment_end: bool,
}

/// Whole lines, such as a macro's.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub(super) text: &'a str,
    pub(super) first_line: u32,
}

impl<'a> Lines<'a> {
    pub(super) fn new(block: Block<'a>) -> Lines<'a> {
        Lines { rest: block.text, number: block.first_line, has_no_comment_end: false }
    }

    pub(super) fn next_number(&self) -> u32 {
        self.number
    }

    /// Takes the lines up to one that starts with one of `closers`, which is dropped. A line that
    /// starts with one of `openers` needs a closer of its own.
    pub(super) fn block(&mut self, openers: &[&str], closers: &[&str]) -> Option<Block<'a>> {
        let (whole, first_line, mut depth) = (self.rest, self.number, 0usize);
        loop {
            let end = whole.len() - self.rest.len();
            let statement @ [b'.', ..] = Scanner::new(self.next()?.1).rest() else { continue };
            let is_among = |names: &[&str]| names.iter().any(|it| starts_with_word(statement, it));
            if is_among(openers) {
                depth += 1;
            } else if is_among(closers) {
                let Some(outer) = depth.checked_sub(1) else {
                    return Some(Block { text: &whole[..end], first_line });
                };
                depth = outer;
            }
        }
    }

    /// A line that has its first `/` or its end at `end`, and there is no LF.
    #[inline(never)]
    fn unusual(&mut self, mut end: usize) -> (u32, &'a str) {
        let bytes = self.rest.as_bytes();
        let (number, end) = loop {
            match bytes[end..] {
                [b'/', b'*', ..] => break self.with_comments(),
                [b'/', b'/', b' ', ..] => end += 3,
                [b'/', ..] => end += 1,
                _ => break (self.number, end),
            }
            end += memchr3(b'\n', b'\r', b'/', &bytes[end..]).unwrap_or(bytes.len() - end);
        };
        let (line, rest) = self.rest.split_at(end);
        self.rest = rest.get(if rest.starts_with("\r\n") { 2 } else { 1 }..).unwrap_or_default();
        self.number += 1;
        (number, line)
    }

    /// The number and end of a line that has `/*` in it, if only in a string or a comment.
    fn with_comments(&mut self) -> (u32, usize) {
        let bytes = self.rest.as_bytes();
        let (mut number, mut at) = (self.number, 0);
        let mut is_blank = true;
        loop {
            match &bytes[at..] {
                [] | [b'\n' | b'\r', ..] => return (number, at),
                [b' ' | b'\t', ..] => at += 1,
                [b'/', b'*', inside @ ..] if !self.has_no_comment_end => {
                    let Some(after) = after_block_comment(inside) else {
                        self.has_no_comment_end = true;
                        continue;
                    };
                    let end = bytes.len() - after.len();
                    let ends = count_line_ends(&self.rest[at..end]);
                    self.number += ends;
                    // A statement after a comment of several lines is on the last of them.
                    if is_blank && ends > 0 {
                        number = self.number;
                    }
                    at = end;
                }
                rest @ ([b';' | b'#', ..] | [b'/', b'/', ..]) if is_blank || rest[0] != b'#' => {
                    at += memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
                }
                rest => {
                    is_blank = false;
                    at += match quoted_length(rest) {
                        None if rest[0] == b'"' => {
                            memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
                        }
                        length => length.unwrap_or(1),
                    };
                }
            }
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    /// The number of the line on which a statement starts, and its text with no line end.
    type Item = (u32, &'a str);

    #[inline(always)]
    fn next(&mut self) -> Option<(u32, &'a str)> {
        let bytes @ [_, ..] = self.rest.as_bytes() else { return None };
        match memchr3(b'\n', b'\r', b'/', bytes) {
            Some(end) if bytes[end] == b'\n' => {
                let line = &self.rest[..end];
                (self.rest, self.number) = (&self.rest[end + 1..], self.number + 1);
                Some((self.number - 1, line))
            }
            end => Some(self.unusual(end.unwrap_or(bytes.len()))),
        }
    }
}

/// In any letter case.
#[inline]
fn starts_with_word(text: &[u8], word: &str) -> bool {
    text.split_at_checked(word.len()).is_some_and(|(start, rest)| {
        !rest.first().is_some_and(|&next| is_in_word(next))
            && start.eq_ignore_ascii_case(word.as_bytes())
    })
}
