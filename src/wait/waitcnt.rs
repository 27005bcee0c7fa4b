//! The three counts of an `s_waitcnt`, apart from any processor's layout.

use core::fmt;

use super::counter::{Counter, lesser};

/// What an `s_waitcnt` waits for: each counter must fall to its count or below.
///
/// A count of 255, [`Counter::NO_WAIT`], leaves its counter alone.
/// [`WaitcntLayout`](crate::WaitcntLayout) turns the value into a processor's bits.
///
/// ```
/// use amdgpu_target::Waitcnt;
///
/// let loads = Waitcnt::NONE.with_vmcnt(2);
/// let lds = Waitcnt::NONE.with_vmcnt(5).with_lgkmcnt(0);
/// assert_eq!(loads.merge(lds), Waitcnt::new(2, 255, 0));
/// ```
// From the low byte: vmcnt, lgkmcnt, vmcnt again, expcnt. That is a byte for each field of the
// immediate, in which vmcnt has two. `batch/lanes/mod.rs` shows how the batch encoder uses them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Counts", into = "Counts"))]
#[repr(transparent)]
pub struct Waitcnt(pub(crate) u32);

impl Waitcnt {
    /// Waits for nothing.
    pub const NONE: Waitcnt = Waitcnt::new(Counter::NO_WAIT, Counter::NO_WAIT, Counter::NO_WAIT);

    /// Waits until all three counters are zero.
    pub const ZERO: Waitcnt = Waitcnt::new(0, 0, 0);

    /// A wait for these counts.
    #[inline]
    pub const fn new(vmcnt: u8, expcnt: u8, lgkmcnt: u8) -> Waitcnt {
        Waitcnt(u32::from_le_bytes([vmcnt, lgkmcnt, vmcnt, expcnt]))
    }

    /// How many vector memory operations may stay in flight.
    #[doc(alias = "decodeVmcnt")]
    #[inline]
    pub const fn vmcnt(self) -> u8 {
        self.0 as u8
    }

    /// How many exports may stay in flight.
    #[doc(alias = "decodeExpcnt")]
    #[inline]
    pub const fn expcnt(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// How many LDS, GDS, scalar memory and message operations may stay in flight.
    #[doc(alias = "decodeLgkmcnt")]
    #[inline]
    pub const fn lgkmcnt(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// This wait with another `vmcnt`.
    #[doc(alias = "encodeVmcnt")]
    #[inline]
    #[must_use]
    pub const fn with_vmcnt(self, vmcnt: u8) -> Waitcnt {
        Waitcnt::new(vmcnt, self.expcnt(), self.lgkmcnt())
    }

    /// This wait with another `expcnt`.
    #[doc(alias = "encodeExpcnt")]
    #[inline]
    #[must_use]
    pub const fn with_expcnt(self, expcnt: u8) -> Waitcnt {
        Waitcnt::new(self.vmcnt(), expcnt, self.lgkmcnt())
    }

    /// This wait with another `lgkmcnt`.
    #[doc(alias = "encodeLgkmcnt")]
    #[inline]
    #[must_use]
    pub const fn with_lgkmcnt(self, lgkmcnt: u8) -> Waitcnt {
        Waitcnt::new(self.vmcnt(), self.expcnt(), lgkmcnt)
    }

    /// The one wait that does the work of both: the lower count of each counter.
    #[doc(alias = "combined")]
    #[inline]
    #[must_use]
    pub const fn merge(self, other: Waitcnt) -> Waitcnt {
        Waitcnt::new(
            lesser(self.vmcnt(), other.vmcnt()),
            lesser(self.expcnt(), other.expcnt()),
            lesser(self.lgkmcnt(), other.lgkmcnt()),
        )
    }
}

/// [`Waitcnt::NONE`].
impl Default for Waitcnt {
    fn default() -> Waitcnt {
        Waitcnt::NONE
    }
}

impl fmt::Debug for Waitcnt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Waitcnt")
            .field("vmcnt", &self.vmcnt())
            .field("expcnt", &self.expcnt())
            .field("lgkmcnt", &self.lgkmcnt())
            .finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Waitcnt {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (vmcnt, expcnt, lgkmcnt) = (self.vmcnt(), self.expcnt(), self.lgkmcnt());
        defmt::write!(
            f,
            "Waitcnt {{ vmcnt: {}, expcnt: {}, lgkmcnt: {} }}",
            vmcnt,
            expcnt,
            lgkmcnt
        );
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Waitcnt")]
struct Counts {
    vmcnt: u8,
    expcnt: u8,
    lgkmcnt: u8,
}

#[cfg(feature = "serde")]
impl From<Counts> for Waitcnt {
    fn from(counts: Counts) -> Waitcnt {
        Waitcnt::new(counts.vmcnt, counts.expcnt, counts.lgkmcnt)
    }
}

#[cfg(feature = "serde")]
impl From<Waitcnt> for Counts {
    fn from(wait: Waitcnt) -> Counts {
        Counts { vmcnt: wait.vmcnt(), expcnt: wait.expcnt(), lgkmcnt: wait.lgkmcnt() }
    }
}
