//! `list`: every processor.

use anyhow::Result;

use crate::cli::output::Output;
use crate::cli::text::joined;
use crate::job::ProcessorRecord;
use crate::{Answer, job};

/// List every processor
#[derive(clap::Args)]
#[command(after_help = "Example:\n  amdgpu-target list")]
pub struct Args {}

pub fn run(_: &Args, output: &mut Output) -> Result<Answer> {
    if output.is_json() {
        output.records(job::list())?;
        return Ok(Answer::Yes);
    }
    output.table(|table| {
        writeln!(table, "GPU\tISA\tELF\tGENERIC\tSETTINGS\tALIASES")?;
        for ProcessorRecord { gpu, checked, isa, elf_mach, generic, aliases, .. } in job::list() {
            writeln!(
                table,
                "{gpu}{}\t{}\t{elf_mach:#04x}\t{}\t{}\t{}",
                if checked { "" } else { " *" },
                joined(isa),
                joined(generic),
                joined(gpu.target_features().map(|feature| feature.name())),
                joined(aliases),
            )?;
        }
        writeln!(
            table,
            "\n* Retired from LLVM: from its earlier source, and not checked against a build."
        )?;
        Ok(Answer::Yes)
    })
}
