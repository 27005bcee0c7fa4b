//! `assemble` and `fix`, which a JIT calls for every kernel.

use std::path::PathBuf;
use std::sync::Arc;

use amdgpu_target::assemble::{FixError, Linking};
use amdgpu_target::job::{self, Collected, File, Message, SourceOptions, parse};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::Error;
use crate::arguments::{self, Symbols, parsed, refused, subtarget};
use crate::records::class;
use crate::run::{interruptible, warn};

/// The most text that is worked on in the caller's thread, where Ctrl-C must wait for it.
const SHORT: usize = 64 << 10;

/// A `str` is the source itself.
fn file_of(source: &Bound<PyAny>) -> PyResult<File> {
    match source.is_instance_of::<PyString>() {
        true => Ok(File::Bytes("<source>".to_owned(), Arc::new(source.extract::<PyBackedStr>()?))),
        false => arguments::file(source, &mut 0),
    }
}

/// Does `work` on `file` without the GIL, and warns of its notes. The errors that it tells of are given back.
fn work_on<T: Send + 'static>(
    py: Python,
    file: File,
    work: impl FnOnce(&File, &mut Collected<()>) -> T + Send + 'static,
) -> PyResult<(T, Vec<Message>)> {
    let is_short = matches!(&file, File::Bytes(_, bytes) if (**bytes).as_ref().len() <= SHORT);
    let work = move || {
        let mut told = Collected::default();
        (work(&file, &mut told), told.messages)
    };
    let (result, told) = if is_short { py.detach(work) } else { interruptible(py, work)? };
    let (notes, errors): (Vec<_>, _) =
        told.into_iter().partition(|it| matches!(it, Message::Note(_)));
    notes.into_iter().try_for_each(|it| warn(py, it, 1)).map(|()| (result, errors))
}

fn options(
    target: Option<&str>,
    include: Option<Vec<PathBuf>>,
    define: Option<Symbols>,
    wave: Option<Bound<PyAny>>,
    cu_mode: bool,
) -> PyResult<SourceOptions> {
    let mut options = arguments::source_options(include, define);
    options.target = target.map(subtarget).transpose()?;
    options.wave = parsed("wave", wave, parse::wave_size)?;
    options.cu_mode = cu_mode;
    Ok(options)
}

/// The bytes of a code object that loads. A `str` is the source itself, and a `Path` its file.
///
/// `target` is for source with no `.amdgcn_target`. `include` has folders for `.include` and
/// `.incbin`, besides a file's own, and `define` has symbols. `wave`, `cu_mode` and
/// `code_object_version` are for source that states none. With `relocatable` it is not linked.
#[pyfunction]
#[pyo3(signature = (source, *, target=None, include=None, define=None, relocatable=false, wave=None, cu_mode=false, code_object_version=None))]
#[expect(clippy::too_many_arguments, reason = "they are the subcommand's flags")]
pub fn assemble(
    source: Bound<PyAny>,
    target: Option<&str>,
    include: Option<Vec<PathBuf>>,
    define: Option<Symbols>,
    relocatable: bool,
    wave: Option<Bound<PyAny>>,
    cu_mode: bool,
    code_object_version: Option<Bound<PyAny>>,
) -> PyResult<Vec<u8>> {
    let mut options = options(target, include, define, wave, cu_mode)?;
    options.version =
        parsed("code_object_version", code_object_version, parse::code_object_version)?;
    let linking = if relocatable { Linking::Relocatable } else { Linking::Linked };
    let (written, _) = work_on(source.py(), file_of(&source)?, move |file, told| {
        job::assemble(file, &options, linking, told)
    })?;
    written.map_err(refused)?.map_err(|errors| refused(format_args!("{errors:#}")))
}

/// Source or a code object, with the waits and `s_nop` that it lacked. The result has been verified.
///
/// A `str` is source and gives a `str`. A code object, or the `Path` of either, gives `bytes`. With
/// `changes` the result is a pair, whose second half has a record for each change.
///
/// It raises `Error` if a fault has no cure. So it does if some code cannot be checked, which with
/// `allow_unchecked` is only a warning. The other arguments are for source, as for `assemble`.
#[pyfunction]
#[pyo3(signature = (source, *, target=None, include=None, define=None, wave=None, cu_mode=false, changes=false, allow_unchecked=false))]
#[expect(clippy::too_many_arguments, reason = "they are the subcommand's flags")]
pub fn fix<'py>(
    source: Bound<'py, PyAny>,
    target: Option<&str>,
    include: Option<Vec<PathBuf>>,
    define: Option<Symbols>,
    wave: Option<Bound<PyAny>>,
    cu_mode: bool,
    changes: bool,
    allow_unchecked: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, file) = (source.py(), file_of(&source)?);
    let (name, options) =
        (file.name().into_owned(), options(target, include, define, wave, cu_mode)?);
    let (fixed, unchecked) = work_on(py, file, move |file, told| job::fix(file, &options, told))?;
    let fixed = fixed.map_err(refused)?.map_err(|error| match error {
        FixError::Source(errors) => refused(format_args!("{errors:#}")),
        other => refused(format_args!("{name}: {other}")),
    })?;
    let records =
        || fixed.records(&name).map(|it| class!(Repair).of(py, &it)).collect::<PyResult<Vec<_>>>();
    if !fixed.answer().is_yes() {
        let causes = Vec::from_iter(unchecked.iter().map(Message::to_string)).join("\n");
        if !allow_unchecked {
            return Err(Error::new_err((causes, records()?.into_pyobject(py)?.unbind())));
        }
        warn(py, causes, 1)?;
    }
    let result = match source.is_instance_of::<PyString>() {
        true => PyString::from_bytes(py, &fixed.bytes)?.into_any(),
        false => PyBytes::new(py, &fixed.bytes).into_any(),
    };
    if changes {
        Ok(PyTuple::new(py, [result, records()?.into_pyobject(py)?])?.into_any())
    } else {
        Ok(result)
    }
}
