//! Names, the directives that describe symbols, and expressions.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use hashbrown::{HashMap, HashSet};

use super::Printer;
use crate::assemble::{
    Binding, Definition, Item, Label, Program, Symbol, SymbolKind, SymbolSize, Value, ValueKind,
    Visibility,
};
use crate::isa::Register;

/// A name, in quotes unless it reads as nothing but a name.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const OPERANDS: [&str; 9] = ["off", "abs", "neg", "sext", "lit", "lit64", "v", "s", "a"];
        let is_word =
            self.0.bytes().all(|it| it.is_ascii_alphanumeric() || matches!(it, b'_' | b'.'));
        let is_number = self.0.trim_start_matches('.').starts_with(|it: char| it.is_ascii_digit());
        if is_word && !is_number && !OPERANDS.contains(&self.0) && Register::parse(self.0).is_err()
        {
            return f.write_str(self.0);
        }
        write!(f, "\"{}\"", self.0)
    }
}

pub(super) struct Symbols<'a> {
    names: &'a [String],
    /// The symbols that each label starts, or that lie a little after it.
    starts: HashMap<Label, Vec<&'a Symbol>>,
    ends: HashMap<Label, Vec<&'a Symbol>>,
    /// The labels that are reached through the global offset table.
    in_table: HashSet<Label>,
}

impl<'a> Symbols<'a> {
    pub(super) fn new(program: &'a Program, names: &'a [String]) -> Symbols<'a> {
        let values = program.sections.iter().flat_map(|it| &it.items).filter_map(Item::value);
        let in_table = values.filter(|it| it.kind.uses_got()).map(|it| it.label).collect();
        let mut symbols = Symbols { names, starts: HashMap::new(), ends: HashMap::new(), in_table };
        for symbol in program.symbols() {
            if let Definition::At(label, _) = symbol.definition {
                symbols.starts.entry(label).or_default().push(symbol);
            }
            if let SymbolSize::To(label) = symbol.size {
                symbols.ends.entry(label).or_default().push(symbol);
            }
        }
        symbols
    }

    pub(super) fn name(&self, label: Label) -> Quoted<'a> {
        Quoted(&self.names[label.index()])
    }

    /// The symbol whose own label it is.
    pub(super) fn at(&self, label: Label) -> Option<&'a Symbol> {
        self.starts.get(&label)?.first().copied().filter(|it| it.label() == Some(label))
    }

    pub(super) fn expression(&self, value: Value) -> Expression<'a> {
        Expression {
            label: self.name(value.label),
            base: value.base.map(|it| self.name(it)),
            value,
        }
    }
}

pub(super) struct Expression<'a> {
    label: Quoted<'a>,
    base: Option<Quoted<'a>>,
    value: Value,
}

impl Display for Expression<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, relocation, after) = match self.value.kind {
            ValueKind::Low => ("(", "", ")&0xffffffff"),
            ValueKind::High => ("(", "", ")>>32"),
            kind => ("", kind.suffix().unwrap_or_default(), ""),
        };
        write!(f, "{before}{}{relocation}", self.label)?;
        self.base.iter().try_for_each(|base| write!(f, "-{base}"))?;
        if self.value.addend != 0 {
            write!(f, "{:+}", self.value.addend)?;
        }
        f.write_str(after)
    }
}

impl Printer<'_> {
    /// Those that are in no section. Those of the global offset table are named here too, as it has
    /// them in the order in which they are first named.
    pub(super) fn unplaced_symbols(&mut self) -> fmt::Result {
        for symbol in self.program.symbols() {
            let name = Quoted(&symbol.name);
            match (symbol.definition, symbol.size) {
                (Definition::At(label, _), _) if self.symbols.in_table.contains(&label) => {
                    self.bind(symbol)?
                }
                (Definition::At(..), _) => {}
                (Definition::Lds { align, .. }, SymbolSize::Bytes(size)) => {
                    self.bind(symbol)?;
                    writeln!(self.out, "\t.amdgpu_lds {name}, {size}, {align}")?;
                }
                (Definition::Absolute(number), _) => {
                    self.describe(symbol)?;
                    writeln!(self.out, "\t.set {name}, {number}")?;
                }
                _ => self.describe(symbol)?,
            }
        }
        Ok(())
    }

    fn bind(&mut self, symbol: &Symbol) -> fmt::Result {
        match symbol.binding {
            Binding::Local => Ok(()),
            Binding::Global => writeln!(self.out, "\t.globl {}", Quoted(&symbol.name)),
            Binding::Weak => writeln!(self.out, "\t.weak {}", Quoted(&symbol.name)),
        }
    }

    fn describe(&mut self, symbol: &Symbol) -> fmt::Result {
        let name = Quoted(&symbol.name);
        self.bind(symbol)?;
        match symbol.visibility {
            Visibility::Default => {}
            _ if symbol.label().is_some_and(|it| self.blocks.protects(it)) => {}
            Visibility::Internal => writeln!(self.out, "\t.internal {name}")?,
            Visibility::Hidden => writeln!(self.out, "\t.hidden {name}")?,
            Visibility::Protected => writeln!(self.out, "\t.protected {name}")?,
        }
        match symbol.kind {
            SymbolKind::NoType => {}
            SymbolKind::Function => writeln!(self.out, "\t.type {name},@function")?,
            SymbolKind::Object => writeln!(self.out, "\t.type {name},@object")?,
        }
        match symbol.size {
            SymbolSize::Bytes(size @ 1..) => writeln!(self.out, "\t.size {name}, {size}"),
            _ => Ok(()),
        }
    }

    /// Places `label`, with the symbols that start or end there.
    pub(super) fn define(&mut self, label: Label) -> fmt::Result {
        if self.blocks.defines(label) {
            return Ok(());
        }
        let (name, own) = (self.symbols.name(label), self.symbols.at(label));
        if let Some(symbol) = own {
            self.out.write_str(if symbol.kind == SymbolKind::NoType { "" } else { "\n" })?;
            self.describe(symbol)?;
        }
        writeln!(self.out, "{name}:")?;
        for symbol in
            self.symbols.starts.get(&label).filter(|_| own.is_none()).cloned().unwrap_or_default()
        {
            self.describe(symbol)?;
            if let Definition::At(_, past) = symbol.definition {
                writeln!(self.out, "\t.set {}, {name}{past:+}", Quoted(&symbol.name))?;
            }
        }
        for symbol in self.symbols.ends.get(&label).into_iter().flatten() {
            writeln!(self.out, "\t.size {0}, {name}-{0}", Quoted(&symbol.name))?;
        }
        Ok(())
    }
}
