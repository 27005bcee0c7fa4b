//! Sections, and where the next item goes.

use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::error::{Fault, Quoted, fatal, fault};
use super::graph::{Node, NodeId, Point};
use super::limits::{MAX_OUTPUT_BYTES, MAX_ZERO_BYTES};
use super::reader::Reader;
use super::scanner::Scanner;
use super::symbols::tagged_word;
use crate::assemble::{
    Contents, Item, ItemId, Label, Program, SectionFlags, SectionId, SectionKind,
};

struct Section {
    /// `None` for debug information, which is dropped.
    id: Option<SectionId>,
    holds_zeros: bool,
    start: Label,
    size: u64,
}

/// A section's name, its group, and the number after `unique`.
type Key = (String, String, Option<i64>);

pub(super) struct Sections {
    all: Vec<Section>,
    numbers: HashMap<Key, usize>,
    current: usize,
    previous: Option<usize>,
    pushed: Vec<(usize, Option<usize>)>,
    /// The bytes of all but those of zeros.
    total: u64,
}

/// Whether `name` is `stem`, or that with a dot and more.
fn is_under(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// What a section is by its name alone. Source: the System V ABI, "Special Sections".
fn kind_by_name(name: &str) -> SectionKind {
    let stems = [
        (".text", SectionKind::CODE),
        (".rodata", SectionKind::READ_ONLY),
        (".data", SectionKind::DATA),
        (".bss", SectionKind::ZEROED),
        (".init_array", SectionKind { contents: Contents::InitArray, ..SectionKind::DATA }),
        (".fini_array", SectionKind { contents: Contents::FiniArray, ..SectionKind::DATA }),
    ];
    let contents = if name.starts_with(".note") { Contents::Notes } else { Contents::Bytes };
    let other = SectionKind { contents, flags: SectionFlags::empty(), entry_size: 0 };
    stems.into_iter().find(|(stem, _)| is_under(name, stem)).map_or(other, |(_, kind)| kind)
}

impl Sections {
    /// A file starts in `.text`.
    pub(super) fn new(program: &mut Program) -> Sections {
        let (all, numbers, pushed) = (Vec::with_capacity(8), HashMap::with_capacity(8), Vec::new());
        let mut sections = Sections { all, numbers, current: 0, previous: None, pushed, total: 0 };
        sections.enter_named(".text", program);
        sections.previous = None;
        sections
    }

    pub(super) fn enter_named(&mut self, name: &str, program: &mut Program) {
        self.enter((name.into(), String::new(), None), kind_by_name(name), program);
    }

    fn enter(&mut self, key: Key, kind: SectionKind, program: &mut Program) {
        let number = *self.numbers.entry(key).or_insert_with_key(|(name, ..)| {
            let is_debug = name.starts_with(".debug_") && !kind.flags.contains(SectionFlags::ALLOC);
            let (id, start) = ((!is_debug).then(|| program.section(name, kind)), program.label());
            if let Some(id) = id {
                program.push(id, Item::Label(start), u32::MAX);
            }
            self.all.push(Section {
                id,
                holds_zeros: kind.contents == Contents::Zeros,
                start,
                size: 0,
            });
            self.all.len() - 1
        });
        (self.previous, self.current) = (Some(self.current), number);
    }

    pub(super) fn push(&mut self) {
        self.pushed.push((self.current, self.previous));
    }

    /// `.popsection`
    pub(super) fn pop(&mut self) -> Result<(), Fault> {
        (self.current, self.previous) =
            self.pushed.pop().ok_or_else(|| fault!("this `.popsection` has no `.pushsection`"))?;
        Ok(())
    }

    /// `.previous`
    pub(super) fn go_back(&mut self) -> Result<(), Fault> {
        let previous = self.previous.ok_or_else(|| fault!("no section came before this one"))?;
        (self.previous, self.current) = (Some(self.current), previous);
        Ok(())
    }

    pub(super) fn is_dropped(&self) -> bool {
        !self.keeps(self.current)
    }

    pub(super) fn keeps(&self, number: usize) -> bool {
        self.all[number].id.is_some()
    }

    pub(super) fn holds_zeros(&self) -> bool {
        self.all[self.current].holds_zeros
    }

    pub(super) fn offset(&self) -> u64 {
        self.all[self.current].size
    }

    /// The start of the present section.
    pub(super) fn start(&self) -> Point {
        Point { label: self.all[self.current].start, section: self.current, offset: 0 }
    }

    /// Takes `size` more bytes of the present section.
    #[inline(always)]
    pub(super) fn grow(&mut self, size: u64) -> Result<SectionId, Fault> {
        let section = &mut self.all[self.current];
        let id =
            section.id.ok_or_else(|| fault!("this stands in a debug section, which is dropped"))?;
        if !section.holds_zeros {
            self.total = self.total.saturating_add(size);
        }
        section.size = section.size.saturating_add(size);
        if self.total > MAX_OUTPUT_BYTES {
            return Err(fatal!("the sections hold more than {} GiB", MAX_OUTPUT_BYTES >> 30));
        }
        if section.size > MAX_ZERO_BYTES {
            return Err(fatal!(
                "the section holds more than {} TiB of zeros",
                MAX_ZERO_BYTES >> 40
            ));
        }
        Ok(id)
    }
}

impl Reader<'_> {
    /// Appends an item of `size` bytes.
    #[inline(always)]
    pub(super) fn push(&mut self, item: Item, size: u64) -> Result<ItemId, Fault> {
        let section = self.sections.grow(size)?;
        Ok(self.program.push(section, item, self.map.origin(self.place)))
    }

    /// Puts a new label here.
    pub(super) fn point(&mut self) -> Point {
        let (label, section) = (self.program.label(), self.sections.current);
        if let Some(id) = self.sections.all[section].id {
            self.program.push(id, Item::Label(label), self.map.origin(self.place));
        }
        Point { label, section, offset: self.sections.offset() }
    }

    /// The value of `.`.
    pub(super) fn here(&mut self) -> NodeId {
        let point = self.point();
        self.graph.add(Node::Point(point))
    }

    /// `.text` and the like.
    pub(super) fn standard_section(&mut self, name: &str, text: &mut Scanner) -> Result<(), Fault> {
        let at = text.at();
        if !text.is_done() && self.number(text)? != 0 {
            return Err(
                fault!(at at, "subsections are not supported; write `.section {name}.NAME`"),
            );
        }
        self.sections.enter_named(name, &mut self.program);
        text.finish()
    }

    /// `.pushsection`
    pub(super) fn push_section(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        self.sections.push();
        self.section(text)
    }

    /// `.section NAME[, "FLAGS"[, @TYPE[, ENTRY_SIZE][, GROUP[, comdat]][, unique, NUMBER]]]`
    pub(super) fn section(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let start = *text;
        let name =
            if text.peek() == b'"' { text.raw_string()? } else { text.text_until(Some(b',')) };
        if name.is_empty() || start.peek() != b'"' && name.contains([' ', '\t']) {
            return Err(start.unexpected("a section's name, and then a comma"));
        }
        let (mut key, mut kind) = ((String::from(name), String::new(), None), kind_by_name(name));
        let has_group = text.eat(b',') && flags(text, &mut kind.flags)?;
        if text.eat(b',') {
            let at = text.at();
            kind.contents = match tagged_word(text)? {
                "progbits" => Contents::Bytes,
                "nobits" => Contents::Zeros,
                "note" => Contents::Notes,
                "init_array" => Contents::InitArray,
                "fini_array" => Contents::FiniArray,
                other => return Err(fault!(at at, "the type {} is not supported", Quoted(other))),
            };
        }
        if kind.flags.contains(SectionFlags::MERGE) {
            text.expect(b',')?;
            kind.entry_size = self.count(text, "the size of an entry", u32::MAX.into())? as u32;
        }
        if has_group {
            text.expect(b',')?;
            key.1 = text.name()?.into();
        }
        while text.eat(b',') {
            match (*text, text.word()) {
                (_, "comdat") if has_group => {}
                (_, "unique") => key.2 = Some(text.expect(b',').and_then(|()| self.number(text))?),
                (word, _) => return Err(word.unexpected("`unique`")),
            }
        }
        text.finish()?;
        self.sections.enter(key, kind, &mut self.program);
        Ok(())
    }
}

/// Takes `"ax"` or `#alloc, #execinstr`, and says whether the section is in a group.
fn flags(text: &mut Scanner, flags: &mut SectionFlags) -> Result<bool, Fault> {
    while text.eat(b'#') {
        *flags |= match (*text, text.word()) {
            (_, "alloc") => SectionFlags::ALLOC,
            (_, "write") => SectionFlags::WRITE,
            (_, "execinstr") => SectionFlags::EXECUTE,
            (word, _) => return Err(word.unexpected("`alloc`, `write` or `execinstr`")),
        };
        if !text.eat(b',') {
            return Ok(false);
        }
    }
    let (at, letters) = (text.at() + 1, text.raw_string()?);
    for (index, letter) in letters.char_indices() {
        *flags |= match letter {
            'a' => SectionFlags::ALLOC,
            'w' => SectionFlags::WRITE,
            'x' => SectionFlags::EXECUTE,
            'M' => SectionFlags::MERGE,
            'S' => SectionFlags::STRINGS,
            'R' => SectionFlags::RETAIN,
            'e' => SectionFlags::EXCLUDE,
            'G' => SectionFlags::empty(),
            _ => return Err(fault!(at at + index, "the flag `{letter}` is not supported")),
        };
    }
    Ok(letters.contains('G'))
}
