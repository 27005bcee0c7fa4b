//! Registers: as values, by number in an instruction, as text, and in classes.

mod class;
mod encoding;
mod named;
mod text;
pub(super) mod value;

pub use class::RegisterClass;
pub use value::{Half, Register};
