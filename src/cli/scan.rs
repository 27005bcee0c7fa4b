//! `scan`: what each kernel's machine code is made of.

mod cells;
mod drains;
mod steps;
mod table;

use anyhow::Result;

use crate::Answer;
use crate::cli::flags::{FileColumn, Filter, Jobs, Paths};
use crate::cli::output::Output;
use crate::cli::progress::Printing;
use crate::cli::rows::Order;
use crate::cli::text::json_line;
use crate::job::{self, Collected, Outcome, ScanKind, Steps};

/// Count each kernel's instructions, waits, registers and loops
#[derive(clap::Args)]
#[command(after_help = "\
A wait is draining if some counter must reach zero, and full if all in its operand must. The
functions that a kernel calls count as part of it, each once.

Examples:
  amdgpu-target scan librocrand.so --target gfx90a
  amdgpu-target scan --loops --sort scratch --top 5 librocrand.so
  amdgpu-target scan --dot kernels.hsaco --filter reduce > reduce.dot")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// List every instruction
    #[arg(long, group = "view", conflicts_with_all = ["sort", "top"])]
    instructions: bool,

    /// List each kernel's distinct waits, the commonest first (--json always has them)
    #[arg(long, group = "view")]
    waits: bool,

    /// List each loop with its source line, mix and waits, and what forces a wait that empties its loads
    #[arg(long, group = "view")]
    loops: bool,

    /// Draw each kernel's blocks, for Graphviz's dot
    #[arg(long, group = "view", conflicts_with_all = ["sort", "top", "json"])]
    dot: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    order: Order,

    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let is_json = output.is_json();
    let is_prompt = args.instructions || args.dot || is_json && !args.order.is_given();
    let input = &args.filter.apply(args.paths.input(Printing::of(is_prompt), output));
    let (order, files) = (&args.order.build(output), &FileColumn::new(&args.paths.paths));
    args.jobs.start()?;

    if args.dot {
        return Ok(job::graphs(input, output)?);
    } else if args.instructions {
        let view = |steps: &Steps, out: &mut Vec<u8>| {
            if is_json {
                return steps::records(steps, out);
            }
            out.extend(files.cell(&steps.place().file).as_bytes());
            steps.write_text(out)
        };
        return Ok(job::steps(input, view, output)?);
    }
    let kind = match (args.loops, args.waits && !is_json) {
        (true, _) => ScanKind::Loops,
        (_, true) => ScanKind::Waits,
        _ => ScanKind::Kernels,
    };
    if is_json {
        return Ok(job::scan(input, kind, order, json_line, output).answer?);
    }
    let mut found = Collected::default();
    let view = |record, rows: &mut Vec<_>| job::keep(cells::row(&record, files), rows);
    let Outcome { answer, totals } = job::scan(input, kind, order, view, &mut found);
    output.show(found, |rows, output| {
        if totals.targets.is_empty() || rows.is_empty() && answer.is_err() {
            return Ok(());
        }
        table::write(kind, args.order.table(rows, totals.records), &totals, output)
    })?;
    Ok(answer?)
}
