//! `check`: a list of targets, as people type it.

use std::io::Write;
use std::path::PathBuf;

use amdgpu_target::TargetList;
use anyhow::Result;
use serde_json::json;

use crate::output::{Answer, Output, report};
use crate::{input, target};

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
    let json = output.is_json() || !json.is_empty();
    let text = match &args.file {
        Some(path) => input::read_text(path)?,
        None => list.join("\n"),
    };

    let (mut answer, mut line, mut counted) = (None, 1, 0);
    for item in TargetList::new(&text) {
        match item {
            Ok(target) if json => output.record(&json!({ "target": target }))?,
            Ok(target) => writeln!(output, "{target}")?,
            Err(error) => {
                let item = &text[error.span()];
                let reason = target::explain(item, error.kind());
                line += text[counted..error.offset()].matches('\n').count();
                counted = error.offset();
                if json {
                    output.record(&json!({ "error": reason, "item": item, "line": line }))?;
                } else if args.file.is_some() {
                    report(format_args!("line {line}: {item}: {reason}"));
                } else {
                    report(format_args!("{item}: {reason}"));
                }
                answer = Some(Answer::No);
            }
        }
        answer.get_or_insert(Answer::Yes);
    }
    Ok(answer.unwrap_or_else(|| {
        report("the list names no GPU");
        Answer::No
    }))
}
