//! Assembly among a package's files, which is read as the code object that it gives.

use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

use super::format::Format;
use super::promise::Promise;
use crate::Subtarget;
use crate::assemble::{Assembler, Linking, SourceErrors, names_a_target};
use crate::host::error::{ReadError, ReadErrorKind};
use crate::host::includes::IncludeFolders;
use crate::host::source_lines::SourceLines;

/// How a [`Package`](crate::host::Package) reads assembly.
///
/// A file that is named is assembly if it is text with an `.amdgcn_target`, or if its name ends in
/// `.s`, `.asm` or `.amdgcn`. Its [`Binary`](crate::host::Binary) has the bytes of the linked code object.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AssemblyOptions {
    /// The assembler, with any symbols.
    pub assembler: Assembler,
    /// The target of a file with no `.amdgcn_target`. Unlike the assembler's own, it refuses none.
    pub target: Option<Subtarget>,
    /// What `.include` reaches besides a file's own folder.
    pub folders: Vec<PathBuf>,
    /// Whether assembly in a folder or archive is read too, if it has both such a name and an
    /// `.amdgcn_target`. A compiler may leave it beside the code object, and then a kernel comes twice.
    pub reads_found: bool,
}

/// How a file was come by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::host) enum Reach {
    Named,
    Found,
}

impl AssemblyOptions {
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
        let may_be = match (Format::of(source), reach) {
            (Format::Text | Format::Other, Reach::Found) => is_called_so && self.reads_found,
            (Format::Other, Reach::Named) => is_called_so,
            (format, _) => format == Format::Text,
        };
        let has_target = may_be && names_a_target(source);
        if !(has_target || may_be && is_called_so && reach == Reach::Named) {
            return Ok(None);
        }
        let assembler = match &self.target {
            Some(target) if !has_target => self.assembler.clone().with_target(target),
            _ => self.assembler.clone(),
        };
        let folders = path.map_or_else(IncludeFolders::new, IncludeFolders::beside);
        let assembly = assembler.read_with(name, source, &folders.with(&self.folders));
        let assembly = assembly.map_err(|errors| refused(name, &errors))?;
        let written = assembly.write(Linking::Linked).map_err(|errors| refused(name, &errors))?;
        let lines = SourceLines::of_assembly(&assembly, &written);
        Ok(Some((written.into_bytes(), lines)))
    }
}

fn refused(name: &str, errors: &SourceErrors) -> ReadError {
    let more = if errors.len() > 1 { "; `assemble` lists the other errors" } else { "" };
    let cause = format_args!("it does not assemble: {}{more}", errors[0]);
    ReadError::new(ReadErrorKind::Assembly, name, cause)
}
