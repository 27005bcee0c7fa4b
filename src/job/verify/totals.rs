//! What was checked and found, in all and by target.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::site::Site;
use crate::analysis::{Check, Groups, Report, Rule, Severity, Verifier};

/// What [`verify`](fn@crate::job::verify) has checked and found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct VerifyTotals {
    /// By target.
    pub targets: BTreeMap<String, Checked>,
    /// How often each check has found something, with the notes that are only counted.
    pub found: BTreeMap<Check, usize>,
    /// The findings that are alike.
    pub groups: Groups<Arc<Site>>,
    /// Why some of the input was missed, or that there was none.
    pub failures: Vec<String>,
    /// Whether a baseline was written.
    pub wrote_baseline: bool,
    /// How many faults the baseline accepts that a whole run has not found. They can come back.
    pub unused_accepted: usize,
}

/// What was checked for one target.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The functions.
    pub functions: usize,
    /// Those of which some part was not checked.
    pub unchecked: usize,
    /// The instructions that were checked.
    pub instructions: usize,
    /// The errors that a baseline accepts.
    pub accepted: usize,
    /// The other errors.
    pub errors: usize,
    /// The notes.
    pub notes: usize,
    /// The rules that were applied.
    pub rules: BTreeSet<Rule>,
}

/// One function.
pub(super) struct Examined {
    /// `None` if the processor's instructions are not known.
    pub(super) verifier: Option<Verifier>,
    pub(super) site: Arc<Site>,
    pub(super) report: Report,
    /// The notes that are only counted, which `report` has lost.
    pub(super) hidden: Vec<Check>,
}

/// Whether it is a note of where only LLVM would be stricter.
pub(super) fn is_minor(check: Check) -> bool {
    check.severity() == Severity::Note
        && matches!(check.rule(), Rule::Wait | Rule::Spacing | Rule::Registers)
}

/// The rules that can be applied.
pub(super) fn all_rules() -> BTreeSet<Rule> {
    Check::all().map(Check::rule).filter(|rule| *rule != Rule::Unchecked).collect()
}

impl VerifyTotals {
    pub(super) fn add(&mut self, examined: &Examined, accepted: usize, rules: &BTreeSet<Rule>) {
        let Examined { verifier, site, report, hidden } = examined;
        self.groups.add(report, site);
        let totals = self.targets.entry(site.place.target.clone()).or_default();
        totals.functions += 1;
        totals.instructions += report.instructions;
        totals.accepted += accepted;
        let is_unchecked = report.findings.iter().any(|it| it.rule == Rule::Unchecked);
        totals.unchecked += usize::from(is_unchecked || report.instructions == 0);
        for &rule in rules {
            if !totals.rules.contains(&rule) && verifier.is_some_and(|it| it.applies(rule)) {
                totals.rules.insert(rule);
            }
        }
        for check in report.findings.iter().map(|it| it.check).chain(hidden.iter().copied()) {
            *self.found.entry(check).or_default() += 1;
            match check.severity() {
                Severity::Error => totals.errors += 1,
                Severity::Note => totals.notes += 1,
            }
        }
    }

    /// Whether it counts [minor notes](crate::job::VerifyOptions::only_counts_minor_notes).
    pub fn has_minor_notes(&self) -> bool {
        self.found.keys().copied().any(is_minor)
    }
}
