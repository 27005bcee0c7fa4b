//! Why a kernel descriptor cannot be made.

use core::fmt;

use super::{DescriptorField, Directive};

/// Why a kernel descriptor cannot be made.
///
/// A resource is named by its directive, however it was given to the builder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DescriptorError {
    /// The processor's descriptor layout is not published.
    UnknownLayout,
    /// The subtarget allocates VGPRs as it runs, which an `.amdhsa_kernel` block cannot say.
    DynamicVgprs,
    /// The processor does not take the directive.
    Unsupported(Directive),
    /// The directive was given twice.
    Repeated(Directive),
    /// A required directive was not given.
    Missing(Directive),
    /// The value is more than its field or the processor can hold.
    TooLarge {
        /// What was too large.
        directive: Directive,
        /// What it was.
        value: u32,
        /// The most that it can be, given the other settings.
        max: u32,
    },
    /// The architectural VGPRs are more than an instruction can name.
    TooManyVgprs {
        /// The most that there can be.
        max: u16,
    },
    /// The AGPRs are more than the processor has.
    TooManyAgprs {
        /// The most that there can be, which is 0 on most processors.
        max: u16,
    },
    /// `.amdhsa_accum_offset` is 0 or not a multiple of 4.
    MisalignedAccumOffset,
    /// `.amdhsa_user_sgpr_count` is less than the enabled user SGPRs fill.
    TooFewUserSgprs {
        /// How many they fill.
        needed: u8,
    },
    /// The preloaded dwords end after the kernel's arguments do.
    PreloadPastArguments,
    /// `.amdhsa_reserve_xnack_mask` disagrees with the target ID.
    XnackMismatch,
    /// `.amdhsa_wavefront_size32` asks for a wave size that the processor lacks.
    UnsupportedWaveSize,
    /// Shared VGPRs were asked for with 32 lanes.
    SharedVgprsInWave32,
    /// The entry offset is not a multiple of 64.
    MisalignedEntry,
    /// The processor's descriptor has no such field.
    NoSuchField(DescriptorField),
    /// The value does not fit in the field.
    FieldOverflow {
        /// The field.
        field: DescriptorField,
        /// What did not fit.
        value: u32,
        /// The most that does.
        max: u32,
    },
}

impl fmt::Display for DescriptorError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use DescriptorError::*;

        match *self {
            UnknownLayout => f.write_str("this processor's kernel descriptor layout is not known"),
            DynamicVgprs => write!(
                f,
                "no directive asks for dynamic VGPRs; build without them, then set {}",
                DescriptorField::EnableDynamicVgpr
            ),
            Unsupported(directive) => write!(f, "{directive} does not exist on this processor"),
            Repeated(directive) => write!(f, "{directive} is given twice; give it once"),
            Missing(directive) => write!(f, "{directive} is required"),
            TooLarge { directive, value, max } => {
                write!(f, "{directive} is {value}, but can be at most {max}")
            }
            TooManyVgprs { max } => write!(f, "too many VGPRs: this processor has {max}"),
            TooManyAgprs { max } => write!(f, "too many AGPRs: this processor has {max}"),
            MisalignedAccumOffset => {
                write!(f, "{} must be a multiple of 4, from 4 up", Directive::AccumOffset)
            }
            TooFewUserSgprs { needed } => write!(
                f,
                "{} must be at least the {needed} SGPRs that are enabled",
                Directive::UserSgprCount
            ),
            PreloadPastArguments => {
                write!(f, "the preloaded dwords must lie within {}", Directive::KernargSize)
            }
            XnackMismatch => write!(
                f,
                "{} must be 1 if xnack may be on, and otherwise 0",
                Directive::ReserveXnackMask
            ),
            UnsupportedWaveSize => f.write_str("this processor runs only the other wave size"),
            SharedVgprsInWave32 => write!(f, "{} must be 0 in wave32", Directive::SharedVgprCount),
            MisalignedEntry => f.write_str(
                "the entry offset must be a multiple of 64: code is aligned to 256 bytes, and the \
                 descriptor to 64",
            ),
            NoSuchField(field) => write!(f, "{field} does not exist on this processor"),
            FieldOverflow { field, value, max } => {
                write!(f, "{field} is {value}, but can be at most {max}")
            }
        }
    }
}

impl core::error::Error for DescriptorError {}
