//! A row for each entry of each bundle.

use std::collections::BTreeMap;
use std::io::{self, Write};

use amdgpu_target::object::{Compression, Entry};
use anyhow::Result;
use serde::Serialize;

use super::Args;
use crate::binary::{Binary, Place};
use crate::output::Output;
use crate::text::joined;

#[derive(Serialize)]
struct Row {
    bundle: usize,
    target: String,
    version: Option<u8>,
    size: usize,
    kernels: Option<usize>,
    content: &'static str,
    /// In the file, or in the decompressed bundle.
    offset: usize,
    compression: Option<&'static str>,
    id: Option<String>,
    /// What the code object's own header says.
    code_target: Option<String>,
    generic_version: Option<u8>,
}

impl Row {
    fn new(place: Place, entry: Entry) -> Result<Row> {
        let object = entry.code_object()?;
        let flags = object.map(|object| object.flags());
        Ok(Row {
            bundle: place.bundle,
            target: entry.target().to_string(),
            version: object.and_then(|object| object.version()?.number()),
            size: entry.bytes().len(),
            kernels: object.map(|object| object.kernel_count()).transpose()?,
            content: entry.content().name(),
            offset: entry.offset(),
            compression: place.compression.map(Compression::name),
            id: entry.id().map(|id| id.to_string()),
            code_target: flags.map(|flags| flags.to_string()),
            generic_version: flags.map(|flags| flags.generic_version()).filter(|&it| it > 0),
        })
    }

    /// The content, with all that is unusual about it.
    fn description(&self) -> String {
        let version = self.version.map(|version| format!(" v{version}"));
        let other = self.code_target.as_ref().filter(|&target| *target != self.target);
        let other = other.map(|target| format!(" for {target}"));
        let compression = self.compression.map(|name| format!(" ({name})"));
        let extras: String = [version, other, compression].into_iter().flatten().collect();
        format!("{}{extras}", self.content)
    }
}

/// Returns how many entries there are.
pub fn list(args: &Args, binary: &Binary, output: &mut Output) -> Result<usize> {
    let (mut count, mut rows) = (0, Vec::new());
    let result = binary.each_entry(|place, entry| {
        if args.filter.admits_target(entry.target()) {
            let row = Row::new(place, entry)?;
            count += 1;
            if output.is_json() { output.record(&row)? } else { rows.push(row) }
        }
        Ok(())
    });
    if args.summarises(rows.len()) {
        summary(&rows, output)?;
    } else if !rows.is_empty() {
        table(&rows, output)?;
    }
    result.map(|()| count)
}

fn table(rows: &[Row], output: &mut Output) -> io::Result<()> {
    output.table(|table| {
        writeln!(table, "BUNDLE\tTARGET\tCONTENT\tBYTES\tKERNELS")?;
        rows.iter().try_for_each(|row @ Row { bundle, target, size, .. }| {
            let (content, kernels) = (row.description(), joined(row.kernels));
            writeln!(table, "{bundle}\t{target}\t{content}\t{size}\t{kernels}")
        })
    })
}

fn summary(rows: &[Row], output: &mut Output) -> io::Result<()> {
    let mut groups = BTreeMap::<_, Vec<&Row>>::new();
    for row in rows {
        groups.entry((&row.target, row.description())).or_default().push(row);
    }
    let bundles = rows.chunk_by(|a, b| a.bundle == b.bundle).count();
    output.table(|table| {
        writeln!(table, "TARGET\tCONTENT\tBUNDLES\tBYTES\tKERNELS")?;
        groups.iter().try_for_each(|((target, content), rows)| {
            let own = rows.chunk_by(|a, b| a.bundle == b.bundle).count();
            let size: u64 = rows.iter().map(|row| row.size as u64).sum();
            let kernels = joined(rows.iter().map(|row| row.kernels).sum::<Option<usize>>());
            writeln!(table, "{target}\t{content}\t{own} of {bundles}\t{size}\t{kernels}")
        })
    })?;
    writeln!(output, "\n{} entries; --all lists each one.", rows.len())
}
