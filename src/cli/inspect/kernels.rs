//! A row for each kernel.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use crate::Limiter;
use crate::cli::occupancy;
use crate::cli::output::Output;
use crate::cli::rows::Table;
use crate::cli::text::{joined, shortened};
use crate::job::KernelRecord as Row;
use crate::summary::{KernelSummary, OccupancySummary};

/// How many of the kernels with the fewest waves a summary shows, and how much of their names.
const WORST: usize = 10;
const NAME_WIDTH: usize = 70;

/// The columns that a narrow terminal does without.
const SPARE: &[&str] = &["LANES", "GROUP", "ALLOC", "SGPRS", "AGPRS", "SCRATCH", "LDS"];

pub fn write(
    mut shown: Table<Row>,
    only: Option<&OccupancySummary>,
    output: &mut Output,
) -> io::Result<()> {
    if shown.wants_summary {
        return summary(&mut shown.rows, output);
    } else if shown.rows.is_empty() {
        return Ok(());
    }
    table(&shown.rows, usize::MAX, output)?;
    shown.footer(output)?;
    warnings(&shown.rows, usize::MAX, usize::MAX, output)?;
    let Some(only) = only.filter(|it| occupancy::has_table(it)) else { return Ok(()) };
    writeln!(output)?;
    output.table(|table| occupancy::describe(table, only).and(occupancy::advise(table, only)))
}

fn table<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    name_width: usize,
    output: &mut Output,
) -> io::Result<()> {
    output.named_table(SPARE, None, |table| {
        writeln!(
            table,
            "TARGET\tVGPRS\tAGPRS\tALLOC\tSGPRS\tLDS\tSCRATCH\tSPILLS\tGROUP\tLANES\tWAVES\tLIMITER\tKERNEL"
        )?;
        rows.into_iter().try_for_each(|Row { place, kernel, summary: figures, .. }| {
            let (target, name) = (&place.target, shortened(&kernel.demangled(), name_width));
            let KernelSummary { scratch, wave_size, .. } = figures;
            let [vgprs, agprs, allocated, sgprs] =
                [figures.vgprs, figures.agprs, figures.allocated_vgprs, figures.sgprs].map(joined);
            let added = figures.dynamic_lds.map(|bytes| format!("+{bytes}")).unwrap_or_default();
            let (lds, spills) = (format!("{}{added}", figures.lds), spills(figures));
            let (group, waves) = (group(figures), waves(figures));
            let limiter = joined(figures.limiter.map(Limiter::name));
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
fn warnings(rows: &[Row], most: usize, name_width: usize, output: &mut Output) -> io::Result<()> {
    let mut all = rows.iter().flat_map(|row| row.summary.warnings.iter().map(move |it| (row, it)));
    for (index, (row, warning)) in all.by_ref().take(most).enumerate() {
        let (gap, name) =
            (if index == 0 { "\n" } else { "" }, shortened(&row.kernel.demangled(), name_width));
        writeln!(output, "{gap}warning: {} {name}: {warning}", row.place.target)?;
    }
    if let hidden @ 1.. = all.count() {
        writeln!(output, "... and {hidden} more warnings")?;
    }
    match rows.iter().filter(|row| printed(&row.summary).is_some()).count() {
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
    rows.sort_by_key(|row| row.summary.waves.unwrap_or(u8::MAX));
    let mut targets = BTreeMap::<&str, Vec<&KernelSummary>>::new();
    for row in &*rows {
        targets.entry(&row.place.target).or_default().push(&row.summary);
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
    let mut functions = HashSet::new();
    let is_new = |row: &&Row| {
        let name = row.kernel.demangled();
        functions.insert(name.split('<').next().unwrap_or(&name).to_owned())
    };
    let worst: Vec<&Row> = rows.iter().filter(is_new).take(WORST).collect();
    writeln!(output, "\nThe kernels with the fewest waves, one of each name:")?;
    table(worst, NAME_WIDTH, output)?;
    warnings(rows, WORST, NAME_WIDTH, output)?;
    let count = rows.len();
    writeln!(
        output,
        "\n{count} kernels; --target and --filter narrow them, and --all lists each one."
    )
}
