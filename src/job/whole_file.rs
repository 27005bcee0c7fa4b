//! Writes a file whole, or leaves the old one as it was.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::error::{JobError, Result};

/// Makes `bytes` the contents of `path`. A file that is there keeps its permissions, and a symbolic
/// link to it stays a link.
///
/// # Errors
///
/// If it cannot be written whole. The old file is then as it was.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match fs::metadata(path) {
        // A device or a pipe must not be replaced by a file.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        Ok(old) => path.canonicalize().and_then(|it| replace(&it, bytes, Some(old.permissions()))),
        Err(_) => replace(path, bytes, None),
    };
    written.map_err(|error| JobError::new(format_args!("cannot write {}: {error}", path.display())))
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    // A rename is one step only within a file system, so the draft lies beside its place. It is
    // made as any file is: a temporary one would be for its owner alone.
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
    permissions.into_iter().try_for_each(|it| draft.as_file().set_permissions(it))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}
