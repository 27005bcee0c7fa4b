//! The file formats that hold device code, read no further than their sections and members.

pub(super) mod archive;
pub(super) mod bitcode;
pub(super) mod coff;
pub(super) mod elf;
pub(super) mod host;
pub(super) mod section;
