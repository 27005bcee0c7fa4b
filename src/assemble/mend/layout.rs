//! Finds one byte in every version of a program.
//!
//! A byte's *position* counts the bytes before it that the author wrote. That leaves out cures and the
//! padding of alignments, so it is the same in each version. Those have the position of the author's
//! next byte.

use alloc::vec::Vec;

use crate::assemble::program::{Item, ItemId, Program};
use crate::assemble::write::{Written, WrittenFunction};

/// Bytes of the author's in a row.
#[derive(Clone, Copy)]
struct Run {
    address: u64,
    position: u64,
    size: u64,
    /// Whether it is the empty one at the end of a section.
    is_end: bool,
}

/// An instruction of a cure.
#[derive(Clone, Copy)]
pub(super) struct Added {
    pub(super) address: u64,
    pub(super) position: u64,
    pub(super) is_vector: bool,
    /// Whether a label follows it, so that it is not meant for branches.
    precedes_label: bool,
}

/// A program with some cures, linked.
pub(in crate::assemble) struct Version {
    pub(in crate::assemble) written: Written,
    runs: Vec<Run>,
    added: Vec<Added>,
}

impl Version {
    /// `cures` are the items that the author did not write, in order.
    pub(in crate::assemble) fn new(
        program: &Program,
        written: Written,
        cures: &[ItemId],
    ) -> Version {
        let (mut runs, mut added) = (Vec::new(), Vec::<Added>::new());
        // Not from 0, so that the cures of the first byte come after some position too.
        let mut position = 1;
        for (first, section, starts) in written.placed() {
            let own = cures[cures.partition_point(|it| it.section() < section)..].iter();
            let mut cures = own.take_while(|it| it.section() == section).map(|it| it.index());
            let mut next_cure = cures.next();
            let mut run = Run { address: first, position, size: 0, is_end: false };
            for (index, (item, bounds)) in
                program.items(section).iter().zip(starts.windows(2)).enumerate()
            {
                let (address, size) = (first + bounds[0], bounds[1] - bounds[0]);
                let own = match item {
                    Item::Instruction(it) if next_cure == Some(index) => {
                        next_cure = cures.next();
                        let is_vector = it.bytes().get(3).is_some_and(|top| top >> 7 == 0);
                        added.push(Added {
                            address,
                            position: run.position + run.size,
                            is_vector,
                            precedes_label: false,
                        });
                        0
                    }
                    Item::Label(_) => {
                        let is_here = |it: &&mut Added| {
                            it.position == run.position + run.size && !it.precedes_label
                        };
                        added
                            .iter_mut()
                            .rev()
                            .take_while(is_here)
                            .for_each(|it| it.precedes_label = true);
                        0
                    }
                    Item::Align { .. } => 0,
                    // On gfx10.1 an `s_nop` may follow it.
                    Item::Branch(..) => 4,
                    _ => size,
                };
                run.size += own;
                if own != size {
                    runs.push(run);
                    run = Run {
                        address: address + size,
                        position: run.position + run.size,
                        size: 0,
                        is_end: false,
                    };
                }
            }
            position = run.position + run.size;
            runs.extend([
                run,
                Run { address: run.address + run.size, position, size: 0, is_end: true },
            ]);
            position += 1;
        }
        Version { written, runs, added }
    }

    fn run_at(&self, address: u64) -> Option<&Run> {
        let run = self.runs[..self.runs.partition_point(|it| it.address <= address)].last()?;
        (!run.is_end || run.address == address).then_some(run)
    }

    /// `None` outside the program's own sections.
    pub(super) fn position(&self, address: u64) -> Option<u64> {
        self.run_at(address).map(|run| run.position + run.size.min(address - run.address))
    }

    /// Whether the author wrote the byte at `address`.
    pub(super) fn is_own(&self, address: u64) -> bool {
        self.run_at(address).is_some_and(|run| address - run.address < run.size)
    }

    /// Where the author's byte with this position is.
    pub(super) fn address(&self, position: u64) -> u64 {
        let run = self.runs[..self.runs.partition_point(|it| it.position <= position)].last();
        run.map_or(0, |run| run.address + (position - run.position))
    }

    /// The address in `other` of what is at `address` here, or of the next that the author wrote.
    pub(super) fn address_in(&self, other: &Version, address: u64) -> u64 {
        match core::ptr::eq(self, other) {
            true => address,
            false => self.position(address).map_or(address, |it| other.address(it)),
        }
    }

    /// The cures after the byte with the position `after`, up to that with the position `last`.
    pub(super) fn added(&self, after: u64, last: u64) -> &[Added] {
        let later = &self.added[self.added.partition_point(|it| it.position <= after)..];
        match later.first() {
            Some(first) if first.position <= last => {
                &later[..later.partition_point(|it| it.position <= last)]
            }
            _ => &[],
        }
    }

    /// Where a jump to the byte with this position must land, to run that byte's cures.
    pub(super) fn landing(&self, position: u64) -> u64 {
        let own = self.added(position - 1, position).iter().find(|it| !it.precedes_label);
        own.map_or_else(|| self.address(position), |it| it.address)
    }

    /// Whether `own` is the function `old` of `original` with cures, and neither has any padding.
    pub(super) fn has_only_gained(
        &self,
        own: &WrittenFunction,
        original: &Version,
        old: &WrittenFunction,
    ) -> bool {
        let bounds = |version: &Version, it: &WrittenFunction| {
            let last = it.address + (it.code.len() as u64).checked_sub(1)?;
            version.position(it.address).zip(version.position(last))
        };
        let Some((first, last)) = bounds(original, old) else { return false };
        let later = &self.added[self.added.partition_point(|it| it.address < own.address)..];
        let added = later.partition_point(|it| it.address - own.address < own.code.len() as u64);
        bounds(self, own) == Some((first, last))
            && last - first + 1 == old.code.len() as u64
            && own.code.len() == old.code.len() + 4 * added
    }

    /// Whether it has as many of the author's bytes as `other`, in each section.
    pub(super) fn is_as_long_as(&self, other: &Version) -> bool {
        let [own, other] =
            [self, other].map(|it| it.runs.iter().filter(|it| it.is_end).map(|it| it.position));
        own.eq(other)
    }
}

/// Of `functions`, which are in order, the last that starts at or before `address` and has it.
pub(super) fn function_at(functions: &[WrittenFunction], address: u64) -> Option<usize> {
    let number = functions.partition_point(|it| it.address <= address).checked_sub(1)?;
    (address - functions[number].address < functions[number].code.len() as u64).then_some(number)
}
