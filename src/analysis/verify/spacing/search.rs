//! Looks back from each instruction, along every path, for one that it is too near.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::clause::Clause;
use super::code::{Code, Lack, Purpose};
use super::families::least_passes;
use super::family::Family;
use super::hazard::{BEYOND, Hazards, Measure, Remedy, Rows, Side, Way};
use crate::Setting;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::check::{Check, Severity};
use crate::analysis::verify::class::{Class, any};
use crate::analysis::verify::cure::{Cure, most_nop_states};
use crate::isa::Register;

/// What one instruction is to the search.
#[derive(Clone, Copy)]
struct Mark {
    first: Rows,
    second: Rows,
    ends: Rows,
    way: Way,
    is_matrix: bool,
}

/// How far back a path has come.
#[derive(Clone, Copy, Default)]
struct Trail {
    /// The rows that nothing on it has ended.
    open: Rows,
    way: Way,
    /// Its wait states, and the turns that MFMAs on it spent waiting for their unit.
    elapsed: u8,
    /// What `elapsed` was just after the last MFMA that was passed.
    at_matrix: Option<u8>,
    /// The call of the subroutine that it is in.
    call: Option<u32>,
}

impl Trail {
    #[inline]
    fn pass(&mut self, way: Way, ends: Rows) {
        self.open &= !ends;
        self.way = Way {
            states: self.way.states.saturating_add(way.states),
            vectors: self.way.vectors.saturating_add(way.vectors),
            transcendentals: self.way.transcendentals.saturating_add(way.transcendentals),
        };
        self.elapsed = self.elapsed.saturating_add(way.states);
    }

    /// Whether it finds all that `other` would, from the same place on.
    fn covers(&self, other: &Trail) -> bool {
        let counts =
            |it: &Trail| [it.way.states, it.elapsed, it.way.vectors].map(|it| it.min(BEYOND));
        other.open & !self.open == 0
            && self.call == other.call
            && self.way.transcendentals == other.way.transcendentals
            && counts(self).iter().zip(counts(other)).all(|(&own, other)| own <= other)
    }
}

/// A distance that the instruction in hand lacks.
#[derive(Clone, Copy)]
struct Shortfall {
    check: Check,
    cause: usize,
    register: Option<Register>,
    remedy: Remedy,
    amount: u8,
}

impl Shortfall {
    fn is_error(&self) -> bool {
        self.check.severity() == Severity::Error
    }
}

struct Search<'a, 'b> {
    code: &'a mut Code<'b>,
    table: &'a Hazards,
    marks: Vec<Mark>,
    /// The blocks still to look through.
    work: Vec<(usize, Trail)>,
    /// For each block, the last instruction whose search came to it, and its latest visit.
    seen: Vec<(usize, usize)>,
    /// The visits of this search, each with the one before it to the same block.
    visits: Vec<(Trail, Option<usize>)>,
    /// For each remedy, the worst note and the worst error so far.
    worst: Vec<Shortfall>,
}

pub(super) fn find(
    code: &mut Code,
    family: &Family,
    budget: &mut Budget,
) -> Result<(), AnalysisError> {
    let (program, table) = (code.program, &family.hazards);
    let (subtarget, blocks) = (program.subtarget(), program.flow.blocks());
    let anywhere = table.parts(code.all);
    let heeded = if code.purpose == Purpose::Cures { table.mended } else { Rows::MAX };
    let possible = heeded & table.on(code.chips) & anywhere.first & anywhere.second;
    let replays = matches!(subtarget.target_id().xnack(), Setting::On | Setting::Any);
    let replayed = if replays { family.replayed } else { Class::empty() };
    if possible == 0 && replayed.is_empty() {
        return Ok(());
    }
    // Most instructions are of the same classes as the one before.
    let mut last = (Class::empty(), table.parts(Class::empty()));
    let mark = |(index, &class): (usize, &Class)| {
        if class != last.0 {
            last = (class, table.parts(class));
        }
        let (parts, is) = (last.1, |any| class.intersects(any));
        let more = if is(Class::NOP) { program.immediate(index).unwrap_or(0) as u8 } else { 0 };
        let way = Way {
            states: 1 + (more & (most_nop_states(subtarget) - 1)),
            vectors: is(any![VALU, MATRIX, COPIES]).into(),
            transcendentals: is(Class::TRANSCENDENTAL).into(),
        };
        let (first, second, ends) = (parts.first, parts.second & possible, parts.ends);
        Mark { first, second, ends, way, is_matrix: is(Class::MATRIX) }
    };
    let marks = code.classes.iter().enumerate().map(mark).collect();
    let seen = vec![(usize::MAX, 0); blocks.len()];
    let (work, visits, worst) = Default::default();
    let mut search = Search { code, table, marks, work, seen, visits, worst };
    let mut clause = Clause::new();
    for (number, block) in blocks.iter().enumerate().filter(|(_, block)| block.is_reachable()) {
        for index in block.instructions() {
            if search.marks[index].second != 0 {
                search.look_back(number, index, budget)?;
            }
            let is_in_clause = program.steps[index].class.intersects(replayed);
            let is_cured = |search: &Search| search.code.inserted(index).is_some();
            if is_in_clause
                && !is_cured(&search)
                && let Some((check, cause, register)) = clause.refuses(program, index)
            {
                let remedy = Remedy::Pad(Measure::WaitStates);
                search.record(Shortfall { check, cause, register, remedy, amount: 1 });
            }
            // A note is given once, and must not hide an error further on in the clause.
            let is_noted = !search.worst.is_empty() && search.conclude(index);
            if is_in_clause {
                clause.extend(program, index, is_noted || is_cured(&search));
            }
        }
    }
    Ok(())
}

impl Search<'_, '_> {
    /// Searches before the instruction at `index` of `block` for the firsts of its rows.
    #[inline]
    fn look_back(
        &mut self,
        mut block: usize,
        index: usize,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        let (flow, blocks) = (self.code.program.flow, self.code.program.flow.blocks());
        let (mut end, mut trail) =
            (index, Trail { open: self.marks[index].second, ..Trail::default() });
        self.pass_fixes(index, &mut trail);
        self.visits.clear();
        loop {
            let part = blocks[block].instructions().start..end;
            let stop = self.scan(part.clone(), index, &mut trail);
            budget.spend(1 + end - stop)?;
            if stop == part.start && self.reaching(&trail) != 0 {
                for (earlier, call) in flow.comes_after_within(block, trail.call) {
                    self.visit(earlier, index, Trail { call, ..trail }, budget)?;
                }
            }
            let Some(next) = self.work.pop() else { return Ok(()) };
            (block, trail) = next;
            end = blocks[block].instructions().end;
        }
    }

    /// Plans to look through `block`, unless this search has come to it in a worse way.
    fn visit(
        &mut self,
        block: usize,
        index: usize,
        trail: Trail,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        let (searcher, latest) = self.seen[block];
        let latest = (searcher == index).then_some(latest);
        for visit in core::iter::successors(latest, |&visit| self.visits[visit].1) {
            budget.spend(1)?;
            if self.visits[visit].0.covers(&trail) {
                return Ok(());
            }
        }
        self.seen[block] = (index, self.visits.len());
        self.visits.push((trail, latest));
        self.work.push((block, trail));
        Ok(())
    }

    #[inline]
    fn reaching(&self, trail: &Trail) -> Rows {
        trail.open & self.table.reaching(trail.way.states, trail.way.vectors)
    }

    /// Goes back through part of a block, and gives the last index that it passed.
    #[inline]
    fn scan(&mut self, part: Range<usize>, index: usize, trail: &mut Trail) -> usize {
        for cause in part.clone().rev() {
            let (rows, mark) = (self.reaching(trail), self.marks[cause]);
            if rows == 0 {
                return cause + 1;
            }
            if mark.is_matrix {
                self.pass_matrix(cause, trail);
            }
            if rows & mark.first != 0 {
                self.compare(rows & mark.first, [cause, index], trail);
            }
            if rows & mark.ends != 0 && self.code.purpose == Purpose::Guards {
                self.code.guards.insert(cause);
            }
            trail.pass(mark.way, mark.ends);
            self.pass_fixes(cause, trail);
        }
        part.start
    }

    #[inline]
    fn pass_fixes(&self, index: usize, trail: &mut Trail) {
        if let Some(it) = self.code.inserted(index) {
            let way = Way { states: it.states, vectors: it.vectors, transcendentals: 0 };
            trail.pass(way, self.table.parts(it.class).ends);
        }
    }

    /// The matrix unit takes one instruction at a time, so the next was issued its passes later.
    fn pass_matrix(&self, index: usize, trail: &mut Trail) {
        let passes = least_passes(&Side::at(self.code, index));
        let turn = trail.at_matrix.map_or(0, |later| later.saturating_add(passes));
        trail.elapsed = trail.elapsed.max(turn);
        trail.at_matrix = Some(trail.elapsed);
    }

    fn compare(&mut self, rows: Rows, pair @ [cause, _]: [usize; 2], trail: &Trail) {
        for hazard in self.table.each(rows) {
            let (needed, register) = hazard.between(self.code, pair, trail.way);
            let (distance, elapsed) = match hazard.measure {
                Measure::WaitStates => (trail.way.states, trail.elapsed),
                Measure::Vectors => (trail.way.vectors, 0),
            };
            if needed > distance {
                let is_excused = needed <= elapsed && hazard.check.severity() == Severity::Error;
                let check = if is_excused { Check::MatrixBusy } else { hazard.check };
                let (remedy, amount) = (hazard.remedy, needed - distance);
                self.record(Shortfall { check, cause, register, remedy, amount });
            }
        }
    }

    fn record(&mut self, new: Shortfall) {
        if !self.code.heeds(new.check) {
            return;
        }
        match self
            .worst
            .iter_mut()
            .find(|it| it.remedy == new.remedy && it.is_error() == new.is_error())
        {
            Some(worst) if new.amount > worst.amount => *worst = new,
            Some(_) => {}
            None => self.worst.push(new),
        }
    }

    /// Records what the instruction at `index` lacks. Says whether that is a note about replay.
    fn conclude(&mut self, index: usize) -> bool {
        let (all, mut is_about_replay) = (core::mem::take(&mut self.worst), false);
        for shortfall @ &Shortfall { check, cause, register, remedy, .. } in &all {
            // An error's fix also ends the note that it would leave.
            let alike = || all.iter().filter(|it| it.remedy == remedy);
            if !shortfall.is_error() && alike().any(Shortfall::is_error) {
                continue;
            }
            let amount = alike().map(|it| it.amount).max().unwrap_or(0);
            let insertion = |cure| self.code.insertion(&[cure]);
            let fix = match remedy {
                Remedy::Pad(Measure::WaitStates) => insertion(Cure::WaitStates(amount)),
                Remedy::Pad(Measure::Vectors) => insertion(Cure::VectorNops(amount)),
                Remedy::Put(cures) => self.code.insertion(cures),
            };
            is_about_replay |= matches!(check, Check::ReplayIfXnack | Check::ReplayInLongClause);
            self.code.add(Lack { check, cause: Some(cause), index, register, fix });
        }
        is_about_replay
    }
}
