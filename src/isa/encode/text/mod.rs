//! From a line of text to an instruction.
//!
//! `line.rs` reads the line into the same arguments that a program would give a form. Most operands
//! are written as compilers write them, and `plain.rs` has those. `argument.rs` hands any other to
//! `source.rs`, `modifier.rs` or `notation.rs`, and `ask.rs` asks the caller about its expressions.

mod argument;
mod ask;
mod evaluate;
mod kernel;
mod line;
mod modifier;
mod notation;
mod plain;
mod source;
mod swizzle;

pub use evaluate::{Evaluation, Expression, Parsed, Pending, PendingKind};
