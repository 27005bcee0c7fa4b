//! Where each generation keeps the counts in the immediate of `s_waitcnt`.
//!
//! ```text
//! bit      15 14 13 12 11 10  9  8  7  6  5  4  3  2  1  0
//! gfx6      .  .  .  .  l  l  l  l  .  e  e  e  v  v  v  v     v: vmcnt
//! gfx9      v  v  .  .  l  l  l  l  .  e  e  e  v  v  v  v     e: expcnt
//! gfx10     v  v  l  l  l  l  l  l  .  e  e  e  v  v  v  v     l: lgkmcnt
//! gfx11     v  v  v  v  v  v  l  l  l  l  l  l  .  e  e  e
//! ```
//!
//! Two things hold in every row, and let one codec with no branch serve them all. Bit n of `vmcnt`
//! lies at n or at n + 10, so the encoder writes the count at both and masks away what does not
//! belong. And `lgkmcnt` starts four bits above `expcnt`, so the two move as one.

use super::counter::{Counter, CounterLayout, CounterOverflow};
use super::waitcnt::Waitcnt;
use crate::bits::Field;
use crate::gpu::encodings::WaitcntBits;

/// A row of the diagram above, as the numbers that the codec needs.
#[derive(Clone, Copy)]
pub(crate) struct WaitcntFields {
    pub(crate) max: Waitcnt,
    /// The bits of both parts of `vmcnt`.
    pub(crate) vmcnt_mask: u16,
    /// `1 << expcnt_shift`.
    pub(crate) expcnt_unit: u8,
    expcnt_shift: u8,
    /// For [`encode`](Self::encode), in the lanes of [`spread`]: the largest counts, the bits of
    /// each count that go into the immediate, and the multiplier that moves them to their places.
    lane_max: u64,
    lane_kept: u64,
    gather: u64,
}

/// A wait's bytes in four 16-bit lanes. From the lowest: `vmcnt` twice, `lgkmcnt` and `expcnt`.
#[inline(always)]
const fn spread(wait: Waitcnt) -> u64 {
    (wait.0 as u64 | (wait.0 as u64) << 24) & 0x00ff_00ff_00ff_00ff
}

const fn lanes([a, b, c, d]: [u32; 4]) -> u64 {
    a as u64 | (b as u64) << 16 | (c as u64) << 32 | (d as u64) << 48
}

impl WaitcntFields {
    /// In the order of [`WaitcntBits`].
    #[rustfmt::skip]
    pub(crate) const ALL: [WaitcntFields; 4] = {
        const fn bits(high: u8, low: u8) -> Field { Field::bits(high, low) }
        [
            //        vmcnt, low    vmcnt, high    expcnt      lgkmcnt
            Self::new(bits(3, 0),   Field::ABSENT, bits(6, 4), bits(11, 8)), // gfx6 to gfx8
            Self::new(bits(3, 0),   bits(15, 14),  bits(6, 4), bits(11, 8)), // gfx9
            Self::new(bits(3, 0),   bits(15, 14),  bits(6, 4), bits(13, 8)), // gfx10
            Self::new(bits(15, 10), Field::ABSENT, bits(2, 0), bits(9, 4)),  // gfx11, gfx12
        ]
    };

    /// The distance between the two places where a bit of `vmcnt` can lie.
    pub(crate) const VMCNT_GAP: u32 = 10;

    /// `x * VMCNT_COPIES` is `x | x << 10`. It writes a count at both places, and it brings the low
    /// part of an immediate's `vmcnt` up beside the high part.
    pub(crate) const VMCNT_COPIES: u16 = 1 | 1 << Self::VMCNT_GAP;

    /// Every layout has `lgkmcnt` this far above `expcnt`.
    pub(crate) const LGKMCNT_GAP: u32 = 4;

    /// Fails the build for a layout that the shared codec would get wrong.
    const fn new(low: Field, high: Field, expcnt: Field, lgkmcnt: Field) -> WaitcntFields {
        assert!(Field::disjoint(&[low, high, expcnt, lgkmcnt]));
        assert!(low.shift() == 0 || low.shift() == Self::VMCNT_GAP);
        assert!(high.width() == 0 || high.shift() == Self::VMCNT_GAP + low.width());
        assert!(lgkmcnt.shift() == expcnt.shift() + Self::LGKMCNT_GAP);
        let vmcnt_max = high.max() << low.width() | low.max();
        let max = Waitcnt::new(vmcnt_max as u8, expcnt.max() as u8, lgkmcnt.max() as u8);
        let vmcnt_mask = low.mask() | high.mask();
        let (upper, lower) = (vmcnt_mask >> Self::VMCNT_GAP, vmcnt_mask & 0xff);
        WaitcntFields {
            max,
            vmcnt_mask: vmcnt_mask as u16,
            expcnt_unit: 1 << expcnt.shift(),
            expcnt_shift: expcnt.shift() as u8,
            lane_max: spread(max),
            lane_kept: lanes([upper, lower, lgkmcnt.max(), expcnt.max()]),
            gather: lanes([1 << expcnt.shift(), 1 << lgkmcnt.shift(), 1, 1 << Self::VMCNT_GAP]),
        }
    }

    /// Works on all the counts at once, in a third fewer instructions than one by one.
    #[inline]
    pub(crate) const fn encode(&self, wait: Waitcnt) -> u16 {
        let counts = spread(wait);
        // A count above its maximum makes its lane negative, so that the high byte is all ones.
        // That borrows 1 from the next lane, which tips over only if it is at its maximum anyway.
        let too_large = self.lane_max.wrapping_sub(counts) >> 8;
        let fields = (counts | too_large) & self.lane_kept;
        // As in long multiplication, the product's top lane is lane 0 of `fields` times lane 3 of
        // `gather`, plus lane 1 times lane 2, and so on. No lower lane is large enough to carry.
        (fields.wrapping_mul(self.gather) >> 48) as u16
    }

    #[inline]
    pub(crate) const fn decode(&self, word: u16) -> Waitcnt {
        let vmcnt = (word & self.vmcnt_mask).wrapping_mul(Self::VMCNT_COPIES) >> Self::VMCNT_GAP;
        let others = word.wrapping_shr(self.expcnt_shift as u32);
        let lgkmcnt = others >> Self::LGKMCNT_GAP;
        Waitcnt(Waitcnt::new(vmcnt as u8, others as u8, lgkmcnt as u8).0 & self.max.0)
    }
}

/// One generation's encoding of `s_waitcnt`, from [`Subtarget::waitcnt`](crate::Subtarget::waitcnt).
///
/// A field's maximum means "do not wait", so a code generator whose count may be that high wants
/// [`clamp`](Self::clamp) or [`try_encode`](Self::try_encode).
///
/// ```
/// use amdgpu_target::{Gpu, Subtarget, TargetId, Waitcnt, WaitcntLayout};
///
/// const GFX90A: WaitcntLayout =
///     Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap().waitcnt().unwrap();
/// const LDS_DONE: u16 = GFX90A.encode(Waitcnt::NONE.with_lgkmcnt(0));
/// assert_eq!(LDS_DONE, 0xc07f);
///
/// let refused = GFX90A.try_encode(Waitcnt::NONE.with_lgkmcnt(16)).unwrap_err();
/// assert_eq!(refused.to_string(), "lgkmcnt is 16, but at most 15 fits");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct WaitcntLayout(pub(super) WaitcntBits);

impl WaitcntLayout {
    /// This layout's place in [`WaitcntFields::ALL`].
    #[inline]
    pub(crate) const fn index(&self) -> usize {
        self.0 as usize
    }

    #[inline]
    const fn fields(&self) -> &'static WaitcntFields {
        &WaitcntFields::ALL[self.index()]
    }

    /// The largest count of each counter, which is also its mask before shifting.
    #[doc(alias("getVmcntBitMask", "getExpcntBitMask", "getLgkmcntBitMask"))]
    #[inline]
    pub const fn max(&self) -> Waitcnt {
        self.fields().max
    }

    /// The bits that belong to a counter. As an immediate, it waits for nothing.
    #[doc(alias = "getWaitcntBitMask")]
    #[inline]
    pub const fn mask(&self) -> u16 {
        self.encode(Waitcnt::NONE)
    }

    /// The immediate for `wait`. A count that is too large saturates, as in the assembler's
    /// `vmcnt_sat`, and so does not wait.
    #[doc(alias = "encodeWaitcnt")]
    #[inline]
    pub const fn encode(&self, wait: Waitcnt) -> u16 {
        self.fields().encode(wait)
    }

    /// The immediate for `wait`, each of whose counts must fit or be [`Counter::NO_WAIT`].
    ///
    /// # Errors
    ///
    /// A count is too large for its field.
    #[inline]
    pub const fn try_encode(&self, wait: Waitcnt) -> Result<u16, CounterOverflow> {
        let [vmcnt, expcnt, lgkmcnt] = self.counters();
        match (
            vmcnt.overflow(wait.vmcnt()),
            expcnt.overflow(wait.expcnt()),
            lgkmcnt.overflow(wait.lgkmcnt()),
        ) {
            (Some(overflow), _, _) | (_, Some(overflow), _) | (_, _, Some(overflow)) => {
                Err(overflow)
            }
            _ => Ok(self.encode(wait)),
        }
    }

    /// The counts in an immediate, as they stand: a counter that is not waited for reads as its
    /// maximum, never as 255. Bits outside [`mask`](Self::mask) are not part of any count.
    #[doc(alias = "decodeWaitcnt")]
    #[inline]
    pub const fn decode(&self, word: u16) -> Waitcnt {
        self.fields().decode(word)
    }

    /// Lowers each real count to the largest that still waits, which is its maximum less one.
    /// Waiting for a lower count is always safe. [`Counter::NO_WAIT`] stays.
    #[inline]
    pub const fn clamp(&self, wait: Waitcnt) -> Waitcnt {
        let [vmcnt, expcnt, lgkmcnt] = self.counters();
        Waitcnt::new(
            vmcnt.clamp(wait.vmcnt()),
            expcnt.clamp(wait.expcnt()),
            lgkmcnt.clamp(wait.lgkmcnt()),
        )
    }

    #[inline]
    pub(super) const fn counters(&self) -> [CounterLayout; 3] {
        let max = self.max();
        [
            CounterLayout::new(Counter::Vmcnt, max.vmcnt()),
            CounterLayout::new(Counter::Expcnt, max.expcnt()),
            CounterLayout::new(Counter::Lgkmcnt, max.lgkmcnt()),
        ]
    }
}
