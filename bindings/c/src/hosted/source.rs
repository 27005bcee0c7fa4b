//! From a source file to a code object.

use std::ffi::{c_char, c_void};

use amdgpu_target::assemble::{Assembler, Linking, SourceErrors};

use super::cause::because;
use crate::pointer::{items, size, visitor};
use crate::status::*;
use crate::target::{agt_target, subtarget};

/// Asks agt_assemble for a relocatable object, and not one that loads.
pub const AGT_ASSEMBLE_RELOCATABLE: u32 = 1;

/// A file that a function has made. Copy it to keep it.
#[repr(C)]
pub struct agt_output {
    pub struct_size: u32,
    pub bytes: *const u8,
    pub length: usize,
}

pub type agt_output_visitor =
    Option<extern "C" fn(output: &agt_output, context: *mut c_void) -> bool>;

pub fn output(bytes: &[u8]) -> agt_output {
    agt_output { struct_size: size::<agt_output>(), bytes: bytes.as_ptr(), length: bytes.len() }
}

/// For `target`, which is optional.
pub fn assembler(target: Option<&agt_target>) -> Outcome<Assembler> {
    match target {
        Some(_) => Ok(Assembler::new().with_target(subtarget(target)?)),
        None => Ok(Assembler::new()),
    }
}

/// What errors call the caller's text.
pub const NAME: &str = "<source>";

impl From<SourceErrors> for agt_status {
    fn from(errors: SourceErrors) -> agt_status {
        because(AGT_BAD_ASSEMBLY, format_args!("{errors:#}"))
    }
}

/// Assembles and links a whole source file, and visits the code object once. `target` is optional if the
/// source has an `.amdgcn_target`. It reads no other file, so `.include` is refused. For AGT_BAD_ASSEMBLY,
/// agt_last_error has each error with its line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_assemble(
    target: Option<&agt_target>,
    source: *const c_char,
    length: usize,
    flags: u32,
    visit: agt_output_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (source, visit) = (unsafe { items(source.cast(), length) }?, visitor(visit, context)?);
        let linking = match flags {
            0 => Linking::Linked,
            AGT_ASSEMBLE_RELOCATABLE => Linking::Relocatable,
            _ => return Err(AGT_OUT_OF_RANGE),
        };
        visit(&output(assembler(target)?.read(NAME, source)?.write(linking)?.bytes()))
    })
}
