//! What keeps a linked code object for the right processor from running.
//!
//! The rules are those of `executable.cpp` and `amd_hsa_code.cpp` in ROCr's loader.

use elf::abi::{SHF_ALLOC, SHT_RELA};
use elf::relocation::Rela;

use super::file::CodeObject;
use super::symbols::Symbols;
use crate::object::span::Result;

pub(in crate::object) enum Defect<'a> {
    /// The loader finds symbols and relocations through sections.
    NoSectionTable,
    DebugOnly,
    /// A relocation needs this symbol, and nothing defines it. A weak one fails too.
    Undefined(&'a [u8]),
    /// The descriptor with this symbol cannot be looked up.
    NotExported(&'a [u8]),
}

impl<'a> CodeObject<'a> {
    pub(in crate::object) fn defect(&self) -> Result<Option<Defect<'a>>> {
        if self.sections.are_segments {
            return Ok(Some(Defect::NoSectionTable));
        }
        if self.sections.lack_code() {
            return Ok(Some(Defect::DebugOnly));
        }
        if let Some(name) = self.first_undefined()? {
            return Ok(Some(Defect::Undefined(name)));
        }
        Ok(self.kernels().first_unexported()?.map(Defect::NotExported))
    }

    fn first_undefined(&self) -> Result<Option<&'a [u8]>> {
        let (sections, symbols) = (&self.sections, Symbols::new(self.sections)?);
        // Relocations that are not loaded are the linker's, kept by `--emit-relocs`.
        let loaded = sections.rows().filter(|(_, section)| {
            section.sh_type == SHT_RELA && section.sh_flags & u64::from(SHF_ALLOC) != 0
        });
        for (_, section) in loaded {
            let table = sections.data(&section)?;
            let rows = (0..u32::MAX).map_while(|row| sections.elf.row::<Rela>(table, row).ok());
            let mut needed = rows.filter(|it| it.r_sym != 0).filter_map(|it| symbols.get(it.r_sym));
            if let Some(symbol) = needed.find(|symbol| symbol.is_undefined()) {
                return Ok(Some(symbols.name(&symbol)));
            }
        }
        Ok(None)
    }
}
