//! Follows the registers from a kernel's entry.
//!
//! Only what is wrong on every path is a fault, so each further path can only take faults away. One pass in
//! order, which leaves out the edges back to loops, therefore settles almost every kernel. Only if that finds
//! something are those edges added, and the pass repeated until nothing changes.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::state::State;
use super::uses::{Fault, Kernel};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::{Block, Gap};
use crate::analysis::verify::class::Class;
use crate::analysis::verify::finding::Finding;
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::Touch;
use crate::isa::{Encoding, Flow};

type Slot = Option<Box<State>>;

/// Adds a path to `slot`, and says whether that changed it.
fn join(slot: &mut Slot, state: &State) -> bool {
    match slot {
        Some(known) => known.meet(state),
        None => {
            *slot = Some(Box::new(state.clone()));
            true
        }
    }
}

pub(super) fn find(kernel: &Kernel, budget: &mut Budget) -> Result<Vec<Finding>, AnalysisError> {
    let flow = kernel.program.flow;
    let mut looped: Vec<Slot> = vec![None; flow.blocks().len()];
    let mut faults = loop {
        budget.spend(flow.instructions().len())?;
        let (faults, has_changed) = pass(kernel, &mut looped);
        if faults.is_empty() || !has_changed {
            break faults;
        }
    };

    faults.sort_by_key(|it| it.at);
    let (code, mut findings) = (flow.instructions(), BTreeMap::<_, Finding>::new());
    for Fault { at, check, origin } in faults {
        let register = origin.map(|it| it.register);
        let cause = origin.filter(|it| it.reader != at).map(|it| &code[it.reader]);
        findings
            .entry((check, register.map(Place::of)))
            .and_modify(|first| first.repeats.push(code[at].address()))
            .or_insert_with(|| Finding {
                register,
                ..Finding::at(check, &code[at]).caused_by(cause)
            });
    }
    Ok(findings.into_values().collect())
}

/// The faults, and whether the states that come back to loops have changed.
fn pass(kernel: &Kernel, looped: &mut [Slot]) -> (Vec<Fault>, bool) {
    let (program, blocks) = (kernel.program, kernel.program.flow.blocks());
    let first = State::at_entry(&kernel.inputs, program.subtarget());
    // A jump that cannot be followed may lead anywhere, with anything set.
    let is_lost = blocks.iter().any(|it| it.is_reachable() && it.gap() == Some(Gap::ComputedJump));

    let (mut waiting, mut is_done) = (vec![Slot::None; blocks.len()], vec![false; blocks.len()]);
    let (mut faults, mut has_changed) = (Vec::new(), false);
    let (mut previous, mut settled) = (None::<&Block>, Settled::NONE);
    for number in program.flow.order() {
        let (block, mut slot) = (&blocks[number], waiting[number].take());
        if program.flow.entries().any(|it| it == number) {
            join(&mut slot, &first);
        }
        let Some(mut state) = slot else { continue };
        if let Some(back) = &looped[number] {
            state.meet(back);
        }
        if is_lost && number != 0 {
            *state = State::UNKNOWN;
        }
        is_done[number] = true;
        // What follows on from the last block can only watch less than that did.
        if previous.is_none_or(|it| it.next() != Some(number)) {
            settled = Settled::NONE;
        }
        run(kernel, block, &mut state, &mut settled, &mut faults);

        // Calls are not followed, and may set anything.
        let is_call = matches!(block.flow(), Flow::Call(_));
        if is_call {
            *state = State::UNKNOWN;
        }
        let mut ahead = None;
        for next in block.successors().filter(|&next| !is_call || block.next() == Some(next)) {
            if is_done[next] {
                has_changed |= join(&mut looped[next], &state);
            } else if let Some(other) = ahead.replace(next) {
                join(&mut waiting[other], &state);
            }
        }
        // The last to get the state needs no copy of it.
        match ahead.map(|next| &mut waiting[next]) {
            Some(Some(known)) => _ = known.meet(&state),
            Some(empty) => *empty = Some(state),
            None => {}
        }
        previous = Some(block);
    }
    (faults, has_changed)
}

/// The keys of operands that were lately seen to have no watched register. Almost all are, and one comparison
/// with this costs a third of a look at the set.
struct Settled([u32; 256]);

impl Settled {
    const NONE: Settled = Settled([0; 256]);

    /// Fibonacci hashing, which keeps neighbours apart.
    #[inline(always)]
    fn slot(&mut self, operand: Place) -> &mut u32 {
        &mut self.0[(operand.key().wrapping_mul(0x9e37_79b1) >> 24) as usize]
    }

    /// The place of the first of `touches` that has a watched register.
    #[inline(never)]
    fn first_watched(&mut self, touches: &[Touch], state: &State) -> Option<usize> {
        let mut rest = touches.iter();
        loop {
            let operand = rest.find(|it| *self.slot(it.place) != it.place.key())?.place;
            if state.watched.meets(operand) {
                return Some(touches.len() - rest.len() - 1);
            }
            *self.slot(operand) = operand.key();
        }
    }
}

fn run(
    kernel: &Kernel,
    block: &Block,
    state: &mut State,
    settled: &mut Settled,
    faults: &mut Vec<Fault>,
) {
    let (program, Range { start: mut at, end }) = (kernel.program, block.instructions());
    let mut classes = Class::empty();
    program.steps[at..end].iter().for_each(|it| classes |= it.class);
    if classes.contains(Class::VMEM) && !kernel.has_scratch {
        let is_scratch = |&at: &usize| {
            program.steps[at].class.contains(Class::VMEM)
                && program.instruction(at).and_then(|it| it.opcode().encoding())
                    == Some(Encoding::Scratch)
        };
        faults.extend((at..end).filter(is_scratch).filter_map(|at| kernel.scratch_access(at)));
    }
    let is_indexed = |&at: &usize| program.steps[at].class.contains(Class::INDEXES);
    let lost = classes.contains(Class::INDEXES).then(|| (at..end).find(is_indexed)).flatten();
    let lost = lost.or(block.vgpr_msbs().is_none().then_some(at));

    // The block's operands lie in a row, and are searched as one. An unknown word at its end has none.
    let unknown = usize::from(program.steps[end - 1].class.is_empty());
    let steps = &program.steps[..lost.unwrap_or(end - unknown)];
    let last = steps.last().map_or(0, |it| it.touches.end);
    while let Some(touches) = steps
        .get(at)
        .and_then(|it| program.all_touches().get(it.touches.start as usize..last as usize))
        && let Some(found) = settled.first_watched(touches, state)
    {
        let found = steps[at].touches.start + found as u32;
        at += steps[at..].iter().take_while(|it| it.touches.end <= found).count();
        let own = program.touches(at);
        if own.iter().any(|it| {
            it.reads() && *settled.slot(it.place) != it.place.key() && state.watched.meets(it.place)
        }) {
            if kernel.step(at, state, faults) {
                *settled = Settled::NONE;
            }
        } else {
            own.iter().filter(|it| it.writes()).for_each(|it| state.set(it));
        }
        at += 1;
    }
    if lost.is_some() {
        *state = State::UNKNOWN;
    }
}
