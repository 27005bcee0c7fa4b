//! The sections of a host file, whatever its format.

use elf::abi::{SHF_ALLOC, SHT_NOBITS, SHT_PROGBITS};

use super::coff::Coff;
use super::elf::{Sections, is_code};
use super::section::Section;
use crate::object::span::{Result, Span};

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
    pub(in crate::object) fn of_elf(sections: Sections<'a>) -> Result<HostSections<'a>> {
        let table = Table::Elf { sections, names: sections.names()? };
        Ok(HostSections { table, next: 0, count: sections.count })
    }

    pub(in crate::object) fn of_coff(coff: Coff<'a>) -> HostSections<'a> {
        HostSections { table: Table::Coff(coff), next: 0, count: coff.count }
    }

    fn section(&self, index: u32) -> Result<Section<'a>> {
        match &self.table {
            Table::Coff(coff) => coff.section(index),
            Table::Elf { sections, names } => {
                let row = sections.get(index)?;
                let name = Section::name_at(*names, row.sh_name.into())?;
                let rest = sections.elf.file.after(row.sh_offset);
                let is_loaded =
                    row.sh_type == SHT_PROGBITS && row.sh_flags & u64::from(SHF_ALLOC) != 0;
                let section =
                    Section::new(name, (row.sh_type != SHT_NOBITS).then_some(rest), row.sh_size);
                Ok(section.marked_as_data(is_loaded && !is_code(&row)))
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
