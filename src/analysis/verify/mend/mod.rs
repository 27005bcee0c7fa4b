//! What one function needs, and where, so that no wait or guard is missing.
//!
//! The rules give each *need*: one cure for one fault. The waits come first, because each is also a
//! wait state and ends a clause. `site.rs` finds each need its place, `merge.rs` makes the fewest
//! instructions of those at one place, and `ties.rs` lists the numbers in the code that count on
//! where its instructions lie.

mod merge;
mod site;
mod ties;

use alloc::vec::Vec;

use hashbrown::HashMap;

pub(crate) use merge::{Padding, merge};
pub(crate) use site::{Ground, Room};
pub(crate) use ties::Tie;

use super::check::{Check, Rule};
use super::class::Class;
use super::cure::Cure;
use super::finding::{Finding, Report};
use super::fix::{Edit, Fix};
use super::outline::Outline;
use super::program::Program;
use super::reader::Reader;
use super::registers::Named;
use super::spacing::{self, Lack};
use super::trail::Trails;
use super::verifier::Verifier;
use super::waits;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Piece;
use crate::isa::Register;
use site::{Sites, Step};

/// A finding, before it has its texts. Instructions are named by their indices.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    pub(super) check: Check,
    pub(super) index: usize,
    pub(super) cause: Option<usize>,
    pub(super) register: Option<Register>,
}

/// A cure that is due at the instruction with the index `at`.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub(super) fault: Fault,
    pub(super) at: usize,
    pub(super) edit: Edit,
    pub(super) cure: Cure,
}

/// All the cures for one place, as the fix of the first finding that they end.
pub(crate) struct Remedy {
    /// The instruction that the fix is about.
    pub(crate) address: u64,
    pub(crate) finding: Finding,
}

/// One function to prescribe for.
pub(crate) struct Patient<'a> {
    pub(crate) code: Piece<'a>,
    pub(crate) ground: &'a dyn Ground,
    /// Whether it is as its author wrote it. Only then are waits hoisted, and ties listed.
    pub(crate) is_untouched: bool,
    /// Whether some function calls it, though it may never return.
    pub(crate) is_called: bool,
    pub(crate) named_from: &'a dyn Fn(u64) -> Named,
}

pub(crate) struct Prescription {
    pub(crate) remedies: Vec<Remedy>,
    /// Findings whose cures have no place.
    pub(crate) unplaced: Vec<Finding>,
    /// The errors with no cure, and what was not checked. It is made only if there is no remedy, or
    /// they are final.
    pub(crate) report: Report,
    /// Whether nothing can be missing once the remedies are made, if nothing else changes.
    pub(crate) is_final: bool,
    pub(crate) ties: Vec<Tie>,
    pub(crate) outline: Outline,
    /// Whether it was held to the calling convention.
    pub(crate) is_callee: bool,
}

/// What serves from one function to the next, on one processor.
pub(crate) struct Memory {
    reader: Reader,
    fixes: HashMap<(Edit, Vec<Cure>), Option<Fix>>,
}

impl Memory {
    /// For about so many bytes of code.
    pub(crate) fn new(code_size: usize) -> Memory {
        Memory { reader: Reader::new(code_size), fixes: HashMap::new() }
    }
}

impl Verifier {
    pub(crate) fn prescribe(
        &self,
        patient: &Patient,
        memory: &mut Memory,
    ) -> Result<Prescription, AnalysisError> {
        let flow = self.flow(&[patient.code])?;
        let mut program = self.program(&flow, &mut memory.reader);
        program.is_callee |= patient.is_called;
        let (program, budget) = (&program, &mut Budget::new(program.steps.len()));
        let mut sites = Sites::new(program, patient.ground);

        let (waits, is_on_all_paths) = waits::needs::find(program, patient.is_untouched, budget)?;
        sites.settle(waits, budget)?;
        let mut incurable = Vec::new();
        let lacks = spacing::lacks(program, self.descriptor.as_ref(), sites.assumed(), budget)?;
        if let (None, Some(first)) = (&lacks, flow.instructions().first()) {
            incurable.push(Finding::at(Check::UnknownProcessor, first));
        }
        let mut guards = Vec::new();
        for Lack { check, cause, index, register, fix } in lacks.into_iter().flatten() {
            let fault = Fault { check, index, cause, register };
            match fix {
                Some(fix) if fix.edit() != Edit::Declare => {
                    // This guard is for the exports' own path, and a label may follow them.
                    let follows = cause.filter(|_| check == Check::ExportPriority);
                    let (at, edit) = follows.map_or((index, fix.edit()), |it| (it, Edit::Follow));
                    guards.extend(fix.cures().iter().map(|&cure| Need { fault, at, edit, cure }));
                }
                fix => incurable.push(Finding { fix, ..fault.finding(program) }),
            }
        }
        // To lower the priority after exports, a shader must run at a higher one, as in LLVM and ACO.
        let export =
            guards.iter().find(|it| it.fault.check == Check::ExportPriority).map(|it| it.fault);
        if !program.is_callee && !program.classes.contains(Class::SETPRIO) {
            let cure = Cure::Priority(2);
            guards.extend(export.map(|fault| Need { fault, at: 0, edit: Edit::Insert, cure }));
        }
        sites.settle(guards, budget)?;

        let mut trails = Trails::new(&flow, &[]);
        trails.budget = Budget::small(program.steps.len());
        let mut describe = |Step { fault, edit, cures, .. }| {
            let written = memory.fixes.entry((edit, cures));
            let fix = written
                .or_insert_with_key(|it| Fix::new(edit, &it.1[..], program.subtarget()))
                .clone();
            let mut finding = Finding { fix, ..fault.finding(program) };
            fault
                .cause
                .into_iter()
                .for_each(|it| trails.trace_shortest(&mut finding, [it, fault.index]));
            finding
        };
        let is_exact = is_on_all_paths && sites.is_as_assumed();
        let (steps, unplaced) = sites.finish();
        let is_vector = |it: &Cure| matches!(it, Cure::VectorNops(_) | Cure::VectorMove(_));
        let adds_vectors = steps.iter().flat_map(|it| &it.cures).any(is_vector);
        let remedy = |step: Step| Remedy {
            address: flow.instructions()[step.at].address(),
            finding: describe(step),
        };
        let remedies = Vec::from_iter(steps.into_iter().map(remedy));
        let unplaced = Vec::from_iter(unplaced.into_iter().map(describe));
        let is_final = unplaced.is_empty() && remedies.is_empty()
            || is_exact && remedies.iter().all(|it| it.finding.fix.is_some());
        let mut report = Report::default();
        if is_final || remedies.is_empty() {
            report = self.conclude(program, patient.code, patient.named_from, budget, incurable)?;
            report.findings.retain(|it| it.is_error() || it.rule == Rule::Unchecked);
        }
        let ties = if patient.is_untouched { ties::of(&flow, adds_vectors) } else { Vec::new() };
        let (outline, is_callee) = (Outline::new(program, &[]), program.is_callee);
        Ok(Prescription { remedies, unplaced, report, is_final, ties, outline, is_callee })
    }
}

impl Fault {
    fn finding(self, program: &Program) -> Finding {
        let code = program.flow.instructions();
        let finding = Finding::at(self.check, &code[self.index]);
        Finding { register: self.register, ..finding.caused_by(self.cause.map(|it| &code[it])) }
    }
}
