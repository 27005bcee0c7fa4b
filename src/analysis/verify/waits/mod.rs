//! The rules `wait`, `lds` and `slack`.
//!
//! A load writes its register some time after it is issued, and a counter says how many such
//! operations are unfinished. `s_waitcnt vmcnt(N)` stalls until at most N are. If the load had N
//! younger operations in its own in-order *queue*, then it has arrived: were it unfinished, those
//! would be too, and that makes N + 1. Other work on the same counter can only make the wait longer.
//!
//! ```text
//! ds_read_b32 v1, v0      v1: 0 younger
//! ds_read_b32 v2, v0      v1: 1 younger, v2: 0 younger
//! s_waitcnt lgkmcnt(1)    v2: 0 younger
//! v_add_f32 v3, v1, v2    reads v2, which needs lgkmcnt(0)
//! ```
//!
//! So the state at each instruction is a list of what may be in flight, each with the fewest
//! younger operations that any path gives it. `in_flight.rs` has that list, `clash.rs` says which
//! uses of a register must wait for it, and `walk.rs` carries it over the graph until it settles.
//! `missing.rs` and `slack.rs` each watch one such walk. `memory.rs` adds the waits that are not for a
//! register, and `indexed.rs` the registers that are chosen at run time. For mending, `needs.rs` gives
//! the waits themselves, and `ahead.rs` chooses those that can stand before a loop. `drains.rs` checks
//! nothing: it explains the waits that cost a loop its prefetches.
//!
//! That first walk takes every path in the graph. If it finds a fault, a second leaves out the paths
//! whose branches contradict each other: `tested.rs` reads what each branch tests, `known.rs` is what
//! a path has shown, `conditions.rs` takes that along an edge, and `paths.rs` keeps paths apart by it.

#[cfg(feature = "assemble")]
mod ahead;
mod clash;
mod conditions;
#[cfg(feature = "assemble")]
pub(super) mod drains;
mod in_flight;
mod indexed;
mod known;
mod memory;
pub(super) mod missing;
#[cfg(feature = "assemble")]
pub(super) mod needs;
mod paths;
pub(super) mod slack;
mod tested;
mod walk;
