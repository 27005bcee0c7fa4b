//! `disassemble`: machine code as assembly.

pub(super) mod functions;
mod labels;
pub(crate) mod listing;
mod plain;
pub(super) mod source;
