//! Code objects: ELF files of machine code for one target.

mod dynamic;
pub(crate) mod extent;
pub(super) mod file;
pub(super) mod kernel;
pub(super) mod kernels;
#[cfg(feature = "host")]
pub(crate) mod layout;
pub(super) mod loading;
pub(super) mod metadata;
pub(super) mod msgpack;
mod notes;
#[cfg(feature = "host")]
pub(crate) mod references;
pub(crate) mod symbols;
mod usage;
mod v2;
mod yaml;
