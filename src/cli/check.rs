//! `check`: a list of targets, as people type it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::Answer;
use crate::cli::output::Output;
use crate::cli::text::{QUOTED, joined, shortened};
use crate::host::Cover;
use crate::job::{self, File, TargetRecord};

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
        Some(path) => File::from(path).read_text()?,
        None => list.join("\n"),
    };

    let mut generics = Vec::new();
    let print = |record: TargetRecord, output: &mut Output| match record {
        TargetRecord::Refused(it) => {
            let line = it.line.filter(|_| args.file.is_some());
            let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
            let item = shortened(it.input.as_deref().unwrap_or_default(), QUOTED);
            output.refuse(&it, format_args!("{place}{item}: {}", it.error))
        }
        _ if output.is_json() => output.record(&record),
        TargetRecord::Listed { target } => writeln!(output, "{target}"),
        TargetRecord::Fewest(cover) => {
            writeln!(output, "{}", cover.target)?;
            generics.extend(cover.target.gpu().is_generic().then_some(cover));
            Ok(())
        }
    };
    let answer = job::check(&text, is_fewest, &mut output.each(print))?;

    for Cover { target, covers, loses, .. } in &generics {
        let loses = if loses.is_empty() { "no feature".to_owned() } else { joined(loses) };
        writeln!(
            output,
            "# {target} serves {}. It needs code object version 6, and loses {loses}.",
            joined(covers)
        )?;
    }
    Ok(answer)
}
