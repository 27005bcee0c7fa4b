//! What LLVM 22 says of every opcode and register class. Each file below is generated.
//!
//! An opcode's index is LLVM's number for it. Every table is a static of its own, so a program
//! links only those that its questions read.

pub(super) mod classes;
pub(super) mod images;
pub(super) mod links;
pub(super) mod mnemonics;
pub(super) mod names;
pub(super) mod operand_names;
pub(super) mod operands;
pub(super) mod pairs;
pub(super) mod traits;

/// The `length` bytes of `text` from `start`, if they are there.
#[inline(always)]
pub(super) const fn word(text: &'static str, start: usize, length: usize) -> Option<&'static str> {
    let (_, rest) = some!(text.split_at_checked(start));
    Some(some!(rest.split_at_checked(length)).0)
}
