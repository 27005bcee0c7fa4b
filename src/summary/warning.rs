//! What is wrong or doubtful about a kernel.

use alloc::vec::Vec;
use core::fmt;

use crate::isa::{Category, Decoded, Decoder, Instruction};
use crate::object::code::usage::Usage;
use crate::object::{Kernel, KernelFlaw};
use crate::{Generation, Limiter, ResourceError, Resources, Subtarget};

/// Something about a kernel that its figures alone do not show. It prints as a sentence, and is
/// serialised as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// It uses more than a wave or a workgroup can have.
    CannotStart(ResourceError),
    /// The waves of a workgroup of its size, or of the largest that it allows, do not fit on one compute unit.
    CannotLaunch {
        /// Those work-items.
        workgroup: u32,
        /// The most that its registers allow.
        largest: u32,
    },
    /// Its metadata contradicts its descriptor. The figures follow the descriptor.
    StaleMetadata {
        /// What they differ about.
        field: MetadataField,
        /// What the metadata says.
        metadata: u32,
        /// What the descriptor says.
        descriptor: u32,
    },
    /// Its code reads or writes LDS, but it declares none and none is known to come at launch. So
    /// fewer waves may fit than the figures say.
    UndeclaredLds,
    /// Its descriptor is not exported, so a runtime cannot look it up.
    NotExported,
    /// Its descriptor or its place keeps it from starting, whatever it uses.
    Flawed(KernelFlaw),
}

/// Something that both the metadata and the descriptor state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MetadataField {
    /// VGPRs, with the AGPRs.
    Vgprs,
    /// SGPRs.
    Sgprs,
    /// Bytes of LDS.
    Lds,
    /// Bytes of scratch memory.
    Scratch,
    /// Lanes in a wave.
    WaveSize,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Warning::CannotStart(error) => write!(f, "it cannot start: {error}"),
            Warning::Flawed(flaw) => write!(f, "it cannot start: {flaw}"),
            Warning::CannotLaunch { workgroup, largest } => write!(
                f,
                "it cannot launch with a workgroup of {workgroup}: its registers allow at most {largest}"
            ),
            Warning::StaleMetadata { field, metadata, descriptor } => {
                let unit = match field {
                    MetadataField::Vgprs => "VGPRs",
                    MetadataField::Sgprs => "SGPRs",
                    MetadataField::Lds => "bytes of LDS",
                    MetadataField::Scratch => "bytes of scratch memory",
                    MetadataField::WaveSize => "lanes in a wave",
                };
                write!(f, "the descriptor has {descriptor} {unit}, but the metadata says {metadata}")
            }
            Warning::UndeclaredLds => f.write_str(
                "its code uses LDS that nothing declares, so fewer waves may fit; give the dynamic LDS of its launch",
            ),
            Warning::NotExported => f.write_str("its descriptor is not exported, so no runtime can find it"),
        }
    }
}

crate::by_name::serde_as_text!(Warning);

/// Adds what is to be said of the header and metadata of a `kernel` that is `launched` so, the gravest
/// first. `error` is why it then cannot start.
pub(super) fn add(
    kernel: &Kernel,
    usage: &Usage,
    launched: Resources,
    error: Option<ResourceError>,
    warnings: &mut Vec<Warning>,
) {
    let Usage { subtarget, given, .. } = usage;
    warnings.extend(kernel.flaw(subtarget).map(Warning::Flawed));
    let too_wide = launched.largest_size().zip(subtarget.largest_workgroup(*given).ok());
    let too_wide = too_wide.filter(|(workgroup, largest)| workgroup > largest);
    warnings.extend(match (error, too_wide) {
        (Some(error), _) if error.limiter() != Limiter::Vgprs => Some(Warning::CannotStart(error)),
        (_, Some((workgroup, largest))) => Some(Warning::CannotLaunch { workgroup, largest }),
        (error, None) => error.map(Warning::CannotStart),
    });

    if let Some(stated) = kernel.metadata() {
        let (descriptor, lanes) = (kernel.descriptor(), subtarget.wave_size().lanes());
        let vgprs = usage.stated_vgprs.unwrap_or(given.vgprs());
        let sgprs = usage.stated_sgprs.or(descriptor.sgprs(subtarget)).unwrap_or(0);
        let pairs = [
            (MetadataField::Vgprs, stated.total_vgprs.into(), vgprs.into()),
            (MetadataField::Sgprs, stated.sgprs.into(), sgprs.into()),
            (MetadataField::Lds, stated.lds_bytes, descriptor.lds_bytes()),
            (MetadataField::Scratch, stated.scratch_bytes, descriptor.scratch_bytes()),
            (MetadataField::WaveSize, stated.wave_size.map_or(lanes, |size| size.lanes()), lanes),
        ];
        let differing =
            pairs.into_iter().filter(|(_, metadata, descriptor)| metadata != descriptor);
        warnings.extend(differing.map(|(field, metadata, descriptor)| Warning::StaleMetadata {
            field,
            metadata,
            descriptor,
        }));
    }
}

/// Whether the kernel's own code reads or writes LDS. `None` if it cannot be decoded.
///
/// Most kernels that declare no LDS use none, and decoding them all would take several times as long
/// as the rest of a summary. So it first looks for a word that would be such an instruction if one
/// started there.
pub(super) fn uses_lds(kernel: &Kernel, subtarget: &Subtarget) -> Option<bool> {
    /// The top six bits of a DS instruction, in every generation.
    const DS: u32 = 0b11_0110;
    const BLOCK: usize = 64;
    let is_ds = |word: &[u8; 4]| u32::from_le_bytes(*word) >> 26 == DS;

    let (code, decoder) = (kernel.code().ok()?.bytes, Decoder::new(subtarget)?);
    let is_access =
        |step| matches!(step, Ok(Decoded::Instruction(it)) if reaches_lds(&it, subtarget));
    let words = code.as_chunks().0;
    let may = words.chunks(BLOCK).enumerate().any(|(number, block)| {
        // A test that never stops early is vectorised.
        block.iter().fold(false, |any, word| any | is_ds(word))
            && (number * BLOCK..)
                .zip(block)
                .any(|(at, word)| is_ds(word) && is_access(decoder.decode(&code[4 * at..], 0)))
    });
    Some(may && decoder.instructions(code, 0).any(is_access))
}

fn reaches_lds(instruction: &Instruction, subtarget: &Subtarget) -> bool {
    // These use the LDS's wiring to move data between lanes, or belong to the global data share.
    const OTHERS: [&str; 5] = ["permute", "swizzle", "gws", "ordered", "gs_reg"];
    // The flag that sends an instruction to the global data share, from AMD's ISA guides.
    let gds = match subtarget.generation() {
        Generation::Gfx8 | Generation::Gfx9 => 1,
        _ => 2,
    };
    let opcode = instruction.opcode();
    opcode.category() == Category::Lds
        && (opcode.may_load() || opcode.may_store())
        && instruction.bytes()[2] & gds == 0
        && !OTHERS.iter().any(|other| instruction.mnemonic().contains(other))
}
