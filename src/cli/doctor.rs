//! `doctor`: whether a package runs on this machine, and what to do if not.

use std::io::{self, Write};

use anyhow::Result;
use textwrap::{Options, WordSplitter};

use crate::Answer;
use crate::cli::flags::{Jobs, Paths};
use crate::cli::output::Output;
use crate::cli::progress::Printing;
use crate::cli::text::{escaped, joined};
use crate::cli::{devices, path_list};
use crate::host::{Device, Diagnosis, PackageAdvice, Verdict};
use crate::job::{self, Collected, parse};

/// How many of the files that lack a device are listed without `--all`.
const LISTED: usize = 10;

/// The longest line of prose, unless the terminal is narrower.
const WIDTH: usize = 80;

/// Say whether packages run on this machine's GPUs, and what to do if they do not
#[derive(clap::Args)]
#[command(after_help = "\
The status is 0 only if it all runs on every device.

Examples:
  amdgpu-target doctor .venv
  amdgpu-target doctor librocsparse.so --device MI210")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// A GPU in place of this machine's: a target, a product's name, a PCI ID or rocminfo's output
    #[arg(long, value_name = "TARGET", value_parser = parse::devices)]
    device: Vec<Vec<Device>>,

    #[command(flatten)]
    source: devices::Source,

    /// List every file that lacks a device
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    args.jobs.start()?;
    let (input, mut found) = (args.paths.input(Printing::Rarely, output), Collected::default());
    let answer = job::doctor(&input, &args.device.concat(), &args.source.build(), &mut found);
    output.show(found, |answers, output| {
        if output.is_json() {
            return output.records(answers);
        }
        // Eight of one card are one answer.
        for alike in answers.chunk_by(|a, b| a == b) {
            describe(&alike[0], alike.len(), if args.all { usize::MAX } else { LISTED }, output)?;
        }
        requirements(&answers, output)
    })?;
    Ok(answer?)
}

/// Writes `text` after `lead`, broken only between words.
fn paragraph(lead: &str, text: &str, output: &mut Output) -> io::Result<()> {
    let terminal = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
    let indent = " ".repeat(lead.len().max(2));
    let options = Options::new(terminal.unwrap_or(WIDTH).min(WIDTH))
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    writeln!(output, "{}", textwrap::fill(&escaped(text), options))
}

fn describe(answer: &Diagnosis, count: usize, most: usize, output: &mut Output) -> io::Result<()> {
    let count = if count > 1 { format!("{count} x ") } else { String::new() };
    let name = answer.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
    let device = format!("{count}{}{name}", answer.judged_as);
    if answer.packages.len() < 2 {
        verdict(&device, answer.verdict, &answer.lacking, most, output)?;
        steps(&answer.advice, output)?;
        return writeln!(output);
    }
    paragraph("", &format!("{device}: {}. By package:", in_a_word(answer.verdict)), output)?;
    for package in &answer.packages {
        writeln!(output)?;
        if package.verdict == Verdict::NoGpuCode && !package.built_for.is_empty() {
            let text = format!("{}: not needed; its code is for other GPUs.", package.name);
            paragraph("", &text, output)?;
            continue;
        }
        verdict(&package.name, package.verdict, &package.lacking, most, output)?;
        steps(&package.advice, output)?;
    }
    writeln!(output)
}

fn in_a_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::NoGpuCode => "no AMD GPU code was found",
        Verdict::NotKnown => "not known",
        other => other.name(),
    }
}

fn verdict(
    subject: &str,
    verdict: Verdict,
    lacking: &[String],
    most: usize,
    output: &mut Output,
) -> io::Result<()> {
    let rest = match verdict {
        Verdict::Yes => ", it has code for this GPU.",
        Verdict::NotKnown => ", since not all of it could be checked.",
        _ if lacking.is_empty() => ".",
        _ => "; these do not run on this GPU:",
    };
    paragraph("", &format!("{subject}: {}{rest}", in_a_word(verdict)), output)?;
    path_list::write(lacking, most, output)
}

fn steps(advice: &[PackageAdvice], output: &mut Output) -> io::Result<()> {
    if !advice.is_empty() {
        writeln!(output, "  What to do, best first:")?;
    }
    let mut numbered = advice.iter().zip(1..);
    numbered.try_for_each(|(it, number)| {
        paragraph(&format!("    {number}. "), &format!("{it}."), output)
    })
}

/// What each package asks of any machine.
fn requirements(answers: &[Diagnosis], output: &mut Output) -> io::Result<()> {
    let Some(first) = answers.first() else { return Ok(()) };
    let mut tell = |name: &str, built_for: &[String], libraries: &[String], version: Option<u8>| {
        let sentences = [
            (!built_for.is_empty()).then(|| format!("has code for {}", joined(built_for))),
            (!libraries.is_empty()).then(|| format!("needs ROCm's {}", joined(libraries))),
            version.map(|it| format!("needs a runtime that loads code object version {it}")),
        ];
        sentences
            .iter()
            .flatten()
            .try_for_each(|it| paragraph("", &format!("{name} {it}."), output))
    };
    if first.packages.is_empty() {
        let version = answers.iter().filter_map(|it| it.code_object_version).max();
        tell("It", &first.built_for, &first.libraries, version)?;
    }
    for (place, package) in first.packages.iter().enumerate() {
        let version = answers.iter().filter_map(|it| it.packages[place].code_object_version).max();
        tell(&package.name, &package.built_for, &package.libraries, version)?;
    }
    match first.advice.iter().find(|it| matches!(it, PackageAdvice::MixedRuntimes(_))) {
        Some(advice) => paragraph("", &format!("To use them together, {advice}."), output),
        None => Ok(()),
    }
}
