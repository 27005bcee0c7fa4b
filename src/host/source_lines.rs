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
    files: Vec<SourceFile>,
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
        write!(f, "{}{}", start_of_line(self.file), self.line)
    }
}

/// All that a [`SourceLine`] of `path` prints before its number.
fn start_of_line(path: &str) -> String {
    std::format!("{}:", Name::new(path.as_bytes()))
}

#[derive(Clone, Debug)]
struct SourceFile {
    path: String,
    /// Every second instruction can start a line, so a listing has the name escaped only once.
    start: String,
    /// Whether a string of JSON holds `start` as it is.
    is_plain: bool,
}

/// A [`SourceLine`] that is quick to compare and to print.
#[derive(Clone, Copy)]
pub(crate) struct Mark<'a>(&'a SourceFile, u32);

impl<'a> Mark<'a> {
    pub(crate) fn line(self) -> SourceLine<'a> {
        SourceLine { file: &self.0.path, line: self.1 }
    }
}

#[cfg(feature = "cli")]
impl Mark<'_> {
    #[inline(always)]
    pub(crate) fn is(self, other: Mark) -> bool {
        self.1 == other.1 && (std::ptr::eq(self.0, other.0) || self.0.path == other.0.path)
    }
}

#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only listings print it"))]
impl Mark<'_> {
    /// Whether a string of JSON holds its text as it is.
    pub(crate) fn is_plain(self) -> bool {
        self.0.is_plain
    }

    /// Appends what the line prints.
    #[inline(always)]
    pub(crate) fn write(self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        out.extend(self.0.start.as_bytes());
        serde_json::to_writer(out, &self.1)
    }
}

/// Numbers the files in the order that they come.
#[derive(Default)]
struct Files {
    /// Both readers keep each path once, so its address stands for it, and is cheaper to compare.
    numbers: BTreeMap<*const u8, usize>,
    all: Vec<SourceFile>,
}

impl Files {
    fn number(&mut self, path: &str) -> usize {
        *self.numbers.entry(path.as_ptr()).or_insert_with(|| {
            let start = start_of_line(path);
            let is_plain = start.bytes().all(|it| it.is_ascii() && !b"\"\\".contains(&it));
            self.all.push(SourceFile { path: path.to_owned(), start, is_plain });
            self.all.len() - 1
        })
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

        let (mut files, mut rows) = (Files::default(), Vec::new());
        for (start, size, location) in context.find_location_range(0, u64::MAX).ok()? {
            if let (Some(file), Some(line)) = (location.file, location.line) {
                rows.push((start, start.saturating_add(size), files.number(file), line));
            }
        }
        rows.sort_unstable();
        Some(SourceLines { files: files.all, rows, is_linked: object.is_linked() })
    }

    /// The lines of a linked file that was written from `assembly`. An instruction of a macro has
    /// its line in the macro.
    pub fn for_assembly(assembly: &Assembly, written: &Written) -> SourceLines {
        let mut files = Files::default();
        let mut rows = Vec::<(u64, u64, usize, u32)>::new();
        for (address, item) in written.code() {
            let Some(place) = assembly.places(item).next() else { continue };
            if let Some(before) = rows.last_mut() {
                before.1 = address;
            }
            rows.push((address, u64::MAX, files.number(place.file), place.line));
        }
        SourceLines { files: files.all, rows, is_linked: true }
    }

    /// Whether no instruction has a line.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The line of the instruction at `address` in `function`. For code that was inlined, it is the
    /// line in the inlined function.
    pub fn find(&self, function: &Function, address: u64) -> Option<SourceLine<'_>> {
        self.walk(function, address)(address).map(Mark::line)
    }

    /// `find` for addresses that rise from `start`. Each search goes on where the last one ended.
    pub(crate) fn walk<'a>(
        &'a self,
        function: &Function,
        start: u64,
    ) -> impl FnMut(u64) -> Option<Mark<'a>> + use<'a> {
        let base = if self.is_linked { 0 } else { u64::from(function.section) << SECTION_SHIFT };
        let mut after = self.rows.partition_point(|row| row.0 <= start.wrapping_add(base));
        move |address| {
            let address = address.wrapping_add(base);
            while self.rows.get(after).is_some_and(|row| row.0 <= address) {
                after += 1;
            }
            let &(_, end, file, line) = self.rows[..after].last()?;
            (address < end).then(|| Mark(&self.files[file], line))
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
