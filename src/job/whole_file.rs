//! Writes a file whole, or leaves the old one as it was.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path};

use atomic_write_file::AtomicWriteFile;

use super::error::{JobError, Result};

/// Makes `bytes` the contents of `path`. A file that is there keeps its permissions, and its owner if
/// this user may set that. A symbolic link stays a link.
///
/// On Linux the draft has no name until it is whole, so a process that is killed as it writes leaves none.
///
/// # Errors
///
/// If it cannot be written whole. The old file is then as it was.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write(path, bytes)
        .map_err(|error| JobError::new(format_args!("cannot write {}: {error}", path.display())))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        // A device or a pipe must not be replaced by a file.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        Ok(_) => replace(&path.canonicalize()?, bytes),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(error) if path.to_string_lossy().ends_with(path::is_separator) => Err(error),
        Err(_) => match fs::read_link(path) {
            Ok(target) => write(&path.with_file_name(target), bytes),
            Err(_) => replace(path, bytes),
        },
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(bytes)?;
    draft.commit()
}
