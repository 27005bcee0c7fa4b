//! Decodes the code, and gives each branch a label.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::draft::{Cell, Draft, Mark};
use super::error::{DisassemblyError, ObstacleKind, unsupported};
use super::file::Place;
use super::units::{PRELOADED_ENTRY, Unit};
use crate::assemble::program::FAULTY_OFFSET;
use crate::assemble::program::sums::{Scalars, is_getpc, named};
use crate::assemble::write::KERNEL_ALIGNMENT;
use crate::assemble::{Item, Label, Value, ValueKind};
use crate::isa::{Disassembled, Disassembler, Flow, OperandName, OwnedInstruction};
use crate::object::code::extent::is_padding;
use crate::{Feature, Generation};

/// What decoding finds that can be settled only once all is decoded.
#[derive(Default)]
struct Found<'a> {
    /// Each branch, and the address that it states.
    branches: Vec<(Place, u64)>,
    /// The units that read the program counter, call, or jump through registers.
    indirect: Vec<&'a Unit>,
    /// The registers in which any call leaves the address to come back to.
    links: Scalars,
}

impl<'a> Draft<'a> {
    pub(super) fn add_code(&mut self) -> Result<(), DisassemblyError> {
        // A function of another file is called as LLVM calls.
        let mut found = Found { links: 0b11 << 30, ..Found::default() };
        self.units.iter().for_each(|unit| self.decode(unit, &mut found));
        self.align_ends();

        let mut entered = BTreeSet::new();
        for &(place, address) in &found.branches {
            entered.extend(self.branch(place, address));
        }
        let pointers = self.file.fields.values().filter(|it| it.kind == Some(ValueKind::Plain));
        entered.extend(
            pointers.filter_map(|it| Some(self.file.place_of(it.target)?.after(it.addend))),
        );
        let mut spans = Vec::new();
        for unit in found.indirect {
            self.follow(unit, found.links, &mut entered, &mut spans);
        }
        // A sum may lead into the middle of one that was found before it.
        for span in spans.into_iter().filter(|it| entered.range(it.0..=it.1).next().is_some()) {
            self.obstruct(span.1, ObstacleKind::AddressAsData);
        }
        self.relocate_others()
    }

    fn decode(&mut self, unit: &'a Unit, found: &mut Found<'a>) {
        let Some(disassembler) = Disassembler::new(&unit.subtarget) else { return };
        let (start, end, base) =
            (unit.range.start, unit.range.end, self.file.sections[unit.section].address);
        let second = unit.preloads().then_some(start + PRELOADED_ENTRY);
        let (code, mut is_indirect) = (self.file.bytes_of(unit), false);
        // The cells from `kept` on are filling that control does not come to from above.
        let (mut kept, mut goes_on) = (self.cells[unit.section].len(), false);
        let mut offset = start;
        while offset < end {
            if Some(offset) == second {
                self.cells[unit.section].truncate(kept);
                self.aligns.insert(unit.at(offset), KERNEL_ALIGNMENT);
                let (from, to) = (
                    self.mark(unit.at(start), Mark::Start),
                    self.mark(unit.at(offset), Mark::Start),
                );
                self.program.pin(from, to, PRELOADED_ENTRY as i64);
                goes_on = true;
            }
            let rest = &code[(offset - start) as usize..];
            let Some(instruction) =
                disassembler.decode(rest, base + offset).ok().and_then(Disassembled::instruction)
            else {
                let word = &rest[..rest.len().min(4)];
                if !is_padding(word) {
                    self.obstruct(unit.at(offset), ObstacleKind::UnknownWord);
                }
                offset += 4;
                continue;
            };
            let (plain, cells) = (instruction.instruction(), &mut self.cells[unit.section]);
            cells.push(Cell {
                offset,
                size: plain.size() as u8,
                item: OwnedInstruction::from(instruction).into(),
            });
            let (flow, fills) = (plain.flow(), plain.size() == 4 && is_padding(plain.bytes()));
            if !fills || goes_on && flow != Flow::End {
                (kept, goes_on) = (cells.len(), flow.may_go_on());
            }
            found.branches.extend(flow.target().map(|address| (unit.at(offset), address)));
            if let Flow::Call(_) = flow {
                found.links |= named(&instruction, OperandName::SDST, &unit.subtarget);
            }
            is_indirect |= match flow {
                Flow::Next => plain.size() == 4 && is_getpc(&instruction),
                Flow::End | Flow::Jump(Some(_)) | Flow::Conditional(Some(_)) => false,
                _ => true,
            };
            let next = offset + plain.size() as u64;
            if second.is_some_and(|it| offset < it && it < next) {
                self.obstruct(unit.at(offset), ObstacleKind::StrayTarget);
            }
            offset = next;
        }
        self.cells[unit.section].truncate(kept);
        found.indirect.extend(is_indirect.then_some(unit));
    }

    /// Keeps what the filling was for: the alignment of each function and of data in code, and the
    /// cache lines after the last instruction that the GPU fetches ahead.
    fn align_ends(&mut self) {
        let line =
            if self.file.subtarget.generation().at_least(Generation::Gfx11) { 128 } else { 64 };
        for (index, unit) in self.units.iter().enumerate() {
            let (end, section) = (unit.at(unit.range.end), &self.file.sections[unit.section]);
            let is_filled = self.cell(end.after(-1)).is_none();
            let is_before_code =
                self.units.get(index + 1).is_some_and(|it| it.at(it.range.start) == end);
            let most = match end.offset == section.size {
                true if is_filled => line,
                false if is_filled || !is_before_code => section.align,
                _ => 1,
            };
            let bytes = most.min(section.align).min(1 << end.offset.trailing_zeros().min(31));
            self.aligns.extend((bytes > 4).then_some((end, bytes)));
        }
    }

    fn instruction(&mut self, place: Place) -> Option<OwnedInstruction> {
        self.cell(place)?.item.instruction().copied()
    }

    fn set(&mut self, place: Place, item: Item) {
        self.cell(place).into_iter().zip([item]).for_each(|(cell, item)| cell.item = item);
    }

    pub(super) fn set_literal(&mut self, place: Place, value: Value) {
        self.instruction(place)
            .into_iter()
            .for_each(|it| self.set(place, Item::literal(it, value)));
    }

    /// Gives the branch at `place` a label, and says where it leads.
    fn branch(&mut self, place: Place, address: u64) -> Option<Place> {
        let branch = self.instruction(place)?;
        let relocation = self.file.fields.get(&place).filter(|it| it.kind.is_none());
        let target = match relocation {
            Some(field) => self
                .file
                .place_of(field.target)
                .and_then(|it| self.file.within(it.after(field.addend))),
            None => self.file.locate(place.section, address),
        };
        let Some(target) = target.filter(|&it| self.file.is_code(it) && self.is_between_cells(it))
        else {
            self.obstruct(place, ObstacleKind::StrayTarget);
            return None;
        };
        self.leads.push((place, Some(target)));
        let end = place.after(branch.size() as i64);
        let (label, distance) =
            (self.branch_label(target), target.offset.wrapping_sub(end.offset) as i64);
        let is_faulty = self.file.subtarget.has(Feature::OFFSET_3F_BUG)
            && distance == 4 * i64::from(FAULTY_OFFSET);
        match (branch.with_branch_offset(0), branch.with_literal(0)) {
            // With a label it would gain an `s_nop` at once. An edit gives it one.
            (Some(_), _) if is_faulty && relocation.is_none() => {
                let from = self.mark(end, Mark::End);
                self.guards.push((from, label, distance));
            }
            (Some(_), _) => self.set(place, Item::Branch(branch, label)),
            _ if target.section != place.section => {
                self.obstruct(place, ObstacleKind::FixedDistance)
            }
            (None, Some(_)) => {
                let base = Some(self.mark(end, Mark::End));
                self.set_literal(place, Value { label, base, addend: 0, kind: ValueKind::Plain });
            }
            (None, None) => self.pin(end, label, distance),
        }
        Some(target)
    }

    pub(super) fn pin(&mut self, end: Place, to: Label, distance: i64) {
        let from = self.mark(end, Mark::End);
        self.program.pin(from, to, distance);
    }

    /// The relocations in instructions that no branch and no sum has taken care of.
    fn relocate_others(&mut self) -> Result<(), DisassemblyError> {
        for (&place, field) in &self.file.fields {
            let Some(cell) = self.cell(place).filter(|it| matches!(it.item, Item::Instruction(_)))
            else {
                continue;
            };
            let (start, rest) = (
                Place { offset: cell.offset, ..place },
                cell.offset + u64::from(cell.size) - place.offset,
            );
            let has_literal =
                cell.item.instruction().is_some_and(|it| it.with_literal(0).is_some());
            let kind = field
                .kind
                .filter(|_| has_literal && rest >= field.size.into() && matches!(rest, 4 | 8));
            let value = kind.and_then(|kind| self.value(kind, field.target, field.addend, 0));
            let value =
                value.ok_or_else(|| unsupported!("the relocation at {:#x}", place.offset))?;
            if value.kind.is_relative()
                || self.file.place_of(field.target).is_some_and(|it| self.file.is_code(it))
            {
                self.obstruct(start, ObstacleKind::FixedDistance);
            }
            self.set_literal(place, value);
        }
        Ok(())
    }
}
