//! What keeps a linked code object for the right processor from running.
//!
//! The rules for loading are those of `executable.cpp` and `amd_hsa_code.cpp` in ROCr's loader. Those
//! for starting a kernel are the processor's limits, and are all in [`Kernel::flaw_at_launch`].

use super::file::CodeObject;
use super::kernel::Kernel;
use super::relocations::{self, Form};
use super::symbols::Symbols;
use crate::abi::KernelDescriptor;
use crate::object::fit::KernelFlaw;
use crate::object::name::Name;
use crate::object::span::Result;
use crate::{Resources, Subtarget};

pub(in crate::object) enum Defect<'a> {
    /// The loader finds symbols and relocations through sections.
    NoSectionTable,
    DebugOnly,
    /// A relocation needs this symbol, and nothing defines it. A weak one fails too.
    Undefined(&'a [u8]),
    /// A relocation has this type, which the loader does not apply.
    Relocation(u32),
    /// The descriptor with this symbol cannot be looked up.
    NotExported(&'a [u8]),
    CannotStart(Name<'a>, KernelFlaw),
}

impl Kernel<'_> {
    /// Why `device` cannot start it in workgroups of `size` work-items, when the launch adds
    /// `dynamic_lds` bytes. With no size, it is tried with the least that it may be launched with.
    pub(crate) fn flaw_at_launch(
        &self,
        device: &Subtarget,
        size: Option<u32>,
        dynamic_lds: u32,
    ) -> Option<KernelFlaw> {
        let fixed = self.metadata().filter(|it| it.required_workgroup_size.is_some());
        let size = size.or(fixed.and_then(|it| it.workgroup_size())).unwrap_or(1);
        match self.largest_workgroup(&self.in_its_mode(device), dynamic_lds) {
            Err(flaw) => Some(flaw),
            Ok(most) => (size > most).then_some(KernelFlaw::Workgroup { size, most }),
        }
    }

    /// The most work-items with which `device`, which is [in its mode](Self::in_its_mode), can start it.
    pub(crate) fn largest_workgroup(
        &self,
        device: &Subtarget,
        dynamic_lds: u32,
    ) -> core::result::Result<u32, KernelFlaw> {
        let descriptor = self.descriptor();
        let asked = Resources::new()
            .with_vgprs(descriptor.vgprs(device))
            .with_lds_bytes(descriptor.lds_bytes().saturating_add(dynamic_lds));
        let most = device.largest_workgroup(asked).map_err(KernelFlaw::Excess)?;
        self.flaw(device).map_or(Ok(most), Err)
    }

    /// What is wrong with its descriptor or its place, whatever the launch.
    pub(crate) fn flaw(&self, device: &Subtarget) -> Option<KernelFlaw> {
        let descriptor = self.descriptor();
        if let [Some(flaw), ..] | [_, Some(flaw), _] | [.., Some(flaw)] =
            descriptor.stopping_flaws(device)
        {
            return Some(KernelFlaw::Descriptor(flaw));
        }
        // Only a linker gives it its place.
        self.loadable_target()?;
        let entry = self.entry_address();
        if descriptor.entry_offset() == 0
            || !entry.is_multiple_of(KernelDescriptor::ENTRY_ALIGNMENT)
        {
            return Some(KernelFlaw::Entry { address: entry });
        }
        let address = self.descriptor_address();
        (!address.is_multiple_of(KernelDescriptor::SIZE as u64))
            .then_some(KernelFlaw::MisalignedDescriptor { address })
    }

    fn may_be_hidden(&self) -> bool {
        #[cfg(feature = "assemble")]
        return self.is_hidden();
        #[cfg(not(feature = "assemble"))]
        true
    }
}

impl<'a> CodeObject<'a> {
    /// `flaw` says why a kernel cannot start.
    pub(in crate::object) fn defect(
        &self,
        flaw: impl Fn(&Kernel<'a>) -> Option<KernelFlaw>,
    ) -> Result<Option<Defect<'a>>> {
        if self.sections.are_segments {
            return Ok(Some(Defect::NoSectionTable));
        }
        if self.sections.lack_code() {
            return Ok(Some(Defect::DebugOnly));
        }
        if let Some(defect) = self.first_bad_relocation()? {
            return Ok(Some(defect));
        }
        // Metadata is slow to read, so it is read again only to name a descriptor that is not exported.
        let mut is_suspect = false;
        let unstartable = self.kernels().find_map(|kernel| {
            is_suspect |= kernel.as_ref().map_or(true, Kernel::may_be_hidden);
            let defect = |it: Kernel<'a>| {
                let flaw = flaw(&it).map_or_else(|| it.flaw_in_image(), |flaw| Ok(Some(flaw)))?;
                Ok(flaw.map(|flaw| Defect::CannotStart(it.name(), flaw)))
            };
            kernel.and_then(defect).transpose()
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

    fn first_bad_relocation(&self) -> Result<Option<Defect<'a>>> {
        let (symbols, mut first) = (Symbols::new(self.sections)?, None);
        relocations::each(&self.sections, |row| {
            let symbol = symbols.get(row.r_sym).filter(|it| row.r_sym != 0 && it.is_undefined());
            first = first.take().or_else(|| match Form::of(row.r_type) {
                None => Some(Defect::Relocation(row.r_type)),
                Some(_) => symbol.map(|it| Defect::Undefined(symbols.name(&it))),
            });
            Result::Ok(())
        })?;
        Ok(first)
    }
}
