//! A row for each kernel.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use amdgpu_target::Limiter;
use amdgpu_target::host::{Demangler, KernelSummary};
use amdgpu_target::object::Name;
use anyhow::Result;
use serde::Serialize;

use super::Args;
use crate::binary::Input;
use crate::output::Output;
use crate::text::{joined, shortened};

/// How many of the kernels with the fewest waves a summary shows, and how much of their names.
const WORST: usize = 10;
const NAME_WIDTH: usize = 70;

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    bundle: usize,
    target: &'a str,
    kernel: Cow<'a, str>,
    #[serde(flatten)]
    figures: KernelSummary,
    demangled: &'a str,
}

struct Row {
    target: String,
    name: Vec<u8>,
    figures: KernelSummary,
}

/// Returns how many kernels there are.
pub fn list(args: &Args, binary: &Input, output: &mut Output) -> Result<usize> {
    let (mut count, mut rows, mut demangler) = (0, Vec::new(), Demangler::default());
    let filter = args.filter.build();
    let result = binary.each_code_object(&filter, |bundle, entry, object| {
        let target = entry.target().to_string();
        for kernel in object.kernels() {
            let kernel = kernel?;
            let name = kernel.name();
            if !filter.admits_kernel(name, &mut demangler) {
                continue;
            }
            count += 1;
            let figures = KernelSummary::new(&kernel);
            if output.is_json() {
                output.record(&Record {
                    file: bundle.file(),
                    bundle: bundle.index(),
                    target: &target,
                    kernel: String::from_utf8_lossy(name.as_bytes()),
                    figures,
                    demangled: demangler.demangle(name),
                })?;
            } else {
                rows.push(Row { target: target.clone(), name: name.as_bytes().to_vec(), figures });
            }
        }
        Ok(())
    });
    if args.summarises(rows.len()) {
        summary(&mut rows, output)?;
    } else if !rows.is_empty() {
        table(&rows, output, |name| demangler.demangle(name).to_owned())?;
    }
    result.map(|()| count)
}

fn table<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    output: &mut Output,
    mut show: impl FnMut(Name) -> String,
) -> io::Result<()> {
    output.table(|table| {
        writeln!(
            table,
            "TARGET\tVGPRS\tAGPRS\tSGPRS\tLDS\tSCRATCH\tGROUP\tLANES\tWAVES\tLIMITER\tKERNEL"
        )?;
        rows.into_iter().try_for_each(|Row { target, name, figures }| {
            let KernelSummary { lds, scratch, wave_size, .. } = figures;
            let [vgprs, agprs, sgprs] = [figures.vgprs, figures.agprs, figures.sgprs].map(joined);
            let (group, waves) = (joined(figures.workgroup), joined(figures.waves));
            let (limiter, name) =
                (joined(figures.limiter.map(Limiter::name)), show(Name::new(name)));
            write!(table, "{target}\t{vgprs}\t{agprs}\t{sgprs}\t{lds}\t{scratch}\t{group}\t")?;
            writeln!(table, "{wave_size}\t{waves}\t{limiter}\t{name}")
        })
    })
}

fn summary(rows: &mut [Row], output: &mut Output) -> io::Result<()> {
    rows.sort_by_key(|row| row.figures.waves.unwrap_or(u8::MAX));
    let mut targets = BTreeMap::<&str, Vec<&KernelSummary>>::new();
    for row in &*rows {
        targets.entry(&row.target).or_default().push(&row.figures);
    }
    output.table(|table| {
        writeln!(table, "TARGET\tKERNELS\tWITH SCRATCH\tFEWEST WAVES\tMEDIAN\tLIMITED BY")?;
        targets.iter().try_for_each(|(target, kernels)| {
            let count = kernels.len();
            let scratch = kernels.iter().filter(|kernel| kernel.scratch > 0).count();
            let [fewest, median] = [0, (count - 1) / 2].map(|index| joined(kernels[index].waves));
            let mut limiters = BTreeMap::<&str, usize>::new();
            for limiter in kernels.iter().filter_map(|kernel| kernel.limiter) {
                *limiters.entry(limiter.name()).or_default() += 1;
            }
            let limiters = joined(limiters.iter().map(|(name, count)| format!("{name} {count}")));
            writeln!(table, "{target}\t{count}\t{scratch}\t{fewest}\t{median}\t{limiters}")
        })
    })?;

    // Otherwise one template's instances on every target would fill the list.
    let (mut demangler, mut functions) = (Demangler::default(), HashSet::new());
    let is_new = |row: &&Row| {
        let name = demangler.demangle(Name::new(&row.name));
        functions.insert(name.split('<').next().unwrap_or(name).to_owned())
    };
    let worst: Vec<&Row> = rows.iter().filter(is_new).take(WORST).collect();
    writeln!(output, "\nThe kernels with the fewest waves, one of each name:")?;
    table(worst, output, |name| shortened(demangler.demangle(name), NAME_WIDTH))?;
    let count = rows.len();
    writeln!(
        output,
        "\n{count} kernels; --target and --filter narrow them, and --all lists each one."
    )
}
