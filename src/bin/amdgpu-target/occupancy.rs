//! `occupancy`: how many waves of a kernel fit, and how to fit more.

use std::io::{self, Write};

use amdgpu_target::{
    DynamicVgprs, Limiter, Resources, Subtarget, TargetId, WaveSize, WorkgroupMode,
};
use anyhow::{Context, Result};
use serde::Serialize;

use crate::output::{Answer, Output, report};
use crate::text::joined;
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
            let lacks = || format!("{gpu} has no {size}");
            subtarget = subtarget.with_wave_size(size).with_context(lacks)?;
        }
        if self.cu_mode {
            let lacks = || format!("{gpu} has no CU mode");
            subtarget = subtarget.with_workgroup_mode(WorkgroupMode::Cu).with_context(lacks)?;
        }
        let lacks = || format!("{gpu} has no dynamic VGPRs in {}", subtarget.wave_size());
        subtarget.with_dynamic_vgprs(self.dynamic_vgprs.unwrap_or_default()).with_context(lacks)
    }

    fn kernel(&self) -> Resources {
        let kernel = Resources::new()
            .with_vgprs(self.vgprs.unwrap_or(0))
            .with_agprs(self.agprs.unwrap_or(0))
            .with_sgprs(self.sgprs.unwrap_or(0))
            .with_lds_bytes(self.lds.unwrap_or(0));
        self.workgroup.map_or(kernel, |size| kernel.with_workgroup_size(size))
    }
}

#[derive(Serialize)]
struct Figures {
    target: TargetId,
    wave_size: u32,
    vgpr_blocks: Option<u8>,
    sgpr_blocks: Option<u8>,
    waves: u8,
    max_waves: u8,
    limiter: Limiter,
    largest_workgroup: Option<u32>,
    next: Option<Next>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// The most that a kernel may use for more waves to fit.
#[derive(Serialize)]
struct Next {
    waves: u8,
    vgprs: u16,
    agprs: u16,
    sgprs: u16,
    lds: u32,
    #[serde(skip)]
    cut: Resources,
}

impl Figures {
    fn new(subtarget: &Subtarget, kernel: Resources) -> Figures {
        let (waves, limiter, error) = match subtarget.occupancy(kernel) {
            Ok(occupancy) => (occupancy.waves(), occupancy.limiter(), None),
            Err(error) => (0, error.limiter(), Some(error.to_string())),
        };
        let next = subtarget.next_wave(kernel).map(|cut| Next {
            waves: waves_of(subtarget, cut),
            vgprs: cut.vgprs(),
            agprs: cut.agprs(),
            sgprs: cut.sgprs(),
            lds: cut.lds_bytes(),
            cut,
        });
        Figures {
            target: subtarget.target_id(),
            wave_size: subtarget.wave_size().lanes(),
            vgpr_blocks: subtarget
                .vgpr_blocks(subtarget.total_vgprs(kernel.vgprs(), kernel.agprs())),
            sgpr_blocks: subtarget.sgpr_blocks(kernel.sgprs()),
            waves,
            max_waves: subtarget.max_waves_per_simd(),
            limiter,
            largest_workgroup: subtarget.largest_workgroup(kernel).ok(),
            next,
            error,
        }
    }

    fn describe(&self, table: &mut dyn Write) -> io::Result<()> {
        writeln!(table, "target\t{}, wave{}", self.target, self.wave_size)?;
        writeln!(table, "waves\t{} of {} on a SIMD", self.waves, self.max_waves)?;
        writeln!(table, "limiter\t{}", self.limiter)?;
        writeln!(table, "VGPR blocks\t{}", joined(self.vgpr_blocks))?;
        writeln!(table, "SGPR blocks\t{}", joined(self.sgpr_blocks))
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let (subtarget, kernel) = (args.subtarget()?, args.kernel());
    let figures = Figures::new(&subtarget, kernel);
    if output.is_json() {
        output.record(&figures)?;
    } else if figures.error.is_none() {
        output.table(|table| {
            figures.describe(table)?;
            if let Some((size, largest)) = kernel.workgroup_size().zip(figures.largest_workgroup)
                && size > largest
            {
                let reason = format!("these registers allow at most {largest}");
                writeln!(table, "warning\ta workgroup of {size} cannot be launched: {reason}")?;
            }
            advise(table, &subtarget, kernel, &figures)?;
            writeln!(table)?;
            chart(table, &subtarget, kernel)
        })?;
    }
    let Some(error) = figures.error else { return Ok(Answer::Yes) };
    report(format_args!("the kernel cannot start on {}: {error}", subtarget.gpu()));
    Ok(Answer::No)
}

/// Zero if the kernel cannot start.
fn waves_of(subtarget: &Subtarget, kernel: Resources) -> u8 {
    subtarget.occupancy(kernel).map_or(0, |occupancy| occupancy.waves())
}

fn advise(
    table: &mut dyn Write,
    subtarget: &Subtarget,
    kernel: Resources,
    figures: &Figures,
) -> io::Result<()> {
    match figures.next {
        Some(Next { waves, cut, .. }) => {
            writeln!(table, "for {waves} waves\tcut {}", cuts(kernel, cut))
        }
        None if figures.limiter == Limiter::Hardware => Ok(()),
        None => writeln!(table, "for more\t{}", other_size(subtarget, kernel, figures.waves)),
    }
}

fn cuts(kernel: Resources, cut: Resources) -> String {
    let amounts =
        |of: Resources| [of.vgprs().into(), of.agprs().into(), of.sgprs().into(), of.lds_bytes()];
    let each =
        ["VGPRs", "AGPRs", "SGPRs", "LDS bytes"].into_iter().zip(amounts(kernel)).zip(amounts(cut));
    let changed = each.filter(|((_, from), to)| from != to);
    joined(changed.map(|((name, from), to)| format!("{name} from {from} to {to}")))
}

/// The advice when cutting is not enough: the nearest workgroup size that lets more waves fit.
fn other_size(subtarget: &Subtarget, kernel: Resources, waves: u8) -> String {
    let lanes = subtarget.wave_size().lanes();
    let fitting = |kernel| waves_of(subtarget, kernel);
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
    let waves_with =
        |vgprs: &u16| usize::from(waves_of(subtarget, kernel.with_agprs(0).with_vgprs(*vgprs)));
    let counts: Vec<u16> = (1..=subtarget.addressable_vgprs()).collect();
    writeln!(table, "{}\tWAVES", if kernel.agprs() > 0 { "VGPRS WITH AGPRS" } else { "VGPRS" })?;
    for range in counts.chunk_by(|a, b| waves_with(a) == waves_with(b)) {
        let (first, last, waves) = (range[0], range[range.len() - 1], waves_with(&range[0]));
        let mark = if range.contains(&own) { "  <- this kernel" } else { "" };
        writeln!(table, "{first}-{last}\t{} {waves}{mark}", "██".repeat(waves))?;
    }
    Ok(())
}
