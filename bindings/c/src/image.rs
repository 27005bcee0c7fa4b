//! A code object in GPU memory.

use core::mem::MaybeUninit;

use amdgpu_target::object::{CodeObject, LoadError};

use crate::pointer::{given, items, put, room};
use crate::status::*;

impl From<LoadError<'_>> for agt_status {
    fn from(error: LoadError) -> agt_status {
        match error {
            LoadError::Object(error) => error.into(),
            LoadError::ShortBuffer { .. } => AGT_SHORT_BUFFER,
            LoadError::BadAddress { .. } => AGT_BAD_ADDRESS,
            LoadError::UndefinedSymbol(_) => AGT_UNDEFINED_SYMBOL,
            _ => AGT_NOT_LOADABLE,
        }
    }
}

/// The bytes that a linked code object takes in GPU memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_image_size(
    code: *const u8,
    length: usize,
    size: Option<&mut MaybeUninit<usize>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, size) = (unsafe { items(code, length) }?, given(size)?);
        let image = CodeObject::parse(code)?.image()?;
        put(Some(size), image.size().try_into().or(Err(AGT_PAST_LIMIT))?)
    })
}

/// Lays out and relocates a code object for the GPU address `base`. Byte N of `image` is its address N.
/// `base` is a multiple of the segments' alignment, which is 4,096 unless the linker was told otherwise.
/// With any status but AGT_OK, nothing has been written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_image_load(
    code: *const u8,
    length: usize,
    base: u64,
    image: *mut u8,
    capacity: usize,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, memory) = unsafe { (items(code, length)?, room(image, capacity)?) };
        Ok(CodeObject::parse(code)?.image()?.load(base, memory, |_| None)?)
    })
}
