//! Macros and repeated blocks. Both are text in which parameters are replaced before it is read.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::Cell;
use core::fmt::Write;

use hashbrown::HashMap;

use super::arguments::argument;
use super::error::{Fault, Quoted, fault};
use super::limits::Allowance;
use super::lines::{Block, Lines, count_line_ends};
use super::map::{Expansion, FrameKind};
use super::reader::{Leaving, Reader};
use super::scanner::Scanner;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Optional,
    /// `:req`
    Required,
    /// `:vararg`, which takes the rest of the line.
    Rest,
}

pub(super) struct Parameter {
    name: String,
    pub(super) kind: Kind,
    default: String,
}

#[derive(Default)]
pub(super) struct Parameters {
    pub(super) list: Vec<Parameter>,
    numbers: HashMap<String, usize>,
}

impl Parameters {
    #[inline]
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    fn add(&mut self, name: &str, kind: Kind, default: String) {
        self.numbers.insert(name.into(), self.list.len());
        self.list.push(Parameter { name: name.into(), kind, default });
    }

    /// `a, b:req, c=1, d:vararg`, where the commas may be left out.
    fn parse(text: &mut Scanner) -> Result<Parameters, Fault> {
        let mut all = Parameters::default();
        while !text.is_done() {
            let (at, name) = (text.at(), text.name()?);
            if all.find(name).is_some() {
                return Err(fault!(at at, "the macro has a parameter {} already", Quoted(name)));
            }
            if all.list.last().is_some_and(|last| last.kind == Kind::Rest) {
                return Err(fault!(at at, "no parameter may follow one with `:vararg`"));
            }
            let kind = match text.eat(b':').then(|| (*text, text.word())) {
                None => Kind::Optional,
                Some((_, "req")) => Kind::Required,
                Some((_, "vararg")) => Kind::Rest,
                Some((word, _)) => return Err(word.unexpected("`req` or `vararg`")),
            };
            let mut default = String::new();
            if text.eat(b'=') {
                argument(text, &mut default)?;
            }
            all.add(name, kind, default);
            text.eat(b',');
        }
        Ok(all)
    }
}

pub(super) struct Macro {
    parameters: Parameters,
    body: String,
    file: u32,
    first_line: u32,
    frame: FrameKind,
    uses: Cell<u64>,
}

/// What one expansion replaces.
struct Substitution<'a, F> {
    parameters: &'a Parameters,
    /// The text for the parameter with a number.
    value: F,
    /// `\@`, which `.rept` leaves as it is.
    all_uses: Option<u64>,
    /// `\+`
    own_uses: u64,
    /// Whether parameters need no backslash.
    is_altmacro: bool,
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')
}

impl<'a, F: Fn(usize) -> &'a str> Substitution<'a, F> {
    fn apply(&self, mut body: &str, allowance: &mut Allowance) -> Result<String, Fault> {
        let (mut out, written) = (String::with_capacity(2 * body.len()), body.len());
        loop {
            let next = if self.is_altmacro && !self.parameters.list.is_empty() {
                body.bytes().position(|byte| byte == b'\\' || is_in_name(byte))
            } else {
                memchr::memchr(b'\\', body.as_bytes())
            };
            let (plain, rest) = body.split_at(next.unwrap_or(body.len()));
            out.push_str(plain);
            let number = match rest.as_bytes() {
                [] => break,
                [b'\\', b'@', ..] => self.all_uses,
                [b'\\', b'+', ..] => Some(self.own_uses),
                _ => None,
            };
            body = if let Some(number) = number {
                let _ = write!(out, "{number}");
                &rest[2..]
            } else if let Some(after) = rest.strip_prefix("\\()") {
                after
            } else {
                let start = usize::from(rest.starts_with('\\'));
                let length = rest.bytes().skip(start).take_while(|&byte| is_in_name(byte)).count();
                let (whole, after) = rest.split_at(start + length);
                let value = self.parameters.find(&whole[start..]).map(&self.value);
                allowance.check(0, (out.len() + value.map_or(0, str::len)) as u64)?;
                out.push_str(value.unwrap_or(whole));
                // `a&b` joins two parameters.
                let may_join = self.is_altmacro && (value.is_some() || start == 1);
                after.strip_prefix('&').filter(|_| may_join).unwrap_or(after)
            };
        }
        allowance.take(0, out.len().max(written) as u64)?;
        Ok(out)
    }
}

impl Reader<'_> {
    /// `.macro NAME PARAMETERS`, and the lines to `.endm`.
    pub(super) fn define(&mut self, text: &mut Scanner, lines: &mut Lines) -> Result<(), Fault> {
        let body = lines.block(&[".macro"], &[".endm", ".endmacro"]);
        let body = body.ok_or_else(|| fault!("this `.macro` has no `.endm`"))?;
        let (at, name) = (text.at(), text.name()?);
        text.eat(b',');
        let parameters = Parameters::parse(text)?;
        if self.macros.contains_key(name) {
            return Err(fault!(at at, "the macro {} is already defined", Quoted(name)));
        }
        let defined = Macro {
            parameters,
            body: body.text.into(),
            file: self.map.file_number(self.place),
            first_line: body.first_line,
            frame: self.map.add_macro(name),
            uses: Cell::new(0),
        };
        self.macros.insert(name.into(), Rc::new(defined));
        Ok(())
    }

    /// `.purgem NAME`
    pub(super) fn purge(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let (at, name) = (text.at(), text.name()?);
        self.macros
            .remove(name)
            .ok_or_else(|| fault!(at at, "there is no macro {}", Quoted(name)))?;
        text.finish()
    }

    /// `.exitm`
    pub(super) fn exit(&mut self, text: &Scanner) -> Result<(), Fault> {
        if self.map.chain(self.place).all(|place| place.within == Expansion::File) {
            return Err(fault!("this `.exitm` is in no macro"));
        }
        self.leaving = Leaving::Expansion;
        text.finish()
    }

    /// A use of a macro.
    #[inline(never)]
    pub(super) fn expand(&mut self, used: &Macro, text: &mut Scanner) -> Result<(), Fault> {
        let Macro { parameters, .. } = used;
        let arguments = self.arguments(text, Some(parameters))?;
        // Looking through the parameters costs as much as a line of them.
        self.allowance.take(0, parameters.list.len() as u64)?;
        let mut all = parameters.list.iter().enumerate();
        if let Some((_, lacking)) =
            all.find(|(index, it)| it.kind == Kind::Required && !arguments.is_given(*index))
        {
            return Err(fault!("the macro needs a value for {}", Quoted(&lacking.name)));
        }
        let substitution = Substitution {
            parameters,
            value: |index| match arguments.is_given(index) {
                true => arguments.get(index),
                false => parameters.list[index].default.as_str(),
            },
            all_uses: Some(self.macro_uses),
            own_uses: used.uses.replace(used.uses.get() + 1),
            is_altmacro: self.is_altmacro,
        };
        let text = substitution.apply(&used.body, &mut self.allowance)?;
        drop(arguments);
        self.macro_uses += 1;
        self.within(used.file, used.frame, |reader| {
            reader.read(Block { text: &text, first_line: used.first_line });
            Ok(())
        })
    }

    /// `.rept COUNT`, and the lines to `.endr`.
    pub(super) fn rept(&mut self, text: &mut Scanner, lines: &mut Lines) -> Result<(), Fault> {
        let body = repeated_block(lines)?;
        let count = self.count(text, "the count", i64::MAX as u64)?;
        text.finish()?;
        self.repeat(body, count, None, |_| "")
    }

    /// `.irp NAME, VALUES`
    pub(super) fn irp(&mut self, text: &mut Scanner, lines: &mut Lines) -> Result<(), Fault> {
        let (body, name) = (repeated_block(lines)?, text.name()?);
        text.expect(b',')?;
        let values = self.arguments(text, None)?;
        self.repeat(body, values.len() as u64, Some(name), |turn| values.get(turn))
    }

    /// `.irpc NAME, CHARACTERS`
    pub(super) fn irpc(&mut self, text: &mut Scanner, lines: &mut Lines) -> Result<(), Fault> {
        let (body, name) = (repeated_block(lines)?, text.name()?);
        text.expect(b',')?;
        let (at, all) =
            (text.at(), if text.peek() == b'"' { text.raw_string()? } else { text.word() });
        text.finish()?;
        if !all.is_ascii() {
            return Err(fault!(at at, "`.irpc` takes only ASCII"));
        }
        self.repeat(body, all.len() as u64, Some(name), |turn| &all[turn..=turn])
    }

    fn repeat<'v>(
        &mut self,
        body: Block,
        turns: u64,
        parameter: Option<&str>,
        value: impl Fn(usize) -> &'v str,
    ) -> Result<(), Fault> {
        let (lines, bytes) = (u64::from(count_line_ends(body.text)), body.text.len() as u64);
        self.allowance.check(turns.saturating_mul(lines), turns.saturating_mul(bytes))?;
        let mut parameters = Parameters::default();
        parameter.into_iter().for_each(|name| parameters.add(name, Kind::Optional, String::new()));
        let (all_uses, is_altmacro) = (parameter.map(|_| self.macro_uses), self.is_altmacro);
        let is_plain = parameter.is_none() && !body.text.contains('\\');
        self.within(self.map.file_number(self.place), FrameKind::Repeat, |reader| {
            for turn in 0..if body.text.is_empty() { 0 } else { turns } {
                if is_plain {
                    reader.allowance.take(0, bytes)?;
                    reader.read(body);
                } else {
                    let (parameters, value) = (&parameters, |_| value(turn as usize));
                    let each =
                        Substitution { parameters, value, all_uses, own_uses: turn, is_altmacro };
                    let text = each.apply(body.text, &mut reader.allowance)?;
                    reader.read(Block { text: &text, ..body });
                }
                if reader.leaving != Leaving::Nothing {
                    break;
                }
            }
            Ok(())
        })
    }
}

fn repeated_block<'a>(lines: &mut Lines<'a>) -> Result<Block<'a>, Fault> {
    let body = lines.block(&[".rept", ".rep", ".irp", ".irpc"], &[".endr"]);
    body.ok_or_else(|| fault!("this block has no `.endr`"))
}
