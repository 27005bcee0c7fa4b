//! `builtin`: an OpenCL built-in's symbol, taken apart and mangled again.

use std::io::{self, Write};

use anyhow::Result;

use crate::Answer;
use crate::cli::output::Output;
use crate::cli::text::{QUOTED, joined, shortened};
use crate::job::{self, BuiltinRecord};

/// Show an OpenCL built-in's types, its IR declaration and the symbol that links
#[derive(clap::Args)]
#[command(after_help = "Example:
  amdgpu-target builtin _Z6sincosDv4_fPU3AS5S_ _Z10native_expf __read_pipe_2")]
pub struct Args {
    /// A symbol, alone or as LLVM IR writes it (@_Z3sinf)
    #[arg(required = true, value_name = "MANGLED")]
    symbols: Vec<String>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let (mut answer, mut separator) = (Answer::Yes, "");
    for typed in &args.symbols {
        match job::builtin(typed) {
            Ok(record) if output.is_json() => output.record(&record)?,
            Ok(record) => {
                write!(output, "{separator}")?;
                output.table(|table| describe(table, &record))?;
                separator = "\n";
            }
            Err(refusal) => {
                let symbol = shortened(refusal.input.as_deref().unwrap_or(typed), QUOTED);
                output.refuse(&refusal, format_args!("{symbol}: {}", refusal.error))?;
                answer = Answer::No;
            }
        }
    }
    Ok(answer)
}

fn describe(table: &mut dyn Write, record: &BuiltinRecord) -> io::Result<()> {
    let BuiltinRecord { input, mangled, leads, declared, ir, .. } = record;
    writeln!(table, "function\t{}", mangled.prototype())?;
    writeln!(table, "leads\t{}", joined(leads))?;
    if mangled.to_string() == *input {
        writeln!(table, "mangled\t{mangled}")?;
    } else {
        writeln!(table, "mangled\t{mangled} (clang's spelling of {input})")?;
    }
    writeln!(table, "in opencl-c.h\t{}", if *declared { "yes" } else { "no" })?;
    writeln!(table, "LLVM IR\t{ir}")
}
