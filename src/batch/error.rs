//! Why a batch was refused.

use core::fmt;

/// Why a batch was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BatchError {
    /// The slices differ in length. Nothing was written.
    LengthMismatch {
        /// How many items the input has.
        input: usize,
        /// How many items the output has.
        output: usize,
    },
    /// An item asks for more registers than a wave can have.
    TooManyRegisters {
        /// The first such item.
        index: usize,
        /// What it asks for.
        registers: u16,
        /// The most that it could have.
        max: u16,
    },
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BatchError::LengthMismatch { input, output } => {
                write!(f, "the output's length is {output}, but must be the input's, {input}")
            }
            BatchError::TooManyRegisters { index, registers, max } => write!(
                f,
                "item {index} asks for {registers} registers, but a wave can have at most {max}"
            ),
        }
    }
}

impl core::error::Error for BatchError {}
