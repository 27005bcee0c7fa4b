//! The rows of the VOPD tables.

use super::{VopdFormat, VopdSlot};
use crate::isa::EncodingFamily;
use crate::table::{at, column};
use crate::{Feature, Gpu, Subtarget, TargetId, WaveSize};

/// A generation and format that has its own fused opcodes.
#[derive(Clone, Copy)]
pub(crate) enum Variant {
    Gfx11,
    Gfx12,
    Gfx1250,
    Gfx1250Wide,
}

impl Variant {
    /// `None` where the format cannot be issued, which includes every wave of 64.
    #[inline(always)]
    pub(super) const fn of(subtarget: &Subtarget, format: VopdFormat) -> Option<Variant> {
        static OF_GPU: [[Option<Variant>; 2]; Gpu::COUNT] =
            column!(Gpu::ALL, |gpu| Variant::all_of(*gpu));
        if subtarget.has(Feature::VOPD) && matches!(subtarget.wave_size(), WaveSize::Wave32) {
            at(&OF_GPU, subtarget.gpu().index())[format as usize]
        } else {
            None
        }
    }

    /// A processor's variant in each format.
    const fn all_of(gpu: Gpu) -> [Option<Variant>; 2] {
        let Some(subtarget) = Subtarget::new(TargetId::new(gpu)) else { return [None; 2] };
        match subtarget.vopd_family() {
            Some(EncodingFamily::Gfx11) => [Some(Variant::Gfx11), None],
            Some(EncodingFamily::Gfx12) => [Some(Variant::Gfx12), None],
            Some(EncodingFamily::Gfx1250) => [Some(Variant::Gfx1250), Some(Variant::Gfx1250Wide)],
            _ => [None; 2],
        }
    }
}

/// An instruction that can be one side of a pair.
pub(crate) struct Component {
    /// In each format.
    pub(crate) codes: [Option<u8>; 2],
    /// A bit for each variant.
    pub(crate) x: u8,
    pub(crate) y: u8,
}

/// The operands of one side.
pub(crate) struct Layout {
    pub(crate) sources: u8,
    pub(crate) accumulates: bool,
    pub(crate) literal: Option<VopdSlot>,
    /// Of the register in each slot, among the fused opcode's operands.
    pub(crate) positions: [Option<u8>; 4],
}

/// A fused opcode's variant, its two pseudos, their layouts, and the row of Y's mnemonic.
pub(crate) struct Pair(pub(crate) Variant, pub(crate) [u16; 2], pub(crate) [u8; 2], pub(crate) u16);
