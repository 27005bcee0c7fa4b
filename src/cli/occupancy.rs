//! `occupancy`: how many waves of a kernel fit, and how to fit more.

use std::io::{self, Write};

use crate::host::OccupancySummary;
use crate::{
    DynamicVgprs, Limiter, OccupancyAdvice, Resources, Subtarget, WaveSize, WorkgroupMode,
};
use anyhow::{Context, Result};

use crate::Answer;
use crate::cli::output::{Output, report};
use crate::cli::text::joined;
use crate::cli::{input, target};

/// Work out how many waves of a kernel fit on a SIMD, and what to cut to fit more
#[derive(clap::Args)]
#[command(after_help = "A resource that is left out sets no limit.

Example:
  amdgpu-target occupancy gfx90a --vgprs 84 --sgprs 40 --lds 8192 --workgroup 256")]
pub struct Args {
    /// The processor
    #[arg(value_name = "TARGET", value_parser = target::parse_subtarget)]
    pub subtarget: Subtarget,

    /// Architectural VGPRs or, without --agprs, the total with them
    #[arg(long, value_name = "N", value_parser = input::number::<u16>)]
    pub vgprs: Option<u16>,

    /// Accumulation VGPRs
    #[arg(long, value_name = "N", value_parser = input::number::<u16>)]
    pub agprs: Option<u16>,

    /// SGPRs, with VCC, flat scratch and the xnack mask
    #[arg(long, value_name = "N", value_parser = input::number::<u16>)]
    pub sgprs: Option<u16>,

    /// LDS for each workgroup
    #[arg(long, value_name = "BYTES", value_parser = input::number::<u32>)]
    pub lds: Option<u32>,

    /// Work-items in a workgroup
    #[arg(long, value_name = "N", value_parser = input::number::<u32>)]
    pub workgroup: Option<u32>,

    /// Lanes in a wave [default: the processor's]
    #[arg(long, value_name = "32|64", value_parser = target::parse_wave_size)]
    pub wave: Option<WaveSize>,

    /// Keep each workgroup on one compute unit
    #[arg(long)]
    pub cu_mode: bool,

    /// Allocate VGPRs as the wave runs, in blocks of this size
    #[arg(long, value_name = "16|32", value_parser = block_size)]
    pub dynamic_vgprs: Option<DynamicVgprs>,
}

pub fn block_size(text: &str) -> Result<DynamicVgprs> {
    let size = Some(input::number(text)?);
    let modes = [DynamicVgprs::Blocks16, DynamicVgprs::Blocks32];
    modes.into_iter().find(|mode| mode.block_size() == size).context("expected 16 or 32")
}

impl Args {
    pub fn subtarget(&self) -> Result<Subtarget> {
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

    pub fn kernel(&self) -> Resources {
        let kernel = Resources::new()
            .with_vgprs(self.vgprs.unwrap_or(0))
            .with_agprs(self.agprs.unwrap_or(0))
            .with_sgprs(self.sgprs.unwrap_or(0))
            .with_lds_bytes(self.lds.unwrap_or(0));
        self.workgroup.map_or(kernel, |size| kernel.with_workgroup_size(size))
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let figures = OccupancySummary::new(&args.subtarget()?, args.kernel());
    if output.is_json() {
        output.record(&figures)?;
    } else if has_table(&figures) {
        output.table(|table| {
            writeln!(table, "target\t{}, wave{}", figures.target, figures.wave_size)?;
            describe(table, &figures)?;
            writeln!(table, "VGPR blocks\t{}", joined(figures.vgpr_blocks))?;
            writeln!(table, "SGPR blocks\t{}", joined(figures.sgpr_blocks))?;
            if let Some((size, largest)) = args.workgroup.zip(figures.largest_workgroup)
                && size > largest
            {
                let reason = format!("these registers allow at most {largest}");
                writeln!(table, "warning\ta workgroup of {size} cannot be launched: {reason}")?;
            }
            advise(table, &figures)
        })?;
    }
    let Some(error) = figures.error else { return Ok(Answer::Yes) };
    report(format_args!("the kernel cannot start on {}: {error}", args.subtarget.gpu()));
    Ok(Answer::No)
}

/// Whether the kernel starts, or a cut would let it.
pub fn has_table(figures: &OccupancySummary) -> bool {
    figures.error.is_none() || figures.next.is_some()
}

/// The waves and their limiter, and what compilers say otherwise.
pub fn describe(table: &mut dyn Write, figures: &OccupancySummary) -> io::Result<()> {
    writeln!(table, "waves\t{} of {} on a SIMD", figures.waves, figures.max_waves)?;
    writeln!(table, "limiter\t{}", figures.limiter)?;
    if let Some(count) = figures.workgroups {
        writeln!(table, "workgroups\t{count} at a time")?;
    }
    let (newer, older) = (figures.compiler_waves, figures.older_compiler_waves);
    if let Some(printed) = newer {
        let who = if older == newer { "LLVM 22 and 24 print" } else { "LLVM 24 prints" };
        let reason = if printed < figures.waves || figures.limiter == Limiter::Lds {
            "the hardware hands out LDS otherwise"
        } else {
            "that does not count whole workgroups"
        };
        writeln!(table, "compilers\t{who} {printed}: {reason}")?;
    }
    if let Some(printed) = older.filter(|_| older != newer) {
        let reason = "it does not count the trap handler's SGPRs or round up to whole blocks";
        writeln!(table, "older compilers\tLLVM 22 prints {printed}: {reason}")?;
    }
    Ok(())
}

/// What to cut, and a bar for each range of VGPR counts that gives the kernel one number of waves.
pub fn advise(table: &mut dyn Write, figures: &OccupancySummary) -> io::Result<()> {
    match (figures.advice(), figures.next) {
        (None | Some(OccupancyAdvice::Full), _) => {}
        (Some(advice), Some(next)) => writeln!(table, "for {} waves\t{advice}", next.waves)?,
        (Some(advice), None) => writeln!(table, "for more\t{advice}")?,
    }
    let (own, has_agprs) = (figures.total_vgprs().max(1), figures.resources().agprs() > 0);
    writeln!(table, "\n{}\tWAVES", if has_agprs { "VGPRS WITH AGPRS" } else { "VGPRS" })?;
    for (range, waves) in figures.waves_by_vgprs() {
        let (first, last, bar) = (range.start(), range.end(), "██".repeat(waves.into()));
        let mark = if range.contains(&own) { "  <- this kernel" } else { "" };
        writeln!(table, "{first}-{last}\t{bar} {waves}{mark}")?;
    }
    Ok(())
}
