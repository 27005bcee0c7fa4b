//! From instructions to a code object that a runtime loads. This needs an allocator, but no `std`.
//!
//! | To | Use |
//! |---|---|
//! | read a source file, with its macros and expressions | [`Assembler`] |
//! | make kernels in a JIT, with their descriptors and metadata worked out | [`Builder`] |
//! | choose every section, symbol and byte | [`Program`] |
//! | put in the waits and `s_nop` that are missing | [`Program::fix`] |
//! | do that to a source file or a code object | [`fix`], [`Assembler::fix`] |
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

pub use builder::{Builder, KernelEntry, KernelSpec};
pub use error::{MAX_FILE_BYTES, ProgramError, ProgramErrorKind, ProgramErrors};
pub use lift::{Disassembly, DisassemblyError, Obstacle, ObstacleKind};
pub use mend::{Leftover, LeftoverReason, Repair, Repairs};
pub use metadata::MetadataError;
pub use program::{
    Binding, BytesId, Contents, Definition, Edits, Item, ItemId, Label, Moves, Program,
    SectionFlags, SectionId, SectionKind, Symbol, SymbolKind, SymbolSize, Value, ValueKind,
    Visibility,
};
pub use rewrite::{
    Allocation, EditError, Edited, Editor, FixError, Fixed, FreeRegisters, Growth, fix,
};
pub use source::{
    Assembler, Assembly, Expansion, Included, Includes, SourceError, SourceErrors, SourcePlace,
};
#[cfg(feature = "host")]
pub(crate) use source::{
    MAX_TEXT_BYTES, included_names, is_for_amd_gpu, names_a_target, starts_as_source,
};
pub use write::{FunctionReport, Linking, Verification, Written, WrittenFunction};
