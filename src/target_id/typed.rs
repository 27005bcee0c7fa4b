//! One target as people type it, and what they meant when it is none.

use core::fmt;
use core::ops::Range;

use super::subarch::Subarch;
use super::{Conflict, IsaName, TargetFeature, TargetId, TargetIdErrorKind, Triple};
use crate::table::split_once;
use crate::{ArchFeatureKind, Gpu, IsaVersion};

/// More than the longest ISA name with both settings.
const LONGEST: usize = 96;

/// Why a target, as someone typed it, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct TargetListError {
    kind: TargetListErrorKind,
    offset: usize,
    length: usize,
}

impl TargetListError {
    pub(super) const fn new(kind: TargetListErrorKind, offset: usize, length: usize) -> Self {
        TargetListError { kind, offset, length }
    }

    /// The cause.
    pub const fn kind(&self) -> TargetListErrorKind {
        self.kind
    }

    /// The byte of the text at which the refused item starts.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The bytes of the text that are the refused item.
    pub const fn span(&self) -> Range<usize> {
        self.offset..self.offset.wrapping_add(self.length)
    }
}

/// The cause of a [`TargetListError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TargetListErrorKind {
    /// It is no target ID or ISA name.
    Invalid(TargetIdErrorKind),
    /// `native`, which only a compiler on a machine with the GPU can resolve.
    Native,
    /// `gfx000`, which is how ROCm's tools list a CPU.
    Cpu,
    /// The name of a package for several processors, such as `gfx110X-all`.
    PackageName,
    /// This processor's name with a decimal stepping: `gfx9010` for gfx90a.
    DecimalStepping(Gpu),
    /// An option or variable that is not known to list the targets to build for.
    UnknownOption,
    /// It cannot be built together with an earlier target of the list.
    Conflict(Conflict),
    /// `amdgcnspirv`, which clang takes as an offload target, but which is no processor. A build
    /// that can use SPIR-V passes it on.
    Spirv,
    /// It is longer than any target: more than 96 bytes.
    TooLong,
}

impl fmt::Display for TargetListErrorKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Native => {
                "native means the GPUs of the machine that compiles: name them, as amdgpu-arch prints them"
            }
            Self::Cpu => "gfx000 stands for a CPU, not a GPU",
            Self::Spirv => "amdgcnspirv is SPIR-V to be compiled when it is loaded, not a processor",
            Self::TooLong => return write!(formatter, "a target is at most {LONGEST} bytes long"),
            Self::PackageName => {
                "that names a package or a pattern, not a processor or a generic: \
                 list the processors, or name a generic such as gfx11-generic"
            }
            Self::UnknownOption => {
                "expected a target, or an option that lists targets to build for, such as --offload-arch="
            }
            Self::DecimalStepping(gpu) => {
                return write!(formatter, "a stepping is one hexadecimal digit: write {gpu}");
            }
            Self::Invalid(kind) => return kind.fmt(formatter),
            Self::Conflict(conflict) => return conflict.fmt(formatter),
        })
    }
}

impl fmt::Display for TargetListError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "in the target at byte {}: {}", self.offset, self.kind)
    }
}

impl core::error::Error for TargetListError {}

impl TargetId {
    /// Reads one target as people type it: a processor, alias, target ID or ISA name in any letter
    /// case, with `@` for `:` as in Windows file names, or in the old form `gfx902+xnack`. A triple
    /// that names a processor, such as `amdgpu9.42-amd-amdhsa`, is that processor.
    ///
    /// It also reads a device's name as the runtime gives it. That is `gfx1250:sramecc+:xnack-` for a
    /// processor on which compilers refuse any xnack setting.
    ///
    /// # Errors
    ///
    /// Anything else, with the common mistakes named for what they are.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, TargetId, TargetListErrorKind};
    ///
    /// assert_eq!(TargetId::parse_lenient(" GFX90A@xnack+").unwrap().to_string(), "gfx90a:xnack+");
    /// let mistake = TargetId::parse_lenient("gfx9010").unwrap_err().kind();
    /// assert_eq!(mistake, TargetListErrorKind::DecimalStepping(Gpu::GFX90A));
    /// ```
    pub fn parse_lenient(text: &str) -> Result<TargetId, TargetListError> {
        let (offset, item) = (text.len().wrapping_sub(text.trim_start().len()), text.trim());
        let item = item.as_bytes();
        read(item)
            .or_else(|kind| read_device(item, kind).ok_or(kind))
            .map_err(|kind| TargetListError::new(kind, offset, item.len()))
    }
}

/// `item`, if `fault` is only that it has an xnack setting where the hardware's is always on.
fn read_device(item: &[u8], fault: TargetListErrorKind) -> Option<TargetId> {
    use {TargetFeature::Xnack, TargetIdErrorKind::UnsupportedFeature};

    let TargetListErrorKind::Invalid(UnsupportedFeature(gpu, Xnack)) = fault else { return None };
    let clean = cleaned(item)?;
    let (triple, id) = match Triple::parse_start(&clean) {
        Ok((triple, id)) => (triple, id?),
        Err(_) => (Triple::AMDHSA, clean.as_slice()),
    };
    let always_on = gpu.arch_features().contains(ArchFeatureKind::XNACK_ALWAYS);
    TargetId::read_as_stated(id).filter(|_| always_on && triple.accepts(gpu))
}

/// `item` as a target to compile for.
pub(super) fn read(item: &[u8]) -> Result<TargetId, TargetListErrorKind> {
    let unknown = TargetListErrorKind::Invalid(TargetIdErrorKind::UnknownProcessor);
    let clean = cleaned(item).ok_or(TargetListErrorKind::TooLong)?;
    let is_new_triple = clean.starts_with(Subarch::PREFIX.as_bytes())
        && matches!(clean.get(Subarch::PREFIX.len()), Some(b'0'..=b'9' | b'-'));
    let parsed = if let Ok((triple, None)) = Triple::parse_start(&clean)
        && let Some(gpu) = triple.gpu()
    {
        Ok(TargetId::new(gpu))
    } else if is_new_triple || clean.starts_with(b"amdgcn-") || clean.starts_with(b"r600-") {
        IsaName::parse_bytes(&clean).map(IsaName::target_id)
    } else {
        TargetId::parse_bytes(&clean)
    };
    parsed.map_err(|error| match error.kind() {
        TargetIdErrorKind::UnknownProcessor => {
            let from_name = clean.get(error.offset()..).unwrap_or_default();
            mistake(split_once(from_name, b':').0).unwrap_or(unknown)
        }
        kind => TargetListErrorKind::Invalid(kind),
    })
}

/// `item` in clang's spelling. `None` if it is too long to be a target.
fn cleaned(mut item: &[u8]) -> Option<heapless::Vec<u8, LONGEST>> {
    const OLD_SETTINGS: [(&[u8], &[u8]); 3] =
        [(b"+xnack", b":xnack+"), (b"+sramecc", b":sramecc+"), (b"+sram-ecc", b":sramecc+")];
    let mut clean = heapless::Vec::new();
    'item: while let [byte, rest @ ..] = item {
        for (old, new) in OLD_SETTINGS {
            if let Some((start, rest)) = item.split_at_checked(old.len())
                && start.eq_ignore_ascii_case(old)
                && matches!(rest, [] | [b'+', _, ..])
            {
                // `extend_from_slice` has an addition that could panic.
                new.iter().try_for_each(|byte| clean.push(*byte)).ok()?;
                item = rest;
                continue 'item;
            }
        }
        clean.push(if *byte == b'@' { b':' } else { byte.to_ascii_lowercase() }).ok()?;
        item = rest;
    }
    Some(clean)
}

/// What someone meant by a `name` that is no processor, if it is a common mistake.
fn mistake(name: &[u8]) -> Option<TargetListErrorKind> {
    let (stem, suffix) = split_once(name, b'-');
    let packaged = matches!(suffix, Some(b"all" | b"dgpu" | b"igpu" | b"dcgpu"));
    match stem {
        b"native" => Some(TargetListErrorKind::Native),
        b"amdgcnspirv" if suffix.is_none() => Some(TargetListErrorKind::Spirv),
        b"gfx000" => Some(TargetListErrorKind::Cpu),
        [b'g', b'f', b'x', b'0'..=b'9', .., last] if packaged || matches!(last, b'x' | b'*') => {
            Some(TargetListErrorKind::PackageName)
        }
        [b'g', b'f', b'x', major, minor, b'1', stepping] if suffix.is_none() => {
            let [major, minor, units] =
                [major, minor, stepping].map(|digit| digit.wrapping_sub(b'0'));
            let version = IsaVersion { major, minor, stepping: units.checked_add(10)? };
            Gpu::from_isa_version(version).map(TargetListErrorKind::DecimalStepping)
        }
        _ => None,
    }
}
