//! The distances in code that no label keeps right, so that an edit must mend them or be refused.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use hashbrown::HashSet;

use super::edit::{Edit, Edits, Move};
use super::sums::{Listing, REACH, Scalars, end_of, is_getpc, literal_address, touched};
use super::{Item, ItemId, Label, Offsets, Program, SectionId, Value};
use crate::assemble::error::{Faults, ProgramErrorKind, ProgramErrors};
use crate::assemble::write::fill;
use crate::isa::{AccessKind, Disassembled, Disassembler, OwnedInstruction};

/// The top nine bits of a SOP1 instruction, in every generation.
const SOP1: u16 = 0x17d;

#[derive(Default)]
pub(super) struct Loose {
    /// Those from before the edits, if anything is loose.
    offsets: Option<Offsets>,
    /// An instruction whose end a distance counts from, and where that leads. These must not change.
    spans: Vec<(SectionId, u64, u64)>,
    /// The same instruction, and a field that holds the distance from itself and makes up for the gap.
    anchors: Vec<(SectionId, u64, u64, Value)>,
}

/// Whether it counts from its own end: `s_getpc_b64` or `s_add_pc_i64`.
fn reads_counter(it: &OwnedInstruction, disassembler: &Disassembler) -> bool {
    matches!(*it.bytes(), [_, _, a, b, ..] if u16::from_le_bytes([a, b]) >> 7 == SOP1)
        && it
            .view(disassembler, 0)
            .instruction()
            .is_some_and(|it| is_getpc(&it) || it.instruction().flow().target().is_some())
}

/// The item that has the byte at `offset`, or else the end of the section.
fn item_at(starts: &[u64], offset: u64) -> usize {
    starts.partition_point(|&start| start <= offset).saturating_sub(1)
}

impl Loose {
    /// Looks through the sections that `edits` change, which are in order, and adds to those the labels
    /// that branches lack.
    pub(super) fn find(program: &mut Program, edits: &mut Edits) -> Result<Loose, ProgramErrors> {
        let mut loose = Loose::default();
        let Some(disassembler) = Disassembler::new(program.subtarget()) else { return Ok(loose) };
        let may_be_loose = |item: &Item| match item {
            Item::Instruction(it) if it.with_branch_offset(0).is_some() => true,
            Item::Bytes(_) | Item::Fill { count: 1, .. } => true,
            _ => item.instruction().is_some_and(|it| reads_counter(it, &disassembler)),
        };
        let runs = edits.0.chunk_by(|a, b| a.0.section() == b.0.section());
        let mut sections = Vec::from_iter(runs.map(|it| it[0].0.section()));
        sections.retain(|&id| {
            program.sections[id.index()].kind.is_code()
                && program.items(id).iter().any(may_be_loose)
        });
        if sections.is_empty() {
            return Ok(loose);
        }

        let mut faults = Faults::default();
        let offsets = program.lay_out(&mut faults);
        faults.check()?;
        keep_bases(program, &disassembler, edits);
        let mut labels = Edits::new();
        for id in sections {
            // A branch that is out of reach may be just what the edits are to mend.
            let bytes = fill(program, &offsets, id, &mut faults).bytes;
            let steps = decode(program.items(id), offsets.starts(id), &bytes, &disassembler);
            let listing = Listing { steps: &steps, subtarget: disassembler.subtarget() };
            loose.search(program, id, offsets.starts(id), listing, &mut labels);
        }
        edits.0.splice(0..0, labels.0);
        Ok(Loose { offsets: Some(offsets), ..loose })
    }

    fn search(
        &mut self,
        program: &mut Program,
        id: SectionId,
        starts: &[u64],
        code: Listing,
        labels: &mut Edits,
    ) {
        // The last `s_getpc_b64` of all, and the last to write each register.
        let (mut last, mut counters) = (None, [None; Scalars::BITS as usize]);
        for (index, step) in code.steps.iter().enumerate() {
            let Some(instruction) = step.instruction() else { continue };
            let item = |offset| program.items(id).get(item_at(starts, offset));
            let value = |step| item(literal_address(step)?)?.value().copied();
            if is_getpc(&instruction) {
                last = Some(index);
                let first =
                    touched(&instruction, AccessKind::Write, code.subtarget).trailing_zeros();
                counters.iter_mut().skip(first as usize).take(2).for_each(|it| *it = last);
                let plain = code
                    .sums(index, |_| false)
                    .into_iter()
                    .filter(|it| value(&code.steps[it.low]).is_none());
                self.spans.extend(plain.map(|sum| (id, sum.origin, sum.target)));
            }
            match (
                value(step).zip(literal_address(step)),
                instruction.instruction().flow().target(),
            ) {
                (Some((value, field)), _) => {
                    let read = touched(&instruction, AccessKind::Read, code.subtarget);
                    let own = counters.get(read.trailing_zeros() as usize).copied().flatten();
                    let counter = own
                        .or(last.filter(|it| index - it <= REACH))
                        .filter(|_| value.kind.is_relative());
                    self.anchors
                        .extend(counter.map(|it| (id, end_of(&code.steps[it]), field, value)));
                }
                (None, Some(target)) => match item(step.address()) {
                    Some(Item::Branch(..)) => {}
                    Some(&Item::Instruction(branch))
                        if branch.with_branch_offset(0).is_some()
                            && starts[item_at(starts, target)] == target =>
                    {
                        let (label, at) =
                            (program.label(), |it| ItemId::new(id, item_at(starts, it)));
                        labels.insert(at(target), Item::Label(label));
                        labels.replace(at(step.address()), Item::Branch(branch, label));
                    }
                    _ => self.spans.push((id, end_of(step), target)),
                },
                (None, None) => {}
            }
        }
    }

    /// Once the edits are made, brings the anchored fields up to date and checks the rest.
    pub(super) fn settle(
        self,
        program: &mut Program,
        moves: &BTreeMap<SectionId, Vec<Move>>,
    ) -> Result<(), ProgramErrors> {
        let Some(old) = self.offsets.filter(|_| !self.spans.is_empty() || !self.anchors.is_empty())
        else {
            return Ok(());
        };
        let (new, mut faults) = (program.offsets(), Faults::default());
        // The place of the item with the byte at `offset`, and how far that byte has moved.
        let moved = |id: SectionId, offset: u64| {
            let index = item_at(old.starts(id), offset);
            let Move { first, own, .. } = moves[&id][index];
            let shift = |place: u32| {
                new.starts(id)[place as usize].wrapping_sub(old.starts(id)[index]) as i64
            };
            (
                own as usize,
                shift(own),
                shift(if old.starts(id)[index] == offset { first } else { own }),
            )
        };
        for (id, end, target) in self.spans {
            let (index, own, _) = moved(id, end - 1);
            let arrival = if (target as i64) < 0 { 0 } else { moved(id, target).2 };
            if arrival != own {
                let from = target.wrapping_sub(end) as i64;
                let to = from.wrapping_add(arrival - own);
                faults.add(
                    ProgramErrorKind::Moved { from, to },
                    program.origin(ItemId::new(id, index)),
                );
            }
        }
        for (id, end, field, value) in self.anchors {
            let ((index, own, _), (_, counter, _)) = (moved(id, field), moved(id, end - 1));
            let item = program.sections[id.index()].items.get_mut(index);
            if let Some(kept) = item.and_then(Item::value_mut).filter(|it| **it == value) {
                kept.addend = kept.addend.wrapping_add(own - counter);
            }
        }
        faults.check()
    }
}

/// Moves an insertion on, if it would part an instruction from the label that stands for its end.
fn keep_bases(program: &Program, disassembler: &Disassembler, edits: &mut Edits) {
    let values = program.sections.iter().flat_map(|it| &it.items).filter_map(Item::value);
    let ends = values.filter_map(|it| Some([it.base?, it.label])).flatten();
    let bases =
        HashSet::<Label>::from_iter(ends.chain(program.pins.iter().flat_map(|it| [it.0, it.1])));
    let mut later = BTreeMap::new();
    for (id, section) in program.numbered().filter(|_| !bases.is_empty()) {
        for (index, item) in section.items.iter().enumerate() {
            if item.instruction().is_some_and(|it| reads_counter(it, disassembler)) {
                let rest = &section.items[index + 1..];
                let labels =
                    &rest[..rest.iter().take_while(|it| matches!(it, Item::Label(_))).count()];
                let count = labels
                    .iter()
                    .rposition(|it| matches!(it, Item::Label(it) if bases.contains(it)))
                    .map_or(0, |last| last + 1);
                later.extend((0..count).map(|it| {
                    (ItemId::new(id, index + 1 + it), ItemId::new(id, index + 1 + count))
                }));
            }
        }
    }
    for (place, _) in edits.0.iter_mut().filter(|it| matches!(it.1, Edit::Insert(_))) {
        *place = later.get(place).copied().unwrap_or(*place);
    }
}

/// The instructions of a section, with data read as code too.
fn decode<'a>(
    items: &[Item],
    starts: &[u64],
    bytes: &'a [u8],
    disassembler: &'a Disassembler,
) -> Vec<Disassembled<'a>> {
    let (mut steps, mut first) = (Vec::with_capacity(items.len()), 0);
    let is_cut = |it: &Item| it.instruction().is_some() || matches!(it, Item::Align { .. });
    for run in items.chunk_by(|a, b| !is_cut(a) && !is_cut(b)) {
        let (start, end) = (starts[first], starts[first + run.len()]);
        let own = disassembler.instructions(&bytes[start as usize..end as usize], start);
        steps.extend(own.map_while(Result::ok));
        first += run.len();
    }
    steps
}
