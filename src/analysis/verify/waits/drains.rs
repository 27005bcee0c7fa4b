//! The waits in loops that empty loads which are not needed yet.
//!
//! ```text
//! global_load_dword v1, …     a prefetch for the next turn
//! scratch_load_dword v9, …    the reload of a spill
//! s_waitcnt vmcnt(0)          loads finish in order, so to get v9 this waits for v1 too
//! v_add_f32 v2, v2, v9
//! ```
//!
//! The walk tells what each wait finishes. A look ahead from the wait then finds the first instruction
//! that needs any of that, and what else is needed close behind it. The other loads were emptied.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::mem::{replace, take};

use super::clash::Clash;
use super::in_flight::{CALLER, Counting, InFlight, Pending, Standing};
use super::walk::{Watcher, walk};
use crate::Counter;
use crate::abi::KernelDescriptor;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::{Block, ControlFlow};
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::Program;
use crate::analysis::verify::queue::Queue;
use crate::analysis::verify::reader::Reader;

/// How many instructions after a wait are searched for the first that needs it.
const FAR: usize = 64;
/// A load is needed too if its use is within this many instructions of the use of one that is.
const NEAR: usize = 4;

/// A wait that empties loads. Instructions are named by their places in the graph.
pub(crate) struct Drained {
    /// The innermost loop that it is in.
    pub(crate) in_loop: usize,
    pub(crate) wait: usize,
    pub(crate) counter: Counter,
    /// How many operations it leaves in flight at most.
    pub(crate) count: u8,
    /// The youngest operation that is needed.
    pub(crate) awaited: Option<usize>,
    pub(crate) needed_by: Option<usize>,
    /// The oldest first.
    pub(crate) emptied: Vec<usize>,
}

/// In the order of the waits' addresses.
pub(crate) fn drained(
    flow: &ControlFlow,
    descriptor: Option<&KernelDescriptor>,
) -> Result<Vec<Drained>, AnalysisError> {
    if flow.loops().is_empty() {
        return Ok(Vec::new());
    }
    let program = &Program::new(flow, descriptor, &mut Reader::new(flow.instructions().len()));
    let budget = &mut Budget::new(program.steps.len());
    let counters = &Counting::new(program.subtarget());
    let mut waits = Waits { program, counters, finished: BTreeMap::new() };
    walk(program, counters, None, &mut waits, budget)?;

    let mut ahead = Ahead { program, nests: Nests::new(flow), seen: vec![0; program.steps.len()] };
    let mut all = Vec::new();
    for (turn, (wait, finished)) in (1..).zip(waits.finished) {
        all.extend(ahead.drained(wait, finished, turn, budget)?);
    }
    Ok(all)
}

fn loop_of(flow: &ControlFlow, index: usize) -> Option<usize> {
    flow.blocks()[flow.block_of(index)].innermost_loop()
}

fn is_load(program: &Program, pending: &Pending) -> bool {
    let class = program.steps[pending.producer as usize].class;
    pending.key.place != Place::NOWHERE || class.contains(Class::LOADS_INTO_LDS)
}

/// Watches what the waits in loops finish.
struct Waits<'a> {
    program: &'a Program<'a>,
    counters: &'a Counting,
    /// What the latest walk of each found, which has all that the earlier ones did.
    finished: BTreeMap<(usize, Counter, u8), Vec<Pending>>,
}

impl Watcher for Waits<'_> {
    fn wait(&mut self, state: &mut InFlight, index: usize, counter: Counter, count: u8) {
        if loop_of(self.program.flow, index).is_some() {
            let is_finished = |it: &&Pending| {
                it.producer != CALLER
                    && !it.key.queue.holds_sources()
                    && !matches!(it.key.standing, Standing::Arrived(_))
                    && it.done_at(counter, self.counters).is_some_and(|needed| needed >= count)
            };
            let finished = state.list().iter().filter(is_finished).copied();
            self.finished.insert((index, counter, count), finished.collect());
        }
        state.finish(counter, count, self.counters);
    }

    /// A missing wait is for `verify` to report. What it lacks counts for no later wait.
    fn clash(&mut self, state: &mut InFlight, _: usize, clashes: &mut [Clash]) {
        state.retain(|it| clashes.iter().all(|clash| clash.pending != *it));
    }

    /// Otherwise a loop's prefetch would be taken for the one before the loop, which fills the same
    /// registers, and all loads into the LDS for one.
    fn after_memory(&mut self, state: &mut InFlight, index: usize) {
        if loop_of(self.program.flow, index).is_some() {
            state.retain(|it| {
                let is_new = it.producer == index as u32 && it.key.standing == Standing::InFlight;
                let queue = it.key.queue;
                if is_new && queue.is_in_order() && !queue.holds_sources() {
                    it.key.standing = Standing::Apart(it.producer);
                }
                true
            });
        }
    }

    fn leave(&mut self, _: &mut InFlight, _: &Block) {}
}

/// For each loop, the outermost around it and the last inside it. It is both itself if there is none.
struct Nests(Vec<(usize, usize)>);

impl Nests {
    fn new(flow: &ControlFlow) -> Nests {
        let parents = flow.loops().iter().map(|it| it.parent()).enumerate();
        let mut all = Vec::<(usize, usize)>::new();
        for (number, parent) in parents.clone() {
            all.push((parent.map_or(number, |it| all[it].0), number));
        }
        for (number, parent) in parents.rev().filter_map(|(number, it)| Some((number, it?))) {
            all[parent].1 = all[parent].1.max(all[number].1);
        }
        Nests(all)
    }

    fn holds(&self, outer: usize, inner: Option<usize>) -> bool {
        inner.is_some_and(|it| (outer..=self.0[outer].1).contains(&it))
    }
}

/// Looks ahead from one wait after another.
struct Ahead<'a> {
    program: &'a Program<'a>,
    nests: Nests,
    /// For each instruction, the last turn that came to it.
    seen: Vec<usize>,
}

impl Ahead<'_> {
    fn drained(
        &mut self,
        (wait, counter, count): (usize, Counter, u8),
        mut unneeded: Vec<Pending>,
        turn: usize,
        budget: &mut Budget,
    ) -> Result<Option<Drained>, AnalysisError> {
        let (program, flow) = (self.program, self.program.flow);
        let Some(in_loop) = loop_of(flow, wait) else { return Ok(None) };
        let (mut needed, mut needed_by) = (Vec::<Pending>::new(), None);
        let (mut next, mut left) = (Vec::new(), FAR);
        self.go_on(wait, in_loop, true, &mut next);
        while left > 0 && !next.is_empty() && !unneeded.is_empty() {
            left -= 1;
            for index in take(&mut next) {
                if replace(&mut self.seen[index], turn) == turn {
                    continue;
                }
                budget.spend(1 + unneeded.len())?;
                let (before, is_first) = (needed.len(), needed_by.is_none());
                needed.extend(unneeded.extract_if(.., |it| needs(program, index, it, is_first)));
                if needed.len() > before || is_first && orders(program, index) {
                    (needed_by, left) = (needed_by.or(Some(index)), NEAR);
                }
                self.go_on(index, in_loop, needed_by.is_none(), &mut next);
            }
        }

        // A load from before the loops is in flight in their first turn alone.
        let outermost = self.nests.0[in_loop].0;
        unneeded.retain(|it| {
            is_load(program, it)
                && self.nests.holds(outermost, loop_of(flow, it.producer as usize))
                && needed.iter().all(|other| other.producer != it.producer)
        });
        unneeded.sort_unstable_by_key(|it| (it.producer, it.younger));
        unneeded.dedup_by_key(|it| it.producer);
        unneeded.sort_by_key(|it| !it.younger);
        let youngest = needed.iter().min_by_key(|it| {
            (it.younger, !matches!(it.key.standing, Standing::Apart(_)), !it.producer)
        });
        Ok((!unneeded.is_empty()).then(|| Drained {
            in_loop,
            wait,
            counter,
            count,
            awaited: youngest.map(|it| it.producer as usize),
            needed_by,
            emptied: unneeded.iter().map(|it| it.producer as usize).collect(),
        }))
    }

    /// Adds to `next` the instructions of the loop that can run just after the one at `index`.
    fn go_on(&self, index: usize, in_loop: usize, may_go_round: bool, next: &mut Vec<usize>) {
        let flow = self.program.flow;
        let block = &flow.blocks()[flow.block_of(index)];
        if index + 1 < block.instructions().end {
            return next.push(index + 1);
        }
        let header = flow.loops()[in_loop].header();
        let blocks = block.runs_next().filter(|&it| may_go_round || it != header);
        let blocks = blocks.map(|it| &flow.blocks()[it]);
        let inside = blocks.filter(|it| self.nests.holds(in_loop, it.innermost_loop()));
        next.extend(inside.map(|it| it.instructions().start));
    }
}

/// Whether a wait before the instruction at `index` may be there for memory, as at a barrier or a fence.
fn orders(program: &Program, index: usize) -> bool {
    let class = program.steps[index].class;
    class.contains(Class::ORDERS) && !class.intersects(Class::COPIES | Class::LOADS_INTO_LDS)
}

/// Whether the instruction at `index` must not start before `pending` is done. `is_first` says that no
/// earlier one has needed the wait.
fn needs(program: &Program, index: usize, pending: &Pending, is_first: bool) -> bool {
    let class = program.steps[index].class;
    let is_for_memory = pending.key.place == Place::NOWHERE;
    let uses_lds = matches!(pending.key.queue, Queue::Lds | Queue::FlatLds);
    if class.intersects(Class::BARRIER | Class::BARRIER_WAIT) {
        // Other waves see the LDS and memory, and not this one's registers.
        return is_for_memory || uses_lds;
    }
    // Which memory an instruction reaches is not known, so it counts only if nothing else explains the wait.
    let may_meet_in_memory = orders(program, index)
        || class.contains(Class::READS_LDS) && is_for_memory && is_load(program, pending)
        || class.intersects(Class::COPIES | Class::LOADS_INTO_LDS) && uses_lds;
    is_first && may_meet_in_memory
        || program.touches(index).iter().any(|it| Clash::of(program, index, it, pending).is_some())
}
