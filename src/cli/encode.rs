//! `encode`: instructions as machine code.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::cli::output::Output;
use crate::cli::text::joined;
use crate::job::{EncodedRecord, File, LineEncoder, Refusal, parse};
use crate::{Answer, Subtarget, WaveSize};

/// Encode instructions as machine code
#[derive(clap::Args)]
#[command(after_help = "\
A refused line is reported with its number and cause, and the others are still encoded.
A file is read as it stands: symbols, macros and .if are not evaluated. An .amdgcn_target for
another processor is a refused line.

Examples:
  amdgpu-target encode gfx90a 'v_add_f32 v0, 1.5, v1' 's_waitcnt vmcnt(0) lgkmcnt(1)'
  amdgpu-target encode gfx1201 --file kernel.s --json")]
pub struct Args {
    /// The processor
    #[arg(value_name = "TARGET", value_parser = parse::subtarget)]
    subtarget: Subtarget,

    /// Instructions, in any letter case
    #[arg(value_name = "LINE", required_unless_present = "file", conflicts_with = "file")]
    lines: Vec<String>,

    /// An assembly file, or - for standard input. Its waits, s_delay_alu, s_sendmsg, s_getreg and
    /// s_setreg are encoded, and other instructions are passed over
    #[arg(long)]
    file: Option<PathBuf>,

    /// Encode every instruction of the file
    #[arg(long, requires = "file")]
    all: bool,

    /// Lanes in a wave [default: the processor's]
    #[arg(long, value_name = "32|64", value_parser = parse::wave_size)]
    wave: Option<WaveSize>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let encoder = LineEncoder::new(args.subtarget, args.wave)?;
    match &args.file {
        Some(path) => show(encoder.source(&File::from(path).read_text()?, args.all), output),
        None => show((1..).zip(&args.lines).flat_map(|(line, it)| encoder.line(line, it)), output),
    }
}

fn show(
    records: impl Iterator<Item = Result<EncodedRecord, Refusal>>,
    output: &mut Output,
) -> Result<Answer> {
    let mut answer = Answer::Yes;
    if !output.is_json() {
        writeln!(output, "  line  value   {:24}  instruction", "bytes")?;
    }
    for record in records {
        answer = answer.and(Answer::checked(record.is_ok()));
        match record {
            Err(it) => output.refuse(&it, format_args!("line {}: {}", joined(it.line), it.error)),
            Ok(record) if output.is_json() => output.record(&record),
            Ok(record) => {
                let (line, bytes) = (record.line, record.hex());
                let value = record.value.map_or("-".to_owned(), |value| format!("{value:#06x}"));
                writeln!(output, "{line:6}  {value:6}  {bytes:24}  {record}")
            }
        }?;
    }
    Ok(answer)
}
