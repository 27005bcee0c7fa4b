//! Finds the archives that a library refers to, as the runtime in ROCm/rocm-kpack does.
//!
//! The runtime puts its device's target ID in place of `@GFXARCH@`. We have no device yet, so we
//! take every path that some target ID would give, and remember which.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;
use std::{env, fs};

use crate::TargetId;
use crate::object::KpackReference;

/// Where a library lies: among files, or among the members of a zip.
pub(in crate::host) trait Surroundings {
    /// The names of what is in a folder.
    fn list(&self, folder: &Path) -> Vec<String>;

    fn has_file(&self, path: &Path) -> bool;
}

pub(in crate::host) struct Disk;

impl Surroundings for Disk {
    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file()
    }
}

/// The paths that `reference` has the runtime try, for a library in `folder`.
pub(in crate::host) fn stated_paths(reference: &KpackReference, folder: &Path) -> Vec<PathBuf> {
    let paths = reference.search_paths().map(|path| String::from_utf8_lossy(path.as_bytes()));
    paths.map(|path| folder.join(&*path)).collect()
}

/// `stated`, as this process's environment changes them.
pub(in crate::host) fn with_environment(stated: Vec<PathBuf>) -> Vec<PathBuf> {
    let value = |name| env::var_os(name).filter(|value| !value.is_empty());
    let paths = |name| value(name).map(|list| Vec::from_iter(env::split_paths(&list)));
    if value("ROCM_KPACK_DISABLE").is_some_and(|value| value != "0") {
        return Vec::new();
    }
    paths("ROCM_KPACK_PATH")
        .unwrap_or_else(|| [paths("ROCM_KPACK_PATH_PREFIX").unwrap_or_default(), stated].concat())
}

/// Each archive that `path` can lead to, with the target that stands for its placeholder. Those
/// that name more settings come first.
pub(in crate::host) fn expand(
    path: &Path,
    around: &impl Surroundings,
) -> Vec<(PathBuf, Option<TargetId>)> {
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
            let target = TargetId::from_name(name.strip_prefix(before)?.strip_suffix(after)?)?;
            let path = PathBuf::from_iter(folder.join(name).components().chain(parts.clone()));
            around.has_file(&path).then_some((path, Some(target)))
        });
        return found.collect();
    }
    Vec::from_iter(around.has_file(&folder).then_some((folder, None)))
}
