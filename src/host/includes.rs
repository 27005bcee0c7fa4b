//! The files on the disk that a source file may include.

use std::format;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

use crate::assemble::{Included, Includes, MAX_TEXT_BYTES};

/// The folders that `.include` and `.incbin` reach, with all that is below them.
///
/// A name is looked for in each in turn, and then beside the file that uses it. A path or a link
/// that leads out of them is refused, so that a stranger's source cannot copy other files into a
/// code object or a message.
///
/// ```
/// use amdgpu_target::assemble::{Assembler, Linking};
/// use amdgpu_target::host::IncludeFolders;
///
/// let path = "examples/scale.s";
/// let source = std::fs::read(path)?;
/// let assembly = Assembler::new().read_with(path, &source, &IncludeFolders::beside(path))?;
/// let code_object = assembly.write(Linking::Linked)?.into_bytes();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IncludeFolders(Vec<PathBuf>);

impl IncludeFolders {
    /// No folder, for text that comes from no file.
    pub const fn new() -> IncludeFolders {
        IncludeFolders(Vec::new())
    }

    /// The folder that `file` is in.
    pub fn beside(file: impl AsRef<Path>) -> IncludeFolders {
        IncludeFolders(Vec::from_iter(file.as_ref().parent().map(Path::to_owned)))
    }

    /// Adds folders, as `-I` does.
    #[must_use]
    pub fn with(mut self, folders: impl IntoIterator<Item: Into<PathBuf>>) -> IncludeFolders {
        self.0.extend(folders.into_iter().map(Into::into));
        self
    }

    /// The file that `from` means by `name`: its canonical path, and the path that it was found by.
    pub(super) fn find(&self, name: &str, from: &Path) -> Option<(PathBuf, PathBuf)> {
        let folders = self.0.iter().map(PathBuf::as_path).chain(from.parent());
        let paths = folders.map(|it| it.join(name));
        let mut found = paths.filter_map(|path| Some((fs::canonicalize(&path).ok()?, path)));
        found.find(|(real, _)| self.holds(real))
    }

    fn holds(&self, real: &Path) -> bool {
        let mut roots = self.0.iter().filter_map(|it| fs::canonicalize(it.join(".")).ok());
        roots.any(|root| real.starts_with(root))
    }
}

impl Includes for IncludeFolders {
    fn read(&self, name: &str, from: &str) -> Result<Included, String> {
        // What lies outside gets the same answer as what is missing.
        let (real, path) = self
            .find(name, Path::new(from))
            .ok_or("it is not within the source's own folder, or a folder that is given with -I")?;
        if !real.is_file() {
            return Err(format!("{} is not a regular file", path.display()));
        }
        let bytes = File::open(real).and_then(read_source).map_err(|error| error.to_string())?;
        Ok(Included { name: path.display().to_string(), bytes })
    }
}

/// All of `file`, or enough to show that it is past the assembler's limit.
pub(crate) fn read_source(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
}
