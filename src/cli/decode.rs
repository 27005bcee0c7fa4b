//! `decode`: 16-bit immediates as the instructions that hold them.

use std::io::{self, Write};

use anyhow::Result;

use crate::cli::output::{Output, report};
use crate::cli::text::joined;
use crate::job::{self, DecodedRecord, parse};
use crate::{Answer, Subtarget};

/// Print the immediate of a wait, s_delay_alu, s_sendmsg, s_getreg or s_setreg as assembler text
#[derive(clap::Args)]
#[command(after_help = "\
An operand that the immediate does not hold is shown as null, s0, s[0:1] or 0.

Examples:
  amdgpu-target decode gfx90a s_waitcnt 0xc07f 0x0f70
  amdgpu-target decode gfx1201 s_wait_loadcnt_dscnt 0x201")]
pub struct Args {
    /// The processor
    #[arg(value_name = "TARGET", value_parser = parse::subtarget)]
    subtarget: Subtarget,

    /// The instruction, such as s_waitcnt or s_getreg_b32
    mnemonic: String,

    /// Immediates, in decimal or 0x hexadecimal
    #[arg(value_name = "VALUE", required = true, value_parser = parse::number::<u16>)]
    values: Vec<u16>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let decoded = job::decode(&args.subtarget, &args.mnemonic, &args.values)?;
    if output.is_json() {
        decoded.iter().try_for_each(|it| match it {
            Ok(record) => output.record(record),
            Err(refusal) => output.record(refusal),
        })?;
    } else {
        output.table(|table| {
            decoded.iter().zip(&args.values).try_for_each(|(it, value)| match it {
                Ok(record) => row(table, record),
                Err(refusal) => {
                    report(format_args!("{value:#06x}: {}", refusal.error));
                    Ok(())
                }
            })
        })?;
    }
    Ok(Answer::checked(decoded.iter().all(Result::is_ok)))
}

fn row(table: &mut dyn Write, record: &DecodedRecord) -> io::Result<()> {
    write!(table, "{:#06x}\t{}", record.value, record.text)?;
    let counts = Vec::from_iter(record.counters.iter().map(|(it, count)| format!("{it} {count}")));
    if !counts.is_empty() {
        write!(table, "\t; {}", joined(counts))?;
    }
    if record.ignored {
        write!(table, "; this GPU ignores these counts and waits for everything")?;
    }
    writeln!(table)
}
