//! A function as the engines share it: its classes, and the fixes found so far.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::operands;
use crate::abi::KernelDescriptor;
use crate::analysis::verify::check::{Check, Rule, Severity};
use crate::analysis::verify::class::{Class, any};
use crate::analysis::verify::cure::{self, Cure};
use crate::analysis::verify::finding::Finding;
use crate::analysis::verify::fix::{Edit, Fix};
use crate::analysis::verify::program::Program;
use crate::isa::{Register, Wait};
use crate::operand::Depctr;

bitflags::bitflags! {
    /// Processors that differ in some hazard. A generic one is all of its members.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Chips: u16 {
        const GFX6 = 1;
        const GFX7 = 1 << 1;
        const GFX8 = 1 << 2;
        /// gfx900 to gfx906, gfx909 and gfx90c.
        const VEGA = 1 << 3;
        const GFX908 = 1 << 4;
        const GFX90A = 1 << 5;
        const GFX942 = 1 << 6;
        const GFX950 = 1 << 7;
        const GFX10_1 = 1 << 8;
        const GFX10_3 = 1 << 9;
        const GFX11_0 = 1 << 10;
        const GFX11_5 = 1 << 11;
        /// Either of those two, in wave64.
        const GFX11_WAVE64 = 1 << 12;
        const GFX12_0 = 1 << 13;
        const GFX1250 = 1 << 14;
        const GFX1251 = 1 << 15;
    }
}

/// What the engines are run for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Findings,
    /// To learn which waits for counters end a hazard.
    Guards,
    /// To mend the code. Notes are left out, but for those that are mended.
    #[cfg_attr(not(feature = "assemble"), allow(dead_code))]
    Cures,
}

/// A guard that the instruction at `index` lacks.
pub(in crate::analysis::verify) struct Lack {
    pub(in crate::analysis::verify) check: Check,
    /// The first instruction of the hazard.
    pub(in crate::analysis::verify) cause: Option<usize>,
    pub(in crate::analysis::verify) index: usize,
    pub(in crate::analysis::verify) register: Option<Register>,
    pub(in crate::analysis::verify) fix: Option<Fix>,
}

/// What the fixes of errors would put before one instruction.
#[derive(Clone, Copy)]
pub(super) struct Inserted {
    pub(super) class: Class,
    pub(super) states: u8,
    pub(super) vectors: u8,
    pub(super) depctr: Option<Depctr>,
}

pub(super) struct Code<'a> {
    pub(super) program: &'a Program<'a>,
    pub(super) descriptor: Option<&'a KernelDescriptor>,
    pub(super) chips: Chips,
    pub(super) purpose: Purpose,
    /// Each instruction's classes with those that its operands give, and all of them together.
    pub(super) classes: Vec<Class>,
    pub(super) all: Class,
    /// The waits for counters that have been seen to end a hazard.
    pub(super) guards: BTreeSet<usize>,
    /// For each instruction, one more than its place in `cures`, or 0. Empty until there is an error.
    cured: Vec<u32>,
    cures: Vec<(Vec<Cure>, Inserted)>,
    pub(super) lacks: Vec<Lack>,
}

impl<'a> Code<'a> {
    pub(super) fn new(
        program: &'a Program<'a>,
        descriptor: Option<&'a KernelDescriptor>,
        chips: Chips,
        purpose: Purpose,
    ) -> Code<'a> {
        let classes =
            Vec::from_iter((0..program.steps.len()).map(|it| operands::classes(program, it)));
        let all = classes.iter().fold(Class::empty(), |all, &class| all | class);
        let (guards, cured, cures, lacks) = Default::default();
        Code { program, descriptor, chips, purpose, classes, all, guards, cured, cures, lacks }
    }

    #[inline]
    pub(super) fn inserted(&self, index: usize) -> Option<&Inserted> {
        Some(&self.cures[(*self.cured.get(index)? as usize).checked_sub(1)?].1)
    }

    /// The fix that puts `cures` before an instruction.
    pub(super) fn insertion(&self, cures: &[Cure]) -> Option<Fix> {
        match self.purpose {
            Purpose::Cures => Some(Fix::unwritten(Edit::Insert, cures)),
            _ => Fix::new(Edit::Insert, cures, self.program.subtarget()),
        }
    }

    /// The cures that are taken to stand before the instruction at `index`.
    pub(super) fn cures_before(&self, index: usize) -> &[Cure] {
        let place = self.cured.get(index).and_then(|it| it.checked_sub(1));
        place.map_or(&[], |it| &self.cures[it as usize].0)
    }

    /// Whether `check` is looked for.
    #[inline]
    pub(super) fn heeds(&self, check: Check) -> bool {
        self.purpose != Purpose::Cures || check.is_mended() || check.rule() == Rule::Unchecked
    }

    /// Records it, and if it is an error or is to be mended goes on as if its fix were made.
    pub(super) fn add(&mut self, lack: Lack) {
        if !self.heeds(lack.check) {
            return;
        }
        if let Some(fix) = lack.fix.as_ref().filter(|fix| fix.edit() == Edit::Insert)
            && (lack.check.severity() == Severity::Error || self.purpose == Purpose::Cures)
        {
            self.assume(lack.index, fix.cures(), 0);
        }
        self.lacks.push(lack);
    }

    /// Goes on as if `cures` stood before the instruction at `index`, and gave `states` wait states
    /// besides those that they name.
    pub(super) fn assume(&mut self, index: usize, cures: &[Cure], states: u8) {
        let states = [Cure::WaitStates(states)];
        let cures = [self.cures_before(index), cures, &states].concat();
        let inserted = self.effect_of(&cures);
        self.cures.push((cures, inserted));
        self.cured.resize(self.classes.len(), 0);
        self.cured[index] = self.cures.len() as u32;
    }

    fn effect_of(&self, cures: &[Cure]) -> Inserted {
        let depctr = cure::depctr(cures, self.program.subtarget());
        let class = depctr.map_or(Class::empty(), operands::of_depctr);
        let mut all = Inserted { class, states: 0, vectors: 0, depctr };
        for cure in cures {
            let (class, states, vectors) = match *cure {
                Cure::Wait(counter, count) => {
                    (operands::of_wait(Wait::Single(counter, count)), 0, 0)
                }
                Cure::WaitStates(states) => (Class::empty(), states, 0),
                Cure::VectorNops(count) => (any![VALU, V_NOP], 0, count),
                Cure::VectorMove(_) => (Class::VALU, 0, 1),
                Cure::ScalarMove => (Class::SALU, 0, 0),
                Cure::RewriteVcc => (any![SALU, WRITES_ALL_OF_VCC], 0, 0),
                Cure::Depctr(..) | Cure::Priority(_) => continue,
            };
            all.class |= class;
            all.states = all.states.saturating_add(states);
            all.vectors = all.vectors.saturating_add(vectors);
        }
        all
    }

    /// Gives one finding for each cause and check, where one fix serves.
    pub(super) fn report(mut self, findings: &mut Vec<Finding>) {
        let code = self.program.flow.instructions();
        let padding = |lack: &Lack| match lack.fix.as_ref().map(Fix::cures) {
            Some(&[Cure::WaitStates(count) | Cure::VectorNops(count)]) => Some(count),
            _ => None,
        };
        let go_together = |a: &Lack, b: &Lack| {
            (a.cause, a.check) == (b.cause, b.check)
                && (a.fix == b.fix || padding(a).is_some() && padding(b).is_some())
        };
        self.lacks.sort_by_key(|lack| (lack.cause, lack.check, lack.index));
        for lacks in self.lacks.chunk_by(go_together) {
            let Lack { check, cause, index, register, .. } = lacks[0];
            findings.push(Finding {
                register,
                fix: lacks.iter().max_by_key(|it| padding(it)).and_then(|it| it.fix.clone()),
                repeats: lacks[1..].iter().map(|lack| code[lack.index].address()).collect(),
                ..Finding::at(check, &code[index]).caused_by(cause.map(|cause| &code[cause]))
            });
        }
    }
}
