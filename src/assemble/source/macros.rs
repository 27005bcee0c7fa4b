//! Macros and repeated blocks. Both are text in which parameters are replaced before it is read.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::{Cell, OnceCell};

use hashbrown::HashMap;

use super::arguments::argument;
use super::error::{Fault, Quoted, fault};
use super::lines::{Block, Lines};
use super::map::{Expansion, FrameKind};
use super::reader::{Leaving, Reader};
use super::scanner::Scanner;
use super::template::{Filling, Template};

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
            all.numbers.insert(name.into(), all.list.len());
            all.list.push(Parameter { name: name.into(), kind, default });
            text.eat(b',');
        }
        Ok(all)
    }
}

pub(super) struct Macro {
    parameters: Parameters,
    body: String,
    /// Without and with `.altmacro`, which counts where the macro is used.
    templates: [OnceCell<Template>; 2],
    file: u32,
    first_line: u32,
    frame: FrameKind,
    uses: Cell<u64>,
}

impl Reader<'_> {
    /// `.macro NAME PARAMETERS`, and the lines to `.endm`.
    pub(super) fn define(&mut self, text: &mut Scanner, lines: &mut Lines) -> Result<(), Fault> {
        let body = lines.block(&[".macro"], &[".endm", ".endmacro"]);
        let body = body.ok_or_else(|| fault!("this `.macro` has no `.endm`"))?;
        let (at, name) = (text.at(), text.name()?);
        text.eat(b',');
        let parameters = Parameters::parse(text)?;
        if self.macros.contains_key(name.as_bytes()) {
            return Err(fault!(at at, "the macro {} is already defined", Quoted(name)));
        }
        let defined = Macro {
            parameters,
            body: body.text.into(),
            templates: Default::default(),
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
            .remove(name.as_bytes())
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
        let filling = Filling {
            value: |index| match arguments.is_given(index) {
                true => arguments.get(index),
                false => parameters.list[index].default.as_str(),
            },
            all_uses: Some(self.macro_uses),
            own_uses: used.uses.replace(used.uses.get() + 1),
        };
        let template = used.templates[usize::from(self.is_altmacro)].get_or_init(|| {
            let is_altmacro = self.is_altmacro && !parameters.list.is_empty();
            Template::new(&used.body, is_altmacro, |name| parameters.find(name))
        });
        let mut room = String::new();
        let text = template.fill(&used.body, &filling, &mut room, &mut self.allowance)?;
        drop(arguments);
        self.macro_uses += 1;
        self.within(used.file, used.frame, |reader| {
            reader.read(Block { text, first_line: used.first_line });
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
        (body, lines): (Block, u32),
        turns: u64,
        parameter: Option<&str>,
        value: impl Fn(usize) -> &'v str,
    ) -> Result<(), Fault> {
        let [lines, bytes] =
            [lines.into(), body.text.len() as u64].map(|it| turns.saturating_mul(it));
        self.allowance.check(lines, bytes)?;
        let is_altmacro = self.is_altmacro && parameter.is_some();
        let all_uses = parameter.map(|_| self.macro_uses);
        self.within(self.map.file_number(self.place), FrameKind::Repeat, |reader| {
            if bytes == 0 {
                return Ok(());
            }
            let find = |name: &str| (Some(name) == parameter).then_some(0);
            let (template, mut room) = (Template::new(body.text, is_altmacro, find), String::new());
            for turn in 0..turns {
                let filling = Filling { value: |_| value(turn as usize), all_uses, own_uses: turn };
                let text = template.fill(body.text, &filling, &mut room, &mut reader.allowance)?;
                reader.read(Block { text, ..body });
                if reader.leaving != Leaving::Nothing {
                    break;
                }
            }
            Ok(())
        })
    }
}

/// The block, and how many lines it has.
fn repeated_block<'a>(lines: &mut Lines<'a>) -> Result<(Block<'a>, u32), Fault> {
    let body = lines.block(&[".rept", ".rep", ".irp", ".irpc"], &[".endr"]);
    let body = body.ok_or_else(|| fault!("this block has no `.endr`"))?;
    Ok((body, lines.next_number() - 1 - body.first_line))
}
