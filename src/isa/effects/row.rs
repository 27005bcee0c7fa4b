//! Finds an instruction's row in the table of effects.

use crate::isa::decode::Instruction;
use crate::isa::rows::effect::Effect;
use crate::isa::tables::effects::{EFFECT_OF, EFFECTS, FIRST_CHARACTER};
use crate::isa::tables::names::{COUNT, FIRST_REAL};
use crate::table::at;

const _: () = assert!(EFFECT_OF.len() == (COUNT - FIRST_REAL) as usize);

impl Effect {
    #[inline(always)]
    pub(in crate::isa) const fn of(instruction: &Instruction) -> &'static Effect {
        let real = instruction.opcode().index().wrapping_sub(FIRST_REAL);
        at(&EFFECTS, at(&EFFECT_OF, real as usize).wrapping_sub(FIRST_CHARACTER) as usize)
    }

    /// Whether it has any of `flags`.
    #[inline(always)]
    pub(in crate::isa) const fn has(&self, flags: u32) -> bool {
        self.flags & flags != 0
    }
}
