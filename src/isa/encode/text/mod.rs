//! From a line of text to an instruction.
//!
//! `line.rs` reads the line into the same arguments that a program would give a form, one at a
//! time. `source.rs`, `modifier.rs` and `notation.rs` each read one kind, in every spelling.
//! Most lines need none of them, because `plain.rs` reads what compilers write.

mod evaluate;
mod kernel;
mod line;
mod modifier;
mod notation;
mod plain;
mod source;
mod swizzle;

pub use evaluate::{Evaluation, Expression, Parsed, Pending, PendingKind};
