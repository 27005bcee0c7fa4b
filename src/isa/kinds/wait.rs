//! The instructions that wait for counters.

use crate::Counter;

/// Which wait an instruction is, and so how its immediate is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WaitKind {
    /// `s_waitcnt`, up to gfx11. Many of these decode at once with
    /// [`batch::decode_waitcnt`](crate::batch::decode_waitcnt).
    Waitcnt,
    /// `s_wait_loadcnt_dscnt`.
    LoadcntDscnt,
    /// `s_wait_storecnt_dscnt`.
    StorecntDscnt,
    /// `s_wait_loadcnt N`, `s_waitcnt_vscnt null, N` and their siblings.
    Single(Counter),
    /// `s_waitcnt_vscnt` or a sibling whose count also depends on a scalar register.
    Register(Counter),
    /// `s_wait_idle`, and gfx12's `s_waitcnt`, which ignores its operand and does the same.
    Idle,
}
