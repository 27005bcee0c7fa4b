//! `completions`: a shell's completion script.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;

use crate::Cli;
use crate::output::{Answer, Output};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(amdgpu-target completions bash)")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    // The generator panics if it cannot write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    output.write_all(&script)?;
    Ok(Answer::Yes)
}
