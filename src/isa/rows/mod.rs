//! The types of the rows in `tables/`, a file for each table. They say what a column means, and
//! read no table: a table imports its rows, and a reader imports both.

/// A constant for each name, with the next bit set.
macro_rules! bit_constants {
    ($type:ty: $($name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name),* }
        $(pub(crate) const $name: $type = 1 << Bit::$name as u32;)*
    };
}

pub(super) mod check;
pub(super) mod class;
#[allow(dead_code)]
pub(super) mod effect;
#[cfg(feature = "encode")]
pub(super) mod form;
pub(super) mod image;
pub(super) mod mnemonic;
pub(super) mod modifier;
pub(super) mod name;
pub(super) mod pair;
pub(super) mod piece;
pub(super) mod plain;
pub(super) mod run;
pub(super) mod signature;
#[cfg(feature = "encode")]
pub(super) mod sort;
#[cfg(feature = "encode")]
pub(super) mod spelling;
pub(super) mod traits;
