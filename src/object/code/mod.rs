//! Code objects: ELF files of machine code for one target.
//!
//! Some readers here are `#[inline(never)]` for firmware. Inlined, their large values are copied field by field,
//! in one frame too deep for short instructions to reach. `.ci/checks/footprint` holds the flash and the stack.

pub(super) mod arguments;
mod dynamic;
mod exported;
pub(crate) mod extent;
pub(super) mod file;
mod gnu_hash;
pub(super) mod image;
pub(super) mod kernel;
pub(super) mod kernels;
#[cfg(feature = "assemble")]
pub(crate) mod layout;
pub(super) mod load_error;
pub(super) mod loading;
pub(super) mod metadata;
pub(super) mod msgpack;
mod notes;
#[cfg(feature = "assemble")]
pub(crate) mod references;
mod relocations;
pub(super) mod site;
pub(crate) mod symbols;
pub(crate) mod usage;
mod v2;
mod yaml;
