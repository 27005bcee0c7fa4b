//! `verify`: missing waits and `s_nop`, and registers that are not allocated.

pub(super) mod accepted;
pub(super) mod functions;
pub(super) mod site;
pub(super) mod totals;
