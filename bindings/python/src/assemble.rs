//! `assemble`, which a JIT calls for every kernel.

use std::path::PathBuf;
use std::sync::Arc;

use amdgpu_target::assemble::Linking;
use amdgpu_target::job::{self, Collected, File, SourceOptions, parse};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;

use crate::arguments::{self, Symbols, parsed, refused, subtarget};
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

/// Does `work` on `file` without the GIL, and warns of its notes.
fn work_on<T: Send + 'static>(
    py: Python,
    file: File,
    work: impl FnOnce(&File, &mut Collected<()>) -> T + Send + 'static,
) -> PyResult<T> {
    let is_short = matches!(&file, File::Bytes(_, bytes) if (**bytes).as_ref().len() <= SHORT);
    let work = move || {
        let mut told = Collected::default();
        (work(&file, &mut told), told.messages)
    };
    let (result, notes) = if is_short { py.detach(work) } else { interruptible(py, work)? };
    notes.into_iter().try_for_each(|it| warn(py, it, 1)).map(|()| result)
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
    let written = work_on(source.py(), file_of(&source)?, move |file, told| {
        job::assemble(file, &options, linking, told)
    })?;
    written.map_err(refused)?.map_err(|errors| refused(format_args!("{errors:#}")))
}
