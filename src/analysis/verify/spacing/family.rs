//! The form of one family's rules.

use super::code::{Chips, Code};
use super::hazard::Hazards;
use super::sequence::Sequence;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::class::Class;

/// Processors whose hazards are much the same. A rule may be for only some of them.
pub(super) struct Family {
    pub(super) hazards: Hazards,
    pub(super) sequences: &'static [Sequence],
    pub(super) lone: &'static [Lone],
    /// The kinds of memory instruction whose clauses xnack replays.
    pub(super) replayed: Class,
    pub(super) has_expert_mode: bool,
}

impl Family {
    pub(super) const fn new(hazards: Hazards) -> Family {
        let replayed = Class::empty();
        Family { hazards, sequences: &[], lone: &[], replayed, has_expert_mode: false }
    }
}

/// A rule that has a function of its own.
pub(super) struct Lone {
    pub(super) chips: Chips,
    /// The function is given the index of each instruction that is of one of these.
    pub(super) class: Class,
    pub(super) check: fn(&mut Code, usize, &mut Budget) -> Result<(), AnalysisError>,
}
