//! What was checked and found, by target.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use crate::Answer;
use crate::analysis::{Check, Rule, Severity, Verifier};

use crate::cli::output::Output;
use crate::cli::text::joined;

/// One function.
pub struct Checked {
    /// `None` if the processor's instructions are not known.
    pub verifier: Option<Verifier>,
    pub instructions: usize,
    pub answer: Answer,
    /// Of each finding.
    pub checks: Vec<Check>,
}

#[derive(Default)]
struct Totals {
    functions: usize,
    instructions: usize,
    rules: BTreeSet<Rule>,
    found: BTreeMap<Check, usize>,
}

#[derive(Default)]
pub struct Summary(BTreeMap<String, Totals>);

/// The rules that a summary names.
const RULES: [Rule; 4] = [Rule::Wait, Rule::Spacing, Rule::Registers, Rule::Slack];

impl Totals {
    fn count(&self, severity: Severity) -> usize {
        self.found.iter().filter(|it| it.0.severity() == severity).map(|it| it.1).sum()
    }
}

impl Summary {
    pub fn add(&mut self, target: &str, checked: Checked) {
        let totals = self.0.entry(target.to_owned()).or_default();
        totals.functions += 1;
        totals.instructions += checked.instructions;
        let applies = |rule: &Rule| checked.verifier.is_some_and(|it| it.applies(*rule));
        totals.rules.extend(RULES.into_iter().filter(applies));
        checked.checks.into_iter().for_each(|check| *totals.found.entry(check).or_default() += 1);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn write(&self, lists_all: bool, output: &mut Output) -> io::Result<()> {
        let mut found = BTreeMap::<Check, usize>::new();
        output.table(|table| {
            writeln!(table, "TARGET\tFUNCTIONS\tINSTRUCTIONS\tERRORS\tNOTES\tRULES APPLIED")?;
            self.0.iter().try_for_each(
                |(target, totals @ Totals { functions, instructions, .. })| {
                    totals
                        .found
                        .iter()
                        .for_each(|(check, count)| *found.entry(*check).or_default() += count);
                    let [errors, notes] =
                        [Severity::Error, Severity::Note].map(|it| totals.count(it));
                    let rules = joined(&totals.rules);
                    writeln!(
                        table,
                        "{target}\t{functions}\t{instructions}\t{errors}\t{notes}\t{rules}"
                    )
                },
            )
        })?;
        if !found.is_empty() {
            writeln!(output)?;
            output.table(|table| {
                writeln!(table, "FOUND\tRULE\tSEVERITY\tCHECK")?;
                found.iter().try_for_each(|(check, count)| {
                    writeln!(table, "{count}\t{}\t{}\t{check}", check.rule(), check.severity())
                })
            })?;
        }
        let is_hidden = |check: &Check| {
            check.severity() == Severity::Note && matches!(check.rule(), Rule::Wait | Rule::Spacing)
        };
        if !lists_all && found.keys().any(is_hidden) {
            writeln!(output, "--all lists the notes of where only LLVM would be stricter.")?;
        }
        writeln!(output, "\nNever checked: {}.", Verifier::NEVER_CHECKED)
    }
}
