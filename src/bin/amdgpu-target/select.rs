//! `select`: whether a file runs on a device, and which of its code is loaded.

mod advice;

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use amdgpu_target::TargetId;
use amdgpu_target::object::{Fit, Rejection, Selection};
use anyhow::Result;
use serde::Serialize;

use crate::binary::{self, Binary, Printing};
use crate::output::{Answer, Output, SCREENFUL};
use crate::target;
use crate::text::joined;

/// Say whether a file runs on a GPU, which of its code is loaded, and why the rest is not
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  amdgpu-target select gfx90a:sramecc+:xnack- librocsparse.so")]
pub struct Args {
    /// The device with its settings, as rocminfo names it
    #[arg(value_parser = parse_device)]
    target: TargetId,

    #[arg(help = binary::FILE_HELP)]
    file: PathBuf,

    /// Print every row of a long table
    #[arg(long)]
    all: bool,
}

fn parse_device(text: &str) -> Result<TargetId> {
    let device = target::parse_subtarget(text)?.target_id();
    // Only a generic does not run its own code.
    device.runs_on(device)?;
    Ok(device)
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct Outcome {
    selected: Option<String>,
    fit: Option<&'static str>,
    rejected: Vec<Rejected>,
    /// What would make the bundle run, if it does not.
    advice: Option<String>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct Rejected {
    target: String,
    reason: String,
}

impl Outcome {
    fn new(selection: &Selection, device: TargetId) -> Outcome {
        let rejected = selection.rejected().filter(|&(_, reason)| reason != Rejection::Host);
        let rejected = rejected.map(|(entry, reason)| Rejected {
            target: entry.target().to_string(),
            reason: reason.to_string(),
        });
        Outcome {
            selected: selection.entry().map(|entry| entry.target().to_string()),
            fit: selection.fit().map(Fit::name),
            rejected: rejected.collect(),
            advice: selection.entry().is_none().then(|| advice::of(selection, device)),
        }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    bundle: usize,
    #[serde(flatten)]
    outcome: &'a Outcome,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let (binary, device) = (Binary::open(&args.file, Printing::of(output))?, args.target);
    let (mut count, mut lacking) = (0, Vec::new());
    let mut alike = HashMap::<Outcome, Vec<usize>>::new();
    let result = binary.each_bundle(|place, bundle| {
        let outcome = Outcome::new(&bundle.select(device)?, device);
        count += 1;
        if outcome.selected.is_none() {
            lacking.push(place.bundle);
        }
        if output.is_json() {
            output.record(&Record { bundle: place.bundle, outcome: &outcome })?;
        } else {
            alike.entry(outcome).or_default().push(place.bundle);
        }
        Ok(())
    });

    // The bundles that lack the device come first, so that a short table never hides them.
    let mut groups = Vec::from_iter(alike);
    groups.sort_by_key(|(outcome, bundles)| (outcome.selected.is_some(), bundles[0]));
    if !groups.is_empty() {
        table(&groups, if args.all { usize::MAX } else { SCREENFUL }, output)?;
    }
    result?;
    if count == 0 {
        return Ok(binary.has_no(binary::CODE));
    }
    if !output.is_json() {
        verdict(device, count, &lacking, output)?;
        let mut advice: Vec<_> = groups.iter().filter_map(|(it, _)| it.advice.as_ref()).collect();
        advice.sort();
        advice.dedup();
        advice.iter().try_for_each(|advice| writeln!(output, "To fix: {advice}."))?;
    }
    Ok(if lacking.is_empty() { Answer::Yes } else { Answer::No })
}

fn table(groups: &[(Outcome, Vec<usize>)], most: usize, output: &mut Output) -> io::Result<()> {
    let mut lines = groups.iter().flat_map(|(outcome, bundles)| {
        let selected = outcome.selected.iter().zip(outcome.fit);
        let selected = selected.map(|(target, fit)| format!("{target}\tselected ({fit})"));
        let rejected = outcome.rejected.iter().map(|it| format!("{}\t{}", it.target, it.reason));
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

fn verdict(
    device: TargetId,
    count: usize,
    lacking: &[usize],
    output: &mut Output,
) -> io::Result<()> {
    let names = ranges(lacking, SCREENFUL);
    match lacking.len() {
        0 => writeln!(output, "\nYes: it runs on {device}."),
        all if all == count => writeln!(output, "\nNo: nothing in it fits {device}."),
        1 => writeln!(output, "\nNo: bundle {names} (one of {count}) has nothing for {device}."),
        some => {
            writeln!(output, "\nNo: bundles {names} ({some} of {count}) have nothing for {device}.")
        }
    }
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
