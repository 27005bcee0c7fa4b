//! What the instructions that wait for counters wait for.

use core::fmt;

use super::instruction::Instruction;
use crate::isa::kinds::wait::WaitKind;
use crate::{CombinedWait, Counter, Subtarget, Waitcnt};

/// A wait with its counts: how many operations of each kind may still be in flight after it.
///
/// ```
/// use amdgpu_target::isa::Decoder;
/// use amdgpu_target::{Counter, Gpu, Subtarget, TargetId};
///
/// let gfx90a = Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap();
/// let decoder = Decoder::new(&gfx90a).unwrap();
/// let wait = |word: u32| decoder.decode(&word.to_le_bytes(), 0).ok()?.instruction()?.wait(&gfx90a);
///
/// let for_loads = wait(0xbf8c_0f71).unwrap(); // s_waitcnt vmcnt(1)
/// assert!(for_loads.awaited_counts(&gfx90a).eq([(Counter::Vmcnt, 1)]));
/// assert!(!for_loads.is_full() && !for_loads.drains());
/// assert!(wait(0xbf8c_0f70).unwrap().drains()); // s_waitcnt vmcnt(0)
/// assert!(wait(0xbf8c_0000).unwrap().is_full());
/// assert_eq!(wait(0xbf80_0000), None); // s_nop 0
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Wait {
    /// For `vmcnt`, `expcnt` and `lgkmcnt`.
    Waitcnt(Waitcnt),
    /// For `loadcnt` and `dscnt`.
    LoadcntDscnt(CombinedWait),
    /// For `storecnt` and `dscnt`.
    StorecntDscnt(CombinedWait),
    /// For one counter.
    Single(Counter, u8),
    /// For one counter, with a count that is known only at run time.
    Register(Counter),
    /// For all that the wave has in flight.
    Idle,
}

impl Wait {
    /// Whether it waits for everything that it can: each counter in its operand must reach zero.
    pub const fn is_full(self) -> bool {
        match self {
            Wait::Waitcnt(wait) => wait.vmcnt() | wait.expcnt() | wait.lgkmcnt() == 0,
            Wait::LoadcntDscnt(wait) | Wait::StorecntDscnt(wait) => {
                wait.memory() | wait.dscnt() == 0
            }
            Wait::Single(_, count) => count == 0,
            Wait::Register(_) => false,
            Wait::Idle => true,
        }
    }

    /// Whether it drains a counter: at least one must reach zero, as in `s_waitcnt vmcnt(0)`.
    pub const fn drains(self) -> bool {
        match self {
            Wait::Waitcnt(wait) => wait.vmcnt() == 0 || wait.expcnt() == 0 || wait.lgkmcnt() == 0,
            Wait::LoadcntDscnt(wait) | Wait::StorecntDscnt(wait) => {
                wait.memory() == 0 || wait.dscnt() == 0
            }
            _ => self.is_full(),
        }
    }

    /// Each counter that it is known to wait for, with the count.
    ///
    /// A counter at its maximum is left out, since that does not wait. [`Wait::Idle`] gives all of
    /// the processor's counters.
    pub fn awaited_counts(self, subtarget: &Subtarget) -> impl Iterator<Item = (Counter, u8)> {
        Counter::all().filter_map(move |counter| {
            let count = self.count(counter)?;
            (count < subtarget.counter(counter)?.max()).then_some((counter, count))
        })
    }

    /// What it waits for, in words for people: `vmcnt(0) lgkmcnt(1)`, `everything` or `nothing`.
    pub fn describe(self, subtarget: &Subtarget) -> impl fmt::Display {
        WaitText(self, subtarget)
    }

    fn count(self, counter: Counter) -> Option<u8> {
        Some(match (self, counter) {
            (Wait::Waitcnt(wait), Counter::Vmcnt) => wait.vmcnt(),
            (Wait::Waitcnt(wait), Counter::Expcnt) => wait.expcnt(),
            (Wait::Waitcnt(wait), Counter::Lgkmcnt) => wait.lgkmcnt(),
            (Wait::LoadcntDscnt(wait), Counter::Loadcnt)
            | (Wait::StorecntDscnt(wait), Counter::Storecnt) => wait.memory(),
            (Wait::LoadcntDscnt(wait) | Wait::StorecntDscnt(wait), Counter::Dscnt) => wait.dscnt(),
            (Wait::Single(own, count), _) if own == counter => count,
            (Wait::Idle, _) => 0,
            _ => return None,
        })
    }
}

struct WaitText<'a>(Wait, &'a Subtarget);

impl fmt::Display for WaitText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts = self.0.awaited_counts(self.1);
        match (self.0, counts.next()) {
            (Wait::Idle, _) => f.write_str("everything"),
            (Wait::Register(counter), _) => write!(f, "{counter}(from a register)"),
            (_, None) => f.write_str("nothing"),
            (_, Some((counter, count))) => {
                write!(f, "{counter}({count})")?;
                counts.try_for_each(|(counter, count)| write!(f, " {counter}({count})"))
            }
        }
    }
}

impl Instruction<'_> {
    /// What this instruction waits for on the subtarget that it was decoded for, or `None` if it
    /// has no [`wait_kind`](Self::wait_kind).
    pub const fn wait(&self, subtarget: &Subtarget) -> Option<Wait> {
        macro_rules! decoded {
            ($layout:expr) => {
                match ($layout, self.immediate()) {
                    (Some(layout), Some(word)) => layout.decode(word),
                    _ => return None,
                }
            };
        }
        let Some(kind) = self.wait_kind() else { return None };
        Some(match kind {
            WaitKind::Waitcnt => Wait::Waitcnt(decoded!(subtarget.waitcnt())),
            WaitKind::LoadcntDscnt => Wait::LoadcntDscnt(decoded!(subtarget.loadcnt_dscnt())),
            WaitKind::StorecntDscnt => Wait::StorecntDscnt(decoded!(subtarget.storecnt_dscnt())),
            WaitKind::Single(counter) => {
                Wait::Single(counter, decoded!(subtarget.counter(counter)))
            }
            WaitKind::Register(counter) => Wait::Register(counter),
            WaitKind::Idle => Wait::Idle,
        })
    }
}
