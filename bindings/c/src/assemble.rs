//! One instruction, from its text.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use amdgpu_target::isa::{EncodeError, Encoder, OwnedInstruction};

use crate::pointer::{copy, given, print, room, text_at};
use crate::status::*;
use crate::target::{agt_target, subtarget};

/// A buffer of this size holds any instruction's code.
#[allow(dead_code, reason = "only the header has a use for it")]
pub const AGT_MAX_INSTRUCTION_BYTES: usize = 20;

fn parse(
    target: Option<&agt_target>,
    line: &str,
) -> Outcome<Result<OwnedInstruction, EncodeError>> {
    Ok(Encoder::new(subtarget(target)?).ok_or(AGT_UNSUPPORTED)?.parse(line))
}

/// Assembles any one instruction as `llvm-mc` does, and gives its `size` in bytes. The line has no label,
/// symbol or arithmetic. For AGT_BAD_ASSEMBLY, agt_explain_line says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_assemble_line(
    target: Option<&agt_target>,
    text: *const c_char,
    length: usize,
    code: *mut u8,
    capacity: usize,
    size: Option<&mut MaybeUninit<usize>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (text, code, size) =
            unsafe { (text_at(text, length)?, room(code, capacity)?, given(size)?) };
        let instruction = parse(target, text)?.or(Err(AGT_BAD_ASSEMBLY))?;
        size.write(copy(instruction.bytes().iter().copied(), code)?);
        Ok(())
    })
}

/// Writes why agt_assemble_line refuses a line, and the `offset` in it of what is refused. For a line that
/// it takes, the message is empty. AGT_MAX_TEXT is room enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_explain_line(
    target: Option<&agt_target>,
    text: *const c_char,
    length: usize,
    message: *mut c_char,
    capacity: usize,
    offset: Option<&mut MaybeUninit<usize>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (text, message) = unsafe { (text_at(text, length)?, room(message.cast(), capacity)?) };
        let (offset, error) = (given(offset)?, parse(target, text)?.err());
        match &error {
            Some(error) => print(error, message)?,
            None => print(&"", message)?,
        }
        offset.write(error.map_or(0, |it| it.offset()));
        Ok(())
    })
}
