//! The sections that a loader reads: dynamic symbols, their two hash tables, relocations, the
//! global offset table (GOT), and `.dynamic`, which says where the others are.
//!
//! Their sizes are needed to give out addresses, and their bytes need addresses. So they are made
//! in two steps. The hash tables have `ld.lld`'s proportions.

use alloc::vec;
use alloc::vec::Vec;

use object_writer::elf;
use object_writer::write::elf::{GnuHashTable, SectionHeader, Sym};

use super::segments::PADDING;
use crate::assemble::program::SectionKind;
use crate::assemble::write::contents::Relocation;
use crate::assemble::write::elf::{Output, add_relocation, encoder, symbol_table};

pub(super) const DYNAMIC: &str = ".dynamic";
pub(super) const GOT: &str = ".got";
const SYMBOLS: &str = ".dynsym";
const GNU_HASH: &str = ".gnu.hash";
const HASH: &str = ".hash";
const NAMES: &str = ".dynstr";
const RELOCATIONS: &str = ".rela.dyn";

/// The names that no section of a program can have.
pub(in crate::assemble) const RESERVED: [&str; 8] =
    [DYNAMIC, GOT, SYMBOLS, GNU_HASH, HASH, NAMES, RELOCATIONS, PADDING];

/// A word that the loader fills with an address.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pointer {
    pub(super) address: u64,
    /// The number of a dynamic symbol, or 0 to count from the start of the image.
    pub(super) symbol: u32,
    pub(super) addend: i64,
}

/// A symbol that a loader is to see.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dynamic<'a> {
    /// Its place among the program's.
    pub(super) index: usize,
    name: &'a str,
    /// Only a symbol that is defined has one.
    gnu_hash: Option<u32>,
}

impl<'a> Dynamic<'a> {
    pub(super) fn new(index: usize, name: &'a str, is_defined: bool) -> Self {
        Dynamic { index, name, gnu_hash: is_defined.then(|| elf::gnu_hash(name.as_bytes())) }
    }
}

pub(super) struct Tables<'a> {
    /// In the order of the table, after the null one.
    pub(super) symbols: Vec<Dynamic<'a>>,
    gnu: GnuHashTable,
}

/// How many words the loader fills.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub(super) got: u64,
    pub(super) pointers: u64,
    /// Those of `pointers` that name no symbol.
    pub(super) relative: u64,
}

/// The place of the section `name`.
pub(super) fn find(sections: &[Output], name: &str) -> Option<usize> {
    sections.iter().position(|section| section.name == name)
}

impl<'a> Tables<'a> {
    pub(super) fn new(mut symbols: Vec<Dynamic<'a>>) -> Self {
        let defined = symbols.iter().filter(|symbol| symbol.gnu_hash.is_some()).count() as u32;
        let gnu = GnuHashTable {
            bucket_count: (defined / 4).max(1),
            // At least 12 bits for each symbol, in a power of two of words.
            bloom_count: (defined / 16 * 3 + defined % 16 * 3 / 16 + 1).next_power_of_two(),
            bloom_shift: 26,
            symbol_base: symbols.len() as u32 - defined + 1,
            symbol_count: defined,
        };
        symbols.sort_by_key(|symbol| symbol.gnu_hash.map(|hash| hash % gnu.bucket_count));
        Tables { symbols, gnu }
    }

    /// Adds the tables to `sections`, each with its size.
    pub(super) fn reserve(&self, sections: &mut Vec<Output>, counts: Counts) {
        sections.reserve(RESERVED.len());
        let (encoder, rows) = (encoder(), self.symbols.len() as u32 + 1);
        let (mut gnu_hash, mut hash) = (Vec::with_capacity(64), Vec::with_capacity(64));
        let symbol = |row: u32| self.symbols.get((row as usize).checked_sub(1)?);
        encoder.gnu_hash_table(&mut gnu_hash, &self.gnu, |index| {
            symbol(self.gnu.symbol_base + index).and_then(|it| it.gnu_hash).unwrap_or(0)
        });
        encoder
            .hash_table(&mut hash, rows, rows, |row| Some(elf::hash(symbol(row)?.name.as_bytes())));
        let names = 1 + self.symbols.iter().map(|it| it.name.len() as u64 + 1).sum::<u64>();

        let sized = |name, header, sh_size| Output {
            header: SectionHeader { sh_size, ..header },
            ..Output::of_kind(name, SectionKind::DATA)
        };
        let symbols = u64::from(rows) * encoder.sym_size();
        sections.push(sized(SYMBOLS, encoder.dynsym_section_header(0, 1), symbols));
        sections.push(Output::new(GNU_HASH, encoder.gnu_hash_section_header(0), gnu_hash));
        sections.push(Output::new(HASH, encoder.hash_section_header(0), hash));
        sections.push(sized(NAMES, encoder.dynstr_section_header(), names));
        if counts.pointers > 0 {
            let header = encoder.relocation_section_header(true);
            let header = SectionHeader { sh_flags: elf::SHF_ALLOC, ..header };
            sections.push(sized(RELOCATIONS, header, counts.pointers * encoder.rel_size(true)));
        }
        let dynamic = dynamic(sections, counts.relative);
        sections.push(Output::new(DYNAMIC, encoder.dynamic_section_header(0), dynamic));
        if counts.got > 0 {
            let header = Output::of_kind(GOT, SectionKind::DATA).header;
            let header = SectionHeader { sh_addralign: 8, ..header };
            sections.push(Output::new(GOT, header, vec![0; 8 * counts.got as usize]));
        }
        sections.push(Output::of_kind(PADDING, SectionKind::ZEROED));
    }

    /// Gives the tables their bytes. `entry` has the entry of each of the program's symbols.
    pub(super) fn fill(
        &self,
        sections: &mut [Output],
        entry: impl Fn(usize) -> Sym,
        mut pointers: Vec<Pointer>,
    ) {
        let (symbols, names) =
            symbol_table(self.symbols.iter().map(|it| (it.name, entry(it.index))));
        pointers.sort_by_key(|pointer| (pointer.symbol, pointer.address));
        let mut relocations = Vec::new();
        for &Pointer { address, symbol, addend } in &pointers {
            let relocation = if symbol == 0 { Relocation::Relative64 } else { Relocation::Abs64 };
            add_relocation(&mut relocations, address, relocation, symbol, addend);
        }
        let dynamic = dynamic(sections, pointers.partition_point(|it| it.symbol == 0) as u64);

        for (name, bytes, link) in [
            (SYMBOLS, Some(symbols), Some(NAMES)),
            (NAMES, Some(names), None),
            (GNU_HASH, None, Some(SYMBOLS)),
            (HASH, None, Some(SYMBOLS)),
            (RELOCATIONS, Some(relocations), Some(SYMBOLS)),
            (DYNAMIC, Some(dynamic), Some(NAMES)),
        ] {
            let Some(own) = find(sections, name) else { continue };
            let link = link.and_then(|link| find(sections, link));
            sections[own].header.sh_link = link.map_or(0, |link| link as u32 + 1);
            if let Some(bytes) = bytes {
                sections[own].bytes = bytes;
            }
        }
    }
}

/// The bytes of `.dynamic`.
fn dynamic(sections: &[Output], relative: u64) -> Vec<u8> {
    let header = |name| find(sections, name).map(|index| &sections[index].header);
    let (address, size) = (|name| Some(header(name)?.sh_addr), |name| Some(header(name)?.sh_size));
    let entry_size = |name| Some(header(name)?.sh_entsize);
    let mut bytes = Vec::with_capacity(256);
    for (tag, value) in [
        (elf::DT_RELA, address(RELOCATIONS)),
        (elf::DT_RELASZ, size(RELOCATIONS)),
        (elf::DT_RELAENT, entry_size(RELOCATIONS)),
        (elf::DT_RELACOUNT, (relative > 0).then_some(relative)),
        (elf::DT_SYMTAB, address(SYMBOLS)),
        (elf::DT_SYMENT, entry_size(SYMBOLS)),
        (elf::DT_STRTAB, address(NAMES)),
        (elf::DT_STRSZ, size(NAMES)),
        (elf::DT_GNU_HASH, address(GNU_HASH)),
        (elf::DT_HASH, address(HASH)),
        (elf::DT_INIT_ARRAY, address(".init_array")),
        (elf::DT_INIT_ARRAYSZ, size(".init_array")),
        (elf::DT_FINI_ARRAY, address(".fini_array")),
        (elf::DT_FINI_ARRAYSZ, size(".fini_array")),
        (elf::DT_NULL, Some(0)),
    ] {
        // Only a 32-bit file can refuse a value.
        _ = value.map(|value| encoder().dynamic(&mut bytes, tag, value));
    }
    bytes
}
