//! `completions`: a shell's completion script.

use std::io::Write;

use anyhow::{Context, Result};
use clap::{CommandFactory, ValueEnum};
use clap_complete::Shell;

use crate::Answer;
use crate::cli::Cli;
use crate::cli::output::Output;
use crate::cli::text::joined;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(amdgpu-target completions bash)")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    output.write_all(script(args.shell)?.as_bytes())?;
    Ok(Answer::Yes)
}

/// The script for the shell of this name.
pub fn completion_script(shell: &str) -> Result<String> {
    let known = || format!("`{shell}` is not one of {}", joined(Shell::value_variants()));
    script(Shell::from_str(shell, true).ok().with_context(known)?)
}

fn script(shell: Shell) -> Result<String> {
    // The bash script spells a hyphen in the program's name in two ways, and so completes nothing
    // after a subcommand. It gets a name without one, but for the lines that register it.
    let name = super::NAME;
    let stand_in = if shell == Shell::Bash { &name.replace('-', "_") } else { name };
    // The generator panics if it cannot write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), stand_in, &mut script);
    Ok(String::from_utf8(script)?.replace(&format!(" {stand_in}\n"), &format!(" {name}\n")))
}
