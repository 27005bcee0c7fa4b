//! `check`: a list of targets, as people type it.

use std::io::Write;
use std::path::PathBuf;

use amdgpu_target::TargetList;
use anyhow::Result;
use serde_json::json;

use crate::output::{Answer, Output, report};
use crate::text::{QUOTED, shortened};
use crate::{input, target};

/// How many refusals get the nearest names. Finding them is slow, and a file with more is no list.
const EXPLAINED: usize = 100;

/// Check a list of targets, and print each in its canonical form
#[derive(clap::Args)]
#[command(after_help = "Examples:
  amdgpu-target check 'gfx906;GFX90A:xnack-' --offload-arch=gfx1100
  rocm_agent_enumerator | amdgpu-target check --file -")]
pub struct Args {
    /// Targets between commas, semicolons or spaces, alone or after an option such as -DGPU_TARGETS=
    #[arg(required_unless_present = "file", allow_hyphen_values = true)]
    list: Vec<String>,

    /// Read the list from a file; - is standard input
    #[arg(long, conflicts_with = "list")]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    // A list takes words that look like options, so once it has begun clap leaves `--json` in it.
    let (json, list): (Vec<&str>, Vec<&str>) =
        args.list.iter().map(String::as_str).partition(|word| *word == "--json");
    if !json.is_empty() {
        output.use_json();
    }
    let text = match &args.file {
        Some(path) => input::read_text(path)?,
        None => list.join("\n"),
    };

    let (mut targets, mut refusals, mut line, mut counted) = (0, 0, 1, 0);
    for item in TargetList::new(&text) {
        match item {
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
    if targets + refusals == 0 {
        report("the list names no GPU");
    }
    Ok(if targets > 0 && refusals == 0 { Answer::Yes } else { Answer::No })
}
