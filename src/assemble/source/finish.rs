//! The end of the file: what waited for symbols is filled in, and the symbols are handed over.

use core::mem;

use super::data::fitted;
use super::error::{Fault, fault};
use super::graph::{Distances, Node, NodeId, Sum, SymbolId, Term, Unknown};
use super::map::Place;
use super::reader::Reader;
use crate::Feature;
use crate::assemble::{
    Binding, Definition, Item, ItemId, Label, Symbol, SymbolKind, SymbolSize, Value, ValueKind,
    Visibility,
};
use crate::isa::OwnedInstruction;

/// What an item needs a value for.
#[derive(Clone, Copy)]
pub(super) enum Awaits {
    Branch(OwnedInstruction),
    /// With the literal's size.
    Literal(OwnedInstruction, u8),
    Data(u8),
}

pub(super) struct Fixup {
    item: ItemId,
    awaits: Awaits,
    term: Term,
    place: Place,
    at: usize,
}

impl Reader<'_> {
    /// Has `item` made again when `term`, which starts at the byte `at` of the line, has its value.
    pub(super) fn fix_later(&mut self, item: ItemId, awaits: Awaits, term: Term, at: usize) {
        self.fixups.push(Fixup { item, awaits, term, place: self.place, at });
    }

    pub(super) fn finish(&mut self) {
        self.is_finishing = true;
        self.graph.complete();
        if let Some(place) = self.conditions.unclosed() {
            self.late(place, fault!("this has no `.endif`"));
        }
        if let Some(kernel) = self.open_kernel.take() {
            self.late(kernel.place, fault!("this block has no `.end_amdhsa_kernel`"));
        }

        let fixups = mem::take(&mut self.fixups);
        let is_branch = |it: &&Fixup| matches!(it.awaits, Awaits::Branch(_));
        fixups.iter().filter(is_branch).for_each(|it| self.fix(it));
        // There a branch may gain an `s_nop`, which moves all that follows it.
        if self.subtarget.has(Feature::OFFSET_3F_BUG) {
            let offsets = self.program.offsets();
            self.graph.move_points(|label| offsets.of(label).map(|(_, offset)| offset));
        }
        fixups.iter().filter(|it| !is_branch(it)).for_each(|it| self.fix(it));

        for kernel in mem::take(&mut self.kernels) {
            let entry = self.local_label_of(kernel.entry, 0).map_err(|mut fault| {
                fault.0.at = None;
                (kernel.place, fault)
            });
            match self.descriptor(&kernel).and_then(|it| Ok(Item::descriptor(it, entry?))) {
                Ok(made) => drop(kernel.item.map(|item| self.program.replace(item, made))),
                Err((place, fault)) => self.late(place, fault),
            }
        }
        for id in (0..self.symbols.entries.len() as u32).map(SymbolId) {
            match self.symbol_for_table(id) {
                Ok(symbol) => symbol.into_iter().for_each(|it| self.program.symbol(it)),
                Err((place, mut fault)) => {
                    fault.0.at = None;
                    self.late(place, fault);
                }
            }
        }
        for (from, to, distance) in self.graph.measured.drain(..) {
            self.program.pin(from, to, distance);
        }
    }

    fn late(&mut self, place: Place, fault: Fault) {
        self.errors.add_late(&self.map, place, fault);
    }

    fn fix(&mut self, fixup: &Fixup) {
        match self.filled(fixup) {
            Ok(item) => drop(self.program.replace(fixup.item, item)),
            Err(fault) => self.late(fixup.place, fault),
        }
    }

    fn filled(&mut self, &Fixup { awaits, term, at, .. }: &Fixup) -> Result<Item, Fault> {
        let sum = self.graph.sum(term, Distances::Measured).map_err(|why| self.explain(why, at))?;
        Ok(match (awaits, sum.number()) {
            (Awaits::Branch(branch), _) => Item::Branch(branch, self.local_label_of(term, at)?),
            (Awaits::Literal(instruction, size), Some(number)) => {
                let filled = instruction.with_literal(fitted(number, size, at)?);
                Item::Instruction(
                    filled.ok_or_else(|| fault!(at at, "{number} does not fit here"))?,
                )
            }
            (Awaits::Literal(instruction, size), None) => {
                let mut value = self.value(sum, at)?;
                // A bare address in a literal is its distance from there.
                if value.kind == ValueKind::Plain && value.base.is_none() {
                    value.kind = if size == 4 { ValueKind::Rel32 } else { ValueKind::Rel64 };
                }
                Item::literal(instruction, value)
            }
            (Awaits::Data(size), Some(number)) => {
                Item::Fill { count: 1, size, pattern: fitted(number, size, at)? }
            }
            (Awaits::Data(size), None) => Item::Value { size, value: self.value(sum, at)? },
        })
    }

    /// The label that `term` stands for, which this file must define.
    fn local_label_of(&mut self, term: Term, at: usize) -> Result<Label, Fault> {
        let sum = self.graph.sum(term, Distances::Measured).map_err(|why| self.explain(why, at))?;
        match (sum, sum.plus.map(|node| self.graph.get(node))) {
            (_, Some(Node::Undefined(id))) => Err(self.explain(Unknown::Undefined(id), at)),
            (Sum { minus: None, addend: 0, kind: ValueKind::Plain, .. }, Some(Node::Point(it))) => {
                Ok(it.label)
            }
            _ => {
                Err(fault!(at at, "expected a label, or a number that is defined before this line"))
            }
        }
    }

    fn value(&mut self, sum: Sum, at: usize) -> Result<Value, Fault> {
        let base = sum.minus.map(|node| self.label_of(node, at)).transpose()?;
        let node = sum.plus.ok_or_else(|| fault!(at at, "an address cannot be negated"))?;
        Ok(Value { label: self.label_of(node, at)?, base, addend: sum.addend, kind: sum.kind })
    }

    /// The label of a point, or of a symbol that another file may define.
    fn label_of(&mut self, node: NodeId, at: usize) -> Result<Label, Fault> {
        match self.graph.get(node) {
            Node::Point(point) if self.sections.keeps(point.section) => Ok(point.label),
            Node::Undefined(id) if self.symbols[id].is_listed => {
                Ok(*self.symbols[id].external.get_or_insert_with(|| self.program.label()))
            }
            Node::Undefined(id) => Err(self.explain(Unknown::Undefined(id), at)),
            _ => Err(fault!(at at, "this points into a debug section, which is dropped")),
        }
    }

    /// Where a symbol is, if it belongs in the table.
    fn definition(&mut self, id: SymbolId) -> Result<Option<Definition>, Unknown> {
        let entry = &self.symbols[id];
        let is_described = entry.binding.is_some() || entry.visibility != Visibility::Default;
        let sum = entry.value.map(|term| self.graph.sum(term, Distances::Measured)).transpose()?;
        let node = sum.and_then(|sum| sum.plus).map(|node| self.graph.get(node));
        Ok(match (sum, node) {
            (
                Some(Sum { minus: None, addend, kind: ValueKind::Plain, .. }),
                Some(Node::Point(it)),
            ) => self.sections.keeps(it.section).then_some(Definition::At(it.label, addend)),
            (Some(sum), _) if !matches!(node, Some(Node::Undefined(it)) if it == id) => {
                Some(Definition::Absolute(self.graph.measure(sum, Distances::Measured)?))
            }
            _ => {
                let is_needed = is_described || entry.value.is_some();
                let label = entry.external.or_else(|| is_needed.then(|| self.program.label()));
                label.map(|label| match entry.lds_alignment {
                    Some(align) => Definition::Lds { label, align },
                    None => Definition::Undefined(label),
                })
            }
        })
    }

    fn symbol_for_table(&mut self, id: SymbolId) -> Result<Option<Symbol>, (Place, Fault)> {
        if !self.symbols[id].is_listed {
            return Ok(None);
        }
        let is_local = matches!(self.symbols[id].binding, None | Some(Binding::Local));
        let definition = match self.definition(id) {
            Ok(Some(definition)) => definition,
            // Such a symbol is at fault only where it is used.
            Ok(None) => return Ok(None),
            Err(Unknown::Undefined(_) | Unknown::Address) if is_local => return Ok(None),
            Err(why) => return Err((self.symbols[id].place, self.explain(why, 0))),
        };
        let is_here = matches!(definition, Definition::At(..) | Definition::Absolute(_));
        let (entry, model) = (&self.symbols[id], self.symbols[id].alias_of);
        let model = model.filter(|_| matches!(definition, Definition::At(..))).unwrap_or(id);
        let kind =
            if entry.kind == SymbolKind::NoType { self.symbols[model].kind } else { entry.kind };
        let binding =
            entry.binding.unwrap_or(if is_here { Binding::Local } else { Binding::Global });
        let (name, visibility) = (self.symbols.name(id).into(), entry.visibility);
        let size = match entry.size.or(self.symbols[model].size) {
            Some((term, place)) => self.size(term, &definition).map_err(|fault| (place, fault))?,
            None => SymbolSize::Bytes(0),
        };
        Ok(Some(Symbol { name, definition, binding, visibility, kind, size }))
    }

    fn size(&mut self, term: Term, definition: &Definition) -> Result<SymbolSize, Fault> {
        let sum = self.graph.sum(term, Distances::Measured).map_err(|why| self.explain(why, 0))?;
        let ends = [sum.minus, sum.plus].map(|node| node.map(|it| self.graph.get(it)));
        if let (Definition::At(label, 0), [Some(Node::Point(start)), Some(Node::Point(end))]) =
            (definition, ends)
            && (start.label, start.section, 0, ValueKind::Plain)
                == (*label, end.section, sum.addend, sum.kind)
        {
            return Ok(SymbolSize::To(end.label));
        }
        let bytes =
            self.graph.measure(sum, Distances::Measured).map_err(|it| self.explain(it, 0))?;
        u64::try_from(bytes).map(SymbolSize::Bytes).map_err(|_| fault!("the size is {bytes}"))
    }
}
