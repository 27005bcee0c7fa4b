//! The blocks of a function, the edges between them, and its loops.

mod block;
mod cut;
mod dot;
mod far;
mod graph;
mod loops;
mod msbs;
#[cfg(feature = "host")]
mod pointers;
mod search;

pub use block::{Block, Gap, Loop};
pub use graph::ControlFlow;
