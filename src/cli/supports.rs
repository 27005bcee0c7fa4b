//! `supports`: the GPUs that run a package.

use crate::Gpu;
use anyhow::Result;

use crate::Answer;
use crate::cli::binary::{self, Jobs, Paths, Printing};
use crate::cli::output::Output;
use crate::cli::text::joined;

/// List the processors that run all or part of a package
#[derive(clap::Args)]
#[command(after_help = "Example:\n  amdgpu-target supports librocsparse.so")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    #[command(flatten)]
    jobs: Jobs,
}

/// Its products if they are few, or else its chips.
fn known_as(gpu: Gpu) -> String {
    let (chips, products): (Vec<_>, Vec<_>) = gpu.products().partition(|it| it.is_code_name());
    joined(if products.len() <= 4 && !products.is_empty() { products } else { chips })
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    args.jobs.start()?;
    let input = args.paths.open(Printing::AtTheEnd)?;
    let found = input.package().support();
    input.finish();

    if output.is_json() {
        found.answers.iter().try_for_each(|answer| output.record(answer))?;
    } else if !found.answers.is_empty() {
        output.table(|table| {
            writeln!(table, "TARGET\tRUNS IT\tKNOWN AS")?;
            found.answers.iter().try_for_each(|it| {
                writeln!(table, "{}\t{}\t{}", it.target, it.verdict, known_as(it.gpu))
            })
        })?;
    }
    binary::fail_for(&found.damaged)?;
    if found.answers.is_empty() {
        return Ok(input.has_no("AMD GPU code that a known processor runs"));
    }
    Ok(found.answer())
}
