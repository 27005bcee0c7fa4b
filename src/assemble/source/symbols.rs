//! Symbols: labels, assignments, and the directives that describe them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::hash::{BuildHasher, Hasher};
use core::ops::{Index, IndexMut, Range};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::error::{Fault, Quoted, fault};
use super::graph::{Node, NodeId, SymbolId, Term};
use super::map::Place;
use super::reader::Reader;
use super::scanner::Scanner;
use crate::assemble::{Binding, Label, SymbolKind, Visibility};

/// The symbols that count the registers which instructions name. They are the first two.
pub(super) const COUNTERS: [&str; 2] = [".amdgcn.next_free_vgpr", ".amdgcn.next_free_sgpr"];

pub(super) struct Entry {
    /// Where its name is among the [`Symbols`]' names.
    name: Range<usize>,
    pub(super) value: Option<Term>,
    /// Whether it may not be defined again.
    pub(super) is_fixed: bool,
    /// Whether it goes into the symbol table. `.L` names and predefined ones do not.
    pub(super) is_listed: bool,
    pub(super) binding: Option<Binding>,
    pub(super) visibility: Visibility,
    pub(super) kind: SymbolKind,
    pub(super) size: Option<(Term, Place)>,
    /// The alignment that `.amdgpu_lds` gave it.
    pub(super) lds_alignment: Option<u32>,
    /// What stands for it in the program, if it is used and is never defined.
    pub(super) external: Option<Label>,
    /// The symbol that it was set to, with or without an offset. It has that one's type and size.
    pub(super) alias_of: Option<SymbolId>,
    /// Its last definition or description.
    pub(super) place: Place,
}

/// A compiler writes about twenty symbols for a kernel.
const USUAL_SYMBOLS: usize = 28;

pub(super) struct Symbols {
    numbers: HashTable<SymbolId>,
    hasher: DefaultHashBuilder,
    /// One after another.
    names: String,
    pub(super) entries: Vec<Entry>,
}

#[inline(always)]
fn hash(hasher: &DefaultHashBuilder, name: &[u8]) -> u64 {
    let mut hasher = hasher.build_hasher();
    hasher.write(name);
    hasher.finish()
}

impl Symbols {
    pub(super) fn new() -> Symbols {
        Symbols {
            numbers: HashTable::with_capacity(USUAL_SYMBOLS),
            hasher: DefaultHashBuilder::default(),
            names: String::with_capacity(32 * USUAL_SYMBOLS),
            entries: Vec::with_capacity(USUAL_SYMBOLS),
        }
    }

    pub(super) fn name(&self, id: SymbolId) -> &str {
        &self.names[self[id].name.clone()]
    }

    #[inline(always)]
    fn find_bytes(&self, name: &[u8]) -> Option<SymbolId> {
        let is_named = |&id: &SymbolId| &self.names.as_bytes()[self[id].name.clone()] == name;
        self.numbers.find(hash(&self.hasher, name), is_named).copied()
    }

    pub(super) fn find(&self, name: &str) -> Option<SymbolId> {
        self.find_bytes(name.as_bytes())
    }

    /// The value of the symbol `name`, if that is a number.
    #[inline(never)]
    pub(super) fn number(&self, name: &[u8]) -> Option<i64> {
        if let Term::Number(number) = self[self.find_bytes(name)?].value? {
            Some(number)
        } else {
            None
        }
    }

    /// The symbol of this name, which is made if there is none.
    #[inline]
    pub(super) fn named(&mut self, name: &str) -> SymbolId {
        self.find(name).unwrap_or_else(|| self.add(name))
    }

    #[inline(never)]
    fn add(&mut self, name: &str) -> SymbolId {
        let id = SymbolId(self.entries.len() as u32);
        let Symbols { numbers, hasher, names, entries } = self;
        let rehash =
            |id: &SymbolId| hash(hasher, &names.as_bytes()[entries[id.0 as usize].name.clone()]);
        numbers.insert_unique(hash(hasher, name.as_bytes()), id, rehash);
        names.push_str(name);
        entries.push(Entry {
            is_listed: !name.starts_with(".L"),
            name: names.len() - name.len()..names.len(),
            value: None,
            is_fixed: false,
            binding: None,
            visibility: Visibility::Default,
            kind: SymbolKind::NoType,
            size: None,
            lds_alignment: None,
            external: None,
            alias_of: None,
            place: Place::START,
        });
        id
    }

    pub(super) fn predefine(&mut self, name: &str, value: i64) -> &mut Entry {
        let id = self.named(name);
        (self[id].value, self[id].is_listed) = (Some(Term::Number(value)), false);
        &mut self[id]
    }
}

impl Index<SymbolId> for Symbols {
    type Output = Entry;

    fn index(&self, id: SymbolId) -> &Entry {
        &self.entries[id.0 as usize]
    }
}

impl IndexMut<SymbolId> for Symbols {
    fn index_mut(&mut self, id: SymbolId) -> &mut Entry {
        &mut self.entries[id.0 as usize]
    }
}

impl Reader<'_> {
    /// The symbol of this name, with its value up to date.
    #[inline]
    fn symbol(&mut self, name: &str) -> SymbolId {
        let id = self.symbols.named(name);
        if (id.0 as usize) < COUNTERS.len() {
            self.count_registers();
        }
        id
    }

    /// What a symbol stands for in an expression.
    #[inline]
    pub(super) fn mention(&mut self, name: &str) -> Term {
        let id = self.symbol(name);
        let graph = &mut self.graph;
        *self.symbols[id].value.get_or_insert_with(|| Term::Node(graph.add(Node::Undefined(id))))
    }

    /// The node of the uses that came before any definition.
    fn awaited(&self, id: SymbolId) -> Option<NodeId> {
        let Some(Term::Node(node)) = self.symbols[id].value else { return None };
        matches!(self.graph.get(node), Node::Undefined(it) if it == id).then_some(node)
    }

    #[inline]
    fn check_free(&self, id: SymbolId, is_taken: bool) -> Result<(), Fault> {
        let entry = &self.symbols[id];
        if entry.is_fixed || is_taken { Err(self.already_defined(id)) } else { Ok(()) }
    }

    #[cold]
    fn already_defined(&self, id: SymbolId) -> Fault {
        let (name, place) = (Quoted(self.symbols.name(id)), self.symbols[id].place);
        if self.setting.options.symbols.iter().any(|given| given.0 == name.0) {
            return fault!("{name} is given from outside the file; put this under `.ifndef`");
        }
        fault!("{name} is already defined, at {}:{}", self.map.file_of(place), place.line)
    }

    /// Makes `id` stand for this point of the section.
    fn mark(&mut self, id: SymbolId) -> Term {
        let point = Node::Point(self.point());
        let node = self.awaited(id).inspect(|&node| self.graph.set(node, point));
        Term::Node(node.unwrap_or_else(|| self.graph.add(point)))
    }

    /// `NAME:`
    pub(super) fn label(&mut self, name: &str) -> Result<SymbolId, Fault> {
        let id = self.symbol(name);
        self.check_free(id, false)?;
        let value = Some(self.mark(id));
        let entry = &mut self.symbols[id];
        (entry.value, entry.is_fixed, entry.place) = (value, true, self.place);
        self.follow_wave_size(name);
        Ok(id)
    }

    /// `1:`, which `1f` looks forward to and `1b` back at.
    pub(super) fn local_label(&mut self, digits: &str) {
        let [ahead, behind] = ['f', 'b'].map(|end| self.symbols.named(&format!("{digits}{end}")));
        let value = Some(self.mark(ahead));
        (self.symbols[ahead].value, self.symbols[ahead].is_listed) = (None, false);
        (self.symbols[behind].value, self.symbols[behind].is_listed) = (value, false);
    }

    /// `NAME = VALUE`. With `is_final`, the name must be new and keeps that value.
    pub(super) fn assign(
        &mut self,
        name: &str,
        text: &mut Scanner,
        is_final: bool,
    ) -> Result<(), Fault> {
        if name == "." {
            return self.org(text);
        }
        let (mut start, value) = (*text, self.expression(text)?);
        text.finish()?;
        let first = matches!(value, Term::Node(_)).then(|| start.name().ok()).flatten();
        let alias_of = first.and_then(|it| self.symbols.find(it));
        let id = self.symbol(name);
        let awaited = self.awaited(id);
        self.check_free(id, is_final && awaited.is_none() && self.symbols[id].value.is_some())?;
        if let Some(node) = awaited {
            self.graph.set(node, Node::Same(value));
        }
        let entry = &mut self.symbols[id];
        (entry.value, entry.is_fixed, entry.place) = (Some(value), is_final, self.place);
        entry.alias_of = alias_of;
        Ok(())
    }

    /// `.set NAME, VALUE` and its kin.
    pub(super) fn set(&mut self, text: &mut Scanner, is_final: bool) -> Result<(), Fault> {
        let name = text.name()?;
        text.expect(b',')?;
        self.assign(name, text, is_final)
    }

    /// `.globl A, B` and its kin.
    pub(super) fn describe(
        &mut self,
        text: &mut Scanner,
        change: fn(&mut Entry),
    ) -> Result<(), Fault> {
        loop {
            let id = self.symbols.named(text.name()?);
            change(&mut self.symbols[id]);
            if !text.eat(b',') {
                return text.finish();
            }
        }
    }

    /// `.type NAME, @function`
    pub(super) fn set_kind(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let id = self.symbols.named(text.name()?);
        text.eat(b',');
        let at = text.at();
        self.symbols[id].kind = match tagged_word(text)? {
            "function" | "STT_FUNC" => SymbolKind::Function,
            "object" | "STT_OBJECT" => SymbolKind::Object,
            "notype" | "STT_NOTYPE" => SymbolKind::NoType,
            other => {
                let other = Quoted(other);
                return Err(fault!(at at, "expected @function, @object or @notype, not {other}"));
            }
        };
        text.finish()
    }

    /// `.size NAME, BYTES`
    pub(super) fn set_size(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let id = self.symbols.named(text.name()?);
        text.expect(b',')?;
        self.symbols[id].size = Some((self.expression(text)?, self.place));
        text.finish()
    }

    /// `.amdgpu_lds NAME, BYTES[, ALIGNMENT]`
    pub(super) fn lds(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let name = text.name()?;
        text.expect(b',')?;
        let size = self.count(text, "the size", self.subtarget.addressable_lds().into())?;
        let alignment = if text.eat(b',') { self.alignment_in_bytes(text)? } else { 4 };
        text.finish()?;
        self.mention(name);
        let id = self.symbols.named(name);
        self.check_free(id, self.awaited(id).is_none())?;
        let entry = &mut self.symbols[id];
        (entry.is_fixed, entry.place, entry.kind) = (true, self.place, SymbolKind::Object);
        entry.size = Some((Term::Number(size as i64), self.place));
        entry.lds_alignment = Some(alignment);
        Ok(())
    }
}

/// Takes a type such as `@function`, which may also be written with `%`, `#` or quotes.
pub(super) fn tagged_word<'a>(text: &mut Scanner<'a>) -> Result<&'a str, Fault> {
    let _ = text.eat(b'@') || text.eat(b'%') || text.eat(b'#');
    text.name()
}
