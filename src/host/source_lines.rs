//! The lines of source that a code object's instructions come from.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::prelude::rust_2024::*;

use addr2line::gimli::{self, EndianSlice, LittleEndian};
use elf::ElfBytes;
use elf::abi::{SHF_COMPRESSED, SHT_RELA};

use crate::assemble::{Assembly, Written};
use crate::object::{CodeObject, Name};
use crate::summary::Function;

/// The two relocations that debug information has, from AMDGPUUsage.
const R_AMDGPU_ABS64: u32 = 3;
const R_AMDGPU_ABS32: u32 = 6;

/// In a relocatable file every section starts at 0, so each is given an address this far apart.
const SECTION_SHIFT: u32 = 32;

type Elf<'a> = ElfBytes<'a, elf::endian::LittleEndian>;

/// A code object's table of source lines, from its DWARF debug information or its assembly.
#[derive(Clone, Debug, Default)]
pub struct SourceLines {
    files: Vec<String>,
    /// In order: the start and end of some code, its place in `files`, and its line.
    rows: Vec<(u64, u64, usize, u32)>,
    is_linked: bool,
}

/// A line of a source file. It prints, and is serialised, as `FILE:LINE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SourceLine<'a> {
    /// The path that the compiler recorded, or that of the assembly.
    pub file: &'a str,
    /// From 1.
    pub line: u32,
}

impl fmt::Display for SourceLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", Name::new(self.file.as_bytes()), self.line)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for SourceLine<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl SourceLines {
    /// Reads the table. It is empty if the debug information is missing, compressed or damaged.
    pub fn new(object: &CodeObject) -> SourceLines {
        SourceLines::read(object).unwrap_or_default()
    }

    fn read(object: &CodeObject) -> Option<SourceLines> {
        let elf = Elf::minimal_parse(object.bytes()).ok()?;
        section(&elf, ".debug_line")?;
        let load = |id: gimli::SectionId| Ok::<_, ()>(section(&elf, id.name()).unwrap_or_default());
        let sections = gimli::DwarfSections::load(load).ok()?;
        let dwarf = sections.borrow(|bytes| EndianSlice::new(bytes, LittleEndian));
        let context = addr2line::Context::from_dwarf(dwarf).ok()?;

        // The reader keeps each path once, so its address stands for it, and is cheaper to compare.
        let (mut numbers, mut files, mut rows) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (start, size, location) in context.find_location_range(0, u64::MAX).ok()? {
            if let (Some(file), Some(line)) = (location.file, location.line) {
                let number = *numbers.entry(file.as_ptr()).or_insert_with(|| {
                    files.push(file.to_owned());
                    files.len() - 1
                });
                rows.push((start, start.saturating_add(size), number, line));
            }
        }
        rows.sort_unstable();
        Some(SourceLines { files, rows, is_linked: object.is_linked() })
    }

    /// The lines of a linked file that was written from `assembly`. An instruction of a macro has
    /// its line in the macro.
    pub fn of_assembly(assembly: &Assembly, written: &Written) -> SourceLines {
        let (mut numbers, mut files) = (BTreeMap::new(), Vec::new());
        let mut rows = Vec::<(u64, u64, usize, u32)>::new();
        for (address, item) in written.code() {
            let Some(place) = assembly.places(item).next() else { continue };
            let number = *numbers.entry(place.file.as_ptr()).or_insert_with(|| {
                files.push(place.file.to_owned());
                files.len() - 1
            });
            if let Some(before) = rows.last_mut() {
                before.1 = address;
            }
            rows.push((address, u64::MAX, number, place.line));
        }
        SourceLines { files, rows, is_linked: true }
    }

    /// Whether no instruction has a line.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The line of the instruction at `address` in `function`. For code that was inlined, it is the
    /// line in the inlined function.
    pub fn find(&self, function: &Function, address: u64) -> Option<SourceLine<'_>> {
        self.walk(function, address)(address)
    }

    /// `find` for addresses that rise from `start`. Each search goes on where the last one ended.
    pub(crate) fn walk<'a>(
        &'a self,
        function: &Function,
        start: u64,
    ) -> impl FnMut(u64) -> Option<SourceLine<'a>> + use<'a> {
        let base = if self.is_linked { 0 } else { u64::from(function.section) << SECTION_SHIFT };
        let mut after = self.rows.partition_point(|row| row.0 <= start.wrapping_add(base));
        move |address| {
            let address = address.wrapping_add(base);
            while self.rows.get(after).is_some_and(|row| row.0 <= address) {
                after += 1;
            }
            let &(_, end, file, line) = self.rows[..after].last()?;
            (address < end).then(|| SourceLine { file: &self.files[file], line })
        }
    }
}

/// The contents of a section, with its relocations made.
fn section<'a>(elf: &Elf<'a>, name: &str) -> Option<Cow<'a, [u8]>> {
    let header = elf.section_header_by_name(name).ok()??;
    if header.sh_flags & u64::from(SHF_COMPRESSED) != 0 {
        return None;
    }
    let mut bytes = Cow::Borrowed(elf.section_data(&header).ok()?.0);
    let table = elf.section_header_by_name(&std::format!(".rela{name}")).ok()?;
    if let Some(table) = table.filter(|it| it.sh_type == SHT_RELA) {
        let (symbols, _) = elf.symbol_table().ok()??;
        for relocation in elf.section_data_as_relas(&table).ok()? {
            let symbol = symbols.get(relocation.r_sym as usize).ok()?;
            let value = symbol.st_value.wrapping_add_signed(relocation.r_addend);
            let (value, size) = match relocation.r_type {
                R_AMDGPU_ABS64 => {
                    (value.wrapping_add(u64::from(symbol.st_shndx) << SECTION_SHIFT), 8)
                }
                R_AMDGPU_ABS32 => (value, 4),
                _ => continue,
            };
            let place = bytes.to_mut().get_mut(usize::try_from(relocation.r_offset).ok()?..)?;
            place.get_mut(..size)?.copy_from_slice(&value.to_le_bytes()[..size]);
        }
    }
    Some(bytes)
}
