//! Why two kernels cannot be compared in a measure.

use core::fmt;

use super::kernel::BuiltKernel;
use super::measure::{Measure, launches_differ, shifts};
use crate::summary::warning::Warning;

/// A kernel that both builds have, and that may or may not have got worse in some measure.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Uncompared<'a> {
    /// The kernel in the old build.
    pub old: &'a BuiltKernel,
    /// The kernel in the new build.
    pub new: &'a BuiltKernel,
    /// Why that is not known.
    pub reason: UncomparedReason,
}

/// What keeps two kernels from being compared. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UncomparedReason {
    /// One has no metadata, which says what a kernel uses of its allocation, and for what workgroup.
    Metadata,
    /// The figure of this name is not known for one of them.
    Figure(&'static str),
    /// Only one has a record of the LDS that its launch adds.
    Launch,
    /// The code differs, and the new kernel uses LDS or a stack whose size only its launch knows.
    Undeclared,
    /// Not all that one of them calls was found.
    Callees,
    /// The functions that it calls may spill more, which the metadata does not count.
    CalleeSpills,
    /// The code differs, and part of it is reached in a way that cannot be followed.
    Flow,
}

impl UncomparedReason {
    pub(super) fn find(
        old: &BuiltKernel,
        new: &BuiltKernel,
        measure: Measure,
    ) -> Option<UncomparedReason> {
        use Measure::*;
        let [a, b] = [old, new].map(|it| it.identity.traits);
        let has_metadata = [old, new].map(|it| it.summary.has_metadata);
        if let (Registers | Spills, [false, _] | [_, false])
        | (Waves, [false, true] | [true, false]) = (measure, has_metadata)
        {
            return Some(UncomparedReason::Metadata);
        }
        let mut own = shifts(Some(old), Some(new)).filter(|it| it.measure == measure);
        if let Some(shift) = own.find(|it| it.old.is_none() || it.new.is_none()) {
            return Some(UncomparedReason::Figure(shift.figure));
        }
        match measure {
            _ if launches_differ(old, new, measure) => Some(UncomparedReason::Launch),
            Waves | Lds if a != b && new.summary.warnings.contains(&Warning::UndeclaredLds) => {
                Some(UncomparedReason::Undeclared)
            }
            Scratch if a != b && new.dynamic_stack => Some(UncomparedReason::Undeclared),
            Spills | Size | Loops if !(a.is_complete && b.is_complete) => {
                Some(UncomparedReason::Callees)
            }
            Spills if b.callee_saves > a.callee_saves => Some(UncomparedReason::CalleeSpills),
            Loops if (a.has_gaps || b.has_gaps) && a != b => Some(UncomparedReason::Flow),
            _ => None,
        }
    }
}

impl fmt::Display for UncomparedReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            UncomparedReason::Figure(name) => {
                return write!(f, "a build has no figure for its `{name}`");
            }
            UncomparedReason::Metadata => "a build has no metadata for it",
            UncomparedReason::Launch => {
                "only one build has a .json with the LDS that its launch adds"
            }
            UncomparedReason::Undeclared => {
                "its code changed, and it uses memory whose size nothing states"
            }
            UncomparedReason::Callees => "not all that it calls is in its file and can be followed",
            UncomparedReason::CalleeSpills => {
                "the functions that it calls save more registers, and nothing counts their spills"
            }
            UncomparedReason::Flow => "its code changed, and not all its jumps can be followed",
        })
    }
}
