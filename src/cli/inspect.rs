//! `inspect`: the code objects in a file, their kernels, or those kernels' arguments.

mod arguments;
mod entries;
mod gate;
mod kernels;

use std::io::Write;

use anyhow::Result;

use crate::Answer;
use crate::cli::binary::{self, Filter, Paths, Printing};
use crate::cli::output::{self, Output};
use crate::cli::rows::Order;
use crate::host::Launch;
use crate::summary::Requirements;
use gate::Gate;

/// List the code objects in files, folders or wheels, or their kernels with occupancy
#[derive(clap::Args)]
#[command(after_help = "\
For one kernel it also says what limits the waves, and what to cut.

Examples:
  amdgpu-target inspect librocsparse.so
  amdgpu-target inspect --kernels --target gfx90a --filter scale librocsparse.so
  amdgpu-target inspect --kernels --sort spills --top 5 librocsparse.so
  amdgpu-target inspect --arguments --filter scale kernels.hsaco
  amdgpu-target inspect --require 'waves>=2,spills=0' --filter scale librocsparse.so")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// List kernels, with their registers, LDS and waves on a SIMD (--filter implies it)
    #[arg(long)]
    kernels: bool,

    /// List each kernel's arguments, hidden ones too, with their offsets
    #[arg(long, conflicts_with_all = ["kernels", "dynamic_lds", "workgroup", "require"])]
    arguments: bool,

    /// LDS that a launch adds to each kernel [default: `shared` in Triton's .json beside the file]
    #[arg(long, value_name = "BYTES", value_parser = crate::cli::input::number::<u32>)]
    dynamic_lds: Option<u32>,

    /// Work-items in a workgroup at launch [default: Triton's `num_warps`, a required size, or the best]
    #[arg(long, value_name = "N", value_parser = workgroup_size)]
    workgroup: Option<u32>,

    /// Give status 1 unless every kernel meets these, such as 'waves>=2,spills=0'
    #[arg(long, value_name = "LIST")]
    require: Vec<Requirements>,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    order: Order,
}

fn workgroup_size(text: &str) -> Result<u32> {
    Ok(crate::cli::input::count(text)?.get().try_into()?)
}

impl Args {
    /// What a file says of its launch, with the flags over it.
    fn launch(&self, known: &Launch) -> Launch {
        let launch = self.dynamic_lds.into_iter().fold(known.clone(), Launch::with_dynamic_lds);
        self.workgroup.into_iter().fold(launch, Launch::with_workgroup_size)
    }

    fn asks_for_kernels(&self) -> bool {
        let sorts_kernels = self.order.key().is_some_and(|key| !entries::KEYS.contains(&key));
        let is_launched = self.dynamic_lds.or(self.workgroup).is_some();
        self.kernels
            || is_launched
            || !self.require.is_empty()
            || self.filter.chooses_kernels()
            || sorts_kernels
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let mut gate = Gate::new(&args.require);
    let binary =
        args.paths.open(Printing::of(output))?.assembling(Default::default(), args.filter.target());
    let (count, what) = if args.arguments {
        (arguments::list(args, &binary, output), binary::KERNEL)
    } else if args.asks_for_kernels() {
        (kernels::list(args, &binary, gate.as_mut(), output), binary::KERNEL)
    } else {
        (entries::list(args, &binary, output), binary::CODE)
    };
    output.flush()?;
    let answer = gate.map(Gate::finish);
    let listed = match count {
        // A kernel that fails is a no, whatever else could not be read.
        Err(damage) if answer == Some(Answer::No) => {
            output::report(format_args!("{damage:#}"));
            Answer::No
        }
        Err(error) => return Err(error),
        Ok(0) => binary.has_no(&args.filter.describe(what)),
        Ok(_) => Answer::Yes,
    };
    Ok(answer.unwrap_or(listed))
}
