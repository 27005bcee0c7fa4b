//! Reads the flags and the relatives in an opcode's row of traits.

use super::opcode::Opcode;
use super::rows::traits::NONE;

impl Opcode {
    #[inline(always)]
    pub(super) const fn has(self, flag: u32) -> bool {
        fact!(self, |row| -> u32 { row.flags }) & flag != 0
    }

    /// The opcode `step` places from this one.
    #[inline(always)]
    pub(super) const fn relative(self, step: i16) -> Option<Opcode> {
        if step == NONE {
            None
        } else {
            Some(Opcode::from_index(self.index().wrapping_add_signed(step)))
        }
    }
}
