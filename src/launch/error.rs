//! Why a launch is refused.

use core::fmt;

use crate::abi::ImplicitArgument;
use crate::object::{KernelFlaw, ObjectError};
use crate::{Gpu, Mismatch};

/// Why a kernel cannot be launched as asked. Nothing has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LaunchError {
    /// The kernel's metadata is damaged.
    Object(ObjectError),
    /// The code object is not linked, is not for HSA, or is for an unknown processor.
    NotLoadable,
    /// The code is not for this device.
    Mismatch(Mismatch),
    /// The device cannot start the kernel, or not with this much LDS or scratch memory or so many work-items.
    CannotStart(KernelFlaw),
    /// The kernel runs in clusters of workgroups, which take another kind of packet.
    Clusters,
    /// The kernel takes arguments and no metadata lists them, so it may need hidden ones.
    NoMetadata,
    /// The kernel needs this hidden argument, and the [`Runtime`](super::Runtime) has no value for it.
    MissingValue(ImplicitArgument),
    /// The kernel's stack has no known size, and the [`Runtime`](super::Runtime) gives none.
    MissingStack,
    /// The metadata's argument at this offset lies past the block. Or it is hidden, and is of an unknown
    /// kind, of the wrong size, or listed twice. Or of a hidden one and one that is not, it is listed later
    /// and starts before the other ends.
    OddArgument {
        /// Bytes from the block's start.
        offset: u32,
    },
    /// The kernel has another number of arguments.
    ArgumentCount {
        /// How many it has, without the hidden ones.
        needed: usize,
    },
    /// A value is not of its argument's size.
    ArgumentSize {
        /// Which one, from 0.
        index: usize,
        /// The argument's size in bytes.
        needed: u32,
    },
    /// The argument block is too short.
    ShortBuffer {
        /// The bytes that it must have.
        needed: u32,
    },
    /// A GPU address is zero where memory is needed, is not aligned, or is past what a register holds.
    BadAddress {
        /// The address.
        address: u64,
        /// What it must be a multiple of.
        alignment: u32,
    },
    /// The workgroup has a size of 0, or more work-items than the kernel allows or than fit.
    WorkgroupSize {
        /// The most that it can have.
        most: u32,
    },
    /// The kernel requires workgroups of this size.
    RequiredWorkgroup([u32; 3]),
    /// The grid is smaller than one workgroup.
    SmallGrid,
    /// The kernel was compiled for whole workgroups, and the grid is no multiple of them.
    PartialWorkgroup,
    /// The kernel was compiled for at most this many workgroups along X, Y and Z.
    TooManyWorkgroups([u32; 3]),
    /// The kernel needs scratch memory of this size, laid out for its device.
    MissingScratch {
        /// The bytes for a wave.
        wave_bytes: u32,
    },
    /// The scratch memory is more than the registers can describe.
    ScratchTooLarge,
    /// The [`Chip`](super::Chip) has a count of 0, or engines that its dies do not share evenly.
    BadChip,
    /// How this processor's registers are set is not known.
    UnknownRegisters(Gpu),
}

impl From<ObjectError> for LaunchError {
    fn from(error: ObjectError) -> LaunchError {
        LaunchError::Object(error)
    }
}

impl fmt::Display for LaunchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use LaunchError::*;
        match *self {
            Object(error) => error.fmt(f),
            NotLoadable => {
                f.write_str("the code object is not linked for HSA and a known processor")
            }
            Mismatch(mismatch) => mismatch.fmt(f),
            CannotStart(flaw) => write!(f, "the kernel cannot start: {flaw}"),
            Clusters => {
                f.write_str("the kernel runs in clusters, which a dispatch packet cannot ask for")
            }
            NoMetadata => {
                f.write_str("no metadata lists the kernel's arguments, so it may need hidden ones")
            }
            MissingValue(argument) => write!(f, "the kernel needs a value for {argument}"),
            MissingStack => f.write_str("the kernel has a dynamic stack, and needs a size for it"),
            OddArgument { offset } => write!(
                f,
                "the metadata's argument at offset {offset} is past the block or before an earlier \
                 one's end, or is a hidden one that is unknown, repeated or of the wrong size"
            ),
            ArgumentCount { needed } => write!(f, "the kernel takes {needed} arguments"),
            ArgumentSize { index, needed } => {
                write!(f, "argument {index} must have {needed} bytes")
            }
            ShortBuffer { needed } => write!(f, "the argument block needs {needed} bytes"),
            BadAddress { address, alignment } => write!(
                f,
                "the GPU address {address:#x} is zero, out of range or no multiple of {alignment}"
            ),
            WorkgroupSize { most } => {
                write!(f, "the kernel's workgroup has 1 to {most} work-items")
            }
            RequiredWorkgroup([x, y, z]) => {
                write!(f, "the kernel requires a workgroup of {x} by {y} by {z}")
            }
            SmallGrid => {
                f.write_str("the grid counts work-items, and is smaller than one workgroup")
            }
            PartialWorkgroup => f.write_str("the kernel needs a grid of whole workgroups"),
            TooManyWorkgroups([x, y, z]) => {
                write!(f, "the kernel allows at most {x} by {y} by {z} workgroups")
            }
            MissingScratch { wave_bytes } => {
                write!(f, "the kernel needs {wave_bytes} bytes of scratch memory for each wave")
            }
            ScratchTooLarge => f.write_str("the registers cannot describe so much scratch memory"),
            BadChip => f.write_str(
                "a chip has compute units, and dies that share its shader engines evenly",
            ),
            UnknownRegisters(gpu) => {
                write!(f, "how {gpu}'s dispatch registers are set is not known")
            }
        }
    }
}

impl core::error::Error for LaunchError {}
