//! `supports`: the GPUs that run a package.

use anyhow::Result;

use crate::cli::flags::{Jobs, Paths};
use crate::cli::output::Output;
use crate::cli::progress::Printing;
use crate::cli::text::joined;
use crate::job::{self, Collected};
use crate::{Answer, Gpu};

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
    let mut names = Vec::new();
    // Several PCI IDs may be sold under one name.
    for product in if products.len() <= 4 && !products.is_empty() { products } else { chips } {
        let name = product.to_string();
        names.extend((!names.contains(&name)).then_some(name));
    }
    joined(names)
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    args.jobs.start()?;
    let (input, mut found) = (args.paths.input(Printing::Rarely, output), Collected::default());
    let answer = job::supports(&input, &mut found);
    output.show(found, |answers, output| {
        if output.is_json() || answers.is_empty() {
            return output.records(answers);
        }
        output.table(|table| {
            writeln!(table, "TARGET\tRUNS IT\tKNOWN AS")?;
            answers.iter().try_for_each(|it| {
                writeln!(table, "{}\t{}\t{}", it.target, it.verdict, known_as(it.gpu))
            })
        })
    })?;
    Ok(answer?)
}
