//! The relocations that are left for a loader.
//!
//! The types are those that "Relocation Records" in `AMDGPUUsage` calls dynamic, which are the ones
//! that `ApplyDynamicRelocation` in ROCr's loader takes.

use elf::abi::{SHF_ALLOC, SHT_REL, SHT_RELA};
use elf::relocation::Rela;

use crate::object::container::elf::Sections;
use crate::object::error::{ObjectError, ObjectErrorKind, Part};

/// The packed tables that `ld.lld --pack-dyn-relocs` writes: `SHT_RELR`, and Android's three.
const PACKED: [u32; 4] = [19, 0x6000_0001, 0x6000_0002, 0x6fff_ff00];

/// What a relocation writes, from the symbol's address plus its addend.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// `R_AMDGPU_NONE`.
    Nothing,
    /// `R_AMDGPU_ABS32_LO`.
    Low,
    /// `R_AMDGPU_ABS32_HI`.
    High,
    /// `R_AMDGPU_ABS64`.
    Wide,
    /// `R_AMDGPU_ABS32`.
    Narrow,
    /// `R_AMDGPU_RELATIVE64`, which has the image's address in place of a symbol's.
    Relative,
}

impl Form {
    pub(super) const fn of(kind: u32) -> Option<Form> {
        Some(match kind {
            0 => Form::Nothing,
            1 => Form::Low,
            2 => Form::High,
            3 => Form::Wide,
            6 => Form::Narrow,
            13 => Form::Relative,
            _ => return None,
        })
    }
}

/// Gives `visit` each one. Those that are not loaded are the linker's, kept by `--emit-relocs`.
pub(super) fn each<E: From<ObjectError>>(
    sections: &Sections<'_>,
    mut visit: impl FnMut(Rela) -> Result<(), E>,
) -> Result<(), E> {
    let tables =
        sections.of_type(0, |kind| kind == SHT_RELA || kind == SHT_REL || PACKED.contains(&kind));
    for (_, section) in tables.filter(|(_, it)| it.sh_flags & u64::from(SHF_ALLOC) != 0) {
        let mut rest = sections.data(&section)?.named(Part::Relocations);
        while !rest.is_empty() {
            if section.sh_type != SHT_RELA {
                return Err(rest.error(ObjectErrorKind::Unsupported).into());
            }
            visit(sections.elf.row(rest, 0)?)?;
            rest = rest.after(sections.elf.size_of::<Rela>());
        }
    }
    Ok(())
}
