//! One code object as a source file.

use std::collections::BTreeSet;

use crate::Answer;
use crate::assemble::Disassembly;
use crate::job::error::{Result, refuse};
use crate::job::input::Input;
use crate::job::reading::{FUNCTION, Reading, fail_for};
use crate::job::sink::{Message, Sink};
use crate::job::text::joined;

/// The [source](Disassembly::source) of the one code object that the filter leaves, as UTF-8. The answer
/// is whether there is one. A note says if its code must not be moved.
///
/// # Errors
///
/// If a file is damaged, there are several, or the one cannot be taken apart.
pub fn disassemble_source(input: &Input, sink: &mut impl Sink<u8>) -> Result<Answer> {
    let (reading, filter, mut first, mut count) = (Reading::new(input)?, &input.filter, None, 0);
    let mut targets = BTreeSet::new();
    let damaged = reading.each_bundle(|bundle| {
        for found in bundle.code_objects(filter) {
            let (entry, object) = found?;
            let functions = object.functions().map_err(|error| bundle.locate(error))?;
            let mut names = functions.into_iter().filter_map(|it| it.name);
            if !filter.chooses_kernels() || names.any(|it| reading.names.are_admitted(filter, it)) {
                count += 1;
                targets.insert(entry.target().to_string());
                first.get_or_insert_with(|| (bundle.file().to_owned(), object.bytes().to_vec()));
            }
        }
        Ok(())
    })?;
    fail_for(&damaged, sink)?;
    let Some((file, bytes)) = first else { return reading.has_no(FUNCTION, sink) };
    if count > 1 {
        let (name, what) = (reading.name(), reading.filtered("code object"));
        let choice = match targets.len() {
            1 => "--filter and the name of a kernel that only it has".to_owned(),
            _ => format!("--target, from {}", joined(&targets)),
        };
        refuse!("{name} has more than one {what} ({count}): choose one with {choice}");
    }

    let disassembly = Disassembly::new(&bytes).or_else(|error| refuse!("{file}: {error}"))?;
    sink.take(&mut disassembly.source().into_bytes())?;
    if let [first, rest @ ..] = disassembly.obstacles() {
        let more =
            if rest.is_empty() { String::new() } else { format!(", and {} more", rest.len()) };
        sink.tell(Message::note(format_args!(
            "{file}: an edit must not move this code: {first}{more}"
        )))?;
    }
    Ok(Answer::Yes)
}
