//! Looks back from each instruction, along every path, for one that it is too near.

use alloc::vec;
use alloc::vec::Vec;

use super::clause::Clause;
use super::hazard::{Side, family_of};
use super::matrix::shape;
use super::table::HAZARDS;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::check::{Check, Severity};
use crate::analysis::verify::class::Class;
use crate::analysis::verify::finding::Finding;
use crate::analysis::verify::fix::{Fix, MOST_NOP_STATES};
use crate::analysis::verify::program::Program;
use crate::isa::{Flow, Register};
use crate::{Setting, Subtarget};

/// A set of rows of [`HAZARDS`].
type Rows = u64;
static_assertions::const_assert!(HAZARDS.len() <= Rows::BITS as usize);

/// For each number below `$length`, the rows of which `$holds` is true.
macro_rules! rows_by {
    ($length:expr, |$hazard:ident, $number:ident| $holds:expr) => {{
        let mut table = [0; $length];
        let mut cell = 0;
        while cell < $length * HAZARDS.len() {
            let (row, $number) = (cell / $length, cell % $length);
            let $hazard = &HAZARDS[row];
            table[$number] |= ($holds as Rows) << row;
            cell += 1;
        }
        table
    }};
}

/// By the bit of a class or family, and by a distance. With these, a step back is a few
/// instructions, and the search ends as soon as no row reaches further.
static FIRST_IN: [Rows; 64] = rows_by!(64, |it, bit| it.first.bits() >> bit & 1 != 0);
static SECOND_IN: [Rows; 64] = rows_by!(64, |it, bit| it.second.bits() >> bit & 1 != 0);
static ON_FAMILY: [Rows; 8] = rows_by!(8, |it, bit| it.families >> bit & 1 != 0);
static REACHING: [Rows; 32] = rows_by!(32, |it, distance| it.states as usize > distance);

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

fn rows(table: &[Rows; 64], class: Class) -> Rows {
    bits(class.bits()).fold(0, |rows, bit| rows | table[bit])
}

fn rows_on(subtarget: &Subtarget) -> Rows {
    ON_FAMILY[family_of(subtarget).trailing_zeros() as usize]
}

/// Wait states that one instruction lacks.
#[derive(Clone, Copy)]
struct Lack {
    producer: usize,
    index: usize,
    check: Check,
    register: Option<Register>,
    states: u8,
}

/// How far back a path has come.
#[derive(Clone, Copy, Default, PartialEq)]
struct Distance {
    /// Wait states as AMD's guides count them.
    states: u8,
    /// Those, and the turns that matrix instructions on the way spent waiting for their unit.
    elapsed: u8,
    /// What `elapsed` was just after the last matrix instruction that was passed.
    at_matrix: Option<u8>,
}

struct Search<'a> {
    program: &'a Program<'a>,
    family: u8,
    /// For each instruction, the rows that it can be the first of.
    first_in: Vec<Rows>,
    /// The wait states that each instruction gives, and those of the fix before it.
    states: Vec<u8>,
    padding: Vec<u8>,
    /// The blocks still to look through, and for each block how this search has come to it.
    work: Vec<(usize, Distance)>,
    seen: Vec<(usize, Distance)>,
    /// The worst note and the worst error so far.
    worst: [Option<Lack>; 2],
}

pub(in crate::analysis::verify) fn find(
    program: &Program,
    budget: &mut Budget,
    findings: &mut Vec<Finding>,
) -> Result<(), AnalysisError> {
    let (subtarget, blocks) = (program.subtarget(), program.flow.blocks());
    let possible =
        rows_on(subtarget) & rows(&FIRST_IN, program.classes) & rows(&SECOND_IN, program.classes);
    let own_states = |index: usize| match program.steps[index].class.contains(Class::NOP) {
        true => program.immediate(index).unwrap_or(0) as u8 % MOST_NOP_STATES + 1,
        false => 1,
    };
    let mut search = Search {
        program,
        family: family_of(subtarget),
        first_in: program.steps.iter().map(|step| rows(&FIRST_IN, step.class)).collect(),
        states: (0..program.steps.len()).map(own_states).collect(),
        padding: vec![0; program.steps.len()],
        work: Vec::new(),
        seen: vec![(usize::MAX, Distance::default()); blocks.len()],
        worst: [None; 2],
    };
    let replays = matches!(subtarget.target_id().xnack(), Setting::On | Setting::Any);
    let (mut clause, mut lacks) = (Clause::new(), Vec::new());
    for (number, block) in blocks.iter().enumerate().filter(|(_, block)| block.is_reachable()) {
        for index in block.instructions() {
            let class = program.steps[index].class;
            let wanted = possible & rows(&SECOND_IN, class);
            if wanted != 0 {
                search.look_back(number, index, wanted, budget)?;
            }
            let is_in_clause = replays && class.intersects(Class::SMEM | Class::VMEM);
            if is_in_clause
                && let Some((check, producer, register)) = clause.refuses(program, index)
            {
                search.record(Lack { producer, index, check, register, states: 1 });
            }
            // An error's fix also ends the note that it would leave.
            let [note, error] = core::mem::take(&mut search.worst);
            let padded =
                |it: Lack| Lack { states: it.states.max(note.map_or(0, |it| it.states)), ..it };
            let worst = error.map(padded).or(note);
            if let Some(lack) = worst {
                lacks.push(lack);
                // Go on as if an error's fix were made, so that one missing `s_nop` is one finding.
                if lack.check.severity() == Severity::Error {
                    search.padding[index] = lack.states;
                }
            }
            if is_in_clause {
                // A note is given once, and must not hide an error further on in the clause.
                let ends = search.padding[index] > 0
                    || worst.is_some_and(|it| {
                        matches!(it.check, Check::ReplayIfXnack | Check::ReplayInLongClause)
                    });
                clause.extend(program, index, ends);
            }
        }
    }

    let code = program.flow.instructions();
    lacks.sort_by_key(|lack| (lack.producer, lack.check, lack.index));
    for lacks in lacks.chunk_by(|a, b| (a.producer, a.check) == (b.producer, b.check)) {
        let Lack { producer, index, check, register, .. } = lacks[0];
        findings.push(Finding {
            register,
            fix: lacks.iter().map(|lack| lack.states).max().map(Fix::nops),
            repeats: lacks[1..].iter().map(|lack| code[lack.index].address()).collect(),
            ..Finding::at(check, &code[index]).caused_by(code.get(producer))
        });
    }
    Ok(())
}

impl Search<'_> {
    /// Searches before the instruction at `index` of `block` for the first instructions of `wanted`.
    #[inline]
    fn look_back(
        &mut self,
        block: usize,
        index: usize,
        wanted: Rows,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        let flow = self.program.flow;
        let (mut block, mut end, mut distance) = (block, index, Distance::default());
        loop {
            let own = flow.blocks()[block].instructions();
            if let Some(distance) = self.scan(own.start..end, index, wanted, distance) {
                budget.spend(flow.predecessors(block).len() * usize::from(distance.states + 1))?;
                for earlier in flow.predecessors(block) {
                    // What ran just before a call came back is in another function.
                    let from = &flow.blocks()[earlier];
                    let has_returned =
                        matches!(from.flow(), Flow::Call(_)) && from.target() != Some(block);
                    let (searcher, known) = self.seen[earlier];
                    let is_new = searcher != index
                        || distance.states < known.states
                        || distance.elapsed < known.elapsed;
                    if is_new && !has_returned {
                        let (states, elapsed) = (
                            distance.states.min(known.states),
                            distance.elapsed.min(known.elapsed),
                        );
                        let nearest = if searcher == index {
                            Distance { states, elapsed, ..distance }
                        } else {
                            distance
                        };
                        self.seen[earlier] = (index, nearest);
                        self.work.push((earlier, distance));
                    }
                }
            }
            let Some(next) = self.work.pop() else { return Ok(()) };
            (block, distance) = next;
            end = flow.blocks()[block].instructions().end;
        }
    }

    /// Goes back through part of a block. Gives the distance at its start, if any row reaches that.
    #[inline]
    fn scan(
        &mut self,
        part: core::ops::Range<usize>,
        index: usize,
        wanted: Rows,
        mut distance: Distance,
    ) -> Option<Distance> {
        let reaching =
            |distance: Distance| wanted & REACHING.get(usize::from(distance.states)).unwrap_or(&0);
        for producer in part.rev() {
            let rows = reaching(distance);
            if rows == 0 {
                return None;
            }
            if self.program.steps[producer].class.contains(Class::MFMA) {
                self.pass_matrix(producer, &mut distance);
            }
            if rows & self.first_in[producer] != 0 {
                self.compare(rows & self.first_in[producer], [producer, index], distance);
            }
            let states = self.states[producer] + self.padding[producer];
            distance.states += states;
            distance.elapsed = distance.elapsed.saturating_add(states);
        }
        (reaching(distance) != 0).then_some(distance)
    }

    /// The matrix unit takes one instruction at a time, so the next was issued its passes later.
    fn pass_matrix(&self, index: usize, distance: &mut Distance) {
        let (_, passes) = shape(&Side { program: self.program, index, touch: None }, self.family);
        let turn = distance.at_matrix.map_or(0, |later| later.saturating_add(passes));
        distance.elapsed = distance.elapsed.max(turn);
        distance.at_matrix = Some(distance.elapsed);
    }

    fn compare(&mut self, rows: Rows, pair @ [producer, index]: [usize; 2], distance: Distance) {
        for hazard in bits(rows).map(|row| &HAZARDS[row]) {
            let (needed, register) = hazard.between(self.program, self.family, pair);
            if needed > distance.states {
                let is_excused =
                    needed <= distance.elapsed && hazard.check.severity() == Severity::Error;
                let check = if is_excused { Check::MatrixBusy } else { hazard.check };
                self.record(Lack {
                    producer,
                    index,
                    check,
                    register,
                    states: needed - distance.states,
                });
            }
        }
    }

    fn record(&mut self, lack: Lack) {
        let worst = &mut self.worst[usize::from(lack.check.severity() == Severity::Error)];
        if worst.is_none_or(|worst| lack.states > worst.states) {
            *worst = Some(lack);
        }
    }
}
