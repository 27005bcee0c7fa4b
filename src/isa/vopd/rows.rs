//! The rows of the VOPD tables.

use super::{VopdFormat, VopdSlot};
use crate::isa::lowering::Lowering;
use crate::{Feature, Subtarget, WaveSize};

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
        if !subtarget.has(Feature::VOPD) || !matches!(subtarget.wave_size(), WaveSize::Wave32) {
            return None;
        }
        match (Lowering::of(subtarget), format) {
            (Some(Lowering::Gfx11), VopdFormat::Vopd) => Some(Variant::Gfx11),
            (Some(Lowering::Gfx12), VopdFormat::Vopd) => Some(Variant::Gfx12),
            (Some(Lowering::Gfx1250), VopdFormat::Vopd) => Some(Variant::Gfx1250),
            (Some(Lowering::Gfx1250), VopdFormat::Vopd3) => Some(Variant::Gfx1250Wide),
            _ => None,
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
