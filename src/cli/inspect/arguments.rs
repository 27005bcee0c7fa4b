//! A row for each argument of each kernel.

use std::borrow::Cow;
use std::io::Write;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::Args;
use crate::cli::binary::Input;
use crate::cli::output::{Output, SCREENFUL};
use crate::host::Demangler;
use crate::object::Name;

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    bundle: usize,
    target: &'a str,
    kernel: Cow<'a, str>,
    name: Option<Cow<'a, str>>,
    offset: u32,
    size: u32,
    kind: Cow<'a, str>,
}

fn text(name: Name<'_>) -> Cow<'_, str> {
    String::from_utf8_lossy(name.as_bytes())
}

/// Returns how many kernels there are.
pub fn list(args: &Args, binary: &Input, output: &mut Output) -> Result<usize> {
    let (mut rows, mut demangler) = (args.order.rows("size", output), Demangler::default());
    let (filter, mut kernels, mut unlisted) = (args.filter.build(), 0, 0);
    let result = binary.each_bundle(|bundle| {
        for found in bundle.code_objects(&filter) {
            let (entry, object) = found?;
            let target = &entry.target().to_string();
            for kernel in object.indexed_kernels() {
                let kernel = kernel?;
                if !filter.admits_kernel(kernel.name(), &mut demangler) {
                    continue;
                }
                kernels += 1;
                unlisted += usize::from(kernel.metadata().is_none());
                for argument in kernel.arguments().into_iter().flatten() {
                    let argument = argument?;
                    let (offset, size, kind) = (argument.offset, argument.size, argument.kind_name);
                    let record = || Record {
                        file: bundle.file(),
                        bundle: bundle.index(),
                        target,
                        kernel: text(kernel.name()),
                        name: argument.name.map(text),
                        offset,
                        size,
                        kind: text(kind),
                    };
                    let row = || {
                        let name = argument.name.unwrap_or(Name::new(b"-"));
                        let kernel = demangler.demangle(kernel.name());
                        format!("{target}\t{offset}\t{size}\t{kind}\t{name}\t{kernel}")
                    };
                    rows.add(rows.ranker.item(record, row)?, output)?;
                }
            }
        }
        Ok(())
    });
    let (count, shown) = (rows.count, rows.finish(output)?);
    // One kernel's list is never cut.
    let most = if shown.wants_summary && kernels > 1 { SCREENFUL } else { usize::MAX };
    if !shown.rows.is_empty() {
        output.named_table(&[], None, |table| {
            writeln!(table, "TARGET\tOFFSET\tSIZE\tKIND\tNAME\tKERNEL")?;
            shown.rows.iter().take(most).try_for_each(|row| writeln!(table, "{row}"))
        })?;
        shown.footer(output)?;
    } else if kernels > unlisted && !output.is_json() {
        writeln!(output, "No kernel has arguments.")?;
    }
    if count > most {
        let more = count - most;
        writeln!(
            output,
            "... and {more} more; --target and --filter narrow them, and --all lists each one."
        )?;
    }
    result?;
    ensure!(
        unlisted == 0,
        "the arguments of {unlisted} of {kernels} kernels are not known: no metadata lists them"
    );
    Ok(kernels)
}
