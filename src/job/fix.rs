//! `fix`: a source file or a code object, with the waits and guards that it lacked.

use std::collections::HashMap;

use serde::Serialize;

use super::assemble::SourceOptions;
use super::error::{Result, refuse};
use super::file::File;
use super::sink::{Listener, Message};
use crate::TargetId;
use crate::assemble::{FixError, Fixed, MAX_TEXT_BYTES, Repair};
use crate::host::SourceLines;
use crate::object::CodeObject;

/// [Fixes](crate::assemble::Assembler::fix) `input`, or says why it cannot be. The changes of a code object
/// get the lines that its debug information has. If the answer is not yes, errors say why.
///
/// # Errors
///
/// If the file cannot be read, or has over 256 MiB.
pub fn fix(
    input: &File,
    options: &SourceOptions,
    listener: &mut impl Listener,
) -> Result<Result<Fixed, FixError>> {
    let (name, bytes) = (input.name(), input.read_source()?);
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        refuse!("{name} has over {} MiB, which is the most that is fixed", MAX_TEXT_BYTES >> 20);
    }
    let includes = input.includes(&options.folders);
    let mut fixed = match options.assembler().fix_with(&name, &bytes, &includes) {
        Ok(fixed) => fixed,
        refusal => return Ok(refusal),
    };
    add_lines(&mut fixed.changes, &bytes);
    if !fixed.dropped.is_empty() {
        listener
            .tell(Message::note(format_args!("{name}: left out: {}", fixed.dropped.join(", "))))?;
    }
    fixed.unchecked.iter().try_for_each(|it| listener.tell(Message::error(it)))?;
    if fixed.unchecked.is_empty() && !fixed.answer().is_yes() {
        listener.tell(Message::error(format_args!("{name} has no code")))?;
    }
    Ok(Ok(fixed))
}

/// Gives the changes of a code object the lines that its debug information has.
fn add_lines(changes: &mut [Repair], input: &[u8]) {
    let Ok(object) = CodeObject::parse(input) else { return };
    let (lines, functions) = (SourceLines::new(&object), object.functions().unwrap_or_default());
    let named = HashMap::<_, _>::from_iter(
        functions.iter().filter_map(|it| Some((it.name?.as_bytes(), it))),
    );
    for change in changes {
        let function = named.get(change.function.as_bytes());
        let line = |address| Some(lines.find(function?, address)?.to_string());
        (change.source, change.place_source) = (line(change.finding.address), line(change.place));
        change.cause_source = change.finding.cause.and_then(line);
    }
}

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    bundle: usize,
    target: TargetId,
    #[serde(flatten)]
    repair: &'a Repair,
}

impl Fixed {
    /// Each of its changes under the command line's keys, for an input that is called `file`.
    pub fn records<'a>(&'a self, file: &'a str) -> impl Iterator<Item = impl Serialize> {
        self.changes.iter().map(|repair| Record { file, bundle: 0, target: self.target, repair })
    }
}
