//! Why a target ID, a triple or an ISA name was refused.

use core::fmt;

use super::TargetFeature;
use crate::{Arch, Gpu};

/// Why the text of a target ID, a triple or an ISA name was refused, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct TargetIdError {
    kind: TargetIdErrorKind,
    offset: usize,
}

impl TargetIdError {
    /// A fault at the start of `rest`, which is the end of `text`.
    pub(super) const fn at(kind: TargetIdErrorKind, text: &[u8], rest: &[u8]) -> TargetIdError {
        TargetIdError { kind, offset: text.len().wrapping_sub(rest.len()) }
    }

    /// The same fault, `bytes` further on.
    pub(super) const fn after(self, bytes: usize) -> TargetIdError {
        TargetIdError { offset: self.offset.wrapping_add(bytes), ..self }
    }

    /// The cause.
    pub const fn kind(&self) -> TargetIdErrorKind {
        self.kind
    }

    /// The byte of the text at which the fault starts.
    pub const fn offset(&self) -> usize {
        self.offset
    }
}

/// The cause of a [`TargetIdError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TargetIdErrorKind {
    /// No processor is named.
    MissingProcessor,
    /// No processor has this name.
    UnknownProcessor,
    /// A feature is neither `sramecc` nor `xnack`.
    UnknownFeature,
    /// A feature has no `+` or `-` after it.
    MissingSign,
    /// A feature is set twice.
    RepeatedFeature(TargetFeature),
    /// The processor has no such setting.
    UnsupportedFeature(Gpu, TargetFeature),
    /// A triple's first part is not known.
    UnknownArch,
    /// A triple's second part is not known.
    UnknownVendor,
    /// A triple's third part is not known.
    UnknownOs,
    /// A triple's fourth part is not known.
    UnknownEnvironment,
    /// The processor is not of the triple's architecture.
    WrongArch(Gpu, Arch),
    /// The triple names another processor or family, as `amdgpu9.42` does for gfx950.
    WrongSubarch(Gpu),
}

impl fmt::Display for TargetIdErrorKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::MissingProcessor => "expected a processor such as gfx90a",
            Self::UnknownProcessor => "unknown processor",
            Self::UnknownFeature => "expected the feature sramecc or xnack",
            Self::MissingSign => "expected + or - after the feature",
            Self::UnknownArch => {
                "expected the architecture amdgcn, r600 or spirv64, or amdgpu with a known version"
            }
            Self::UnknownVendor => "expected the vendor amd, mesa or unknown",
            Self::UnknownOs => "expected the system amdhsa, amdpal, mesa3d or unknown",
            Self::UnknownEnvironment => "expected the environment llvm, opencl or none",
            Self::RepeatedFeature(feature) => {
                return write!(formatter, "{} is set twice", feature.name());
            }
            Self::UnsupportedFeature(gpu, feature) => {
                return write!(formatter, "{gpu} has no {} setting", feature.name());
            }
            Self::WrongSubarch(gpu) => {
                return write!(
                    formatter,
                    "the triple names another processor or family than {gpu}"
                );
            }
            Self::WrongArch(gpu, arch) => {
                return write!(formatter, "{gpu} is not a processor of {}", arch.name());
            }
        })
    }
}

impl fmt::Display for TargetIdError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} at byte {}", self.kind, self.offset)
    }
}

impl core::error::Error for TargetIdError {}
