//! Which waits a processor has.

use super::combined::{self, CombinedWaitLayout, Pair};
use super::counter::{Counter, CounterLayout};
use super::layout::WaitcntLayout;
use crate::bits::Field;
use crate::{Feature, Generation, Subtarget};

// The counters that only their own instruction waits for. LLVM 22 states no width for the last two.
const VSCNT: Field = Field::bits(5, 0);
const SAMPLECNT: Field = Field::bits(5, 0);
const BVHCNT: Field = Field::bits(2, 0);
const KMCNT: Field = Field::bits(4, 0);
const XCNT: Field = Field::bits(5, 0);
const ASYNCCNT: Field = Field::bits(5, 0);
const TENSORCNT: Field = Field::bits(5, 0);

impl Subtarget {
    /// The layout of `s_waitcnt`, or `None` from gfx12.5, where the instruction does not exist.
    ///
    /// gfx1200 and gfx1201 assemble it, but AMD's RDNA4 guide says that they ignore its operand.
    /// A code generator asks [`has_split_waits`](Self::has_split_waits) first.
    #[inline]
    pub const fn waitcnt(&self) -> Option<WaitcntLayout> {
        match self.generation().encodings().waitcnt {
            Some(bits) if !self.is_gfx12_5() => Some(WaitcntLayout(bits)),
            _ => None,
        }
    }

    /// Whether each counter has an `s_wait_*` instruction that replaces `s_waitcnt`: from gfx12.
    #[doc(alias = "hasExtendedWaitCounts")]
    #[inline]
    pub const fn has_split_waits(&self) -> bool {
        self.generation().at_least(Generation::Gfx12)
    }

    /// The layout of `s_wait_loadcnt_dscnt`, or `None` before gfx12.
    #[inline]
    pub const fn loadcnt_dscnt(&self) -> Option<CombinedWaitLayout> {
        if self.has_split_waits() { Some(CombinedWaitLayout(Pair::LoadcntDscnt)) } else { None }
    }

    /// The layout of `s_wait_storecnt_dscnt`, or `None` before gfx12.
    #[inline]
    pub const fn storecnt_dscnt(&self) -> Option<CombinedWaitLayout> {
        if self.has_split_waits() { Some(CombinedWaitLayout(Pair::StorecntDscnt)) } else { None }
    }

    /// A counter's range and encoding, or `None` where no instruction waits for that counter.
    ///
    /// A counter goes by the name that the processor's assembly uses: loads are
    /// [`Vmcnt`](Counter::Vmcnt) on gfx11 and [`Loadcnt`](Counter::Loadcnt) on gfx12. No
    /// published source settles gfx13's `expcnt`, `asynccnt` and `tensorcnt`, so they are `None`.
    #[inline]
    pub const fn counter(&self, counter: Counter) -> Option<CounterLayout> {
        let split = self.has_split_waits();
        let images = split && self.has(Feature::IMAGE_INSTS);
        let copies = self.is_gfx12_5();
        let field = match (counter, self.waitcnt()) {
            (Counter::Vmcnt, Some(layout)) if !split => return Some(layout.counters()[0]),
            (Counter::Expcnt, Some(layout)) => return Some(layout.counters()[1]),
            (Counter::Lgkmcnt, Some(layout)) if !split => return Some(layout.counters()[2]),
            (Counter::Vscnt, _) if !split && self.has(Feature::VSCNT) => VSCNT,
            (Counter::Loadcnt | Counter::Storecnt, _) if split => combined::MEMORY,
            (Counter::Dscnt, _) if split => combined::DSCNT,
            (Counter::Kmcnt, _) if split => KMCNT,
            (Counter::Samplecnt, _) if images => SAMPLECNT,
            (Counter::Bvhcnt, _) if images => BVHCNT,
            (Counter::Xcnt, _) if self.has(Feature::WAIT_XCNT) => XCNT,
            (Counter::Asynccnt, _) if copies => ASYNCCNT,
            (Counter::Tensorcnt, _) if copies => TENSORCNT,
            _ => return None,
        };
        Some(CounterLayout::in_field(counter, field))
    }
}
