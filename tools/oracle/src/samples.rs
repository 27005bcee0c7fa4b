//! The small files in `tests/object/files/`, which the live tier builds with LLVM's tools.

use std::fs;
use std::path::PathBuf;

use crate::repository;

/// Where the sample called `name` is.
pub fn sample_path(name: &str) -> PathBuf {
    repository().join("tests/object/files").join(name)
}

/// Its bytes.
pub fn sample(name: &str) -> Vec<u8> {
    fs::read(sample_path(name)).expect(name)
}
