//! `diff`: the kernels that differ between two builds.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::host::{Build, Change, Demangler, KernelChange, Measure, Shift};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::Answer;
use crate::cli::binary::{self, Filter, Input, Jobs, Printing};
use crate::cli::output::{self, Output, SCREENFUL};
use crate::cli::text::{QUOTED, escaped, joined, shortened};

/// The columns that a narrow terminal does without, in the order that it gives them up.
const SPARE: &[&str] =
    &["INSTRUCTIONS", "ALLOC", "IN LOOPS", "LOOPS", "SGPRS", "BYTES", "LOOP SCRATCH", "CHANGE"];

/// List the kernels that differ between two builds, the worst change first
#[derive(clap::Args)]
#[command(after_help = "\
Kernels are paired by target and name, and by path where names repeat.

Examples:
  amdgpu-target diff old.whl new.whl --fail-on waves,spills,scratch
  amdgpu-target diff old.whl new.whl --instructions --filter reduce")]
pub struct Args {
    /// The earlier build: a file, folder or wheel
    old: PathBuf,

    /// The later build
    new: PathBuf,

    /// Give status 1 if a kernel got worse in: waves, registers, spills, scratch, lds, size, loops
    #[arg(long, value_name = "LIST", value_parser = measures)]
    fail_on: Vec<Vec<Measure>>,

    /// Also show how each kernel's instructions differ
    #[arg(long)]
    instructions: bool,

    /// Print every row of a long table
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    jobs: Jobs,
}

fn measures(text: &str) -> Result<Vec<Measure>> {
    let words =
        text.split(|it: char| it.is_whitespace() || ",;".contains(it)).filter(|it| !it.is_empty());
    let known = |word: &str| {
        let unknown =
            || format!("`{}` is not one of {}", shortened(word, QUOTED), joined(Measure::all()));
        Measure::all().find(|it| it.name().eq_ignore_ascii_case(word)).with_context(unknown)
    };
    let list = words.map(known).collect::<Result<Vec<_>>>()?;
    ensure!(!list.is_empty(), "expected some of {}", joined(Measure::all()));
    Ok(list)
}

#[derive(Serialize)]
struct Record<'a> {
    target: &'a str,
    kernel: Cow<'a, str>,
    #[serde(flatten)]
    change: &'a KernelChange<'a>,
    demangled: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    diff: Option<String>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    ensure!([&args.old, &args.new] != [Path::new("-"); 2], "standard input can be read only once");
    args.jobs.start()?;
    let inputs =
        [Input::open(&args.old, Printing::AtTheEnd)?, Input::open(&args.new, Printing::AtTheEnd)?];
    let [old, new] = inputs.each_ref().map(|input| {
        let build = Build::read(input.package(), &args.filter.build());
        input.finish();
        build
    });
    // What is missing from a damaged build would look like a change.
    binary::fail_for(&[old.damaged(), new.damaged()].concat())?;
    if old.kernels().is_empty() && new.kernels().is_empty() {
        output::report(format_args!(
            "neither build has a {}",
            args.filter.describe(binary::KERNEL)
        ));
        return Ok(Answer::No);
    }

    let (changes, mut demangler) = (old.changes(&new), Demangler::default());
    let shown = &changes
        [..if args.all || output.is_json() { changes.len() } else { changes.len().min(SCREENFUL) }];
    let mut diffs =
        args.instructions.then(|| old.instruction_diffs(&new, shown)).into_iter().flatten();
    let count = |change| changes.iter().filter(|it| it.change == change).count();
    let [changed, added, removed] = [Change::Changed, Change::Added, Change::Removed].map(count);
    if output.is_json() {
        for change in shown {
            let (target, name) = (change.kernel().target(), change.kernel().name());
            let (kernel, demangled) =
                (String::from_utf8_lossy(name.as_bytes()), demangler.demangle(name));
            output.record(&Record { target, kernel, change, demangled, diff: diffs.next() })?;
        }
    } else {
        let has_files = [&old, &new]
            .iter()
            .any(|it| it.kernels().windows(2).any(|two| two[0].file != two[1].file));
        table(shown, has_files, &mut demangler, output)?;
        if let more @ 1.. = changes.len() - shown.len() {
            writeln!(output, "... and {more} more; --all lists each one.")?;
        }
        for (change, text) in shown.iter().zip(diffs).filter(|(_, text)| !text.is_empty()) {
            writeln!(
                output,
                "\n{} {}:",
                change.kernel().target(),
                demangler.demangle(change.kernel().name())
            )?;
            coloured(&text, output)?;
        }
        let (gap, same) =
            (if shown.is_empty() { "" } else { "\n" }, new.kernels().len() - changed - added);
        writeln!(
            output,
            "{gap}{changed} changed, {added} added, {removed} removed, {same} the same."
        )?;
    }
    output.flush()?;
    if !args.fail_on.is_empty() && new.kernels().is_empty() {
        return Ok(inputs[1].has_no(&args.filter.describe(binary::KERNEL)));
    } else if !args.fail_on.is_empty() && added == new.kernels().len() {
        output::note("no kernel is in both builds, so none could get worse");
    }
    Ok(gate(&changes, &args.fail_on.concat()))
}

fn gate(changes: &[KernelChange], measures: &[Measure]) -> Answer {
    let counts = Measure::all().filter(|it| measures.contains(it)).filter_map(|measure| {
        let count = changes.iter().filter(|it| it.worse.contains(&measure)).count();
        (count > 0)
            .then(|| format!("{measure} in {count} kernel{}", if count == 1 { "" } else { "s" }))
    });
    match &Vec::from_iter(counts)[..] {
        [] => Answer::Yes,
        counts => {
            output::report(format_args!("got worse: {}", joined(counts)));
            Answer::No
        }
    }
}

fn heading(figure: &str) -> String {
    match figure {
        "allocated_vgprs" => "ALLOC".to_owned(),
        "size" => "BYTES".to_owned(),
        "loop_instructions" => "IN LOOPS".to_owned(),
        _ => figure.trim_end_matches("_instructions").replace('_', " ").to_uppercase(),
    }
}

/// It has a column for the waves, and for each other figure that moved in some row.
fn table(
    changes: &[KernelChange],
    has_files: bool,
    demangler: &mut Demangler,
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
    output.named_table(SPARE, None, |table| {
        let file = if has_files { "FILE\t" } else { "" };
        writeln!(table, "{file}TARGET\tCHANGE\t{}KERNEL", cells(first, &|it| heading(it.figure)))?;
        changes.iter().try_for_each(|it| {
            let figures = cells(it, &|Shift { old, new, .. }| match it.change == Change::Changed
                && old != new
            {
                true => format!("{} -> {}", joined(old), joined(new)),
                false => joined(new.or(old)),
            });
            let kernel = it.kernel();
            let file = if has_files { escaped(&kernel.file) + "\t" } else { String::new() };
            writeln!(
                table,
                "{file}{}\t{}\t{figures}{}",
                kernel.target(),
                it.change,
                demangler.demangle(kernel.name())
            )
        })
    })
}

fn coloured(diff: &str, output: &mut Output) -> io::Result<()> {
    let has_colour = output.has_colour();
    diff.lines().try_for_each(|line| {
        let style = match line.as_bytes().first().filter(|_| has_colour) {
            Some(b'-') => AnsiColor::Red.on_default(),
            Some(b'+') => AnsiColor::Green.on_default(),
            Some(b'@') => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        writeln!(output, "{style}{line}{style:#}")
    })
}
