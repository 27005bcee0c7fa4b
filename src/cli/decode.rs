//! `decode`: 16-bit immediates as the instructions that hold them.

use std::collections::BTreeMap;
use std::io::Write;

use crate::Subtarget;
use crate::operand::{ControlInstruction, ControlOp};
use anyhow::{Context, Result};
use serde_json::json;

use crate::Answer;
use crate::cli::output::{Output, report};
use crate::cli::text::joined;
use crate::cli::{input, target};

/// Print the immediate of a wait, s_delay_alu, s_sendmsg, s_getreg or s_setreg as assembler text
#[derive(clap::Args)]
#[command(after_help = "\
An operand that the immediate does not hold is shown as null, s0, s[0:1] or 0.

Examples:
  amdgpu-target decode gfx90a s_waitcnt 0xc07f 0x0f70
  amdgpu-target decode gfx1201 s_wait_loadcnt_dscnt 0x201")]
pub struct Args {
    /// The processor
    #[arg(value_name = "TARGET", value_parser = target::parse_subtarget)]
    subtarget: Subtarget,

    /// The instruction, such as s_waitcnt or s_getreg_b32
    mnemonic: String,

    /// Immediates, in decimal or 0x hexadecimal
    #[arg(value_name = "VALUE", required = true, value_parser = input::number::<u16>)]
    values: Vec<u16>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let subtarget = &args.subtarget;
    let op = ControlOp::from_name(args.mnemonic.trim()).with_context(|| {
        let known = ControlOp::all().filter(|op| op.is_supported(subtarget));
        let known = joined(known.map(|op| op.name(subtarget)));
        format!("cannot decode `{}`; {} has: {known}", args.mnemonic, subtarget.gpu())
    })?;
    let decoded: Vec<_> =
        args.values.iter().map(|&it| (it, ControlInstruction::new(op, it, subtarget))).collect();

    if output.is_json() {
        for (value, instruction) in &decoded {
            output.record(&match instruction {
                Ok(it) => {
                    let counters: BTreeMap<_, _> = it.counts().collect();
                    let mut record =
                        json!({ "value": value, "text": it.display(), "counters": counters });
                    if it.ignores_immediate() {
                        record["ignored"] = json!(true);
                    }
                    record
                }
                Err(error) => json!({ "value": value, "error": error.to_string() }),
            })?;
        }
    } else {
        output.table(|table| {
            decoded.iter().try_for_each(|(value, it)| match it {
                Ok(instruction) => row(table, instruction),
                Err(error) => {
                    report(format_args!("{value:#06x}: {error}"));
                    Ok(())
                }
            })
        })?;
    }
    Ok(Answer::checked(decoded.iter().all(|(_, it)| it.is_ok())))
}

fn row(table: &mut dyn Write, instruction: &ControlInstruction) -> std::io::Result<()> {
    write!(table, "{:#06x}\t{instruction}", instruction.immediate())?;
    let counts: Vec<_> = instruction.counts().map(|(it, count)| format!("{it} {count}")).collect();
    if !counts.is_empty() {
        write!(table, "\t; {}", joined(counts))?;
    }
    if instruction.ignores_immediate() {
        write!(table, "; this GPU ignores these counts and waits for everything")?;
    }
    writeln!(table)
}
