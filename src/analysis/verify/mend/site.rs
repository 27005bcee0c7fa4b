//! Where each cure goes.
//!
//! That is just before the instruction that needs it, unless that place is a poor one. Then it moves
//! up its block, as far as its cause allows. A wait or `s_nop` that stands there already is tightened.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::merge::{Padding, cures_of, merge, tightened, wait_instructions};
use super::{Fault, Need, ties};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::{Class, any};
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::fix::Edit;
use crate::analysis::verify::program::Program;
use crate::analysis::verify::spacing::Assumed;
use crate::{Feature, Generation};

/// How many instructions a cure moves up to get to a better place, and to get to any.
const NEAR: usize = 8;
const FAR: usize = 1024;

/// What it takes to put an instruction somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Room {
    Free,
    /// It parts instructions that belong together, or is also run where it is not needed.
    Costly,
    Sealed,
}

/// What the code is written in.
pub(crate) trait Ground {
    /// The room for an edit of the instruction at `address`. One is tightened only where that is free.
    fn room(&self, address: u64, edit: Edit) -> Room;
}

/// The cures for one edit of the instruction at the index `at`, and the first fault that they end.
pub(super) struct Step {
    pub(super) fault: Fault,
    pub(super) at: usize,
    pub(super) edit: Edit,
    pub(super) cures: Vec<Cure>,
}

pub(super) struct Sites<'a> {
    program: &'a Program<'a>,
    ground: &'a dyn Ground,
    /// Those that add instructions, in the order of the code.
    added: Vec<Step>,
    replaced: BTreeMap<usize, Step>,
    unplaced: Vec<Step>,
    /// Whether a cure has moved up past more than a hint.
    has_moved: bool,
}

impl Step {
    fn new(Need { fault, at, edit, cure }: Need) -> Step {
        Step { fault, at, edit, cures: vec![cure] }
    }

    fn order(&self) -> (usize, bool) {
        (self.at, self.edit == Edit::Follow)
    }
}

/// Sorts `steps`, and makes one of those at each place.
fn gather(steps: &mut Vec<Step>) {
    steps.sort_by_key(Step::order);
    steps.dedup_by(|later, first| {
        let is_same = later.order() == first.order();
        if is_same {
            later.cures.iter().for_each(|&cure| merge(&mut first.cures, cure, Padding::Sum));
        }
        is_same
    });
}

impl<'a> Sites<'a> {
    pub(super) fn new(program: &'a Program<'a>, ground: &'a dyn Ground) -> Sites<'a> {
        let (added, replaced, unplaced) = Default::default();
        Sites { program, ground, added, replaced, unplaced, has_moved: false }
    }

    pub(super) fn settle(
        &mut self,
        needs: Vec<Need>,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        for need in needs {
            let placed = self.place(need, budget)?;
            let passed = placed.map_or(0..0, |it| it.at..need.at);
            self.has_moved |= !passed.into_iter().all(|it| ties::is_hint(self.program, it));
            match placed {
                None => self.unplaced.push(Step::new(need)),
                Some(need) if need.edit == Edit::Replace => {
                    self.replaced.insert(need.at, Step::new(need));
                }
                Some(need) if self.tighten(need) => {}
                Some(need) => self.added.push(Step::new(need)),
            }
        }
        gather(&mut self.added);
        Ok(())
    }

    /// The waits so far. One before a loop is left out, but where it spares the loop a guard.
    pub(super) fn assumed(&self) -> impl Iterator<Item = Assumed<'_>> {
        self.added.iter().chain(self.replaced.values()).filter_map(
            |Step { at, edit, cures, .. }| match edit {
                Edit::Insert => {
                    Some((&cures[..], *at, wait_instructions(cures, self.program.subtarget())))
                }
                Edit::Follow => self.has_stale_vccz().then_some((&cures[..], at + 1, 0)),
                _ => Some((&cures[..], *at, 0)),
            },
        )
    }

    fn has_stale_vccz(&self) -> bool {
        !self.program.subtarget().generation().at_least(Generation::Gfx8)
    }

    /// Whether the rules have seen the code just as it will be, so that nothing can be missing there.
    ///
    /// They went on as if each cure stood where it was needed. That is the whole truth if none has moved
    /// and each is a wait or an `s_nop`, which use no register and only part other instructions further.
    /// But a few rules want two instructions side by side, or go by a branch's offset.
    pub(super) fn is_as_assumed(&self) -> bool {
        let (steps, subtarget) = (&self.program.steps, self.program.subtarget());
        let is_idle =
            |it: &Cure| matches!(it, Cure::Wait(..) | Cure::Depctr(..) | Cure::WaitStates(_));
        let is_plain = |step: &Step| {
            let follows = step.edit == Edit::Follow;
            let next = steps.get(step.at + usize::from(follows));
            step.cures.iter().all(is_idle)
                && next.is_some_and(|it| !it.class.contains(Class::MESSAGE))
                && !(follows && self.has_stale_vccz())
        };
        !self.has_moved
            && self.unplaced.is_empty()
            && self.added.iter().all(is_plain)
            && !self.program.classes.intersects(any![EXPORT, DS_NOP, INDEXES])
            && !subtarget.has(Feature::OFFSET_3F_BUG)
    }

    /// The steps that have a place, and the others.
    pub(super) fn finish(mut self) -> (Vec<Step>, Vec<Step>) {
        self.added.extend(self.replaced.into_values());
        gather(&mut self.unplaced);
        (self.added, self.unplaced)
    }

    fn room(&self, index: usize, edit: Edit) -> Room {
        let room = self.ground.room(self.program.flow.instructions()[index].address(), edit);
        let parts = edit == Edit::Insert && ties::binds(self.program, index);
        room.max(if parts { Room::Costly } else { Room::Free })
    }

    /// `need` at the best place that will do.
    fn place(&self, need: Need, budget: &mut Budget) -> Result<Option<Need>, AnalysisError> {
        let mut best = (self.room(need.at, need.edit), need);
        // Another use of the same line might have other high bits, and so move another VGPR.
        if matches!(need.cure, Cure::VectorMove(_)) && self.program.subtarget().is_gfx12_5() {
            let address = self.program.flow.instructions()[need.at].address();
            return Ok((self.ground.room(address, need.edit) == Room::Free).then_some(need));
        }
        if best.0 != Room::Free && need.edit == Edit::Insert && may_move(need.fault.check) {
            let (flow, mut cure) = (self.program.flow, need.cure);
            let start = flow.blocks()[flow.block_of(need.at)].instructions().start;
            let earlier = (start..need.at).rev().take(FAR);
            for at in earlier.take_while(|&at| Some(at) != need.fault.cause) {
                budget.spend(1)?;
                let is_exact = self.move_over(at, &mut cure);
                if best.0 == Room::Free
                    || best.0 == Room::Costly && (!is_exact || need.at - at > NEAR)
                {
                    break;
                }
                let room = self.room(at, Edit::Insert);
                if room < best.0 {
                    best = (room, Need { at, cure, ..need });
                }
            }
        }
        Ok((best.0 != Room::Sealed).then_some(best.1))
    }

    /// Lowers a count, to hold before the instruction at `index`. Says whether the cure still ends all
    /// that it did.
    fn move_over(&self, index: usize, cure: &mut Cure) -> bool {
        let step = &self.program.steps[index];
        let counts =
            |counter| step.queues.iter().any(|it| it.counter(self.program.subtarget()) == counter);
        match cure {
            Cure::Wait(counter, 0) => return !counts(*counter),
            Cure::Wait(counter, count) => *count -= u8::from(counts(*counter)),
            Cure::Depctr(_, count) if step.class.intersects(any![VALU, MATRIX, VMEM, LDS]) => {
                *count = count.saturating_sub(1 + u8::from(step.class.contains(Class::SCALED)));
            }
            _ => {}
        }
        true
    }

    /// Has a wait or `s_nop` that stands at the place of `need` do its work, if one can.
    fn tighten(&mut self, need: Need) -> bool {
        let (program, flow) = (self.program, self.program.flow);
        let is_idle = |at: &usize| program.steps[*at].class.intersects(any![WAIT, NOP, DEPCTR]);
        let has_neighbour =
            is_idle(&need.at) || need.at.checked_sub(1).as_ref().is_some_and(is_idle);
        if !may_move(need.fault.check) || need.edit != Edit::Insert || !has_neighbour {
            return false;
        }
        let own = flow.blocks()[flow.block_of(need.at)].instructions();
        let before = (own.start..need.at).rev().take(NEAR).take_while(is_idle);
        let after = (need.at..own.end)
            .take_while(|&it| it != need.fault.index)
            .take(NEAR)
            .take_while(is_idle);
        let choices = before.chain(after).filter_map(|at| {
            let step = self.replaced.get(&at);
            let own = step.map(|it| it.cures.clone()).or_else(|| cures_of(program, at))?;
            let cures = tightened(&own, need.cure, program.subtarget())?;
            // A function's opening wait is for more than it lacks, so some of it may be there.
            let is_done = cures == own && (step.is_some() || need.fault.cause.is_none());
            // One that names the counter already comes first.
            (is_done || cures != own && self.room(at, Edit::Replace) == Room::Free)
                .then(|| ((!is_done, cures.len() - own.len()), at, cures))
        });
        let Some(((changes, _), at, cures)) = choices.min_by_key(|it| it.0) else { return false };
        if changes {
            let step = Step { fault: need.fault, at, edit: Edit::Replace, cures: Vec::new() };
            self.replaced.entry(at).or_insert(step).cures = cures;
        }
        true
    }
}

/// Whether the cure works anywhere between the cause and the instruction.
fn may_move(check: Check) -> bool {
    use Check::*;
    !matches!(
        check,
        FreeVgprs
            | ScratchInFlight
            | ExportPriority
            | BranchOffset
            | StaleVccz
            | Permlane
            | DgemmBetween
    )
}
