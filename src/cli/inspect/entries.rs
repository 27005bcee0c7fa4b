//! A row for each entry of each bundle.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::cli::flags::FileColumn;
use crate::cli::output::Output;
use crate::cli::rows::Table;
use crate::cli::text::joined;
use crate::host::EntrySummary as Row;

/// The content, with all that is unusual about it.
fn description(row: &Row) -> String {
    let version = row.version.map(|version| format!(" v{version}"));
    let other = row.code_target.map(|it| it.to_string()).filter(|target| *target != row.target);
    let other = other.map(|target| format!(" for {target}"));
    let compression = row.compression.map(|name| format!(" ({name})"));
    let extras: String = [version, other, compression].into_iter().flatten().collect();
    format!("{}{extras}", row.content)
}

pub fn write(shown: Table<Row>, files: &FileColumn, output: &mut Output) -> io::Result<()> {
    match &shown.rows[..] {
        [] => Ok(()),
        rows if shown.wants_summary => summary(rows, output),
        rows => table(rows, files, output).and_then(|()| shown.footer(output)),
    }
}

fn table(rows: &[Row], files: &FileColumn, output: &mut Output) -> io::Result<()> {
    output.table(|table| {
        let file = files.heading(&rows[0].file);
        writeln!(table, "{file}BUNDLE\tTARGET\tCONTENT\tBYTES\tKERNELS")?;
        rows.iter().try_for_each(|row @ Row { bundle, target, size, .. }| {
            let (content, kernels) = (description(row), joined(row.kernels));
            let file = files.cell(&row.file);
            writeln!(table, "{file}{bundle}\t{target}\t{content}\t{size}\t{kernels}")
        })
    })
}

fn summary(rows: &[Row], output: &mut Output) -> io::Result<()> {
    let mut groups = BTreeMap::<_, Vec<&Row>>::new();
    for row in rows {
        groups.entry((&row.target, description(row))).or_default().push(row);
    }
    let are_together = |a: &Row, b: &Row| a.bundle == b.bundle && a.file == b.file;
    let bundles = rows.chunk_by(are_together).count();
    output.table(|table| {
        writeln!(table, "TARGET\tCONTENT\tBUNDLES\tBYTES\tKERNELS")?;
        groups.iter().try_for_each(|((target, content), rows)| {
            let own = rows.chunk_by(|a, b| are_together(a, b)).count();
            let size: u64 = rows.iter().map(|row| row.size as u64).sum();
            let kernels = joined(rows.iter().map(|row| row.kernels).sum::<Option<usize>>());
            writeln!(table, "{target}\t{content}\t{own} of {bundles}\t{size}\t{kernels}")
        })
    })?;
    writeln!(output, "\n{} entries; --all lists each one.", rows.len())
}
