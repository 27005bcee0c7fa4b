//! The waits and `s_nop` that are missing, put in.

use std::ffi::c_void;

use amdgpu_target::assemble::FixError;

use super::cause::because;
use super::source::{NAME, agt_output_visitor, assembler, output};
use super::verify::{agt_finding_visitor, show};
use crate::pointer::{items, visitor};
use crate::status::*;
use crate::target::agt_target;

impl From<FixError> for agt_status {
    fn from(error: FixError) -> agt_status {
        let status = match error {
            FixError::Source(errors) => return errors.into(),
            FixError::Remaining(_) => AGT_HAS_ERRORS,
            _ => AGT_CANNOT_REWRITE,
        };
        because(status, error)
    }
}

/// Puts in the waits and `s_nop` that a source file or a code object lacks. It visits each fault that it
/// has cured, whose `fix` is what was written, and then the result once: source for source, and a code
/// object for a code object. `visit_cured` is optional, and `target` is as for agt_assemble.
///
/// It is AGT_HAS_ERRORS, with no result, if an error would remain. It is AGT_NOT_KNOWN, after the result,
/// if some code could not be checked, and so may still lack a wait. agt_last_error says where.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_fix(
    target: Option<&agt_target>,
    input: *const u8,
    length: usize,
    visit_cured: agt_finding_visitor,
    visit: agt_output_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (input, visit) = (unsafe { items(input, length) }?, visitor(visit, context)?);
        let fixed = assembler(target)?.fix(NAME, input)?;
        if let Ok(visit_cured) = visitor(visit_cured, context) {
            fixed.changes.iter().try_for_each(|it| show(&it.finding, &visit_cured))?;
        }
        visit(&output(&fixed.bytes))?;
        if fixed.answer().is_yes() {
            return Ok(());
        }
        let places = Vec::from_iter(fixed.unchecked.iter().map(ToString::to_string));
        Err(because(AGT_NOT_KNOWN, places.join("\n")))
    })
}
