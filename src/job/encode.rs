//! `encode`: instructions as machine code.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::error::{JobError, Result};
use super::sink::Refusal;
use super::text::{QUOTED, hex_pair, shortened};
use crate::isa::{Encoder, OwnedInstruction};
use crate::operand::{ControlInstruction, Statement, statements};
use crate::{AsmErrorKind, Subtarget, WaveSize};

/// An instruction with its machine code. It prints as the disassembler does, and only when asked to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncodedRecord {
    /// The number of its line, from 1.
    pub line: usize,
    /// The immediate of a wait or another control instruction.
    pub value: Option<u16>,
    instruction: Instruction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Instruction {
    Control { code: Vec<u8>, text: String },
    Other(OwnedInstruction),
}

impl EncodedRecord {
    /// Its machine code.
    pub fn code(&self) -> &[u8] {
        match &self.instruction {
            Instruction::Control { code, .. } => code,
            Instruction::Other(it) => it.bytes(),
        }
    }

    /// That in lower-case hexadecimal, in the order of memory.
    pub fn hex(&self) -> String {
        let pairs = Vec::from_iter(self.code().iter().map(|&byte| hex_pair(byte)));
        String::from_utf8(pairs.into_flattened()).unwrap_or_default()
    }
}

impl Display for EncodedRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.instruction {
            Instruction::Control { text, .. } => f.write_str(text),
            Instruction::Other(it) => write!(f, "{it}"),
        }
    }
}

impl Serialize for EncodedRecord {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keys {
            line: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            value: Option<u16>,
            bytes: String,
            text: String,
        }
        Keys { line: self.line, value: self.value, bytes: self.hex(), text: self.to_string() }
            .serialize(out)
    }
}

type Encoded = Result<EncodedRecord, Refusal>;

/// Encodes lines as they stand, with no symbols or macros. A refused line stops no other.
#[derive(Clone, Debug)]
pub struct LineEncoder {
    subtarget: Subtarget,
    /// Control instructions are known for more processors than this is.
    encoder: Option<Encoder>,
}

impl LineEncoder {
    /// For `subtarget`, in its own wave size or in `wave`.
    ///
    /// # Errors
    ///
    /// If the processor lacks that size.
    #[inline]
    pub fn new(mut subtarget: Subtarget, wave: Option<WaveSize>) -> Result<LineEncoder> {
        if let Some(size) = wave {
            subtarget = subtarget.try_with_wave_size(size).map_err(JobError::new)?;
        }
        Ok(LineEncoder { encoder: Encoder::new(&subtarget), subtarget })
    }

    /// The instructions of `text`, which all count as line `number`. Text with none is refused.
    pub fn line(&self, number: usize, text: &str) -> impl Iterator<Item = Encoded> {
        let (mut rest, mut is_first) = (statements(text), true);
        std::iter::from_fn(move || match (rest.next(), std::mem::take(&mut is_first)) {
            (Some(statement), _) => Some(self.any(number, statement)),
            (None, true) => Some(Err(at_line(number, "expected an instruction"))),
            (None, false) => None,
        })
    }

    /// The control instructions of an assembly file, or with `takes_all` every instruction. An
    /// `.amdgcn_target` for another processor is a refused line.
    pub fn source(&self, text: &str, takes_all: bool) -> impl Iterator<Item = Encoded> {
        statements(text).for_gpu(self.subtarget.gpu()).filter_map(move |it| match takes_all {
            true => Some(self.any(it.line(), it)),
            false => self.control(it.line(), it),
        })
    }

    /// `None` if it is no control instruction.
    fn control(&self, line: usize, statement: Statement) -> Option<Encoded> {
        let parse = |text| ControlInstruction::parse_lenient(text, &self.subtarget);
        match statement.text().and_then(parse) {
            Ok(it) => {
                let (code, text) = (it.encode().as_bytes().to_vec(), it.to_string());
                let instruction = Instruction::Control { code, text };
                Some(Ok(EncodedRecord { line, value: Some(it.immediate()), instruction }))
            }
            Err(error) if error.kind() == AsmErrorKind::UnknownInstruction => None,
            Err(error) => Some(refused(line, statement, error.offset(), &error)),
        }
    }

    fn any(&self, line: usize, statement: Statement) -> Encoded {
        const UNKNOWN: &str = "only the waits and control instructions of this processor are known";
        if let Some(control) = self.control(line, statement) {
            return control;
        }
        match self.encoder.as_ref().zip(statement.text().ok()).map(|(it, text)| it.parse(text)) {
            Some(Ok(it)) => {
                Ok(EncodedRecord { line, value: None, instruction: Instruction::Other(it) })
            }
            Some(Err(error)) => refused(line, statement, error.offset(), &error),
            None => refused(line, statement, 0, &UNKNOWN),
        }
    }
}

fn at_line(line: usize, cause: impl ToString) -> Refusal {
    Refusal { line: Some(line), ..Refusal::new(cause) }
}

/// The cause, and the text from the place that it points at.
fn refused(line: usize, statement: Statement, offset: usize, cause: &dyn Display) -> Encoded {
    let rest = statement.text().map(|text| text.get(offset..).and_then(|it| it.lines().next()));
    Err(match rest {
        Ok(Some(rest)) => at_line(line, format!("{cause}, at `{}`", shortened(rest, QUOTED))),
        Ok(None) => at_line(line, format!("{cause}, at the end")),
        Err(_) => at_line(line, cause),
    })
}
