//! The rows that describe operand lists.

use super::{OperandKind, ValueType};
use crate::isa::Opcode;
use crate::isa::tables::operand_names::{SPELLINGS, UNNAMED};
use crate::isa::tables::operands::{NAME_LISTS, SIGNATURE_OF, SIGNATURES};
use crate::{Feature, Subtarget, WaveSize};

/// One list of operands. Opcodes with equal lists share a row.
#[derive(Clone, Copy)]
pub(crate) struct Signature {
    pub(super) count: u8,
    pub(super) outputs: u8,
    pub(super) names: u16,
    pub(super) types: u16,
    pub(super) extended: u8,
    /// A bit for each register mode.
    pub(super) wide: u8,
}

pub(crate) const fn signature(
    count: u8,
    outputs: u8,
    names: u16,
    types: u16,
    extended: u8,
    wide: u8,
) -> Signature {
    Signature { count, outputs, names, types, extended, wide }
}

/// A list of names, padded to the length of the longest.
pub(crate) const fn names(list: &[u8]) -> [u8; 24] {
    let mut padded = [UNNAMED; 24];
    padded.split_at_mut(list.len()).0.copy_from_slice(list);
    padded
}

/// For each list of names, each name's position in it, or one that no operand has.
pub(super) static POSITIONS: [[u8; SPELLINGS.len()]; NAME_LISTS.len()] = {
    let mut positions = [[u8::MAX; SPELLINGS.len()]; NAME_LISTS.len()];
    let mut cell = 0;
    while cell < NAME_LISTS.len() * 24 {
        let (list, position) = (cell / 24, cell % 24);
        if NAME_LISTS[list][position] != UNNAMED {
            positions[list][NAME_LISTS[list][position] as usize] = position as u8;
        }
        cell += 1;
    }
    positions
};

/// An operand apart from its name and position.
pub(crate) struct Type {
    pub(crate) kind: OperandKind,
    pub(crate) value: Option<ValueType>,
    pub(crate) tied: Option<u8>,
    /// For each register mode.
    pub(crate) classes: [u8; 5],
}

pub(crate) const NO_CLASS: u8 = u8::MAX;

/// What an operand's register class depends on: whether tuples must start on an even register,
/// whether AGPRs can hold memory data, and the width of a lane mask.
#[derive(Clone, Copy)]
pub(super) enum RegisterMode {
    Wave64,
    AlignedWithAgprs,
    AlignedWave32,
    AlignedWave64,
    Wave32,
}

impl RegisterMode {
    #[inline(always)]
    pub(super) const fn of(subtarget: &Subtarget) -> RegisterMode {
        let wave32 = matches!(subtarget.wave_size(), WaveSize::Wave32);
        match (subtarget.has(Feature::VGPR_ALIGN2), wave32) {
            (false, false) => RegisterMode::Wave64,
            (false, true) => RegisterMode::Wave32,
            (true, true) => RegisterMode::AlignedWave32,
            (true, false) if subtarget.has(Feature::MAI_INSTS) => RegisterMode::AlignedWithAgprs,
            (true, false) => RegisterMode::AlignedWave64,
        }
    }
}

impl Opcode {
    #[inline(always)]
    pub(super) const fn signature(self) -> Signature {
        field!(SIGNATURES[self.row_in(&SIGNATURE_OF)], |row| -> Signature { *row })
    }
}
