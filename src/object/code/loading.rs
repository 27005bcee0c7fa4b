//! What keeps a linked code object for the right processor from running.
//!
//! The rules for loading are those of `executable.cpp` and `amd_hsa_code.cpp` in ROCr's loader. Those
//! for starting a kernel are the processor's limits, and are all in [`Kernel::obstacle`].

use elf::abi::{SHF_ALLOC, SHT_RELA};
use elf::relocation::Rela;

use super::file::CodeObject;
use super::kernel::Kernel;
use super::symbols::Symbols;
use crate::abi::DescriptorField;
use crate::object::fit::Obstacle;
use crate::object::name::Name;
use crate::object::span::Result;
use crate::{Resources, Subtarget, WorkgroupMode};

pub(in crate::object) enum Defect<'a> {
    /// The loader finds symbols and relocations through sections.
    NoSectionTable,
    DebugOnly,
    /// A relocation needs this symbol, and nothing defines it. A weak one fails too.
    Undefined(&'a [u8]),
    /// The descriptor with this symbol cannot be looked up.
    NotExported(&'a [u8]),
    CannotStart(Name<'a>, Obstacle),
}

impl Kernel<'_> {
    /// Why `device` cannot start it in workgroups of `size` work-items, when the launch adds
    /// `dynamic_lds` bytes. With no size, it is tried with the least that it may be launched with.
    pub(crate) fn obstacle(
        &self,
        device: &Subtarget,
        size: Option<u32>,
        dynamic_lds: u32,
    ) -> Option<Obstacle> {
        let descriptor = self.descriptor();
        let sized = device.with_wave_size(descriptor.stated_wave_size()).unwrap_or(*device);
        let device = match descriptor.field(&sized, DescriptorField::WgpMode) {
            Some(0) => sized.with_workgroup_mode(WorkgroupMode::Cu).unwrap_or(sized),
            _ => sized,
        };
        let asked = Resources::new()
            .with_vgprs(descriptor.vgprs(&device))
            .with_lds_bytes(descriptor.lds_bytes().saturating_add(dynamic_lds));
        let fixed = self.metadata().filter(|it| it.required_workgroup_size.is_some());
        let size = size.or(fixed.and_then(|it| it.workgroup_size())).unwrap_or(1);
        match device.largest_workgroup(asked) {
            Err(excess) => Some(Obstacle::Excess(excess)),
            Ok(most) => (size > most).then_some(Obstacle::Workgroup { size, most }),
        }
    }

    fn may_be_hidden(&self) -> bool {
        #[cfg(feature = "host")]
        return self.is_hidden();
        #[cfg(not(feature = "host"))]
        true
    }
}

impl<'a> CodeObject<'a> {
    /// `obstacle` says why a kernel cannot start.
    pub(in crate::object) fn defect(
        &self,
        obstacle: impl Fn(&Kernel<'a>) -> Option<Obstacle>,
    ) -> Result<Option<Defect<'a>>> {
        if self.sections.are_segments {
            return Ok(Some(Defect::NoSectionTable));
        }
        if self.sections.lack_code() {
            return Ok(Some(Defect::DebugOnly));
        }
        if let Some(name) = self.first_undefined()? {
            return Ok(Some(Defect::Undefined(name)));
        }
        // Metadata is slow to read, so it is read again only to name a descriptor that is not exported.
        let mut is_suspect = false;
        let unstartable = self.kernels().find_map(|kernel| {
            is_suspect |= kernel.as_ref().map_or(true, Kernel::may_be_hidden);
            kernel.map(|it| Some(Defect::CannotStart(it.name(), obstacle(&it)?))).transpose()
        });
        if is_suspect && let Some(name) = self.kernels().first_unexported()? {
            return Ok(Some(Defect::NotExported(name)));
        }
        unstartable.transpose()
    }

    /// The names of the kernels, from their symbols alone.
    #[cfg(feature = "host")]
    pub(crate) fn kernel_names(&self) -> Result<impl Iterator<Item = &'a [u8]> + use<'a>> {
        let symbols = Symbols::new(self.sections)?;
        let all = (0..u32::MAX).map_while(move |row| symbols.get(row));
        let headers = all.filter(move |it| !it.is_undefined() && symbols.is_header(it));
        Ok(headers.map(move |it| symbols.code_name(&it)))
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
