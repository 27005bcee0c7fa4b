//! The form of one row in the table of hazards.

use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::program::{Program, Touch};
use crate::isa::{Opcode, OperandName, Register};
use crate::{Feature, Subtarget};

/// The processors that have one set of hazards, as bits.
pub(super) mod family {
    /// gfx900 to gfx90c.
    pub(in super::super) const VEGA: u8 = 1;
    pub(in super::super) const GFX908: u8 = 2;
    pub(in super::super) const GFX90A: u8 = 4;
    pub(in super::super) const GFX942: u8 = 8;
    pub(in super::super) const GFX950: u8 = 16;
}

/// The family of a gfx9 processor.
pub(super) fn family_of(subtarget: &Subtarget) -> u8 {
    let marks = [
        (Feature::GFX950_INSTS, family::GFX950),
        (Feature::GFX940_INSTS, family::GFX942),
        (Feature::GFX90A_INSTS, family::GFX90A),
        (Feature::MAI_INSTS, family::GFX908),
    ];
    marks.iter().find(|(feature, _)| subtarget.has(*feature)).map_or(family::VEGA, |it| it.1)
}

/// Chooses some of an instruction's uses of registers.
pub(super) type Pick = fn(&Touch) -> bool;

/// Two kinds of instruction that must be some way apart.
#[derive(Clone, Copy)]
pub(super) struct Hazard {
    pub(super) check: Check,
    pub(super) families: u8,
    /// Each instruction must be of one of these classes.
    pub(super) first: Class,
    pub(super) second: Class,
    /// If it is about a register that both use, how each does.
    pub(super) through: Option<(Pick, Pick)>,
    /// The wait states, or the most that `exactly` gives.
    pub(super) states: u8,
    pub(super) exactly: Option<fn(&Pair) -> u8>,
}

impl Hazard {
    pub(super) const fn new(
        check: Check,
        families: u8,
        first: Class,
        second: Class,
        states: u8,
    ) -> Hazard {
        Hazard { check, families, first, second, through: None, states, exactly: None }
    }

    pub(super) const fn through(self, first: Pick, second: Pick) -> Hazard {
        Hazard { through: Some((first, second)), ..self }
    }

    pub(super) const fn exactly(self, states: fn(&Pair) -> u8) -> Hazard {
        Hazard { exactly: Some(states), ..self }
    }

    /// The wait states that the instructions at two indices need, and for which register.
    pub(super) fn between(
        &self,
        program: &Program,
        family: u8,
        [first, second]: [usize; 2],
    ) -> (u8, Option<Register>) {
        let states = |touches: [Option<&Touch>; 2]| {
            let first = Side { program, index: first, touch: touches[0] };
            let second = Side { program, index: second, touch: touches[1] };
            self.exactly.map_or(self.states, |exactly| exactly(&Pair { family, first, second }))
        };
        let Some((picks_first, picks_second)) = self.through else {
            return (states([None; 2]), None);
        };
        let mut worst = (0, None);
        for a in program.touches(first).iter().filter(|a| picks_first(a)) {
            let place = a.place.whole();
            for b in program
                .touches(second)
                .iter()
                .filter(|b| place.overlaps(b.place) && picks_second(b))
            {
                let states = states([Some(a), Some(b)]);
                if states > worst.0 {
                    worst = (states, a.place.first_shared(b.place));
                }
            }
        }
        worst
    }
}

/// Two instructions that fit a row.
pub(super) struct Pair<'a> {
    pub(super) family: u8,
    pub(super) first: Side<'a>,
    pub(super) second: Side<'a>,
}

impl Pair<'_> {
    pub(super) fn is_on(&self, families: u8) -> bool {
        self.family & families != 0
    }

    /// Whether they are one operation, in whichever encoding and register file.
    pub(super) fn has_one_operation(&self) -> bool {
        let stem = |side: &Side| {
            let mnemonic = side.mnemonic();
            let bare = ["_e32", "_e64", "_dpp"].iter().find_map(|it| mnemonic.strip_suffix(it));
            bare.unwrap_or(mnemonic)
        };
        stem(&self.first) == stem(&self.second)
    }
}

/// One of the two.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub(super) program: &'a Program<'a>,
    pub(super) index: usize,
    /// Its use of the register that they share.
    pub(super) touch: Option<&'a Touch>,
}

impl Side<'_> {
    pub(super) fn is(&self, class: Class) -> bool {
        self.program.steps[self.index].class.intersects(class)
    }

    pub(super) fn opcode(&self) -> Option<Opcode> {
        self.program.instruction(self.index).map(|it| it.opcode())
    }

    pub(super) fn mnemonic(&self) -> &'static str {
        self.opcode().and_then(Opcode::mnemonic).unwrap_or_default()
    }

    pub(super) fn field(&self, name: OperandName) -> Option<i32> {
        self.program.field(self.index, name)
    }

    pub(super) fn uses(&self, pick: impl Fn(&Touch) -> bool) -> bool {
        self.touch.is_some_and(pick)
    }
}
