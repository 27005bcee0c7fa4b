//! Python's values as the library's, with errors that name the argument.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use amdgpu_target::job::{self, JobError, MachineSource, SourceOptions, parse};
use amdgpu_target::{Gpu, Subtarget};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString, PyTuple};

use crate::Error;

pub fn refused(cause: impl Display) -> PyErr {
    Error::new_err(cause.to_string())
}

/// Names the argument that an error is about.
pub fn about<E: Display>(name: &str) -> impl Fn(E) -> PyErr {
    move |error| refused(format_args!("{name}: {error}"))
}

pub fn subtarget(target: &str) -> PyResult<Subtarget> {
    thread_local! {
        /// A loop names one processor each time, and reading any kind of name is a tenth of such a call.
        static LAST: Cell<Option<Subtarget>> = const { Cell::new(None) };
    }
    let gpu = Gpu::from_name(target);
    if let Some(last) = LAST.get().filter(|it| Some(it.gpu()) == gpu) {
        return Ok(last);
    }
    let subtarget = parse::subtarget(target).map_err(about(target))?;
    LAST.set(gpu.map(|_| subtarget));
    Ok(subtarget)
}

/// Text comes either from the arguments or from `file`.
pub fn one_source(
    arguments: &Bound<PyTuple>,
    file: &Option<Bound<PyAny>>,
    what: &str,
) -> PyResult<()> {
    match (arguments.is_empty(), file.is_some()) {
        (true, false) => Err(refused(format_args!("{what} or a file are required"))),
        (false, true) => Err(refused(format_args!("give {what} or a file, not both"))),
        _ => Ok(()),
    }
}

/// An argument that takes just what its flag does.
pub fn parsed<T>(
    name: &str,
    value: Option<Bound<PyAny>>,
    parse: fn(&str) -> Result<T, JobError>,
) -> PyResult<Option<T>> {
    value.map(|it| parse(it.str()?.to_str()?).map_err(about(name))).transpose()
}

/// An integer that is not negative.
pub fn unsigned<'py, T: FromPyObjectOwned<'py, Error = PyErr>>(
    name: &str,
    value: &Bound<'py, PyAny>,
) -> PyResult<T> {
    value.extract().map_err(|error: PyErr| {
        let most = u64::MAX >> (64 - 8 * size_of::<T>());
        match error.is_instance_of::<PyOverflowError>(value.py()) {
            true => refused(format_args!("{name} must be from 0 to {most}")),
            false => error,
        }
    })
}

/// The same, or `None`.
pub fn number<'py, T: FromPyObjectOwned<'py, Error = PyErr>>(
    name: &str,
    value: Option<Bound<'py, PyAny>>,
) -> PyResult<Option<T>> {
    value.map(|it| unsigned(name, &it)).transpose()
}

/// Visits `value`, or if it is a collection, all that is in it at any depth.
pub fn each<'py>(
    value: &Bound<'py, PyAny>,
    visit: &mut dyn FnMut(&Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    /// A list may hold itself.
    const DEEPEST: usize = 32;
    fn below<'py>(
        value: &Bound<'py, PyAny>,
        depth: usize,
        visit: &mut dyn FnMut(&Bound<'py, PyAny>) -> PyResult<()>,
    ) -> PyResult<()> {
        if value.is_instance_of::<PyString>() || is_bytes(value) {
            return visit(value);
        }
        match value.try_iter() {
            Ok(_) if depth == DEEPEST => Err(refused("the arguments are nested too deeply")),
            Ok(mut items) => items.try_for_each(|item| below(&item?, depth + 1, visit)),
            Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => visit(value),
            Err(error) => Err(error),
        }
    }
    below(value, 0, visit)
}

/// What `convert` makes of [`each`] value. `None` has none.
pub fn all<'py, T>(
    value: &Bound<'py, PyAny>,
    mut convert: impl FnMut(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut found = Vec::new();
    if !value.is_none() {
        each(value, &mut |it| convert(it).map(|it| found.push(it)))?;
    }
    Ok(found)
}

fn is_bytes(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.is_instance_of::<PyMemoryView>()
}

/// The contents of any buffer. Only `bytes` cannot change, so only that is not copied.
pub struct Bytes(pub PyBackedBytes);

impl<'py> FromPyObject<'_, 'py> for Bytes {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Bytes> {
        Ok(Bytes(match value.cast::<PyBytes>() {
            Ok(bytes) => bytes.to_owned().into(),
            Err(_) => PyMemoryView::from(&value)?.call_method0("tobytes")?.extract()?,
        }))
    }
}

/// A path, or a file's contents. `given` counts those, so that each has a name of its own.
pub fn file(value: &Bound<PyAny>, given: &mut usize) -> PyResult<job::File> {
    if !is_bytes(value) {
        return Ok(value.extract::<PathBuf>()?.into());
    }
    *given += 1;
    let name = if *given == 1 { "<bytes>".to_owned() } else { format!("<bytes {given}>") };
    Ok(job::File::Bytes(name, Arc::new(value.extract::<Bytes>()?.0)))
}

pub fn machine(sysfs: Option<PathBuf>, rocminfo: Option<Bound<PyAny>>) -> PyResult<MachineSource> {
    match (sysfs, rocminfo) {
        (None, None) => Ok(MachineSource::This),
        (Some(folder), None) => Ok(MachineSource::Sysfs(folder)),
        (None, Some(text)) => Ok(MachineSource::Rocminfo(file(&text, &mut 0)?)),
        _ => Err(refused("give sysfs or rocminfo, not both")),
    }
}

pub type Symbols = BTreeMap<String, i64>;

/// What `-I` and `-D` give.
pub fn source_options(include: Option<Vec<PathBuf>>, define: Option<Symbols>) -> SourceOptions {
    let mut options = SourceOptions::default();
    options.folders = include.unwrap_or_default();
    options.symbols = define.into_iter().flatten().collect();
    options
}
