//! Registers and instructions.

mod decode;

pub use decode::*;
