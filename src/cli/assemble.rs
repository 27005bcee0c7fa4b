//! `assemble`: a source file to a code object.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use crate::abi::CodeObjectVersion;
use crate::assemble::{Linking, SourceErrors};
use crate::cli::flags::{ModeFlags, SourceFlags};
use crate::cli::output::{self, Output};
use crate::job::{self, File, SourceOptions, parse};
use crate::{Answer, Subtarget};

/// Turn a source file into a code object that a runtime loads
#[derive(clap::Args)]
#[command(after_help = "\
It takes the language of llvm-mc, with macros and expressions, and links as ld.lld does.
With any error the status is 1, and nothing is written.

Examples:
  amdgpu-target assemble kernel.s -o kernel.hsaco
  amdgpu-target assemble conv.s --target gfx90a -I include -D TILE=16 -o conv.hsaco")]
pub struct Args {
    /// The source file, or - for standard input
    file: PathBuf,

    /// The file to write
    #[arg(short, value_name = "OUT")]
    output: PathBuf,

    /// Write a relocatable object, for a linker
    #[arg(short = 'c')]
    is_relocatable: bool,

    /// The processor, for a file with no .amdgcn_target
    #[arg(long, value_name = "TARGET", value_parser = parse::subtarget)]
    target: Option<Subtarget>,

    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    mode: ModeFlags,

    /// The version for a file that states none: 4, 5 or 6 [default: 6]
    #[arg(long, value_name = "N", value_parser = parse::code_object_version)]
    code_object_version: Option<CodeObjectVersion>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let (target, version) = (args.target, args.code_object_version);
    let options = SourceOptions { target, version, ..args.mode.apply(args.source.options()) };
    let linking = if args.is_relocatable { Linking::Relocatable } else { Linking::Linked };
    match job::assemble(&File::from(&args.file), &options, linking, output)? {
        Ok(bytes) => Ok(job::write_file(&args.output, &bytes).map(|()| Answer::Yes)?),
        Err(errors) => Ok(show(&errors, output).map(|()| Answer::No)?),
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
