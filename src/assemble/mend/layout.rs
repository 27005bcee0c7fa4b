//! Finds one byte in every version of a program.
//!
//! A byte's *position* counts the bytes before it that the author wrote. That leaves out cures and the
//! padding of alignments, so it is the same in each version. Those have the position of the author's
//! next byte.

use alloc::vec::Vec;

use crate::assemble::program::{Item, ItemId, Program};
use crate::assemble::write::{Function, Written};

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
}

/// A program with some cures, linked.
pub(in crate::assemble) struct Version {
    pub(in crate::assemble) written: Written,
    runs: Vec<Run>,
    added: Vec<Added>,
}

impl Version {
    /// `is_added` is asked about instructions.
    pub(in crate::assemble) fn new(
        program: &Program,
        written: Written,
        mut is_added: impl FnMut(ItemId) -> bool,
    ) -> Version {
        let (mut runs, mut added) = (Vec::new(), Vec::new());
        let mut position = 0;
        for (first, section, starts) in written.placed() {
            let mut run = Run { address: first, position, size: 0, is_end: false };
            for (index, (item, bounds)) in
                program.items(section).iter().zip(starts.windows(2)).enumerate()
            {
                let (address, size) = (first + bounds[0], bounds[1] - bounds[0]);
                let own = match item {
                    Item::Instruction(it) if is_added(ItemId::new(section, index)) => {
                        let is_vector = it.bytes().get(3).is_some_and(|top| top >> 7 == 0);
                        added.push(Added { address, position: run.position + run.size, is_vector });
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

    /// Whether it has as many of the author's bytes as `other`, in each section.
    pub(super) fn is_as_long_as(&self, other: &Version) -> bool {
        let [own, other] =
            [self, other].map(|it| it.runs.iter().filter(|it| it.is_end).map(|it| it.position));
        own.eq(other)
    }
}

/// Of `functions`, which are in order, the last that starts at or before `address` and has it.
pub(super) fn function_at(functions: &[Function], address: u64) -> Option<usize> {
    let number = functions.partition_point(|it| it.address <= address).checked_sub(1)?;
    (address - functions[number].address < functions[number].code.len() as u64).then_some(number)
}
