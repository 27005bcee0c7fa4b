//! `occupancy`: how many waves of a kernel fit, and how to fit more.

use std::io::{self, Write};

use amdgpu_target::{DynamicVgprs, Limiter, Resources, Subtarget, WaveSize, WorkgroupMode};
use anyhow::{Context, Result};
use serde_json::json;

use crate::output::{Answer, Output, joined, report};
use crate::{input, target};

/// Work out how many waves of a kernel fit on a SIMD, and what to cut to fit more
#[derive(clap::Args)]
#[command(after_help = "A resource that is left out sets no limit.

Example:
  amdgpu-target occupancy gfx90a --vgprs 84 --sgprs 40 --lds 8192 --workgroup 256")]
pub struct Args {
    /// The processor
    #[arg(value_name = "TARGET", value_parser = target::parse_subtarget)]
    subtarget: Subtarget,

    /// Architectural VGPRs or, without --agprs, the total with them
    #[arg(long, value_name = "N", value_parser = input::number::<u16>)]
    vgprs: Option<u16>,

    /// Accumulation VGPRs
    #[arg(long, value_name = "N", value_parser = input::number::<u16>)]
    agprs: Option<u16>,

    /// SGPRs, with VCC, flat scratch and the xnack mask
    #[arg(long, value_name = "N", value_parser = input::number::<u16>)]
    sgprs: Option<u16>,

    /// LDS for each workgroup
    #[arg(long, value_name = "BYTES", value_parser = input::number::<u32>)]
    lds: Option<u32>,

    /// Work-items in a workgroup
    #[arg(long, value_name = "N", value_parser = input::number::<u32>)]
    workgroup: Option<u32>,

    /// Lanes in a wave [default: the processor's]
    #[arg(long, value_name = "32|64", value_parser = wave_size)]
    wave: Option<WaveSize>,

    /// Keep each workgroup on one compute unit
    #[arg(long)]
    cu_mode: bool,

    /// Allocate VGPRs as the wave runs, in blocks of this size
    #[arg(long, value_name = "16|32", value_parser = block_size)]
    dynamic_vgprs: Option<DynamicVgprs>,
}

fn wave_size(text: &str) -> Result<WaveSize> {
    WaveSize::from_lanes(input::number(text)?).context("expected 32 or 64")
}

fn block_size(text: &str) -> Result<DynamicVgprs> {
    let size = Some(input::number(text)?);
    let modes = [DynamicVgprs::Blocks16, DynamicVgprs::Blocks32];
    modes.into_iter().find(|mode| mode.block_size() == size).context("expected 16 or 32")
}

impl Args {
    fn subtarget(&self) -> Result<Subtarget> {
        let (mut subtarget, gpu) = (self.subtarget, self.subtarget.gpu());
        if let Some(size) = self.wave {
            let lacks = || format!("{gpu} has no wave{}", size.lanes());
            subtarget = subtarget.with_wave_size(size).with_context(lacks)?;
        }
        if self.cu_mode {
            let lacks = || format!("{gpu} has no CU mode");
            subtarget = subtarget.with_workgroup_mode(WorkgroupMode::Cu).with_context(lacks)?;
        }
        let lacks =
            || format!("{gpu} has no dynamic VGPRs in wave{}", subtarget.wave_size().lanes());
        subtarget.with_dynamic_vgprs(self.dynamic_vgprs.unwrap_or_default()).with_context(lacks)
    }

    fn kernel(&self) -> Resources {
        let kernel = Resources::new()
            .with_vgprs(self.vgprs.unwrap_or(0))
            .with_agprs(self.agprs.unwrap_or(0))
            .with_sgprs(self.sgprs.unwrap_or(0))
            .with_lds(self.lds.unwrap_or(0));
        self.workgroup.map_or(kernel, |size| kernel.with_workgroup_size(size))
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let (subtarget, kernel) = (args.subtarget()?, args.kernel());
    let vgpr_blocks = subtarget.vgpr_blocks(subtarget.total_vgprs(kernel.vgprs(), kernel.agprs()));
    let sgpr_blocks = subtarget.sgpr_blocks(kernel.sgprs());
    let occupancy = subtarget.occupancy(kernel);
    let (waves, limiter) = match occupancy {
        Ok(occupancy) => (occupancy.waves(), occupancy.limiter()),
        Err(error) => (0, error.limiter()),
    };
    let next = subtarget.next_wave(kernel);
    let next = next.and_then(|cut| Some((cut, subtarget.occupancy(cut).ok()?.waves())));

    if output.is_json() {
        let mut record = json!({
            "target": subtarget.target_id(),
            "wave_size": subtarget.wave_size().lanes(),
            "vgpr_blocks": vgpr_blocks,
            "sgpr_blocks": sgpr_blocks,
            "waves": waves,
            "max_waves": subtarget.max_waves_per_simd(),
            "limiter": limiter,
            "next": next.map(|(cut, waves)| json!({
                "waves": waves,
                "vgprs": cut.vgprs(),
                "agprs": cut.agprs(),
                "sgprs": cut.sgprs(),
                "lds": cut.lds(),
            })),
        });
        if let Err(error) = occupancy {
            record["error"] = error.to_string().into();
        }
        output.record(&record)?;
    } else if occupancy.is_ok() {
        output.table(|table| {
            writeln!(
                table,
                "target\t{}, wave{}",
                subtarget.target_id(),
                subtarget.wave_size().lanes()
            )?;
            writeln!(table, "waves\t{waves} of {} on a SIMD", subtarget.max_waves_per_simd())?;
            writeln!(table, "limiter\t{}", limiter.name())?;
            writeln!(table, "VGPR blocks\t{}", joined(vgpr_blocks))?;
            writeln!(table, "SGPR blocks\t{}", joined(sgpr_blocks))?;
            match next {
                Some((cut, waves)) => {
                    writeln!(table, "for {waves} waves\tcut {}", cuts(kernel, cut))
                }
                None if limiter == Limiter::Hardware => Ok(()),
                None => writeln!(table, "for more\t{}", other_size(&subtarget, kernel, waves)),
            }
        })?;
        writeln!(output)?;
        output.table(|table| chart(table, &subtarget, kernel))?;
    }
    if let Err(error) = occupancy {
        report(format_args!("the kernel cannot start on {}: {error}", subtarget.gpu()));
        return Ok(Answer::No);
    }
    Ok(Answer::Yes)
}

fn cuts(kernel: Resources, cut: Resources) -> String {
    let amounts =
        |of: Resources| [of.vgprs().into(), of.agprs().into(), of.sgprs().into(), of.lds()];
    let each =
        ["VGPRs", "AGPRs", "SGPRs", "LDS bytes"].into_iter().zip(amounts(kernel)).zip(amounts(cut));
    let changed = each.filter(|((_, from), to)| from != to);
    joined(changed.map(|((name, from), to)| format!("{name} from {from} to {to}")))
}

/// The advice when cutting is not enough: the nearest workgroup size that lets more waves fit.
fn other_size(subtarget: &Subtarget, kernel: Resources, waves: u8) -> String {
    let lanes = subtarget.wave_size().lanes();
    let fitting = |kernel| subtarget.occupancy(kernel).map_or(0, |occupancy| occupancy.waves());
    let better = (1..=subtarget.max_workgroup_size() / lanes)
        .map(|count| count * lanes)
        .filter_map(|size| {
            let resized = kernel.with_workgroup_size(size);
            let cut =
                if fitting(resized) > waves { resized } else { subtarget.next_wave(resized)? };
            (fitting(cut) > waves).then_some((size, cut, cut != resized))
        })
        .min_by_key(|(size, _, is_cut)| {
            (*is_cut, size.abs_diff(kernel.workgroup_size().unwrap_or(0)))
        });
    match better {
        Some((size, _, false)) => format!("use workgroups of {size}"),
        Some((size, cut, true)) => {
            format!("use workgroups of {size} and cut {}", cuts(kernel, cut))
        }
        None => "nothing helps: the processor allocates this much to every wave".to_owned(),
    }
}

/// A bar for each range of VGPR counts that gives this kernel one number of waves.
fn chart(table: &mut dyn Write, subtarget: &Subtarget, kernel: Resources) -> io::Result<()> {
    let own = subtarget.total_vgprs(kernel.vgprs(), kernel.agprs()).max(1);
    let waves_with = |vgprs: &u16| {
        let occupancy = subtarget.occupancy(kernel.with_agprs(0).with_vgprs(*vgprs));
        usize::from(occupancy.map_or(0, |occupancy| occupancy.waves()))
    };
    let counts: Vec<u16> = (1..=subtarget.addressable_vgprs()).collect();
    writeln!(table, "{}\tWAVES", if kernel.agprs() > 0 { "VGPRS WITH AGPRS" } else { "VGPRS" })?;
    for range in counts.chunk_by(|a, b| waves_with(a) == waves_with(b)) {
        let (first, last, waves) = (range[0], range[range.len() - 1], waves_with(&range[0]));
        let mark = if range.contains(&own) { "  <- this kernel" } else { "" };
        writeln!(table, "{first}-{last}\t{} {waves}{mark}", "██".repeat(waves))?;
    }
    Ok(())
}
