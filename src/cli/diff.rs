//! `diff`: the kernels that differ between two builds.

mod gate;
mod table;

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::host::{Build, Change, Demangler, KernelChange, Measure};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::Answer;
use crate::cli::binary::{self, Filter, Input, Jobs, Printing};
use crate::cli::output::{self, Output, SCREENFUL};
use crate::cli::text::{QUOTED, joined, shortened};

/// List the kernels that differ between two builds, the worst change first
#[derive(clap::Args)]
#[command(after_help = "\
Kernels are paired by target and name. Where names repeat, paths and Triton's options tell them
apart. The status is 2 if that leaves a doubt, or if --fail-on cannot compare every kernel.

Examples:
  amdgpu-target diff old.whl new.whl --fail-on waves,spills,scratch
  amdgpu-target diff old.whl new.whl --instructions --filter reduce")]
pub struct Args {
    /// The earlier build: a file, folder or wheel
    old: PathBuf,

    /// The later build
    new: PathBuf,

    /// Give status 1 if a kernel got worse in: waves, registers, spills, scratch, lds, size, loops, removed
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
    #[serde(skip_serializing_if = "Option::is_none")]
    old_target: Option<&'a str>,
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

    let (comparison, measures) = (old.compare(&new), args.fail_on.concat());
    let (changes, mut demangler) = (comparison.changes(), Demangler::default());
    let shown = &changes
        [..if args.all || output.is_json() { changes.len() } else { changes.len().min(SCREENFUL) }];
    let mut diffs =
        args.instructions.then(|| old.instruction_diffs(&new, shown)).into_iter().flatten();
    if output.is_json() {
        for change in shown {
            let (target, name) = (change.kernel().target(), change.kernel().name());
            let (kernel, demangled) =
                (String::from_utf8_lossy(name.as_bytes()), demangler.demangle(name));
            let (old_target, diff) = (table::old_target(change), diffs.next());
            output.record(&Record { target, old_target, kernel, change, demangled, diff })?;
        }
    } else {
        let has_files = [&old, &new]
            .iter()
            .any(|it| it.kernels().windows(2).any(|two| two[0].file != two[1].file));
        table::write(shown, has_files, &measures, &mut demangler, output)?;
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
        let count = |change| changes.iter().filter(|it| it.change == change).count();
        let [changed, added, removed, unpaired] =
            [Change::Changed, Change::Added, Change::Removed, Change::Unpaired].map(count);
        let (gap, same) =
            (if shown.is_empty() { "" } else { "\n" }, comparison.pair_count() - changed);
        let doubt = if unpaired > 0 { format!(", {unpaired} unpaired") } else { String::new() };
        writeln!(
            output,
            "{gap}{changed} changed, {added} added, {removed} removed, {same} the same{doubt}."
        )?;
    }
    output.flush()?;

    gate::report_unpaired(&comparison, &mut demangler);
    if measures.is_empty() {
        return Ok(comparison.is_whole());
    }
    let answer = comparison.gate(&measures);
    gate::report_worse(&comparison, &measures);
    for (input, build) in inputs.iter().zip([&old, &new]) {
        if build.kernels().is_empty() {
            let lacked = args.filter.describe(binary::KERNEL);
            output::report(format_args!("{} has no {lacked}", input.name()));
        }
    }
    if let Answer::NotKnown(_) = answer {
        gate::report_uncompared(&comparison, [&old, &new], &measures, &mut demangler);
    }
    Ok(answer)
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
