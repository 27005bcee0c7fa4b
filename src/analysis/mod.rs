//! A function's control flow, and what follows from it. This needs an allocator, but no `std`.
//!
//! | To | Use |
//! |---|---|
//! | get the blocks, edges and loops of a function | [`ControlFlow`] |
//! | count the registers that are live at each instruction | [`Liveness`] |
//! | find a missing wait or `s_nop` | [`Verifier`] |
//! | group and rank what it finds, or accept what is known | [`Groups`], [`Rank`], [`Baseline`] |
//!
//! They work on a slice of bytes, so a JIT can ask before it has made a code object.

mod budget;
mod error;
mod flow;
mod live;
#[cfg(feature = "cli")]
mod recall;
#[cfg(feature = "cli")]
mod repeats;
mod review;
mod verify;

pub use error::{AnalysisError, MAX_CODE_BYTES};
pub use flow::*;
pub use live::*;
#[cfg(feature = "cli")]
pub(crate) use recall::Recall;
pub use review::*;
pub use verify::*;
