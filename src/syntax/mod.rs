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

/// `?` for a `Result` in a `const fn`.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
pub(crate) use attempt;

/// `slice.get(index).copied()` in a `const fn`.
#[inline]
pub(crate) const fn item<T: Copy>(slice: &[T], index: usize) -> Option<T> {
    if index < slice.len() { Some(slice[index]) } else { None }
}

/// `option.unwrap_or(default)` in a `const fn`.
#[inline]
pub(crate) const fn or<T: Copy>(option: Option<T>, default: T) -> T {
    match option {
        Some(value) => value,
        None => default,
    }
}
