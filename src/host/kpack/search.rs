//! Finds the archives that a library refers to, as the runtime in ROCm/rocm-kpack does.
//!
//! The runtime puts its device's target ID in place of `@GFXARCH@`. We have no device yet, so we
//! take every path that some target ID would give, and remember which.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use super::gather::Located;
use super::table::Table;
use crate::TargetId;
use crate::host::error::ReadError;
use crate::host::map::Bytes;
use crate::object::KpackReference;

/// Where a library lies: among files, or among the members of a wheel or the like.
pub(in crate::host) trait Surroundings {
    /// The names of what is in a folder.
    fn list(&self, folder: &Path) -> Vec<String>;

    /// The one path of the file that `path` leads to, if it leads to one.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    /// What errors call the file at `path`, and its bytes.
    fn load(&self, path: &Path) -> Result<(String, Bytes), ReadError>;

    /// The value of one of the runtime's variables, if they apply here.
    fn variable(&self, _name: &str) -> Option<OsString> {
        None
    }
}

pub(in crate::host) struct Disk;

impl Surroundings for Disk {
    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        fs::canonicalize(path).ok().filter(|path| path.is_file())
    }

    fn load(&self, path: &Path) -> Result<(String, Bytes), ReadError> {
        let name = path.display().to_string();
        let bytes = Bytes::map(path).map_err(|error| ReadError::io(&name, &error))?;
        Ok((name, bytes))
    }

    fn variable(&self, name: &str) -> Option<OsString> {
        env::var_os(name).filter(|value| !value.is_empty())
    }
}

/// The archives that have been found in one place, so that each is read once.
#[derive(Default)]
pub(in crate::host) struct Shelf(Mutex<Shelved>);

#[derive(Default)]
struct Shelved {
    /// By their real paths.
    tables: HashMap<PathBuf, Result<Arc<Table>, ReadError>>,
    /// What each stated path expands to.
    expanded: HashMap<PathBuf, Vec<(PathBuf, Option<TargetId>)>>,
}

impl Shelf {
    fn lock(&self) -> MutexGuard<'_, Shelved> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The archive at `path`, if a library has led to it.
    pub(in crate::host) fn get(
        &self,
        path: &Path,
        around: &impl Surroundings,
    ) -> Option<Arc<Table>> {
        self.lock().tables.get(&around.real_path(path)?)?.clone().ok()
    }

    /// The archives that `reference` has the runtime try, for a library in `folder`.
    pub(in crate::host) fn find(
        &self,
        reference: &KpackReference,
        folder: &Path,
        around: &impl Surroundings,
    ) -> Result<Vec<Located>, ReadError> {
        let disabled = around.variable("ROCM_KPACK_DISABLE");
        if disabled.is_some_and(|value| !value.as_encoded_bytes().starts_with(b"0")) {
            return Ok(Vec::new());
        }
        let Shelved { tables, expanded } = &mut *self.lock();
        // The variables' paths are taken as they stand, with no placeholder.
        let only = around.variable("ROCM_KPACK_PATH");
        let listed = only.clone().or_else(|| around.variable("ROCM_KPACK_PATH_PREFIX"));
        let mut paths =
            Vec::from_iter(listed.iter().flat_map(env::split_paths).map(|it| (it, None)));
        for stated in reference.search_paths().filter(|_| only.is_none()) {
            let path = folder.join(&*String::from_utf8_lossy(stated.as_bytes()));
            paths.extend_from_slice(
                expanded.entry(path).or_insert_with_key(|it| expand(it, around)),
            );
        }
        let located = paths.into_iter().filter_map(|(path, target)| {
            let read = || around.load(&path).and_then(|(name, bytes)| Table::read(name, bytes));
            let table = tables.entry(around.real_path(&path)?).or_insert_with(read);
            Some(table.clone().map(|table| (table, target)))
        });
        located.collect()
    }
}

/// Each path that `path` can stand for, with the target that stands for its placeholder. Those
/// that name more settings come first.
fn expand(path: &Path, around: &impl Surroundings) -> Vec<(PathBuf, Option<TargetId>)> {
    let (mut folder, mut parts) = (PathBuf::new(), path.components());
    while let Some(part) = parts.next() {
        let text = part.as_os_str().to_string_lossy();
        let Some((before, after)) = text.split_once(KpackReference::PLACEHOLDER) else {
            folder.push(part);
            continue;
        };
        let mut names = around.list(&folder);
        names.sort_by_key(|name| (Reverse(name.matches(':').count()), name.clone()));
        let found = names.iter().filter_map(|name| {
            let text = name.strip_prefix(before)?.strip_suffix(after)?;
            let target = TargetId::from_name(text).filter(|id| id.to_string() == text)?;
            let path = PathBuf::from_iter(folder.join(name).components().chain(parts.clone()));
            Some((path, Some(target)))
        });
        return found.collect();
    }
    std::vec![(folder, None)]
}
