//! How far into its section each item and label lies.
//!
//! Every item's size is known from what comes before it, so one pass does, but for one case. On
//! gfx10.1 a branch by 0x3f words goes astray. As in `llvm-mc`, such a branch gets an `s_nop` after
//! it, which makes that 0x40. This moves other branches, so the pass repeats until none is left.

use alloc::vec;
use alloc::vec::Vec;

use super::{Contents, Item, Label, Program, Section, SectionId, Symbol};
use crate::Feature;
use crate::abi::KernelDescriptor;
use crate::assemble::error::{Faults, MAX_FILE_BYTES, MAX_IMAGE_BYTES, ProgramErrorKind};

pub(in crate::assemble) const FAULTY_OFFSET: i16 = 0x3f;

/// The most passes over a program for gfx10.1. Real code takes two or three.
const MAX_PASSES: usize = 64;

/// Where a program's labels lie, from [`Program::offsets`].
#[derive(Clone, Debug)]
pub(in crate::assemble) struct Offsets {
    labels: Vec<Option<(SectionId, u64)>>,
    /// For each label, the place in the program's symbols of the one that it stands for.
    symbols: Vec<Option<u32>>,
    sections: Vec<Laid>,
}

#[derive(Clone, Debug)]
struct Laid {
    /// Where each item starts, and then where the last one ends.
    starts: Vec<u64>,
    align: u64,
}

impl Offsets {
    /// The section of `label`, and the bytes before it there. `None` if it is not placed.
    #[inline]
    pub(in crate::assemble) fn of(&self, label: Label) -> Option<(SectionId, u64)> {
        *self.labels.get(label.index())?
    }

    pub(in crate::assemble) fn starts(&self, section: SectionId) -> &[u64] {
        &self.sections[section.index()].starts
    }

    pub(in crate::assemble) fn size(&self, section: SectionId) -> u64 {
        self.starts(section).last().copied().unwrap_or(0)
    }

    pub(in crate::assemble) fn align(&self, section: SectionId) -> u64 {
        self.sections[section.index()].align
    }

    /// The place in the program's symbols of the one that `label` stands for.
    #[inline]
    pub(in crate::assemble) fn symbol(&self, label: Label) -> Option<usize> {
        Some((*self.symbols.get(label.index())?)? as usize)
    }

    /// The offset of `label`, if no linker is needed to reach it from `section`.
    #[inline]
    pub(in crate::assemble) fn near(
        &self,
        program: &Program,
        section: SectionId,
        label: Label,
    ) -> Option<u64> {
        let (own, offset) = self.of(label)?;
        let is_local = self.symbol(label).is_none_or(|it| program.symbols[it].is_local());
        (own == section && is_local).then_some(offset)
    }
}

/// The field of a branch whose target lies `distance` bytes after the branch's own start.
#[inline]
pub(in crate::assemble) fn branch_offset(distance: i64) -> Result<i16, ProgramErrorKind> {
    let from_next = distance.wrapping_sub(4);
    if from_next % 4 != 0 {
        return Err(ProgramErrorKind::MisalignedTarget);
    }
    i16::try_from(from_next / 4).map_err(|_| ProgramErrorKind::OutOfReach(from_next))
}

impl Program {
    /// Works out where each label lies, in time that grows with the program.
    pub(in crate::assemble) fn offsets(&self) -> Offsets {
        self.lay_out(&mut Faults::default())
    }

    /// If this notes no fault, the sections are within the limits and every item's size is sound.
    pub(in crate::assemble) fn lay_out(&self, faults: &mut Faults) -> Offsets {
        let labels = vec![None; self.labels as usize];
        let mut offsets =
            Offsets { labels, symbols: self.symbols_by_label(), sections: Vec::new() };
        let mut padded = vec![Vec::new(); self.sections.len()];
        for pass in 1.. {
            let mut found = faults.clone();
            self.place_all(&padded, &mut offsets, &mut found);
            let moves =
                self.subtarget.has(Feature::OFFSET_3F_BUG) && self.pad(&offsets, &mut padded);
            if !moves || pass == MAX_PASSES {
                *faults = found;
                if moves {
                    faults.add(ProgramErrorKind::Unsettled, None);
                }
                break;
            }
            offsets.labels.fill(None);
        }
        if self.has_lost_items {
            faults.add(ProgramErrorKind::OtherProgram, None);
        }
        for &pin in &self.pins {
            if let Err(fault) = check_pin(&offsets, pin) {
                faults.add(fault, self.origin_of(&offsets, pin.1));
            }
        }
        offsets
    }

    /// Of several symbols at one label, it stands for the first that is not local.
    fn symbols_by_label(&self) -> Vec<Option<u32>> {
        let mut by_label = vec![None; self.labels as usize];
        for (index, symbol) in self.symbols.iter().enumerate() {
            let gives_way = |old: u32| Symbol::is_local(&self.symbols[old as usize]);
            if let Some(slot) = symbol.label().and_then(|label| by_label.get_mut(label.index()))
                && slot.is_none_or(|old| gives_way(old) && !symbol.is_local())
            {
                *slot = Some(index as u32);
            }
        }
        by_label
    }

    /// The origin of the item that places `label`.
    fn origin_of(&self, offsets: &Offsets, label: Label) -> Option<u32> {
        let (id, offset) = offsets.of(label)?;
        let (section, starts) = (&self.sections[id.index()], offsets.starts(id));
        // The first item there will do, which spares a search among many labels at one place.
        section.origins.get(starts.partition_point(|&start| start < offset)).copied()
    }

    /// `padded` has for each section the branches with an `s_nop`, in order.
    fn place_all(&self, padded: &[Vec<usize>], offsets: &mut Offsets, faults: &mut Faults) {
        offsets.sections.clear();
        let mut room = [MAX_FILE_BYTES, MAX_IMAGE_BYTES];
        let mut fits = true;
        for (id, section) in self.numbered() {
            let laid = place(id, section, &padded[id.index()], &mut offsets.labels, faults);
            let room = &mut room[usize::from(section.kind.contents == Contents::Zeros)];
            let fitting = laid.starts.partition_point(|start| start <= room);
            if fits && fitting < laid.starts.len() {
                faults.add(ProgramErrorKind::TooLarge, section.origins[fitting - 1]);
                fits = false;
            }
            *room -= laid.starts[fitting - 1];
            offsets.sections.push(laid);
        }
    }

    /// Adds to `padded` the branches that have the faulty offset, or that a linker may give it.
    /// Says whether there were any.
    fn pad(&self, offsets: &Offsets, padded: &mut [Vec<usize>]) -> bool {
        let mut any = false;
        for ((id, section), padded) in self.numbered().zip(padded) {
            let (starts, before) = (offsets.starts(id), padded.len());
            for (index, item) in section.items.iter().enumerate() {
                let is_faulty = |target: u64| {
                    branch_offset(target.wrapping_sub(starts[index]) as i64) == Ok(FAULTY_OFFSET)
                };
                if let Item::Branch(_, label) = item
                    && offsets.near(self, id, *label).is_none_or(is_faulty)
                    && padded[..before].binary_search(&index).is_err()
                {
                    padded.push(index);
                    any = true;
                }
            }
            padded.sort_unstable();
        }
        any
    }
}

fn check_pin(
    offsets: &Offsets,
    (from, to, was): (Label, Label, i64),
) -> Result<(), ProgramErrorKind> {
    let (from, to) = offsets.of(from).zip(offsets.of(to)).ok_or(ProgramErrorKind::UnplacedLabel)?;
    match to.1.wrapping_sub(from.1) as i64 {
        _ if from.0 != to.0 => Err(ProgramErrorKind::AcrossSections),
        distance if distance != was => Err(ProgramErrorKind::Moved { from: was, to: distance }),
        _ => Ok(()),
    }
}

fn place(
    id: SectionId,
    section: &Section,
    padded: &[usize],
    labels: &mut [Option<(SectionId, u64)>],
    faults: &mut Faults,
) -> Laid {
    let mut starts = Vec::with_capacity(section.items.len() + 1);
    let mut align = if section.name == ".text" { 4 } else { 1 };
    let mut offset = 0u64;
    for (index, item) in section.items.iter().enumerate() {
        starts.push(offset);
        let mut refuse = |fault| {
            faults.add(fault, section.origins[index]);
            0
        };
        let size = match *item {
            Item::Instruction(ref instruction) => instruction.size() as u64,
            Item::Branch(..) if padded.binary_search(&index).is_ok() => 8,
            Item::Branch(..) => 4,
            Item::Literal(ref literal) => literal.0.size() as u64,
            Item::Label(label) => match labels.get_mut(label.index()) {
                Some(Some(_)) => refuse(ProgramErrorKind::RepeatedLabel),
                Some(place) => {
                    *place = Some((id, offset));
                    0
                }
                None => refuse(ProgramErrorKind::OtherProgram),
            },
            Item::Bytes(bytes) => bytes.length as u64,
            Item::Fill { count, size: size @ 1..=8, .. } => count.saturating_mul(size.into()),
            Item::Align { bytes, .. } if !bytes.is_power_of_two() => {
                refuse(ProgramErrorKind::BadSize(bytes.into()))
            }
            Item::Align { bytes, fill: None | Some((1..=8, _)), max } => {
                align = u64::max(align, bytes.into());
                let gap = offset.wrapping_neg() % u64::from(bytes);
                if max.is_some_and(|max| gap > max.into()) { 0 } else { gap }
            }
            Item::Value { size: size @ (1 | 2 | 4 | 8), .. } => size.into(),
            Item::Descriptor(..) => KernelDescriptor::SIZE as u64,
            Item::Fill { size, .. }
            | Item::Align { fill: Some((size, _)), .. }
            | Item::Value { size, .. } => refuse(ProgramErrorKind::BadSize(size.into())),
        };
        offset = offset.saturating_add(size);
    }
    starts.push(offset);
    Laid { starts, align }
}
