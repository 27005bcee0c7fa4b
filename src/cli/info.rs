//! `info`: what a processor is and has.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::output::{Output, report};
use crate::cli::text::joined;
use crate::job::{self, InfoRecord, NumberSource};
use crate::{Answer, Subtarget};

/// Describe a processor, named directly or by a number from the driver, the runtime or a file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  amdgpu-target info gfx90a:xnack-
  amdgpu-target info 'RX 7800 XT'
  amdgpu-target info --from kfd 110001")]
pub struct Args {
    /// A processor, target ID, ISA name or product name; with --from, the number
    #[arg(value_name = "TARGET|VALUE")]
    value: String,

    /// Where the value comes from
    #[arg(long, value_name = "SOURCE", ignore_case = true, value_parser = sources())]
    from: Option<NumberSource>,
}

fn sources() -> impl TypedValueParser<Value = NumberSource> {
    let help = |source| match source {
        NumberSource::Kfd => "The kernel driver's gfx_target_version: 90010",
        NumberSource::GcIp => "The graphics core's IP version: 9.4.2",
        NumberSource::Override => "HSA_OVERRIDE_GFX_VERSION: 9.0.10",
        NumberSource::EFlags => "An ELF header's e_flags, from code object v4 on: 0x53f",
        NumberSource::Pci => "A PCI ID, with its revision if that is known: 1002:740f",
    };
    PossibleValuesParser::new(
        NumberSource::all().map(|it| PossibleValue::new(it.name()).help(help(it))),
    )
    .try_map(|name| NumberSource::from_name(&name).ok_or("it is no source"))
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    match job::info(&args.value, args.from)? {
        Ok(info) if output.is_json() => output.record(&info)?,
        Ok(info) => output.table(|table| describe(table, &info))?,
        Err(refusal) => {
            report(refusal.error);
            return Ok(Answer::No);
        }
    }
    Ok(Answer::Yes)
}

fn describe(table: &mut dyn Write, info: &InfoRecord) -> io::Result<()> {
    let (id, gpu) = (info.target, info.processor.gpu);
    writeln!(table, "target\t{id} ({})", gpu.arch().name())?;
    writeln!(table, "aliases\t{}", joined(gpu.aliases()))?;
    if let lines @ [_, ..] = &Vec::from_iter(info.products.chunks(4).map(joined))[..] {
        writeln!(table, "products\t{}", lines.join(",\n\t"))?;
    }
    writeln!(table, "ELF machine\t{:#04x}", gpu.elf_mach())?;
    if !gpu.is_checked_against_llvm() {
        writeln!(
            table,
            "source\tLLVM's earlier source; it is retired, so not checked against a build"
        )?;
    }
    let Some(subtarget) = Subtarget::new(id) else { return Ok(()) };
    writeln!(table, "ISA version\t{}", subtarget.isa_version())?;
    if gpu.is_generic() {
        writeln!(table, "runs on\t{}", joined(gpu.members()))?;
    } else {
        writeln!(table, "generic\t{}", joined(gpu.generic()))?;
    }
    writeln!(table, "sramecc\t{}\nxnack\t{}", id.sramecc().name(), id.xnack().name())?;
    let (sizes, default) = (joined(&info.wave_sizes), subtarget.wave_size().lanes());
    writeln!(table, "wave sizes\t{sizes} (the limits are for {default})")?;
    writeln!(table, "waves\t{} on a SIMD", subtarget.max_waves_per_simd())?;
    let (each, shared) = (subtarget.addressable_vgprs(), subtarget.vgprs_per_simd());
    writeln!(table, "VGPRs\t{each} for a wave, {shared} on a SIMD")?;
    writeln!(table, "AGPRs\t{}", subtarget.addressable_agprs())?;
    writeln!(table, "SGPRs\t{}", subtarget.addressable_sgprs())?;
    writeln!(table, "LDS\t{} bytes for a workgroup", subtarget.addressable_lds())?;

    let lines: Vec<String> = info.features.chunks(4).map(|line| line.join(" ")).collect();
    writeln!(table, "features\t{}", lines.join("\n\t"))
}
