//! The table, or a summary of it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::{self, Write};

use super::cells::Row;
use super::drains;
use crate::cli::output::Output;
use crate::cli::rows::Table;
use crate::isa::Category;
use crate::job::{ScanKind as Kind, ScanTotals};
use crate::summary::Mix;

/// How many rows a summary shows, and how wide they are in a pipe.
const SAMPLE: usize = 10;
const SUMMARY_WIDTH: usize = 160;

/// The columns that a narrow terminal does without, in the order that it gives them up.
const SPARE: &[&str] = &[
    "EXPORT",
    "UNKNOWN",
    "CONTROL",
    "WAIT",
    "BRANCH",
    "SMEM",
    "FULL",
    "SCALAR",
    "PEAK",
    "COUNTER WAITS",
    "VECTOR",
    "LDS",
    "VMEM",
    "NAMED",
    "LOOP SCRATCH",
    "LOOPS",
    "ALLOC",
    "DRAINING",
    "DEPTH",
];

fn by_target(kind: Kind, totals: &ScanTotals, output: &mut Output) -> io::Result<()> {
    const HEADINGS: [&str; 7] =
        ["KERNELS", "INSTRUCTIONS", "MATRIX", "WAITS", "DRAINING", "LOOPS", "SCRATCH IN A LOOP"];
    // Listing waits does not look for loops.
    let columns = if kind == Kind::Waits { 5 } else { HEADINGS.len() };
    output.named_table(&["MATRIX", "WAITS"], None, |table| {
        writeln!(table, "TARGET\t{}", HEADINGS[..columns].join("\t"))?;
        totals.targets.iter().try_for_each(|(target, it)| {
            let sums = [
                it.kernels,
                it.instructions,
                it.matrix_instructions,
                it.waits,
                it.draining_waits,
                it.loops,
                it.with_loop_scratch,
            ];
            writeln!(table, "{target}\t{}", sums.map(|sum| sum.to_string())[..columns].join("\t"))
        })
    })
}

fn heading(kind: Kind) -> String {
    let name = |category| match category {
        Category::ScalarMemory => "SMEM".to_owned(),
        Category::VectorMemory => "VMEM".to_owned(),
        _ => category.name().to_uppercase(),
    };
    let mix = Vec::from_iter(Mix::categories().map(name)).join("\t");
    match kind {
        Kind::Kernels => format!(
            "INSTRUCTIONS\t{mix}\tUNKNOWN\tCOUNTER WAITS\tDRAINING\tFULL\tALLOC\tNAMED\tLIVE\tPEAK\tLOOPS\tSCRATCH\tLOOP SCRATCH"
        ),
        Kind::Waits => "TIMES\tWAITS FOR\tDRAINING\tFULL".to_owned(),
        Kind::Loops => {
            format!(
                "START\tDEPTH\tINSTRUCTIONS\t{mix}\tSCRATCH\tCOUNTER WAITS\tDRAINING\tEMPTIED\tSOURCE"
            )
        }
    }
}

pub fn write(
    kind: Kind,
    mut shown: Table<Row>,
    totals: &ScanTotals,
    output: &mut Output,
) -> io::Result<()> {
    let table = |rows: &[Row], width, output: &mut Output| {
        output.named_table(SPARE, width, |table| {
            writeln!(table, "{}TARGET\t{}\tKERNEL", rows[0].file_heading, heading(kind))?;
            rows.iter().try_for_each(|row| writeln!(table, "{}", row.text))
        })
    };
    let (count, (what, sample)) = (
        shown.rows.len(),
        match kind {
            Kind::Kernels => ("kernels", "The largest kernels"),
            Kind::Waits => ("waits", "The commonest waits"),
            Kind::Loops => {
                ("loops", "The loops with the most scratch accesses, and then the largest")
            }
        },
    );
    if count == 0 {
        return writeln!(output, "No {what}.");
    } else if !shown.wants_summary {
        table(&shown.rows, None, output)?;
        shown.footer(output)?;
        return drains::write(&shown.rows, output);
    }
    by_target(kind, totals, output)?;
    shown.rows.sort_by_key(|row| Reverse(row.weight));
    // Otherwise one template's instances on every target would fill the list.
    let template = |row: &Row| row.text.rsplit('\t').next()?.split('<').next().map(str::to_owned);
    let (mut seen, is_varied) =
        (HashSet::new(), shown.rows.iter().any(|it| template(it) != template(&shown.rows[0])));
    let is_new = |row: &Row| !is_varied || seen.insert(template(row));
    writeln!(output, "\n{sample}{}:", if is_varied { ", one of each name" } else { "" })?;
    let sample = Vec::from_iter(shown.rows.into_iter().filter(is_new).take(SAMPLE));
    table(&sample, Some(SUMMARY_WIDTH), output)?;
    drains::write(&sample, output)?;
    writeln!(
        output,
        "\n{count} {what}; --target, --filter and --top narrow them; --all lists each one."
    )
}
