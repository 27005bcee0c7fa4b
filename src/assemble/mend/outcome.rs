//! What mending has done, and what it has left.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::analysis::{AnalysisError, Finding};
use crate::{Answer, Doubt};

/// What [`Program::mend`](crate::assemble::Program::mend) did. Every address is one of the program as
/// it was linked before that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mended {
    /// In the order of their addresses.
    pub changes: Vec<Change>,
    /// The origins of the instructions in which a number was changed, so that they mean what they did:
    /// `s_clause`, `s_delay_alu`, and in source a branch by a plain number or a distance from `s_getpc_b64`.
    pub adjusted: Vec<u32>,
    /// Every error that remains, and all that was not checked.
    pub left: Vec<Unmended>,
    /// How many kernels and functions there are.
    pub functions: usize,
    /// How many instructions of the result were checked.
    pub instructions: usize,
}

impl Mended {
    /// Whether the result is right: no if an error is left, and not known if anything else is.
    pub fn answer(&self) -> Answer {
        let each = self.left.iter().map(|it| match (&it.finding, it.reason) {
            (Some(finding), _) if finding.is_error() => Answer::No,
            (_, Reason::Analysis(_)) => Answer::NotKnown(Doubt::Unreadable),
            _ => Answer::NotKnown(Doubt::Unmodelled),
        });
        Answer::all(each.chain((self.instructions > 0).then_some(Answer::Yes)))
    }
}

/// The instructions that were put in at one place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The name of the kernel or function.
    pub function: String,
    /// The first fault that they end. Its [`fix`](Finding::fix) is all that was written there.
    pub finding: Finding,
    /// The instruction that the fix went before, after or in the place of. It is the finding's own,
    /// unless an earlier place was better.
    pub address: u64,
    /// The origin of that instruction.
    pub origin: u32,
}

/// A fault that is still there, or code that was not checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unmended {
    /// The name of the kernel or function.
    pub function: String,
    /// `None` if it is about the whole function.
    pub finding: Option<Finding>,
    /// The origin of the finding's instruction, or of the function's first.
    pub origin: Option<u32>,
    /// Why.
    pub reason: Reason,
}

/// Why something is [`Unmended`]. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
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

impl Reason {
    /// Its name, such as `no_cure`.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::NoCure => "no_cure",
            Reason::Unchecked => "unchecked",
            Reason::Analysis(_) => "analysis",
            Reason::Call => "call",
            Reason::Included => "included",
            Reason::InsideData => "inside_data",
            Reason::Distance => "distance",
            Reason::Unsettled => "unsettled",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Reason::NoCure => "no added instruction cures this",
            Reason::Unchecked => "this was not checked, so waits may be missing",
            Reason::Analysis(error) => return error.fmt(f),
            Reason::Call => "it calls into the middle of a function, which is not followed",
            Reason::Included => "the cure belongs in an included file, which is not changed",
            Reason::InsideData => "the cure belongs between bytes that are written as one piece of data",
            Reason::Distance => {
                "a branch, an address, an s_clause or a condition counts on the length of the code here"
            }
            Reason::Unsettled => "each cure that was put here called for another",
        })
    }
}

/// One line: the function, the finding and the reason.
impl fmt::Display for Unmended {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: ", self.function)?;
        self.finding.iter().try_for_each(|finding| write!(f, "{finding}: "))?;
        self.reason.fmt(f)
    }
}
