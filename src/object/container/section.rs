//! One section of a host file, and what its name says that it holds.

use crate::object::error::{ObjectError, ObjectErrorKind, Part};
use crate::object::span::{Result, Span};

/// What an offload bundle starts with, and so does the name of a section that is one entry.
pub(in crate::object) const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";

/// What a section holds.
pub(in crate::object) enum Holds<'a> {
    /// Bundles or offload binaries, one after another.
    Bundles,
    /// The one entry whose ID starts here, as `-fgpu-rdc` writes it under the old driver.
    Entry(Span<'a>),
    /// The names of the `.kpack` archives that the device code was moved to.
    Reference,
    /// The program's own data, which may have device code anywhere in it.
    Data,
    Other,
}

pub(in crate::object) struct Section<'a> {
    name: Span<'a>,
    /// The file from the section's start on, unless the section takes no room in it.
    rest: Option<Span<'a>>,
    size: u64,
    /// Whether it is loaded, and is not instructions.
    is_data: bool,
}

impl<'a> Section<'a> {
    pub(in crate::object) fn new(name: Span<'a>, rest: Option<Span<'a>>, size: u64) -> Section<'a> {
        Section { name, rest: rest.map(|rest| rest.named(Part::Section)), size, is_data: false }
    }

    pub(in crate::object) fn marked_as_data(self, is_data: bool) -> Section<'a> {
        Section { is_data, ..self }
    }

    pub(in crate::object) fn name_at(strings: Span<'a>, offset: u64) -> Result<Span<'a>> {
        let name = strings.after(offset).named(Part::SectionTable);
        if name.is_empty() { Err(name.cut_short()) } else { Ok(name) }
    }

    pub(in crate::object) fn holds(&self) -> Holds<'a> {
        // A Windows linker cuts names to eight bytes.
        match self.name.up_to(BUNDLE_MAGIC.len() as u64).until_nul() {
            b".hip_fatbin" | b".hip_fat" | b".llvm.offloading" | b".llvm.of" => Holds::Bundles,
            b".rocm_kpack_ref" | b".kpackrf" => Holds::Reference,
            BUNDLE_MAGIC => Holds::Entry(self.name.after(BUNDLE_MAGIC.len() as u64)),
            // Tables for unwinding and code for other GPUs are large, and hold none.
            b".eh_frame" | b".gcc_except_table" | b".nv_fatbin" => Holds::Other,
            _ if self.is_data => Holds::Data,
            _ => Holds::Other,
        }
    }

    /// Whether it has the records with which a library hands its bundles to the HIP runtime.
    #[cfg(feature = "host")]
    pub(in crate::object) fn has_wrappers(&self) -> bool {
        self.name.starts_with(b".hipFatB")
    }

    pub(in crate::object) fn code_elsewhere(&self) -> ObjectError {
        self.rest.unwrap_or(self.name).error(ObjectErrorKind::CodeElsewhere)
    }

    /// As much of the contents as the file has.
    pub(in crate::object) fn surviving_data(&self) -> Option<Span<'a>> {
        self.rest.map(|rest| rest.up_to(self.size))
    }

    pub(in crate::object) fn data(&self) -> Result<Span<'a>> {
        self.rest.ok_or(self.code_elsewhere())?.take(self.size)
    }
}
