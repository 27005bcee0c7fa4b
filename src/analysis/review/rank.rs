//! Which finding is likelier to go wrong.

use crate::analysis::verify::{Finding, Rule};
use crate::isa::{Category, Opcode};

/// A finding's place in a report: the lesser is the likelier to go wrong.
///
/// Errors come first, then code that was not checked, then other notes. Among those, a fault on
/// every path comes before one on some. Last counts how much of the time that the cause needs has
/// passed, so a load that is used at once comes before an LDS result used 300 instructions later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rank {
    is_note: bool,
    is_checked: bool,
    may_be_avoided: bool,
    /// In 128ths of the time that the cause needs.
    elapsed: u32,
}

/// About how many instructions run before one of this kind is done. These are orders of magnitude,
/// not measurements: they order a report, and decide nothing.
fn instructions_needed(cause: Option<Opcode>) -> u32 {
    match cause.map(Opcode::category) {
        Some(Category::VectorMemory) => 128,
        Some(Category::ScalarMemory) => 64,
        Some(Category::Lds | Category::Matrix) => 32,
        _ => 8,
    }
}

impl Rank {
    /// That of one finding.
    pub fn for_finding(finding: &Finding) -> Rank {
        let issued = finding.distance.map_or(0, |between| between.saturating_add(1));
        Rank {
            is_note: !finding.is_error(),
            is_checked: finding.rule != Rule::Unchecked,
            may_be_avoided: !finding.on_every_path,
            elapsed: issued.saturating_mul(128 / instructions_needed(finding.cause_opcode)),
        }
    }
}
