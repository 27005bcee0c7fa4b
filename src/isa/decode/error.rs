//! Code that ends too soon.

use core::fmt;

/// Why a walk over machine code stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DecodeErrorKind {
    /// The code ends inside an instruction or its literal.
    CutShort,
}

/// Machine code ends in the middle of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct DecodeError {
    pub(super) address: u64,
    pub(in crate::isa) offset: usize,
    pub(super) left: u8,
}

impl DecodeError {
    /// What is wrong.
    pub const fn kind(&self) -> DecodeErrorKind {
        DecodeErrorKind::CutShort
    }

    /// Where the instruction starts in the bytes that were given.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The instruction's address.
    pub const fn address(&self) -> u64 {
        self.address
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (address, left) = (self.address, self.left);
        let plural = if left == 1 { "" } else { "s" };
        write!(
            f,
            "the instruction at {address:#x} is cut: the code ends after {left} byte{plural} of it"
        )
    }
}

impl core::error::Error for DecodeError {}
