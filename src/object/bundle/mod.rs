//! Bundles: the same device code for several targets, side by side.
//!
//! The layouts are those of clang's `ClangOffloadBundler` manual.

pub(super) mod compressed;
mod deflate;
pub(super) mod entry;
mod offload_binary;
pub(super) mod plain;
pub(super) mod search;
mod zstd;
