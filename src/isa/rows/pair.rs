//! The rows of `tables/pairs.rs`.

use crate::isa::kinds::operand::VopdSlot;

/// A generation and format that has its own fused opcodes.
#[derive(Clone, Copy)]
pub(crate) enum Variant {
    Gfx11,
    Gfx12,
    Gfx1250,
    /// gfx1250's VOPD3.
    Gfx1250Wide,
}

/// An instruction that can be one side of a pair.
pub(crate) struct Component {
    /// Its value in the `OPX` or `OPY` field of VOPD and of VOPD3.
    pub(crate) codes: [Option<u8>; 2],
    /// A bit for each [`Variant`] in which it can be the X side.
    pub(crate) x: u8,
    /// The same for the Y side.
    pub(crate) y: u8,
}

/// The operands of one side.
pub(crate) struct Layout {
    pub(crate) sources: u8,
    /// Whether the third source is the destination.
    pub(crate) accumulates: bool,
    /// The slot that always has a literal.
    pub(crate) literal: Option<VopdSlot>,
    /// For each slot, its register's position among the fused opcode's operands.
    pub(crate) positions: [Option<u8>; 4],
}

/// A fused opcode.
pub(crate) struct Pair {
    pub(crate) variant: Variant,
    /// The pseudo that each side does.
    pub(crate) pseudos: [u16; 2],
    /// Each side's row of `LAYOUTS`.
    pub(crate) layouts: [u8; 2],
    /// The row of Y's mnemonic. X's is the opcode's own.
    pub(crate) y_mnemonic: u16,
}

pub(crate) const fn pair(
    variant: Variant,
    pseudos: [u16; 2],
    layouts: [u8; 2],
    y_mnemonic: u16,
) -> Pair {
    Pair { variant, pseudos, layouts, y_mnemonic }
}
