//! The counters by name, and the wait for a single one.

use core::fmt;

use crate::bits::Field;
use crate::table::same;

/// A hardware count of a wave's operations that have not finished.
///
/// gfx12 splits the first four into finer ones.
/// [`Subtarget::counter`](crate::Subtarget::counter) says which a processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Counter {
    /// Vector memory operations. From gfx10 it leaves stores to `vscnt`.
    Vmcnt,
    /// Exports.
    Expcnt,
    /// LDS, GDS, scalar memory and message operations.
    Lgkmcnt,
    /// Vector memory stores, on gfx10 and gfx11.
    Vscnt,
    /// Vector memory loads, from gfx12.
    Loadcnt,
    /// Vector memory stores, from gfx12.
    Storecnt,
    /// Image samples, from gfx12.
    Samplecnt,
    /// Ray intersections, from gfx12.
    Bvhcnt,
    /// LDS operations, from gfx12.
    Dscnt,
    /// Scalar memory and message operations, from gfx12.
    Kmcnt,
    /// Memory operations whose address is not translated yet, on gfx12.5.
    Xcnt,
    /// Asynchronous copies to and from LDS, on gfx12.5.
    Asynccnt,
    /// Tensor copies, on gfx12.5.
    Tensorcnt,
}

impl Counter {
    /// Every counter of every generation.
    pub fn all() -> impl ExactSizeIterator<Item = Counter> + Clone {
        Counter::ALL.iter().copied()
    }

    const ALL: &[Counter] = &[
        Counter::Vmcnt,
        Counter::Expcnt,
        Counter::Lgkmcnt,
        Counter::Vscnt,
        Counter::Loadcnt,
        Counter::Storecnt,
        Counter::Samplecnt,
        Counter::Bvhcnt,
        Counter::Dscnt,
        Counter::Kmcnt,
        Counter::Xcnt,
        Counter::Asynccnt,
        Counter::Tensorcnt,
    ];

    /// The count that stands for "do not wait for this counter", on every processor.
    pub const NO_WAIT: u8 = u8::MAX;

    /// The assembler's spelling, such as `vmcnt`.
    pub const fn name(self) -> &'static str {
        match self {
            Counter::Vmcnt => "vmcnt",
            Counter::Expcnt => "expcnt",
            Counter::Lgkmcnt => "lgkmcnt",
            Counter::Vscnt => "vscnt",
            Counter::Loadcnt => "loadcnt",
            Counter::Storecnt => "storecnt",
            Counter::Samplecnt => "samplecnt",
            Counter::Bvhcnt => "bvhcnt",
            Counter::Dscnt => "dscnt",
            Counter::Kmcnt => "kmcnt",
            Counter::Xcnt => "xcnt",
            Counter::Asynccnt => "asynccnt",
            Counter::Tensorcnt => "tensorcnt",
        }
    }

    /// The counter with exactly this [`name`](Counter::name).
    pub const fn from_name(name: &str) -> Option<Counter> {
        let mut counters = Counter::ALL;
        while let [counter, rest @ ..] = counters {
            if same(counter.name().as_bytes(), name.as_bytes()) {
                return Some(*counter);
            }
            counters = rest;
        }
        None
    }
}

crate::by_name::display_name!(Counter);

/// One counter of one processor, from [`Subtarget::counter`](crate::Subtarget::counter).
///
/// It encodes the immediate of the instruction that waits for that counter alone:
/// `s_waitcnt_vscnt null, N` and its siblings on gfx10 and gfx11, `s_wait_loadcnt N` and its
/// siblings from gfx12.
///
/// ```
/// use amdgpu_target::{Counter, Gpu, Subtarget, TargetId};
///
/// let gfx1200 = Subtarget::new(TargetId::new(Gpu::GFX1200)).unwrap();
/// let kmcnt = gfx1200.counter(Counter::Kmcnt).unwrap();
/// assert_eq!(kmcnt.try_encode(3), Ok(3));
/// assert_eq!(kmcnt.try_encode(40).unwrap_err().to_string(), "kmcnt is 40, but at most 31 fits");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CounterLayout {
    counter: Counter,
    max: u8,
}

impl CounterLayout {
    #[inline]
    pub(super) const fn new(counter: Counter, max: u8) -> CounterLayout {
        CounterLayout { counter, max }
    }

    #[inline]
    pub(super) const fn in_field(counter: Counter, field: Field) -> CounterLayout {
        CounterLayout::new(counter, field.max() as u8)
    }

    /// Which counter this is.
    #[inline]
    pub const fn counter(&self) -> Counter {
        self.counter
    }

    /// The largest count, which is also the field's mask. To the hardware it means "do not wait".
    #[doc(alias("getLoadcntBitMask", "getStorecntBitMask", "getSamplecntBitMask"))]
    #[doc(alias("getBvhcntBitMask", "getDscntBitMask", "getKmcntBitMask", "getXcntBitMask"))]
    #[inline]
    pub const fn max(&self) -> u8 {
        self.max
    }

    /// The immediate for `count`. A count past [`max`](Self::max) saturates, and so does not wait.
    #[inline]
    pub const fn encode(&self, count: u8) -> u16 {
        lesser(count, self.max) as u16
    }

    /// The immediate for `count`, which must fit or be [`Counter::NO_WAIT`].
    ///
    /// # Errors
    ///
    /// The count is too large for its field.
    #[inline]
    pub const fn try_encode(&self, count: u8) -> Result<u16, CounterOverflow> {
        match self.overflow(count) {
            Some(overflow) => Err(overflow),
            None => Ok(self.encode(count)),
        }
    }

    /// The count in an immediate. Bits above the field are not part of it.
    #[inline]
    pub const fn decode(&self, word: u16) -> u8 {
        word as u8 & self.max
    }

    /// Lowers a real count to the largest that still waits. [`Counter::NO_WAIT`] stays.
    #[inline]
    pub const fn clamp(&self, count: u8) -> u8 {
        if count == Counter::NO_WAIT { count } else { lesser(count, self.max.saturating_sub(1)) }
    }

    #[inline]
    pub(super) const fn overflow(&self, count: u8) -> Option<CounterOverflow> {
        if count > self.max && count != Counter::NO_WAIT {
            Some(CounterOverflow { layout: *self, count })
        } else {
            None
        }
    }
}

#[inline]
pub(super) const fn lesser(a: u8, b: u8) -> u8 {
    if a < b { a } else { b }
}

/// A count does not fit its counter's field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CounterOverflow {
    layout: CounterLayout,
    count: u8,
}

impl CounterOverflow {
    /// The first counter whose count does not fit.
    pub const fn counter(&self) -> Counter {
        self.layout.counter
    }

    /// The count that was asked for.
    pub const fn count(&self) -> u8 {
        self.count
    }

    /// The largest count that fits.
    pub const fn max(&self) -> u8 {
        self.layout.max
    }
}

impl fmt::Display for CounterOverflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}, but at most {} fits", self.counter(), self.count, self.max())
    }
}

impl core::error::Error for CounterOverflow {}
