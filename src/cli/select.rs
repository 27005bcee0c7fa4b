//! `select`: whether a file runs on a device, and which of its code is loaded.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::slice;

use anyhow::Result;

use crate::cli::flags::{self, SourceFlags};
use crate::cli::output::{Output, SCREENFUL};
use crate::cli::progress::Printing;
use crate::cli::text::joined;
use crate::job::{self, ChoiceRecord, Outcome, parse};
use crate::summary::{Choice, Coverage, Verdict};
use crate::{Answer, TargetId};

/// Say whether a file runs on a GPU, which of its code is loaded, and why the rest is not
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  amdgpu-target select gfx90a:sramecc+:xnack- librocsparse.so")]
pub struct Args {
    /// The device with its settings, as rocminfo names it
    #[arg(value_parser = parse::device_target)]
    target: TargetId,

    #[arg(help = flags::FILE_HELP)]
    file: PathBuf,

    /// Print every row of a long table
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    source: SourceFlags,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let (printing, mut alike) = (Printing::of(output.is_json()), HashMap::<_, Vec<_>>::new());
    let input = args.source.input(slice::from_ref(&args.file), printing, output);
    let print = |record: ChoiceRecord, output: &mut Output| {
        if output.is_json() {
            return output.record(&record);
        }
        alike.entry(record.choice).or_default().push(record.bundle);
        Ok(())
    };
    let Outcome { answer, totals } = job::select(&input, args.target, &mut output.each(print));
    output.end_progress();

    // The bundles that lack the device come first, so that a short table never hides them.
    let mut groups = Vec::from_iter(alike);
    groups.sort_by_key(|(choice, bundles)| (choice.selected.is_some(), bundles[0]));
    if !groups.is_empty() {
        table(&groups, if args.all { usize::MAX } else { SCREENFUL }, output)?;
    }
    let answer = answer?;
    if !output.is_json() && totals.verdict() != Verdict::NoGpuCode {
        conclude(args.target, &totals, output)?;
    }
    Ok(answer)
}

fn table(groups: &[(Choice, Vec<usize>)], most: usize, output: &mut Output) -> io::Result<()> {
    let mut lines = groups.iter().flat_map(|(choice, bundles)| {
        let selected = choice.selected.iter().zip(choice.fit);
        let selected = selected.map(|(target, fit)| format!("{target}\tselected ({fit})"));
        let rejected = choice.rejected.iter().map(|it| {
            let symbol = it.symbol.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
            format!("{}\t{}{symbol}", it.target, it.reason)
        });
        let mut label = Some(ranges(bundles, if most == usize::MAX { most } else { 4 }));
        selected.chain(rejected).map(move |line| (label.take().unwrap_or_default(), line))
    });
    output.table(|table| {
        writeln!(table, "BUNDLE\tTARGET\tRESULT")?;
        lines.by_ref().take(most).try_for_each(|(label, line)| writeln!(table, "{label}\t{line}"))
    })?;
    match lines.count() {
        0 => Ok(()),
        hidden => writeln!(output, "... and {hidden} more rows; --all lists each one."),
    }
}

fn conclude(device: TargetId, coverage: &Coverage, output: &mut Output) -> io::Result<()> {
    let (count, names) = (coverage.bundle_count(), ranges(&coverage.lacking(), SCREENFUL));
    match (coverage.verdict(), coverage.lacking().len()) {
        (Verdict::Yes, _) => writeln!(output, "\nYes: it runs on {device}."),
        (Verdict::NotKnown, _) => {
            writeln!(output, "\nNot known: it has SPIR-V, which HIP may not compile for {device}.")
        }
        (Verdict::Partly, 1) => {
            writeln!(output, "\nNo: bundle {names} (one of {count}) has nothing for {device}.")
        }
        (Verdict::Partly, some) => {
            writeln!(output, "\nNo: bundles {names} ({some} of {count}) have nothing for {device}.")
        }
        _ => writeln!(output, "\nNo: nothing in it fits {device}."),
    }?;
    let mut advice: Vec<String> = coverage.advice().iter().map(ToString::to_string).collect();
    advice.sort();
    advice.iter().try_for_each(|advice| writeln!(output, "To fix: {advice}."))
}

/// Rising numbers as `0-3, 7`, with at most `most` parts.
fn ranges(numbers: &[usize], most: usize) -> String {
    let mut parts = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let shown = joined(parts.by_ref().take(most));
    if parts.next().is_some() { shown + ", ..." } else { shown }
}
