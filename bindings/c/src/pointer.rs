//! Checked views of the caller's memory.

use core::ffi::{c_char, c_void};
use core::fmt::{self, Display, Write};
use core::mem::MaybeUninit;
use core::{ptr, slice};

use crate::status::*;

/// Text that does not end in a NUL. If it comes from a file, it may be any bytes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct agt_text {
    pub data: *const c_char,
    pub length: usize,
}

impl agt_text {
    pub fn of(text: &(impl AsRef<[u8]> + ?Sized)) -> agt_text {
        agt_text { data: text.as_ref().as_ptr().cast(), length: text.as_ref().len() }
    }
}

#[inline(always)]
pub fn given<T>(pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or(AGT_NULL_POINTER)
}

#[inline(always)]
pub fn put<T>(out: Option<&mut MaybeUninit<T>>, value: T) -> Outcome {
    given(out)?.write(value);
    Ok(())
}

#[inline(always)]
fn checked<T>(start: *mut T, count: usize) -> Outcome<*mut T> {
    if !start.is_aligned() || count > isize::MAX as usize / size_of::<T>() {
        Err(AGT_BAD_ARRAY)
    } else if start.is_null() {
        (count == 0).then(ptr::dangling_mut).ok_or(AGT_NULL_POINTER)
    } else {
        Ok(start)
    }
}

/// # Safety
///
/// Unless it is null, `start` leads to `count` values that nothing changes meanwhile.
#[inline(always)]
pub unsafe fn items<'a, T>(start: *const T, count: usize) -> Outcome<&'a [T]> {
    // SAFETY: what `checked` cannot see, the caller has promised.
    Ok(unsafe { slice::from_raw_parts(checked(start.cast_mut(), count)?, count) })
}

/// # Safety
///
/// As for [`items`], and nothing else uses them. They may only be written.
#[inline(always)]
pub unsafe fn room<'a, T>(start: *mut T, count: usize) -> Outcome<&'a mut [T]> {
    // SAFETY: as in `items`.
    Ok(unsafe { slice::from_raw_parts_mut(checked(start, count)?, count) })
}

/// # Safety
///
/// As for [`items`].
pub unsafe fn text_at<'a>(start: *const c_char, length: usize) -> Outcome<&'a str> {
    // SAFETY: the caller's promise is the same.
    str::from_utf8(unsafe { items(start.cast(), length) }?).map_err(|_| AGT_NOT_UTF8)
}

/// Fills the start of `buffer` with all of `bytes`, or with nothing.
pub fn copy(bytes: impl Iterator<Item = u8> + Clone, buffer: &mut [u8]) -> Outcome<usize> {
    let used = buffer.get_mut(..bytes.clone().count()).ok_or(AGT_SHORT_BUFFER)?;
    used.iter_mut().zip(bytes).for_each(|(slot, byte)| *slot = byte);
    Ok(used.len())
}

/// Counts what it is given, and keeps what fits.
struct Sink<'a>(&'a mut [u8], usize);

impl Write for Sink<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.iter_mut().skip(self.1).zip(text.bytes()).for_each(|(slot, byte)| *slot = byte);
        self.1 += text.len();
        Ok(())
    }
}

/// Writes all of `value` and a NUL, or nothing.
pub fn print(value: &dyn Display, buffer: &mut [u8]) -> Outcome {
    let fill = |buffer| {
        let mut sink = Sink(buffer, 0);
        write!(sink, "{value}\0").map_or(usize::MAX, |()| sink.1)
    };
    fill(buffer.get_mut(..fill(&mut [])).ok_or(AGT_SHORT_BUFFER)?);
    Ok(())
}

/// The `struct_size` of this release's `T`.
pub const fn size<T>() -> u32 {
    size_of::<T>() as u32
}

/// The size that the caller's struct states. One that has grown is for [`write_grown`].
unsafe fn stated_size<T>(start: *const T) -> Outcome<usize> {
    // SAFETY: such a struct starts with its size.
    let stated = unsafe { checked(start.cast_mut(), 1)?.cast::<u32>().read() } as usize;
    (stated >= size_of::<T>()).then_some(stated).ok_or(AGT_BAD_STRUCT_SIZE)
}

/// Reads a struct that may be from a later release, whose other members must then be zero.
///
/// # Safety
///
/// Unless it is null, `start` leads to as many bytes as its `struct_size` says.
pub unsafe fn read_sized<'a, T>(start: *const T) -> Outcome<&'a T> {
    // SAFETY: the stated size covers a `T`, and what follows it.
    let (own, later) = unsafe {
        let size = stated_size(start)?;
        (&*start, items(start.add(1).cast::<u8>(), size - size_of::<T>())?)
    };
    later.iter().all(|&byte| byte == 0).then_some(own).ok_or(AGT_BAD_STRUCT_SIZE)
}

/// Writes such a struct. Its `struct_size` then says how much this release has filled in.
///
/// # Safety
///
/// As for [`read_sized`].
pub unsafe fn write_sized<T>(start: *mut T, value: T) -> Outcome {
    // SAFETY: the stated size covers a `T`.
    unsafe { stated_size(start).map(|_| start.write(value)) }
}

/// Writes a struct that had the size `earlier` in an earlier release. A caller with that size gets
/// only those members.
///
/// # Safety
///
/// As for [`read_sized`].
pub unsafe fn write_grown<T>(start: *mut T, value: T, earlier: usize) -> Outcome {
    let stated = checked(start, 1)?.cast::<u32>();
    // SAFETY: such a struct starts with its size, which is left as it is, and covers what is written.
    unsafe {
        if stated.read() as usize != earlier {
            return write_sized(start, value);
        }
        let members = ptr::from_ref(&value).cast::<u32>().add(1);
        stated.add(1).copy_from_nonoverlapping(members, earlier / size_of::<u32>() - 1);
    }
    Ok(())
}

/// A visitor with its context, as a function that says whether to go on.
pub fn visitor<T>(
    visit: Option<extern "C" fn(&T, *mut c_void) -> bool>,
    context: *mut c_void,
) -> Outcome<impl Fn(&T) -> Outcome> {
    let visit = given(visit)?;
    Ok(move |item: &T| visit(item, context).then_some(()).ok_or(AGT_STOPPED))
}
