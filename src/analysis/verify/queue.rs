//! What a counter counts, split into the kinds of work that finish in order among themselves.
//!
//! From "Data Dependency Resolution" in AMD's guides: operations of one type return in order, and
//! scalar loads in any. What LLVM 22 compiles settles which operations are of one type.

use super::class::Class;
use crate::isa::{Counters, Encoding, FullInstruction, OperandName};
use crate::{Counter, Feature, Generation, Setting, Subtarget};

/// One kind of work on one counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Queue {
    /// Vector memory loads, and before gfx10 stores too.
    Memory,
    Sample,
    Ray,
    Lds,
    Gds,
    Scalar,
    Message,
    /// gfx9's flat accesses, which finish in any order on both their counters.
    FlatMemory,
    FlatLds,
    /// `lds_param_load` and `lds_direct_load`, which count on `expcnt`.
    Parameter,
    /// `s_barrier_signal_isfirst`, whose answer comes to `scc`.
    Barrier,
    /// gfx12.5's copies between memory and the LDS.
    Async,
    Tensor,

    // The rest hold on to sources.
    ExportColor,
    ExportPosition,
    ExportParameter,
    GdsData,
    /// gfx6's stores.
    StoreData,
    /// Memory operations that gfx12.5 may replay until their addresses are translated.
    VectorAddress,
    ScalarAddress,

    /// Stores on a counter of their own. No register waits for them.
    Store,
}

use Queue::*;

impl Queue {
    #[rustfmt::skip]
    pub(super) const ALL: [Queue; Store as usize + 1] = [
        Memory, Sample, Ray, Lds, Gds, Scalar, Message, FlatMemory, FlatLds, Parameter, Barrier,
        Async, Tensor, ExportColor, ExportPosition, ExportParameter, GdsData, StoreData, VectorAddress,
        ScalarAddress, Store,
    ];

    pub(super) const fn counter(self, subtarget: &Subtarget) -> Counter {
        let (joint, split) = match self {
            Memory | FlatMemory => (Counter::Vmcnt, Counter::Loadcnt),
            Sample => (Counter::Vmcnt, Counter::Samplecnt),
            Ray => (Counter::Vmcnt, Counter::Bvhcnt),
            Lds | Gds | FlatLds => (Counter::Lgkmcnt, Counter::Dscnt),
            Scalar | Message | Barrier => (Counter::Lgkmcnt, Counter::Kmcnt),
            VectorAddress | ScalarAddress => (Counter::Xcnt, Counter::Xcnt),
            Async => (Counter::Asynccnt, Counter::Asynccnt),
            Tensor => (Counter::Tensorcnt, Counter::Tensorcnt),
            Store => (Counter::Vscnt, Counter::Storecnt),
            Parameter | ExportColor | ExportPosition | ExportParameter | GdsData | StoreData => {
                (Counter::Expcnt, Counter::Expcnt)
            }
        };
        if subtarget.has_split_waits() { split } else { joint }
    }

    #[inline]
    pub(super) const fn is_in_order(self) -> bool {
        !matches!(self, Scalar | FlatMemory | FlatLds | ScalarAddress)
    }

    #[inline]
    pub(super) const fn holds_sources(self) -> bool {
        self as u8 >= ExportColor as u8
    }
}

/// A set of queues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Queues(u32);

impl Queues {
    pub(super) const NONE: Queues = Queues(0);

    #[inline]
    pub(super) const fn with(self, queue: Queue) -> Queues {
        Queues(self.0 | 1 << queue as u32)
    }

    #[inline]
    pub(super) const fn contains(self, queue: Queue) -> bool {
        self.0 & 1 << queue as u32 != 0
    }

    /// Whether `queue` is the only one that delivers results.
    pub(super) const fn delivers_only_by(self, queue: Queue) -> bool {
        self.0 & ((1 << ExportColor as u32) - 1) == 1 << queue as u32
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Queue> {
        core::iter::from_fn(move || {
            let queue = *Queue::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(queue)
        })
    }

    /// The queues that an instruction joins, given the counters that it raises.
    pub(super) fn of(
        instruction: &FullInstruction,
        class: Class,
        counters: Counters,
        setup: &Setup,
    ) -> Queues {
        let is_flat = class.contains(Class::FLAT);
        let queue = |counter| {
            Some(match counter {
                Counter::Vmcnt if is_flat && setup.flat == Flat::Unordered => FlatMemory,
                Counter::Vmcnt | Counter::Loadcnt => Memory,
                Counter::Samplecnt => Sample,
                Counter::Bvhcnt => Ray,
                Counter::Vscnt | Counter::Storecnt => Store,
                Counter::Lgkmcnt | Counter::Dscnt | Counter::Kmcnt => match setup.flat {
                    Flat::Global if is_flat => return None,
                    Flat::Unordered if is_flat => FlatLds,
                    _ if class.contains(Class::LDS) && counters.contains(Counter::Expcnt) => Gds,
                    _ if class.intersects(Class::LDS | Class::VMEM) => Lds,
                    _ if class.contains(Class::MESSAGE) => Message,
                    _ if instruction.instruction().mnemonic().ends_with("_isfirst") => Barrier,
                    _ => Scalar,
                },
                Counter::Expcnt => on_expcnt(instruction, class),
                Counter::Asynccnt => Async,
                Counter::Tensorcnt => Tensor,
                Counter::Xcnt if !setup.replays => return None,
                Counter::Xcnt if class.contains(Class::SMEM) => ScalarAddress,
                Counter::Xcnt => VectorAddress,
            })
        };
        counters.iter().filter_map(queue).fold(Queues::NONE, Queues::with)
    }
}

fn on_expcnt(instruction: &FullInstruction, class: Class) -> Queue {
    if instruction.opcode().encoding() == Some(Encoding::Ldsdir) {
        Parameter
    } else if class.contains(Class::LDS) {
        GdsData
    } else if class.contains(Class::VMEM) {
        StoreData
    } else {
        match instruction.operand(OperandName::TGT).and_then(|target| target.field()) {
            Some(12..=16) => ExportPosition,
            Some(32..) => ExportParameter,
            _ => ExportColor,
        }
    }
}

/// How `flat_*` is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flat {
    /// As global memory. Before gfx9 that is reached in no other way, and a binary does not say
    /// which accesses might go to the LDS. With `TG_SPLIT` a kernel has no LDS.
    Global,
    /// On both counters, in no order.
    Unordered,
    /// On both counters, in order with each one's other work.
    InOrder,
}

/// What decides which rules an instruction is under, besides the instruction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setup {
    pub(super) flat: Flat,
    /// Whether xnack may be on.
    pub(super) replays: bool,
}

impl Setup {
    pub(super) fn new(subtarget: &Subtarget) -> Setup {
        let flat = match subtarget.generation() {
            Generation::Gfx9 if !subtarget.has(Feature::TGSPLIT) => Flat::Unordered,
            generation if generation.at_least(Generation::Gfx10) => Flat::InOrder,
            _ => Flat::Global,
        };
        let replays = subtarget.target_id().xnack() != Setting::Off;
        Setup { flat, replays }
    }
}
