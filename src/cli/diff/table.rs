//! The table of kernels that differ.

use std::io;

use crate::cli::output::Output;
use crate::cli::text::{escaped, joined};
use crate::job::ChangeRecord;
use crate::summary::{BuiltKernel, Change, KernelChange, Measure, Shift};

/// The figures that a narrow terminal does without first, in the order that it gives them up. The
/// others follow, the least grave first.
const SPARE: [&str; 7] = [
    "instructions",
    "allocated_vgprs",
    "loop_instructions",
    "loops",
    "sgprs",
    "size",
    "loop_scratch_instructions",
];

fn heading(figure: &str) -> String {
    match figure {
        "allocated_vgprs" => "ALLOC".to_owned(),
        "size" => "BYTES".to_owned(),
        "loop_instructions" => "IN LOOPS".to_owned(),
        _ => figure.trim_end_matches("_instructions").replace('_', " ").to_uppercase(),
    }
}

/// The headings in the order that their columns are given up. What the gate is about goes late, and
/// so does the kind of change if the rows differ in that.
fn spare(changes: &[KernelChange], gated: &[Measure]) -> Vec<String> {
    let mut shifts = Vec::from_iter(changes[0].shifts());
    shifts.reverse();
    shifts
        .sort_by_key(|it| SPARE.iter().position(|name| *name == it.figure).unwrap_or(SPARE.len()));
    let (late, early): (Vec<Shift>, Vec<Shift>) =
        shifts.iter().partition(|it| gated.contains(&it.measure));
    let mut spare = Vec::from_iter(early.into_iter().chain(late).map(|it| heading(it.figure)));
    let is_telling = changes.iter().any(|it| it.change != Change::Changed);
    spare.insert(spare.len() - 1, "FILE".to_owned());
    spare.insert(0, "DIFFERS IN".to_owned());
    spare.insert(if is_telling { spare.len() } else { 0 }, "CHANGE".to_owned());
    spare
}

/// What differs in a kernel that both builds have, besides the figures.
fn parts(change: &KernelChange) -> Vec<&'static str> {
    let most = |it: &BuiltKernel| it.summary.max_workgroup;
    let parts = [
        (change.code_differs, "code"),
        (change.descriptor_differs, "descriptor"),
        (change.arguments_differ, "arguments"),
        (change.old.zip(change.new).is_some_and(|(old, new)| most(old) != most(new)), "workgroup"),
    ];
    parts.into_iter().filter_map(|(differs, name)| differs.then_some(name)).collect()
}

/// It has a column for the waves, and for each other figure that moved in some row.
pub fn write<'a>(
    changes: &[KernelChange],
    mut records: impl Iterator<Item = ChangeRecord<'a>>,
    has_files: bool,
    gated: &[Measure],
    output: &mut Output,
) -> io::Result<()> {
    let Some(first) = changes.first() else { return Ok(()) };
    let mut is_shown = Vec::from_iter(first.shifts().map(|it| it.measure == Measure::Waves));
    for change in changes.iter().filter(|it| it.change == Change::Changed) {
        is_shown
            .iter_mut()
            .zip(change.shifts())
            .for_each(|(is, shift)| *is |= shift.old != shift.new);
    }
    let cells = |change: &KernelChange, cell: &dyn Fn(Shift) -> String| -> String {
        change
            .shifts()
            .zip(&is_shown)
            .filter(|(_, is)| **is)
            .map(|(shift, _)| cell(shift) + "\t")
            .collect()
    };
    let spare = spare(changes, gated);
    output.named_table(&Vec::from_iter(spare.iter().map(String::as_str)), None, |table| {
        let file = if has_files { "FILE\t" } else { "" };
        writeln!(
            table,
            "{file}TARGET\tCHANGE\t{}DIFFERS IN\tKERNEL",
            cells(first, &|it| heading(it.figure))
        )?;
        records.try_for_each(
            |ChangeRecord { target, old_target, change: it, demangled, .. }| {
                let figures =
                    cells(it, &|Shift { old, new, .. }| match it.change == Change::Changed
                        && old != new
                    {
                        true => format!("{} -> {}", joined(old), joined(new)),
                        false => joined(new.or(old)),
                    });
                let file =
                    if has_files { escaped(&it.kernel().file) + "\t" } else { String::new() };
                let was = old_target.map_or(String::new(), |it| format!("{it} -> "));
                let (change, parts) = (it.change, joined(parts(it)));
                writeln!(table, "{file}{was}{target}\t{change}\t{figures}{parts}\t{demangled}")
            },
        )
    })
}
