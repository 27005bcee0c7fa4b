//! The rule `spacing`, for gfx9 to gfx950.
//!
//! These processors do not detect some dependences. Software must then leave *wait states* between
//! the two instructions: each instruction in between is one, and `s_nop N` is N + 1.
//!
//! `table.rs` lists those pairs, with `matrix.rs` for the counts that depend on a matrix
//! instruction's length. `search.rs` looks back from each instruction along every path.
//! `clause.rs` has the one rule that is about a run of instructions and not a pair.

mod clause;
mod hazard;
mod matrix;
pub(super) mod search;
mod table;
