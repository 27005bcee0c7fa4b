//! The functions that need no GPU code.

use std::path::PathBuf;

use amdgpu_target::job::{
    self, Collected, EncodedRecord, LineEncoder, NumberSource, TargetRecord, parse,
};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::arguments::{self, about, parsed, refused, subtarget};
use crate::records::{Answers, class};
use crate::run::{Run, Threads, interruptible, records_of};

#[pyfunction]
pub fn processors(py: Python<'_>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    job::list().map(|it| class!(Processor).of(py, &it)).collect()
}

#[pyfunction]
pub fn info<'py>(
    py: Python<'py>,
    value: &str,
    source: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let known = || Vec::from_iter(NumberSource::all().map(NumberSource::name)).join(", ");
    let find = |name| {
        NumberSource::from_name(name).ok_or_else(|| refused(format!("from_ is one of {}", known())))
    };
    let found = job::info(value, source.map(find).transpose()?).map_err(refused)?;
    class!(Info).of(py, &found.map_err(|it| refused(it.error))?)
}

/// Text comes either from the arguments or from `file`.
fn one_source(arguments: &Bound<PyTuple>, file: &Option<Bound<PyAny>>, what: &str) -> PyResult<()> {
    match (arguments.is_empty(), file.is_some()) {
        (true, false) => Err(refused(format_args!("{what} or a file are required"))),
        (false, true) => Err(refused(format_args!("give {what} or a file, not both"))),
        _ => Ok(()),
    }
}

#[pyfunction]
pub fn check<'py>(
    targets: Bound<'py, PyTuple>,
    file: Option<Bound<'py, PyAny>>,
    fewest: bool,
) -> PyResult<Bound<'py, PyList>> {
    one_source(&targets, &file, "targets")?;
    let list = arguments::all(&targets, |it| it.extract::<String>())?.join("\n");
    let file = file.map(|it| arguments::file(&it, &mut 0)).transpose()?;
    let found = interruptible(targets.py(), move || {
        let (list, mut found) = (file.map_or(Ok(list), |it| it.read_text())?, Collected::default());
        job::check(&list, fewest, &mut found).map(|_| found)
    })?;
    let Collected { items, messages, .. } = found.map_err(refused)?;
    let mut answers = Answers::new(targets.py(), class!(Target));
    items.into_iter().try_for_each(|record| match record {
        TargetRecord::Refused(refusal) => answers.add(Err::<(), _>(refusal)),
        record => answers.add(Ok(record)),
    })?;
    messages.first().map_or_else(|| answers.finish(), |it| Err(refused(it)))
}

/// A JIT calls this for every line, and making the keys' strings would be half of its time.
fn encoded<'py>(py: Python<'py>, it: EncodedRecord) -> PyResult<Bound<'py, PyAny>> {
    let record = class!(Encoded).empty(py)?;
    record.setattr(intern!(py, "line"), it.line)?;
    it.value.map_or(Ok(()), |value| record.setattr(intern!(py, "value"), value))?;
    record.setattr(intern!(py, "bytes"), it.bytes)?;
    record.setattr(intern!(py, "text"), it.text).map(|()| record)
}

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
    let (mut answers, mut number) = (Answers::new(py, class!(Encoded)), 0);
    let mut add = |it: Result<_, _>| answers.add_made(it.map(|it| encoded(py, it)));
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

#[pyfunction]
pub fn decode<'py>(
    target: &str,
    mnemonic: &str,
    values: Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let mut answers = Answers::new(values.py(), class!(Decoded));
    let values = arguments::all(&values, |it| arguments::unsigned("a value", it))?;
    let decoded = job::decode(&subtarget(target)?, mnemonic, &values).map_err(refused)?;
    decoded.into_iter().try_for_each(|it| answers.add(it))?;
    answers.finish()
}

#[pyfunction]
pub fn builtin(symbols: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyList>> {
    let mut answers = Answers::new(symbols.py(), class!(Builtin));
    arguments::each(&symbols, &mut |it| answers.add(job::builtin(it.extract()?)))?;
    answers.finish()
}

#[pyfunction]
pub fn devices(
    py: Python,
    sysfs: Option<PathBuf>,
    rocminfo: Option<Bound<PyAny>>,
) -> PyResult<Run> {
    let (machine, batch) = (arguments::machine(sysfs, rocminfo)?, records_of(class!(Device)));
    Run::start(py, Threads::One, Default::default(), batch, move |sink| {
        job::devices(&machine, sink)
    })
}
