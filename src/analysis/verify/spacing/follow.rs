//! Carries the open hazards of a [`Sequence`] forward, as a set of registers for each row.
//!
//! The sets do not say which instruction opened a hazard. That is looked for only where a second
//! meets one.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::code::{Code, Lack, Purpose};
use super::paths::Carrier;
use super::sequence::{Lasting, MOST_ROWS, Role, Scalars, Sequence, TTMPS, Uses, scalars};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Block;
use crate::analysis::verify::check::{Check, Severity};
use crate::analysis::verify::class::{Class, any};
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::{Program, Touch};
use crate::isa::Flow;

const WAITS_FOR_COUNTERS: Class = any![LOADS_DONE, STORES_DONE, LDS_DONE, ALL_DONE];

#[derive(Clone, Copy)]
struct State {
    primed: Scalars,
    open: [Scalars; MOST_ROWS],
}

impl State {
    #[inline]
    fn is_open(&self) -> bool {
        self.open.iter().fold(0, |all, open| all | open) != 0
    }
}

struct Follower<'a> {
    sequence: &'a Sequence,
    firsts: Class,
    seconds: Class,
    enders: Class,
    /// An instruction of none of these classes changes nothing.
    concerned: Class,
    /// The scalar registers that each instruction reads, and those that it writes.
    uses: Vec<[Scalars; 2]>,
    /// The classes that end nothing for now.
    muted: Class,
    /// The notes given, by index and row. An error is given once because its fix ends it.
    noted: BTreeSet<(usize, usize)>,
}

pub(super) fn find(
    code: &mut Code,
    sequence: &Sequence,
    budget: &mut Budget,
) -> Result<(), AnalysisError> {
    let [firsts, seconds, enders] = sequence.parts();
    let may_meet = code.all.intersects(firsts)
        && (code.all.intersects(seconds) || sequence.ends_with_function);
    let is_heeded = sequence.rows.iter().any(|row| code.heeds(row.check));
    if !sequence.chips.intersects(code.chips) || !may_meet || !is_heeded {
        return Ok(());
    }
    let program = code.program;
    let primers = sequence.primer.as_ref().map_or(Class::empty(), |it| it.role.class | it.ended_by);
    // A scalar load may use a priming up, and a branch may leave the function.
    let concerned = firsts | seconds | enders | primers | any![SMEM, BRANCH];
    let has_registers = sequence.rows.iter().any(|row| !matches!(row.first.uses, Uses::Nothing));
    let classes = if has_registers { &code.classes[..] } else { &[] };
    let uses = |(index, class): (usize, &Class)| match class.intersects(concerned) {
        true => uses(program, index),
        false => [0; 2],
    };
    let mut follower = Follower {
        sequence,
        firsts,
        seconds,
        enders,
        concerned,
        uses: classes.iter().enumerate().map(uses).collect(),
        muted: if code.purpose == Purpose::Guards { WAITS_FOR_COUNTERS } else { Class::empty() },
        noted: BTreeSet::new(),
    };
    let entry = follower.fresh(program.is_callee);
    code.carry_forward(&mut follower, entry, budget)
}

#[inline]
fn uses(program: &Program, index: usize) -> [Scalars; 2] {
    let is_scalar_unit = program.steps[index].class.contains(Class::SALU);
    let mut all = [0; 2];
    for touch in program.touches(index).iter().filter(|touch| !touch.place.is_vector()) {
        let is_implied = touch.operand.is_none() && !touch.place.overlaps(Place::VCC);
        if touch.reads() {
            all[0] |= scalars(touch.register);
        } else if touch.writes() && !(is_scalar_unit && is_implied) {
            all[1] |= scalars(touch.register);
        }
    }
    all
}

impl Carrier for Follower<'_> {
    type State = State;

    fn run(
        &mut self,
        code: &mut Code,
        block: &Block,
        state: &mut State,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        let Sequence { rows, primer, ends_with_function, .. } = self.sequence;
        let own = block.instructions();
        let leaves = block.target().is_none()
            && match block.flow() {
                Flow::Call(_) => true,
                Flow::Jump(_) | Flow::Return => code.program.is_callee,
                _ => false,
            };

        for index in own.clone() {
            let class = code.classes[index];
            self.pass_fixes(code, index, state);
            if !class.intersects(self.concerned) {
                continue;
            }
            if state.is_open() {
                let is_last = *ends_with_function && leaves && index + 1 == own.end;
                if is_last || class.intersects(self.seconds) {
                    self.check(code, index, is_last, state, budget)?;
                }
                if class.intersects(self.enders) {
                    self.end(state, class);
                }
            }
            let mut primes = 0;
            if let Some(primer) = primer {
                if class.intersects(primer.ended_by - self.muted) {
                    state.primed = 0;
                }
                primes = self.part(code, &primer.role, index);
                if primer.is_sticky {
                    const EVEN: Scalars = Scalars::MAX / 3;
                    primes = ((primes | primes >> 1) & EVEN) * 3;
                }
                if !primer.is_used_up {
                    state.primed |= primes;
                }
            }
            if class.intersects(self.firsts) {
                for (open, row) in state.open.iter_mut().zip(*rows) {
                    *open |= self.part(code, &row.first, index) & row.registers & state.primed;
                }
            }
            if primer.as_ref().is_some_and(|it| it.is_used_up) {
                state.primed = state.primed & !self.uses[index][1] | primes;
            }
        }

        Ok(())
    }

    fn pass_call(&self, block: &Block, state: &mut State) {
        *state = self.fresh(block.target().is_none());
    }

    fn join(known: &mut State, more: &State) -> bool {
        let mut added = 0;
        for (known, more) in
            known.open.iter_mut().zip(more.open).chain([(&mut known.primed, more.primed)])
        {
            added |= more & !*known;
            *known |= more;
        }
        added != 0
    }
}

impl Follower<'_> {
    /// The state where nothing is open.
    fn fresh(&self, is_after_other_code: bool) -> State {
        let primed = match &self.sequence.primer {
            Some(primer) if primer.is_sticky && is_after_other_code => !TTMPS,
            Some(_) => 0,
            None => Scalars::MAX,
        };
        State { primed, open: [0; _] }
    }

    /// The registers with which the instruction at `index` has `role`.
    #[inline(always)]
    fn part(&self, code: &Code, role: &Role, index: usize) -> Scalars {
        let class = code.classes[index];
        match role.uses {
            _ if !class.intersects(role.class) || class.intersects(role.unless) => 0,
            Uses::Nothing => Scalars::MAX,
            Uses::Reads => self.uses[index][0],
            Uses::Writes => self.uses[index][1],
            Uses::Own(registers) => registers(code, index),
        }
    }

    #[inline]
    fn end(&self, state: &mut State, class: Class) {
        let class = class - self.muted;
        for (open, row) in state.open.iter_mut().zip(self.sequence.rows) {
            if class.intersects(row.ended_by) {
                *open = 0;
            }
        }
    }

    #[inline]
    fn pass_fixes(&self, code: &Code, index: usize, state: &mut State) {
        let Some(inserted) = code.inserted(index) else { return };
        self.end(state, inserted.class);
        if self.sequence.primer.as_ref().is_some_and(|it| it.ended_by.intersects(inserted.class)) {
            state.primed = 0;
        }
    }

    /// Records what is open that the instruction at `index` meets: all of it, if that `is_last`.
    #[inline]
    fn check(
        &mut self,
        code: &mut Code,
        index: usize,
        is_last: bool,
        state: &mut State,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        for (number, row) in self.sequence.rows.iter().enumerate() {
            let open = state.open[number];
            let met = if open == 0 || is_last {
                open
            } else {
                open & self.part(code, &row.second, index)
            };
            if met == 0 || !code.heeds(row.check) {
                continue;
            }
            state.open[number] &= !met;
            if code.purpose == Purpose::Guards {
                self.find_guards(code, row, index, budget)?;
            } else if let Some(lack) = self.explain(code, row, index, met, budget)?
                && (lack.check.severity() == Severity::Error || self.noted.insert((index, number)))
            {
                code.add(lack);
                self.pass_fixes(code, index, state);
            }
        }
        Ok(())
    }

    /// Finds the first that opened the hazard for one of `met`, if no fix since has ended it.
    #[cold]
    fn explain(
        &self,
        code: &Code,
        row: &Lasting,
        index: usize,
        met: Scalars,
        budget: &mut Budget,
    ) -> Result<Option<Lack>, AnalysisError> {
        let mut worst: Option<(Check, usize)> = None;
        code.walk_back(index, 0, budget, |passed: &mut u8, class, at| {
            if let Some(cause) = at.filter(|&at| self.part(code, &row.first, at) & met != 0) {
                let faded = row.fade.filter(|fade| *passed >= fade.count);
                let found = faded.map_or(Some(row.check), |fade| fade.note).map(|it| (it, cause));
                let severity = |it: Option<(Check, usize)>| it.map(|it| it.0.severity());
                worst = if severity(found) > severity(worst) { found } else { worst };
                return false;
            }
            if let Some(fade) = row.fade.filter(|fade| class.intersects(fade.class)) {
                *passed = fade.count.min(*passed + 1);
            }
            let has_faded = row.fade.is_some_and(|it| *passed == it.count && it.note.is_none());
            !class.intersects(row.ended_by)
                && !has_faded
                && worst.is_none_or(|it| it.0 != row.check)
        })?;
        Ok(worst.map(|(check, cause)| {
            let is_met = |it: &&Touch| scalars(it.register) & met != 0 && met != Scalars::MAX;
            let [first, second] =
                [cause, index].map(|it| code.program.touches(it).iter().find(is_met));
            let shared = first.zip(second).and_then(|(a, b)| a.place.first_shared(b.place));
            let register = shared.or(first.map(|it| it.register));
            Lack { check, cause: Some(cause), index, register, fix: code.insertion(row.cure) }
        }))
    }

    /// The hazard is open at `index` but for waits for counters. Keeps the nearest on each path.
    #[cold]
    fn find_guards(
        &self,
        code: &mut Code,
        row: &Lasting,
        index: usize,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        // What ends a primed row may also open it again, so only a wait settles that.
        let (enders, waits) = match &self.sequence.primer {
            Some(primer) => (Class::empty(), (row.ended_by | primer.ended_by) & self.muted),
            None => (row.ended_by, row.ended_by & self.muted),
        };
        let mut guards = Vec::new();
        if !waits.is_empty() {
            code.walk_back(index, (), budget, |(), class, at| {
                guards.extend(at.filter(|_| class.intersects(waits)));
                !class.intersects(enders | waits)
            })?;
        }
        code.guards.extend(guards);
        Ok(())
    }
}
