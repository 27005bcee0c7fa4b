//! `inspect`: the code objects in a file, their kernels, or those kernels' arguments.

pub(super) mod arguments;
pub(super) mod entries;
pub(super) mod gate;
pub(super) mod kernels;
pub(super) mod walk;
