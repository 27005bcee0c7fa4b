//! A code object as a whole, alone or as an entry of a bundle.

use super::kernel::Kernel;
use super::kernels::Kernels;
use super::v2;
use crate::TargetId;
use crate::abi::CodeObjectVersion;
use crate::object::bundle::entry::{Content, Entry, EntryTarget};
use crate::object::container::elf::{self, Elf, Sections};
use crate::object::error::{ObjectError, ObjectErrorKind, Part};
use crate::object::flags::ElfFlags;
use crate::object::span::Span;

/// A code object of any version from 2 on, linked or relocatable.
///
/// ```
/// use amdgpu_target::object::{CodeObject, ObjectErrorKind};
///
/// # let bytes = &std::fs::read("tests/object/files/v5.hsaco")?;
/// let object = CodeObject::parse(bytes)?;
/// assert_eq!(object.target_id().unwrap().to_string(), "gfx90a:xnack-");
/// for kernel in object.kernels() {
///     let kernel = kernel?;
///     println!("{}: {} bytes of code", kernel.name(), kernel.code()?.bytes.len());
/// }
///
/// let error = CodeObject::parse(&bytes[..1000]).unwrap_err();
/// assert_eq!(error.kind(), ObjectErrorKind::CutShort);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CodeObject<'a> {
    pub(super) sections: Sections<'a>,
    version: Option<CodeObjectVersion>,
    flags: ElfFlags,
}

impl<'a> CodeObject<'a> {
    /// Reads the ELF header, and in version 2 the note that names the processor. A file that was
    /// stripped of its section table is read through its segments.
    ///
    /// # Errors
    ///
    /// If the bytes are not an ELF file for an AMD GPU, or end before its section table does.
    pub fn parse(bytes: &'a [u8]) -> Result<CodeObject<'a>, ObjectError> {
        CodeObject::at(Span::new(bytes))
    }

    #[inline(never)]
    fn at(file: Span<'a>) -> Result<CodeObject<'a>, ObjectError> {
        let elf = file.starts_with(elf::MAGIC).then(|| Elf::parse(file)).transpose()?;
        let foreign = file.named(Part::CodeObject).error(ObjectErrorKind::Foreign);
        let elf = elf.filter(Elf::is_for_amdgpu).ok_or(foreign)?;
        let (header, sections) = (elf.header()?, elf.sections_or_segments()?);
        let version =
            elf.is_for_hsa.then_some(CodeObjectVersion::from_elf_abi_version(header.abiversion));
        // PAL and Mesa kept the flags of version 3.
        let mut flags = ElfFlags::decode(header.e_flags, version.unwrap_or(CodeObjectVersion::V3));
        if version == Some(CodeObjectVersion::V2) {
            flags = v2::target(sections, header.e_flags)?.map_or(flags, ElfFlags::new);
        }
        Ok(CodeObject { sections, version, flags })
    }

    /// The whole file.
    pub const fn bytes(&self) -> &'a [u8] {
        self.sections.elf.file.bytes
    }

    /// The version. `None` if the code is not for an HSA runtime, but for PAL, Mesa or no system.
    pub const fn version(&self) -> Option<CodeObjectVersion> {
        self.version
    }

    /// The processor, even an unknown one, with its settings and generic version. In version 2
    /// these come from the ISA note, as they do for the loader.
    pub const fn flags(&self) -> ElfFlags {
        self.flags
    }

    /// The target, as the file states it. `None` if the processor is unknown; [`Self::flags`] has
    /// its number.
    pub const fn target_id(&self) -> Option<TargetId> {
        self.flags.target_id()
    }

    /// Whether the file is linked, as a loader requires, and not relocatable.
    pub const fn is_linked(&self) -> bool {
        self.sections.elf.is_linked
    }

    /// The kernels in the order of the metadata. A file with no metadata gives the kernels that
    /// its symbols name. Damage ends the iteration with an error.
    pub fn kernels(&self) -> Kernels<'a> {
        Kernels::new(self.flags, self.sections)
    }

    /// The first kernel with this [`name`](Kernel::name) or [`symbol`](Kernel::symbol), such as `k` or
    /// `k.kd`. It reads the kernels in order, so to find many, go through [`kernels`](Self::kernels) once.
    ///
    /// # Errors
    ///
    /// If the file is damaged before that kernel.
    pub fn kernel(&self, name: &str) -> Result<Option<Kernel<'a>>, ObjectError> {
        let is_named = |it: &Kernel| it.name() == name || it.symbol() == name;
        self.kernels().find(|it| it.as_ref().map_or(true, is_named)).transpose()
    }

    /// How many kernels there are. From version 3 this reads only the metadata's headers. With no
    /// metadata it counts symbols.
    ///
    /// # Errors
    ///
    /// If a note is damaged, or has no room for as many kernels as it claims.
    pub fn kernel_count(&self) -> Result<usize, ObjectError> {
        self.kernels().total()
    }
}

impl<'a> Entry<'a> {
    /// A file that is not in a bundle. A code object states its own target.
    pub(in crate::object) fn of_file(file: Span<'a>) -> Result<Entry<'a>, ObjectError> {
        let target = match Content::of(file.bytes) {
            Content::CodeObject | Content::Relocatable => {
                let flags = CodeObject::at(file)?.flags();
                flags.target_id().map_or(EntryTarget::Numbered(flags), EntryTarget::Id)
            }
            _ => EntryTarget::Unstated,
        };
        Ok(Entry::bare(target, file))
    }

    /// The code object, linked or not. `None` if the entry rightly holds something else.
    ///
    /// # Errors
    ///
    /// If the code object is damaged, or an entry for an AMD processor holds no known format.
    pub fn code_object(&self) -> Result<Option<CodeObject<'a>>, ObjectError> {
        match (self.content(), self.target()) {
            (Content::CodeObject | Content::Relocatable, _)
            | (Content::Other, EntryTarget::Id(_)) => CodeObject::at(self.contents).map(Some),
            _ => Ok(None),
        }
    }
}
