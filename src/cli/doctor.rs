//! `doctor`: whether a package runs on this machine, and what to do if not.

use std::io::{self, Write};

use crate::host::{Device, Diagnosis, Machine, Verdict};
use anyhow::{Result, ensure};

use crate::Answer;
use crate::cli::binary::{self, Jobs, Paths, Printing};
use crate::cli::output::Output;
use crate::cli::text::{escaped, joined};
use crate::cli::{devices, path_list, target};

/// How many of the files that lack a device are listed without `--all`.
const LISTED: usize = 10;

/// Say whether a package runs on this machine's GPUs, and what to do if it does not
#[derive(clap::Args)]
#[command(after_help = "\
The status is 0 only if it all runs on every device.

Example:
  amdgpu-target doctor librocsparse.so --device MI210")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// A GPU in place of this machine's: a target, a product's name, a PCI ID or rocminfo's output
    #[arg(long, value_name = "TARGET", value_parser = parse_devices)]
    device: Vec<Vec<Device>>,

    #[command(flatten)]
    source: devices::Source,

    /// List every file that lacks a device
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    jobs: Jobs,
}

fn parse_devices(text: &str) -> Result<Vec<Device>> {
    let pasted = Machine::from_rocminfo(text).devices;
    if !pasted.is_empty() {
        return Ok(pasted);
    }
    let device = target::parse_device(text)?;
    // Only a generic does not run its own code.
    device.target.runs_on(device.target)?;
    Ok(vec![device])
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let mut devices = args.device.concat();
    if devices.is_empty() || args.source.is_given() {
        devices.extend(args.source.machine()?.devices);
    }
    ensure!(
        !devices.is_empty(),
        "{}; name one with --device, as in --device 'RX 7800 XT'",
        devices::NONE_FOUND
    );
    args.jobs.start()?;
    let input = args.paths.open(Printing::AtTheEnd)?;
    let found = input.package().diagnose(&devices);
    input.finish();

    if output.is_json() {
        found.answers.iter().try_for_each(|answer| output.record(answer))?;
    } else {
        // Eight of one card are one answer.
        for alike in found.answers.chunk_by(|a, b| a == b) {
            describe(&alike[0], alike.len(), if args.all { usize::MAX } else { LISTED }, output)?;
        }
        needs(&found.answers, output)?;
    }
    binary::fail_for(&found.damaged)?;
    Ok(if found.answers.iter().all(|it| it.verdict == Verdict::Yes) {
        Answer::Yes
    } else {
        Answer::No
    })
}

fn describe(answer: &Diagnosis, count: usize, most: usize, output: &mut Output) -> io::Result<()> {
    let count = if count > 1 { format!("{count} x ") } else { String::new() };
    let name = answer.name.as_ref().map(|name| format!(" ({})", escaped(name))).unwrap_or_default();
    let verdict = match answer.verdict {
        Verdict::Yes if answer.unchecked.is_empty() => "yes, it has code for this GPU",
        Verdict::Yes => "yes, as far as it could be read",
        Verdict::Partly => "partly; these lack code for this GPU",
        Verdict::NoGpuCode => "no AMD GPU code was found",
        _ => "no; these lack code for this GPU",
    };
    let colon = if answer.lacking.is_empty() { '.' } else { ':' };
    writeln!(output, "{count}{}{name}: {verdict}{colon}", answer.judged_as)?;
    path_list::write(&answer.lacking, most, output)?;
    if !answer.advice.is_empty() {
        writeln!(output, "  What to do, best first:")?;
    }
    for (advice, number) in answer.advice.iter().zip(1..) {
        let text = escaped(&advice.to_string()).replace(". ", ".\n       ");
        writeln!(output, "    {number}. {text}.")?;
    }
    writeln!(output)
}

/// What the package asks of any machine.
fn needs(answers: &[Diagnosis], output: &mut Output) -> io::Result<()> {
    let Some(first) = answers.first().filter(|it| !it.built_for.is_empty()) else { return Ok(()) };
    writeln!(output, "It has code for {}.", joined(&first.built_for))?;
    if !first.hip_runtime.is_empty() {
        writeln!(output, "It needs the HIP runtime {}.", escaped(&joined(&first.hip_runtime)))?;
    }
    let version = answers.iter().filter_map(|it| it.code_object_version).max();
    version.iter().try_for_each(|it| {
        writeln!(output, "It needs a runtime that loads code object version {it}.")
    })
}
