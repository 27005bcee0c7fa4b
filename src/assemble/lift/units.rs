//! Cuts the sections of code into the parts that are decoded, and finds the kernels.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::file::{File, Home, Place, Symbol};
use crate::Subtarget;
use crate::abi::{DescriptorField, KernelDescriptor};
use crate::assemble::write::ENTRY_OFFSET;
use crate::assemble::{SectionId, SymbolKind, ValueKind};
use crate::object::code::extent::{is_padding, without_padding};

/// Where a wave starts in a kernel whose arguments are preloaded: "Kernarg Preload" in `AMDGPUUsage`.
pub(super) const PRELOADED_ENTRY: u64 = 256;

/// A symbol `NAME.kd`.
pub(super) struct Kernel {
    pub(super) symbol: usize,
    pub(super) place: Place,
    pub(super) descriptor: KernelDescriptor,
    /// `None` if it leads to no code.
    pub(super) entry: Option<Place>,
}

/// A function with what fills up after it, or a run of code that no symbol covers.
#[derive(Clone, Debug)]
pub(super) struct Unit {
    pub(super) section: usize,
    pub(super) range: Range<u64>,
    pub(super) subtarget: Subtarget,
    pub(super) descriptor: Option<KernelDescriptor>,
    /// The symbol that starts it.
    pub(super) symbol: Option<usize>,
}

impl Unit {
    pub(super) const fn at(&self, offset: u64) -> Place {
        Place { section: self.section, offset }
    }

    pub(super) fn preloads(&self) -> bool {
        let length = self
            .descriptor
            .and_then(|it| it.field(&self.subtarget, DescriptorField::KernargPreloadSpecLength));
        length.is_some_and(|it| it > 0) && self.range.end - self.range.start > PRELOADED_ENTRY
    }
}

/// A unit less its filling, for those who edit the program.
#[derive(Clone, Debug)]
pub(in crate::assemble) struct Routine {
    pub(in crate::assemble) section: SectionId,
    pub(in crate::assemble) address: u64,
    /// The address of the first instruction that every wave comes to.
    pub(in crate::assemble) start: u64,
    /// Its part of the file.
    pub(in crate::assemble) bytes: Range<usize>,
    pub(in crate::assemble) subtarget: Subtarget,
    /// The places outside it that it may call or jump to. `None` is any function.
    pub(in crate::assemble) leads: Vec<Option<(SectionId, u64)>>,
    /// The descriptors that make it a kernel, each with its name, its section and its origin.
    pub(in crate::assemble) descriptors: Vec<(String, SectionId, u32)>,
}

/// What starts at a place.
#[derive(Default)]
struct Cut {
    symbol: Option<usize>,
    descriptor: Option<KernelDescriptor>,
    is_data: bool,
}

impl File<'_> {
    /// In the order of their places, each once.
    pub(super) fn kernels(&self) -> Vec<Kernel> {
        let kernel = |(symbol, it): (usize, &Symbol)| {
            let Home::At(place) = it.home else { return None };
            let is_descriptor = it.name.ends_with(".kd") && it.kind != SymbolKind::Function;
            let bytes =
                self.sections[place.section].bytes.get(usize::try_from(place.offset).ok()?..);
            let descriptor =
                KernelDescriptor::from_bytes(bytes.filter(|_| is_descriptor)?.first_chunk()?);
            let entry = match self.fields.get(&place.after(ENTRY_OFFSET as i64)) {
                Some(field) => (self.place_of(field.target))
                    .filter(|_| field.kind == Some(ValueKind::Rel64))
                    .and_then(|it| {
                        self.within(it.after(field.addend).after(-(ENTRY_OFFSET as i64)))
                    }),
                None => self.locate(
                    place.section,
                    self.address(place).wrapping_add_signed(descriptor.entry_offset()),
                ),
            };
            Some(Kernel { symbol, place, descriptor, entry: entry.filter(|&it| self.is_code(it)) })
        };
        let mut kernels = Vec::from_iter(self.symbols.iter().enumerate().filter_map(kernel));
        kernels.sort_by_key(|it| it.place);
        kernels.dedup_by_key(|it| it.place);
        kernels
    }

    /// In the order of their places. What lies between them is data.
    pub(super) fn units(&self, kernels: &[Kernel]) -> Vec<Unit> {
        let mut cuts = BTreeMap::<Place, Cut>::new();
        for (section, own) in self.sections.iter().enumerate().filter(|it| it.1.kind.is_code()) {
            cuts.extend([0, own.size].map(|offset| (Place { section, offset }, Cut::default())));
        }
        let placed = self.symbols.iter().enumerate().filter_map(|(index, it)| match it.home {
            Home::At(place) if self.is_code(place) => Some((index, it, self.within(place)?)),
            _ => None,
        });
        for (index, symbol, place) in placed.clone().filter(|it| it.1.kind != SymbolKind::NoType) {
            let cut = cuts.entry(place).or_default();
            cut.is_data =
                symbol.kind == SymbolKind::Object && (cut.is_data || cut.symbol.is_none());
            cut.symbol.get_or_insert(index);
            self.end_of(symbol).into_iter().for_each(|end| _ = cuts.entry(end).or_default());
        }
        for kernel in kernels {
            if self.is_code(kernel.place) {
                cuts.entry(kernel.place).or_default().is_data = true;
                cuts.entry(kernel.place.after(KernelDescriptor::SIZE as i64)).or_default();
            }
            if let Some(entry) = kernel.entry {
                let cut = cuts.entry(entry).or_default();
                (cut.descriptor, cut.is_data) = (Some(kernel.descriptor), false);
            }
        }
        for (index, _, place) in placed {
            cuts.get_mut(&place)
                .filter(|it| it.descriptor.is_some())
                .map(|it| it.symbol.get_or_insert(index));
        }

        // Only a kernel states its wave size. Other code is taken to have the first one's.
        let sized = |descriptor: Option<KernelDescriptor>| {
            let size = descriptor
                .or(kernels.first().map(|it| it.descriptor))
                .map(|it| it.wave_size(&self.subtarget));
            size.and_then(|it| self.subtarget.with_wave_size(it)).unwrap_or(self.subtarget)
        };
        let bounds = cuts
            .iter()
            .zip(cuts.keys().skip(1))
            .filter(|((start, cut), end)| start.section == end.section && !cut.is_data);
        let unit = |((start, cut), end): ((&Place, &Cut), &Place)| Unit {
            section: start.section,
            range: start.offset..end.offset,
            subtarget: sized(cut.descriptor),
            descriptor: cut.descriptor,
            symbol: cut.symbol,
        };
        bounds.map(unit).collect()
    }

    /// `ids` has the program's section for each of the file's.
    pub(super) fn routines(
        &self,
        units: &[Unit],
        kernels: &[Kernel],
        leads: &[(Place, Option<Place>)],
        ids: &[Option<SectionId>],
    ) -> Vec<Routine> {
        let mut descriptors = HashMap::<_, Vec<_>>::new();
        for kernel in kernels {
            let (name, origin) =
                (&self.symbols[kernel.symbol].name, self.address(kernel.place) as u32);
            descriptors
                .entry(kernel.entry)
                .or_default()
                .extend(ids[kernel.place.section].map(|id| (name.clone(), id, origin)));
        }
        let mut by_unit = vec![Vec::new(); units.len()];
        for &(from, to) in leads {
            let unit_of = |place| {
                units.partition_point(|it| it.at(it.range.start) <= place).saturating_sub(1)
            };
            if to.is_none_or(|to| unit_of(to) != unit_of(from)) {
                by_unit[unit_of(from)]
                    .push(to.and_then(|it| Some((ids[it.section]?, self.address(it)))));
            }
        }
        let routine = |(unit, leads): (&Unit, _)| {
            let (place, code) = (
                unit.at(unit.range.start),
                Some(self.bytes_of(unit)).filter(|it| !is_padding(it))?,
            );
            let (address, first) = (
                self.address(place),
                (self.sections[unit.section].position + place.offset) as usize,
            );
            Some(Routine {
                section: ids[unit.section]?,
                address,
                start: address + if unit.preloads() { PRELOADED_ENTRY } else { 0 },
                bytes: first..first + without_padding(code).len(),
                subtarget: unit.subtarget,
                leads,
                descriptors: descriptors.remove(&Some(place)).unwrap_or_default(),
            })
        };
        units.iter().zip(by_unit).filter_map(routine).collect()
    }

    /// Where a symbol with a size ends, if that is in its section.
    pub(super) fn end_of(&self, symbol: &Symbol) -> Option<Place> {
        let Home::At(start) = symbol.home else { return None };
        let offset =
            self.within(start)?.offset.checked_add(symbol.size).filter(|_| symbol.size > 0)?;
        self.within(Place { offset, ..start })
    }

    pub(super) fn bytes_of(&self, unit: &Unit) -> &[u8] {
        &self.sections[unit.section].bytes[unit.range.start as usize..unit.range.end as usize]
    }
}
