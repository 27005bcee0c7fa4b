//! A job on threads of its own, whose records Python takes one by one.

use std::ffi::CString;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, mem, thread};

use amdgpu_target::Answer;
use amdgpu_target::job::{self, JobError, Listener, Message, Sink};
use pyo3::exceptions::{PyRuntimeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::PyList;
use serde::Serialize;

use crate::Error;
use crate::records::Class;

/// How long Python waits before it looks for an interrupt.
const PATIENCE: Duration = Duration::from_millis(50);

/// How many records are sent together at least, and how many such batches a job may be ahead by.
const BATCH: usize = 256;
const AHEAD: usize = 16;

/// Waits for another thread without the GIL, and raises on Ctrl-C.
fn receive<T: Send>(py: Python, receiver: &Mutex<Receiver<T>>) -> PyResult<T> {
    let wait = || receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(PATIENCE);
    loop {
        py.check_signals()?;
        match py.detach(wait) {
            Ok(received) => return Ok(received),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("amdgpu-target has panicked"));
            }
        }
    }
}

/// For `work` that may be long, and has no way to be cancelled. After Ctrl-C it ends unseen.
pub fn interruptible<T: Send + 'static>(
    py: Python,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || _ = sender.send(work()))?;
    receive(py, &Mutex::new(receiver))
}

/// A note is a warning, which points at the caller of the function that is `depth` frames up.
pub fn warn(py: Python, note: impl ToString, depth: i32) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(note.to_string())?, depth)
}

/// Typed records that become objects only as Python asks for them.
pub trait Batch: Send {
    fn next_object<'py>(&mut self, py: Python<'py>) -> Option<PyResult<Bound<'py, PyAny>>>;
}

impl<I: Iterator<Item: Serialize> + Send> Batch for (&'static Class, I) {
    fn next_object<'py>(&mut self, py: Python<'py>) -> Option<PyResult<Bound<'py, PyAny>>> {
        self.1.next().map(|it| self.0.of(py, &it))
    }
}

/// Objects that are made already.
impl Batch for std::vec::IntoIter<Py<PyAny>> {
    fn next_object<'py>(&mut self, py: Python<'py>) -> Option<PyResult<Bound<'py, PyAny>>> {
        self.next().map(|it| Ok(it.into_bound(py)))
    }
}

enum Event {
    Records(Box<dyn Batch>),
    Told(Message),
    Ended(Result<Answer, JobError>),
}

/// A job's end of a [`Run`].
pub struct Outlet<'a, T> {
    send: &'a (dyn Fn(Event) -> bool + Sync),
    held: Vec<T>,
    batch: &'a (dyn Fn(Vec<T>) -> Box<dyn Batch> + Sync),
}

impl<T> Outlet<'_, T> {
    fn send(&self, event: Event) -> io::Result<()> {
        if (self.send)(event) { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        let held = mem::take(&mut self.held);
        if held.is_empty() { Ok(()) } else { self.send(Event::Records((self.batch)(held))) }
    }
}

impl<T: Send> Listener for Outlet<'_, T> {
    fn tell(&mut self, message: Message) -> io::Result<()> {
        self.send(Event::Told(message))
    }
}

impl<T: Send> Sink<T> for Outlet<'_, T> {
    fn take(&mut self, items: &mut Vec<T>) -> io::Result<()> {
        self.held.append(items);
        if self.held.len() < BATCH { Ok(()) } else { self.flush() }
    }
}

/// The batch for items that are records of `class`.
pub fn records_of<T: Serialize + Send + 'static>(
    class: &'static Class,
) -> impl Fn(Vec<T>) -> Box<dyn Batch> + Send + Sync {
    move |records| Box::new((class, records.into_iter()))
}

/// Where a job runs.
#[derive(Clone, Copy)]
pub enum Threads {
    /// On the caller's, before the run is given back.
    None,
    /// On one of its own.
    One,
    /// On one for each core, or at most this many.
    Many(Option<NonZeroUsize>),
}

/// One job. It gives the records, and then raises `Error` if the answer is not known.
#[pyclass(module = "amdgpu_target._native")]
pub struct Run {
    /// `None` once it has ended.
    receiver: Option<Mutex<Receiver<Event>>>,
    cancel: Arc<AtomicBool>,
    batch: Mutex<Option<Box<dyn Batch>>>,
    errors: Vec<String>,
    /// Whether it has no answer, or one that is not known.
    has_failed: bool,
    /// Whether a kernel has failed a gate that the caller set.
    #[pyo3(get)]
    is_unmet: bool,
}

impl Run {
    /// `cancel` is set once nobody waits for the job.
    pub fn start<T: Send>(
        py: Python,
        threads: Threads,
        cancel: Arc<AtomicBool>,
        batch: impl Fn(Vec<T>) -> Box<dyn Batch> + Send + Sync + 'static,
        job: impl FnOnce(&mut Outlet<T>) -> Result<Answer, JobError> + Send + 'static,
    ) -> PyResult<Run> {
        let work = move |send: &(dyn Fn(Event) -> bool + Sync)| {
            let mut outlet = Outlet { send, held: Vec::new(), batch: &batch };
            let answer = match threads {
                Threads::Many(most) => job::on_threads(most, || job(&mut outlet))
                    .unwrap_or_else(|error| Err(error.into())),
                _ => job(&mut outlet),
            };
            _ = outlet.flush().and_then(|()| outlet.send(Event::Ended(answer)));
        };
        let receiver = if let Threads::None = threads {
            let (sender, receiver) = mpsc::channel();
            py.detach(|| work(&|event| sender.send(event).is_ok()));
            receiver
        } else {
            let (sender, receiver) = mpsc::sync_channel(AHEAD);
            thread::Builder::new().spawn(move || work(&|event| sender.send(event).is_ok()))?;
            receiver
        };
        let (receiver, batch) = (Some(Mutex::new(receiver)), Mutex::new(None));
        Ok(Run { receiver, cancel, batch, errors: Vec::new(), has_failed: false, is_unmet: false })
    }

    /// An error, such as an interrupt, ends the job.
    fn next<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.wait_for_next(py).inspect_err(|_| self.close())
    }

    fn wait_for_next<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        loop {
            let batch = self.batch.get_mut().unwrap_or_else(PoisonError::into_inner);
            if let Some(record) = batch.as_mut().and_then(|it| it.next_object(py)) {
                return record.map(Some);
            }
            let Some(receiver) = &self.receiver else { return Ok(None) };
            match receive(py, receiver)? {
                Event::Records(records) => *batch = Some(records),
                Event::Told(Message::Note(note)) => warn(py, note, 2)?,
                Event::Told(message) => {
                    self.is_unmet |= matches!(message, Message::Unmet(_));
                    self.errors.push(message.to_string());
                }
                Event::Ended(answer) => {
                    let failure = match answer {
                        Ok(Answer::NotKnown(why)) => {
                            Some(format!("the answer is not known: {why}"))
                        }
                        Ok(_) => None,
                        Err(error) => Some(error.to_string()),
                    };
                    (self.receiver, self.has_failed) = (None, failure.is_some());
                    self.errors.extend(failure);
                }
            }
        }
    }
}

#[pymethods]
impl Run {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        match self.next(py)? {
            None if mem::take(&mut self.has_failed) => Err(Error::new_err(self.complaint())),
            record => Ok(record),
        }
    }

    /// All the records. An `Error` has those that there are.
    fn all<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let records = PyList::empty(py);
        while let Some(record) = self.next(py)? {
            records.append(record)?;
        }
        match self.has_failed {
            true => Err(Error::new_err((self.complaint(), records.unbind()))),
            false => Ok(records),
        }
    }

    /// The errors that it has told of, a line each.
    #[getter]
    fn complaint(&self) -> String {
        self.errors.join("\n")
    }

    /// Stops the job, if it has not ended.
    fn close(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        (self.receiver, self.batch) = (None, Mutex::new(None));
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.close();
    }
}
