//! The blocks of a function, the edges between them, and its loops.

mod block;
mod code;
mod cut;
mod dot;
mod far;
mod graph;
mod indirect;
mod loops;
mod msbs;
#[cfg(feature = "assemble")]
mod pointers;
mod scalars;
mod search;

pub use block::{Block, Gap, Loop};
pub(crate) use code::Piece;
#[cfg(feature = "assemble")]
pub(crate) use far::sum;
pub use graph::ControlFlow;
#[cfg(feature = "assemble")]
pub(super) use scalars::is_getpc;
