//! A triple and a target ID together.

use core::fmt;
use core::str::FromStr;

use super::parse::walk_settings;
use super::{Environment, TargetId, TargetIdError, TargetIdErrorKind as Kind, Triple};
use crate::by_name::serde_as_text;

/// The full name by which runtimes and code objects know a target:
/// `amdgcn-amd-amdhsa--gfx90a:xnack-`, or from LLVM 24 `amdgpu9.0a-amd-amdhsa-unknown-gfx90a:xnack-`.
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
    /// `None` unless the triple [accepts](Triple::accepts) the processor.
    pub const fn new(triple: Triple, target_id: TargetId) -> Option<IsaName> {
        if triple.accepts(target_id.gpu()) { Some(IsaName { triple, target_id }) } else { None }
    }

    /// Reads a triple's four parts, a hyphen and a target ID. Where the triple names the processor,
    /// the ID may leave it out.
    ///
    /// # Errors
    ///
    /// A fault in either, or a processor that the triple does not accept.
    pub const fn parse(text: &str) -> Result<IsaName, TargetIdError> {
        IsaName::parse_bytes(text.as_bytes())
    }

    pub(super) const fn parse_bytes(text: &[u8]) -> Result<IsaName, TargetIdError> {
        let (triple, rest) = match Triple::parse_start(text) {
            Ok((triple, Some(rest))) => (triple, rest),
            Ok((_, None)) => return Err(TargetIdError::at(Kind::MissingProcessor, text, &[])),
            Err(error) => return Err(error),
        };
        let read = match (triple.gpu(), rest) {
            (Some(gpu), [] | [b':', ..]) => walk_settings(gpu, rest),
            _ => TargetId::parse_bytes(rest),
        };
        let kind = match read {
            Ok(target_id) if triple.accepts(target_id.gpu()) => {
                return Ok(IsaName { triple, target_id });
            }
            Ok(id) if triple.has_arch_of(id.gpu()) => Kind::WrongSubarch(id.gpu()),
            Ok(id) => Kind::WrongArch(id.gpu(), triple.arch()),
            Err(error) => return Err(error.after(text.len().wrapping_sub(rest.len()))),
        };
        Err(TargetIdError::at(kind, text, rest))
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
        // Each spelling of the triple as the compilers that write it do.
        let fourth_part = match (self.triple.environment(), self.triple.subarch) {
            (Environment::Unknown, None) => "-",
            (Environment::Unknown, Some(_)) => "-unknown",
            _ => "",
        };
        write!(formatter, "{}{fourth_part}-{}", self.triple, self.target_id)
    }
}

serde_as_text!(IsaName, "an AMD GPU ISA name", |text| {
    let (triple, rest) = Triple::parse_start(text.as_bytes()).ok()?;
    IsaName::new(triple, TargetId::read_as_stated(rest?)?)
});
