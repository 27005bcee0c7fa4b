//! Goes through the kernels, and draws them.

use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;

use super::parts::{Shared, Subject};
use crate::Answer;
use crate::analysis::ControlFlow;
use crate::host::ReadError;
use crate::isa::{Decoder, Disassembler};
use crate::job::error::{JobError, Result, refuse};
use crate::job::input::Input;
use crate::job::reading::names::Place;
use crate::job::reading::work::{Located, Work};
use crate::job::reading::{KERNEL, Reading, fail_for};
use crate::job::sink::{Listener, Message, Sink};
use crate::job::text::shortened;
use crate::object::ObjectError;

/// How much of a kernel's name heads its graph.
const TITLE: usize = 200;

/// What a scan makes of one kernel, besides its items.
pub(super) struct Scanned<R> {
    pub(super) result: R,
    /// Why the kernel is not shown in full.
    pub(super) fault: Option<String>,
}

impl<R: Default> Scanned<R> {
    pub(super) fn with_fault(fault: Option<impl Display>) -> Scanned<R> {
        Scanned { result: R::default(), fault: fault.map(|it| it.to_string()) }
    }
}

pub(super) type Visit<'v, T, R> =
    dyn Fn(&Located, &Subject, &mut Vec<T>) -> Result<Scanned<R>> + Sync + 'v;

struct Scan<'a, T, R> {
    reading: &'a Reading<'a>,
    visit: &'a Visit<'a, T, R>,
}

enum Task<K> {
    Kernel(K),
    /// This many kernels, for a processor with no decoder.
    Unknown(usize),
}

impl<T: Send, R: Default + Send> Work for Scan<'_, T, R> {
    type Task<'a> = Task<Subject<'a>>;
    type Item = T;
    type Outcome = Task<Scanned<R>>;

    /// A kernel that we cannot decode stops no other.
    fn plan<'a>(&self, at: &Located<'a>) -> Result<Vec<Task<Subject<'a>>>, ObjectError> {
        let (mut tasks, mut unknown, shared) = (Vec::new(), 0, Shared::new(at.object));
        for kernel in at.object.indexed_kernels() {
            let kernel = kernel?;
            let (name, descriptor) = (kernel.name(), kernel.descriptor());
            if !self.reading.names.are_admitted(&self.reading.input.filter, name) {
                continue;
            }
            match kernel.subtarget().and_then(|it| Some((it, Decoder::new(&it)?))) {
                Some((subtarget, decoder)) => {
                    let (code, shared) = (kernel.code()?, Arc::clone(&shared));
                    let subject = Subject { name, code, descriptor, subtarget, decoder, shared };
                    tasks.push(Task::Kernel(subject));
                }
                None => unknown += 1,
            }
        }
        tasks.extend((unknown > 0).then_some(Task::Unknown(unknown)));
        Ok(tasks)
    }

    fn perform(
        &self,
        at: &Located,
        task: &Task<Subject>,
        items: &mut Vec<T>,
    ) -> Result<Self::Outcome> {
        let subject = match task {
            Task::Kernel(subject) => subject,
            Task::Unknown(count) => return Ok(Task::Unknown(*count)),
        };
        let scanned = (self.visit)(at, subject, items)?;
        let fault = scanned.fault.map(|fault| format!("kernel {}: {fault}", subject.name));
        Ok(Task::Kernel(Scanned { fault, ..scanned }))
    }
}

/// How a scan went.
pub(super) struct Walked {
    scanned: usize,
    failed: usize,
    damaged: Vec<ReadError>,
}

/// Visits each kernel on some thread. In order, its items go to `sink` and the rest to `add`.
pub(super) fn walk<T: Send, R: Default + Send>(
    reading: &Reading,
    visit: &Visit<T, R>,
    sink: &mut impl Sink<T>,
    mut add: impl FnMut(&Place, R) + Send,
) -> Result<Walked> {
    let (mut scanned, mut failed) = (0, 0);
    let damaged = reading.work(&Scan { reading, visit }, |place, items, outcome| {
        let Place { file, target, .. } = place;
        let (count, cause) = match outcome {
            Task::Unknown(count) => (count, format!("the instructions of {target} are not known")),
            Task::Kernel(Scanned { result, fault }) => {
                scanned += 1;
                sink.take(items)?;
                add(place, result);
                let Some(fault) = fault else { return Ok(()) };
                (1, format!("{target}: {fault}"))
            }
        };
        failed += count;
        Ok(sink.tell(Message::error(format_args!("{file}: {cause}")))?)
    })?;
    Ok(Walked { scanned, failed, damaged })
}

impl Walked {
    /// Whether there was a kernel.
    pub(super) fn answer(self, reading: &Reading, listener: &mut impl Listener) -> Result<Answer> {
        fail_for(&self.damaged, listener)?;
        match (self.failed, self.scanned) {
            (0, 0) => reading.has_no(KERNEL, listener),
            (0, _) => Ok(Answer::Yes),
            (failed, _) => {
                let file = reading.name();
                refuse!("{file}: not every kernel was scanned in full ({failed} failed)")
            }
        }
    }
}

/// Each kernel's blocks, as UTF-8 text for Graphviz's `dot`. The answer is whether there is a kernel.
///
/// # Errors
///
/// If a file is damaged, or some kernel cannot be followed.
pub fn graphs(input: &Input, sink: &mut impl Sink<u8>) -> Result<Answer> {
    let reading = &Reading::new(input)?;
    let draw: &Visit<u8, ()> = &|at, subject, text| {
        let Subject { name, code, subtarget, .. } = subject;
        let disassembler =
            Disassembler::new(subtarget).ok_or_else(|| JobError::new("no disassembler"))?;
        let flow = ControlFlow::new(&disassembler, code.bytes, code.address);
        let title =
            format!("{} {}", at.place.target, shortened(&reading.names.demangle(*name), TITLE));
        flow.iter().try_for_each(|flow| write!(text, "{}", flow.dot(&title)))?;
        Ok(Scanned::with_fault(flow.err()))
    };
    walk(reading, draw, sink, |_, ()| {})?.answer(reading, sink)
}
