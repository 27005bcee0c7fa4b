//! What fixing has done, and what it has left.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::analysis::{AnalysisError, Edit, Finding};
use crate::{Answer, Doubt};

/// What [`Program::fix`](crate::assemble::Program::fix) did. Every address is one of the program as
/// it was linked before that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repairs {
    /// In the order of their addresses.
    pub changes: Vec<Repair>,
    /// Every error that remains, and all that was not checked.
    pub left: Vec<Leftover>,
    /// How many instructions of the result were checked.
    pub(super) instructions: usize,
}

impl Repairs {
    /// Whether the result is right: no if an error is left, and not known if anything else is.
    pub fn answer(&self) -> Answer {
        let each = self.left.iter().map(|it| match (&it.finding, it.reason) {
            (Some(finding), _) if finding.is_error() => Answer::No,
            (_, LeftoverReason::Analysis(_)) => Answer::NotKnown(Doubt::Unreadable),
            _ => Answer::NotKnown(Doubt::Unmodelled),
        });
        Answer::all(each.chain((self.instructions > 0).then_some(Answer::Yes)))
    }
}

/// What was put in at one place. Every address and line is one of the input. With the feature `serde`
/// it is serialised with the command line's keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Repair {
    /// The name of the kernel or function, or else of the section.
    pub function: String,
    /// The first fault that it ends. Its [`fix`](Finding::fix) is all that was written there.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub finding: Finding,
    /// `FILE:LINE` of the finding's instruction, where that is known.
    pub source: Option<String>,
    /// The same for its cause.
    pub cause_source: Option<String>,
    /// The address of the instruction that it went before, after or in the place of. That is the
    /// finding's own, unless an earlier place was better.
    pub place: u64,
    /// `FILE:LINE` of that.
    pub place_source: Option<String>,
    /// The origin of that, where the input is a program and not a file.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub origin: Option<u32>,
}

/// An error that is still there, or code that was not checked. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leftover {
    /// The name of the kernel or function, or else of the section.
    pub function: String,
    /// `None` if it is about the whole function.
    pub finding: Option<Finding>,
    /// In source, `FILE:LINE` of the finding's instruction.
    pub source: Option<String>,
    /// In a program, the origin of the finding's instruction, or of the function's first.
    pub origin: Option<u32>,
    /// Why it is left.
    pub reason: LeftoverReason,
}

/// Why something is a [`Leftover`]. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeftoverReason {
    /// It takes another register, operand or descriptor.
    NoCure,
    /// The verifier does not follow it, so waits may be missing there.
    Unchecked,
    /// The function is past a limit of the analysis.
    Analysis(AnalysisError),
    /// The function calls into the middle of another, where nothing waits for it.
    Call,
    /// The cure would go in an included file.
    Included,
    /// The cure would go between bytes that are written as one piece of data.
    InsideData,
    /// Some number counts on the code there keeping its length, and cannot be changed with it.
    Distance,
    /// Each cure called for another.
    Unsettled,
}

impl LeftoverReason {
    /// Its name, such as `no_cure`.
    pub const fn name(self) -> &'static str {
        match self {
            LeftoverReason::NoCure => "no_cure",
            LeftoverReason::Unchecked => "unchecked",
            LeftoverReason::Analysis(_) => "analysis",
            LeftoverReason::Call => "call",
            LeftoverReason::Included => "included",
            LeftoverReason::InsideData => "inside_data",
            LeftoverReason::Distance => "distance",
            LeftoverReason::Unsettled => "unsettled",
        }
    }
}

impl fmt::Display for LeftoverReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            LeftoverReason::NoCure => "no added instruction cures this",
            LeftoverReason::Unchecked => "this was not checked, so waits may be missing",
            LeftoverReason::Analysis(error) => return error.fmt(f),
            LeftoverReason::Call => "it calls into the middle of a function, which is not followed",
            LeftoverReason::Included => "the cure belongs in an included file, which is not changed",
            LeftoverReason::InsideData => "the cure belongs between bytes that are written as one piece of data",
            LeftoverReason::Distance => {
                "a branch, an address, an s_clause or a condition counts on the length of the code here"
            }
            LeftoverReason::Unsettled => "each cure that was put here called for another",
        })
    }
}

impl fmt::Display for Leftover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.iter().try_for_each(|source| write!(f, "{source}: "))?;
        write!(f, "{}", self.function.escape_debug())?;
        if let Some(Finding { address, text, register, check, .. }) = &self.finding {
            write!(f, " at {address:#x}: {text}: ")?;
            register.iter().try_for_each(|register| write!(f, "{register}: "))?;
            f.write_str(check.description())?;
        }
        write!(f, "; {}", self.reason)?;
        let Some(fix) = self.finding.as_ref().and_then(|it| it.fix.as_ref()) else { return Ok(()) };
        let verb = if fix.edit() == Edit::Declare { "declare" } else { "it needs" };
        write!(f, "; {verb} {}", fix.to_string().replace('\n', " and "))
    }
}
