//! Under the table of loops: the waits that empty the most loads, and what forces each.

use std::cmp::Reverse;
use std::io::{self, Write};

use super::cells::Row;
use crate::Counter;
use crate::cli::output::Output;
use crate::summary::{Drain, Mention};

/// How many loops are explained, and how many loads of each.
const LOOPS: usize = 5;
const LOADS: usize = 8;

/// What is shown of one loop's drains.
pub struct Worst {
    /// The loop's address and its kernel.
    title: String,
    drain: Drain,
    others: usize,
}

/// A reload is the cause that is most worth knowing, and a load from memory takes longer than others.
fn weight(drain: &Drain) -> Reverse<(bool, bool, usize)> {
    let is_quick = matches!(drain.counter, Counter::Lgkmcnt | Counter::Dscnt | Counter::Kmcnt);
    Reverse((drain.awaits_scratch, !is_quick, drain.emptied.len()))
}

impl Worst {
    pub fn of(drains: &[Drain], title: impl FnOnce() -> String) -> Option<Box<Worst>> {
        let drain = drains.iter().min_by_key(|it| weight(it))?.clone();
        Some(Box::new(Worst { title: title(), drain, others: drains.len() - 1 }))
    }

    fn write(&self, output: &mut Output) -> io::Result<()> {
        let Drain { wait, awaited, awaits_scratch, needed_by, emptied, .. } = &self.drain;
        let (loads, are) = if emptied.len() == 1 { ("load", "is") } else { ("loads", "are") };
        let (title, count) = (&self.title, emptied.len());
        writeln!(output, "\n{title}\nA wait empties {count} {loads} that {are} not needed yet:")?;
        output.table(|table| {
            let mut line = |role: &str, Mention { address, text, source }: &Mention| {
                let source = source.as_ref().map(|it| format!("\t{it}"));
                writeln!(table, "  {role}\t{address:#x}\t{text}{}", source.unwrap_or_default())
            };
            line("the wait", wait)?;
            let role = if *awaits_scratch { "is for the reload" } else { "is for" };
            awaited.iter().try_for_each(|it| line(role, it))?;
            needed_by.iter().try_for_each(|it| line("needed by", it))?;
            let mut shown = emptied.iter().take(LOADS).enumerate();
            shown.try_for_each(|(place, it)| line(if place == 0 { "it empties" } else { "" }, it))
        })?;
        if count > LOADS {
            writeln!(output, "  and {} more", count - LOADS)?;
        }
        Ok(())
    }
}

/// Explains the worst of the loops in `rows`.
pub fn write(rows: &[Row], output: &mut Output) -> io::Result<()> {
    let mut all = Vec::from_iter(rows.iter().filter_map(|row| row.worst.as_deref()));
    all.sort_by_key(|it| weight(&it.drain));
    all.iter().take(LOOPS).try_for_each(|it| it.write(output))?;
    match all.iter().map(|it| 1 + it.others).sum::<usize>() - all.len().min(LOOPS) {
        0 => Ok(()),
        more => writeln!(output, "\nSuch waits not shown: {more}. --json has each one."),
    }
}
