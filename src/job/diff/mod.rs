//! `diff`: the kernels that differ between two builds.

pub(super) mod builds;
mod gate;
