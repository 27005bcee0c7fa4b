//! Why a name, a signature or a buffer is refused.

use core::error::Error;
use core::fmt;

use super::Type;

/// A symbol that is not a known built-in: the cause, and where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BuiltinError {
    pub(super) kind: BuiltinErrorKind,
    pub(super) offset: usize,
}

impl BuiltinError {
    /// The cause.
    pub const fn kind(&self) -> BuiltinErrorKind {
        self.kind
    }

    /// The byte of the symbol at which the fault starts.
    pub const fn offset(&self) -> usize {
        self.offset
    }
}

/// The cause of a [`BuiltinError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BuiltinErrorKind {
    /// The symbol neither starts with `_Z` nor names an unmangled pipe function.
    NotMangled,
    /// A name's length is missing, or reaches past the end.
    Length,
    /// No built-in has this name.
    UnknownFunction,
    /// No built-in takes this type.
    UnknownType,
    /// A vector's width is not 2, 3, 4, 8 or 16.
    VectorWidth,
    /// A pointer's address space is not one of 0 to 9.
    AddressSpace,
    /// A substitution (`S_`, `S0_`) refers to no earlier vector or opaque type.
    Substitution,
    /// The parameters are well formed, but the function does not take them.
    Signature(SignatureError),
}

impl fmt::Display for BuiltinErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotMangled => {
                "expected a mangled name such as _Z3sinf, or a pipe function such as __read_pipe_2"
            }
            Self::Length => "expected a name's length, and then that many bytes",
            Self::UnknownFunction => "no known OpenCL built-in has this name",
            Self::UnknownType => "expected a type such as f, Dv4_i or PU3AS1f",
            Self::VectorWidth => "expected a vector width of 2, 3, 4, 8 or 16, and then _",
            Self::AddressSpace => "expected an address space from U3AS0 to U3AS9",
            Self::Substitution => "expected a substitution for an earlier vector or opaque type",
            Self::Signature(error) => return error.fmt(f),
        })
    }
}

impl fmt::Display for BuiltinError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (at byte {})", self.kind, self.offset)
    }
}

impl Error for BuiltinError {}

/// Types that a function does not take. An `index` counts parameters from 0; messages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SignatureError {
    /// There are too many or too few leads.
    LeadCount {
        /// How many the function has.
        expected: u8,
    },
    /// There are too many or too few parameters.
    ParamCount {
        /// How many the function has.
        expected: u8,
    },
    /// A parameter does not follow from the leads.
    Param {
        /// Which parameter.
        index: u8,
        /// The type that would.
        expected: Type,
    },
    /// A lead must be a number or a vector.
    NotANumber {
        /// Which parameter.
        index: u8,
    },
    /// A lead must point to a number or a vector.
    NotAPointer {
        /// Which parameter.
        index: u8,
    },
    /// A lead must be an image.
    NotAnImage {
        /// Which parameter.
        index: u8,
    },
}

impl SignatureError {
    /// How many parameters come before the fault.
    pub(super) const fn position(self) -> u8 {
        match self {
            Self::LeadCount { expected } | Self::ParamCount { expected } => expected,
            Self::Param { index, .. }
            | Self::NotANumber { index }
            | Self::NotAPointer { index }
            | Self::NotAnImage { index } => index,
        }
    }
}

impl fmt::Display for SignatureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut count = |count: u8, noun: &str| {
            write!(f, "the function takes {count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let (index, expected): (u8, &dyn fmt::Display) = match self {
            Self::LeadCount { expected } => return count(*expected, "lead"),
            Self::ParamCount { expected } => return count(*expected, "parameter"),
            Self::Param { index, expected } => (*index, expected),
            Self::NotANumber { index } => (*index, &"a number or a vector"),
            Self::NotAPointer { index } => (*index, &"a pointer to a number or a vector"),
            Self::NotAnImage { index } => (*index, &"an image"),
        };
        write!(f, "parameter {} must be {expected}", u16::from(index) + 1)
    }
}

impl Error for SignatureError {}

/// A buffer too small for a mangled name. Nothing has been written to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct MangleError {
    pub(super) needed: u8,
}

impl MangleError {
    /// The name's length in bytes.
    pub const fn needed(&self) -> usize {
        self.needed as usize
    }
}

impl fmt::Display for MangleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the buffer is too small: the name needs {} bytes", self.needed)
    }
}

impl Error for MangleError {}
