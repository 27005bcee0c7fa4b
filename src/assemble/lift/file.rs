//! What a code object's author put in it: sections, symbols and addresses, less what a linker made.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use elf::endian::LittleEndian;
use elf::section::SectionHeader;
use elf::{ElfBytes, ParseError, abi};

use super::error::{DisassemblyError, unsupported};
use crate::Subtarget;
use crate::abi::CodeObjectVersion;
use crate::assemble::error::MAX_IMAGE_BYTES;
use crate::assemble::write::RESERVED;
use crate::assemble::{
    Binding, Contents, SectionFlags, SectionKind, SymbolKind, ValueKind, Visibility,
};
use crate::isa::Disassembler;
use crate::object::{CodeObject, ElfFlags};

/// An offset in one of the [sections](File::sections) that are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    pub(super) section: usize,
    pub(super) offset: u64,
}

impl Place {
    pub(super) const fn after(self, bytes: i64) -> Place {
        Place { offset: self.offset.wrapping_add_signed(bytes), ..self }
    }
}

pub(super) struct Section<'a> {
    pub(super) name: &'a str,
    pub(super) kind: SectionKind,
    pub(super) address: u64,
    pub(super) size: u64,
    pub(super) align: u32,
    /// Where it is in the file.
    pub(super) position: u64,
    /// None in a section of zeros.
    pub(super) bytes: &'a [u8],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Home {
    At(Place),
    Absolute(i64),
    Undefined,
    /// With its alignment.
    Lds(u32),
}

pub(super) struct Symbol {
    pub(super) name: String,
    pub(super) home: Home,
    pub(super) binding: Binding,
    pub(super) visibility: Visibility,
    pub(super) kind: SymbolKind,
    pub(super) size: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Place(Place),
    /// One of the [symbols](File::symbols).
    Symbol(usize),
}

/// What a linker or a loader is to put in some bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field {
    /// `None` for a branch's offset.
    pub(super) kind: Option<ValueKind>,
    pub(super) size: u8,
    pub(super) target: Target,
    pub(super) addend: i64,
}

pub(super) struct File<'a> {
    pub(super) subtarget: Subtarget,
    pub(super) version: CodeObjectVersion,
    pub(super) is_linked: bool,
    pub(super) sections: Vec<Section<'a>>,
    /// In a linked file, those that are loaded and not empty, in the order of their addresses.
    loaded: Vec<usize>,
    pub(super) symbols: Vec<Symbol>,
    pub(super) fields: BTreeMap<Place, Field>,
    /// The slots of the global offset table, by their addresses.
    pub(super) slots: BTreeMap<u64, Target>,
    /// The names of the sections that are neither kept nor made anew.
    pub(super) dropped: Vec<String>,
}

pub(super) type Result<T> = core::result::Result<T, DisassemblyError>;

/// The tables of a file, for reading its symbols and relocations.
pub(super) struct Tables<'a> {
    pub(super) elf: ElfBytes<'a, LittleEndian>,
    /// Each row of the section table, with its name and its place among those that are kept.
    pub(super) rows: Vec<(SectionHeader, &'a str, Option<usize>)>,
}

pub(super) fn damaged(error: ParseError) -> DisassemblyError {
    unsupported!("a damaged table ({error})")
}

/// Whether source can spell `name`, if only in quotes.
pub(super) fn can_be_written(name: &str) -> bool {
    let is_odd =
        |it: char| it.is_control() || matches!(it, '"' | '\\' | char::REPLACEMENT_CHARACTER);
    !name.is_empty() && name != "." && !name.contains(is_odd)
}

/// How the names start of sections that only tools read, and that have addresses of code in them.
const STALE: [&str; 6] =
    [".debug_", ".zdebug_", ".eh_frame", ".stack_sizes", ".llvm_", ".gnu_debug"];

/// What a linker makes.
fn is_made(header: &SectionHeader, name: &str, is_linked: bool) -> bool {
    use abi::*;
    let tables = [
        SHT_NULL,
        SHT_SYMTAB,
        SHT_STRTAB,
        SHT_RELA,
        SHT_HASH,
        SHT_DYNAMIC,
        SHT_DYNSYM,
        SHT_GROUP,
        SHT_SYMTAB_SHNDX,
        SHT_GNU_HASH,
    ];
    tables.contains(&header.sh_type) || is_linked && matches!(name, ".got" | ".relro_padding")
}

impl<'a> File<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Result<File<'a>> {
        let object = CodeObject::parse(bytes)?;
        let version = object
            .version()
            .filter(|it| (CodeObjectVersion::V4..=CodeObjectVersion::V6).contains(it));
        let version = version.ok_or(DisassemblyError::Version(object.version()))?;
        let subtarget = object
            .target_id()
            .and_then(Subtarget::new)
            .filter(|it| Disassembler::new(it).is_some());
        let subtarget = subtarget
            .ok_or_else(|| unsupported!("a processor whose instructions are not known"))?;
        let elf = ElfBytes::<LittleEndian>::minimal_parse(bytes).map_err(damaged)?;
        let target = subtarget.target_id();
        // The flags can state a setting that the processor lacks, and source cannot.
        if ElfFlags::new(target).encode(version) != Ok(elf.ehdr.e_flags)
            || target.to_string().parse() != Ok(target)
        {
            return Err(unsupported!("the ELF flags {:#x}", elf.ehdr.e_flags));
        }
        if ![abi::ET_REL, abi::ET_DYN].contains(&elf.ehdr.e_type) {
            return Err(unsupported!("the ELF type {}", elf.ehdr.e_type));
        }
        let (Some(headers), Some(names)) = elf.section_headers_with_strtab().map_err(damaged)?
        else {
            return Err(unsupported!("no table of sections"));
        };

        let (sections, loaded, symbols, fields, slots, dropped) = Default::default();
        let is_linked = object.is_linked();
        let mut file = File {
            subtarget,
            version,
            is_linked,
            sections,
            loaded,
            symbols,
            fields,
            slots,
            dropped,
        };
        let (mut rows, mut total) = (Vec::new(), 0);
        for header in headers {
            let name = names.get(header.sh_name as usize).map_err(damaged)?;
            let section = if is_made(&header, name, is_linked) {
                None
            } else {
                file.section(&elf, &header, name)?
            };
            total += section.as_ref().map_or(0, |it| it.bytes.len());
            if total > bytes.len() {
                return Err(unsupported!("sections that overlap"));
            }
            rows.push((header, name, section.is_some().then_some(file.sections.len())));
            file.sections.extend(section);
        }
        let is_loaded =
            |it: &Section| is_linked && it.size > 0 && it.kind.flags.contains(SectionFlags::ALLOC);
        file.loaded =
            (0..file.sections.len()).filter(|&it| is_loaded(&file.sections[it])).collect();
        file.loaded.sort_by_key(|&it| file.sections[it].address);
        file.read_tables(&Tables { elf, rows })?;
        Ok(file)
    }

    /// `None` if it is dropped.
    fn section(
        &mut self,
        elf: &ElfBytes<'a, LittleEndian>,
        header: &SectionHeader,
        name: &'a str,
    ) -> Result<Option<Section<'a>>> {
        let mut flags = SectionFlags::from_bits_truncate(header.sh_flags as u32);
        let is_loaded = flags.contains(SectionFlags::ALLOC);
        let is_plain = header.sh_flags & u64::from(abi::SHF_TLS | abi::SHF_COMPRESSED) == 0;
        let is_stale = STALE.iter().any(|it| name.starts_with(it));
        let contents = match Some(header.sh_type).filter(|_| is_plain && !is_stale) {
            Some(abi::SHT_PROGBITS) => Contents::Bytes,
            Some(abi::SHT_NOBITS) if !flags.contains(SectionFlags::EXECUTE) => Contents::Zeros,
            Some(abi::SHT_NOTE) => Contents::Notes,
            Some(abi::SHT_INIT_ARRAY) => Contents::InitArray,
            Some(abi::SHT_FINI_ARRAY) => Contents::FiniArray,
            _ if is_stale
                || !is_loaded && ![abi::SHT_REL, abi::SHT_NOBITS].contains(&header.sh_type) =>
            {
                self.dropped.extend((header.sh_size > 0).then(|| name.into()));
                return Ok(None);
            }
            _ => return Err(unsupported!("the section {name:?}, of type {:#x},", header.sh_type)),
        };
        if !can_be_written(name) || self.is_linked && RESERVED.contains(&name) {
            return Err(unsupported!("a section called {name:?}"));
        }
        // What is linked has been merged, and must stay where it is.
        let entry_size = u32::try_from(header.sh_entsize).unwrap_or(0);
        let merges =
            flags.contains(SectionFlags::MERGE) && entry_size > 0 && !(self.is_linked && is_loaded);
        if !merges {
            flags -= SectionFlags::MERGE | SectionFlags::STRINGS;
        }
        let kind = SectionKind { contents, flags, entry_size: if merges { entry_size } else { 0 } };
        let (address, size) = (if self.is_linked { header.sh_addr } else { 0 }, header.sh_size);
        // An item's origin is its address.
        let limit = if kind.is_code() { u32::MAX.into() } else { MAX_IMAGE_BYTES };
        let align =
            u32::try_from(header.sh_addralign.max(1)).ok().filter(|it| it.is_power_of_two());
        let align = align.filter(|&it| {
            address.is_multiple_of(it.into()) && address.saturating_add(size) <= limit
        });
        let align = align
            .ok_or_else(|| unsupported!("the address, size or alignment that {name:?} has"))?;
        let bytes = elf.section_data(header).map_err(damaged)?.0;
        Ok(Some(Section { name, kind, address, size, align, position: header.sh_offset, bytes }))
    }

    /// Where `address` is, as the section with the number `from` counts addresses.
    pub(super) fn locate(&self, from: usize, address: u64) -> Option<Place> {
        let before = self.loaded.partition_point(|&it| self.sections[it].address <= address);
        let section = if self.is_linked { *self.loaded[..before].last()? } else { from };
        self.within(Place { section, offset: address.wrapping_sub(self.sections[section].address) })
    }

    /// The first of each run of data sections that lie side by side, with the run's greatest alignment,
    /// where that is not its own.
    pub(super) fn runs_of_data(&self) -> impl Iterator<Item = (usize, u32)> {
        let is_data = |it: &Section| {
            !it.kind.is_code() && matches!(it.kind.contents, Contents::Bytes | Contents::Zeros)
        };
        let runs = self.loaded.chunk_by(move |&a, &b| {
            let (a, b) = (&self.sections[a], &self.sections[b]);
            is_data(a) && is_data(b) && b.address.wrapping_sub(a.address + a.size) < b.align.into()
        });
        runs.filter_map(|run| {
            let align = run.iter().map(|&it| self.sections[it].align).max()?;
            (align > self.sections[run[0]].align).then_some((run[0], align))
        })
    }

    /// `place`, if it is in its section or at the end.
    pub(super) fn within(&self, place: Place) -> Option<Place> {
        (place.offset <= self.sections[place.section].size).then_some(place)
    }

    pub(super) fn address(&self, place: Place) -> u64 {
        self.sections[place.section].address.wrapping_add(place.offset)
    }

    pub(super) fn place_of(&self, target: Target) -> Option<Place> {
        match target {
            Target::Place(place) => Some(place),
            Target::Symbol(index) => match self.symbols[index].home {
                Home::At(place) => Some(place),
                _ => None,
            },
        }
    }

    pub(super) fn is_code(&self, place: Place) -> bool {
        self.sections[place.section].kind.is_code()
    }
}
