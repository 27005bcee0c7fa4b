//! `encode`: the 16-bit immediates of waits and symbolic operands.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::operand::{ControlInstruction, Statement, statements};
use crate::{AsmError, AsmErrorKind, Subtarget};
use anyhow::Result;
use serde::Serialize;

use crate::Answer;
use crate::cli::output::Output;
use crate::cli::text::{QUOTED, shortened};
use crate::cli::{input, target};

/// Encode the immediate of waits, s_delay_alu, s_sendmsg, s_getreg and s_setreg
#[derive(clap::Args)]
#[command(after_help = "\
A refused line is reported with its number and cause, and the others are still encoded.
A file is read as it stands: symbols, macros and .if are not evaluated. An .amdgcn_target for
another processor is a refused line.

Examples:
  amdgpu-target encode gfx90a 's_waitcnt vmcnt(0) lgkmcnt(1)'
  amdgpu-target encode gfx1201 --file kernel.s --json")]
pub struct Args {
    /// The processor
    #[arg(value_name = "TARGET", value_parser = target::parse_subtarget)]
    subtarget: Subtarget,

    /// Instructions, in any letter case
    #[arg(value_name = "LINE", required_unless_present = "file", conflicts_with = "file")]
    lines: Vec<String>,

    /// An assembly file, or - for standard input. Other instructions in it are passed over
    #[arg(long)]
    file: Option<PathBuf>,
}

/// A line's number, and its instruction or why it is refused.
type Line<'a> = (usize, Result<ControlInstruction<'a>, String>);

#[derive(Serialize)]
#[serde(untagged)]
enum Record<'a> {
    Encoded { line: usize, value: u16, text: &'a str },
    Refused { line: usize, error: &'a str },
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let subtarget = &args.subtarget;
    let Some(path) = &args.file else {
        let lines =
            args.lines.iter().zip(1..).flat_map(|(text, line)| typed(text, line, subtarget));
        return encode(lines, output);
    };
    let source = input::read_text(path)?;
    let lines = statements(&source).for_gpu(subtarget.gpu()).filter_map(|statement| {
        match parse(statement, subtarget) {
            Err(error) if error.kind() == AsmErrorKind::UnknownInstruction => None,
            parsed => Some((statement.line(), parsed.map_err(|error| explain(statement, error)))),
        }
    });
    encode(lines, output)
}

/// The instructions in one argument. Unlike a file, it may not hold others, or none.
fn typed<'a>(text: &str, line: usize, subtarget: &'a Subtarget) -> Vec<Line<'a>> {
    let parsed = |it| (line, parse(it, subtarget).map_err(|error| explain(it, error)));
    let mut lines: Vec<Line> = statements(text).map(parsed).collect();
    if lines.is_empty() {
        lines.push((line, Err("expected an instruction".to_owned())));
    }
    lines
}

fn parse<'a>(it: Statement, subtarget: &'a Subtarget) -> Result<ControlInstruction<'a>, AsmError> {
    ControlInstruction::parse_lenient(it.text()?, subtarget)
}

/// The cause, and the text from the place that it points at.
fn explain(statement: Statement, error: AsmError) -> String {
    let Ok(text) = statement.text() else { return error.to_string() };
    match text.get(error.offset()..).and_then(|rest| rest.lines().next()) {
        Some(rest) => format!("{error}, at `{}`", shortened(rest, QUOTED)),
        None => format!("{error}, at the end"),
    }
}

fn encode<'a>(lines: impl Iterator<Item = Line<'a>>, output: &mut Output) -> Result<Answer> {
    let mut answer = Answer::Yes;
    if !output.is_json() {
        writeln!(output, "  line  value   instruction")?;
    }
    for (line, parsed) in lines {
        match parsed {
            Ok(instruction) => {
                let (value, text) = (instruction.immediate(), instruction.display());
                show(&Record::Encoded { line, value, text: text.as_str() }, output)?;
            }
            Err(error) => {
                answer = Answer::No;
                show(&Record::Refused { line, error: &error }, output)?;
            }
        }
    }
    Ok(answer)
}

fn show(record: &Record, output: &mut Output) -> io::Result<()> {
    match record {
        Record::Refused { line, error } => {
            output.refuse(record, format_args!("line {line}: {error}"))
        }
        _ if output.is_json() => output.record(record),
        Record::Encoded { line, value, text } => writeln!(output, "{line:6}  {value:#06x}  {text}"),
    }
}
