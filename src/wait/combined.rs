//! gfx12's waits for two counters at once: `s_wait_loadcnt_dscnt` and `s_wait_storecnt_dscnt`.

use super::counter::{Counter, CounterLayout, CounterOverflow, lesser};
use crate::bits::Field;

pub(super) const MEMORY: Field = Field::bits(13, 8);
pub(super) const DSCNT: Field = Field::bits(5, 0);

// Each count has a byte of the immediate to itself, as in `CombinedWait`, so the batch functions
// need not move any bits.
static_assertions::const_assert!(DSCNT.shift() == 0 && MEMORY.shift() == 8);

/// What `s_wait_loadcnt_dscnt` or `s_wait_storecnt_dscnt` waits for.
///
/// A count of 255, [`Counter::NO_WAIT`], leaves its counter alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C, align(2))]
pub struct CombinedWait {
    dscnt: u8,
    memory: u8,
}

impl CombinedWait {
    /// Waits for nothing.
    pub const NONE: CombinedWait = CombinedWait::new(Counter::NO_WAIT, Counter::NO_WAIT);

    /// Waits until both counters are zero.
    pub const ZERO: CombinedWait = CombinedWait::new(0, 0);

    /// A wait for these counts. `memory` is `loadcnt` or `storecnt`, as the instruction says.
    #[inline]
    pub const fn new(memory: u8, dscnt: u8) -> CombinedWait {
        CombinedWait { dscnt, memory }
    }

    /// How many vector memory loads, or stores, may stay in flight.
    #[inline]
    pub const fn memory(self) -> u8 {
        self.memory
    }

    /// How many LDS operations may stay in flight.
    #[inline]
    pub const fn dscnt(self) -> u8 {
        self.dscnt
    }

    /// This wait with another `loadcnt` or `storecnt`.
    #[inline]
    #[must_use]
    pub const fn with_memory(self, memory: u8) -> CombinedWait {
        CombinedWait { memory, ..self }
    }

    /// This wait with another `dscnt`.
    #[inline]
    #[must_use]
    pub const fn with_dscnt(self, dscnt: u8) -> CombinedWait {
        CombinedWait { dscnt, ..self }
    }

    /// The one wait that does the work of both: the lower count of each counter.
    #[inline]
    #[must_use]
    pub const fn merge(self, other: CombinedWait) -> CombinedWait {
        CombinedWait::new(lesser(self.memory, other.memory), lesser(self.dscnt, other.dscnt))
    }
}

/// [`CombinedWait::NONE`].
impl Default for CombinedWait {
    fn default() -> CombinedWait {
        CombinedWait::NONE
    }
}

/// Which of the two instructions a layout is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Pair {
    LoadcntDscnt,
    StorecntDscnt,
}

/// The encoding of a combined wait, from
/// [`Subtarget::loadcnt_dscnt`](crate::Subtarget::loadcnt_dscnt) or
/// [`Subtarget::storecnt_dscnt`](crate::Subtarget::storecnt_dscnt).
///
/// ```
/// use amdgpu_target::{CombinedWait, Gpu, Subtarget, TargetId};
///
/// let gfx1200 = Subtarget::new(TargetId::new(Gpu::GFX1200)).unwrap();
/// let layout = gfx1200.loadcnt_dscnt().unwrap();
/// assert_eq!(layout.encode(CombinedWait::new(2, 1)), 0x0201);
///
/// let refused = layout.try_encode(CombinedWait::new(64, 0)).unwrap_err();
/// assert_eq!(refused.to_string(), "loadcnt is 64, but at most 63 fits");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CombinedWaitLayout(pub(super) Pair);

impl CombinedWaitLayout {
    /// The counter beside `dscnt`: [`Counter::Loadcnt`] or [`Counter::Storecnt`].
    #[inline]
    pub const fn memory_counter(&self) -> Counter {
        match self.0 {
            Pair::LoadcntDscnt => Counter::Loadcnt,
            Pair::StorecntDscnt => Counter::Storecnt,
        }
    }

    /// The largest count of each counter. To the hardware it means "do not wait".
    #[inline]
    pub const fn max(&self) -> CombinedWait {
        CombinedWait::new(MEMORY.max() as u8, DSCNT.max() as u8)
    }

    /// The bits that belong to a counter. As an immediate, it waits for nothing.
    #[inline]
    pub const fn mask(&self) -> u16 {
        (MEMORY.mask() | DSCNT.mask()) as u16
    }

    /// The immediate for `wait`. A count that is too large saturates, and so does not wait.
    #[doc(alias("encodeLoadcntDscnt", "encodeStorecntDscnt"))]
    #[inline]
    pub const fn encode(&self, wait: CombinedWait) -> u16 {
        let wait = wait.merge(self.max());
        MEMORY.set(DSCNT.set(0, wait.dscnt as u32), wait.memory as u32) as u16
    }

    /// The immediate for `wait`, each of whose counts must fit or be [`Counter::NO_WAIT`].
    ///
    /// # Errors
    ///
    /// A count is too large for its field.
    #[inline]
    pub const fn try_encode(&self, wait: CombinedWait) -> Result<u16, CounterOverflow> {
        let [memory, dscnt] = self.counters();
        match (memory.overflow(wait.memory), dscnt.overflow(wait.dscnt)) {
            (Some(overflow), _) | (_, Some(overflow)) => Err(overflow),
            _ => Ok(self.encode(wait)),
        }
    }

    /// The counts in an immediate, as they stand: never 255.
    #[doc(alias("decodeLoadcntDscnt", "decodeStorecntDscnt"))]
    #[inline]
    pub const fn decode(&self, word: u16) -> CombinedWait {
        CombinedWait::new(MEMORY.get(word as u32) as u8, DSCNT.get(word as u32) as u8)
    }

    /// Lowers each real count to the largest that still waits. [`Counter::NO_WAIT`] stays.
    #[inline]
    pub const fn clamp(&self, wait: CombinedWait) -> CombinedWait {
        let [memory, dscnt] = self.counters();
        CombinedWait::new(memory.clamp(wait.memory), dscnt.clamp(wait.dscnt))
    }

    #[inline]
    const fn counters(&self) -> [CounterLayout; 2] {
        [
            CounterLayout::in_field(self.memory_counter(), MEMORY),
            CounterLayout::in_field(Counter::Dscnt, DSCNT),
        ]
    }
}
