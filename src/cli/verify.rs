//! `verify`: missing waits and `s_nop`, and registers that are not allocated.

mod findings;
mod grouped;
mod sarif;
mod summary;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::Answer;
use crate::analysis::{Rule, Verifier};
use crate::cli::flags::{FileColumn, Filter, Jobs, ModeFlags, Paths};
use crate::cli::output::Output;
use crate::cli::progress::Printing;
use crate::cli::text::{escaped, json_line};
use crate::job::{self, Accept, Outcome, Verified, VerifyOptions};
use findings::Painter;
use sarif::Sarif;

/// Find missing waits and s_nop, and registers that a kernel does not allocate
#[derive(clap::Args)]
#[command(after_help = "\
An error gives status 1, and code that was not checked status 2. Findings that are alike are shown once, \
and those likeliest to go wrong come first.

Examples:
  amdgpu-target verify kernels.hsaco
  amdgpu-target verify --write-baseline accepted.txt build/
  amdgpu-target verify --baseline accepted.txt build/
  amdgpu-target verify --slack librocrand.so --target gfx90a")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// Also list each wait that could be looser
    #[arg(long)]
    slack: bool,

    /// List each finding, with the notes of where only LLVM would be stricter
    #[arg(long)]
    all: bool,

    /// Leave out the errors that this baseline accepts, and fail only on others
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// Accept the errors that there are now, and write them to this baseline
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,

    /// Print a SARIF 2.1.0 log, for code scanning
    #[arg(long)]
    sarif: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    mode: ModeFlags,

    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let is_json = output.is_json();
    ensure!(!(args.sarif && is_json), "--sarif and --json are two forms of output: give one");
    let mut baselines = args.baseline.iter().chain(&args.write_baseline);
    ensure!(baselines.all(|it| it != Path::new("-")), "a baseline is a file, and cannot be -");
    let mut input = args.filter.apply(args.paths.input(Printing::Rarely, output));
    input.source = args.mode.apply(input.source);
    let accept = match (&args.baseline, &args.write_baseline) {
        (Some(path), _) => Accept::Known(job::File::Path(path.clone())),
        (_, Some(path)) => Accept::All(path.clone()),
        _ => Accept::Nothing,
    };
    let has_baseline = !matches!(accept, Accept::Nothing);
    let only_counts_minor_notes = !is_json && !args.all;
    let options = VerifyOptions { slack: args.slack, only_counts_minor_notes, accept };
    args.jobs.start()?;

    let files = &FileColumn::new(&args.paths.paths);
    let painter = Painter { has_colour: output.has_colour(), files };
    let mut sarif = args.sarif.then(Sarif::default);
    let print = |Verified { site, findings }: Verified, output: &mut Output| {
        let mut text = Vec::new();
        match &mut sarif {
            Some(sarif) => sarif.add(&site, findings),
            None if is_json => {
                findings.iter().try_for_each(|it| json_line(site.record(it), &mut text))?
            }
            None => {
                // Each wait that could be looser has a count of its own, so none stands for others.
                let listed = findings.iter().filter(|it| args.all || it.rule == Rule::Slack);
                painter.list(&site, &Vec::from_iter(listed), &mut text)?;
            }
        }
        if text.is_empty() { Ok(()) } else { output.write_all(&text).and_then(|()| output.flush()) }
    };
    let Outcome { answer, totals } = job::verify(&input, &options, &mut output.each(print));
    output.end_progress();

    let has_begun = !(totals.targets.is_empty() && totals.failures.is_empty());
    if let Some(sarif) = sarif.filter(|_| has_begun) {
        sarif.write(&totals.failures, output)?;
    } else if !is_json && !totals.targets.is_empty() {
        let has_more = !args.all
            && (grouped::write(&totals.groups, painter, output)? || totals.has_minor_notes());
        summary::write(&totals, has_baseline, output)?;
        if has_more {
            writeln!(output, "--all lists each finding, and the notes that are only counted.")?;
        }
        writeln!(output, "\nNever checked: {}.", Verifier::NEVER_CHECKED)?;
        if let Some(path) = args.write_baseline.as_ref().filter(|_| totals.wrote_baseline) {
            writeln!(output, "Wrote {}.", escaped(&path.to_string_lossy()))?;
        } else if totals.unused_accepted > 0 && !matches!(answer, Ok(Answer::No)) {
            let advice = "Write the baseline again, or they can come back.";
            let count = totals.unused_accepted;
            writeln!(output, "Accepted faults that were not found: {count}. {advice}")?;
        }
    }
    Ok(answer?)
}
