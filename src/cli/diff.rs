//! `diff`: the kernels that differ between two builds.

mod table;

use std::io::{self, Write};
use std::path::PathBuf;
use std::slice;

use anstyle::{AnsiColor, Style};
use anyhow::Result;

use crate::Answer;
use crate::cli::flags::{Filter, Jobs, SourceFlags};
use crate::cli::output::{Output, SCREENFUL};
use crate::cli::progress::Printing;
use crate::job::{self, Compared, parse};
use crate::summary::{Change, Measure};

/// List the kernels that differ between two builds, the worst change first
#[derive(clap::Args)]
#[command(after_help = "\
Kernels are paired by target and name. Where names repeat, paths and Triton's options tell them
apart. The status is 2 if that leaves a doubt, or if --fail-on cannot compare every kernel.
It compares code, descriptors and arguments, and not the data that code reads.

Examples:
  amdgpu-target diff old.whl new.whl --fail-on waves,spills,scratch
  amdgpu-target diff old.whl new.whl --instructions --filter reduce")]
pub struct Args {
    /// The earlier build: a file, folder or wheel
    old: PathBuf,

    /// The later build
    new: PathBuf,

    /// Give status 1 if a kernel got worse in: waves, registers, spills, scratch, lds, size, loops, removed
    #[arg(long, value_name = "LIST", value_parser = parse::measures)]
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

    #[command(flatten)]
    source: SourceFlags,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    args.jobs.start()?;
    let [mut old, new] = [&args.old, &args.new].map(|path| {
        args.filter.apply(args.source.input(slice::from_ref(path), Printing::Rarely, output))
    });
    // They are read side by side, and one bar can follow only one.
    old.progress = None;
    let measures = args.fail_on.concat();
    let show = |compared: &Compared, output: &mut Output| {
        output.end_progress();
        match output.is_json() {
            true => output.records(compared.records(usize::MAX, args.instructions)),
            false => for_people(args, compared, &measures, output),
        }
    };
    Ok(job::diff(&old, &new, &measures, show, output)?)
}

fn for_people(
    args: &Args,
    compared: &Compared,
    measures: &[Measure],
    output: &mut Output,
) -> io::Result<()> {
    let (changes, builds) = (compared.comparison.changes(), compared.builds);
    let shown = &changes[..if args.all { changes.len() } else { changes.len().min(SCREENFUL) }];
    let has_files =
        builds.iter().any(|it| it.kernels().windows(2).any(|two| two[0].file != two[1].file));
    table::write(shown, compared.records(shown.len(), false), has_files, measures, output)?;
    if let more @ 1.. = changes.len() - shown.len() {
        writeln!(output, "... and {more} more; --all lists each one.")?;
    }
    for record in compared.records(if args.instructions { shown.len() } else { 0 }, true) {
        if let Some(diff) = record.diff.filter(|it| !it.is_empty()) {
            writeln!(output, "\n{} {}:", record.target, record.demangled)?;
            coloured(&diff, output)?;
        }
    }
    let count = |change| changes.iter().filter(|it| it.change == change).count();
    let [changed, added, removed, unpaired] =
        [Change::Changed, Change::Added, Change::Removed, Change::Unpaired].map(count);
    let gap = if shown.is_empty() { "" } else { "\n" };
    let same = compared.comparison.pair_count() - changed;
    let doubt = if unpaired > 0 { format!(", {unpaired} unpaired") } else { String::new() };
    writeln!(
        output,
        "{gap}{changed} changed, {added} added, {removed} removed, {same} the same{doubt}."
    )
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
