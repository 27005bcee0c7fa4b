//! `occupancy`: how many waves of a kernel fit, and how to fit more.

use std::io::{self, Write};

use anyhow::Result;

use crate::cli::output::{Output, report};
use crate::cli::text::joined;
use crate::job::{self, OccupancyOptions, parse};
use crate::summary::OccupancySummary;
use crate::{Answer, DynamicVgprs, Limiter, OccupancyAdvice, Subtarget, WaveSize};

/// Work out how many waves of a kernel fit on a SIMD, and what to cut to fit more
#[derive(clap::Args)]
#[command(after_help = "A resource that is left out sets no limit.

Example:
  amdgpu-target occupancy gfx90a --vgprs 84 --sgprs 40 --lds 8192 --workgroup 256")]
pub struct Args {
    /// The processor
    #[arg(value_name = "TARGET", value_parser = parse::subtarget)]
    subtarget: Subtarget,

    /// Architectural VGPRs or, without --agprs, the total with them
    #[arg(long, value_name = "N", value_parser = parse::number::<u16>)]
    vgprs: Option<u16>,

    /// Accumulation VGPRs
    #[arg(long, value_name = "N", value_parser = parse::number::<u16>)]
    agprs: Option<u16>,

    /// SGPRs, with VCC, flat scratch and the xnack mask
    #[arg(long, value_name = "N", value_parser = parse::number::<u16>)]
    sgprs: Option<u16>,

    /// LDS for each workgroup
    #[arg(long, value_name = "BYTES", value_parser = parse::number::<u32>)]
    lds: Option<u32>,

    /// Work-items in a workgroup
    #[arg(long, value_name = "N", value_parser = parse::number::<u32>)]
    workgroup: Option<u32>,

    /// Lanes in a wave [default: the processor's]
    #[arg(long, value_name = "32|64", value_parser = parse::wave_size)]
    wave: Option<WaveSize>,

    /// Keep each workgroup on one compute unit
    #[arg(long)]
    cu_mode: bool,

    /// Allocate VGPRs as the wave runs, in blocks of this size
    #[arg(long, value_name = "16|32", value_parser = parse::dynamic_vgprs)]
    dynamic_vgprs: Option<DynamicVgprs>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let Args { vgprs, agprs, sgprs, lds, workgroup, wave, cu_mode, dynamic_vgprs, .. } = *args;
    let options =
        OccupancyOptions { vgprs, agprs, sgprs, lds, workgroup, wave, cu_mode, dynamic_vgprs };
    let (subtarget, kernel) = job::occupancy(args.subtarget, &options)?;
    let figures = OccupancySummary::new(&subtarget, kernel);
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
