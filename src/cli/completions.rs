//! `completions`: a shell's completion script.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Answer;
use crate::cli::Cli;
use crate::cli::output::Output;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(amdgpu-target completions bash)")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    // The bash script spells a hyphen in the program's name in two ways, and so completes nothing
    // after a subcommand. It gets a name without one, but for the lines that register it.
    let name = super::NAME;
    let stand_in = if args.shell == Shell::Bash { &name.replace('-', "_") } else { name };
    // The generator panics if it cannot write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), stand_in, &mut script);
    let script =
        String::from_utf8(script)?.replace(&format!(" {stand_in}\n"), &format!(" {name}\n"));
    output.write_all(script.as_bytes())?;
    Ok(Answer::Yes)
}
