//! A subcommand on threads of its own, whose records Python takes one by one.

use std::collections::HashMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, panic, thread};

use amdgpu_target::cli::{self, Bytes, Host};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyType};

use crate::records::Reader;

/// How long Python waits before it looks for an interrupt.
const PATIENCE: Duration = Duration::from_millis(50);

/// How many pieces of output the subcommand may be ahead by.
const AHEAD: usize = 16;

enum Message {
    Lines(Vec<u8>),
    Told(&'static str, String),
    Ended(u8),
}

struct Bridge {
    sender: SyncSender<Message>,
    files: HashMap<PathBuf, Bytes>,
    is_dropped: Arc<AtomicBool>,
}

impl Host for Bridge {
    fn write(&self, lines: Vec<u8>) -> io::Result<()> {
        self.sender.send(Message::Lines(lines)).map_err(io::Error::other)
    }

    fn tell(&self, kind: &'static str, message: String) {
        _ = self.sender.send(Message::Told(kind, message));
    }

    fn file(&self, name: &Path) -> Option<Bytes> {
        self.files.get(name).cloned()
    }

    fn check_in(&self) {
        if self.is_dropped.load(Ordering::Relaxed) {
            // Unlike a panic, this prints nothing.
            panic::resume_unwind(Box::new(()));
        }
    }
}

/// One run of a subcommand. It gives records of the class `record`, or with none lines as bytes.
#[pyclass(module = "amdgpu_target._native")]
pub struct Run {
    receiver: Option<Mutex<Receiver<Message>>>,
    is_dropped: Arc<AtomicBool>,
    reader: Option<Reader>,
    lines: Vec<u8>,
    taken: usize,
    /// The exit status, once it has ended.
    #[pyo3(get)]
    status: Option<u8>,
    /// What it has said besides: "error" or "note", and the text.
    #[pyo3(get)]
    messages: Vec<(&'static str, String)>,
}

#[pymethods]
impl Run {
    #[new]
    fn new(
        arguments: Vec<OsString>,
        files: HashMap<PathBuf, PyBackedBytes>,
        jobs: Option<NonZeroUsize>,
        record: Option<Bound<PyType>>,
    ) -> PyResult<Run> {
        let (reader, (sender, receiver)) =
            (record.map(Reader::new).transpose()?, mpsc::sync_channel(AHEAD));
        let files = files.into_iter().map(|(name, bytes)| (name, Bytes(Arc::new(bytes)))).collect();
        let bridge = Arc::new(Bridge { sender, files, is_dropped: Arc::default() });
        let is_dropped = Arc::clone(&bridge.is_dropped);
        thread::Builder::new().spawn(move || {
            let status = cli::run_in(bridge.clone(), arguments, jobs);
            _ = bridge.sender.send(Message::Ended(status));
        })?;
        let receiver = Some(Mutex::new(receiver));
        Ok(Run {
            receiver,
            is_dropped,
            reader,
            lines: Vec::new(),
            taken: 0,
            status: None,
            messages: Vec::new(),
        })
    }

    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        while self.taken == self.lines.len() {
            let Some(receiver) = &self.receiver else { return Ok(None) };
            py.check_signals()?;
            match py.detach(|| {
                receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(PATIENCE)
            }) {
                Ok(Message::Lines(lines)) => (self.lines, self.taken) = (lines, 0),
                Ok(Message::Told(kind, text)) => self.messages.push((kind, text)),
                Ok(Message::Ended(status)) => (self.status, self.receiver) = (Some(status), None),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("amdgpu-target has panicked"));
                }
            }
        }
        let mut rest = &self.lines[self.taken..];
        let line = &self.lines[self.taken..][..io::BufRead::skip_until(&mut rest, b'\n')?];
        self.taken += line.len();
        match &mut self.reader {
            Some(reader) => reader.read(py, line).map(Some),
            None => Ok(Some(PyBytes::new(py, line).into_any())),
        }
    }

    /// Stops the subcommand, if it has not ended.
    fn close(&mut self) {
        self.is_dropped.store(true, Ordering::Relaxed);
        self.receiver = None;
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.close();
    }
}
