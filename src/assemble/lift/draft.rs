//! A code object on its way to being a program: its items by their old places, and the labels wanted.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::error::{DisassemblyError, Obstacle, ObstacleKind, unsupported};
use super::file::{Field, File, Home, Place, Result, Target};
use super::units::{Kernel, Unit};
use crate::abi::KernelDescriptor;
use crate::assemble::write::{ENTRY_OFFSET, KERNEL_ALIGNMENT};
use crate::assemble::{Binding, Item, Label, Program, SymbolKind, Value, ValueKind, Visibility};

/// An item that cannot be cut. What lies between two is bytes.
pub(super) struct Cell {
    pub(super) offset: u64,
    pub(super) size: u8,
    pub(super) item: Item,
}

/// Which side of an alignment, and of anything that is inserted, a label stays on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    /// With what comes before it.
    End,
    /// With what comes after it, as one of the file's symbols.
    Symbol(usize),
    /// The same with no name.
    Start,
}

pub(super) struct Draft<'a> {
    pub(super) file: &'a File<'a>,
    pub(super) units: &'a [Unit],
    pub(super) program: Program,
    /// For each section, in order.
    pub(super) cells: Vec<Vec<Cell>>,
    pub(super) marks: BTreeMap<(Place, Mark), Label>,
    pub(super) aligns: BTreeMap<Place, u32>,
    /// For each symbol, its label once anything needs that.
    pub(super) labels: Vec<Option<Label>>,
    /// What source calls each label.
    pub(super) names: Vec<String>,
    /// The symbols that a distance can name, because no other file's can take their place.
    fixed: BTreeSet<(Place, usize)>,
    pub(super) obstacles: BTreeMap<Place, ObstacleKind>,
    /// Each place in code that has the address of code, with that. `None` is one that the loader gives.
    pub(super) leads: Vec<(Place, Option<Place>)>,
    /// Distances that only source needs to be told of.
    pub(super) guards: Vec<(Label, Label, i64)>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(file: &'a File<'a>, units: &'a [Unit]) -> Draft<'a> {
        let mut program = Program::new(&file.subtarget);
        program.set_version(file.version);
        let fixed = file.symbols.iter().enumerate().filter_map(|(index, it)| match it.home {
            Home::At(place) if it.binding != Binding::Weak => {
                let is_fixed = it.binding == Binding::Local || it.visibility != Visibility::Default;
                Some((file.within(place).filter(|_| is_fixed)?, index))
            }
            _ => None,
        });
        let mut draft = Draft {
            file,
            units,
            program,
            cells: file.sections.iter().map(|_| Vec::new()).collect(),
            marks: BTreeMap::new(),
            aligns: BTreeMap::new(),
            labels: vec![None; file.symbols.len()],
            names: Vec::new(),
            fixed: BTreeSet::new(),
            obstacles: BTreeMap::new(),
            leads: Vec::new(),
            guards: Vec::new(),
        };
        draft.fixed.extend(fixed);
        draft
    }

    fn named_label(&mut self, name: String) -> Label {
        self.names.push(name);
        self.program.label()
    }

    /// A label of no symbol. It is named for its old address.
    pub(super) fn mark(&mut self, place: Place, mark: Mark) -> Label {
        if let Some(&label) = self.marks.get(&(place, mark)) {
            return label;
        }
        let (stem, address) =
            (if mark == Mark::End { ".Lend" } else { ".L" }, self.file.address(place));
        // Only within a section of a linked file does an address tell places apart.
        let is_plain = self.file.is_linked && self.file.locate(0, address) == Some(place);
        let label = self.named_label(match is_plain {
            true => format!("{stem}_{address:x}"),
            false => format!("{stem}_{address:x}_{}", place.section),
        });
        self.marks.insert((place, mark), label);
        label
    }

    pub(super) fn symbol_label(&mut self, index: usize) -> Label {
        let label = self.labels[index]
            .unwrap_or_else(|| self.named_label(self.file.symbols[index].name.clone()));
        self.labels[index] = Some(label);
        label
    }

    /// The label for a branch to `place`. One that is exported would leave the branch to a linker.
    pub(super) fn branch_label(&mut self, place: Place) -> Label {
        let mut own = self.fixed.range((place, 0)..=(place, usize::MAX)).map(|it| it.1);
        match own.find(|&it| self.file.symbols[it].binding == Binding::Local) {
            Some(index) => self.symbol_label(index),
            None => self.mark(place, Mark::Start),
        }
    }

    /// A label for `place`, and how far that lies after it, which in code is nothing.
    pub(super) fn label_for(&mut self, place: Place) -> (Label, i64) {
        let nearest =
            self.fixed.range(..=(place, usize::MAX)).next_back().filter(|(start, index)| {
                let size =
                    if self.file.is_code(place) { 0 } else { self.file.symbols[*index].size };
                start.section == place.section && place.offset - start.offset < size.max(1)
            });
        match nearest.copied() {
            Some((start, index)) => {
                (self.symbol_label(index), (place.offset - start.offset) as i64)
            }
            None => (self.mark(place, Mark::Start), 0),
        }
    }

    /// What a field holds that is `addend` past `target`, of which `bias` only makes up for where
    /// the field itself is. `None` if that lies outside the code that it counts from.
    pub(super) fn value(
        &mut self,
        kind: ValueKind,
        target: Target,
        addend: i64,
        bias: i64,
    ) -> Option<Value> {
        let past = addend.wrapping_sub(bias);
        let place = self
            .file
            .place_of(target)
            .map(|it| (self.file.is_code(it), self.file.within(it.after(past))));
        let (label, past) = match (target, place) {
            (Target::Place(place), _) if kind.uses_got() => match self.label_for(place) {
                (label, 0) => (label, past),
                _ => (self.mark(place, Mark::Start), past),
            },
            (Target::Symbol(index), None | Some((false, _))) => (self.symbol_label(index), past),
            (Target::Symbol(index), _) if past == 0 || kind.uses_got() => {
                (self.symbol_label(index), past)
            }
            (_, Some((_, Some(place)))) => self.label_for(place),
            (Target::Place(place), Some((false, None))) => (self.mark(place, Mark::Start), past),
            _ => return None,
        };
        Some(Value { label, base: None, addend: past.wrapping_add(bias), kind })
    }

    pub(super) fn cell(&mut self, place: Place) -> Option<&mut Cell> {
        let cells = &mut self.cells[place.section];
        let index = cells.partition_point(|it| it.offset <= place.offset).checked_sub(1)?;
        Some(&mut cells[index]).filter(|it| place.offset - it.offset < it.size.into())
    }

    /// Whether a label can stand at `place`.
    pub(super) fn is_between_cells(&mut self, place: Place) -> bool {
        self.cell(place).is_none_or(|it| it.offset == place.offset)
    }

    pub(super) fn obstruct(&mut self, place: Place, kind: ObstacleKind) {
        self.obstacles.entry(place).or_insert(kind);
    }

    pub(super) fn unit_at(&self, place: Place) -> Option<&'a Unit> {
        let before = self.units.partition_point(|it| it.at(it.range.start) <= place);
        self.units[..before].last().filter(|it| place < it.at(it.range.end))
    }

    /// Makes cells of the descriptors, and of the fields that are in no instruction.
    pub(super) fn add_data(&mut self, kernels: &[Kernel]) -> Result<()> {
        let mut fields = self.file.fields.clone();
        fields.retain(|&place, _| self.cell(place).is_none());
        let mut cells = Vec::new();
        for kernel in kernels {
            let Some(entry) = kernel.entry else {
                self.obstruct(kernel.place, ObstacleKind::StrayTarget);
                continue;
            };
            let (label, field) =
                (self.entry_label(kernel, entry), kernel.place.after(ENTRY_OFFSET as i64));
            fields.remove(&field);
            let wanted = [(kernel.place, KernelDescriptor::SIZE as u32), (entry, KERNEL_ALIGNMENT)];
            let is_aligned = |&(place, bytes): &(Place, u32)| {
                (place.offset | self.file.address(place)).is_multiple_of(bytes.into())
            };
            if wanted.iter().all(is_aligned) {
                self.aligns.extend(wanted);
                cells.push((
                    kernel.place,
                    KernelDescriptor::SIZE as u8,
                    Item::descriptor(kernel.descriptor, label),
                ));
            } else {
                self.obstruct(entry, ObstacleKind::Misaligned);
                let value = Value {
                    label,
                    base: None,
                    addend: ENTRY_OFFSET as i64,
                    kind: ValueKind::Rel64,
                };
                cells.push((field, 8, Item::Value { size: 8, value }));
            }
        }
        for (place, Field { kind, size, target, addend }) in fields {
            let value = kind.and_then(|kind| self.value(kind, target, addend, 0));
            let value = value
                .ok_or_else(|| unsupported!("the relocation at {:#x}", self.file.address(place)))?;
            // Nothing says where such a distance counts from, and so which instruction it means.
            if value.kind.is_relative()
                && self.file.place_of(target).is_some_and(|it| self.file.is_code(it))
            {
                self.obstruct(place, ObstacleKind::FixedDistance);
            }
            cells.push((place, size, Item::Value { size, value }));
        }
        for (place, size, item) in cells {
            self.cells[place.section].push(Cell { offset: place.offset, size, item });
        }
        self.cells.iter_mut().for_each(|cells| cells.sort_by_key(|it| it.offset));
        Ok(())
    }

    /// That of the symbol which the descriptor is named for, if that is where it leads.
    fn entry_label(&mut self, kernel: &Kernel, entry: Place) -> Label {
        let (symbols, name) =
            (&self.file.symbols, self.file.symbols[kernel.symbol].name.strip_suffix(".kd"));
        let unit = self.unit_at(entry).and_then(|it| it.symbol);
        let mut near =
            self.fixed.range((entry, 0)..=(entry, usize::MAX)).map(|it| it.1).chain(unit);
        match near.find(|&it| {
            Some(&*symbols[it].name) == name && symbols[it].visibility != Visibility::Default
        }) {
            Some(index) => self.symbol_label(index),
            None => self.mark(entry, Mark::Start),
        }
    }

    /// Describes the obstacles, and has source guard the size of each function that has one.
    pub(super) fn obstacles(&mut self) -> Vec<Obstacle> {
        let (mut all, mut guarded) = (Vec::new(), None);
        for (place, kind) in self.obstacles.clone() {
            let unit = self.unit_at(place);
            let symbol = unit.and_then(|it| it.symbol).map(|it| &self.file.symbols[it]);
            let within = symbol
                .filter(|it| it.kind != SymbolKind::Object)
                .map_or(self.file.sections[place.section].name, |it| &it.name);
            let text = self.cell(place).and_then(|it| Some(it.item.instruction()?.to_string()));
            all.push(Obstacle {
                kind,
                within: within.into(),
                address: self.file.address(place),
                text,
            });

            let Some(unit) = unit
                .filter(|it| guarded.replace(it.at(it.range.start)) != Some(it.at(it.range.start)))
            else {
                continue;
            };
            let cells = &self.cells[unit.section];
            let last = cells[..cells.partition_point(|it| it.offset < unit.range.end)].last();
            let end = last.map_or(0, |it| it.offset + u64::from(it.size)).max(unit.range.start);
            let (from, to) = (
                self.mark(unit.at(unit.range.start), Mark::Start),
                self.mark(unit.at(end), Mark::End),
            );
            self.guards.extend((end > unit.range.start).then_some((
                from,
                to,
                (end - unit.range.start) as i64,
            )));
        }
        all
    }
}
