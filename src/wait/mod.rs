//! Wait counters.

mod text;

pub use text::*;
