//! Waits that can stand before a loop.
//!
//! ```text
//!       global_load_dword v1, …
//! loop: global_store_dword …        with the wait in the loop, each turn would wait for a store
//!       v_add_f32 v2, v2, v1
//!       s_cbranch_scc1 loop
//! ```
//!
//! A wait for a register that its loop never loads is needed in the first turn alone. It is *hoisted*
//! to the ways into the outermost such loop.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;

use super::clash::Clash;
use super::in_flight::{CALLER, Counting, InFlight};
use super::missing::{Lack, Missing};
use super::walk::Watcher;
use crate::Counter;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::{Block, ControlFlow};
use crate::analysis::verify::fix::Edit;
use crate::analysis::verify::place::{Place, Places};
use crate::analysis::verify::program::Program;
use crate::analysis::verify::queue::Queues;
use crate::isa::Flow;

/// The last instruction of a block, and whether a wait goes after it and not before.
type Way = (usize, bool);

#[derive(Default)]
pub(super) struct Ahead {
    /// Whether the function opens with a wait for all that its caller has left in flight.
    pub(super) awaits_caller: bool,
    /// The lacks that are ended on each way into a loop.
    ways: BTreeMap<Way, Vec<Lack>>,
}

/// The memory instructions of one loop, with those of the loops inside it.
#[derive(Clone)]
struct Traffic {
    queues: Queues,
    results: Places,
    sources: Places,
}

impl Ahead {
    pub(super) fn is_empty(&self) -> bool {
        !self.awaits_caller && self.ways.is_empty()
    }

    /// Hoists those of `lacks` that can be. The lacks of one instruction must be neighbours.
    pub(super) fn of(
        program: &Program,
        counters: &Counting,
        lacks: &[Lack],
        budget: &mut Budget,
    ) -> Result<Ahead, AnalysisError> {
        let (flow, mut ahead) = (program.flow, Ahead::default());
        if flow.loops().is_empty() {
            return Ok(ahead);
        }
        let (mut traffic, mut ways) = (None, BTreeMap::new());
        for lacks in lacks.chunk_by(|a, b| a.index == b.index) {
            let block = &flow.blocks()[flow.block_of(lacks[0].index)];
            let Some(innermost) = block.innermost_loop() else { continue };
            budget.spend(flow.loops()[innermost].depth())?;
            let comes_from_outside = |lack: &Lack| {
                lack.key.place != Place::NOWHERE
                    && lack.producer != CALLER
                    && !block.instructions().contains(&(lack.producer as usize))
            };
            if !lacks.iter().any(comes_from_outside) {
                continue;
            }
            let traffic = &*traffic.get_or_insert_with(|| Traffic::of_loops(program));
            let leaves = |lack: &Lack, number: usize| {
                let Traffic { results, sources, .. } = &traffic[number];
                let own = if lack.key.queue.holds_sources() { sources } else { results };
                comes_from_outside(lack) && !own.meets(lack.key.place)
            };
            // A count costs nothing in a wait that stays anyway, if the loop never raises its counter.
            let shares_wait = !program.subtarget().has_split_waits()
                && lacks.iter().any(|it| !leaves(it, innermost));
            for lack in lacks {
                let is_raised =
                    traffic[innermost].queues.iter().any(|it| counters.of(it) == lack.counter);
                let outermost = around(flow, Some(innermost))
                    .take_while(|&number| (is_raised || !shares_wait) && leaves(lack, number))
                    .filter(|&it| ways.entry(it).or_insert_with(|| ways_into(flow, it)).is_some())
                    .last();
                let own = outermost.and_then(|number| ways[&number].as_deref()).unwrap_or_default();
                budget.spend(own.len())?;
                for &way in own {
                    let hoisted = ahead.ways.entry(way).or_default();
                    if hoisted.iter().all(|it| it.key != lack.key) {
                        hoisted.push(*lack);
                    }
                }
            }
        }
        Ok(ahead)
    }
}

impl Traffic {
    fn of_loops(program: &Program) -> Vec<Traffic> {
        let none = Traffic { queues: Queues::NONE, results: Places::EMPTY, sources: Places::EMPTY };
        let (loops, blocks) = (program.flow.loops(), program.flow.blocks());
        let mut all = vec![none; loops.len()];
        for block in blocks {
            let Some(own) = block.innermost_loop().map(|it| &mut all[it]) else { continue };
            for index in block.instructions().filter(|&it| program.steps[it].queues != Queues::NONE)
            {
                own.queues = program.steps[index].queues.iter().fold(own.queues, Queues::with);
                for touch in program.touches(index) {
                    if touch.writes() { &mut own.results } else { &mut own.sources }
                        .insert(touch.place);
                }
            }
        }
        for (number, inner) in loops.iter().enumerate().rev() {
            let (earlier, own) = all.split_at_mut(number);
            if let Some(outer) = inner.parent().map(|it| &mut earlier[it]) {
                outer.queues = own[0].queues.iter().fold(outer.queues, Queues::with);
                outer.results.extend(&own[0].results);
                outer.sources.extend(&own[0].sources);
            }
        }
        all
    }
}

/// A loop, and then those around it.
fn around(flow: &ControlFlow, innermost: Option<usize>) -> impl Iterator<Item = usize> {
    successors(innermost, |&number| flow.loops()[number].parent())
}

/// `None` if some way in has no place for a wait outside other loops.
fn ways_into(flow: &ControlFlow, number: usize) -> Option<Vec<Way>> {
    let (blocks, header) = (flow.blocks(), flow.loops()[number].header());
    let depth = flow.loops()[number].depth();
    let is_inside = |block: &Block| {
        let mut deep = around(flow, block.innermost_loop());
        deep.find(|&it| flow.loops()[it].depth() <= depth) == Some(number)
    };
    let way = |from: &Block| {
        let last = from.instructions().end - 1;
        let is_in_no_other = |own| around(flow, Some(number)).any(|it| it == own);
        match from.flow() {
            Flow::Call(_) | Flow::Return => None,
            _ if from.target() == Some(header) => {
                from.innermost_loop().is_none_or(is_in_no_other).then_some((last, false))
            }
            _ => (from.next() == Some(header)).then_some((last, true)),
        }
    };
    flow.predecessors(header).map(|it| &blocks[it]).filter(|it| !is_inside(it)).map(way).collect()
}

/// Watches a walk in which the waits of `ahead` are made.
pub(super) struct Hoisting<'a> {
    pub(super) missing: Missing<'a>,
    pub(super) ahead: &'a Ahead,
}

impl Hoisting<'_> {
    fn pass(&mut self, state: &mut InFlight, way @ (last, is_after): Way) {
        let Some(hoisted) = self.ahead.ways.get(&way) else { return };
        let lack_for = |key| hoisted.iter().find(|it| it.key == key);
        let mut clashes = Vec::from_iter(state.list().iter().filter_map(|&pending| {
            let &Lack { check, register, .. } = lack_for(pending.key)?;
            Some(Clash { check, pending, register })
        }));
        let before = self.missing.latest().len();
        self.missing.clash(state, last, &mut clashes);
        for lack in &mut self.missing.latest()[before..] {
            lack.index = lack_for(lack.key).map_or(last, |it| it.index);
            lack.ahead = Some((last, if is_after { Edit::Follow } else { Edit::Insert }));
        }
    }
}

impl Watcher for Hoisting<'_> {
    fn enter(&mut self, node: usize) {
        self.missing.enter(node);
    }

    fn wait(&mut self, state: &mut InFlight, index: usize, counter: Counter, count: u8) {
        self.missing.wait(state, index, counter, count);
    }

    fn clash(&mut self, state: &mut InFlight, index: usize, clashes: &mut [Clash]) {
        self.missing.clash(state, index, clashes);
    }

    fn before_memory(&mut self, state: &mut InFlight, index: usize) {
        self.missing.before_memory(state, index);
    }

    fn after_memory(&mut self, state: &mut InFlight, index: usize) {
        self.missing.after_memory(state, index);
    }

    fn leave(&mut self, state: &mut InFlight, block: &Block) {
        self.missing.leave(state, block);
        self.pass(state, (block.instructions().end - 1, false));
    }

    fn awaits_caller(&self) -> bool {
        self.ahead.awaits_caller
    }

    fn waits_after(&self, block: &Block) -> bool {
        self.ahead.ways.contains_key(&(block.instructions().end - 1, true))
    }

    fn go_on(&mut self, state: &mut InFlight, block: &Block) {
        self.pass(state, (block.instructions().end - 1, true));
    }
}
