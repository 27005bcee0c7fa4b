//! A wait that is stated once, and becomes each generation's own instructions.
//!
//! Which counter counts what is from "Memory Model" in `AMDGPUUsage`, and from the waits that
//! LLVM 22 compiles after each kind of operation.

use super::{ControlInstruction, ControlOp};
use crate::operand::dialect::{ALL, Dialect};
use crate::{AsmError, CombinedWait, CombinedWaitLayout, Counter, Subtarget, Waitcnt};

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
    pub fn instructions(
        self,
        subtarget: &Subtarget,
    ) -> Result<impl Iterator<Item = ControlInstruction<'_>> + Clone, AsmError> {
        Dialect::of(subtarget).require(ALL, "waits")?;
        let waits =
            if subtarget.has_split_waits() { self.split(subtarget) } else { self.joint(subtarget) };
        let waits = waits.into_iter().flatten();
        Ok(waits
            .filter_map(|(op, immediate)| ControlInstruction::new(op, immediate, subtarget).ok()))
    }

    /// `s_waitcnt`, and from gfx10 one more for the stores.
    fn joint(self, subtarget: &Subtarget) -> Waits {
        let [loads, stores, samples, bvh, lds, scalar, exports] = self.0;
        let own_wait = single(Counter::Vscnt, stores, subtarget);
        let stores = if own_wait.is_some() { Counter::NO_WAIT } else { stores };
        let wait = Waitcnt::new(loads.min(stores).min(samples).min(bvh), exports, lds.min(scalar));
        let layout = subtarget.waitcnt().filter(|_| wait != Waitcnt::NONE);
        let joint = layout.map(|layout| (ControlOp::Waitcnt, layout.encode(layout.clamp(wait))));
        [joint, own_wait, None, None, None, None, None]
    }

    /// An instruction for each counter, but LDS shares that of the loads or the stores.
    fn split(self, subtarget: &Subtarget) -> Waits {
        let [loads, stores, samples, bvh, lds, scalar, exports] = self.0;
        let single = |counter, count| single(counter, count, subtarget);
        let with_lds = |op, layout: Option<CombinedWaitLayout>, memory| {
            let layout =
                layout.filter(|_| memory != Counter::NO_WAIT && lds != Counter::NO_WAIT)?;
            Some((op, layout.encode(layout.clamp(CombinedWait::new(memory, lds)))))
        };
        let loads_with_lds =
            with_lds(ControlOp::WaitLoadcntDscnt, subtarget.loadcnt_dscnt(), loads);
        let stores_with_lds =
            with_lds(ControlOp::WaitStorecntDscnt, subtarget.storecnt_dscnt(), stores)
                .filter(|_| loads_with_lds.is_none());
        let lds_is_shared = loads_with_lds.or(stores_with_lds).is_some();
        [
            loads_with_lds.or(single(Counter::Loadcnt, loads)),
            stores_with_lds.or(single(Counter::Storecnt, stores)),
            single(Counter::Dscnt, lds).filter(|_| !lds_is_shared),
            single(Counter::Expcnt, exports),
            single(Counter::Samplecnt, samples),
            single(Counter::Bvhcnt, bvh),
            single(Counter::Kmcnt, scalar),
        ]
    }
}

/// [`PortableWait::NONE`].
impl Default for PortableWait {
    fn default() -> PortableWait {
        PortableWait::NONE
    }
}

/// Instructions with their immediates.
type Waits = [Option<(ControlOp, u16)>; KINDS];

/// The wait for `counter` alone, if it is asked for and the processor has one.
fn single(counter: Counter, count: u8, subtarget: &Subtarget) -> Option<(ControlOp, u16)> {
    let layout = subtarget.counter(counter).filter(|_| count != Counter::NO_WAIT)?;
    Some((ControlOp::for_counter(counter, subtarget)?, layout.encode(layout.clamp(count))))
}
