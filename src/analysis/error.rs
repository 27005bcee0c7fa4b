//! Code that is past a limit.

use core::fmt;

/// The most bytes of one function that are analysed: 32 MiB, or at least 1.6 million instructions.
pub const MAX_CODE_BYTES: usize = 32 << 20;

/// Why a function was not analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum AnalysisError {
    /// It has this many bytes, which is more than [`MAX_CODE_BYTES`].
    TooLong(usize),
    /// Following it would take far more time or memory than its length warrants.
    TooTangled,
}

impl AnalysisError {
    pub(super) const fn check_length(bytes: usize) -> Result<(), AnalysisError> {
        if bytes > MAX_CODE_BYTES { Err(AnalysisError::TooLong(bytes)) } else { Ok(()) }
    }
}

impl fmt::Display for AnalysisError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AnalysisError::TooLong(bytes) => {
                write!(
                    f,
                    "the function has {bytes} bytes, and at most {MAX_CODE_BYTES} are analysed"
                )
            }
            AnalysisError::TooTangled => {
                f.write_str("the function's branches are too tangled to follow")
            }
        }
    }
}

impl core::error::Error for AnalysisError {}
