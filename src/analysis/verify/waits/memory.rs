//! The waits that no register asks for: the rule `lds`, and the one after a write-back.
//!
//! A binary does not say which part of the LDS an access reaches, and double buffering reads one part
//! while a load fills another. So an *error* is given only where the load in flight is the first thing
//! to go into the LDS on its path, and a read can be meant for nothing else. What is only likely to be
//! a fault is a note.
//!
//! Each of these operations has an entry with no place in the list of what is in flight, and its
//! [`Unit`] says what it stands for.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::OnceCell;

use super::clash::Clash;
use super::in_flight::{InFlight, Key, Pending, Standing, Unit};
use crate::Counter;
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::Program;
use crate::analysis::verify::queue::Queue;

const FILLS_LDS: Class = Class::WRITES_LDS.union(Class::LOADS_INTO_LDS);
const USES_LDS: Class = FILLS_LDS.union(Class::READS_LDS);

pub(super) struct Memory<'a> {
    program: &'a Program<'a>,
    /// Whether the function has a load into the LDS or a write-back.
    is_followed: bool,
    /// For each barrier, what may use the LDS from there to the next.
    after_barriers: OnceCell<BTreeMap<usize, Class>>,
    /// For each block, whether something may have filled the LDS before it, not counting earlier
    /// turns of its loops. A path that skips such a thing is seldom one that runs.
    follows_filling: OnceCell<Vec<bool>>,
}

impl<'a> Memory<'a> {
    pub(super) fn new(program: &'a Program<'a>) -> Memory<'a> {
        let is_followed = program.classes.intersects(Class::LOADS_INTO_LDS | Class::WRITES_BACK);
        Memory {
            program,
            is_followed,
            after_barriers: OnceCell::new(),
            follows_filling: OnceCell::new(),
        }
    }

    /// What the instruction at `index`, which is not issued yet, has not waited for.
    #[inline]
    pub(super) fn clashes(&self, state: &InFlight, index: usize) -> Vec<Clash> {
        let class = self.program.steps[index].class;
        if !self.is_followed && !class.contains(Class::BARRIER) {
            return Vec::new();
        }
        let clash = |pending: &Pending| {
            let check = self.check(index, class, pending)?;
            Some(Clash::of_memory(check, pending))
        };
        state.list().iter().filter_map(clash).collect()
    }

    fn check(&self, index: usize, class: Class, pending: &Pending) -> Option<Check> {
        let Key { unit, queue, standing, .. } = pending.key;
        let cause = self.program.steps.get(pending.producer as usize)?.class;
        let is_ahead =
            |wanted| class.contains(Class::BARRIER) && self.after_barrier(index).intersects(wanted);
        let comes_round = || {
            let block = &self.program.flow.blocks()[self.program.flow.block_of(index)];
            pending.producer as usize >= index && block.innermost_loop().is_some()
        };
        let is_store = class.contains(Class::STORE | Class::VMEM)
            && !class.intersects(Class::LOADS_INTO_LDS | Class::WRITES_BACK);
        Some(match unit {
            Unit::FirstIntoLds if class.contains(Class::READS_LDS) => Check::EarlyLdsRead,
            Unit::FirstIntoLds if is_ahead(Class::READS_LDS) => Check::EarlyBarrier,
            Unit::IntoLdsThenRead if class.contains(Class::LOADS_INTO_LDS) && comes_round() => {
                Check::UnawaitedLdsLoad
            }
            Unit::WriteBack if is_store => Check::EarlyRelease,
            _ if queue != Queue::Lds || standing != Standing::InFlight => return None,
            _ if cause.contains(Class::WRITES_LDS) && is_ahead(Class::READS_LDS) => {
                Check::AccessAtBarrier
            }
            _ if cause.contains(Class::READS_LDS) && is_ahead(FILLS_LDS) => Check::AccessAtBarrier,
            _ => return None,
        })
    }

    /// What is wrong with ending the program now.
    pub(super) fn at_end(&self, state: &InFlight) -> Vec<Clash> {
        let unawaited = state.list().iter().filter(|it| it.key.unit == Unit::IntoLdsThenRead);
        unawaited.map(|pending| Clash::of_memory(Check::UnawaitedLdsLoad, pending)).collect()
    }

    /// Any wait on a load's counter may be meant for it, whatever its count.
    #[inline]
    pub(super) fn wait(&self, state: &mut InFlight, counter: Counter) {
        if self.is_followed {
            let subtarget = self.program.subtarget();
            state.retain(|Pending { key, .. }| {
                !matches!(key.unit, Unit::IntoLds | Unit::IntoLdsThenRead)
                    || key.queue.counter(subtarget) != counter
            });
        }
    }

    /// The instruction at `index` has been issued.
    #[inline]
    pub(super) fn issued(&self, state: &mut InFlight, index: usize) {
        if !self.is_followed {
            return;
        }
        let step = &self.program.steps[index];
        let own = |unit, queue| Pending::new(Place::NOWHERE, queue, unit, index as u32);
        let queue = step.queues.iter().find(|it| !it.holds_sources() || *it == Queue::Store);
        if step.class.contains(Class::WRITES_BACK) {
            queue.into_iter().for_each(|queue| state.add(own(Unit::WriteBack, queue)));
        } else if step.class.contains(Class::LOADS_INTO_LDS)
            && let Some(queue) = queue
        {
            // One on another counter may arrive before the first.
            state.retain(|it| it.key.unit != Unit::FirstIntoLds || it.key.queue == queue);
            if core::mem::take(&mut state.lds_is_blank) && !self.follows_filling(index) {
                state.add(own(Unit::FirstIntoLds, queue));
            }
            state.add(own(Unit::IntoLds, queue));
        } else if step.class.contains(Class::WRITES_LDS)
            || step.class.contains(Class::FLAT | Class::STORE)
        {
            state.lds_is_blank = false;
            state.retain(|it| it.key.unit != Unit::FirstIntoLds);
        } else if step.class.contains(Class::BARRIER) {
            // Other waves may have run the function's stores.
            state.lds_is_blank &= !self.program.classes.contains(Class::WRITES_LDS);
        }
        if step.class.contains(Class::READS_LDS) {
            let loads = Vec::from_iter(
                state.list().iter().filter(|it| it.key.unit == Unit::IntoLds).copied(),
            );
            state.retain(|it| it.key.unit != Unit::IntoLds);
            for mut load in loads {
                load.key.unit = Unit::IntoLdsThenRead;
                state.add(load);
            }
        }
    }

    fn follows_filling(&self, index: usize) -> bool {
        let (flow, steps) = (self.program.flow, &self.program.steps);
        let by_block = self.follows_filling.get_or_init(|| {
            let mut before = vec![false; flow.blocks().len()];
            let mut after = before.clone();
            for block in flow.order() {
                before[block] = flow.predecessors(block).any(|it| after[it]);
                let own = &steps[flow.blocks()[block].instructions()];
                after[block] = before[block] || own.iter().any(|it| it.class.intersects(FILLS_LDS));
            }
            before
        });
        by_block[flow.block_of(index)]
    }

    fn after_barrier(&self, index: usize) -> Class {
        let flow = self.program.flow;
        let all = self.after_barriers.get_or_init(|| {
            let (mut all, mut at_end) =
                (BTreeMap::new(), vec![Class::empty(); flow.blocks().len()]);
            let mut due = Vec::from_iter(flow.order());
            while let Some(block) = due.pop() {
                let mut ahead = at_end[block];
                for index in flow.blocks()[block].instructions().rev() {
                    let class = self.program.steps[index].class;
                    if class.contains(Class::BARRIER) {
                        all.insert(index, core::mem::replace(&mut ahead, Class::empty()));
                    }
                    ahead |= class & USES_LDS;
                }
                for earlier in flow.comes_after(block) {
                    if !at_end[earlier].contains(ahead) {
                        at_end[earlier] |= ahead;
                        due.push(earlier);
                    }
                }
            }
            all
        });
        all.get(&index).copied().unwrap_or(Class::empty())
    }
}
