//! The form of a hazard that ends within a few instructions, and of a table of them.

use super::code::{Chips, Code};
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::program::Touch;
use crate::isa::{Opcode, OperandName, Register};
use crate::operand::Hwreg;

/// Chooses some of an instruction's uses of registers.
pub(super) type Pick = fn(&Touch) -> bool;

/// What counts toward a distance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    /// Each instruction is one, and `s_nop N` is N + 1.
    WaitStates,
    /// Each instruction of the vector ALU is one, `v_nop` too.
    Vectors,
}

/// What to put before the second instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Remedy {
    /// As many `s_nop` or `v_nop` as the distance lacks.
    Pad(Measure),
    Put(&'static [Cure]),
}

/// Two kinds of instruction that must be some way apart.
#[derive(Clone, Copy)]
pub(super) struct Hazard {
    pub(super) check: Check,
    pub(super) chips: Chips,
    /// Each instruction must be of one of these classes.
    pub(super) first: Class,
    pub(super) second: Class,
    /// If it is about a register that both use, how each does.
    pub(super) through: Option<(Pick, Pick)>,
    /// The distance, or the most that `exactly` gives.
    pub(super) distance: u8,
    pub(super) exactly: Option<fn(&Pair) -> u8>,
    pub(super) measure: Measure,
    /// An instruction of one of these classes ends it at any distance.
    pub(super) ended_by: Class,
    pub(super) remedy: Remedy,
}

impl Hazard {
    /// One that needs wait states.
    pub(super) const fn new(
        check: Check,
        chips: Chips,
        first: Class,
        second: Class,
        states: u8,
    ) -> Hazard {
        Hazard {
            check,
            chips,
            first,
            second,
            through: None,
            distance: states,
            exactly: None,
            measure: Measure::WaitStates,
            ended_by: Class::empty(),
            remedy: Remedy::Pad(Measure::WaitStates),
        }
    }

    /// Counts vector instructions instead.
    pub(super) const fn in_vectors(self) -> Hazard {
        Hazard { measure: Measure::Vectors, remedy: Remedy::Pad(Measure::Vectors), ..self }
    }

    pub(super) const fn through(self, first: Pick, second: Pick) -> Hazard {
        Hazard { through: Some((first, second)), ..self }
    }

    pub(super) const fn exactly(self, distance: fn(&Pair) -> u8) -> Hazard {
        Hazard { exactly: Some(distance), ..self }
    }

    pub(super) const fn ended_by(self, ended_by: Class) -> Hazard {
        Hazard { ended_by, ..self }
    }

    pub(super) const fn cured_by(self, remedy: Remedy) -> Hazard {
        Hazard { remedy, ..self }
    }

    /// The distance that the instructions at two indices need, and for which register.
    pub(super) fn between(
        &self,
        code: &Code,
        [first, second]: [usize; 2],
        way: Way,
    ) -> (u8, Option<Register>) {
        let needed = |touches: [Option<&Touch>; 2]| {
            let Some(exactly) = self.exactly else { return self.distance };
            let first = Side { code, index: first, touch: touches[0] };
            let second = Side { code, index: second, touch: touches[1] };
            let each = bits((self.chips & code.chips).bits().into());
            let on = |bit: usize| {
                exactly(&Pair { chip: Chips::from_bits_retain(1_u16 << bit), first, second, way })
            };
            each.map(on).max().unwrap_or(0)
        };
        let Some((picks_first, picks_second)) = self.through else {
            return (needed([None; 2]), None);
        };
        // From gfx11 each half of a VGPR is a register of its own.
        let has_halves = code.chips.bits() >= Chips::GFX11_0.bits();
        let mut worst = (0, None);
        for a in code.program.touches(first).iter().filter(|a| picks_first(a)) {
            let place = if has_halves { a.place } else { a.place.whole() };
            for b in code
                .program
                .touches(second)
                .iter()
                .filter(|b| place.overlaps(b.place) && picks_second(b))
            {
                let needed = needed([Some(a), Some(b)]);
                if needed > worst.0 {
                    worst = (needed, a.place.first_shared(b.place));
                }
            }
        }
        worst
    }
}

/// A set of rows of a [`Hazards`].
pub(super) type Rows = u64;

/// The rows in which an instruction has each part.
#[derive(Clone, Copy, Default)]
pub(super) struct Parts {
    pub(super) first: Rows,
    pub(super) second: Rows,
    pub(super) ends: Rows,
}

/// No hazard reaches this far.
pub(super) const BEYOND: u8 = 21;

/// A table, with indexes that make a step back a few instructions, and end the search as soon as
/// no row reaches further.
pub(super) struct Hazards {
    rows: [Option<&'static Hazard>; Rows::BITS as usize],
    named: Class,
    /// The rows whose check is mended.
    pub(super) mended: Rows,
    by_class: [Parts; u128::BITS as usize],
    by_chip: [Rows; u16::BITS as usize],
    /// By measure, the rows that reach past each distance.
    reaching: [[Rows; BEYOND as usize + 1]; 2],
}

impl Hazards {
    pub(super) const fn new(mut lists: &[&'static [Hazard]]) -> Hazards {
        let mut table = Hazards {
            rows: [None; _],
            named: Class::empty(),
            mended: 0,
            by_class: [Parts { first: 0, second: 0, ends: 0 }; _],
            by_chip: [0; _],
            reaching: [[0; _]; 2],
        };
        let mut row = 0;
        while let [list, later @ ..] = lists {
            let mut list = *list;
            while let [hazard, rest @ ..] = list {
                table.enter(row, hazard);
                (row, list) = (row + 1, rest);
            }
            lists = later;
        }
        table
    }

    const fn enter(&mut self, row: usize, hazard: &'static Hazard) {
        assert!(hazard.distance < BEYOND);
        self.rows[row] = Some(hazard);
        self.mended |= (hazard.check.is_mended() as Rows) << row;
        self.named = self.named.union(hazard.first).union(hazard.second).union(hazard.ended_by);
        let mut bit = 0;
        while bit < self.by_class.len() {
            let parts = &mut self.by_class[bit];
            parts.first |= (hazard.first.bits() >> bit & 1) as Rows * (1 << row);
            parts.second |= (hazard.second.bits() >> bit & 1) as Rows * (1 << row);
            parts.ends |= (hazard.ended_by.bits() >> bit & 1) as Rows * (1 << row);
            if bit < self.by_chip.len() {
                self.by_chip[bit] |= (hazard.chips.bits() >> bit & 1) as Rows * (1 << row);
            }
            if bit < hazard.distance as usize {
                self.reaching[hazard.measure as usize][bit] |= 1 << row;
            }
            bit += 1;
        }
    }

    pub(super) fn on(&self, chips: Chips) -> Rows {
        bits(chips.bits().into()).fold(0, |rows, bit| rows | self.by_chip[bit])
    }

    #[inline]
    pub(super) fn parts(&self, class: Class) -> Parts {
        let (named, mut all) = ((class & self.named).bits(), Parts::default());
        for (half, start) in [(named as u64, 0), ((named >> 64) as u64, 64)] {
            for Parts { first, second, ends } in bits(half).map(|bit| self.by_class[start + bit]) {
                all = Parts {
                    first: all.first | first,
                    second: all.second | second,
                    ends: all.ends | ends,
                };
            }
        }
        all
    }

    /// The rows that are still open after so many wait states and vector instructions.
    #[inline]
    pub(super) fn reaching(&self, states: u8, vectors: u8) -> Rows {
        let past = |measure: Measure, distance: u8| {
            self.reaching[measure as usize][usize::from(distance.min(BEYOND))]
        };
        past(Measure::WaitStates, states) | past(Measure::Vectors, vectors)
    }

    pub(super) fn each(&self, rows: Rows) -> impl Iterator<Item = &'static Hazard> {
        bits(rows).filter_map(|row| self.rows[row])
    }
}

#[inline]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// What lies between two instructions on one path.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub(super) states: u8,
    pub(super) vectors: u8,
    pub(super) transcendentals: u8,
}

/// Two instructions that fit a row, on one chip.
pub(super) struct Pair<'a> {
    pub(super) chip: Chips,
    pub(super) first: Side<'a>,
    pub(super) second: Side<'a>,
    pub(super) way: Way,
}

impl Pair<'_> {
    pub(super) fn is_on(&self, chips: Chips) -> bool {
        self.chip.intersects(chips)
    }

    /// Whether they are one operation, in whichever encoding and register file.
    pub(super) fn has_one_operation(&self) -> bool {
        let stem = |side: &Side| {
            let mnemonic = side.opcode().and_then(Opcode::mnemonic).unwrap_or_default();
            let bare = ["_e32", "_e64", "_dpp"].iter().find_map(|it| mnemonic.strip_suffix(it));
            bare.unwrap_or(mnemonic)
        };
        stem(&self.first) == stem(&self.second)
    }
}

/// One of the two.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub(super) code: &'a Code<'a>,
    pub(super) index: usize,
    /// Its use of the register that they share.
    pub(super) touch: Option<&'a Touch>,
}

impl<'a> Side<'a> {
    pub(super) fn at(code: &'a Code<'a>, index: usize) -> Side<'a> {
        Side { code, index, touch: None }
    }

    pub(super) fn is(&self, class: Class) -> bool {
        self.code.classes[self.index].intersects(class)
    }

    pub(super) fn opcode(&self) -> Option<Opcode> {
        self.code.program.instruction(self.index).map(|it| it.opcode())
    }

    pub(super) fn field(&self, name: OperandName) -> Option<i32> {
        self.code.program.field(self.index, name)
    }

    pub(super) fn immediate(&self) -> u16 {
        self.code.program.immediate(self.index).unwrap_or(0)
    }

    pub(super) fn hwreg(&self) -> Hwreg {
        Hwreg::from_bits(self.immediate())
    }

    pub(super) fn touches(&self) -> &'a [Touch] {
        self.code.program.touches(self.index)
    }

    pub(super) fn uses(&self, pick: impl Fn(&Touch) -> bool) -> bool {
        self.touch.is_some_and(pick)
    }
}
