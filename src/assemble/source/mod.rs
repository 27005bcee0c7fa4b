//! Source files: text in `llvm-mc`'s language becomes a [`Program`](super::Program).
//!
//! The text is read once, a line at a time. A macro's use or a repeated block is expanded to text
//! and read in its place. Most expressions are numbers as soon as they are read. One that names a
//! label, or a symbol that is defined further on, becomes a node of a graph (`graph`), and what
//! needs its value is pushed with a zero and filled in at the end of the file (`finish`).
//!
//! The reading starts again when the file turns out to be for another target or wave size than was
//! assumed, since those decide how its instructions are read (`assembler`).

mod arguments;
mod assembler;
mod conditions;
mod data;
mod directive;
mod error;
mod expression;
mod finish;
mod graph;
mod includes;
mod instruction;
mod kernel;
mod limits;
mod lines;
mod macros;
mod map;
mod mend;
mod operator;
mod reader;
mod scanner;
mod sections;
#[cfg(feature = "host")]
mod sniff;
mod splice;
mod symbols;
mod template;

pub use assembler::{Assembler, Assembly};
pub use error::{SourceError, SourceErrors};
pub use includes::{Included, Includes};
pub use map::{Expansion, SourcePlace};
#[cfg(feature = "host")]
pub(crate) use {
    limits::MAX_TEXT_BYTES,
    sniff::{included_names, is_for_amd_gpu, names_a_target, starts_as_source},
};
