//! What was checked and found, by target.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use crate::analysis::{Check, Rule, Severity};

use super::{Checked, is_minor};
use crate::cli::output::Output;
use crate::cli::text::joined;

#[derive(Default)]
struct Totals {
    functions: usize,
    instructions: usize,
    /// The errors that a baseline accepts, which `errors` leaves out.
    accepted: usize,
    errors: usize,
    notes: usize,
    /// The functions of which some part was not checked.
    unchecked: usize,
    rules: BTreeSet<Rule>,
}

pub struct Summary {
    targets: BTreeMap<String, Totals>,
    found: BTreeMap<Check, usize>,
    /// The rules that can be applied.
    rules: BTreeSet<Rule>,
}

impl Default for Summary {
    fn default() -> Summary {
        let rules = Check::all().map(Check::rule).filter(|rule| *rule != Rule::Unchecked).collect();
        Summary { targets: BTreeMap::new(), found: BTreeMap::new(), rules }
    }
}

impl Summary {
    pub fn add(&mut self, target: &str, checked: &Checked, accepted: usize) {
        let Checked { verifier, report, hidden, .. } = checked;
        let totals = self.targets.entry(target.to_owned()).or_default();
        totals.functions += 1;
        totals.instructions += report.instructions;
        totals.accepted += accepted;
        let is_unchecked = report.findings.iter().any(|it| it.rule == Rule::Unchecked);
        totals.unchecked += usize::from(is_unchecked || report.instructions == 0);
        for &rule in &self.rules {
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

    pub fn is_empty(&self) -> bool {
        self.targets.is_empty()
    }

    /// Whether it counts notes that a report leaves out.
    pub fn hides(&self) -> bool {
        self.found.keys().copied().any(is_minor)
    }

    pub fn write(&self, has_baseline: bool, output: &mut Output) -> io::Result<()> {
        output.table(|table| {
            let errors = if has_baseline { "ACCEPTED\tNEW ERRORS" } else { "ERRORS" };
            writeln!(
                table,
                "TARGET\tFUNCTIONS\tUNCHECKED\tINSTRUCTIONS\t{errors}\tNOTES\tRULES APPLIED"
            )?;
            self.targets.iter().try_for_each(|(target, totals)| {
                let Totals { functions, unchecked, instructions, errors, notes, .. } = totals;
                write!(table, "{target}\t{functions}\t{unchecked}\t{instructions}\t")?;
                if has_baseline {
                    write!(table, "{}\t", totals.accepted)?;
                }
                writeln!(table, "{errors}\t{notes}\t{}", joined(&totals.rules))
            })
        })?;
        if self.found.is_empty() {
            return Ok(());
        }
        let mut found = Vec::from_iter(&self.found);
        found.sort_by_key(|(check, count)| std::cmp::Reverse((check.severity(), **count)));
        writeln!(output)?;
        output.table(|table| {
            writeln!(table, "FOUND\tRULE\tSEVERITY\tCHECK")?;
            found.iter().try_for_each(|(check, count)| {
                writeln!(table, "{count}\t{}\t{}\t{check}", check.rule(), check.severity())
            })
        })
    }
}
