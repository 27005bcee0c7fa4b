//! What LLVM 22 says of every opcode and register class. Each file below is generated.
//!
//! An opcode's index is LLVM's number for it. Every table is a static of its own, so a program
//! links only those that its questions read. `rows/` says what the columns mean.
//!
//! Most opcodes have the same facts as many others. So a table comes in two parts: the distinct
//! rows (`TRAITS`), and a column with each opcode's row number (`TRAITS_OF`).

pub(super) mod classes;
pub(super) mod effects;
#[cfg(feature = "encode")]
pub(super) mod forms;
pub(super) mod images;
pub(super) mod links;
pub(super) mod mnemonics;
pub(super) mod names;
pub(super) mod operand_names;
pub(super) mod operands;
pub(super) mod pairs;
pub(super) mod syntax;
pub(super) mod traits;
