//! A triple and a target ID together.

use core::fmt;
use core::str::FromStr;

use super::{Environment, TargetId, TargetIdError, TargetIdErrorKind as Kind, Triple};
use crate::by_name::serde_as_text;

/// The full name by which runtimes and code objects know a target:
/// `amdgcn-amd-amdhsa--gfx90a:xnack-`.
///
/// ```
/// use amdgpu_target::{Gpu, IsaName, Triple};
///
/// let name = IsaName::parse("amdgcn-amd-amdhsa--gfx10-3-generic")?;
/// assert_eq!((name.triple(), name.target_id().gpu()), (Triple::AMDHSA, Gpu::GFX10_3_GENERIC));
/// assert!(IsaName::parse("amdgcn-amd-amdhsa--cayman").is_err());
/// # Ok::<(), amdgpu_target::TargetIdError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct IsaName {
    triple: Triple,
    target_id: TargetId,
}

impl IsaName {
    /// `None` if the processor is not of the triple's architecture.
    pub const fn new(triple: Triple, target_id: TargetId) -> Option<IsaName> {
        if triple.accepts(target_id.gpu()) { Some(IsaName { triple, target_id }) } else { None }
    }

    /// Reads a triple's four parts, a hyphen and a target ID.
    ///
    /// # Errors
    ///
    /// A fault in either, or a processor of another architecture.
    pub const fn parse(text: &str) -> Result<IsaName, TargetIdError> {
        IsaName::parse_bytes(text.as_bytes())
    }

    pub(super) const fn parse_bytes(text: &[u8]) -> Result<IsaName, TargetIdError> {
        let (triple, rest) = match Triple::parse_start(text) {
            Ok((triple, Some(rest))) => (triple, rest),
            Ok((_, None)) => return Err(TargetIdError::at(Kind::MissingProcessor, text, &[])),
            Err(error) => return Err(error),
        };
        match TargetId::parse_bytes(rest) {
            Ok(target_id) if triple.accepts(target_id.gpu()) => Ok(IsaName { triple, target_id }),
            Ok(id) => Err(TargetIdError::at(Kind::WrongArch(id.gpu(), triple.arch()), text, rest)),
            Err(error) => Err(error.after(text.len().wrapping_sub(rest.len()))),
        }
    }

    /// The triple.
    pub const fn triple(self) -> Triple {
        self.triple
    }

    /// The target ID.
    pub const fn target_id(self) -> TargetId {
        self.target_id
    }
}

impl FromStr for IsaName {
    type Err = TargetIdError;

    fn from_str(text: &str) -> Result<IsaName, TargetIdError> {
        IsaName::parse(text)
    }
}

impl fmt::Display for IsaName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let empty_part = if self.triple.environment() == Environment::Unknown { "-" } else { "" };
        write!(formatter, "{}{empty_part}-{}", self.triple, self.target_id)
    }
}

serde_as_text!(IsaName, "an AMD GPU ISA name", |text| {
    let (triple, rest) = Triple::parse_start(text.as_bytes()).ok()?;
    IsaName::new(triple, TargetId::read_as_stated(rest?)?)
});
