//! The rows of `tables/mnemonics.rs`.

use core::num::NonZeroU16;

use crate::isa::kinds::category::Category;

/// A mnemonic, and the category of the opcodes that have it.
#[derive(Clone, Copy)]
pub(crate) struct Mnemonic {
    /// Where it starts in the table's text, counted from 1.
    pub(crate) start: NonZeroU16,
    /// Zero for opcodes that have no mnemonic.
    pub(crate) length: u8,
    pub(crate) category: Category,
}

pub(crate) const fn row(start: u16, length: u8, category: Category) -> Mnemonic {
    Mnemonic { start: NonZeroU16::MIN.saturating_add(start), length, category }
}
