//! Carries the list of what is in flight over a function's blocks until it settles.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem::swap;

use super::clash::Clash;
use super::in_flight::{CALLER, Counting, InFlight, Pending, Standing, Unit, join};
use crate::Counter;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Block;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::Program;
use crate::analysis::verify::queue::{Queue, Queues};
use crate::isa::{Flow, OperandName, Wait};

/// The most entries that are kept for the starts of all blocks together: 160 MiB.
const MOST_KEPT: usize = (160 << 20) / size_of::<Pending>();

/// What a walk tells, and leaves to be decided. A block may be walked several times, each time with
/// more in flight.
pub(super) trait Watcher {
    fn enter(&mut self, _block: usize) {}

    /// The instruction at `index` waits for `count` on `counter`.
    fn wait(&mut self, state: &mut InFlight, index: usize, counter: Counter, count: u8);

    /// The instruction at `index` uses registers too early.
    fn clash(&mut self, state: &mut InFlight, index: usize, clashes: &mut [Clash]);

    /// The instruction at `index` is of [`Class::ORDERS`] or reaches memory, and is not issued yet.
    fn before_memory(&mut self, _state: &mut InFlight, _index: usize) {}

    /// It has been issued.
    fn after_memory(&mut self, _state: &mut InFlight, _index: usize) {}

    fn leave(&mut self, state: &mut InFlight, block: &Block);
}

pub(super) fn walk(
    program: &Program,
    counters: &Counting,
    watcher: &mut impl Watcher,
    budget: &mut Budget,
) -> Result<(), AnalysisError> {
    let blocks = program.flow.blocks();
    let order: Vec<usize> = program.flow.order().collect();
    let mut rank = vec![0; blocks.len()];
    order.iter().enumerate().for_each(|(place, &block)| rank[block] = place);
    let mut at_start = vec![Vec::new(); blocks.len()];
    if program.is_callee {
        at_start[0] = left_by_caller();
    }

    // A change that goes backwards waits for the next round. So the latches of nested loops send
    // theirs round together, and not each by itself through all the loops inside it.
    let mut is_due = vec![true; blocks.len()];
    let mut first_round = 0..order.len();
    let (mut round, mut next_round) = (BinaryHeap::new(), BinaryHeap::new());
    let (mut state, mut clashes, mut kept) = (InFlight::new(), Vec::new(), 0);
    loop {
        let Some(place) = first_round.next().or_else(|| round.pop().map(|Reverse(it)| it)) else {
            if next_round.is_empty() {
                return Ok(());
            }
            swap(&mut round, &mut next_round);
            continue;
        };
        let (number, block) = (order[place], &blocks[order[place]]);
        is_due[number] = false;
        // Registers that are not known cannot be waited for, so nothing is carried through them.
        state.set(if block.vgpr_msbs().is_some() { &at_start[number] } else { &[] });
        watcher.enter(number);
        let mut work = block.instructions().len() + at_start[number].len();
        for index in block.instructions() {
            work += step(program, counters, watcher, &mut state, &mut clashes, index);
        }
        watcher.leave(&mut state, block);
        budget.spend(work + state.list().len())?;

        // A callee waits for everything before it returns.
        let next = block.next().filter(|_| !matches!(block.flow(), Flow::Call(_)));
        let list = state.sorted();
        for successor in next.into_iter().chain(block.target()).filter(|_| !list.is_empty()) {
            let before = at_start[successor].len();
            if join(&mut at_start[successor], list) && !is_due[successor] {
                is_due[successor] = true;
                if rank[successor] > place { &mut round } else { &mut next_round }
                    .push(Reverse(rank[successor]));
            }
            budget.spend(before)?;
            kept += at_start[successor].len() - before;
        }
        if kept > MOST_KEPT {
            return Err(AnalysisError::TooTangled);
        }
    }
}

/// By the calling convention, a caller waits for nothing: any register may have a load on its way.
fn left_by_caller() -> Vec<Pending> {
    let places = [
        (Place::NOWHERE, Queue::Memory),
        (Place::NOWHERE, Queue::Lds),
        (Place::ALL_SGPRS, Queue::Scalar),
        (Place::ALL_VECTOR, Queue::Memory),
        (Place::ALL_VECTOR, Queue::Lds),
    ];
    places.map(|(place, queue)| Pending::new(place, queue, Unit::Load, CALLER)).into()
}

/// Runs one instruction. Gives about how many entries of the list that looked at.
#[inline]
fn step(
    program: &Program,
    counters: &Counting,
    watcher: &mut impl Watcher,
    state: &mut InFlight,
    clashes: &mut Vec<Clash>,
    index: usize,
) -> usize {
    const WAITS: Class = Class::WAIT
        .union(Class::WAITS_FOR_EXPORTS)
        .union(Class::DRAINS_XCNT)
        .union(Class::BARRIER_WAIT);
    let step = &program.steps[index];
    let is_memory = step.queues != Queues::NONE || step.class.contains(Class::ORDERS);
    let mut passes = 0;
    if !state.list().is_empty() {
        if is_memory || step.class.intersects(WAITS) {
            passes += 1;
            wait(program, counters, watcher, state, index);
        }
        for touch in program.touches(index).iter().filter(|touch| state.may_concern(touch)) {
            passes += 1;
            clashes
                .extend(state.list().iter().filter_map(|it| Clash::of(program, index, touch, it)));
        }
        if !clashes.is_empty() {
            if step.queues.contains(Queue::VectorAddress) {
                translate_first(counters, state, clashes);
            }
            watcher.clash(state, index, clashes);
            clashes.clear();
        }
    }
    if is_memory {
        watcher.before_memory(state, index);
        state.issue(program, index, counters);
        watcher.after_memory(state, index);
    }
    passes * state.list().len()
}

/// Applies what the instruction at `index` waits for, in so many words or not.
fn wait(
    program: &Program,
    counters: &Counting,
    watcher: &mut impl Watcher,
    state: &mut InFlight,
    index: usize,
) {
    const WAITEXP: OperandName = OperandName::from_name("waitexp").unwrap();
    let (subtarget, step) = (program.subtarget(), &program.steps[index]);
    if step.class.contains(Class::WAIT) {
        match program.instruction(index).and_then(|it| it.instruction().wait(subtarget)) {
            Some(Wait::Register(counter)) => state.finish(counter, 0, counters),
            Some(Wait::Idle) => state.set(&[]),
            Some(wait) => {
                for (counter, count) in wait.awaited_counts(subtarget) {
                    watcher.wait(state, index, counter, count);
                }
            }
            None => {}
        }
    } else if step.class.contains(Class::WAITS_FOR_EXPORTS) {
        let count = program.field(index, WAITEXP).map_or(Counter::NO_WAIT, |count| count as u8);
        state.finish(Counter::Expcnt, count, counters);
    } else if subtarget.has_split_waits() {
        // Scalar and vector addresses are never being translated at the same time.
        let drains = step.class.contains(Class::DRAINS_XCNT);
        state.retain(|it| match it.key.queue {
            Queue::VectorAddress => !drains && !step.queues.contains(Queue::ScalarAddress),
            Queue::ScalarAddress => !drains && !step.queues.contains(Queue::VectorAddress),
            Queue::Barrier => !step.class.contains(Class::BARRIER_WAIT),
            _ => true,
        });
    }
}

/// A vector memory operation may overwrite another's source: that one's address is translated first.
fn translate_first(counters: &Counting, state: &mut InFlight, clashes: &mut Vec<Clash>) {
    clashes.retain(|Clash { pending, .. }| {
        if pending.key.queue == Queue::VectorAddress && pending.key.standing == Standing::InFlight {
            state.finish(Counter::Xcnt, pending.younger, counters);
        }
        pending.key.queue != Queue::VectorAddress
    });
}
