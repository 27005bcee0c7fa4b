//! One code object as a source file.

use crate::Answer;
use crate::assemble::Disassembly;
use crate::job::error::{Result, refuse};
use crate::job::input::Input;
use crate::job::reading::{FUNCTION, Reading, fail_for};
use crate::job::sink::{Message, Sink};

/// The [source](Disassembly::source) of the one code object that the filter leaves, as UTF-8. The answer
/// is whether there is one. A note says if its code must not be moved.
///
/// # Errors
///
/// If a file is damaged, there are several, or the one cannot be taken apart.
pub fn disassemble_source(input: &Input, sink: &mut impl Sink<u8>) -> Result<Answer> {
    let (reading, filter, mut first, mut count) = (Reading::new(input)?, &input.filter, None, 0);
    let damaged = reading.each_bundle(|bundle| {
        for found in bundle.code_objects(filter) {
            let (_, object) = found?;
            let functions = object.functions().map_err(|error| bundle.locate(error))?;
            let mut names = functions.into_iter().filter_map(|it| it.name);
            if !filter.chooses_kernels() || names.any(|it| reading.names.are_admitted(filter, it)) {
                count += 1;
                first.get_or_insert_with(|| (bundle.file().to_owned(), object.bytes().to_vec()));
            }
        }
        Ok(())
    })?;
    fail_for(&damaged, sink)?;
    let Some((file, bytes)) = first else { return reading.has_no(FUNCTION, sink) };
    if count > 1 {
        let (name, what) = (reading.name(), reading.filtered("code object"));
        refuse!("{name} has more than one {what} ({count}): choose one with --target and --filter");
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
