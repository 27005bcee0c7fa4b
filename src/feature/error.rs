//! Why features were refused.

use core::fmt;

use super::Feature;
use crate::{Arch, Gpu};

/// Why a list of features cannot be read, or cannot be applied to a processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FeatureError {
    /// The two features exclude each other.
    #[doc(alias = "INVALID_FEATURE_COMBINATION")]
    InvalidCombination(Feature, Feature),
    /// The processor does not let this feature be set as asked.
    #[doc(alias = "UNSUPPORTED_TARGET_FEATURE")]
    Unsupported(Feature),
    /// No feature has this name.
    UnknownName {
        /// The byte at which the name starts.
        offset: usize,
    },
    /// A name has no `+` or `-` before it.
    MissingSign {
        /// The byte at which the sign should be.
        offset: usize,
    },
    /// The processor is not of the architecture that is asked for.
    WrongArch(Gpu, Arch),
    /// Wave64 is asked for where [`DynamicVgprs`](crate::DynamicVgprs) are on.
    DynamicVgprsInWave64,
    /// The triple names another processor or family, as `amdgpu9.42` does for gfx950.
    WrongSubarch(Gpu),
}

impl fmt::Display for FeatureError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FeatureError::InvalidCombination(a, b) => {
                write!(formatter, "{a} and {b} exclude each other: name only one")
            }
            FeatureError::Unsupported(feature) => {
                write!(formatter, "this processor does not support that setting of {feature}")
            }
            FeatureError::UnknownName { offset } => {
                write!(formatter, "unknown feature name at byte {offset}")
            }
            FeatureError::MissingSign { offset } => {
                write!(formatter, "expected + or - before the feature at byte {offset}")
            }
            FeatureError::WrongArch(gpu, arch) => {
                write!(formatter, "{gpu} is not a processor of {arch}")
            }
            FeatureError::DynamicVgprsInWave64 => formatter.write_str("dynamic VGPRs need wave32"),
            FeatureError::WrongSubarch(gpu) => {
                write!(formatter, "the triple names another processor or family than {gpu}")
            }
        }
    }
}

impl core::error::Error for FeatureError {}
