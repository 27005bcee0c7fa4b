//! A wait that is stated once, and becomes each generation's own instructions.
//!
//! Which counter counts what is from "Memory Model" in `AMDGPUUsage`, and from the waits that
//! LLVM 22 compiles after each kind of operation.

use super::{ControlInstruction, ControlOp};
use crate::operand::dialect::{ALL, Dialect};
use crate::{AsmError, CombinedWait, Counter, Subtarget, Waitcnt, WaitcntLayout};

/// A kind of operation that goes on after its instruction has been issued.
///
/// A flat access that may reach LDS is of two kinds: loads or stores, and LDS. From gfx7 to gfx9
/// it may finish out of order on both, so only a count of 0 for each shows that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum InFlight {
    /// Vector memory loads, and atomics that return a value.
    Loads,
    /// Vector memory stores, and atomics that return none.
    Stores,
    /// Image instructions that take a sampler, and from gfx12 `image_msaa_load`.
    Samples,
    /// Ray intersections.
    Bvh,
    /// LDS and GDS operations.
    Lds,
    /// Scalar memory operations and messages. They finish in any order, so only a count of 0 shows
    /// that a given one has.
    Scalar,
    /// Exports.
    Exports,
}

const KINDS: usize = InFlight::Exports as usize + 1;

/// How many operations of each kind may stay in flight, on any processor.
///
/// [`instructions`](Self::instructions) never waits for less than is asked. It waits for more where
/// a count is too large for its counter, or where two kinds share one.
///
/// ```
/// use amdgpu_target::operand::{InFlight, PortableWait};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let wait = PortableWait::NONE.with_count(InFlight::Loads, 2).with_count(InFlight::Scalar, 0);
/// let text = |gpu: Gpu| {
///     let subtarget = Subtarget::try_from(gpu).unwrap();
///     wait.instructions(&subtarget).map(|all| all.map(|it| it.to_string()).collect::<Vec<_>>())
/// };
/// assert_eq!(text(Gpu::GFX90A)?, ["s_waitcnt vmcnt(2) lgkmcnt(0)"]);
/// assert_eq!(text(Gpu::GFX1201)?, ["s_wait_loadcnt 0x2", "s_wait_kmcnt 0x0"]);
/// assert!(text(Gpu::GFX1310).is_err());
/// # Ok::<(), amdgpu_target::AsmError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PortableWait([u8; KINDS]);

impl PortableWait {
    /// Waits for nothing.
    pub const NONE: PortableWait = PortableWait([Counter::NO_WAIT; KINDS]);

    /// This wait with at most `count` operations of one kind left in flight. Every count is a
    /// wait: one past 254, which is more than any counter holds, is kept as 254.
    #[inline]
    #[must_use]
    pub const fn with_count(mut self, kind: InFlight, count: u32) -> PortableWait {
        const MOST: u8 = Counter::NO_WAIT - 1;
        self.0[kind as usize] = if count < MOST as u32 { count as u8 } else { MOST };
        self
    }

    /// How many operations of one kind may stay in flight. `None` if they are not waited for.
    #[inline]
    pub const fn count(self, kind: InFlight) -> Option<u32> {
        match self.0[kind as usize] {
            Counter::NO_WAIT => None,
            count => Some(count as u32),
        }
    }

    /// The one wait that does the work of both: the lower count of each kind.
    #[inline]
    #[must_use]
    pub const fn merge(mut self, other: PortableWait) -> PortableWait {
        let mut kind = 0;
        while kind < KINDS {
            if other.0[kind] < self.0[kind] {
                self.0[kind] = other.0[kind];
            }
            kind += 1;
        }
        self
    }

    /// The fewest instructions that wait for this on the processor. A kind of operation that it
    /// has no counter for, such as exports on gfx12.5, cannot be in flight and needs none.
    ///
    /// They do not cover hazards on registers: `s_wait_alu`, gfx12.5's `s_wait_xcnt`, and on gfx6
    /// the `expcnt` that frees a store's data.
    ///
    /// # Errors
    ///
    /// The processor is newer than the tables of instructions.
    #[inline]
    pub fn instructions(
        self,
        subtarget: &Subtarget,
    ) -> Result<impl Iterator<Item = ControlInstruction<'_>> + Clone, AsmError> {
        let mut waits = Waits { subtarget, list: [(ControlOp::Waitcnt, 0); KINDS], length: 0 };
        match subtarget.waitcnt() {
            Some(layout) if !subtarget.has_split_waits() => self.joint(layout, &mut waits),
            _ => {
                Dialect::of(subtarget).require(ALL, "waits")?;
                self.split(&mut waits);
            }
        }
        Ok((0..waits.length).map_while(move |index| waits.get(index)))
    }

    /// `s_waitcnt`, and from gfx10 one more for the stores.
    #[inline(always)]
    fn joint(self, layout: WaitcntLayout, waits: &mut Waits) {
        let [loads, stores, samples, bvh, lds, scalar, exports] = self.0;
        let apart = waits.subtarget.counter(Counter::Vscnt).is_some();
        let memory = loads.min(if apart { Counter::NO_WAIT } else { stores }).min(samples).min(bvh);
        let wait = Waitcnt::new(memory, exports, lds.min(scalar));
        if wait != Waitcnt::NONE {
            waits.push(ControlOp::Waitcnt, layout.encode(layout.clamp(wait)));
        }
        waits.single(ControlOp::WaitcntVscnt, stores);
    }

    /// An instruction for each counter, but LDS shares that of the loads or the stores.
    #[inline(always)]
    fn split(self, waits: &mut Waits) {
        let [loads, stores, samples, bvh, mut lds, scalar, exports] = self.0;
        let subtarget = waits.subtarget;
        for (count, alone, shared, layout) in [
            (loads, ControlOp::WaitLoadcnt, ControlOp::WaitLoadcntDscnt, subtarget.loadcnt_dscnt()),
            (
                stores,
                ControlOp::WaitStorecnt,
                ControlOp::WaitStorecntDscnt,
                subtarget.storecnt_dscnt(),
            ),
        ] {
            match layout {
                Some(layout) if count != Counter::NO_WAIT && lds != Counter::NO_WAIT => {
                    waits.push(shared, layout.encode(layout.clamp(CombinedWait::new(count, lds))));
                    lds = Counter::NO_WAIT;
                }
                _ => waits.single(alone, count),
            }
        }
        waits.single(ControlOp::WaitDscnt, lds);
        waits.single(ControlOp::WaitExpcnt, exports);
        waits.single(ControlOp::WaitSamplecnt, samples);
        waits.single(ControlOp::WaitBvhcnt, bvh);
        waits.single(ControlOp::WaitKmcnt, scalar);
    }
}

/// [`PortableWait::NONE`].
impl Default for PortableWait {
    fn default() -> PortableWait {
        PortableWait::NONE
    }
}

/// Instructions that the processor has, with their immediates.
#[derive(Clone, Copy)]
struct Waits<'a> {
    subtarget: &'a Subtarget,
    list: [(ControlOp, u16); KINDS],
    length: usize,
}

impl<'a> Waits<'a> {
    #[inline(always)]
    fn push(&mut self, op: ControlOp, immediate: u16) {
        debug_assert!(op.is_supported(self.subtarget) && self.length < KINDS);
        if let Some(slot) = self.list.get_mut(self.length) {
            *slot = (op, immediate);
            self.length += 1;
        }
    }

    /// The wait for the one counter of `op`, if it is asked for and the processor has that counter.
    #[inline(always)]
    fn single(&mut self, op: ControlOp, count: u8) {
        if count != Counter::NO_WAIT
            && let Some(layout) = op.counter().and_then(|counter| self.subtarget.counter(counter))
        {
            self.push(op, layout.encode(layout.clamp(count)));
        }
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<ControlInstruction<'a>> {
        let &(op, immediate) = self.list.get(index)?;
        Some(ControlInstruction::unchecked(op, immediate, self.subtarget))
    }
}
