//! Verdicts on the parts of a package, put together.

use crate::summary::Verdict;

impl Verdict {
    /// The verdict on two things that are both needed.
    pub(super) fn and(self, other: Verdict) -> Verdict {
        use Verdict::*;
        match (self, other) {
            (NoGpuCode, only) | (only, NoGpuCode) => only,
            (Yes, Yes) | (No, No) => self,
            (Yes | NotKnown, Yes | NotKnown) => NotKnown,
            _ => Partly,
        }
    }

    /// Whether something is known not to run.
    pub(super) fn has_fault(self) -> bool {
        matches!(self, Verdict::Partly | Verdict::No)
    }
}
