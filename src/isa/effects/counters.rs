//! The counters that an instruction raises.

use core::fmt;

use crate::isa::decode::Instruction;
use crate::isa::rows::effect::{Effect, flag, work};
use crate::{Counter, Feature, Generation, Subtarget};

/// A set of counters, from [`Instruction::counters`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Counters(u16);

impl Counters {
    /// Whether `counter` is one of them.
    #[inline]
    pub const fn contains(self, counter: Counter) -> bool {
        self.0 & bit(counter) != 0
    }

    /// Whether there is none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each of them, in the order of [`Counter::all`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Counter> + Clone {
        Counter::all().filter(move |counter| self.contains(*counter))
    }
}

impl fmt::Debug for Counters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

const fn bit(counter: Counter) -> u16 {
    1 << counter as u16
}

impl Instruction<'_> {
    /// The counters that go up when it is issued, and down as it finishes, on the subtarget that it
    /// was decoded for. They have that processor's names.
    ///
    /// A flat access may reach memory or the LDS, so it raises the counters of both.
    ///
    /// ```
    /// use amdgpu_target::isa::Decoder;
    /// use amdgpu_target::{Counter, Gpu, Subtarget, TargetId};
    ///
    /// let gfx1030 = Subtarget::new(TargetId::new(Gpu::GFX1030)).unwrap();
    /// let code = [0x00, 0x00, 0x70, 0xdc, 0x00, 0x02, 0x7d, 0x00]; // flat_store_dword v[0:1], v2
    /// let store = Decoder::new(&gfx1030).unwrap().decode(&code, 0).unwrap().instruction().unwrap();
    /// assert!(store.counters(&gfx1030).iter().eq([Counter::Lgkmcnt, Counter::Vscnt]));
    /// ```
    #[inline]
    pub const fn counters(&self, subtarget: &Subtarget) -> Counters {
        let effect = Effect::of(self);
        let mut finest = effect.counters;
        if finest == 0 {
            return Counters(0);
        }
        if self.declines_result(subtarget) {
            finest ^= work::LOADS | work::STORES;
        }
        if subtarget.has_split_waits() {
            let absent = if subtarget.has(Feature::WAIT_XCNT) { 0 } else { work::ADDRESSES };
            return Counters(finest & !absent);
        }
        const fn as_one(found: u16, counter: Counter) -> u16 {
            if found == 0 { 0 } else { bit(counter) }
        }
        let stores = if subtarget.has(Feature::VSCNT) { Counter::Vscnt } else { Counter::Vmcnt };
        // The GDS, and on gfx6 memory too, fetch their data from the VGPRs as an export does.
        let is_gfx6 = matches!(subtarget.generation(), Generation::Gfx6);
        let fetches = is_gfx6 && effect.has(flag::SENDS_DATA) || self.asks_for_gds(subtarget);
        Counters(
            as_one(finest & (work::LOADS | work::SAMPLES | work::RAYS), Counter::Vmcnt)
                | as_one(finest & work::STORES, stores)
                | as_one(finest & (work::SHARES | work::SCALARS), Counter::Lgkmcnt)
                | as_one(finest & work::EXPORTS | fetches as u16, Counter::Expcnt),
        )
    }

    /// Whether it is an image atomic without `glc`, or from gfx12 without `TH_ATOMIC_RETURN`.
    #[inline]
    pub(in crate::isa) const fn declines_result(&self, subtarget: &Subtarget) -> bool {
        Effect::of(self).has(flag::RETURNS_IF_ASKED)
            && match (subtarget.generation(), self.bytes()) {
                (_, [_, _, _, _, _, _, seventh, ..]) if subtarget.has_split_waits() => {
                    *seventh & 0x10 == 0
                }
                (Generation::Gfx11, [_, second, ..]) => *second & 0x40 == 0,
                (_, [_, second, ..]) => *second & 0x20 == 0,
                _ => false,
            }
    }

    /// Whether it has a `gds` bit that is set: bit 16 on gfx8 and gfx9, and else bit 17.
    #[inline]
    pub(in crate::isa) const fn asks_for_gds(&self, subtarget: &Subtarget) -> bool {
        let mask = match subtarget.generation() {
            Generation::Gfx8 | Generation::Gfx9 => 1,
            _ => 2,
        };
        Effect::of(self).has(flag::GDS_BIT)
            && matches!(self.bytes(), [_, _, third, ..] if *third & mask != 0)
    }
}
