//! `.kpack` archives, to which ROCm moves the device code of its libraries so that a user installs
//! only that for one GPU. The layouts are those of the runtime in ROCm/rocm-kpack.

pub(super) mod archive;
pub(super) mod reference;
mod table;
