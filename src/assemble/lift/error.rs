//! Why a code object does not become a program.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::abi::CodeObjectVersion;
use crate::object::ObjectError;

/// Why a code object cannot be taken apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DisassemblyError {
    /// It is damaged, or is no code object.
    Object(ObjectError),
    /// It has this version, and not 4, 5 or 6. With none, it is not for an HSA runtime.
    Version(Option<CodeObjectVersion>),
    /// It has something that could not be written again, which this describes.
    Unsupported(String),
    /// Its code cannot move. There is at least one, and they print one a line.
    Obstacles(Vec<Obstacle>),
}

/// How many faults of one error are printed.
const MOST_SHOWN: usize = 10;

/// Writes each on a line of its own, after the line that is under way.
pub(in crate::assemble) fn list<T>(
    f: &mut fmt::Formatter<'_>,
    all: &[T],
    each: fn(&T, &mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    all.iter()
        .take(MOST_SHOWN)
        .try_for_each(|it| f.write_str("\n  ").and_then(|()| each(it, f)))?;
    match all.len().saturating_sub(MOST_SHOWN) {
        0 => Ok(()),
        more => write!(f, "\n  and {more} more"),
    }
}

impl fmt::Display for DisassemblyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Object(error) => error.fmt(f),
            Self::Version(Some(version)) => {
                write!(f, "code object {version} cannot be rewritten: only 4, 5 and 6 can")
            }
            Self::Version(None) => f.write_str("only code for amdhsa can be rewritten"),
            Self::Unsupported(what) => write!(f, "a code object with {what} cannot be rewritten"),
            Self::Obstacles(all) => {
                f.write_str("the code cannot be moved, as not all its addresses can be followed")?;
                list(f, all, Obstacle::fmt)
            }
        }
    }
}

impl core::error::Error for DisassemblyError {}

impl From<ObjectError> for DisassemblyError {
    fn from(error: ObjectError) -> Self {
        DisassemblyError::Object(error)
    }
}

macro_rules! unsupported {
    ($($words:tt)*) => { DisassemblyError::Unsupported(alloc::format!($($words)*)) };
}
pub(super) use unsupported;

/// A place that might no longer be right if code moved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// What is there.
    pub kind: ObstacleKind,
    /// The function, or else the section.
    pub within: String,
    /// Its address, which in a relocatable file counts from the start of its section.
    pub address: u64,
    /// The instruction as assembly, if it is one.
    pub text: Option<String>,
}

/// One line: `scale at 0x1614: s_setpc_b64 s[4:5]: it goes to an address that…`.
impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {:#x}: ", self.within.escape_debug(), self.address)?;
        self.text.iter().try_for_each(|text| write!(f, "{text}: "))?;
        self.kind.fmt(f)
    }
}

/// What stands in the way of moving code. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ObstacleKind {
    /// A jump or call through registers that hold neither a label's address nor a return address.
    ComputedJump,
    /// An address of code that is stored, loaded from, or added to in a way that is not followed.
    AddressAsData,
    /// A word in code that is no instruction, and so may be a branch or a distance.
    UnknownWord,
    /// A branch or distance that leads into an instruction or out of the file's sections.
    StrayTarget,
    /// A distance that is in a form which no label can stand for.
    FixedDistance,
    /// A kernel or a descriptor that is not aligned as the GPU needs.
    Misaligned,
    /// A function that is past a limit of the analysis.
    TooLarge,
}

impl fmt::Display for ObstacleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ComputedJump => "it goes to an address that is computed or loaded at run time",
            Self::AddressAsData => "it uses an address of code, from s_getpc or a call, as data",
            Self::UnknownWord => "this is no instruction, so it may hold a branch or a distance",
            Self::StrayTarget => "it leads into an instruction, or out of the file's code and data",
            Self::FixedDistance => "it has a distance in a form that no label can stand for",
            Self::Misaligned => {
                "the kernel is not at a multiple of 256 bytes, or its descriptor of 64"
            }
            Self::TooLarge => "the function is too large to analyse",
        })
    }
}
