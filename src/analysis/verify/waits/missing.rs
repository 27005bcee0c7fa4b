//! The rules `wait` and `lds`: finds the waits that are missing or too weak.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::clash::Clash;
use super::conditions::Conditions;
use super::in_flight::{Counting, InFlight, Key, Pending, Standing};
use super::memory::Memory;
use super::walk::{Watcher, walk};
use crate::Counter;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Block;
use crate::analysis::verify::check::{Check, Rule, Severity};
use crate::analysis::verify::class::Class;
use crate::analysis::verify::finding::Finding;
use crate::analysis::verify::fix::{Edit, Fix};
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::Program;
use crate::analysis::verify::queue::Queue;
use crate::analysis::verify::trail::Trails;
use crate::isa::{Flow, Register};

/// A wait that one instruction lacks, on one counter.
#[derive(Clone, Copy)]
pub(super) struct Lack {
    pub(super) producer: u32,
    pub(super) index: usize,
    node: usize,
    pub(super) check: Check,
    pub(super) register: Option<Register>,
    pub(super) key: Key,
    pub(super) counter: Counter,
    pub(super) count: u8,
    /// The instruction that the wait goes before or after, if that is not the one at `index`.
    pub(super) ahead: Option<(usize, Edit)>,
}

pub(super) struct Missing<'a> {
    program: &'a Program<'a>,
    counters: &'a Counting,
    memory: &'a Memory<'a>,
    /// Whether only what is mended counts.
    pub(super) mends: bool,
    node: usize,
    /// What the latest walk of each node found.
    lacks: BTreeMap<usize, Vec<Lack>>,
}

/// Of the lacks that several nodes of one block have, keeps the worst.
pub(super) fn keep_worst(lacks: &mut Vec<Lack>) {
    let need = |it: &Lack| {
        let site = it.ahead.map(|(index, edit)| (index, edit == Edit::Follow));
        (it.index, site, it.counter, it.check.rule(), it.check.severity())
    };
    lacks.sort_by_key(|it| (need(it), it.count));
    lacks.dedup_by_key(|it| need(it));
}

pub(in crate::analysis::verify) fn find(
    program: &Program,
    budget: &mut Budget,
    findings: &mut Vec<Finding>,
) -> Result<(), AnalysisError> {
    let (counters, memory) = (&Counting::new(program.subtarget()), &Memory::new(program));
    let lacks_on = |conditions: Option<&Conditions>, budget: &mut Budget| {
        let mut missing = Missing::new(program, counters, memory);
        let nodes = walk(program, counters, conditions, &mut missing, budget)?;
        Ok::<_, AnalysisError>((missing.into_lacks(), nodes))
    };
    // If to keep paths apart takes too long, all of them are joined.
    let on_possible_paths = || {
        let budget = &mut Budget::new(program.steps.len());
        let conditions = Conditions::new(program, budget).ok()??;
        let (mut lacks, nodes) = lacks_on(Some(&conditions), budget).ok()?;
        keep_worst(&mut lacks);
        Some((lacks, nodes))
    };
    let is_grave =
        |it: &Lack| it.check.severity() == Severity::Error || it.check.rule() != Rule::Wait;
    let (mut lacks, nodes) = if program.flow.has_returns() {
        // With the paths joined, each return would lead to the block after every call.
        on_possible_paths().map_or_else(|| lacks_on(None, budget), Ok)?
    } else {
        let on_all = lacks_on(None, budget)?;
        on_all.0.iter().any(is_grave).then(on_possible_paths).flatten().unwrap_or(on_all)
    };

    // One producer's lacks are one finding, if one instruction can wait for them all.
    let apart = |lack: &Lack| match lack.counter {
        Counter::Loadcnt | Counter::Dscnt => None,
        counter => program.subtarget().has_split_waits().then_some(counter),
    };
    let cause =
        |lack: &Lack| (lack.producer, lack.check.severity(), lack.check.rule(), apart(lack));
    lacks.sort_by_key(|lack| (cause(lack), lack.index));
    let mut trails = Trails::new(program.flow, &nodes);
    for lacks in lacks.chunk_by(|a, b| cause(a) == cause(b)) {
        let (mut finding, first) = (finding(program, lacks), lacks[0]);
        let ends = [first.producer as usize, first.index];
        if finding.is_error() && finding.cause.is_some() {
            let room = counters.most(first.key.queue) - 1;
            let pass = |index, room| room_before(program, first.key.queue, index, room);
            trails.trace(&mut finding, first.node, ends, room, pass);
        }
        findings.push(finding);
    }
    Ok(())
}

/// How many more operations of `queue` may lie between the instruction at `index` and an earlier
/// one that is to stay in flight, if `room` may after it. `None` if that one cannot.
fn room_before(program: &Program, queue: Queue, index: usize, room: u8) -> Option<u8> {
    let (step, subtarget) = (&program.steps[index], program.subtarget());
    if !step.class.contains(Class::WAIT) {
        return room.checked_sub((step.queues.contains(queue) && queue.is_in_order()).into());
    }
    let wait = program.instruction(index).and_then(|it| it.instruction().wait(subtarget));
    let mut counts = wait.into_iter().flat_map(|wait| wait.awaited_counts(subtarget));
    match counts.find(|&(counter, _)| counter == queue.counter(subtarget)) {
        Some((_, count)) => Some(room.min(count.checked_sub(1)?)),
        None => Some(room),
    }
}

fn finding(program: &Program, lacks: &[Lack]) -> Finding {
    let (code, first) = (program.flow.instructions(), lacks[0]);
    let mut counts: Vec<_> = lacks.iter().map(|lack| (lack.counter, lack.count)).collect();
    counts.sort_unstable();
    counts.dedup_by_key(|(counter, _)| *counter);
    let later = lacks.chunk_by(|a, b| a.index == b.index).skip(1);
    Finding {
        register: first.register,
        fix: Fix::wait(Edit::Insert, &counts, program.subtarget()),
        repeats: later.map(|lacks| code[lacks[0].index].address()).collect(),
        ..Finding::at(first.check, &code[first.index]).caused_by(code.get(first.producer as usize))
    }
}

impl<'a> Missing<'a> {
    pub(super) fn new(
        program: &'a Program<'a>,
        counters: &'a Counting,
        memory: &'a Memory<'a>,
    ) -> Missing<'a> {
        Missing { program, counters, memory, mends: false, node: 0, lacks: BTreeMap::new() }
    }

    pub(super) fn into_lacks(self) -> Vec<Lack> {
        self.lacks.into_values().flatten().collect()
    }

    /// What this walk of the node at hand has found.
    pub(super) fn latest(&mut self) -> &mut Vec<Lack> {
        self.lacks.entry(self.node).or_default()
    }

    /// Whether LLVM would take `counter` to fall in no order.
    fn is_mixed(&self, state: &InFlight, counter: Counter) -> bool {
        let in_flight = state.list().iter().filter(|it| it.key.standing == Standing::InFlight);
        let mut seen = None;
        in_flight.map(|it| it.key.queue).any(|queue| {
            matches!(queue, Queue::FlatMemory | Queue::FlatLds)
                || self.counters.of(queue) == counter && *seen.get_or_insert(queue) != queue
        })
    }
}

impl Watcher for Missing<'_> {
    fn enter(&mut self, node: usize) {
        self.node = node;
        self.lacks.remove(&node);
    }

    fn wait(&mut self, state: &mut InFlight, _: usize, counter: Counter, count: u8) {
        self.memory.wait(state, counter);
        let is_mixed = count > 0 && self.is_mixed(state, counter);
        state.retain(|it| {
            if it.done_at(counter, self.counters).is_none_or(|needed| needed < count) {
                return true;
            }
            it.key.standing = Standing::Arrived(Check::MixedCounter);
            is_mixed && it.key.place != Place::NOWHERE
        });
    }

    fn clash(&mut self, state: &mut InFlight, index: usize, clashes: &mut [Clash]) {
        let counter = |clash: &Clash| self.counters.of(clash.pending.key.queue);
        let is_note = |clash: &Clash| clash.check.severity() == Severity::Note;
        // That something was not checked must not give way to a note that passes.
        let weight = |it: &Clash| {
            (is_note(it), it.check.rule() != Rule::Unchecked, it.pending.younger, it.check)
        };
        clashes.sort_by_key(|clash| (counter(clash), weight(clash)));
        for on_counter in clashes.chunk_by(|a, b| counter(a) == counter(b)) {
            let worst @ Clash { check, pending, register } = on_counter[0];
            let counts = |it: &&Clash| !self.mends || it.check.is_mended();
            // A wait for a result, which comes earlier in this order, may have freed the sources too.
            let is_over = |it: &Clash| self.mends && !state.list().contains(&it.pending);
            if !counts(&&worst)
                || counter(&worst) == Counter::Xcnt && on_counter.iter().all(is_over)
            {
                continue;
            }
            let on_counter = on_counter.iter().filter(counts);
            // The fix also ends the notes that a looser one would leave.
            let is_mixed = on_counter.clone().any(|it| it.check == Check::MixedCounter)
                || self.is_mixed(state, counter(&worst));
            let least = on_counter.map(|it| it.pending.younger).min();
            let count = least.filter(|_| !is_mixed).unwrap_or(0);
            let lack = Lack {
                producer: pending.producer,
                index,
                node: self.node,
                check,
                register,
                key: pending.key,
                counter: counter(&worst),
                count,
                ahead: None,
            };
            self.latest().push(lack);
            // Go on as if the fix were made, so that one missing wait is one finding. A note asks
            // for no wait, and to assume one could hide an error.
            if self.mends || !is_note(&worst) {
                state.finish(lack.counter, count, self.counters);
            }
        }
        let has_arrived = |it: &Pending| it.key.standing != Standing::InFlight;
        state.retain(|it| !(has_arrived(it) && clashes.iter().any(|clash| clash.pending == *it)));
    }

    fn before_memory(&mut self, state: &mut InFlight, index: usize) {
        let mut clashes = self.memory.clashes(state, index);
        if !clashes.is_empty() {
            self.clash(state, index, &mut clashes);
        }
    }

    fn after_memory(&mut self, state: &mut InFlight, index: usize) {
        self.memory.issued(state, index);
    }

    fn leave(&mut self, state: &mut InFlight, block: &Block) {
        if block.flow() == Flow::End {
            self.clash(state, block.instructions().end - 1, &mut self.memory.at_end(state));
        } else if self.program.is_callee && block.returns_to_caller() {
            let results = state.list().iter().filter(|Pending { key, .. }| {
                // The jump itself waits until addresses are translated.
                key.place != Place::NOWHERE && self.counters.of(key.queue) != Counter::Xcnt
            });
            let clash = |pending: &Pending| Clash {
                check: match pending.key.standing {
                    Standing::Arrived(why) => why,
                    _ => Check::ReturnWait,
                },
                pending: *pending,
                register: pending.key.place.first_shared(pending.key.place),
            };
            let mut clashes: Vec<Clash> = results.map(clash).collect();
            self.clash(state, block.instructions().end - 1, &mut clashes);
        }
    }
}
