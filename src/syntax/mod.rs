//! Assembler text that no processor changes: tokens, numbers, lists of named fields, and errors.

mod cursor;
mod error;
mod fields;
mod number;
mod scan;
mod text;
mod word;

pub(crate) use cursor::{Case, Cursor};
pub use error::{AsmError, AsmErrorKind};
pub(crate) use fields::{FieldList, NamedField, Notation, Repeat, below_maximum};
pub(crate) use scan::{after_blanks, after_block_comment, end_of_line, split_word};
pub use text::AsmText;
pub(crate) use word::Word;
