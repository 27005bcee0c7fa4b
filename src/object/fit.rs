//! How well an entry suits a device, or why it does not.

use core::fmt;

use super::bundle::entry::Content;
use super::flags::ElfFlags;
use crate::abi::DescriptorFlaw;
use crate::{Mismatch, ResourceError};

/// How well an entry suits a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Fit {
    /// Built for the device's own processor.
    Exact,
    /// Built for the generic processor of the device's family.
    Generic,
    /// SPIR-V, to be compiled for the device when it is loaded.
    Spirv,
}

impl Fit {
    /// The best is the least.
    pub(super) const fn rank(self) -> u8 {
        match self {
            Fit::Exact => 0,
            Fit::Generic => 1,
            Fit::Spirv => 2,
        }
    }

    /// `exact`, `generic` or `spirv`.
    pub const fn name(self) -> &'static str {
        match self {
            Fit::Exact => "exact",
            Fit::Generic => "generic",
            Fit::Spirv => "spirv",
        }
    }
}

/// Why an entry is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rejection {
    /// It is the host's placeholder.
    Host,
    /// It is for a runtime or a system that does not load this kind of bundle.
    OtherRuntime,
    /// Its target is not an AMD processor that this release knows.
    UnknownTarget,
    /// Its processor or one of its settings is not the device's.
    Mismatch(Mismatch),
    /// It holds this, which cannot be loaded.
    NotLoadable(Content),
    /// Its ID suits the device, but its code object is for a target that does not.
    Mislabeled(ElfFlags),
    /// It is for a generic processor, but is older than code object version 6 or has a generic
    /// version of 0.
    NoGenericVersion,
    /// It suits the device, but another entry does better, or as well and comes first. The
    /// runtime tries only that one, even if it then fails to load.
    Outranked(Fit),
    /// Its ID names the processor, but with a triple that is not AMD's HSA, such as NVIDIA's.
    OtherTriple,
    /// Its code uses a function or variable that it does not define. [`Selection::symbol`](super::Selection::symbol) names it.
    UndefinedSymbol,
    /// A kernel's descriptor is hidden or missing, so the kernel cannot be looked up.
    /// [`Selection::symbol`](super::Selection::symbol) names it.
    NotExported,
    /// It is a debug file, with symbols but no instructions.
    DebugOnly,
    /// It was stripped of its section table, which the loader reads.
    NoSectionTable,
    /// It loads, but the device cannot start one of its kernels, which
    /// [`Selection::symbol`](super::Selection::symbol) names.
    CannotStart(KernelFlaw),
    /// It is SPIR-V, and the runtime that would compile it has no support for the device.
    NoCompiler,
    /// It has a relocation with this `R_AMDGPU_` number, which the loader does not apply.
    UnknownRelocation(u32),
}

/// Why a device cannot start a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum KernelFlaw {
    /// It asks for more LDS or registers than any kernel can have.
    Excess(ResourceError),
    /// One workgroup of it does not fit on a compute unit.
    Workgroup {
        /// The work-items that it is launched with.
        size: u32,
        /// The most that fit, with its registers.
        most: u32,
    },
    /// Its descriptor breaks a rule.
    Descriptor(DescriptorFlaw),
    /// Its entry is not on 256 bytes, or no code is loaded there.
    Entry {
        /// Where the descriptor says that it is.
        address: u64,
    },
    /// Its descriptor is not on 64 bytes.
    MisalignedDescriptor {
        /// Where that is.
        address: u64,
    },
}

impl fmt::Display for KernelFlaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            KernelFlaw::Excess(excess) => excess.fmt(f),
            KernelFlaw::Workgroup { size, most } => {
                write!(f, "its workgroup has {size} work-items, and only {most} fit")
            }
            KernelFlaw::Descriptor(flaw) => flaw.fmt(f),
            KernelFlaw::Entry { address } => {
                write!(f, "its entry, {address:#x}, is not code at a multiple of 256 bytes")
            }
            KernelFlaw::MisalignedDescriptor { address } => {
                write!(f, "its descriptor, at {address:#x}, is not at a multiple of 64 bytes")
            }
        }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rejection::Host => f.write_str("it is the host's entry"),
            Rejection::OtherRuntime => f.write_str("it is for another runtime"),
            Rejection::UnknownTarget => f.write_str("its target is not a known AMD processor"),
            Rejection::Mismatch(mismatch) => mismatch.fmt(f),
            Rejection::NotLoadable(content) => f.write_str(match content {
                Content::Bitcode => "it is bitcode (relocatable device code), not yet linked",
                Content::Relocatable => "it is a relocatable code object, not yet linked",
                Content::Spirv => "it is SPIR-V that no amdgcnspirv entry offers to the runtime",
                Content::Empty => "it is empty",
                Content::CodeObject | Content::Other => "it does not hold what its ID says",
            }),
            Rejection::Mislabeled(flags) => write!(f, "its code object is really for {flags}"),
            Rejection::NoGenericVersion => f.write_str(
                "generic code needs code object version 6 and a generic version of at least 1",
            ),
            Rejection::Outranked(fit) => {
                write!(f, "it fits, but the runtime takes the first {fit} entry")
            }
            Rejection::OtherTriple => f.write_str("its triple is not amdgcn-amd-amdhsa"),
            Rejection::UndefinedSymbol => f.write_str("it needs a symbol that it does not define"),
            Rejection::NotExported => f.write_str("a kernel's descriptor is not exported"),
            Rejection::DebugOnly => f.write_str("it is a debug file, with no instructions"),
            Rejection::NoSectionTable => {
                f.write_str("it has no section table, which the loader needs")
            }
            Rejection::CannotStart(flaw) => write!(f, "a kernel cannot start ({flaw})"),
            Rejection::UnknownRelocation(kind) => {
                write!(f, "it has a relocation of type {kind}, which the loader does not apply")
            }
            Rejection::NoCompiler => f.write_str("no HIP runtime compiles SPIR-V for this device"),
        }
    }
}

crate::by_name::display_name!(Fit);
crate::by_name::serde_as_text!(Rejection);
