//! A row for each argument of each kernel.

use std::io::{self, Write};

use crate::cli::output::{Output, SCREENFUL};
use crate::cli::rows::Table;
use crate::job::{ArgumentRecord, InspectTotals};
use crate::object::Name;

pub fn row(argument: ArgumentRecord, rows: &mut Vec<String>) -> io::Result<()> {
    let ArgumentRecord { place, kernel, name, offset, size, kind } = argument;
    let (name, kind) = (Name::new(name.as_deref().unwrap_or(b"-")), Name::new(&kind));
    rows.push(format!(
        "{}\t{offset}\t{size}\t{kind}\t{name}\t{}",
        place.target,
        kernel.demangled()
    ));
    Ok(())
}

pub fn write(shown: Table<String>, totals: &InspectTotals, output: &mut Output) -> io::Result<()> {
    let (count, kernels) = (totals.records, totals.listed_kernels + totals.unlisted_kernels);
    // One kernel's list is never cut.
    let most = if shown.wants_summary && kernels > 1 { SCREENFUL } else { usize::MAX };
    if !shown.rows.is_empty() {
        output.named_table(&[], None, |table| {
            writeln!(table, "TARGET\tOFFSET\tSIZE\tKIND\tNAME\tKERNEL")?;
            shown.rows.iter().take(most).try_for_each(|row| writeln!(table, "{row}"))
        })?;
        shown.footer(output)?;
    } else if totals.listed_kernels > 0 {
        writeln!(output, "No kernel has arguments.")?;
    }
    if count > most {
        let more = count - most;
        writeln!(
            output,
            "... and {more} more; --target and --filter narrow them, and --all lists each one."
        )?;
    }
    Ok(())
}
