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
use crate::job::{self, Collected, MachineSource, parse};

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
    let devices = job::devices_to_judge(&args.device.concat(), &args.source.build(), output)?;
    let (input, mut found) = (args.paths.input(Printing::Rarely, output), Collected::default());
    let answer = job::doctor(&input, &devices, &MachineSource::This, &mut found);
    output.show(found, |answers, output| {
        if output.is_json() {
            return output.records(answers);
        }
        // Eight of one card are one answer.
        let each = Vec::from_iter(devices.iter().zip(&answers));
        for alike in each.chunk_by(|a, b| (a.0.hardware, a.1) == (b.0.hardware, b.1)) {
            let (device, answer) = alike[0];
            let lead = match (alike.len(), device.number) {
                // Advice goes by these numbers.
                (1, Some(number)) if each.len() > 1 => format!("GPU {number}, "),
                (1, _) => String::new(),
                (count, _) => format!("{count} x "),
            };
            let most = if args.all { usize::MAX } else { LISTED };
            describe(&(lead + &title(device, answer)), answer, most, output)?;
        }
        requirements(&answers, output)
    })?;
    Ok(answer?)
}

/// Writes `text` after `lead`, broken only between words.
fn paragraph(lead: &str, text: &str, output: &mut Output) -> io::Result<()> {
    let terminal = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
    let indent = " ".repeat(lead.len() + if lead.trim().is_empty() { 2 } else { 0 });
    let options = Options::new(terminal.unwrap_or(WIDTH).min(WIDTH))
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    writeln!(output, "{}", textwrap::fill(&escaped(text), options))
}

/// Such as `gfx1030 (Navi 22, really gfx1031)`.
fn title(device: &Device, answer: &Diagnosis) -> String {
    let real = (device.hardware != device.gpu).then(|| format!("really {}", device.hardware));
    match &Vec::from_iter(answer.name.iter().chain(&real))[..] {
        [] => answer.judged_as.to_string(),
        details => format!("{} ({})", answer.judged_as, joined(details)),
    }
}

fn describe(device: &str, answer: &Diagnosis, most: usize, output: &mut Output) -> io::Result<()> {
    if answer.packages.len() < 2 {
        paragraph("", &verdict(device, answer.verdict, &answer.lacking), output)?;
        details("  ", &answer.lacking, &answer.advice, most, output)?;
        return writeln!(output);
    }
    paragraph("", &format!("{device}: {}. By package:", in_a_word(answer.verdict)), output)?;
    for package in &answer.packages {
        if package.verdict == Verdict::NoGpuCode && !package.built_for.is_empty() {
            let text = format!("{}: not needed; its code is for other GPUs.", package.name);
            paragraph("  ", &text, output)?;
            continue;
        }
        paragraph("  ", &verdict(&package.name, package.verdict, &package.lacking), output)?;
        details("    ", &package.lacking, &package.advice, most, output)?;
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

fn verdict(subject: &str, verdict: Verdict, lacking: &[String]) -> String {
    let rest = match verdict {
        Verdict::Yes => ", it has code for this GPU.",
        Verdict::NotKnown => ", since not all of it could be checked.",
        _ if lacking.is_empty() => ".",
        _ => "; these do not run on this GPU:",
    };
    format!("{subject}: {}{rest}", in_a_word(verdict))
}

/// What stands under a verdict: the files that fail, and what to do.
fn details(
    indent: &str,
    lacking: &[String],
    advice: &[PackageAdvice],
    most: usize,
    output: &mut Output,
) -> io::Result<()> {
    path_list::write(&format!("{indent}  "), lacking, most, output)?;
    if !advice.is_empty() {
        writeln!(output, "{indent}What to do, best first:")?;
    }
    let mut numbered = advice.iter().zip(1..);
    numbered.try_for_each(|(it, number)| {
        paragraph(&format!("{indent}  {number}. "), &format!("{it}."), output)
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
