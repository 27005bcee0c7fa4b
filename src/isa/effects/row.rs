//! Finds an instruction's row in the table of effects.

use crate::isa::decode::Instruction;
use crate::isa::rows::effect::Effect;
use crate::isa::tables::effects::{EFFECT_OF, EFFECTS, FIRST_CHARACTER};
use crate::isa::tables::names::{COUNT, FIRST_REAL};
use crate::table::row_of;

const _: () = assert!(EFFECT_OF.len() == (COUNT - FIRST_REAL) as usize);

/// The character that stands for the row of `instruction`.
#[inline(always)]
const fn character(instruction: &Instruction) -> u8 {
    let real = (instruction.opcode().index() as usize).wrapping_sub(FIRST_REAL as usize);
    if let Some(character) = row_of(&EFFECT_OF, real) { *character } else { FIRST_CHARACTER }
}

impl Instruction<'_> {
    /// Whether its flow is [`Flow::Next`](crate::isa::Flow::Next). Each instruction of a function is
    /// asked, so this goes by a column of its own and not through the row.
    #[cfg(feature = "analysis")]
    #[inline(always)]
    pub(crate) const fn goes_straight_on(&self) -> bool {
        const BY_CHARACTER: &[bool; 256] = &{
            let (mut all, mut row) = ([false; 256], 0);
            while row < EFFECTS.len() {
                all[FIRST_CHARACTER as usize + row] =
                    matches!(EFFECTS[row].exit, crate::isa::rows::effect::Exit::Next);
                row += 1;
            }
            all
        };
        BY_CHARACTER[character(self) as usize]
    }
}

impl Effect {
    #[inline(always)]
    pub(in crate::isa) const fn of(instruction: &Instruction) -> &'static Effect {
        let number = (character(instruction) as usize).wrapping_sub(FIRST_CHARACTER as usize);
        if let Some(row) = row_of(&EFFECTS, number) { row } else { &EFFECTS[0] }
    }

    /// Whether it has any of `flags`.
    #[inline(always)]
    pub(in crate::isa) const fn has(&self, flags: u32) -> bool {
        self.flags & flags != 0
    }
}
