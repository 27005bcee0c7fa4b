//! The instruction set as typed records, gathered from LLVM once. Every table is a view of them.
//!
//! [`OPCODES`] has what no processor changes: an opcode's mnemonic, length, operands and relatives.
//! [`COLUMNS`] has a [`Record`] for each real opcode and group of processors, which adds where each
//! operand's bits lie, how it is written, and which of the group have the opcode.

mod census;
mod columns;
pub mod flag;
mod gather;
mod oldest;
mod opcode;
mod record;
mod relatives;

pub use census::{FAMILIES, LOWERINGS};
pub use columns::{COLUMNS, has_halves, has_long_literals, subtarget};
pub use gather::{OPCODES, VARIANTS, first_real};
pub use oldest::has_disassembler;
pub use opcode::{Extension, Format, Image, Opcode, Operand, Side};
pub use record::{Column, Kind, Piece, Record, Source};
