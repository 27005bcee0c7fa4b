//! Carries the list of what is in flight over a function's blocks until it settles.

use alloc::vec::Vec;

use super::clash::Clash;
use super::conditions::Conditions;
use super::in_flight::{CALLER, Counting, InFlight, Pending, Standing, Unit};
use super::indexed::Indexed;
use super::paths::Paths;
use crate::Counter;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Block;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::Program;
use crate::analysis::verify::queue::{Queue, Queues};
use crate::analysis::verify::trail::Node;
use crate::isa::{OperandName, Wait};

/// What a walk tells, and leaves to be decided. A block may be walked several times, each time with
/// more in flight.
pub(super) trait Watcher {
    fn enter(&mut self, _node: usize) {}

    /// The instruction at `index` waits for `count` on `counter`.
    fn wait(&mut self, state: &mut InFlight, index: usize, counter: Counter, count: u8);

    /// The instruction at `index` uses registers too early.
    fn clash(&mut self, state: &mut InFlight, index: usize, clashes: &mut [Clash]);

    /// The instruction at `index` is of [`Class::ORDERS`] or reaches memory, and is not issued yet.
    fn before_memory(&mut self, _state: &mut InFlight, _index: usize) {}

    /// It has been issued.
    fn after_memory(&mut self, _state: &mut InFlight, _index: usize) {}

    fn leave(&mut self, state: &mut InFlight, block: &Block);

    /// Whether a wait for all that the caller has left in flight is taken to open the function.
    fn awaits_caller(&self) -> bool {
        false
    }

    /// Whether [`go_on`](Self::go_on) is to be called for `block`.
    fn waits_after(&self, _block: &Block) -> bool {
        false
    }

    /// Control goes on from `block` to the one after it, and not by a branch.
    fn go_on(&mut self, _state: &mut InFlight, _block: &Block) {}
}

/// With `conditions` it leaves out the paths that cannot be run, and gives the nodes that the others
/// go through. Without, each block is one node.
pub(super) fn walk(
    program: &Program,
    counters: &Counting,
    conditions: Option<&Conditions>,
    watcher: &mut impl Watcher,
    budget: &mut Budget,
) -> Result<Vec<Node>, AnalysisError> {
    let (blocks, indexed) = (program.flow.blocks(), Indexed::new(program));
    let mut paths = Paths::new(program.flow, conditions);
    let left =
        if program.is_callee && !watcher.awaits_caller() { left_by_caller() } else { Vec::new() };
    let is_blank = !program.is_callee && program.classes.contains(Class::LOADS_INTO_LDS);
    for entry in program.flow.entries() {
        paths.arrive(None, entry, (&left, is_blank), budget)?;
    }
    let (mut state, mut clashes) = (InFlight::new(), Vec::new());
    while let Some((node, number, start)) = paths.next() {
        let block = &blocks[number];
        // Registers that are not known cannot be waited for, so nothing is carried through them.
        state.set(if block.vgpr_msbs().is_some() { &start.list } else { &[] });
        state.lds_is_blank = start.lds_is_blank;
        watcher.enter(node);
        let mut work = block.instructions().len() + start.list.len();
        for index in block.instructions() {
            work += step(program, counters, &indexed, watcher, &mut state, &mut clashes, index);
        }
        watcher.leave(&mut state, block);
        budget.spend(work + state.list().len())?;

        let lds_is_blank = state.lds_is_blank;
        let list = state.sorted();
        let after_wait = block.next().filter(|_| watcher.waits_after(block));
        for next in block.runs_next().filter(|&next| Some(next) != after_wait) {
            paths.arrive(Some(node), next, (list, lds_is_blank), budget)?;
        }
        if let Some(next) = after_wait {
            watcher.go_on(&mut state, block);
            paths.arrive(Some(node), next, (state.sorted(), lds_is_blank), budget)?;
        }
        // Another function waits for everything before it returns.
        if let Some(next) = block.resumes().or(program.lost_return(block)) {
            paths.arrive(None, next, (&[], false), budget)?;
        }
    }
    Ok(paths.into_nodes())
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
    indexed: &Indexed,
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
        if !indexed.is_empty() {
            passes += 1;
            indexed.find(program, index, state.list(), clashes);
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
