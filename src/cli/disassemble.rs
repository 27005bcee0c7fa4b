//! `disassemble`: machine code as assembly.

mod listing;
mod records;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::cli::flags::{self, FileColumn, Filter, Jobs, SourceFlags};
use crate::cli::output::Output;
use crate::cli::progress::Printing;
use crate::job::{self, Listing, Margins, parse};
use crate::{Answer, WaveSize};

/// Print every function's instructions as assembly, or those in some bytes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  amdgpu-target disassemble librocrand.so --target gfx90a --filter scale
  amdgpu-target disassemble --source kernel.hsaco > kernel.s
  amdgpu-target disassemble --target gfx90a --bytes '7f c0 8c bf'")]
pub struct Args {
    #[arg(value_name = "PATH", help = flags::PATH_HELP, required_unless_present = "bytes")]
    paths: Vec<PathBuf>,

    /// Code for --target in place of a file: bytes in hexadecimal, in the order of memory
    #[arg(long, value_name = "HEX", requires = "target", conflicts_with_all = ["paths", "text"])]
    bytes: Option<String>,

    /// Lanes in a wave, for --bytes [default: the processor's]
    #[arg(long, value_name = "32|64", requires = "bytes", value_parser = parse::wave_size)]
    wave: Option<WaveSize>,

    /// Only what llvm-mc turns back into the same bytes: no addresses, labels or colour
    #[arg(long, conflicts_with = "json")]
    plain: bool,

    /// A whole source file for one code object, which `assemble` takes
    #[arg(long, conflicts_with_all = ["bytes", "plain", "live", "json"])]
    source: bool,

    /// Show how many VGPRs are live at each instruction, and after + how many AGPRs
    #[arg(long, conflicts_with = "plain")]
    live: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    assembly: SourceFlags,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let (is_json, has_colour) = (output.is_json(), output.has_colour());
    let files = FileColumn::new(&args.paths);
    let view = |it: &Listing, out: &mut Vec<u8>| {
        let file = || it.heading().map(|it| files.cell(&it.place.file)).unwrap_or_default();
        match (is_json, args.plain) {
            (true, _) => records::write(it, out),
            (false, true) => it.write_plain(&file(), out),
            (false, false) => listing::for_people(it, &file(), has_colour, out),
        }
    };
    if let Some(text) = &args.bytes {
        let code = parse::bytes(text).context("cannot read --bytes")?;
        let target = args.filter.target.context("--bytes needs --target")?;
        return Ok(job::disassemble_bytes(target, args.wave, &code, args.live, view, output)?);
    }
    let input = args.filter.apply(args.assembly.input(&args.paths, Printing::AsItGoes, output));
    if args.source {
        ensure!(!is_json, "--source and --json are two forms of output: give one");
        return Ok(job::disassemble_source(&input, output)?);
    }
    args.jobs.start()?;
    let margins = Margins { live: args.live, source: is_json || !args.plain };
    Ok(job::disassemble(&input, margins, view, output)?)
}
