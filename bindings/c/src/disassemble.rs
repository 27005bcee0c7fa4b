//! Machine code as text.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use amdgpu_target::isa::{Disassembler, FullInstruction};

use crate::pointer::{copy, given, items, print, room};
use crate::status::*;
use crate::target::{agt_target, subtarget};

/// A buffer of this size holds any instruction or target's name.
pub const AGT_MAX_TEXT: usize = 1056;

const _: () = assert!(AGT_MAX_TEXT >= FullInstruction::MAX_TEXT);

/// Writes the first instruction of `code` as `llvm-mc` prints it, and its `size` in bytes. A word
/// that is no instruction is `.long`, so a walk can go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_disassemble(
    target: Option<&agt_target>,
    code: *const u8,
    length: usize,
    text: *mut c_char,
    capacity: usize,
    size: Option<&mut MaybeUninit<usize>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, buffer) = unsafe { (items(code, length)?, room(text.cast(), capacity)?) };
        let (disassembler, size) =
            (Disassembler::new(subtarget(target)?).ok_or(AGT_UNSUPPORTED)?, given(size)?);
        let (step, mut own) = (
            disassembler.decode(code, 0).map_err(|_| AGT_CUT_SHORT)?,
            [0; FullInstruction::MAX_TEXT],
        );
        // The printer may write past its text, and the caller's buffer must get all or nothing.
        match step.instruction().and_then(|it| it.print_bytes(&mut own)) {
            Some(length) => _ = copy(own.iter().copied().take(length).chain([0]), buffer)?,
            None => print(&step, buffer)?,
        }
        size.write(step.size());
        Ok(())
    })
}
