//! A file for a linker: each section as it is, with a relocation for each field that waits.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use object_writer::elf;
use object_writer::write::elf::{SectionHeader, Sym};

use super::Parts;
use super::contents::Fixup;
use super::elf::{Output, add_relocation, add_symbol_table, encoder, file};
use super::symbols::local;
use crate::assemble::error::ProgramErrorKind;
use crate::assemble::program::{SectionFlags, SectionId};

/// What a relocation names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Anchor {
    Section(SectionId),
    /// A place, for which a symbol is made.
    Place(SectionId, u64),
    /// By its place among the program's.
    Symbol(usize),
}

/// What `fixup` is measured from, and the addend from there.
fn anchor(parts: &Parts, fixup: &Fixup) -> (Anchor, i64) {
    let symbol = parts.offsets.symbol(fixup.label);
    let is_local = symbol.is_none_or(|it| parts.symbols[it].symbol.is_local());
    let Some((section, offset)) = parts.offsets.of(fixup.label).filter(|_| is_local) else {
        return (Anchor::Symbol(symbol.unwrap_or_default()), fixup.addend);
    };
    // A linker finds an entry of the GOT, or a constant that it has moved, by the symbol alone.
    let may_move = parts.program.sections[section.index()].kind.flags.contains(SectionFlags::MERGE);
    if fixup.relocation.uses_got() || (may_move && fixup.addend != 0) {
        (symbol.map_or(Anchor::Place(section, offset), Anchor::Symbol), fixup.addend)
    } else {
        (Anchor::Section(section), fixup.addend.wrapping_add_unsigned(offset))
    }
}

fn number(section: SectionId) -> u32 {
    section.index() as u32 + 1
}

pub(super) fn write(parts: &mut Parts) -> Result<Vec<u8>, ProgramErrorKind> {
    // The symbols that only relocations need, with their numbers, and then the program's own.
    let fixups = parts.filled.iter().flat_map(|filled| &filled.fixups);
    let mut made: BTreeMap<_, _> = fixups.map(|fixup| (anchor(parts, fixup).0, 0)).collect();
    let mut symbols: Vec<(&str, Sym)> = Vec::new();
    for (&anchor, row) in &mut made {
        symbols.push(match anchor {
            Anchor::Section(id) => ("", local(elf::STT_SECTION, number(id), 0)),
            Anchor::Place(id, offset) => (".L", local(elf::STT_NOTYPE, number(id), offset)),
            Anchor::Symbol(_) => break,
        });
        *row = symbols.len() as u32;
    }
    let mut rows = vec![0; parts.symbols.len()];
    for is_local in [true, false] {
        let own = parts.symbols.iter().zip(&mut rows);
        for (it, row) in own.filter(|(it, _)| it.symbol.is_local() == is_local) {
            symbols.push((&it.symbol.name, it.entry(it.place.map(|it| (number(it.0), it.1)))));
            *row = symbols.len() as u32;
        }
    }

    let (mut sections, mut tables) = (Vec::new(), Vec::new());
    for (id, name, kind) in parts.program.sections() {
        let mut section = Output::of_kind(name, kind);
        section.header.sh_size = parts.offsets.size(id);
        section.header.sh_addralign = parts.offsets.align(id);
        section.bytes = core::mem::take(&mut parts.filled[id.index()].bytes);
        sections.push(section);

        let mut table = Vec::new();
        for fixup in &parts.filled[id.index()].fixups {
            let (row, addend) = match anchor(parts, fixup) {
                (Anchor::Symbol(symbol), addend) => (rows[symbol], addend),
                (other, addend) => (made[&other], addend),
            };
            add_relocation(&mut table, fixup.offset, fixup.relocation, row, addend);
        }
        if !table.is_empty() {
            let header = SectionHeader {
                sh_flags: elf::SHF_INFO_LINK,
                sh_info: number(id),
                ..encoder().relocation_section_header(true)
            };
            tables.push(Output::new(format!(".rela{name}"), header, table));
        }
    }
    let symbol_table = (sections.len() + tables.len()) as u32 + 1;
    tables.iter_mut().for_each(|table| table.header.sh_link = symbol_table);
    sections.append(&mut tables);
    add_symbol_table(&mut sections, symbols);
    file(&parts.header, &[], sections)
}
