//! `inspect`: the code objects in a file, or their kernels.

mod entries;
mod kernels;

use anyhow::Result;

use crate::Answer;
use crate::cli::binary::{self, Filter, Paths, Printing};
use crate::cli::output::Output;
use crate::cli::rows::Order;

/// List the code objects in files, folders or wheels, or their kernels with occupancy
#[derive(clap::Args)]
#[command(after_help = "\
For one kernel it also says what limits the waves, and what to cut.

Examples:
  amdgpu-target inspect librocsparse.so
  amdgpu-target inspect --kernels --target gfx90a --filter scale librocsparse.so
  amdgpu-target inspect --kernels --sort spills --top 5 librocsparse.so")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// List kernels, with their registers, LDS and waves on a SIMD (--filter implies it)
    #[arg(long)]
    kernels: bool,

    /// LDS that a launch adds to each kernel [default: `shared` in Triton's .json beside the file]
    #[arg(long, value_name = "BYTES", value_parser = crate::cli::input::number::<u32>)]
    dynamic_lds: Option<u32>,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    order: Order,
}

impl Args {
    fn asks_for_kernels(&self) -> bool {
        let sorts_kernels = self.order.key().is_some_and(|key| !entries::KEYS.contains(&key));
        self.kernels || self.dynamic_lds.is_some() || self.filter.chooses_kernels() || sorts_kernels
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let binary = args.paths.open(Printing::of(output))?;
    let (count, what) = if args.asks_for_kernels() {
        (kernels::list(args, &binary, output)?, binary::KERNEL)
    } else {
        (entries::list(args, &binary, output)?, binary::CODE)
    };
    Ok(if count == 0 { binary.has_no(&args.filter.describe(what)) } else { Answer::Yes })
}
