//! The functions that need no GPU code.

use std::path::PathBuf;

use amdgpu_target::job::{self, Collected, NumberSource, TargetRecord};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::arguments::{self, one_source, refused, subtarget};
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
