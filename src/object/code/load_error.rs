//! Why a code object cannot be laid out in memory.

use core::fmt;

use crate::object::error::ObjectError;
use crate::object::name::Name;

/// Why there is no [`Image`](crate::object::Image), or it cannot be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LoadError<'a> {
    /// The file is damaged.
    Object(ObjectError),
    /// It is relocatable, and not yet linked.
    NotLinked,
    /// It was stripped of its section table, through which relocations are found.
    NoSectionTable,
    /// The buffer is too short.
    ShortBuffer {
        /// The image's size in bytes.
        needed: u64,
    },
    /// The GPU address is not aligned, or the image would run past the last address.
    BadAddress {
        /// What it must be a multiple of.
        alignment: u64,
    },
    /// A relocation is of a type that no loader applies.
    UnknownRelocation {
        /// Its `R_AMDGPU_` number.
        kind: u32,
        /// The address in the image that it is for.
        address: u64,
    },
    /// A relocation is for a place outside the image, or its value does not fit in 32 bits.
    BadRelocation {
        /// The address in the image that it is for.
        address: u64,
    },
    /// The code uses this symbol, and neither it nor the caller defines it.
    UndefinedSymbol(Name<'a>),
}

impl From<ObjectError> for LoadError<'_> {
    fn from(error: ObjectError) -> Self {
        LoadError::Object(error)
    }
}

impl fmt::Display for LoadError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LoadError::Object(error) => error.fmt(f),
            LoadError::NotLinked => {
                f.write_str("the code object is not linked; use ld.lld -shared")
            }
            LoadError::NoSectionTable => {
                f.write_str("the code object has no section table; use it as the linker wrote it")
            }
            LoadError::ShortBuffer { needed } => write!(f, "the image needs {needed:#x} bytes"),
            LoadError::BadAddress { alignment } => write!(
                f,
                "the image's address must be a multiple of {alignment:#x}, with room for it above"
            ),
            LoadError::UnknownRelocation { kind, address } => {
                write!(
                    f,
                    "the relocation for {address:#x} has type {kind}, which no loader applies"
                )
            }
            LoadError::BadRelocation { address } => write!(
                f,
                "the relocation for {address:#x} is outside the image, or its value does not fit"
            ),
            LoadError::UndefinedSymbol(name) => write!(f, "nothing defines the symbol `{name}`"),
        }
    }
}

impl core::error::Error for LoadError<'_> {}
