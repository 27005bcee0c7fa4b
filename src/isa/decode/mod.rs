//! Finds instructions in machine code.
//!
//! The first word's top bits give the encoding, and the encoding's opcode field gives a slot. The
//! first row of the slot whose form fits the processor and the other bits is the instruction.

mod decoder;
mod error;
mod form;
mod instruction;
mod sheet;
mod sheets;
mod wait;

pub use decoder::{Decoder, Instructions};
pub use error::{DecodeError, DecodeErrorKind};
pub use instruction::{Decoded, Instruction, Literal, UnknownWord};
pub use wait::{Wait, WaitKind};
