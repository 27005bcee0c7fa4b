//! Cuts the code of a linked program into functions, so that none of it is left out.
//!
//! A function starts where a descriptor or a symbol of that type says. It has its symbol's size, or
//! else runs to the next start, less the padding before that. Any other code is a function too.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::contents::NOP;
use super::symbols::Resolved;
use super::written::Loaded;
use super::{KERNEL_ALIGNMENT, Parts};
use crate::Subtarget;
use crate::abi::KernelDescriptor;
use crate::assemble::error::{Faults, ProgramErrorKind};
use crate::assemble::program::{Item, SectionId, SymbolKind};

/// `s_code_end`, from gfx10.
pub(in crate::assemble) const CODE_END: u32 = 0xbf9f_0000;

/// A kernel or function of a [`Written`](super::Written) file, as the analyses take it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct WrittenFunction<'a> {
    /// Its symbol's name, or else its section's.
    pub name: &'a str,
    /// Where its first instruction is loaded.
    pub address: u64,
    /// Its machine code.
    pub code: &'a [u8],
    /// The program's, with the function's own wave size.
    pub subtarget: Subtarget,
    /// What makes it a kernel.
    pub descriptor: Option<KernelDescriptor>,
}

#[derive(Clone, Debug)]
pub(super) struct Found {
    name: String,
    loaded: Loaded,
    size: u64,
    subtarget: Subtarget,
    descriptor: Option<KernelDescriptor>,
}

impl Found {
    pub(super) fn within<'a>(&'a self, file: &'a [u8]) -> WrittenFunction<'a> {
        let code = &file[self.loaded.offset as usize..][..self.size as usize];
        let Found { subtarget, descriptor, .. } = *self;
        WrittenFunction {
            name: &self.name,
            address: self.loaded.address,
            code,
            subtarget,
            descriptor,
        }
    }
}

/// What says that a function starts at some place.
#[derive(Default)]
struct Start<'a> {
    symbol: Option<Resolved<'a>>,
    descriptors: Vec<KernelDescriptor>,
}

/// The functions in the order of their addresses. Misaligned kernels and descriptors are faults.
pub(super) fn find(parts: &Parts, loaded: &[Option<Loaded>], faults: &mut Faults) -> Vec<Found> {
    let mut starts = kernels(parts, loaded, faults);
    for kind in [SymbolKind::Function, SymbolKind::NoType] {
        for &symbol in parts.symbols.iter().filter(|it| it.symbol.kind == kind) {
            let start = match symbol.place {
                Some(place) if kind == SymbolKind::Function => {
                    Some(starts.entry(place).or_default())
                }
                place => place.and_then(|place| starts.get_mut(&place)),
            };
            start.map(|start| start.symbol.get_or_insert(symbol));
        }
    }

    let mut found = Vec::new();
    for (id, section, kind) in parts.program.sections() {
        let Some(loaded) = loaded[id.index()].filter(|_| kind.is_code()) else { continue };
        let mut add = |name: &str, range: Range<u64>, descriptor: Option<KernelDescriptor>| {
            found.push(Found {
                name: name.into(),
                loaded: loaded.after(range.start),
                size: range.end - range.start,
                subtarget: subtarget(parts, id, range, descriptor),
                descriptor,
            });
        };
        let size = parts.offsets.size(id);
        let mut own =
            starts.range((id, 0)..=(id, size)).map(|(it, start)| (it.1, start)).peekable();
        let mut covered = 0;
        loop {
            let next = own.next();
            let loose = trimmed(parts, id, covered..next.map_or(size, |it| it.0));
            if !loose.is_empty() {
                add(section, loose, None);
            }
            let Some((offset, start)) = next else { break };
            let end = match start.symbol.map_or(0, |symbol| symbol.size) {
                0 => trimmed(parts, id, offset..own.peek().map_or(size, |it| it.0)).end,
                stated => offset.saturating_add(stated).min(size),
            };
            let name = start.symbol.map_or(section, |it| &it.symbol.name);
            start.descriptors.iter().for_each(|&it| add(name, offset..end, Some(it)));
            if start.descriptors.is_empty() && end > offset {
                add(name, offset..end, None);
            }
            covered = covered.max(end);
        }
    }
    found.sort_by_key(|function| function.loaded.address);
    found
}

/// The places that descriptors lead to.
fn kernels<'a>(
    parts: &Parts,
    loaded: &[Option<Loaded>],
    faults: &mut Faults,
) -> BTreeMap<(SectionId, u64), Start<'a>> {
    let address = |(id, offset): (SectionId, u64)| Some(loaded[id.index()]?.address + offset);
    let mut starts = BTreeMap::<_, Start>::new();
    for (id, section) in parts.program.numbered() {
        for (index, item) in section.items.iter().enumerate() {
            let Item::Descriptor(descriptor, entry) = item else { continue };
            let origin = section.origins[index];
            let own = address((id, parts.offsets.starts(id)[index]));
            if own.is_some_and(|own| !own.is_multiple_of(KernelDescriptor::SIZE as u64)) {
                faults.add(ProgramErrorKind::MisalignedDescriptor, origin);
            }
            let is_code = |it: &(SectionId, _)| parts.program.sections[it.0.index()].kind.is_code();
            let Some(entry) = parts.offsets.of(*entry).filter(is_code) else {
                faults.add(ProgramErrorKind::EntryOutsideCode, origin);
                continue;
            };
            if address(entry).is_some_and(|it| !it.is_multiple_of(KERNEL_ALIGNMENT.into())) {
                faults.add(ProgramErrorKind::MisalignedKernel, origin);
            }
            starts.entry(entry).or_default().descriptors.push(**descriptor);
        }
    }
    starts
}

/// The items of section `id` that start within `range`, each with its offset.
fn items<'a>(
    parts: &'a Parts,
    id: SectionId,
    range: Range<u64>,
) -> impl DoubleEndedIterator<Item = (&'a Item, u64)> {
    let starts = parts.offsets.starts(id);
    let [first, end] =
        [range.start, range.end].map(|it| starts.partition_point(|&start| start < it));
    let own = first..end.max(first);
    parts.program.items(id)[own.clone()].iter().zip(starts[own].iter().copied())
}

/// `range` without the padding at its end.
fn trimmed(parts: &Parts, id: SectionId, range: Range<u64>) -> Range<u64> {
    let is_filler = |pattern: u64| [0, NOP.into(), CODE_END.into()].contains(&pattern);
    let is_padding = |item: &Item| match *item {
        Item::Label(_) | Item::Align { fill: None, .. } => true,
        Item::Align { fill: Some((_, pattern)), .. } | Item::Fill { pattern, .. } => {
            is_filler(pattern)
        }
        Item::Instruction(it) => it.bytes() == CODE_END.to_le_bytes(),
        _ => false,
    };
    let padding = items(parts, id, range.clone()).rev().take_while(|it| is_padding(it.0));
    range.start..padding.last().map_or(range.end, |it| it.1)
}

/// A kernel has its descriptor's wave size, and any other function that of its first instruction.
fn subtarget(
    parts: &Parts,
    id: SectionId,
    range: Range<u64>,
    descriptor: Option<KernelDescriptor>,
) -> Subtarget {
    let subtarget = parts.program.subtarget();
    let wave_size = match descriptor {
        Some(descriptor) => Some(descriptor.wave_size(subtarget)),
        None => items(parts, id, range).find_map(|it| Some(it.0.instruction()?.wave_size())),
    };
    wave_size.and_then(|size| subtarget.with_wave_size(size)).unwrap_or(*subtarget)
}
