//! The files below a folder, each once however many links lead to it.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

use walkdir::WalkDir;

use super::limits::{MAX_FILES, MAX_FOLDER_DEPTH, exceeded};
use super::promise::{Promise, dangling};
use crate::host::error::ReadError;

/// What is the same for every path to one file.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = PathBuf;

#[cfg(unix)]
fn identity(_: &Path, metadata: &Metadata) -> Identity {
    use std::os::unix::fs::MetadataExt;
    (metadata.dev(), metadata.ino())
}

#[cfg(not(unix))]
fn identity(path: &Path, _: &Metadata) -> Identity {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// The files and folders that have been reached.
#[derive(Debug, Default)]
pub(super) struct Reached(HashSet<Identity>);

impl Reached {
    /// Notes a file, and says whether it is new.
    pub(super) fn insert(&mut self, path: &Path, metadata: &Metadata) -> bool {
        self.0.insert(identity(path, metadata))
    }

    /// Each new regular file below `root` with its size, by name, and what could not be read.
    ///
    /// Links are followed last, so that a file goes by its own name and not by a link's, unless
    /// only the link's says what it is. Caches of downloads keep files under their hashes.
    pub(super) fn walk(&mut self, root: &Path) -> Vec<Result<(PathBuf, u64), ReadError>> {
        let (mut found, mut starts, mut count) = (Vec::new(), VecDeque::from([root.to_owned()]), 0);
        let mut nameless = HashMap::new();
        while let Some(start) = starts.pop_front() {
            let mut entries = WalkDir::new(&start).sort_by_file_name().into_iter();
            while let Some(entry) = entries.next() {
                let entry = match entry {
                    Ok(entry) => entry,
                    Err(error) => {
                        let path = error.path().unwrap_or(&start).to_owned();
                        let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                        found.push(Err(ReadError::io(path.display(), &cause)));
                        continue;
                    }
                };
                let (path, depth) = (entry.path(), entry.depth());
                count += u64::from(depth > 0);
                if count > MAX_FILES {
                    return std::vec![Err(exceeded(root.display(), MAX_FILES, "files"))];
                }
                if depth > 0 && entry.path_is_symlink() {
                    match leads_onward(path) {
                        Ok(is_onward) => starts.extend(is_onward.then(|| path.to_owned())),
                        Err(cause) => found.extend(broken_link(path, &cause).map(Err)),
                    }
                    continue;
                }
                match fs::metadata(path) {
                    Ok(metadata) if metadata.is_dir() => {
                        let is_too_deep = depth > MAX_FOLDER_DEPTH;
                        if is_too_deep {
                            let things = "folders inside one another";
                            found.push(Err(exceeded(path.display(), MAX_FOLDER_DEPTH, things)));
                        }
                        if is_too_deep || !self.insert(path, &metadata) {
                            entries.skip_current_dir();
                        }
                    }
                    Ok(metadata) if metadata.is_file() => {
                        let (file, has_name) =
                            (identity(path, &metadata), Promise::of(path) != Promise::Nothing);
                        if self.insert(path, &metadata) {
                            nameless.extend((!has_name).then_some((file, found.len())));
                            found.push(Ok((entry.into_path(), metadata.len())));
                        } else if has_name && let Some(place) = nameless.remove(&file) {
                            found[place] = Ok((entry.into_path(), metadata.len()));
                        }
                    }
                    Ok(_) => {}
                    Err(error) => found.push(Err(ReadError::io(path.display(), &error))),
                }
            }
        }
        found
    }
}

/// Whether `link` does not lead back to a folder that it lies in.
fn leads_onward(link: &Path) -> io::Result<bool> {
    let home = fs::canonicalize(link.parent().unwrap_or(link))?;
    Ok(!home.starts_with(fs::canonicalize(link)?))
}

/// The error for a link that cannot be followed, if that may hide GPU code.
fn broken_link(link: &Path, cause: &io::Error) -> Option<ReadError> {
    if cause.kind() == io::ErrorKind::PermissionDenied {
        return Some(ReadError::io(link.display(), cause));
    }
    let target = fs::read_link(link).unwrap_or_default();
    let needs_a_file = Promise::of(link).needs_a_file() || Promise::of(&target).needs_a_file();
    needs_a_file.then(|| dangling(link.display(), target.display()))
}
