//! A file for a loader: what `ld.lld -shared` makes of the relocatable one, at the same addresses.
//!
//! It differs in two ways. Equal constants and strings are not folded into one, and a distance to an
//! exported symbol is filled in, where `ld.lld` refuses unless the symbol is protected.

mod merge;
mod names;
mod segments;
mod tables;

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use object_writer::elf;
use object_writer::write::elf::Sym;

use super::Parts;
use super::contents::{Fixup, Relocation};
use super::elf::{Output, add_symbol_table, file};
use super::symbols::{local, other};
use super::written::Loaded;
use crate::assemble::error::{Faults, MAX_FILE_BYTES, ProgramErrorKind, ProgramErrors};
use crate::assemble::program::{Definition, Label, SectionId, Visibility};
use merge::Home;
use names::{Names, Target};
pub(in crate::assemble) use tables::RESERVED;
use tables::{Counts, Dynamic, Pointer, Tables};

/// A field that waits, with where it is and what it leads to.
struct Field {
    fixup: Fixup,
    home: Home,
    target: Target,
}

/// The file, and where each of the program's sections is loaded.
pub(super) fn write(
    parts: &mut Parts,
    faults: &mut Faults,
) -> Result<(Vec<u8>, Vec<Option<Loaded>>), ProgramErrors> {
    let (mut sections, homes) = merge::merge(parts.program, &parts.offsets);
    if let Some(taken) = sections.iter().find(|it| RESERVED.contains(&&*it.name)) {
        return Err(ProgramErrorKind::ReservedSection((*taken.name).into()).into());
    }
    let names = Names::new(parts, &sections, homes);
    let fields = fields(parts, &names, &sections, faults);
    let got = got(parts, &fields);

    let seen = names.symbols.iter().zip(&parts.symbols).enumerate().filter(|it| it.1.0.is_dynamic);
    let dynamic =
        seen.map(|(index, (name, it))| Dynamic::new(index, &it.symbol.name, name.is_defined));
    let tables = Tables::new(dynamic.collect());
    let words = fields.iter().filter(|field| field.fixup.relocation == Relocation::Abs64);
    let mut counts = Counts { got: got.len() as u64, ..Counts::default() };
    for target in words.map(|field| field.target).chain(got.values().map(|entry| entry.1)) {
        counts.pointers += u64::from(target.home.is_some() || target.by_name.is_some());
        counts.relative += u64::from(target.home.is_some() && target.by_name.is_none());
    }
    tables.reserve(&mut sections, counts);

    let mut image = Image::new(sections);
    let segments = segments::place(&mut image.sections)?;
    let loaded = image.gather(parts, &names)?;
    let pointers = image.relocate(&fields, &got, &tables, faults);
    faults.check()?;

    let entries: Vec<_> =
        (0..parts.symbols.len()).map(|it| image.entry(parts, &names, it)).collect();
    tables.fill(&mut image.sections, |index| entries[index].clone(), pointers);
    let listed = entries.into_iter().zip(&parts.symbols).zip(&names.symbols);
    let listed = listed.filter(|((_, it), name)| {
        name.is_defined || matches!(it.symbol.definition, Definition::Undefined(_))
    });
    let mut symbols: Vec<_> = listed.map(|((entry, it), _)| (&*it.symbol.name, entry)).collect();
    symbols.extend(tables::find(&image.sections, tables::DYNAMIC).map(|index| {
        let entry = local(elf::STT_NOTYPE, index as u32 + 1, image.sections[index].header.sh_addr);
        ("_DYNAMIC", Sym { st_other: other(Visibility::Hidden), ..entry })
    }));
    symbols.sort_by_key(|(_, entry)| entry.st_info.st_bind() != elf::STB_LOCAL);
    add_symbol_table(&mut image.sections, symbols);
    Ok((file(&parts.header, &segments, image.sections)?, loaded))
}

/// The fields that a linker or a loader can fill. The others are faults.
fn fields(parts: &Parts, names: &Names, sections: &[Output], faults: &mut Faults) -> Vec<Field> {
    let mut fields = Vec::new();
    for ((id, ..), filled) in parts.program.sections().zip(&parts.filled) {
        for &fixup in &filled.fixups {
            let Some(home) = names.home((id, fixup.offset)) else { break };
            let section = &sections[home.output];
            let is_writable = section.has(elf::SHF_WRITE) && section.has(elf::SHF_ALLOC);
            let checked = |target: Target| match (fixup.relocation, target.home) {
                (Relocation::Abs64, _) if is_writable => Ok(target),
                (Relocation::Abs64 | Relocation::Abs32, _)
                | (Relocation::Abs32Lo | Relocation::Abs32Hi, _) => {
                    Err(ProgramErrorKind::AbsoluteAddress)
                }
                (relocation, None) if !relocation.uses_got() => Err(parts.undefined(fixup.label)),
                _ => Ok(target),
            };
            let target = names.target(parts, sections, fixup.label).and_then(checked);
            let target = faults.take(target, fixup.origin);
            fields.extend(target.map(|target| Field { fixup, home, target }));
        }
    }
    fields
}

/// For each label that is reached through the GOT, its offset there and what it leads to.
fn got(parts: &Parts, fields: &[Field]) -> BTreeMap<Label, (u64, Target)> {
    let mut entries = BTreeMap::new();
    for &Field { fixup, target, .. } in fields.iter().filter(|it| it.fixup.relocation.uses_got()) {
        let symbol = parts.offsets.symbol(fixup.label);
        let is_local = symbol.is_none_or(|symbol| parts.symbols[symbol].symbol.is_local());
        entries.insert((is_local, symbol, fixup.label), target);
    }
    let numbered = entries.into_iter().zip(0..);
    numbered.map(|(((.., label), target), index)| (label, (8 * index, target))).collect()
}

/// The sections in the file's order.
struct Image<'a> {
    sections: Vec<Output<'a>>,
    /// For the `output` of each [`Home`], its place in `sections`.
    places: Vec<usize>,
}

impl<'a> Image<'a> {
    fn new(sections: Vec<Output<'a>>) -> Self {
        let mut sorted: Vec<_> = sections.into_iter().enumerate().collect();
        sorted.sort_by_cached_key(|(_, section)| segments::rank(section));
        let mut places = vec![0; sorted.len()];
        sorted.iter().enumerate().for_each(|(place, &(output, _))| places[output] = place);
        Image { sections: sorted.into_iter().map(|(_, section)| section).collect(), places }
    }

    fn address(&self, home: Home) -> u64 {
        self.sections[self.places[home.output]].header.sh_addr.wrapping_add(home.offset)
    }

    /// Moves the program's bytes into the sections, which have addresses by now.
    fn gather(
        &mut self,
        parts: &mut Parts,
        names: &Names,
    ) -> Result<Vec<Option<Loaded>>, ProgramErrorKind> {
        let stored = self.sections.iter().map(Output::stored_size);
        if stored.fold(0, u64::saturating_add) > MAX_FILE_BYTES {
            return Err(ProgramErrorKind::TooLarge);
        }
        let gather = |(id, _): (SectionId, _)| {
            let home = names.home((id, 0))?;
            let address = self.address(home);
            let section = &mut self.sections[self.places[home.output]];
            let bytes = mem::take(&mut parts.filled[id.index()].bytes);
            if bytes.len() as u64 == section.header.sh_size {
                section.bytes = bytes;
            } else if !bytes.is_empty() {
                section.bytes.resize(section.header.sh_size as usize, 0);
                section.bytes[home.offset as usize..][..bytes.len()].copy_from_slice(&bytes);
            }
            let offset = section.header.sh_offset + home.offset;
            section.has(elf::SHF_ALLOC).then_some(Loaded { address, offset })
        };
        Ok(parts.program.numbered().map(gather).collect())
    }

    /// Fills each distance, and gives the addresses that are left for the loader.
    fn relocate(
        &mut self,
        fields: &[Field],
        got: &BTreeMap<Label, (u64, Target)>,
        tables: &Tables,
        faults: &mut Faults,
    ) -> Vec<Pointer> {
        let rows: BTreeMap<_, _> = tables.symbols.iter().map(|it| it.index).zip(1..).collect();
        let table = tables::find(&self.sections, tables::GOT);
        let table = table.map_or(0, |index| self.sections[index].header.sh_addr);
        let pointer = |image: &Self, address, target: Target, addend: i64| match target.by_name {
            Some(symbol) => Some(Pointer { address, symbol: rows[&symbol], addend }),
            None => {
                let addend = addend.wrapping_add_unsigned(image.address(target.home?));
                Some(Pointer { address, symbol: 0, addend })
            }
        };
        let entries = got.values().filter_map(|&(offset, it)| pointer(self, table + offset, it, 0));
        let mut pointers: Vec<_> = entries.collect();
        for &Field { fixup, home, target } in fields {
            let address = self.address(home);
            let distance = |to: u64| to.wrapping_sub(address) as i64;
            let value = match target.home {
                _ if fixup.relocation.uses_got() => distance(table + got[&fixup.label].0),
                Some(to) if fixup.relocation != Relocation::Abs64 => distance(self.address(to)),
                _ => match pointer(self, address, target, fixup.addend) {
                    Some(pointer) => {
                        pointers.push(pointer);
                        continue;
                    }
                    // A weak symbol that is nowhere has the address 0.
                    None => 0,
                },
            };
            let field = &mut self.sections[self.places[home.output]].bytes[home.offset as usize..];
            faults.take(
                fixup.relocation.apply(field, value.wrapping_add(fixup.addend)),
                fixup.origin,
            );
        }
        pointers
    }

    /// The entry of the program's symbol `index`.
    fn entry(&self, parts: &Parts, names: &Names, index: usize) -> Sym {
        let name = names.symbols[index];
        let at = name.home.map(|home| (self.places[home.output] as u32 + 1, self.address(home)));
        let mut entry = parts.symbols[index].entry(at);
        entry.st_other = other(name.visibility);
        if !name.is_dynamic {
            entry.st_info = elf::SymbolInfo::new(elf::STB_LOCAL, entry.st_info.st_type());
        }
        entry
    }
}
