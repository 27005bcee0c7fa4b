//! The folders of kernels that Tensile writes for rocBLAS and hipBLASLt.
//!
//! Each GPU has other kernels, in files of other names, and an *index* that lists them. The library
//! aborts without the index, whatever kernels lie there. The names are those that `tensile_host.cpp`
//! of either library looks for, beside the kernels or in a folder for the GPU.

use std::prelude::rust_2024::*;

use super::paths;
use crate::Gpu;

/// The folder of kernels that `path` is in, if it is named as one of Tensile's files for `gpu`.
pub(super) fn folder_of(path: &str, gpu: Gpu) -> Option<&str> {
    let (folder, name) = paths::split(path);
    let is_tensiles = name.starts_with("TensileLibrary") || name.starts_with("Kernels.so-");
    let (above, last) = paths::split(folder);
    is_tensiles.then_some(if last == gpu.name() { above } else { folder })
}

pub(super) struct Index {
    pub(super) folder: String,
    /// The processor's name, unless it is for all.
    processor: Option<String>,
}

impl Index {
    pub(super) fn named(path: &str) -> Option<Index> {
        let (folder, name) = paths::split(path);
        let name = name.strip_prefix("TensileLibrary")?;
        let stem = [".dat", ".dat.zlib", ".yaml"].iter().find_map(|end| name.strip_suffix(end))?;
        let processor = match stem.strip_prefix("_lazy_").or(stem.strip_prefix('_')) {
            None if stem.is_empty() => None,
            // Each part of a lazy library has a file too, whose name starts with its type.
            other => Some(other.filter(|name| name.starts_with("gfx"))?),
        };
        let (above, last) = paths::split(folder);
        let folder = if processor == Some(last) { above } else { folder };
        Some(Index { folder: folder.to_owned(), processor: processor.map(str::to_owned) })
    }

    pub(super) fn is_for(&self, gpu: Gpu) -> bool {
        self.processor.as_deref().is_none_or(|name| name == gpu.name())
    }
}
