//! Wait counters: what a wave has in flight, and the immediates that wait for it.
//!
//! The layouts are those of LLVM's `AMDGPUBaseInfo.cpp` and its `waitcnt` operand pages.

mod combined;
mod counter;
mod layout;
mod subtarget;
mod text;
mod waitcnt;

pub use combined::{CombinedWait, CombinedWaitLayout};
pub use counter::{Counter, CounterLayout, CounterOverflow};
pub(crate) use layout::WaitcntFields;
pub use layout::WaitcntLayout;
pub use text::*;
pub use waitcnt::Waitcnt;
