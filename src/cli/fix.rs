//! `fix`: a source file or a code object, with the waits and guards that it lacked.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::analysis::Edit;
use crate::assemble::{FixError, Fixed};
use crate::cli::assemble::show;
use crate::cli::flags::{ModeFlags, SourceFlags};
use crate::cli::output::{self, Output};
use crate::cli::text::escaped;
use crate::job::{self, Collected, File, Listener, SourceOptions, parse};
use crate::{Answer, Doubt, Subtarget};

/// Put in the waits and s_nop that a source file or a code object lacks
#[derive(clap::Args)]
#[command(after_help = "\
Source gains lines and keeps the rest. A code object is written anew, without its debug information.
If an error would remain the status is 1, and if an address cannot be followed 2; nothing is then written.
Barriers, fences and the waits that order memory stay the author's job.

Examples:
  amdgpu-target fix kernel.s -o kernel.s
  amdgpu-target fix kernel.hsaco -o fixed.hsaco")]
pub struct Args {
    /// The source file or code object, or - for standard input
    file: PathBuf,

    /// The file to write, which may be FILE
    #[arg(short, value_name = "OUT")]
    output: PathBuf,

    /// The processor, for source with no .amdgcn_target
    #[arg(long, value_name = "TARGET", value_parser = parse::subtarget)]
    target: Option<Subtarget>,

    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    mode: ModeFlags,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let options = SourceOptions { target: args.target, ..args.mode.apply(args.source.options()) };
    let (file, mut told) = (File::from(&args.file), Collected::<()>::default());
    let name = file.name();
    let fixed = match job::fix(&file, &options, &mut told)? {
        Ok(fixed) => fixed,
        Err(FixError::Source(errors)) => return Ok(show(&errors, output).map(|()| Answer::No)?),
        Err(error) => {
            output::report_lines(format_args!("{}: nothing was written: {error}", escaped(&name)));
            let is_wrong = matches!(error, FixError::Remaining(_));
            return Ok(if is_wrong { Answer::No } else { Answer::NotKnown(Doubt::Unmodelled) });
        }
    };
    job::write_file(&args.output, &fixed.bytes)?;
    if output.is_json() { output.records(fixed.records(&name)) } else { list(&fixed, output) }?;
    told.messages.into_iter().try_for_each(|it| output.tell(it))?;
    Ok(fixed.answer())
}

fn list(fixed: &Fixed, output: &mut Output) -> io::Result<()> {
    for repair in &fixed.changes {
        let Some(fix) = &repair.finding.fix else { continue };
        let place = repair
            .place_source
            .clone()
            .unwrap_or_else(|| format!("{} at {:#x}", repair.function, repair.place));
        let verb = if fix.edit() == Edit::Replace { "now" } else { "added" };
        let (lines, check) = (fix.to_string().replace('\n', " and "), repair.finding.check);
        writeln!(output, "{}: {verb} {lines} [{check}]", escaped(&place))?;
    }
    let count = fixed.changes.len();
    writeln!(output, "{count} change{}", if count == 1 { "" } else { "s" })
}
