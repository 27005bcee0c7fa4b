//! The rule `slack`: finds the waits that could be looser.
//!
//! Here a wait does not drop what it finishes. It marks that as awaited, with the loosest count
//! that would have done, and a later wait that would do as well takes the mark over. When the
//! register is used, the marked wait turns out to be needed at that count. Each use on each path
//! so keeps one wait that covers it, and all the waits can be loosened together.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::clash::Clash;
use super::conditions::Conditions;
use super::in_flight::{Counting, InFlight, Pending, Standing};
use super::walk::{Watcher, walk};
use crate::Counter;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Block;
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::finding::Finding;
use crate::analysis::verify::fix::{Edit, Fix};
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::Program;
use crate::analysis::verify::queue::Queue;
use crate::analysis::verify::spacing;
use crate::isa::{Flow, OperandName, Wait};

struct Slack<'a> {
    program: &'a Program<'a>,
    counters: &'a Counting,
    /// For the wait at an index and a counter, the count that is needed. Absent if none is.
    needed: BTreeMap<(u32, Counter), u8>,
}

/// The function must lack no wait.
pub(in crate::analysis::verify) fn find(
    program: &Program,
    budget: &mut Budget,
    findings: &mut Vec<Finding>,
) -> Result<(), AnalysisError> {
    // Any wait might be there for a register that is chosen at run time.
    if program.classes.contains(Class::INDEXES) {
        return Ok(());
    }
    let counters = &Counting::new(program.subtarget());
    let mut slack = Slack { program, counters, needed: BTreeMap::new() };
    let conditions =
        if program.flow.has_returns() { Conditions::new(program, budget)? } else { None };
    walk(program, counters, conditions.as_ref(), &mut slack, budget)?;

    // Waits that lead up to a barrier, a fence or a return, or that open a function, stay whole.
    let opening = program.steps.iter().take_while(|step| step.class.contains(Class::WAIT)).count();
    let guards = spacing::guards(program, budget)?;
    let mut stays = false;
    for (index, step) in program.steps.iter().enumerate().rev() {
        if !step.class.contains(Class::WAIT) {
            let flow = program.instruction(index).map(|it| it.instruction().flow());
            stays = slack.orders(index) || matches!(flow, Some(Flow::Return | Flow::Call(_)));
        } else if !stays && !guards.contains(&index) && (index >= opening || program.is_kernel) {
            findings.extend(slack.finding(index));
        }
    }
    Ok(())
}

impl Slack<'_> {
    fn finding(&self, index: usize) -> Option<Finding> {
        let subtarget = self.program.subtarget();
        let wait = self.program.instruction(index)?.instruction().wait(subtarget)?;
        let loosest = |(counter, count)| match counter {
            // No register waits for these, so such a wait is there for memory.
            Counter::Vscnt | Counter::Storecnt | Counter::Asynccnt | Counter::Tensorcnt => {
                (counter, count)
            }
            _ => (counter, *self.needed.get(&(index as u32, counter)).unwrap_or(&Counter::NO_WAIT)),
        };
        let counts: Vec<_> = wait.awaited_counts(subtarget).map(loosest).collect();
        if wait == Wait::Idle || wait.awaited_counts(subtarget).eq(counts.iter().copied()) {
            return None;
        }
        let fix = Some(Fix::wait(Edit::Replace, &counts, subtarget)?);
        Some(Finding { fix, ..Finding::at(Check::Slack, &self.program.flow.instructions()[index]) })
    }

    fn need(&mut self, index: u32, counter: Counter, count: u8) {
        let needed = self.needed.entry((index, counter)).or_insert(count);
        *needed = count.min(*needed);
    }

    fn need_for(&mut self, pending: &Pending) {
        if let Standing::Awaited(counter, index) = pending.key.standing {
            self.need(index, counter, pending.needed);
        }
    }

    /// Whether a wait that has turned out to be needed finishes it.
    fn is_settled(&self, pending: &Pending) -> bool {
        matches!(pending.key.standing, Standing::Awaited(counter, index)
            if self.needed.get(&(index, counter)).is_some_and(|&count| count <= pending.needed))
    }

    /// Keeps each wait as tight as what it has finished so far needs.
    fn need_all(&mut self, state: &mut InFlight, is_wanted: impl Fn(&Pending) -> bool) {
        state.list().iter().filter(|it| is_wanted(it)).for_each(|it| self.need_for(it));
        state.retain(|it| !self.is_settled(it));
    }

    /// Whether other waves may rely on what has finished before the instruction at `index`.
    fn orders(&self, index: usize) -> bool {
        let class = self.program.steps[index].class;
        // `glc`, `sc0` and `sc1`; from gfx12, the scope.
        let coherence = if self.program.subtarget().has_split_waits() { 0x18 } else { 0x11 };
        let policy = || self.program.field(index, OperandName::CPOL).unwrap_or(0);
        class.contains(Class::ORDERS)
            || class.intersects(Class::VMEM | Class::SMEM) && policy() & coherence != 0
    }
}

impl Watcher for Slack<'_> {
    fn wait(&mut self, state: &mut InFlight, index: usize, counter: Counter, count: u8) {
        state.retain(|it| !self.is_settled(it));
        let is_for_memory = |it: &Pending| {
            it.key.place == Place::NOWHERE && self.counters.of(it.key.queue) == counter
        };
        if state.list().iter().any(is_for_memory) || counter == Counter::Storecnt {
            self.need(index as u32, counter, count);
        }
        state.retain(|it| {
            if let Some(needed) =
                it.done_at(counter, self.counters).filter(|&needed| needed >= count)
            {
                if matches!(it.key.standing, Standing::Arrived(_)) {
                    return false;
                }
                (it.key.standing, it.needed) = (Standing::Awaited(counter, index as u32), needed);
            }
            !self.is_settled(it)
        });
    }

    fn clash(&mut self, state: &mut InFlight, _: usize, clashes: &mut [Clash]) {
        clashes.iter().for_each(|clash| self.need_for(&clash.pending));
        state.retain(|it| !self.is_settled(it));
    }

    fn before_memory(&mut self, state: &mut InFlight, index: usize) {
        let class = self.program.steps[index].class;
        if self.orders(index) {
            self.need_all(state, |_| true);
        } else if class.contains(Class::STORE | Class::VMEM) {
            // A store could overtake a scalar load of the same address.
            self.need_all(state, |it| it.key.queue == Queue::Scalar);
        }
    }

    fn after_memory(&mut self, state: &mut InFlight, index: usize) {
        // The wait after a coherent load may be the one that acquires.
        if self.orders(index) {
            state.add_effect_on_memory(self.program, index);
        }
    }

    fn leave(&mut self, state: &mut InFlight, block: &Block) {
        let is_lost = block.gap().is_some()
            || block
                .successors()
                .any(|next| self.program.flow.blocks()[next].vgpr_msbs().is_none());
        if is_lost || matches!(block.flow(), Flow::Return | Flow::Call(_)) {
            self.need_all(state, |_| true);
        }
    }
}
