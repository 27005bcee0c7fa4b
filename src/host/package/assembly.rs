//! Assembly among a package's files, which is read as the code object that it gives.

use std::cell::Cell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

use super::format::{Format, START};
use super::promise::Promise;
use crate::Subtarget;
use crate::assemble::{
    Assembler, Included, Includes, Linking, SourceErrors, included_names, is_for_amd_gpu,
    names_a_target, starts_as_source,
};
use crate::host::error::{ReadError, ReadErrorKind};
use crate::host::includes::IncludeFolders;
use crate::host::source_lines::SourceLines;

/// How a [`Package`](crate::host::Package) reads assembly.
///
/// A file that is named is assembly if its name ends in `.s`, `.asm` or `.amdgcn`, or if it is text with an
/// AMD GPU's directives or instructions. Its [`Binary`](crate::host::Binary) has the bytes of the linked code object.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AssemblyOptions {
    /// The assembler, with any symbols.
    pub assembler: Assembler,
    /// The target of a file with no `.amdgcn_target`. Unlike the assembler's own, it refuses none.
    pub target: Option<Subtarget>,
    /// What `.include` reaches besides a file's own folder.
    pub folders: Vec<PathBuf>,
    /// Whether assembly in a folder or archive is read too, unless it is for another kind of processor
    /// or only a part of another file. A compiler may leave it beside the code object, and then a kernel comes twice.
    pub reads_found: bool,
}

/// How a file was come by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::host) enum Reach {
    Named,
    Found,
}

impl AssemblyOptions {
    /// Whether a file in a folder may be assembly that is read, though its name does not say so.
    /// A `.inc` file is read as a part of the files that include it.
    pub(in crate::host) fn may_find(&self, path: &Path, start: &[u8]) -> bool {
        self.reads_found
            && Format::of(start) == Format::Text
            && !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("inc"))
            && starts_as_source(start)
    }

    /// The code object that a file gives, if it is assembly that is read. `path` is where it lies
    /// on the disk.
    pub(in crate::host) fn assemble(
        &self,
        name: &str,
        source: &[u8],
        path: Option<&Path>,
        reach: Reach,
    ) -> Result<Option<(Vec<u8>, SourceLines)>, ReadError> {
        let is_called_so = Promise::of(Path::new(name)) == Promise::Assembly;
        let start = source.get(..START as usize).unwrap_or(source);
        let must_be = is_called_so && reach == Reach::Named;
        let may_be = match (Format::of(source), reach) {
            (Format::Empty, _) if must_be => {
                return Err(ReadError::new(ReadErrorKind::Assembly, name, "the file is empty"));
            }
            (Format::Text | Format::Other, _) if is_called_so => must_be || self.reads_found,
            (Format::Text, Reach::Named) => true,
            (Format::Text, Reach::Found) => self.may_find(Path::new(name), start),
            _ => false,
        };
        if !may_be {
            return Ok(None);
        }
        let folders = path.map_or_else(IncludeFolders::new, IncludeFolders::beside);
        let folders = folders.with(&self.folders);
        let has_target = names_a_target(source);
        let is_ours = match (is_called_so, reach) {
            (true, _) => must_be || has_target || may_be_for_amd_gpu(name, source, &folders),
            // A program in another language may hold assembly in a string.
            (false, Reach::Found) if !starts_as_source(source) => false,
            (false, _) => has_target || is_for_amd_gpu(source),
        };
        if !is_ours {
            return Ok(None);
        }
        let assembler = match &self.target {
            Some(target) if !has_target && !self.includes_a_target(name, source, &folders) => {
                self.assembler.clone().with_target(target)
            }
            _ => self.assembler.clone(),
        };
        let assembly = assembler.read_with(name, source, &folders);
        let assembly = assembly.map_err(|errors| refused(name, &errors))?;
        let written = assembly.write(Linking::Linked).map_err(|errors| refused(name, &errors))?;
        let lines = SourceLines::for_assembly(&assembly, &written);
        Ok(Some((written.into_bytes(), lines)))
    }

    fn includes_a_target(&self, name: &str, source: &[u8], folders: &IncludeFolders) -> bool {
        let lookout = Lookout { folders, has_seen: Cell::new(false) };
        if memchr::memmem::find(source, b".include").is_some() {
            // Its errors show if it is assembled.
            let _ = self.assembler.read_with(name, source, &lookout);
        }
        lookout.has_seen.get()
    }
}

/// Whether `source` or a file that it includes is for an AMD GPU, or one is missing that might show it.
fn may_be_for_amd_gpu(name: &str, source: &[u8], folders: &IncludeFolders) -> bool {
    let mut due = std::vec![Included { name: name.to_owned(), bytes: source.to_vec() }];
    let mut seen = HashSet::new();
    while let Some(file) = due.pop() {
        if is_for_amd_gpu(&file.bytes) {
            return true;
        }
        for name in included_names(&file.bytes) {
            let real = folders.find(&name, Path::new(&file.name)).map(|(real, _)| real);
            if real.is_none_or(|it| seen.insert(it)) {
                let Ok(inner) = folders.read(&name, &file.name) else { return true };
                due.push(inner);
            }
        }
    }
    false
}

/// Includes that end the reading at the first file that has an `.amdgcn_target`.
struct Lookout<'a> {
    folders: &'a IncludeFolders,
    has_seen: Cell<bool>,
}

impl Includes for Lookout<'_> {
    fn read(&self, name: &str, from: &str) -> Result<Included, String> {
        let file = self.folders.read(name, from)?;
        self.has_seen.set(names_a_target(&file.bytes));
        if self.has_seen.get() { Err(String::new()) } else { Ok(file) }
    }
}

fn refused(name: &str, errors: &SourceErrors) -> ReadError {
    let more = if errors.len() > 1 { "; `assemble` lists the other errors" } else { "" };
    let cause = format_args!("it does not assemble: {}{more}", errors[0]);
    ReadError::new(ReadErrorKind::Assembly, name, cause)
}
