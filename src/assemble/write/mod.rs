//! From a program to a file: its contents, then their relocation, and then ELF.

mod contents;
mod elf;
mod functions;
mod linked;
mod relocatable;
mod symbols;
mod verdict;
mod verifiers;
mod written;

use alloc::vec::Vec;

use object_writer::elf::{ET_DYN, ET_REL};
use object_writer::write::elf::FileHeader;

pub(super) use contents::{ENTRY_OFFSET, NOP, fill, literal_size};
pub(super) use functions::CODE_END;
pub use functions::WrittenFunction;
pub(super) use linked::RESERVED;
pub use verdict::{FunctionReport, Verification};
pub(super) use verifiers::Claims;
pub use written::Written;

use super::error::{Faults, ProgramErrorKind, ProgramErrors};
use super::program::{Label, Offsets, Program};
use contents::Filled;
use symbols::Resolved;

/// A kernel's first instruction lies at a multiple of this.
pub(super) const KERNEL_ALIGNMENT: u32 = 256;

/// Whom a file is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Linking {
    /// A runtime, as from `ld.lld -shared`.
    #[default]
    Linked,
    /// A linker, as from `llvm-mc`.
    Relocatable,
}

/// All that is known of a program before its sections have addresses.
struct Parts<'a> {
    program: &'a Program,
    header: FileHeader,
    offsets: Offsets,
    /// One for each section.
    filled: Vec<Filled>,
    symbols: Vec<Resolved<'a>>,
}

impl Parts<'_> {
    fn undefined(&self, label: Label) -> ProgramErrorKind {
        contents::unplaced(self.program, &self.offsets, label)
    }
}

impl Program {
    /// Writes the code object. The same program always gives the same bytes.
    ///
    /// # Errors
    ///
    /// Each of the [faults](ProgramErrorKind) that it has. One in a size hides those that need addresses.
    pub fn write(&self, linking: Linking) -> Result<Written, ProgramErrors> {
        let header =
            elf::file_header(self, if linking == Linking::Linked { ET_DYN } else { ET_REL })?;
        let faults = &mut Faults::default();
        let offsets = self.lay_out(faults);
        faults.check()?;

        let filled = self.sections().map(|(id, ..)| fill(self, &offsets, id, faults)).collect();
        let symbols = symbols::resolve(self, &offsets, faults);
        let mut parts = Parts { program: self, header, offsets, filled, symbols };
        if linking == Linking::Relocatable {
            faults.check()?;
            return Ok(Written::relocatable(relocatable::write(&mut parts)?, parts.offsets));
        }
        let (bytes, loaded) = linked::write(&mut parts, faults)?;
        let functions = functions::find(&parts, &loaded, faults);
        faults.check()?;
        Ok(Written::linked(bytes, self, parts.offsets, loaded, functions))
    }

    /// Links it, and [verifies](Written::verify) each function.
    ///
    /// # Errors
    ///
    /// It cannot be linked.
    pub fn verify(&self) -> Result<Verification, ProgramErrors> {
        Ok(self.write(Linking::Linked)?.verify())
    }
}
