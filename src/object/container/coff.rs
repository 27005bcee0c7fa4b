//! The sections of a Windows object, program or library, from Microsoft's "PE Format".

use super::section::Section;
use crate::object::error::Part;
use crate::object::span::{Result, Span, decimal};

const SECTION_SIZE: u64 = 40;
const SYMBOL_SIZE: u64 = 18;

const INITIALIZED_DATA: u32 = 0x40;
const DISCARDABLE: u32 = 0x0200_0000;

#[derive(Clone, Copy, Debug)]
pub(in crate::object) struct Coff<'a> {
    file: Span<'a>,
    table: Span<'a>,
    strings: Span<'a>,
    pub(in crate::object) count: u32,
}

impl<'a> Coff<'a> {
    /// The COFF header of an image, or of an object for x86-64 or AArch64.
    pub(in crate::object) fn header(file: Span<'a>) -> Option<Span<'a>> {
        match file.bytes {
            [b'M', b'Z', ..] => {
                let signature = file.after(file.after(0x3c).u32().ok()?.into());
                signature.starts_with(b"PE\0\0").then(|| signature.after(4))
            }
            [0x64, 0x86 | 0xaa, ..] => Some(file),
            _ => None,
        }
    }

    pub(in crate::object) fn parse(file: Span<'a>, header: Span<'a>) -> Result<Coff<'a>> {
        let mut rest = header.named(Part::CoffHeader);
        let (_machine, count, _time) = (rest.u16()?, rest.u16()?, rest.u32()?);
        let (symbols, symbol_count) = (rest.u32()?, rest.u32()?);
        let (optional_header_size, _characteristics) = (rest.u16()?, rest.u16()?);
        let table = rest
            .named(Part::SectionTable)
            .slice(optional_header_size.into(), SECTION_SIZE.saturating_mul(count.into()))?;
        let strings =
            file.after(symbols.into()).after(SYMBOL_SIZE.saturating_mul(symbol_count.into()));
        Ok(Coff { file, table, strings, count: count.into() })
    }

    pub(in crate::object) fn section(&self, index: u32) -> Result<Section<'a>> {
        let mut row = self.table.after(SECTION_SIZE.saturating_mul(index.into()));
        let short = row.take(8)?;
        let name = match short.until_nul().strip_prefix(b"/").and_then(decimal) {
            Some(offset) => Section::name_at(self.strings, offset)?,
            None => short,
        };
        let (memory_size, _address, size, start) = (row.u32()?, row.u32()?, row.u32()?, row.u32()?);
        // An image rounds the size in the file up; an object leaves the size in memory zero.
        let size = if memory_size == 0 { size } else { size.min(memory_size) };
        let rest = (start != 0).then(|| self.file.after(start.into()));
        // The places and counts of relocations and line numbers come before the flags.
        let is_data = row.after(12).u32()? & (INITIALIZED_DATA | DISCARDABLE) == INITIALIZED_DATA;
        Ok(Section::new(name, rest, size.into()).marked_as_data(is_data))
    }
}

/// The libraries that a 64-bit Windows image imports from, at once or on first use.
#[cfg(feature = "host")]
pub(crate) fn imported_libraries(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    const PE32_PLUS: u16 = 0x20b;
    // For "The .idata Section" and "Delay-Load Import Tables": the row among the data directories,
    // the size of an entry, and where in one the library's name is.
    const TABLES: [(u64, u64, u64); 2] = [(1, 20, 12), (13, 32, 4)];

    let file = Span::new(file);
    let image = Coff::header(file).and_then(|header| {
        let optional = header.after(20);
        let is_image = file.starts_with(b"MZ") && { optional }.u16().ok()? == PE32_PLUS;
        Some((Coff::parse(file, header).ok().filter(|_| is_image)?, optional))
    });
    let names = move |(row, size, name_at): (u64, u64, u64)| {
        let (coff, optional) = image?;
        let is_listed = row < optional.after(108).u32().ok()?.into();
        let address = optional.after(112).after(row.saturating_mul(8)).u32().ok()?;
        let mut table = coff.at_address(address).filter(|_| is_listed)?;
        Some(core::iter::from_fn(move || {
            let address = table.take(size).ok()?.after(name_at).u32().ok()?;
            Some(coff.at_address(address)?.up_to(MAX_PATH).until_nul())
        }))
    };
    TABLES.into_iter().filter_map(names).flatten()
}

#[cfg(feature = "host")]
const MAX_PATH: u64 = 260;

#[cfg(feature = "host")]
impl<'a> Coff<'a> {
    /// The bytes of an image from a relative address on. Windows loads at most 96 sections.
    fn at_address(&self, address: u32) -> Option<Span<'a>> {
        (0..self.count.min(96)).find_map(|index| {
            let mut row = self.table.after(SECTION_SIZE.saturating_mul(index.into())).after(12);
            let (first, size, start) = (row.u32().ok()?, row.u32().ok()?, row.u32().ok()?);
            let offset = address.checked_sub(first).filter(|&offset| offset < size)?;
            Some(self.file.after(start.into()).up_to(size.into()).after(offset.into()))
        })
    }
}
