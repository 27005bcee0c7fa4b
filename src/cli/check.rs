//! `check`: a list of targets, as people type it.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::host::{Cover, fewest_targets};
use crate::{TargetId, TargetList};
use anyhow::Result;
use serde_json::json;

use crate::Answer;
use crate::cli::output::{Output, report};
use crate::cli::text::{QUOTED, joined, shortened};
use crate::cli::{input, products, target};

/// How many refusals get the nearest names. Finding them is slow, and a file with more is no list.
const EXPLAINED: usize = 100;

/// Check a list of targets, and print each in its canonical form
#[derive(clap::Args)]
#[command(after_help = "Examples:
  amdgpu-target check 'gfx906;GFX90A:xnack-' --offload-arch=gfx1100
  amdgpu-target check --fewest gfx1100 'RX 7800 XT' MI300X
  rocm_agent_enumerator | amdgpu-target check --file -")]
pub struct Args {
    /// Targets or products between commas, semicolons or spaces, alone or after an option such as -DGPU_TARGETS=
    #[arg(required_unless_present = "file", allow_hyphen_values = true)]
    list: Vec<String>,

    /// Read the list from a file; - is standard input
    #[arg(long, conflicts_with = "list")]
    file: Option<PathBuf>,

    /// Print the shortest list to build for these GPUs
    #[arg(long)]
    fewest: bool,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    // A list takes words that look like options, so once it has begun clap leaves ours in it.
    let words = args.list.iter().map(String::as_str);
    let (flags, list): (Vec<&str>, Vec<&str>) =
        words.partition(|word| ["--json", "--fewest"].contains(word));
    if flags.contains(&"--json") {
        output.use_json();
    }
    let is_fewest = args.fewest || flags.contains(&"--fewest");
    let text = match &args.file {
        Some(path) => input::read_text(path)?,
        None => list.join("\n"),
    };

    let text = products::as_targets(&text, is_fewest)?;

    let mut wanted = Vec::new();
    let (mut targets, mut refusals, mut line, mut counted) = (0, 0, 1, 0);
    for item in TargetList::new(&text) {
        match item {
            Ok(target) if is_fewest => wanted.push(target),
            Ok(target) if output.is_json() => output.record(&json!({ "target": target }))?,
            Ok(target) => writeln!(output, "{target}")?,
            Err(error) => {
                let (item, kind) = (&text[error.span()], error.kind());
                let reason = if refusals < EXPLAINED {
                    target::explain(item, kind)
                } else {
                    kind.to_string()
                };
                line += input::line_ends(&text.as_bytes()[counted..error.offset()]);
                counted = error.offset();
                let place =
                    args.file.as_ref().map(|_| format!("line {line}: ")).unwrap_or_default();
                output.refuse(
                    &json!({ "error": reason, "input": item, "line": line }),
                    format_args!("{place}{}: {reason}", shortened(item, QUOTED)),
                )?;
                refusals += 1;
            }
        }
        targets += usize::from(item.is_ok());
    }
    // A list that left a GPU out would look like an answer.
    if refusals == 0 {
        fewest(&wanted, output)?;
    }
    if targets + refusals == 0 {
        report("the list names no GPU");
    }
    Ok(Answer::checked(targets > 0 && refusals == 0))
}

/// The targets, and then as comments what each generic costs.
fn fewest(wanted: &[TargetId], output: &mut Output) -> io::Result<()> {
    let covers = fewest_targets(wanted);
    if output.is_json() {
        return covers.iter().try_for_each(|cover| output.record(cover));
    }
    covers.iter().try_for_each(|cover| writeln!(output, "{}", cover.target))?;
    for Cover { target, covers, loses, .. } in
        covers.iter().filter(|it| it.target.gpu().is_generic())
    {
        let loses = if loses.is_empty() { "no feature".to_owned() } else { joined(loses) };
        writeln!(
            output,
            "# {target} serves {}. It needs code object version 6, and loses {loses}.",
            joined(covers)
        )?;
    }
    Ok(())
}
