//! Which uses of a register must wait for what is in flight.

use super::in_flight::{CALLER, Pending, Standing, Unit};
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::program::{Program, Touch};
use crate::analysis::verify::queue::Queue;
use crate::isa::{AccessKind, Register};
use crate::{Feature, Generation};

/// A use of a register that comes before something is done.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash {
    pub(super) check: Check,
    pub(super) pending: Pending,
    pub(super) register: Option<Register>,
}

impl Clash {
    /// What is wrong with `touch`, of the instruction at `index`, while `pending` is in the list.
    #[inline]
    pub(super) fn of(
        program: &Program,
        index: usize,
        touch: &Touch,
        pending: &Pending,
    ) -> Option<Clash> {
        let place = pending.key.place;
        if !place.whole().overlaps(touch.place) || touch.kind == AccessKind::Keep {
            return None;
        }
        let check = match (check(program, index, touch, pending)?, pending.key.standing) {
            (_, Standing::Arrived(why)) => why,
            _ if pending.producer == CALLER => Check::EntryWait,
            (check, _) => check,
        };
        Some(Clash { check, pending: *pending, register: place.first_shared(touch.place) })
    }

    /// One that is about memory. Which operations a later one needs is not known, so it needs all.
    pub(super) fn of_memory(check: Check, pending: &Pending) -> Clash {
        let mut pending = *pending;
        pending.younger = 0;
        Clash { check, pending, register: None }
    }
}

fn check(program: &Program, index: usize, touch: &Touch, pending: &Pending) -> Option<Check> {
    let (subtarget, step, queue) = (program.subtarget(), &program.steps[index], pending.key.queue);
    let is_other_half = !pending.key.place.overlaps(touch.place);
    if queue.holds_sources() {
        return touch.writes().then_some(if is_other_half {
            Check::OtherHalf
        } else {
            Check::SourceInUse
        });
    }
    let unit = Unit::of(program, index);
    // Only a flat load's way through the LDS can overtake, and its other queue stands for that.
    let queue = if queue == Queue::FlatMemory { Queue::Memory } else { queue };
    let is_in_line = touch.writes() && step.queues.delivers_only_by(queue) && queue.is_in_order();
    let follows_in_queue = is_in_line && pending.key.unit == unit && unit != Unit::SamplerOrLoad;
    // Before gfx10 samples and loads take one path.
    if is_in_line && !follows_in_queue && !subtarget.generation().at_least(Generation::Gfx10) {
        return Some(Check::SameQueue);
    }
    if follows_in_queue {
        let is_memory = matches!(queue, Queue::Memory | Queue::Sample | Queue::Ray);
        if !is_memory || step.class.contains(Class::FLAT) {
            return Some(Check::SameQueue);
        }
        // From gfx12, loads count in order but write their registers as the data comes.
        if subtarget.has(Feature::VMEM_WRITE_VGPR_IN_ORDER) {
            return None;
        }
        if is_other_half {
            return Some(Check::OtherHalf);
        }
    }
    // With ECC a load of one half writes the whole register. On gfx11 it may undo or spoil what the
    // vector ALU does with the other half, but not what a memory instruction does.
    let is_memory = step.class.intersects(Class::VMEM | Class::LDS);
    let writes_whole = subtarget.has(Feature::SRAMECC_SUPPORT)
        || subtarget.has(Feature::D16_WRITE_VGPR32) && !is_memory;
    Some(match touch.writes() {
        _ if !is_other_half || writes_whole => early(touch),
        // From gfx11 LLVM takes a store of one half to read only that.
        false if is_memory && subtarget.generation().at_least(Generation::Gfx11) => return None,
        _ => Check::OtherHalf,
    })
}

fn early(touch: &Touch) -> Check {
    if touch.writes() { Check::EarlyWrite } else { Check::EarlyRead }
}
