//! The command line: flags and tables for the functions of [`job`](crate::job), with a file for each
//! subcommand.
//!
//! It is in the library so that the Python package can install it too. Nothing here is public API.

#![allow(missing_docs, missing_debug_implementations, unreachable_pub, unnameable_types)]
#![allow(clippy::missing_errors_doc)]

mod fit;
mod flags;
mod output;
mod path_list;
mod progress;
mod quick;
mod rows;
mod text;
mod translation;

mod assemble;
mod builtin;
mod check;
mod completions;
mod decode;
mod devices;
mod diff;
mod disassemble;
mod doctor;
mod encode;
mod fix;
mod info;
mod inspect;
mod list;
mod occupancy;
mod scan;
mod select;
mod supports;
mod verify;

use std::ffi::OsString;
use std::fmt;
use std::io::Write;

use clap::Parser;

use crate::Answer;
pub use completions::completion_script;
use output::Output;

/// The exit status for bad usage, as clap has it, and for an answer that is not known.
pub const FAILED: u8 = 2;

const NAME: &str = "amdgpu-target";

/// A failure whose cause is on standard error already.
#[derive(Debug)]
struct Reported;

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("it has failed")
    }
}

impl std::error::Error for Reported {}

/// Answers questions about AMD GPU targets and their code.
#[derive(Parser)]
#[command(
    name = NAME,
    version,
    after_help = "\
A TARGET is a processor, target ID, ISA name, product name, PCI ID or `native`, in any letter case.
Exit status: 0 for yes, 1 for no or a refused line, 2 for not known, bad usage or unreadable input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Print one JSON object a line instead of tables
    #[arg(long, global = true)]
    json: bool,
}

/// Each subcommand's help and example are on its `Args`.
#[derive(clap::Subcommand)]
enum Command {
    Doctor(doctor::Args),
    Devices(devices::Args),
    Supports(supports::Args),
    List(list::Args),
    Info(info::Args),
    Check(check::Args),
    Occupancy(occupancy::Args),
    Encode(encode::Args),
    Decode(decode::Args),
    Builtin(builtin::Args),
    Inspect(inspect::Args),
    Select(select::Args),
    Scan(scan::Args),
    Assemble(assemble::Args),
    Disassemble(disassemble::Args),
    Verify(verify::Args),
    Fix(fix::Args),
    Diff(diff::Args),
    Completions(completions::Args),
}

/// Runs the program, and gives its exit status. The first argument is its name.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = Cli::parse_from(arguments);
    let mut output = Output::new(cli.json);
    let result = match &cli.command {
        Command::Doctor(args) => doctor::run(args, &mut output),
        Command::Devices(args) => devices::run(args, &mut output),
        Command::Supports(args) => supports::run(args, &mut output),
        Command::List(args) => list::run(args, &mut output),
        Command::Info(args) => info::run(args, &mut output),
        Command::Check(args) => check::run(args, &mut output),
        Command::Occupancy(args) => occupancy::run(args, &mut output),
        Command::Encode(args) => encode::run(args, &mut output),
        Command::Decode(args) => decode::run(args, &mut output),
        Command::Builtin(args) => builtin::run(args, &mut output),
        Command::Inspect(args) => inspect::run(args, &mut output),
        Command::Select(args) => select::run(args, &mut output),
        Command::Scan(args) => scan::run(args, &mut output),
        Command::Assemble(args) => assemble::run(args, &mut output),
        Command::Disassemble(args) => disassemble::run(args, &mut output),
        Command::Verify(args) => verify::run(args, &mut output),
        Command::Fix(args) => fix::run(args, &mut output),
        Command::Diff(args) => diff::run(args, &mut output),
        Command::Completions(args) => completions::run(args, &mut output),
    };
    output.end_progress();
    // What was found before an error is still shown.
    let flushed = output.flush();
    match result.and_then(|answer| Ok(flushed.map(|()| answer)?)) {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Ok(Answer::NotKnown(doubt)) => {
            output::report(format_args!("the answer is not known: {doubt}"));
            FAILED
        }
        Err(error) if error.is::<Reported>() => FAILED,
        Err(error) => {
            output::report(format_args!("{error:#}"));
            FAILED
        }
    }
}
