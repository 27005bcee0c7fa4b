//! What may be in flight at one instruction.

use alloc::vec::Vec;

use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::{Place, Places};
use crate::analysis::verify::program::{Program, Touch, is_data};
use crate::analysis::verify::queue::{Queue, Queues};
use crate::{Counter, Feature, Subtarget};

/// In place of an instruction's index: the function's caller.
pub(super) const CALLER: u32 = u32::MAX;

/// The unit that does a vector memory operation. Two of them write registers in no set order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unit {
    Load,
    Store,
    Sampler,
    /// On gfx11.5, a sample that may be done as a load.
    SamplerOrLoad,
    Ray,

    // The rest have no place, and are followed by `memory.rs`.
    /// A load into the LDS before which nothing has gone there.
    FirstIntoLds,
    /// A load into the LDS with no wait on its counter since; and that, with a read of the LDS since.
    IntoLds,
    IntoLdsThenRead,
    WriteBack,
}

impl Unit {
    pub(super) fn of(program: &Program, index: usize) -> Unit {
        let step = &program.steps[index];
        let is_accelerated = || {
            let image = program.instruction(index).and_then(|it| it.opcode().image());
            program.subtarget().has(Feature::POINT_SAMPLE_ACCEL)
                && image.is_some_and(|it| it.operation().may_accelerate_point_sampling())
        };
        match step.class {
            class if class.contains(Class::RAY) => Unit::Ray,
            class if class.contains(Class::SAMPLE) && is_accelerated() => Unit::SamplerOrLoad,
            class if class.contains(Class::SAMPLE) => Unit::Sampler,
            _ if step.queues.contains(Queue::Store) => Unit::Store,
            _ => Unit::Load,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    InFlight,
    /// It has arrived, but LLVM would not count on that, for this reason.
    Arrived(Check),
    /// It has arrived only because the instruction at this index waits for this counter.
    Awaited(Counter, u32),
    /// In flight from the instruction at this index, and kept apart from what others have issued.
    #[cfg(feature = "assemble")]
    Apart(u32),
}

/// What tells one entry of the list from another. It leaves out the producer, so the list's length
/// is bounded by the registers and not by the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    /// [`Place::NOWHERE`] stands for an effect on memory.
    pub(super) place: Place,
    pub(super) queue: Queue,
    pub(super) unit: Unit,
    pub(super) standing: Standing,
}

/// A result that is on its way, or a source that is still needed. Each count is the least over all
/// paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pending {
    pub(super) key: Key,
    pub(super) producer: u32,
    /// Later operations of its queue.
    pub(super) younger: u8,
    /// For [`Queue::VectorAddress`], the loads and the stores from it on, itself included.
    loads: u8,
    stores: u8,
    /// For [`Standing::Awaited`], the loosest count that would have done.
    pub(super) needed: u8,
}

impl Pending {
    pub(super) fn new(place: Place, queue: Queue, unit: Unit, producer: u32) -> Pending {
        let key = Key { place, queue, unit, standing: Standing::InFlight };
        Pending { key, producer, younger: 0, loads: 0, stores: 0, needed: 0 }
    }

    /// The loosest wait for `counter` after which it is done, if any is.
    #[inline]
    pub(super) fn done_at(&self, counter: Counter, counters: &Counting) -> Option<u8> {
        match (self.key.queue, counter) {
            (queue, _) if counters.of(queue) == counter => Some(self.younger),
            // Addresses are translated in order, and before their operations finish.
            (Queue::VectorAddress, Counter::Loadcnt) => self.loads.checked_sub(1),
            (Queue::VectorAddress, Counter::Storecnt) => self.stores.checked_sub(1),
            (Queue::ScalarAddress, Counter::Kmcnt) => Some(0),
            _ => None,
        }
    }

    /// Takes the worse of the two, which have one key. Says whether that changed it.
    fn worsen(&mut self, other: &Pending) -> bool {
        let before = *self;
        if other.younger < self.younger {
            (self.younger, self.producer) = (other.younger, other.producer);
        }
        self.loads = self.loads.min(other.loads);
        self.stores = self.stores.min(other.stores);
        self.needed = self.needed.min(other.needed);
        *self != before
    }
}

/// Each queue's counter on one processor, and the most that the counter holds.
pub(super) struct Counting([(Counter, u8); Queue::ALL.len()]);

impl Counting {
    pub(super) fn new(subtarget: &Subtarget) -> Counting {
        Counting(Queue::ALL.map(|queue| {
            let counter = queue.counter(subtarget);
            (counter, subtarget.counter(counter).map_or(u8::MAX, |layout| layout.max()))
        }))
    }

    #[inline]
    pub(super) fn of(&self, queue: Queue) -> Counter {
        self.0[queue as usize].0
    }

    #[inline]
    pub(super) fn most(&self, queue: Queue) -> u8 {
        self.0[queue as usize].1
    }
}

/// The list, with the registers in it as sets, so that most instructions need not read it.
pub(super) struct InFlight {
    list: Vec<Pending>,
    results: Places,
    sources: Places,
    /// Whether on some path nothing has been put in the LDS.
    pub(super) lds_is_blank: bool,
}

impl InFlight {
    pub(super) fn new() -> InFlight {
        InFlight {
            list: Vec::new(),
            results: Places::EMPTY,
            sources: Places::EMPTY,
            lds_is_blank: false,
        }
    }

    #[inline]
    pub(super) fn list(&self) -> &[Pending] {
        &self.list
    }

    pub(super) fn set(&mut self, list: &[Pending]) {
        self.list.clear();
        self.list.extend_from_slice(list);
        self.index();
    }

    fn index(&mut self) {
        (self.results, self.sources) = (Places::EMPTY, Places::EMPTY);
        for Pending { key, .. } in &self.list {
            if key.queue.holds_sources() { &mut self.sources } else { &mut self.results }
                .insert(key.place);
        }
    }

    /// Whether anything in the list could concern `touch`.
    #[inline]
    pub(super) fn may_concern(&self, touch: &Touch) -> bool {
        self.results.meets(touch.place) || touch.writes() && self.sources.meets(touch.place)
    }

    pub(super) fn retain(&mut self, keeps: impl FnMut(&mut Pending) -> bool) {
        let before = self.list.len();
        self.list.retain_mut(keeps);
        if self.list.len() != before {
            self.index();
        }
    }

    /// Drops what a wait for `count` on `counter` leaves done.
    pub(super) fn finish(&mut self, counter: Counter, count: u8, counters: &Counting) {
        self.retain(|it| it.done_at(counter, counters).is_none_or(|needed| needed < count));
    }

    /// Adds the instruction at `index` to its queues.
    pub(super) fn issue(&mut self, program: &Program, index: usize, counters: &Counting) {
        let step = &program.steps[index];
        self.age(step.queues, counters);
        let unit = Unit::of(program, index);
        for queue in step.queues.iter().filter(|&queue| queue != Queue::Store) {
            let mut pending = Pending::new(Place::NOWHERE, queue, unit, index as u32);
            if queue == Queue::VectorAddress {
                pending.loads = step.queues.contains(Queue::Memory).into();
                pending.stores = step.queues.contains(Queue::Store).into();
            }
            let mut has_place = false;
            for touch in program.touches(index).iter().filter(|touch| is_held(touch, queue)) {
                has_place = true;
                self.add(Pending { key: Key { place: touch.place, ..pending.key }, ..pending });
            }
            if !queue.holds_sources() && (!has_place || step.class.contains(Class::STORE)) {
                self.add(pending);
            }
        }
    }

    /// Has the instruction at `index`, which was just issued, count as a store does.
    pub(super) fn add_effect_on_memory(&mut self, program: &Program, index: usize) {
        for queue in program.steps[index].queues.iter().filter(|queue| !queue.holds_sources()) {
            self.add(Pending::new(Place::NOWHERE, queue, Unit::Load, index as u32));
        }
    }

    fn age(&mut self, queues: Queues, counters: &Counting) {
        let (loads, stores) = (queues.contains(Queue::Memory), queues.contains(Queue::Store));
        self.retain(|it| {
            let queue = it.key.queue;
            if queue == Queue::VectorAddress {
                it.loads = it.loads.saturating_add(loads.into());
                it.stores = it.stores.saturating_add(stores.into());
            }
            if !queues.contains(queue) || !queue.is_in_order() {
                return true;
            }
            if it.younger + 1 < counters.most(queue) {
                it.younger += 1;
                return true;
            }
            // A counter never overflows: the operation that would pass its top waits for the oldest.
            let is_awaited = matches!(it.key.standing, Standing::Awaited(..));
            it.key.standing = Standing::Arrived(Check::FullCounter);
            it.key.place != Place::NOWHERE && !is_awaited
        });
    }

    pub(super) fn add(&mut self, pending: Pending) {
        let Key { place, queue, .. } = pending.key;
        match self.list.iter_mut().find(|it| it.key == pending.key) {
            Some(older) => *older = pending,
            None => self.list.push(pending),
        }
        if queue.holds_sources() { &mut self.sources } else { &mut self.results }.insert(place);
    }

    /// The list in the order of its keys, each once.
    pub(super) fn sorted(&mut self) -> &[Pending] {
        self.list.sort_unstable_by_key(|it| (it.key, it.younger, it.producer));
        self.list.dedup_by(|later, first| {
            let is_same = later.key == first.key;
            if is_same {
                first.worsen(later);
            }
            is_same
        });
        &self.list
    }
}

/// Whether `queue` will write this register, or still needs it.
fn is_held(touch: &Touch, queue: Queue) -> bool {
    match queue {
        Queue::VectorAddress | Queue::ScalarAddress => touch.reads(),
        Queue::StoreData => is_data(touch),
        // An export reads the mask only when its turn comes, as it does its data.
        _ if queue.holds_sources() => {
            touch.reads() && (touch.place.is_vector() || touch.place.overlaps(Place::EXEC))
        }
        _ => touch.writes(),
    }
}

/// Adds what another path brings to a block. Both lists are sorted. Says whether anything changed.
pub(super) fn join(known: &mut Vec<Pending>, more: &[Pending]) -> bool {
    let (length, mut at, mut changed) = (known.len(), 0, false);
    for pending in more {
        while at < length && known[at].key < pending.key {
            at += 1;
        }
        if at < length && known[at].key == pending.key {
            changed |= known[at].worsen(pending);
        } else {
            known.push(*pending);
        }
    }
    if length > 0 && known.len() > length {
        known.sort_by_key(|it| it.key);
    }
    changed || known.len() > length
}
