//! From a line of text to an instruction.
//!
//! `line.rs` reads the line into the same arguments that a program would give a form, one at a
//! time. `source.rs`, `modifier.rs` and `notation.rs` each read one kind.

mod evaluate;
mod kernel;
mod line;
mod modifier;
mod notation;
mod source;
mod swizzle;

pub use evaluate::{Evaluation, Expression, Parsed, Pending, PendingKind};
