//! `builtin`: an OpenCL built-in's symbol, taken apart and mangled again.

use std::io::{self, Write};

use crate::opencl::{Builtin, BuiltinError, BuiltinErrorKind, Function, Prefix};
use anyhow::Result;
use serde_json::{Value, json};

use crate::Answer;
use crate::cli::output::Output;
use crate::cli::text::{QUOTED, joined, shortened};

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
        let symbol = typed.trim().trim_start_matches('@').trim_matches('"');
        match Builtin::parse(symbol) {
            Ok(builtin) if output.is_json() => output.record(&record(symbol, builtin))?,
            Ok(builtin) => {
                write!(output, "{separator}")?;
                output.table(|table| describe(table, symbol, builtin))?;
                separator = "\n";
            }
            Err(error) => {
                let (reason, offset) = (explain(symbol, error), error.offset());
                let record = json!({ "input": symbol, "error": reason, "offset": offset });
                output.refuse(&record, format_args!("{}: {reason}", shortened(symbol, QUOTED)))?;
                answer = Answer::No;
            }
        }
    }
    Ok(answer)
}

/// The error, with a word more for the commonest slip: a function's name in place of a symbol.
fn explain(symbol: &str, error: BuiltinError) -> String {
    let prefixes = [Prefix::None, Prefix::Native, Prefix::Half];
    let mut stems = prefixes.iter().filter_map(|prefix| symbol.strip_prefix(prefix.name()));
    if error.kind() == BuiltinErrorKind::NotMangled
        && stems.any(|stem| Function::from_name(stem).is_some_and(Function::is_mangled))
    {
        let start = format!("_Z{}{symbol}", symbol.len());
        format!("this function is overloaded, so give a mangled name: {start} and then its types")
    } else {
        error.to_string()
    }
}

fn record(symbol: &str, builtin: Builtin) -> Value {
    let params: Vec<String> = builtin.params().iter().map(ToString::to_string).collect();
    let leads: Vec<String> = builtin.leads().iter().flatten().map(ToString::to_string).collect();
    json!({
        "input": symbol,
        "name": builtin.name().to_string(),
        "function": builtin.function(),
        "prefix": builtin.prefix().name().strip_suffix('_'),
        "params": params,
        "leads": leads,
        "returns": builtin.return_type().to_string(),
        "mangled": builtin,
        "declared": builtin.is_declared(),
        "ir": builtin.ir_declaration().to_string(),
    })
}

fn describe(table: &mut dyn Write, symbol: &str, builtin: Builtin) -> io::Result<()> {
    writeln!(table, "function\t{}", builtin.prototype())?;
    writeln!(table, "leads\t{}", joined(builtin.leads().iter().flatten()))?;
    let mangled = builtin.to_string();
    if mangled == symbol {
        writeln!(table, "mangled\t{mangled}")?;
    } else {
        writeln!(table, "mangled\t{mangled} (clang's spelling of {symbol})")?;
    }
    writeln!(table, "in opencl-c.h\t{}", if builtin.is_declared() { "yes" } else { "no" })?;
    writeln!(table, "LLVM IR\t{}", builtin.ir_declaration())
}
