//! The target of a version 2 code object, which a note names by an ISA version of its own.

use super::notes::{Note, Notes};
use crate::Setting::{Off, On, Unsupported};
use crate::object::container::elf::Sections;
use crate::object::span::Result;
use crate::{Gpu, Setting, TargetId};

/// ISA version, processor, sramecc and xnack, from "AMDGPU Code Object V2 Supported Processors
/// and Fixed Target Feature Settings" in `AMDGPUUsage`.
const TARGETS: [([u8; 3], Gpu, Setting, Setting); 25] = [
    ([6, 0, 0], Gpu::GFX600, Unsupported, Unsupported),
    ([6, 0, 1], Gpu::GFX601, Unsupported, Unsupported),
    ([6, 0, 2], Gpu::GFX602, Unsupported, Unsupported),
    ([7, 0, 0], Gpu::GFX700, Unsupported, Unsupported),
    ([7, 0, 1], Gpu::GFX701, Unsupported, Unsupported),
    ([7, 0, 2], Gpu::GFX702, Unsupported, Unsupported),
    ([7, 0, 3], Gpu::GFX703, Unsupported, Unsupported),
    ([7, 0, 4], Gpu::GFX704, Unsupported, Unsupported),
    ([7, 0, 5], Gpu::GFX705, Unsupported, Unsupported),
    ([8, 0, 0], Gpu::GFX802, Unsupported, Unsupported),
    ([8, 0, 1], Gpu::GFX801, Unsupported, On),
    ([8, 0, 2], Gpu::GFX802, Unsupported, Unsupported),
    ([8, 0, 3], Gpu::GFX803, Unsupported, Unsupported),
    ([8, 0, 4], Gpu::GFX803, Unsupported, Unsupported),
    ([8, 0, 5], Gpu::GFX805, Unsupported, Unsupported),
    ([8, 1, 0], Gpu::GFX810, Unsupported, On),
    ([9, 0, 0], Gpu::GFX900, Unsupported, Off),
    ([9, 0, 1], Gpu::GFX900, Unsupported, On),
    ([9, 0, 2], Gpu::GFX902, Unsupported, Off),
    ([9, 0, 3], Gpu::GFX902, Unsupported, On),
    ([9, 0, 4], Gpu::GFX904, Unsupported, Off),
    ([9, 0, 5], Gpu::GFX904, Unsupported, On),
    ([9, 0, 6], Gpu::GFX906, Off, Off),
    ([9, 0, 7], Gpu::GFX906, Off, On),
    ([9, 0, 12], Gpu::GFX90C, Unsupported, Off),
];

/// `None` if there is no ISA note, or it names a processor that version 2 does not have.
pub(super) fn target(sections: Sections<'_>, flags: u32) -> Result<Option<TargetId>> {
    let (mut notes, mut version, mut is_finalized) = (Notes::new(sections), None, false);
    while let Some(note) = notes.next()? {
        match note {
            Note::Hsail => is_finalized = true,
            Note::IsaVersion(mut note) => {
                let _name_sizes = note.u32()?;
                version = Some([note.u32()?, note.u32()?, note.u32()?]);
            }
            _ => {}
        }
    }
    let row = TARGETS.iter().find(|(known, ..)| Some(known.map(u32::from)) == version);
    Ok(row.map(|&(_, gpu, sramecc, xnack)| {
        // The finalizer states xnack in the lowest bit of `e_flags` instead.
        let stated = if flags & 1 == 1 { On } else { Off };
        let xnack = if is_finalized && xnack != Unsupported { stated } else { xnack };
        TargetId::as_stated(gpu, sramecc, xnack)
    }))
}
