//! Assembler text that no processor changes: tokens, numbers, lists of named fields, and errors.
//!
//! Everything here works in `const`. A [`Cursor`] reads `vmcnt(0) & lgkmcnt(1)` as a [`Word`], a
//! bracket, a number and so on. A [`FieldList`] drives a cursor through a whole operand of that kind,
//! and prints one into an [`AsmText`].

mod cursor;
mod error;
#[cfg(feature = "encode")]
mod evaluated;
mod fields;
#[cfg(feature = "encode")]
mod float;
mod number;
mod scan;
#[cfg(test)]
mod tests;
mod text;
mod word;

pub(crate) use cursor::{Case, Cursor};
pub use error::{AsmError, AsmErrorKind};
pub(crate) use fields::{FieldList, NamedField, Notation, Repeat, below_maximum};
#[cfg(feature = "assemble")]
pub(crate) use number::integer;
pub(crate) use scan::{after_blanks, after_block_comment, end_of_line, split_word};
pub use text::AsmText;
pub(crate) use word::Word;
#[cfg(feature = "encode")]
pub(crate) use {evaluated::Evaluated, float::Precision, number::Extent, scan::is_in_word};
