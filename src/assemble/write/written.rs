//! A file that has been written, and the way back from its addresses to the program.

use alloc::vec::Vec;

use super::functions::{Found, WrittenFunction};
use crate::assemble::program::{ItemId, Label, Offsets, Program, SectionId};

/// Where some bytes are in the loaded image, and in the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loaded {
    pub(super) address: u64,
    pub(super) offset: u64,
}

impl Loaded {
    pub(super) const fn after(self, bytes: u64) -> Loaded {
        Loaded { address: self.address + bytes, offset: self.offset + bytes }
    }
}

/// A code object from [`Program::write`].
///
/// Only a linked one has addresses. For a relocatable one, what needs them gives nothing.
#[derive(Clone, Debug)]
pub struct Written {
    bytes: Vec<u8>,
    offsets: Offsets,
    /// For each of the program's sections.
    loaded: Vec<Option<Loaded>>,
    /// The loaded sections that are not empty, by address, and whether each is code.
    order: Vec<(u64, SectionId, bool)>,
    functions: Vec<Found>,
}

impl Written {
    pub(super) const fn relocatable(bytes: Vec<u8>, offsets: Offsets) -> Written {
        Written { bytes, offsets, loaded: Vec::new(), order: Vec::new(), functions: Vec::new() }
    }

    pub(super) fn linked(
        bytes: Vec<u8>,
        program: &Program,
        offsets: Offsets,
        loaded: Vec<Option<Loaded>>,
        functions: Vec<Found>,
    ) -> Written {
        let sections = program.sections().filter(|&(id, ..)| offsets.size(id) > 0);
        let mut order: Vec<_> = sections
            .filter_map(|(id, _, kind)| Some((loaded[id.index()]?.address, id, kind.is_code())))
            .collect();
        order.sort_unstable();
        Written { bytes, offsets, loaded, order, functions }
    }

    /// The file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The file, without the rest.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Where `label` is, if it is placed in a section that is loaded.
    pub fn address_of(&self, label: Label) -> Option<u64> {
        let (section, offset) = self.offsets.of(label)?;
        Some((*self.loaded.get(section.index())?)?.address + offset)
    }

    /// The item that has the byte at `address`.
    pub fn item_at(&self, address: u64) -> Option<ItemId> {
        let before = self.order.partition_point(|section| section.0 <= address);
        let &(first, section, _) = self.order[..before].last()?;
        let starts = self.offsets.starts(section);
        let next = starts.partition_point(|&start| start <= address - first);
        (next < starts.len()).then(|| ItemId::new(section, next - 1))
    }

    /// Each item of the sections of code that has any bytes, with its address, in that order.
    pub fn code(&self) -> impl Iterator<Item = (u64, ItemId)> {
        self.order.iter().filter(|section| section.2).flat_map(|&(first, section, _)| {
            let items = self.offsets.starts(section).windows(2).enumerate();
            let filled = items.filter(|(_, bounds)| bounds[0] < bounds[1]);
            filled.map(move |(index, bounds)| (first + bounds[0], ItemId::new(section, index)))
        })
    }

    /// The loaded sections by address. Each has that, and the offsets of its items and then of its end.
    pub(in crate::assemble) fn placed(&self) -> impl Iterator<Item = (u64, SectionId, &[u64])> {
        self.order.iter().map(|&(first, section, _)| (first, section, self.offsets.starts(section)))
    }

    /// The address of an item that is loaded, or of the end of its section.
    pub(in crate::assemble) fn start_of(&self, item: ItemId) -> Option<u64> {
        let first = (*self.loaded.get(item.section().index())?)?.address;
        Some(first + self.offsets.starts(item.section()).get(item.index())?)
    }

    /// Its kernels and functions, in the order of their addresses. Code that lies in none of them
    /// comes as one more, with its section's name.
    pub fn functions(&self) -> impl ExactSizeIterator<Item = WrittenFunction<'_>> {
        self.functions.iter().map(|function| function.within(&self.bytes))
    }
}
