//! `fix`: a source file or a code object, with the waits and guards that it lacked.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::Answer;
use crate::analysis::Edit;
use crate::assemble::{FixError, Repair};
use crate::cli::Reported;
use crate::cli::output::{self, Output};
use crate::cli::text::escaped;
use crate::cli::translation::{Translation, show};
use crate::job::{self, Collected, File, Listener};

/// Put in the waits and s_nop that a source file or a code object lacks
#[derive(clap::Args)]
#[command(after_help = "\
OUT may be FILE. Source gains lines and keeps the rest. A code object is written anew, without its debug information.
If an error would remain the status is 1, and if an address cannot be followed 2; nothing is then written.
A barrier gets a wait for the LDS. Barriers themselves, fences and the waits that order other memory stay the author's job.

Examples:
  amdgpu-target fix kernel.s -o kernel.s
  amdgpu-target fix kernel.hsaco -o fixed.hsaco")]
pub struct Args {
    /// The source file or code object, or - for standard input
    file: PathBuf,

    #[command(flatten)]
    translation: Translation,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let options = args.translation.options(output)?;
    let (file, mut told) = (File::from(&args.file), Collected::<()>::default());
    let name = file.name();
    let fixed = match job::fix(&file, &options, &mut told)? {
        Ok(fixed) => fixed,
        Err(FixError::Source(errors)) => return Ok(show(&errors, output).map(|()| Answer::No)?),
        Err(error) => {
            output::report_lines(format_args!("{}: nothing was written: {error}", escaped(&name)));
            return if let FixError::Remaining(_) = error {
                Ok(Answer::No)
            } else {
                Err(Reported.into())
            };
        }
    };
    args.translation.write(&fixed.bytes, output)?;
    if output.is_json() {
        output.records(fixed.records(&name))?;
    } else {
        let count = fixed.changes.len();
        let total = format!("{count} change{}", if count == 1 { "" } else { "s" });
        for line in fixed.changes.iter().filter_map(described).chain([total]) {
            match args.translation.is_piped() {
                true => output::note(line),
                false => writeln!(output, "{}", escaped(&line))?,
            }
        }
    }
    told.messages.into_iter().try_for_each(|it| output.tell(it))?;
    Ok(fixed.answer())
}

fn described(repair: &Repair) -> Option<String> {
    let (fix, check) = (repair.finding.fix.as_ref()?, repair.finding.check);
    let address = || format!("{} at {:#x}", repair.function, repair.place);
    let place = repair.place_source.clone().unwrap_or_else(address);
    let verb = if fix.edit() == Edit::Replace { "now" } else { "added" };
    Some(format!("{place}: {verb} {} [{check}]", fix.to_string().replace('\n', " and ")))
}
