//! The arguments of a macro's use or of `.irp`.
//!
//! A comma ends an argument. So does a blank, but not inside round brackets or beside an operator:
//! `a + b c` is `a+b` and `c`, and `1 -2` is one argument.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::{Fault, Quoted, fault};
use super::macros::{Kind, Parameters};
use super::reader::Reader;
use super::scanner::{Scanner, quoted_length};
use crate::syntax::{is_in_word, split_word};

/// Arguments, by the numbers of their parameters.
pub(super) struct Arguments {
    text: String,
    spans: Vec<(usize, usize)>,
}

impl Arguments {
    /// It is empty if it was not given.
    #[inline]
    pub(super) fn get(&self, index: usize) -> &str {
        self.spans.get(index).map_or("", |&(start, end)| &self.text[start..end])
    }

    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    /// Whether it was written, if only as `""`.
    pub(super) fn is_given(&self, index: usize) -> bool {
        self.spans.get(index).is_some_and(|&(_, end)| end != 0)
    }
}

impl Reader<'_> {
    /// Reads all to the end of the line. With no `parameters`, there may be any number.
    pub(super) fn arguments(
        &mut self,
        text: &mut Scanner,
        parameters: Option<&Parameters>,
    ) -> Result<Arguments, Fault> {
        let mut all = Arguments {
            text: String::with_capacity(text.rest().len() + 1),
            spans: Vec::with_capacity(parameters.map_or(4, |it| it.list.len())),
        };
        // No argument that is given ends at 0.
        all.text.push(' ');
        let (mut position, mut has_names) = (0, false);
        while !text.is_done() {
            let (at, plain) = (text.at(), plain_length(text.rest()));
            let name = if plain.is_some() { None } else { parameter_name(text) };
            let index = match (name, parameters) {
                (Some(name), _) => parameters
                    .and_then(|it| it.find(name))
                    .ok_or_else(|| fault!(at at, "the macro has no parameter {}", Quoted(name)))?,
                (None, _) if has_names => {
                    return Err(fault!(at at, "this needs a name, as the argument before it has"));
                }
                (None, Some(it)) if position == it.list.len() => {
                    return Err(fault!(at at, "too many arguments: the macro takes {position}"));
                }
                (None, _) => position,
            };
            (position, has_names) = (position + 1, name.is_some());

            let (start, from) = (all.text.len(), text.at());
            if parameters.is_some_and(|it| it.list[index].kind == Kind::Rest) {
                all.text.push_str(text.text_until(None));
            } else if let Some(length) = plain {
                all.text.push_str(text.take(length));
            } else if self.is_altmacro && text.eat(b'%') {
                all.text.push_str(&self.number(text)?.to_string());
            } else if !(self.is_altmacro && angled(text, &mut all.text)) {
                argument(text, &mut all.text)?;
            }
            if text.at() != from {
                all.spans.resize(all.spans.len().max(index + 1), (0, 0));
                all.spans[index] = (start, all.text.len());
            }
            text.eat(b',');
        }
        Ok(all)
    }
}

/// The length of an argument of the usual kind, such as `base+4*1`: a comma or the line ends it, and
/// nothing in it needs a closer look.
#[inline]
fn plain_length(text: &[u8]) -> Option<usize> {
    match text.iter().position(|&byte| !is_in_word(byte) && !matches!(byte, b'+' | b'-' | b'*')) {
        Some(end) => (text[end] == b',').then_some(end),
        None => Some(text.len()),
    }
}

/// Takes `NAME =`, if that comes next.
fn parameter_name<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    let mut ahead = *text;
    let name = ahead.word();
    let is_named = !name.is_empty() && ahead.peek() == b'=' && !ahead.rest().starts_with(b"==");
    is_named.then(|| {
        ahead.advance(1);
        *text = ahead;
        name
    })
}

/// Takes `<any text>`, in which `!` keeps the next character from ending it.
fn angled(text: &mut Scanner, out: &mut String) -> bool {
    let Some(inside) = text.line()[text.at()..].strip_prefix('<') else { return false };
    let (start, mut characters) = (out.len(), inside.char_indices());
    while let Some((index, character)) = characters.next() {
        match character {
            '>' => {
                text.advance(index + 2);
                return true;
            }
            '!' => out.extend(characters.next().map(|(_, escaped)| escaped)),
            _ => out.push(character),
        }
    }
    out.truncate(start);
    false
}

/// The length of the operator that `text` starts with, or 0. `%` is none here.
#[inline]
fn operator_length(text: &[u8]) -> usize {
    match text {
        [b'=' | b'!' | b'<' | b'>', b'=', ..] => 2,
        [b'+' | b'-' | b'~' | b'/' | b'*' | b'|' | b'^' | b'&' | b'!' | b'<' | b'>', ..] => 1,
        [b'.', ..] if split_word(text).0.len() == 1 => 1,
        _ => 0,
    }
}

/// Takes one plain argument, and appends it without the quotes of its strings.
pub(super) fn argument(text: &mut Scanner, out: &mut String) -> Result<(), Fault> {
    let (start, mut depth) = (text.at(), 0usize);
    while !text.is_done() && (depth > 0 || text.peek() != b',') {
        let (at, rest) = (text.at(), text.rest());
        let operator = operator_length(rest);
        let length = match rest[0] {
            b'/' if rest.starts_with(b"/*") => return Err(text.unexpected("an argument")),
            _ if operator > 0 => operator,
            b'=' => return Err(text.unexpected("an argument")),
            b'"' => {
                let inside = text.raw_string()?;
                out.push_str(inside);
                inside.len() + 2
            }
            b'\'' => quoted_length(rest).unwrap_or(1),
            0x80.. => rest.iter().take_while(|byte| !byte.is_ascii()).count(),
            byte => {
                depth =
                    (depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
                split_word(rest).0.len().max(1)
            }
        };
        if rest[0] != b'"' {
            out.push_str(text.take(length));
        }
        let gap = &text.line()[at + length..text.at()];
        if depth > 0 {
            out.push_str(if gap.contains('/') { " " } else { gap });
        } else if !gap.is_empty() && operator == 0 && operator_length(text.rest()) == 0 {
            break;
        }
    }
    if depth > 0 { Err(fault!(at start, "a `(` in this argument is not closed")) } else { Ok(()) }
}
