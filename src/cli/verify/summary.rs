//! What was checked and found, by target.

use std::io::{self, Write};

use crate::cli::output::Output;
use crate::cli::text::joined;
use crate::job::{Checked, VerifyTotals};

pub fn write(all: &VerifyTotals, has_baseline: bool, output: &mut Output) -> io::Result<()> {
    output.table(|table| {
        let errors = if has_baseline { "ACCEPTED\tNEW ERRORS" } else { "ERRORS" };
        writeln!(
            table,
            "TARGET\tFUNCTIONS\tUNCHECKED\tINSTRUCTIONS\t{errors}\tNOTES\tRULES APPLIED"
        )?;
        all.targets.iter().try_for_each(|(target, totals)| {
            let Checked { functions, unchecked, instructions, errors, notes, .. } = totals;
            write!(table, "{target}\t{functions}\t{unchecked}\t{instructions}\t")?;
            if has_baseline {
                write!(table, "{}\t", totals.accepted)?;
            }
            writeln!(table, "{errors}\t{notes}\t{}", joined(&totals.rules))
        })
    })?;
    if all.found.is_empty() {
        return Ok(());
    }
    let mut found = Vec::from_iter(&all.found);
    found.sort_by_key(|(check, count)| std::cmp::Reverse((check.severity(), **count)));
    writeln!(output)?;
    output.table(|table| {
        writeln!(table, "FOUND\tRULE\tSEVERITY\tCHECK")?;
        found.iter().try_for_each(|(check, count)| {
            writeln!(table, "{count}\t{}\t{}\t{check}", check.rule(), check.severity())
        })
    })
}
