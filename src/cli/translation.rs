//! What `assemble` and `fix` share: each reads one file and writes another.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::Subtarget;
use crate::assemble::SourceErrors;
use crate::cli::flags::{ModeFlags, SourceFlags};
use crate::cli::output::{self, Output};
use crate::job::{self, SourceOptions, parse};

#[derive(clap::Args)]
pub struct Translation {
    /// The file to write, or - for standard output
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

impl Translation {
    pub fn options(&self, output: &Output) -> Result<SourceOptions> {
        ensure!(
            !(self.is_piped() && output.is_json()),
            "--json and the result cannot share standard output: give -o a file"
        );
        Ok(SourceOptions { target: self.target, ..self.mode.apply(self.source.options()) })
    }

    /// Whether the result takes up standard output. As a path, that may lead to a file that is being
    /// added to, which must not be replaced.
    pub fn is_piped(&self) -> bool {
        ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&&*self.output)
    }

    /// Whether the result would take the place of `file`.
    pub fn replaces(&self, file: &Path) -> bool {
        let [own, other] = [&self.output, file].map(|it| it.canonicalize().ok());
        own.is_some_and(|own| own.is_file() && Some(own) == other)
    }

    pub fn write(&self, bytes: &[u8], output: &mut Output) -> Result<()> {
        match self.is_piped() {
            true => Ok(output.write_all(bytes)?),
            false => Ok(job::write_file(&self.output, bytes)?),
        }
    }
}

pub fn show(errors: &SourceErrors, output: &mut Output) -> io::Result<()> {
    for error in errors.iter() {
        if output.is_json() {
            output.record(error)?;
        } else {
            output::report_lines(format_args!("{error:#}"));
        }
    }
    if errors.is_cut() {
        output::note(format_args!("there may be more errors than these"));
    }
    Ok(())
}
