//! `assemble`: a source file to a code object.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::Answer;
use crate::abi::CodeObjectVersion;
use crate::assemble::Linking;
use crate::cli::output::Output;
use crate::cli::translation::{Translation, show};
use crate::job::{self, File, SourceOptions, parse};

/// Turn a source file into a code object that a runtime loads
#[derive(clap::Args)]
#[command(after_help = "\
It takes the language of llvm-mc, with macros and expressions, and links as ld.lld does.
With any error the status is 1, and nothing is written. A note says what would keep a kernel from launching.
It puts in no waits and checks none: that is for `fix` and `verify`.

Examples:
  amdgpu-target assemble kernel.s -o kernel.hsaco
  amdgpu-target assemble conv.s --target gfx90a -I include -D TILE=16 -o conv.hsaco")]
pub struct Args {
    /// The source file, or - for standard input
    file: PathBuf,

    #[command(flatten)]
    translation: Translation,

    /// Write a relocatable object, for a linker
    #[arg(short = 'c')]
    is_relocatable: bool,

    /// The version for a file that states none: 4, 5 or 6 [default: 6]
    #[arg(long, value_name = "N", value_parser = parse::code_object_version)]
    code_object_version: Option<CodeObjectVersion>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let name = args.file.display();
    ensure!(
        !args.translation.replaces(&args.file),
        "-o names {name} itself, whose source would be lost"
    );
    let (file, version) = (File::from(&args.file), args.code_object_version);
    let options = SourceOptions { version, ..args.translation.options(output)? };
    let linking = if args.is_relocatable { Linking::Relocatable } else { Linking::Linked };
    let bytes = match job::assemble(&file, &options, linking, output)? {
        Ok(bytes) => bytes,
        Err(errors) => return Ok(show(&errors, output).map(|()| Answer::No)?),
    };
    args.translation.write(&bytes, output)?;
    if linking == Linking::Linked {
        job::note_launch_faults(&file.name(), &bytes, output)?;
    }
    Ok(Answer::Yes)
}
