//! `assemble`, which a JIT calls for every kernel.

use std::collections::BTreeMap;
use std::path::PathBuf;

use amdgpu_target::assemble::{Assembler, Linking};
use amdgpu_target::cli;
use amdgpu_target::host::IncludeFolders;
use pyo3::prelude::*;

use crate::Error;

#[derive(FromPyObject)]
pub enum Source {
    Text(String),
    File(PathBuf),
}

/// The bytes of a code object that loads. A `str` is the source itself, and a `Path` its file.
///
/// `target` is for source with no `.amdgcn_target`. `include` has folders for `.include` and
/// `.incbin`, besides a file's own, and `define` has symbols. With `relocatable` it is not linked.
#[pyfunction]
#[pyo3(signature = (source, *, target=None, include=None, define=None, relocatable=false))]
pub fn assemble(
    py: Python,
    source: Source,
    target: Option<&str>,
    include: Option<Vec<PathBuf>>,
    define: Option<BTreeMap<String, i64>>,
    relocatable: bool,
) -> PyResult<Vec<u8>> {
    let target = target.map(cli::parse_subtarget).transpose();
    let target = target.map_err(|error| Error::new_err(format!("{error:#}")))?;
    let assembler = target.iter().fold(Assembler::new(), Assembler::with_target);
    let symbols = define.into_iter().flatten();
    let assembler = symbols.fold(assembler, |it, (name, value)| it.with_symbol(name, value));
    let linking = if relocatable { Linking::Relocatable } else { Linking::Linked };
    py.detach(|| {
        let (name, bytes, own_folder) = match source {
            Source::Text(text) => ("<source>".to_owned(), text.into_bytes(), IncludeFolders::new()),
            Source::File(path) => {
                let bytes = cli::read_source_file(&path).map_err(|error| format!("{error:#}"))?;
                (path.display().to_string(), bytes, IncludeFolders::beside(path))
            }
        };
        let folders = own_folder.with(include.into_iter().flatten());
        let written = assembler.read_with(&name, &bytes, &folders).and_then(|it| it.write(linking));
        written.map(|it| it.into_bytes()).map_err(|errors| format!("{errors:#}"))
    })
    .map_err(Error::new_err)
}
