//! A code object in GPU memory.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use amdgpu_target::object::{CodeObject, LoadError, Name};

use crate::pointer::{agt_text, given, items, put, room, size, text_at, visitor};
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
    // SAFETY: the caller's promises are the same.
    unsafe { agt_image_load_with(code, length, base, image, capacity, None, core::ptr::null_mut()) }
}

/// Gives the GPU `address` of a symbol and returns true, or returns false if it has none. It is asked
/// twice, and must give the same answer.
pub type agt_symbol_resolver =
    Option<extern "C" fn(name: agt_text, address: &mut u64, context: *mut c_void) -> bool>;

/// As agt_image_load, for code that uses symbols which it does not define. `resolve` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_image_load_with(
    code: *const u8,
    length: usize,
    base: u64,
    image: *mut u8,
    capacity: usize,
    resolve: agt_symbol_resolver,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, memory) = unsafe { (items(code, length)?, room(image, capacity)?) };
        let outside = |name: Name| {
            let mut address = 0;
            resolve?(agt_text::of(name.as_bytes()), &mut address, context).then_some(address)
        };
        Ok(CodeObject::parse(code)?.image()?.load(base, memory, outside)?)
    })
}

/// A part of an image. All of it must be readable.
#[repr(C)]
pub struct agt_segment {
    pub struct_size: u32,
    pub is_writable: bool,
    pub is_executable: bool,
    /// Its bytes in the image.
    pub address: u64,
    pub size: u64,
    /// What the whole image's GPU address must be a multiple of.
    pub image_alignment: u64,
}

pub type agt_segment_visitor =
    Option<extern "C" fn(segment: &agt_segment, context: *mut c_void) -> bool>;

/// Visits each part of the image in order, for a driver that maps each with its own rights.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_image_segments(
    code: *const u8,
    length: usize,
    visit: agt_segment_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, visit) = (unsafe { items(code, length) }?, visitor(visit, context)?);
        let image = CodeObject::parse(code)?.image()?;
        image.segments().try_for_each(|it| {
            visit(&agt_segment {
                struct_size: size::<agt_segment>(),
                is_writable: it.is_writable,
                is_executable: it.is_executable,
                address: it.address,
                size: it.size,
                image_alignment: image.alignment(),
            })
        })
    })
}

/// Gives the `address` in the image and the `size` of the variable `name`, mangled if it comes from C++.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_image_variable(
    code: *const u8,
    length: usize,
    name: *const c_char,
    name_length: usize,
    address: Option<&mut MaybeUninit<u64>>,
    size: Option<&mut MaybeUninit<u64>>,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (code, name) = unsafe { (items(code, length)?, text_at(name, name_length)?) };
        let (address, size) = (given(address)?, given(size)?);
        let it = CodeObject::parse(code)?.image()?.variable(name).ok_or(AGT_NO_SUCH_SYMBOL)?;
        address.write(it.address);
        put(Some(size), it.size)
    })
}
