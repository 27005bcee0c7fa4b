//! Finds an opcode's list of operands, and the column of it that a processor reads.

use crate::isa::opcode::Opcode;
use crate::isa::rows::signature::{MOST_OPERANDS, RegisterMode, Signature, UNNAMED};
use crate::isa::tables::operand_names::SPELLINGS;
use crate::isa::tables::operands::{NAME_LISTS, SIGNATURE_OF, SIGNATURES};
use crate::table::row_of;
use crate::{Feature, Subtarget, WaveSize};

/// In place of a position: the list does not have the name.
pub(super) const ABSENT: u8 = u8::MAX;

/// For each list of names, each name's position in it.
static POSITIONS: [[u8; SPELLINGS.len()]; NAME_LISTS.len()] = {
    let mut positions = [[ABSENT; SPELLINGS.len()]; NAME_LISTS.len()];
    let mut cell = 0;
    while cell < NAME_LISTS.len() * MOST_OPERANDS {
        let (list, position) = (cell / MOST_OPERANDS, cell % MOST_OPERANDS);
        if NAME_LISTS[list][position] != UNNAMED {
            positions[list][NAME_LISTS[list][position] as usize] = position as u8;
        }
        cell += 1;
    }
    positions
};

impl Signature {
    /// Where its operand with the name numbered `name` is, or [`ABSENT`].
    #[inline(always)]
    pub(super) const fn position_of(self, name: u8) -> u8 {
        // As one row, the table needs one test of bounds rather than two.
        let cell = self.names as usize * SPELLINGS.len() + name as usize;
        if let Some(position) = row_of(POSITIONS.as_flattened(), cell) { *position } else { ABSENT }
    }
}

impl RegisterMode {
    #[inline(always)]
    pub(in crate::isa) const fn of(subtarget: &Subtarget) -> RegisterMode {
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
