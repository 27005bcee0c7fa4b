//! Why a program cannot become a code object.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::{self, Vec};
use core::fmt;
use core::ops::Deref;

use super::mend::Leftover;
use crate::abi::{CodeObjectVersion, DescriptorError, ImplicitArgument};
use crate::analysis::AnalysisError;
use crate::isa::EncodeError;
use crate::object::ElfFlagsError;
use crate::{Gpu, ResourceError};

/// The most bytes of a code object that are written: 1 GiB. Writable zeros take none.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// The most bytes of a loaded code object: 1 TiB.
pub(super) const MAX_IMAGE_BYTES: u64 = 1 << 40;

/// The most sections of a file. ELF keeps the numbers from 0xff00 for other uses.
pub(super) const MAX_SECTIONS: usize = 65_000;

/// One fault of a program. It prints as its cause, with no place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramError {
    kind: ProgramErrorKind,
    origin: Option<u32>,
}

impl ProgramError {
    /// What is wrong.
    pub const fn kind(&self) -> &ProgramErrorKind {
        &self.kind
    }

    /// The origin of the item at fault, as given to [`Program::push`](super::Program::push).
    pub const fn origin(&self) -> Option<u32> {
        self.origin
    }
}

/// What is wrong with a program. A `String` alone is the name of a symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProgramErrorKind {
    /// A label is used, but is neither placed nor an undefined symbol's.
    UnplacedLabel,
    /// A label is placed twice.
    RepeatedLabel,
    /// A label, a section or bytes come from another program.
    OtherProgram,
    /// A branch's target is this many bytes from the next instruction, which is too far.
    OutOfReach(i64),
    /// A branch's target is not a whole number of words away.
    MisalignedTarget,
    /// On gfx10.1, the padding of branches keeps moving other branches onto the faulty offset.
    Unsettled,
    /// An instruction was encoded for this processor, and not for the program's.
    OtherProcessor(Gpu),
    /// The instruction of an [`Item::Branch`](super::Item::Branch) is no branch.
    NotABranch,
    /// The instruction of an [`Item::Literal`](super::Item::Literal) has no literal.
    NoLiteral,
    /// A size, or an alignment, is not one that its item can have.
    BadSize(u64),
    /// The gap before an alignment is not a whole number of its pattern.
    UnevenFill,
    /// A section of zeros holds something else.
    NotZeros,
    /// A value does not fit its field, which has this many bytes.
    DoesNotFit(u8),
    /// A distance is between two sections, and is not measured from its own.
    AcrossSections,
    /// A distance that was [pinned](super::Program::pin) is no longer that.
    Moved {
        /// What it was.
        from: i64,
        /// What it is.
        to: i64,
    },
    /// Two symbols have this name.
    RepeatedSymbol(String),
    /// A name is empty or has a zero byte.
    BadName(String),
    /// A section has this name, which is that of one that linking makes.
    ReservedSection(String),
    /// A symbol ends before it starts, or in another section.
    BadExtent(String),
    /// A symbol is not defined, and is used in a way that a loader cannot fill in.
    Undefined(String),
    /// A symbol in the LDS is used in a linked file.
    LdsSymbol(String),
    /// A linked file needs an address where a loader cannot write one.
    AbsoluteAddress,
    /// A linked file uses a label in a section that is not loaded.
    NotLoaded,
    /// A descriptor leads to a label that is not in a section of code.
    EntryOutsideCode,
    /// A kernel's first instruction is not at a multiple of 256 bytes.
    MisalignedKernel,
    /// A descriptor is not at a multiple of 64 bytes.
    MisalignedDescriptor,
    /// The file is past [`MAX_FILE_BYTES`], or would take over 1 TiB when loaded.
    TooLarge,
    /// The file has over 65,000 sections.
    TooManySections,
    /// This version is not written.
    Version(CodeObjectVersion),
    /// The version cannot name the target.
    Flags(ElfFlagsError),
    /// An instruction was refused.
    Encode(EncodeError),
    /// Code comes before any kernel or function.
    OutsideFunction,
    /// A kernel or function has no code.
    Empty(String),
    /// A kernel's descriptor was refused.
    Descriptor(String, DescriptorError),
    /// A kernel's descriptor has another wave size than its instructions.
    OtherWaveSize(String),
    /// A kernel cannot be launched.
    Resources(String, ResourceError),
    /// A function is past a limit of the analysis that counts its registers.
    Analysis(String, AnalysisError),
    /// A kernel's registers cannot be told from its code, and its descriptor does not give them.
    Uncounted(String),
    /// A kernel's descriptor gives fewer registers than its code names.
    TooFewRegisters(String),
    /// The version has no such hidden argument, or another has its place.
    HiddenArgument(ImplicitArgument),
    /// A builder's code has an error that no wait or guard cures, or cannot be checked.
    Unfixed(Box<Leftover>),
}

impl fmt::Display for ProgramErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ProgramErrorKind::*;

        match self {
            UnplacedLabel => f.write_str("a label is used but never placed"),
            RepeatedLabel => f.write_str("a label is placed twice"),
            OtherProgram => f.write_str("a label, a section or bytes come from another program"),
            OutOfReach(bytes) => write!(
                f,
                "the target is {} bytes away, and a branch reaches 131068 ahead or 131072 back",
                bytes.unsigned_abs()
            ),
            MisalignedTarget => f.write_str("the target is not a multiple of 4 bytes away"),
            Unsettled => f.write_str("too many branches in a row land on gfx10.1's faulty offset"),
            OtherProcessor(gpu) => write!(f, "the instruction is for another processor, {gpu}"),
            NotABranch => f.write_str("the instruction is no branch, so it cannot take a label"),
            NoLiteral => f.write_str("the instruction has no literal to hold the value"),
            BadSize(bytes) => write!(f, "{bytes} is not a size or alignment that this can have"),
            UnevenFill => f.write_str("the gap to align is not a multiple of the pattern's size"),
            NotZeros => f.write_str("this section can hold only zeros"),
            DoesNotFit(size) => write!(f, "the value does not fit in {} bits", *size as u32 * 8),
            AcrossSections => f.write_str("the distance is between labels in different sections"),
            Moved { from, to } => {
                write!(f, "a distance was used as the number {from}, but comes out as {to}")
            }
            RepeatedSymbol(name) => write!(f, "{name:?} is defined twice"),
            BadName(name) => write!(f, "the name {name:?} is empty or has a zero byte"),
            ReservedSection(name) => write!(f, "the section {name} is one that linking makes"),
            BadExtent(name) => write!(f, "{name:?} ends before it starts, or in another section"),
            Undefined(name) => write!(f, "{name:?} is not defined"),
            LdsSymbol(name) => {
                write!(f, "{name:?} is in the LDS, where only a relocatable file can have symbols")
            }
            AbsoluteAddress => f.write_str(
                "a loader fills in an address only as 64 bits in a writable section: \
                 use a distance, such as @rel32",
            ),
            NotLoaded => f.write_str("the label is in a section that is not loaded"),
            EntryOutsideCode => f.write_str("the kernel does not start in a section of code"),
            MisalignedKernel => {
                f.write_str("the kernel does not start at a multiple of 256 bytes (.p2align 8)")
            }
            MisalignedDescriptor => {
                f.write_str("the descriptor is not at a multiple of 64 bytes (.p2align 6)")
            }
            TooLarge => f.write_str("a code object can have at most 1 GiB, and 1 TiB of zeros"),
            TooManySections => write!(f, "a file can have at most {MAX_SECTIONS} sections"),
            Version(version) => write!(f, "code object {version} is not written: use 4, 5 or 6"),
            Flags(error) => error.fmt(f),
            Encode(error) => error.fmt(f),
            Unfixed(left) => left.fmt(f),
            OutsideFunction => f.write_str("code comes before any kernel or function"),
            Empty(name) => write!(f, "{name:?} has no code"),
            Descriptor(name, error) => write!(f, "{name:?}: {error}"),
            OtherWaveSize(name) => {
                write!(f, "the descriptor of {name:?} has another wave size than the builder")
            }
            Resources(name, error) => write!(f, "{name:?}: {error}"),
            Analysis(name, error) => write!(f, "{name:?}: {error}"),
            Uncounted(name) => write!(
                f,
                "{name:?} chooses registers at run time or has unknown instructions, \
                 so its descriptor must give the register counts"
            ),
            TooFewRegisters(name) => {
                write!(f, "the descriptor of {name:?} gives fewer registers than its code uses")
            }
            HiddenArgument(argument) => {
                write!(f, "this code object version has no place for {}", argument.name())
            }
        }
    }
}

impl fmt::Display for ProgramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}

impl core::error::Error for ProgramError {}

/// All the faults that were found, of which there is at least one. It prints one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramErrors(Vec<ProgramError>);

impl Deref for ProgramErrors {
    type Target = [ProgramError];

    fn deref(&self) -> &[ProgramError] {
        &self.0
    }
}

impl IntoIterator for ProgramErrors {
    type Item = ProgramError;
    type IntoIter = vec::IntoIter<ProgramError>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl From<ProgramErrorKind> for ProgramErrors {
    fn from(kind: ProgramErrorKind) -> ProgramErrors {
        ProgramErrors(alloc::vec![ProgramError { kind, origin: None }])
    }
}

impl fmt::Display for ProgramErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, error) in self.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            error.origin.iter().try_for_each(|origin| write!(f, "at {origin}: "))?;
            error.fmt(f)?;
        }
        Ok(())
    }
}

impl core::error::Error for ProgramErrors {}

/// The faults found so far, which may be none.
#[derive(Clone, Debug, Default)]
pub(super) struct Faults(Vec<ProgramError>);

impl Faults {
    #[cold]
    pub(super) fn add(&mut self, kind: ProgramErrorKind, origin: impl Into<Option<u32>>) {
        self.0.push(ProgramError { kind, origin: origin.into() });
    }

    /// The value of `result`, or else `None` with its fault noted.
    #[inline]
    pub(super) fn take<T>(
        &mut self,
        result: Result<T, ProgramErrorKind>,
        origin: impl Into<Option<u32>>,
    ) -> Option<T> {
        result.map_err(|kind| self.add(kind, origin)).ok()
    }

    /// Hands over the faults, if there are any.
    pub(super) fn check(&mut self) -> Result<(), ProgramErrors> {
        if self.0.is_empty() { Ok(()) } else { Err(ProgramErrors(core::mem::take(&mut self.0))) }
    }
}
