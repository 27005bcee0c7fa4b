//! `encode`: instructions as machine code.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use crate::cli::output::Output;
use crate::cli::text::{QUOTED, shortened};
use crate::cli::{input, target};
use crate::isa::Encoder;
use crate::operand::{ControlInstruction, Statement, statements};
use crate::{Answer, AsmErrorKind, Subtarget, WaveSize};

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
    #[arg(value_name = "TARGET", value_parser = target::parse_subtarget)]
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
    #[arg(long, value_name = "32|64", value_parser = target::parse_wave_size)]
    wave: Option<WaveSize>,
}

#[derive(Serialize)]
struct Encoded {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u16>,
    bytes: String,
    text: String,
}

/// An instruction, or why it is refused.
#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Encoded(Encoded),
    Refused { error: String },
}

#[derive(Serialize)]
struct Record {
    line: usize,
    #[serde(flatten)]
    outcome: Outcome,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let subtarget = &match args.wave {
        Some(size) => args.subtarget.try_with_wave_size(size)?,
        None => args.subtarget,
    };
    let encoder = Encoder::new(subtarget);
    let any = |statement| {
        control(statement, subtarget).unwrap_or_else(|| other(statement, encoder.as_ref()))
    };
    let Some(path) = &args.file else {
        let records = args.lines.iter().zip(1..).flat_map(|(text, line)| {
            let mut outcomes = Vec::from_iter(statements(text).map(any));
            // Unlike a file, an argument may not be empty.
            if outcomes.is_empty() {
                outcomes.push(Outcome::Refused { error: "expected an instruction".to_owned() });
            }
            outcomes.into_iter().map(move |outcome| Record { line, outcome })
        });
        return show_all(records, output);
    };
    let source = input::read_text(path)?;
    let records = statements(&source).for_gpu(subtarget.gpu()).filter_map(|statement| {
        let outcome = if args.all { any(statement) } else { control(statement, subtarget)? };
        Some(Record { line: statement.line(), outcome })
    });
    show_all(records, output)
}

/// `None` if it is no control instruction. Those have a value, and are known for more processors.
fn control(statement: Statement, subtarget: &Subtarget) -> Option<Outcome> {
    match statement.text().and_then(|text| ControlInstruction::parse_lenient(text, subtarget)) {
        Ok(it) => Some(encoded(Some(it.immediate()), it.encode().as_bytes(), it)),
        Err(error) if error.kind() == AsmErrorKind::UnknownInstruction => None,
        Err(error) => Some(refused(statement, error.offset(), error)),
    }
}

fn other(statement: Statement, encoder: Option<&Encoder>) -> Outcome {
    match encoder.zip(statement.text().ok()).map(|(encoder, text)| encoder.parse(text)) {
        Some(Ok(it)) => encoded(None, it.bytes(), it),
        Some(Err(error)) => refused(statement, error.offset(), error),
        None => refused(
            statement,
            0,
            "only the waits and control instructions of this processor are known",
        ),
    }
}

fn encoded(value: Option<u16>, code: &[u8], text: impl ToString) -> Outcome {
    let bytes = code.iter().map(|byte| format!("{byte:02x}")).collect();
    Outcome::Encoded(Encoded { value, bytes, text: text.to_string() })
}

/// The cause, and the text from the place that it points at.
fn refused(statement: Statement, offset: usize, cause: impl ToString) -> Outcome {
    let cause = cause.to_string();
    let error =
        match statement.text().map(|text| text.get(offset..).and_then(|it| it.lines().next())) {
            Ok(Some(rest)) => format!("{cause}, at `{}`", shortened(rest, QUOTED)),
            Ok(None) => format!("{cause}, at the end"),
            Err(_) => cause,
        };
    Outcome::Refused { error }
}

fn show_all(records: impl Iterator<Item = Record>, output: &mut Output) -> Result<Answer> {
    let mut answer = Answer::Yes;
    if !output.is_json() {
        writeln!(output, "  line  value   {:24}  instruction", "bytes")?;
    }
    for record in records {
        answer = answer.and(Answer::checked(matches!(record.outcome, Outcome::Encoded(_))));
        show(&record, output)?;
    }
    Ok(answer)
}

fn show(record: &Record, output: &mut Output) -> io::Result<()> {
    let line = record.line;
    match &record.outcome {
        Outcome::Refused { error } => output.refuse(record, format_args!("line {line}: {error}")),
        _ if output.is_json() => output.record(record),
        Outcome::Encoded(Encoded { value, bytes, text }) => {
            let value = value.map_or("-".to_owned(), |value| format!("{value:#06x}"));
            writeln!(output, "{line:6}  {value:6}  {bytes:24}  {text}")
        }
    }
}
