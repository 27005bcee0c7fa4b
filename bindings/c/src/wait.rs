//! Waits: one at a time, in batches, and for any processor.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use amdgpu_target::operand::{ControlInstruction, InFlight, PortableWait};
use amdgpu_target::{Counter, Waitcnt, WaitcntLayout, batch};

use crate::pointer::{copy, given, items, put, read_sized, room, text_at};
use crate::status::*;
use crate::target::{agt_target, opened, subtarget};

/// The count that leaves a counter alone. A count of 0 waits for all of its operations.
pub const AGT_NO_WAIT: u8 = 255;

/// The most bytes that agt_emit_wait or agt_assemble_control writes.
pub const AGT_MAX_WAIT_BYTES: usize = 32;

const _: () =
    assert!(AGT_NO_WAIT == Counter::NO_WAIT && size_of::<agt_waitcnt>() == size_of::<[u8; 4]>());

/// The counts of one `s_waitcnt`. Their order suits the batch encoder, so set them by name.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct agt_waitcnt {
    pub vmcnt: u8,
    pub lgkmcnt: u8,
    /// It may hold anything.
    pub unused: u8,
    pub expcnt: u8,
}

/// How many operations of each kind may stay in flight.
#[repr(C)]
pub struct agt_portable_wait {
    pub struct_size: u32,
    /// A bit for each member below that counts, from AGT_WAIT_LOADS on. The others wait for nothing.
    pub kinds: u32,
    pub loads: u32,
    pub stores: u32,
    pub lds: u32,
    pub scalar: u32,
    pub samples: u32,
    pub bvh: u32,
    pub exports: u32,
}

pub const AGT_WAIT_LOADS: u32 = 1;
pub const AGT_WAIT_STORES: u32 = 2;
pub const AGT_WAIT_LDS: u32 = 4;
pub const AGT_WAIT_SCALAR: u32 = 8;
pub const AGT_WAIT_SAMPLES: u32 = 16;
pub const AGT_WAIT_BVH: u32 = 32;
pub const AGT_WAIT_EXPORTS: u32 = 64;

#[inline(always)]
fn layout(target: Option<&agt_target>) -> Outcome<&WaitcntLayout> {
    opened(target)?.waitcnt.as_ref().ok_or(AGT_UNSUPPORTED)
}

/// The immediates of `count` waits, with vector instructions where the CPU has them. A count that
/// is too large for its field waits for nothing. gfx12 ignores the immediate: use agt_emit_wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_encode_waitcnt(
    target: Option<&agt_target>,
    waits: *const agt_waitcnt,
    words: *mut u16,
    count: usize,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory, and a wait is four bytes.
        let (waits, words) = unsafe { (items(waits.cast(), count)?, room(words, count)?) };
        batch::encode_waitcnt_bytes(layout(target)?, waits, words).map_err(|_| AGT_BAD_ARRAY)
    })
}

/// The waits of `count` immediates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_decode_waitcnt(
    target: Option<&agt_target>,
    words: *const u16,
    waits: *mut agt_waitcnt,
    count: usize,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory, and a wait is four bytes.
        let (words, waits) = unsafe { (items(words, count)?, room(waits.cast(), count)?) };
        batch::decode_waitcnt_bytes(layout(target)?, words, waits).map_err(|_| AGT_BAD_ARRAY)
    })
}

/// The immediate of one wait. A count that is too large for its field is refused.
#[unsafe(no_mangle)]
pub extern "C" fn agt_encode_one_waitcnt(
    target: Option<&agt_target>,
    vmcnt: u8,
    expcnt: u8,
    lgkmcnt: u8,
    out: Option<&mut MaybeUninit<u16>>,
) -> agt_status {
    status(|| {
        put(
            out,
            layout(target)?
                .try_encode(Waitcnt::new(vmcnt, expcnt, lgkmcnt))
                .map_err(|_| AGT_OUT_OF_RANGE)?,
        )
    })
}

/// The wait of one immediate.
#[unsafe(no_mangle)]
pub extern "C" fn agt_decode_one_waitcnt(
    target: Option<&agt_target>,
    word: u16,
    out: Option<&mut MaybeUninit<agt_waitcnt>>,
) -> agt_status {
    status(|| {
        let it = layout(target)?.decode(word);
        put(
            out,
            agt_waitcnt {
                vmcnt: it.vmcnt(),
                lgkmcnt: it.lgkmcnt(),
                unused: 0,
                expcnt: it.expcnt(),
            },
        )
    })
}

fn emit<'a>(
    instructions: impl Iterator<Item = ControlInstruction<'a>>,
    code: &mut [u8],
    size: Option<&mut MaybeUninit<usize>>,
) -> Outcome {
    let (mut bytes, mut length, size) = ([0; AGT_MAX_WAIT_BYTES], 0, given(size)?);
    for instruction in instructions {
        length += copy(
            instruction.encode().as_bytes().iter().copied(),
            bytes.get_mut(length..).unwrap_or_default(),
        )?;
    }
    size.write(copy(bytes.iter().copied().take(length), code)?);
    Ok(())
}

/// Writes the instructions that wait on this processor, from gfx6 to gfx12.5, and their `size` in
/// bytes. They never wait for less than is asked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_emit_wait(
    target: Option<&agt_target>,
    wait: *const agt_portable_wait,
    code: *mut u8,
    capacity: usize,
    size: Option<&mut MaybeUninit<usize>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (asked, code) = unsafe { (read_sized(wait)?, room(code, capacity)?) };
        let (mut wait, mut left) = (PortableWait::NONE, asked.kinds);
        for (bit, kind, count) in [
            (AGT_WAIT_LOADS, InFlight::Loads, asked.loads),
            (AGT_WAIT_STORES, InFlight::Stores, asked.stores),
            (AGT_WAIT_LDS, InFlight::Lds, asked.lds),
            (AGT_WAIT_SCALAR, InFlight::Scalar, asked.scalar),
            (AGT_WAIT_SAMPLES, InFlight::Samples, asked.samples),
            (AGT_WAIT_BVH, InFlight::Bvh, asked.bvh),
            (AGT_WAIT_EXPORTS, InFlight::Exports, asked.exports),
        ] {
            if left & bit != 0 {
                (wait, left) = (wait.with_count(kind, count), left ^ bit);
            }
        }
        let instructions = wait.instructions(subtarget(target)?).ok().filter(|_| left == 0);
        emit(instructions.ok_or(AGT_UNSUPPORTED)?, code, size)
    })
}

/// Assembles one wait, `s_delay_alu`, `s_sendmsg`, `s_getreg` or `s_setreg`, such as
/// `s_wait_loadcnt 2`, and gives its `size` in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_assemble_control(
    target: Option<&agt_target>,
    text: *const c_char,
    length: usize,
    code: *mut u8,
    capacity: usize,
    size: Option<&mut MaybeUninit<usize>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (text, code) = unsafe { (text_at(text, length)?, room(code, capacity)?) };
        let instruction = ControlInstruction::parse_lenient(text, subtarget(target)?)
            .map_err(|_| AGT_BAD_ASSEMBLY)?;
        emit([instruction].into_iter(), code, size)
    })
}
