//! From instructions to a code object that a runtime loads. This needs an allocator, but no `std`.
//!
//! | To | Use |
//! |---|---|
//! | read a source file, with its macros and expressions | [`Assembler`] |
//! | make kernels in a JIT, with their descriptors and metadata worked out | [`Builder`] |
//! | choose every section, symbol and byte | [`Program`] |
//! | put in the waits and `s_nop` that are missing | [`Program::mend`], [`Assembler::mend`] |
//! | do that to a source file or a code object | [`fix`] |
//! | turn a code object back into a program, or into source | [`Disassembly`] |
//! | insert, replace and remove the instructions of a code object | [`Editor`] |
//! | check the code, or write the file | [`Program::verify`], [`Program::write`] |

mod builder;
mod error;
mod lift;
mod mend;
mod metadata;
mod program;
mod rewrite;
mod source;
mod write;

pub use builder::*;
pub use error::{Error, ErrorKind, Errors, MAX_FILE_BYTES};
pub use lift::*;
pub use mend::{Change, Mended, Reason, Unmended};
pub use metadata::MetadataError;
pub use program::*;
pub use rewrite::*;
pub use source::*;
pub use write::*;
