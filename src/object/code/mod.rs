//! Code objects: ELF files of machine code for one target.

pub(super) mod file;
pub(super) mod kernel;
pub(super) mod kernels;
pub(super) mod metadata;
mod msgpack;
mod notes;
mod symbols;
mod v2;
mod yaml;
