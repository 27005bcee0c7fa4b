//! The places that a linker or a loader fills with an address.
//!
//! The types are those of "Relocation Records" in `AMDGPUUsage`.

use elf::abi::{SHF_ALLOC, SHT_RELA};
use elf::relocation::Rela;

use super::file::CodeObject;
use super::symbols::Symbols;
use crate::object::container::elf::is_code;
use crate::object::error::ObjectError;

/// An address, and in a relocatable file the section that it counts from. In a linked file that is 0.
pub(crate) type Location = (u32, u64);

impl CodeObject<'_> {
    /// Gives `visit` each place that is filled in, and its symbol plus its addend, or `None` if the
    /// file does not define that.
    ///
    /// In a relocatable file the places are those in code. In a linked file they are the slots of
    /// the global offset table, which unlike other pointers never change once they are loaded.
    pub(crate) fn each_reference(
        &self,
        mut visit: impl FnMut(Location, Option<Location>),
    ) -> Result<(), ObjectError> {
        let (sections, symbols) = (&self.sections, Symbols::new(self.sections)?);
        let is_linked = self.is_linked();
        let offset_table = sections.names().ok().and_then(|names| {
            sections.rows().find(|(_, it)| names.after(it.sh_name.into()).until_nul() == b".got")
        });
        let is_slot = |address: u64| {
            offset_table.is_some_and(|(_, it)| address.wrapping_sub(it.sh_addr) < it.sh_size)
        };
        for (_, section) in sections.rows().filter(|(_, it)| it.sh_type == SHT_RELA) {
            let is_wanted = match is_linked {
                true => section.sh_flags & u64::from(SHF_ALLOC) != 0,
                false => is_code(&sections.get(section.sh_info)?),
            };
            if !is_wanted {
                continue;
            }
            let table = sections.data(&section)?;
            let rows = (0..u32::MAX).map_while(|row| sections.elf.row::<Rela>(table, row).ok());
            for row in rows.filter(|it| !is_linked || is_slot(it.r_offset)) {
                let symbol = symbols.get(row.r_sym).filter(|it| !it.is_undefined());
                let base = match symbol {
                    // `R_AMDGPU_RELATIVE64` counts from the start of the file's image.
                    None => (row.r_sym == 0).then_some((0, 0)),
                    Some(it) if is_linked => Some((0, it.st_value)),
                    Some(it) => Some((symbols.section(row.r_sym, &it).unwrap_or(0), it.st_value)),
                };
                visit(
                    (if is_linked { 0 } else { section.sh_info }, row.r_offset),
                    base.map(|(section, at)| (section, at.wrapping_add_signed(row.r_addend))),
                );
            }
        }
        Ok(())
    }
}
