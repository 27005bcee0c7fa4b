//! `info`: what a processor is and has.

use std::io::{self, Write};

use crate::host::{Device, GpuNumber, IdentifyError};
use crate::{FeatureMap, Gpu, PciId, Subtarget, TargetId, WaveSize};
use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::Answer;
use crate::cli::output::{Output, report};
use crate::cli::text::joined;
use crate::cli::{input, list, target};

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
    #[arg(long, value_name = "SOURCE", ignore_case = true)]
    from: Option<Source>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Source {
    /// The kernel driver's gfx_target_version: 90010
    Kfd,
    /// The graphics core's IP version: 9.4.2
    GcIp,
    /// HSA_OVERRIDE_GFX_VERSION: 9.0.10
    Override,
    /// An ELF header's e_flags, from code object v4 on: 0x53f
    EFlags,
    /// A PCI ID, with its revision if that is known: 1002:740f
    Pci,
}

/// The target that `value` names or, if it is well formed but names none, why not.
fn identify(source: Source, value: &str) -> Result<Result<TargetId>> {
    let number = match source {
        Source::Kfd => GpuNumber::Kfd(value),
        Source::GcIp => GpuNumber::GcIp(value),
        Source::Override => GpuNumber::Override(value),
        Source::EFlags => GpuNumber::EFlags(input::number(value)?),
        Source::Pci => {
            let id = PciId::parse(value).context("expected a PCI ID such as 1002:744c")?;
            let found =
                Device::from_pci(id).with_context(|| format!("no known GPU has the PCI ID {id}"));
            return Ok(found.and_then(|device| Ok(device?.target)));
        }
    };
    match number.identify() {
        Err(error @ IdentifyError::Malformed(_)) => Err(error.into()),
        found => Ok(found.map_err(Into::into)),
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let found = match args.from {
        Some(source) => identify(source, args.value.trim()),
        None => target::parse(&args.value).map(Ok),
    };
    match found.with_context(|| format!("cannot read '{}'", args.value))? {
        Ok(id) if output.is_json() => output.record(&record(id))?,
        Ok(id) => output.table(|table| describe(table, id))?,
        Err(reason) => {
            report(reason);
            return Ok(Answer::No);
        }
    }
    Ok(Answer::Yes)
}

fn features(gpu: Gpu) -> Vec<&'static str> {
    FeatureMap::for_gpu(gpu).iter().map(|(feature, _)| feature.name()).collect()
}

fn products(gpu: Gpu) -> Vec<&'static str> {
    let mut names = Vec::new();
    gpu.products().for_each(|it| names.extend((!names.contains(&it.name())).then_some(it.name())));
    names
}

fn wave_sizes(gpu: Gpu) -> Vec<u32> {
    let sizes = [WaveSize::Wave32, WaveSize::Wave64].into_iter();
    sizes.filter(|size| gpu.supports_wave_size(*size)).map(WaveSize::lanes).collect()
}

fn record(id: TargetId) -> Value {
    let gpu = id.gpu();
    let mut record = list::record(gpu);
    record["target"] = json!(id);
    record["members"] = json!(gpu.members().collect::<Vec<_>>());
    record["sramecc"] = json!(id.sramecc());
    record["xnack"] = json!(id.xnack());
    record["wave_sizes"] = json!(wave_sizes(gpu));
    record["products"] = json!(products(gpu));
    record["features"] = json!(features(gpu));
    record["limits"] = json!(Subtarget::new(id).map(limits));
    record
}

fn limits(subtarget: Subtarget) -> Value {
    json!({
        "wave_size": subtarget.wave_size().lanes(),
        "waves": subtarget.max_waves_per_simd(),
        "vgprs": subtarget.addressable_vgprs(),
        "agprs": subtarget.addressable_agprs(),
        "sgprs": subtarget.addressable_sgprs(),
        "lds": subtarget.addressable_lds(),
        "workgroup": subtarget.max_workgroup_size(),
    })
}

fn describe(table: &mut dyn Write, id: TargetId) -> io::Result<()> {
    let gpu = id.gpu();
    writeln!(table, "target\t{id} ({})", gpu.arch().name())?;
    writeln!(table, "aliases\t{}", joined(gpu.aliases()))?;
    if let lines @ [_, ..] = &Vec::from_iter(products(gpu).chunks(4).map(joined))[..] {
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
    let (sizes, default) = (joined(wave_sizes(gpu)), subtarget.wave_size().lanes());
    writeln!(table, "wave sizes\t{sizes} (the limits are for {default})")?;
    writeln!(table, "waves\t{} on a SIMD", subtarget.max_waves_per_simd())?;
    let (each, shared) = (subtarget.addressable_vgprs(), subtarget.vgprs_per_simd());
    writeln!(table, "VGPRs\t{each} for a wave, {shared} on a SIMD")?;
    writeln!(table, "AGPRs\t{}", subtarget.addressable_agprs())?;
    writeln!(table, "SGPRs\t{}", subtarget.addressable_sgprs())?;
    writeln!(table, "LDS\t{} bytes for a workgroup", subtarget.addressable_lds())?;

    let lines: Vec<String> = features(gpu).chunks(4).map(|line| line.join(" ")).collect();
    writeln!(table, "features\t{}", lines.join("\n\t"))
}
