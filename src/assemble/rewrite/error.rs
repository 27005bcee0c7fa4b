//! Why a change is not made.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::analysis::AnalysisError;
use crate::assemble::lift::list;
use crate::assemble::{DisassemblyError, Leftover, ProgramErrors, SourceErrors};

/// Why there is no result of [`fix`](super::fix) or of [`Editor::finish`](super::Editor::finish). It may
/// print as several lines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum FixError {
    /// The source does not assemble, as it is or with the cures.
    Source(SourceErrors),
    /// The input is a bundle, an archive or a program for the host.
    Container,
    /// The code object cannot be taken apart, or its code cannot move.
    Disassembly(DisassemblyError),
    /// The code object cannot be written with the changes. An origin is an address of the old one.
    Program(ProgramErrors),
    /// These errors have no cure that can be put in. There is at least one.
    Remaining(Vec<Leftover>),
    /// This kernel would need more registers than a wave can have, or than its workgroups have room for.
    NoRoom(String),
}

impl fmt::Display for FixError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FixError::Source(errors) => errors.fmt(f),
            FixError::Container => f.write_str(
                "only source or one code object is fixed, and no bundle, archive or host file; \
                 `disassemble --source` gives the source of a code object in one",
            ),
            FixError::Disassembly(error) => error.fmt(f),
            FixError::Program(errors) => {
                f.write_str("the code object cannot be written again")?;
                list(f, errors, |error, f| {
                    error.origin().iter().try_for_each(|address| write!(f, "at {address:#x}: "))?;
                    error.fmt(f)
                })
            }
            FixError::Remaining(left) => {
                f.write_str("some errors cannot be cured")?;
                list(f, left, Leftover::fmt)
            }
            FixError::NoRoom(name) => {
                write!(f, "{name:?} has no room for the registers that it would need")
            }
        }
    }
}

impl core::error::Error for FixError {}

impl From<SourceErrors> for FixError {
    fn from(errors: SourceErrors) -> Self {
        FixError::Source(errors)
    }
}

impl From<DisassemblyError> for FixError {
    fn from(error: DisassemblyError) -> Self {
        FixError::Disassembly(error)
    }
}

impl From<ProgramErrors> for FixError {
    fn from(errors: ProgramErrors) -> Self {
        FixError::Program(errors)
    }
}

/// Why an [`Editor`](super::Editor) does not take an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditError {
    /// No instruction starts there.
    NoInstruction(u64),
    /// It is in the first 256 bytes of a kernel whose arguments are preloaded, which a GPU may skip.
    Prologue(u64),
    /// Its function is past a limit of the analysis.
    Analysis(AnalysisError),
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EditError::NoInstruction(address) => write!(f, "no instruction starts at {address:#x}"),
            EditError::Prologue(address) => {
                write!(
                    f,
                    "{address:#x} is in the 256 bytes that a GPU skips when it preloads the arguments"
                )
            }
            EditError::Analysis(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for EditError {}
