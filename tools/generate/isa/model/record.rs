//! What holds of a real opcode on a group of processors.

use std::ops::Deref;
use std::sync::Arc;

use super::gather::OPCODES;
use super::opcode::Opcode;
use crate::isa::code::{Code, Set, Wire};
use crate::isa::field::Field;

/// A group of processors at one wave size.
pub struct Column {
    pub members: Vec<String>,
    pub lanes: u8,
    /// The opcodes that the disassembler gives.
    pub records: Vec<Record>,
    /// From gfx11, those that name a whole register where the others name a half.
    pub whole: Vec<Record>,
}

/// It is also its [`Opcode`].
pub struct Record {
    pub opcode: usize,
    /// With ordinary registers, and zero in every field.
    pub code: Code,
    pub text: String,
    pub pieces: Vec<Arc<Piece>>,
    pub examples: Vec<Example>,
}

/// Code that one of the group's processors reads as this opcode, or an image's as another width of it.
pub struct Example {
    pub processor: String,
    /// The sign of `real-true16` under which it is.
    pub halves: char,
    pub code: Code,
}

/// An operand or field, with the fixed text that leads up to it.
pub struct Piece {
    /// Equal pieces have one number.
    pub number: usize,
    /// LLVM's name for it, or `-`.
    pub name: String,
    pub before: String,
    pub wires: Vec<Wire>,
    /// Its value is what the wires gather, xored with this.
    pub base: u32,
    pub kind: Kind,
}

pub enum Kind {
    Source(Source),
    Field(Field),
    Literal { style: String, value: String },
    Text,
}

/// A register or a constant. The words are the names of variants in the library.
#[derive(Clone)]
pub struct Source {
    /// `Plain`, `PackedHalf`, `OrVcc` or `Export`.
    pub shape: String,
    pub is_output: bool,
    pub takes: String,
    pub value: String,
    pub msb_field: u8,
    /// Zero for a half.
    pub dwords: u32,
    /// The sets of codes that the disassembler refuses, and that it remarks on.
    pub refused: Set,
    pub remarked: Set,
    pub remark: String,
}

impl Deref for Record {
    type Target = Opcode;

    fn deref(&self) -> &Opcode {
        &OPCODES[self.opcode]
    }
}
