//! A row for each kernel.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::sync::Arc;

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
    shown: Table<Row>,
    only: Option<&OccupancySummary>,
    output: &mut Output,
) -> io::Result<()> {
    if shown.wants_summary {
        return summary(&shown.rows, output);
    } else if shown.rows.is_empty() {
        return Ok(());
    }
    table(&shown.rows, usize::MAX, output)?;
    shown.footer(output)?;
    warnings(&Vec::from_iter(&shown.rows), usize::MAX, usize::MAX, output)?;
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
fn warnings(rows: &[&Row], most: usize, name_width: usize, output: &mut Output) -> io::Result<()> {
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

/// What a summary says of one target.
#[derive(Default)]
struct Tally {
    waves: Vec<Option<u8>>,
    with_scratch: usize,
    with_spills: usize,
    limiters: Vec<(Limiter, usize)>,
}

impl Tally {
    fn add(&mut self, kernel: &KernelSummary) {
        self.waves.push(kernel.waves);
        self.with_scratch += usize::from(kernel.scratch > 0);
        self.with_spills += usize::from(kernel.vgpr_spills.max(kernel.sgpr_spills) > Some(0));
        match self.limiters.iter_mut().find(|it| Some(it.0) == kernel.limiter) {
            Some((_, count)) => *count += 1,
            None => self.limiters.extend(kernel.limiter.map(|it| (it, 1))),
        }
    }
}

/// The rows may be more than the cache holds, so it reads them once, in the order that they lie in.
fn summary(rows: &[Row], output: &mut Output) -> io::Result<()> {
    let rank = |waves: Option<u8>| waves.unwrap_or(u8::MAX);
    let mut targets = BTreeMap::<&str, Tally>::new();
    let (mut by_waves, mut noted) = (vec![Vec::new(); 256], Vec::new());
    for object in rows.chunk_by(|a, b| Arc::ptr_eq(&a.place, &b.place)) {
        let tally = targets.entry(&object[0].place.target).or_default();
        for row @ Row { summary: kernel, .. } in object {
            tally.add(kernel);
            by_waves[usize::from(rank(kernel.waves))].push(row);
            noted.extend((!kernel.warnings.is_empty() || printed(kernel).is_some()).then_some(row));
        }
    }
    noted.sort_by_cached_key(|row| rank(row.summary.waves));
    output.named_table(&["WITH SCRATCH", "MEDIAN"], None, |table| {
        writeln!(
            table,
            "TARGET\tKERNELS\tWITH SCRATCH\tWITH SPILLS\tFEWEST WAVES\tMEDIAN\tLIMITED BY"
        )?;
        targets.iter_mut().try_for_each(|(target, tally)| {
            let Tally { waves, with_scratch: scratch, with_spills: spilling, limiters } = tally;
            waves.sort_by_key(|it| rank(*it));
            limiters.sort_by_key(|it| it.0.name());
            let count = waves.len();
            let [fewest, median] = [0, (count - 1) / 2].map(|index| joined(waves[index]));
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
    let worst: Vec<&Row> = by_waves.into_iter().flatten().filter(is_new).take(WORST).collect();
    writeln!(output, "\nThe kernels with the fewest waves, one of each name:")?;
    table(worst, NAME_WIDTH, output)?;
    warnings(&noted, WORST, NAME_WIDTH, output)?;
    let count = rows.len();
    writeln!(
        output,
        "\n{count} kernels; --target and --filter narrow them, and --all lists each one."
    )
}
