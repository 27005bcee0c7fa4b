//! A row for each kernel.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use crate::Limiter;
use crate::host::{Demangler, Filter, KernelSummary, OccupancySummary, OpenBundle};
use crate::object::{CodeObject, Content, Entry, Name};
use anyhow::Result;
use serde::Serialize;

use super::Args;
use super::gate::{Gate, Outcome};
use crate::cli::binary::Input;
use crate::cli::occupancy;
use crate::cli::output::Output;
use crate::cli::text::{joined, shortened};

/// How many of the kernels with the fewest waves a summary shows, and how much of their names.
const WORST: usize = 10;
const NAME_WIDTH: usize = 70;

/// The columns that a narrow terminal does without.
const SPARE: &[&str] = &["LANES", "GROUP", "ALLOC", "SGPRS", "AGPRS", "SCRATCH", "LDS"];

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    bundle: usize,
    target: &'a str,
    kernel: Cow<'a, str>,
    #[serde(flatten)]
    figures: &'a KernelSummary,
    demangled: String,
    #[serde(flatten)]
    outcome: Option<&'a Outcome>,
}

struct Row {
    target: String,
    name: Vec<u8>,
    figures: KernelSummary,
}

/// Returns how many kernels there are.
pub fn list(
    args: &Args,
    binary: &Input,
    mut gate: Option<&mut Gate>,
    output: &mut Output,
) -> Result<usize> {
    let (mut rows, mut demangler) = (args.order.rows("waves", output), Demangler::default());
    let mut first = None;
    let filter = args.filter.build();
    let mut visit =
        |bundle: &OpenBundle, entry: Entry, object: CodeObject, gate: &mut Option<&mut Gate>| {
            let target = entry.target().to_string();
            let launch = &args.launch(bundle.binary().launch());
            for kernel in object.indexed_kernels() {
                let kernel = kernel?;
                let name = kernel.name();
                if !filter.admits_kernel(name, &mut demangler) {
                    continue;
                }
                if rows.count == 0 {
                    first = OccupancySummary::for_kernel(&kernel, launch);
                }
                let figures = KernelSummary::new(&kernel, launch);
                let place = || {
                    let name = shortened(demangler.demangle(name), NAME_WIDTH);
                    format!("{}: {target} {name}", bundle.file())
                };
                let outcome = gate.as_mut().map(|gate| gate.check(&figures, place));
                let record = || Record {
                    file: bundle.file(),
                    bundle: bundle.index(),
                    target: &target,
                    kernel: String::from_utf8_lossy(name.as_bytes()),
                    figures: &figures,
                    demangled: demangler.demangle(name).to_owned(),
                    outcome: outcome.as_ref(),
                };
                let row = || Row {
                    target: target.clone(),
                    name: name.as_bytes().to_vec(),
                    figures: figures.clone(),
                };
                rows.add(rows.ranker.item(record, row)?, output)?;
            }
            anyhow::Ok(())
        };
    let result = binary.each_bundle(|bundle| {
        for found in bundle.code_objects(&filter) {
            let (entry, object) = found?;
            visit(bundle, entry, object, &mut gate)?;
        }
        gate.as_mut().map_or(Ok(()), |gate| pass_over_uncompiled(bundle, &filter, gate))
    });
    let (count, mut shown) = (rows.count, rows.finish(output)?);
    if shown.wants_summary {
        summary(&mut shown.rows, output)?;
    } else if !shown.rows.is_empty() {
        table(&shown.rows, output, |name| demangler.demangle(name).to_owned())?;
        shown.footer(output)?;
        warnings(&shown.rows, usize::MAX, output, |name| demangler.demangle(name).to_owned())?;
        if let Some(only) = first.filter(|it| count == 1 && occupancy::has_table(it)) {
            writeln!(output)?;
            output.table(|table| {
                occupancy::describe(table, &only).and(occupancy::advise(table, &only))
            })?;
        }
    }
    result.map(|()| count)
}

fn pass_over_uncompiled(bundle: &OpenBundle, filter: &Filter, gate: &mut Gate) -> Result<()> {
    for entry in bundle.entries() {
        let entry = entry?;
        let (target, content) = (entry.target(), entry.content());
        if matches!(content, Content::Bitcode | Content::Spirv) && filter.admits_target(target) {
            let file = bundle.file();
            gate.pass_over(|| format!("{file}: {target} is {content}, which has no figures yet"));
        }
    }
    Ok(())
}

fn table<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    output: &mut Output,
    mut show: impl FnMut(Name) -> String,
) -> io::Result<()> {
    output.named_table(SPARE, None, |table| {
        writeln!(
            table,
            "TARGET\tVGPRS\tAGPRS\tALLOC\tSGPRS\tLDS\tSCRATCH\tSPILLS\tGROUP\tLANES\tWAVES\tLIMITER\tKERNEL"
        )?;
        rows.into_iter().try_for_each(|Row { target, name, figures }| {
            let KernelSummary { scratch, wave_size, .. } = figures;
            let [vgprs, agprs, allocated, sgprs] =
                [figures.vgprs, figures.agprs, figures.allocated_vgprs, figures.sgprs].map(joined);
            let added = figures.dynamic_lds.map(|bytes| format!("+{bytes}")).unwrap_or_default();
            let (lds, spills) = (format!("{}{added}", figures.lds), spills(figures));
            let (group, waves) = (group(figures), waves(figures));
            let (limiter, name) =
                (joined(figures.limiter.map(Limiter::name)), show(Name::new(name)));
            write!(table, "{target}\t{vgprs}\t{agprs}\t{allocated}\t{sgprs}\t{lds}\t{scratch}\t")?;
            writeln!(table, "{spills}\t{group}\t{wave_size}\t{waves}\t{limiter}\t{name}")
        })
    })
}

/// `256`, or `896 of 1024` where the kernel allows more.
fn group(figures: &KernelSummary) -> String {
    match (figures.workgroup, figures.max_workgroup) {
        (Some(size), Some(most)) if size < most => format!("{size} of {most}"),
        (size, _) => joined(size),
    }
}

/// What a compiler prints, if that is not what fits.
fn printed(figures: &KernelSummary) -> Option<u8> {
    figures.older_compiler_waves.or(figures.compiler_waves)
}

/// `4`, or `4 (7)` with that.
fn waves(figures: &KernelSummary) -> String {
    joined(figures.waves) + &printed(figures).map(|it| format!(" ({it})")).unwrap_or_default()
}

/// `192 v`, `8 s` or `192 v, 8 s`, for VGPRs and SGPRs.
fn spills(figures: &KernelSummary) -> String {
    match (figures.vgpr_spills, figures.sgpr_spills.unwrap_or(0)) {
        (vgprs @ (None | Some(0)), 0) => joined(vgprs),
        (None | Some(0), sgprs) => format!("{sgprs} s"),
        (Some(vgprs), 0) => format!("{vgprs} v"),
        (Some(vgprs), sgprs) => format!("{vgprs} v, {sgprs} s"),
    }
}

/// At most `most` of the warnings, a line each, and a line if a compiler says otherwise.
fn warnings(
    rows: &[Row],
    most: usize,
    output: &mut Output,
    mut show: impl FnMut(Name) -> String,
) -> io::Result<()> {
    let mut all = rows.iter().flat_map(|row| row.figures.warnings.iter().map(move |it| (row, it)));
    for (index, (row, warning)) in all.by_ref().take(most).enumerate() {
        let (gap, name) = (if index == 0 { "\n" } else { "" }, show(Name::new(&row.name)));
        writeln!(output, "{gap}warning: {} {name}: {warning}", row.target)?;
    }
    if let hidden @ 1.. = all.count() {
        writeln!(output, "... and {hidden} more warnings")?;
    }
    match rows.iter().filter(|row| printed(&row.figures).is_some()).count() {
        0 => Ok(()),
        some => {
            writeln!(
                output,
                "\nFor {some} of these LLVM prints other waves than fit, which are in brackets."
            )
        }
    }
}

fn summary(rows: &mut [Row], output: &mut Output) -> io::Result<()> {
    rows.sort_by_key(|row| row.figures.waves.unwrap_or(u8::MAX));
    let mut targets = BTreeMap::<&str, Vec<&KernelSummary>>::new();
    for row in &*rows {
        targets.entry(&row.target).or_default().push(&row.figures);
    }
    output.named_table(&["WITH SCRATCH", "MEDIAN"], None, |table| {
        writeln!(
            table,
            "TARGET\tKERNELS\tWITH SCRATCH\tWITH SPILLS\tFEWEST WAVES\tMEDIAN\tLIMITED BY"
        )?;
        targets.iter().try_for_each(|(target, kernels)| {
            let count = kernels.len();
            let scratch = kernels.iter().filter(|kernel| kernel.scratch > 0).count();
            let spills = |it: &&&KernelSummary| it.vgpr_spills.max(it.sgpr_spills) > Some(0);
            let spilling = kernels.iter().filter(spills).count();
            let [fewest, median] = [0, (count - 1) / 2].map(|index| joined(kernels[index].waves));
            let mut limiters = BTreeMap::<&str, usize>::new();
            for limiter in kernels.iter().filter_map(|kernel| kernel.limiter) {
                *limiters.entry(limiter.name()).or_default() += 1;
            }
            let limiters = joined(limiters.iter().map(|(name, count)| format!("{name} {count}")));
            writeln!(
                table,
                "{target}\t{count}\t{scratch}\t{spilling}\t{fewest}\t{median}\t{limiters}"
            )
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
    warnings(rows, WORST, output, |name| shortened(demangler.demangle(name), NAME_WIDTH))?;
    let count = rows.len();
    writeln!(
        output,
        "\n{count} kernels; --target and --filter narrow them, and --all lists each one."
    )
}
