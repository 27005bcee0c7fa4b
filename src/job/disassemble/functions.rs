//! The listings of an input's functions, or of some bytes.

use std::io;
use std::marker::PhantomData;

use super::listing::{Heading, Listing, Origin};
use crate::isa::{DecodeError, Disassembler};
use crate::job::error::{JobError, Result, refuse};
use crate::job::input::Input;
use crate::job::reading::functions::{Chosen, unnamed};
use crate::job::reading::work::{Located, Work};
use crate::job::reading::{FUNCTION, Reading, fail_for};
use crate::job::sink::{Message, Sink};
use crate::object::ObjectError;
use crate::{Answer, Subtarget, TargetId, WaveSize};

/// What a view shows beside the instructions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Margins {
    /// The registers that are live at each.
    pub live: bool,
    /// Their source lines, which are then read ahead.
    pub source: bool,
}

/// Lists each function. `view` gives back the error of a last instruction that is cut. The answer is
/// whether there is a function.
///
/// # Errors
///
/// If a file is damaged, or some function cannot be listed in full.
pub fn disassemble<T: Send>(
    input: &Input,
    margins: Margins,
    view: impl Fn(&Listing, &mut Vec<T>) -> io::Result<Option<DecodeError>> + Sync,
    sink: &mut impl Sink<T>,
) -> Result<Answer> {
    let (reading, mut listed, mut failed) = (&Reading::new(input)?, 0, 0);
    let work = Disassemble { reading, margins, view, item: PhantomData };
    let damaged = reading.work(&work, |place, items, fault| {
        sink.take(items)?;
        listed += 1;
        if let Some(fault) = fault {
            failed += 1;
            sink.tell(Message::error(format_args!("{}: {fault}", place.file)))?;
        }
        Ok(())
    })?;
    fail_for(&damaged, sink)?;
    match (failed, listed) {
        (0, 0) => reading.has_no(FUNCTION, sink),
        (0, _) => Ok(Answer::Yes),
        _ => refuse!("{}: not all the code was disassembled", reading.name()),
    }
}

/// The same for raw `code`, in the processor's own wave size or in `wave`. It has no source lines.
///
/// # Errors
///
/// If the processor's instructions are not known, or the last one is cut.
pub fn disassemble_bytes<T>(
    target: TargetId,
    wave: Option<WaveSize>,
    code: &[u8],
    counts_live: bool,
    view: impl FnOnce(&Listing, &mut Vec<T>) -> io::Result<Option<DecodeError>>,
    sink: &mut impl Sink<T>,
) -> Result<Answer> {
    let unknown = || JobError::new(format_args!("the instructions of {target} are not known"));
    let mut subtarget = Subtarget::new(target).ok_or_else(unknown)?;
    if let Some(size) = wave {
        subtarget = subtarget.try_with_wave_size(size).map_err(JobError::new)?;
    }
    let disassembler = Disassembler::new(&subtarget).ok_or_else(unknown)?;
    let mut listing = Listing { disassembler, code, address: 0, origin: None, live: None };
    if counts_live {
        listing.count_live().map_err(JobError::new)?;
    }
    let mut items = Vec::new();
    let cut = view(&listing, &mut items)?;
    sink.take(&mut items)?;
    cut.map_or(Ok(Answer::Yes), |error| Err(JobError::new(error)))
}

struct Disassemble<'a, V, T> {
    reading: &'a Reading<'a>,
    margins: Margins,
    view: V,
    item: PhantomData<fn(T)>,
}

impl<V, T: Send> Work for Disassemble<'_, V, T>
where
    V: Fn(&Listing, &mut Vec<T>) -> io::Result<Option<DecodeError>> + Sync,
{
    type Task<'a> = Chosen<'a>;
    type Item = T;
    /// What went wrong.
    type Outcome = Option<String>;

    fn plan<'a>(&self, at: &Located<'a>) -> Result<Vec<Chosen<'a>>, ObjectError> {
        let functions = self.reading.functions(at)?;
        // A plan is made early. If the first function read the lines, the other threads would wait for it.
        if self.margins.source && !functions.is_empty() {
            at.lines();
        }
        Ok(functions)
    }

    fn perform(&self, at: &Located, chosen: &Chosen, items: &mut Vec<T>) -> Result<Option<String>> {
        let (function, target) = (&chosen.function, &at.place.target);
        let Some(disassembler) = function.subtarget().and_then(|it| Disassembler::new(&it)) else {
            let unknown = || format!("the instructions of {target} are not known");
            return Ok(chosen.is_first.then(unknown));
        };
        let (code, address) = (function.code.bytes, function.code.address);
        let symbol = function.name.map(|name| self.reading.names.symbol(name));
        let demangled = symbol.as_ref().map_or_else(|| unnamed(address), |it| it.demangled());
        let heading = &Heading { place: at.place.clone(), function: symbol, demangled };
        let origin = Some(Origin { at, chosen, heading });
        let mut listing = Listing { disassembler, code, address, origin, live: None };
        let uncounted = if self.margins.live { listing.count_live().err() } else { None };
        let cut = (self.view)(&listing, items)?.map(|it| it.to_string());
        let fault = cut.or(uncounted.map(|it| it.to_string()));
        Ok(fault.map(|fault| format!("{target}: {}: {fault}", heading.demangled)))
    }
}
