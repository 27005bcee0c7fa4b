//! `list`: every processor.

use crate::Gpu;
use anyhow::Result;
use serde_json::{Value, json};

use crate::Answer;
use crate::cli::output::Output;
use crate::cli::text::joined;

/// List every processor
#[derive(clap::Args)]
#[command(after_help = "Example:\n  amdgpu-target list")]
pub struct Args {}

/// `info` has these keys too.
pub fn record(gpu: Gpu) -> Value {
    json!({
        "gpu": gpu,
        "arch": gpu.arch(),
        "isa": gpu.isa_version().map(|version| version.to_string()),
        "elf_mach": gpu.elf_mach(),
        "generic": gpu.generic(),
        "aliases": gpu.aliases(),
        "checked": gpu.is_checked_against_llvm(),
    })
}

pub fn run(_: &Args, output: &mut Output) -> Result<Answer> {
    if output.is_json() {
        Gpu::all().try_for_each(|gpu| output.record(&record(gpu)))?;
        return Ok(Answer::Yes);
    }
    output.table(|table| {
        writeln!(table, "GPU\tISA\tELF\tGENERIC\tSETTINGS\tALIASES")?;
        for gpu in Gpu::all() {
            writeln!(
                table,
                "{gpu}{}\t{}\t{:#04x}\t{}\t{}\t{}",
                if gpu.is_checked_against_llvm() { "" } else { " *" },
                joined(gpu.isa_version()),
                gpu.elf_mach(),
                joined(gpu.generic()),
                joined(gpu.target_features().map(|feature| feature.name())),
                joined(gpu.aliases()),
            )?;
        }
        writeln!(
            table,
            "\n* Retired from LLVM: from its earlier source, and not checked against a build."
        )?;
        Ok(Answer::Yes)
    })
}
