//! The sections of a host file, whatever its format, and which of them hold device code.

use elf::abi::SHT_NOBITS;

use super::coff::Coff;
use crate::object::bundle::MAGIC;
use crate::object::elf::Sections;
use crate::object::error::{ObjectErrorKind, Part};
use crate::object::span::{Result, Span};

/// What a section holds.
pub(in crate::object) enum Holds<'a> {
    /// Bundles or offload binaries, one after another.
    Bundles,
    /// The one entry whose ID starts here, as `-fgpu-rdc` writes it under the old driver.
    Entry(Span<'a>),
    /// The names of the `.kpack` archives that the device code was moved to.
    Reference,
    HostData,
}

pub(in crate::object) struct Section<'a> {
    name: Span<'a>,
    /// The file from the section's start on, unless the section takes no room in it.
    rest: Option<Span<'a>>,
    size: u64,
}

impl<'a> Section<'a> {
    pub(super) fn new(name: Span<'a>, rest: Option<Span<'a>>, size: u64) -> Section<'a> {
        Section { name, rest: rest.map(|rest| rest.named(Part::Section)), size }
    }

    pub(super) fn name_at(strings: Span<'a>, offset: u64) -> Result<Span<'a>> {
        let name = strings.after(offset).named(Part::SectionTable);
        if name.is_empty() { Err(name.cut_short()) } else { Ok(name) }
    }

    pub(in crate::object) fn holds(&self) -> Holds<'a> {
        // A Windows linker cuts names to eight bytes.
        match self.name.up_to(MAGIC.len() as u64).until_nul() {
            b".hip_fatbin" | b".hip_fat" | b".llvm.offloading" | b".llvm.of" => Holds::Bundles,
            b".rocm_kpack_ref" | b".kpackrf" => Holds::Reference,
            MAGIC => Holds::Entry(self.name.after(MAGIC.len() as u64)),
            _ => Holds::HostData,
        }
    }

    pub(super) fn code_elsewhere(&self) -> crate::object::ObjectError {
        self.rest.unwrap_or(self.name).error(ObjectErrorKind::CodeElsewhere)
    }

    /// As much of the contents as the file has.
    pub(super) fn surviving_data(&self) -> Option<Span<'a>> {
        self.rest.map(|rest| rest.up_to(self.size))
    }

    pub(in crate::object) fn data(&self) -> Result<Span<'a>> {
        self.rest.ok_or(self.code_elsewhere())?.take(self.size)
    }
}

#[derive(Clone, Copy, Debug)]
enum Table<'a> {
    Elf { sections: Sections<'a>, names: Span<'a> },
    Coff(Coff<'a>),
}

/// The sections that have not been visited yet.
#[derive(Clone, Copy, Debug)]
pub(in crate::object) struct HostSections<'a> {
    table: Table<'a>,
    next: u32,
    count: u32,
}

impl<'a> HostSections<'a> {
    pub(super) fn of_elf(sections: Sections<'a>) -> Result<HostSections<'a>> {
        let table = Table::Elf { sections, names: sections.names()? };
        Ok(HostSections { table, next: 0, count: sections.count })
    }

    pub(super) fn of_coff(coff: Coff<'a>) -> HostSections<'a> {
        HostSections { table: Table::Coff(coff), next: 0, count: coff.count }
    }

    fn section(&self, index: u32) -> Result<Section<'a>> {
        match &self.table {
            Table::Coff(coff) => coff.section(index),
            Table::Elf { sections, names } => {
                let row = sections.get(index)?;
                let name = Section::name_at(*names, row.sh_name.into())?;
                let rest = sections.elf.file.after(row.sh_offset);
                Ok(Section::new(name, (row.sh_type != SHT_NOBITS).then_some(rest), row.sh_size))
            }
        }
    }
}

impl<'a> Iterator for HostSections<'a> {
    type Item = Result<Section<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let index = (self.next..self.count).next()?;
        self.next = index.saturating_add(1);
        Some(self.section(index))
    }
}
