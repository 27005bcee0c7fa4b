//! `inspect`: the code objects in a file, their kernels, or those kernels' arguments.

mod arguments;
mod entries;
mod kernels;
mod records;

use anyhow::Result;

use crate::Answer;
use crate::cli::flags::{FileColumn, Filter, Jobs, Paths};
use crate::cli::output::Output;
use crate::cli::progress::Printing;
use crate::cli::rows::Order;
use crate::cli::text::json_line;
use crate::job::{self, Collected, KernelOptions, parse};
use crate::summary::Requirements;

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
    #[arg(long, value_name = "BYTES", value_parser = parse::number::<u32>)]
    dynamic_lds: Option<u32>,

    /// Work-items in a workgroup at launch [default: Triton's `num_warps`, a required size, or the best]
    #[arg(long, value_name = "N", value_parser = parse::workgroup_size)]
    workgroup: Option<u32>,

    /// Give status 1 unless every kernel meets these, such as 'waves>=2,spills=0'
    #[arg(long, value_name = "LIST")]
    require: Vec<Requirements>,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    order: Order,

    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    args.jobs.start()?;
    let input = &args.filter.apply(args.paths.input(Printing::of(output.is_json()), output));
    let (dynamic_lds, workgroup, order) =
        (args.dynamic_lds, args.workgroup, &args.order.build(output));
    let options = &KernelOptions { dynamic_lds, workgroup, require: args.require.clone() };
    let has_kernels = args.kernels || options.ask_for_kernels(input, order);

    let outcome = match (output.is_json(), args.arguments, has_kernels) {
        (true, true, _) => job::arguments(input, order, json_line, output),
        (true, _, true) => job::kernels(input, options, order, records::line, output),
        (true, ..) => job::entries(input, order, json_line, output),
        (false, true, _) => {
            let mut found = Collected::default();
            let outcome = job::arguments(input, order, arguments::row, &mut found);
            output.show(found, |rows, output| {
                let table = args.order.table(rows, outcome.totals.records);
                arguments::write(table, &outcome.totals, output)
            })?;
            outcome
        }
        (false, _, true) => {
            let mut found = Collected::default();
            let outcome = job::kernels(input, options, order, job::keep, &mut found);
            output.show(found, |rows, output| {
                let table = args.order.table(rows, outcome.totals.records);
                kernels::write(table, outcome.totals.only_kernel.as_ref(), output)
            })?;
            outcome
        }
        (false, ..) => {
            let mut found = Collected::default();
            let outcome = job::entries(input, order, job::keep, &mut found);
            output.show(found, |rows, output| {
                let table = args.order.table(rows, outcome.totals.records);
                entries::write(table, &FileColumn::new(&args.paths.paths), output)
            })?;
            outcome
        }
    };
    Ok(outcome.answer?)
}
