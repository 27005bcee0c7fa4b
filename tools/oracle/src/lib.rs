//! Asks the installed LLVM, and compares its answers with ours.
//!
//! This crate does not depend on `amdgpu-target`, so the table generators run even
//! while a stale table keeps the library from compiling.

pub mod corpus;
mod current;
mod libraries;
pub mod llvm24;
mod processors;
mod program;
pub mod rocm;
mod samples;
pub mod shipped;
mod topic;
mod wheels;
mod zip;

pub use current::{check_current, check_current_bytes, repository};
pub use fastrand::Rng;
pub use libraries::{rocrand, rocsparse};
pub use processors::amdgcn_processors;
pub use program::{LLVM_VERSION, ask, build, manual, run, scratch, tool};
pub use samples::{sample, sample_path};
pub use topic::{Topic, Words, runs, sliced};
pub use wheels::Wheel;
pub use zip::zip;
