//! `inspect`.

mod entries;
mod kernels;

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::Result;

use crate::binary::{Binary, Filter, Printing, SCREENFUL};
use crate::output::{Answer, Output};

/// List the code objects in a file, or their kernels with occupancy
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  amdgpu-target inspect librocsparse.so
  amdgpu-target inspect --kernels --target gfx90a --filter csrmv librocsparse.so")]
pub struct Args {
    /// A code object or offload bundle, or an object, program or library that holds them
    file: PathBuf,

    /// List kernels, with their registers, LDS and waves on a SIMD (`--filter` implies it)
    #[arg(long)]
    kernels: bool,

    #[command(flatten)]
    filter: Filter,

    /// Print every row of a long table instead of a summary
    #[arg(long)]
    all: bool,
}

impl Args {
    fn summarises(&self, rows: usize) -> bool {
        rows > SCREENFUL && !self.all
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let printing = if output.is_json() { Printing::AsItGoes } else { Printing::AtTheEnd };
    let binary = Binary::open(&args.file, printing)?;
    let (count, what) = if args.kernels || args.filter.chooses_kernels() {
        (kernels::list(args, &binary, output)?, "compiled AMD GPU kernel")
    } else {
        (entries::list(args, &binary, output)?, "AMD GPU code")
    };
    Ok(match count {
        0 if args.filter.is_set() => binary.has_no(&format!("{what} that matches")),
        0 => binary.has_no(what),
        _ => Answer::Yes,
    })
}

/// A table's cell for a value that may be missing.
fn cell(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}
