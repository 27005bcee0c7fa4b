//! A function's control flow, and what follows from it. This needs an allocator, but no `std`.
//!
//! | To | Use |
//! |---|---|
//! | get the blocks, edges and loops of a function | [`ControlFlow`] |
//! | find a missing wait or `s_nop` | [`Verifier`] |
//!
//! Both take a slice of bytes, so a JIT can ask before it has made a code object.

mod error;
mod flow;
mod verify;

pub use error::{AnalysisError, MAX_CODE_BYTES};
pub use flow::*;
pub use verify::*;
