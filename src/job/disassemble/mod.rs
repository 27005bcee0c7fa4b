//! `disassemble`: machine code as assembly.

pub(super) mod functions;
#[cfg(feature = "cli")]
mod labels;
pub(crate) mod listing;
mod plain;
pub(super) mod source;
