//! `encode`, which a JIT calls for every line.

use amdgpu_target::job::{EncodedRecord, LineEncoder, Refusal, parse};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::arguments::{self, about, one_source, parsed, refused, subtarget};
use crate::records::{Answers, class, lazy_record};
use crate::run::interruptible;

/// An instruction with its machine code, from `encode`.
///
/// It is a record like any other, but makes its fields only when they are asked for.
#[pyclass(frozen, mapping, module = "amdgpu_target._native")]
pub struct Encoded {
    answer: Result<EncodedRecord, Refusal>,
    record: PyOnceLock<Py<PyAny>>,
}

impl Encoded {
    fn record<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyAny>> {
        let record = self.record.get_or_try_init(py, || {
            let class = class!(EncodedFields);
            self.answer
                .as_ref()
                .map_or_else(|it| class.of(py, it), |it| class.of(py, it))
                .map(Bound::unbind)
        });
        Ok(record?.bind(py))
    }
}

lazy_record!(Encoded {
    /// Its machine code in hexadecimal, in the order of memory.
    #[getter]
    fn bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Ok(it) = &self.answer else { return self.record(py)?.getattr("bytes") };
        // A `String` on the way would be a twentieth of the whole call. An instruction has at most 20 bytes.
        let mut digits = [[0; 2]; 20];
        for (pair, byte) in digits.iter_mut().zip(it.code()) {
            *pair = [byte >> 4, byte & 15].map(|digit| b"0123456789abcdef"[usize::from(digit)]);
        }
        PyString::from_bytes(py, digits[..it.code().len()].as_flattened()).map(Bound::into_any)
    }
});

/// The machine code of each instruction in `lines`, with the immediate of a wait or control instruction.
///
/// Of an assembly `file` it takes only those with such an immediate, or with `all` every one.
#[pyfunction]
#[pyo3(signature = (target, *lines, file=None, all=false, wave=None))]
pub fn encode<'py>(
    target: &str,
    lines: &Bound<'py, PyTuple>,
    file: Option<Bound<'py, PyAny>>,
    all: bool,
    wave: Option<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyList>> {
    one_source(lines, &file, "lines")?;
    let (py, wave) = (lines.py(), parsed("wave", wave, parse::wave_size)?);
    let encoder = LineEncoder::new(subtarget(target)?, wave).map_err(about(target))?;
    let (mut answers, mut number) = (Answers::new(py, class!(EncodedFields)), 0);
    let mut add = |answer: Result<EncodedRecord, Refusal>| {
        answers.note(answer.as_ref().err());
        answers.push(Bound::new(py, Encoded { answer, record: PyOnceLock::new() })?.into_any())
    };
    if let Some(file) = file {
        let file = arguments::file(&file, &mut 0)?;
        let text = interruptible(py, move || file.read_text())?.map_err(refused)?;
        encoder.source(&text, all).try_for_each(&mut add)?;
    }
    for some in lines.iter_borrowed() {
        arguments::each(&some, &mut |line| {
            number += 1;
            encoder.line(number, line.extract()?).try_for_each(&mut add)
        })?;
    }
    answers.finish()
}
