//! Errors in words, and paths.

use std::cell::RefCell;
use std::ffi::{CStr, c_char};
use std::fmt::Display;
use std::path::Path;

use amdgpu_target::host::{ReadError, ReadErrorKind};

use crate::pointer::{print, room};
use crate::status::*;

thread_local! {
    static LAST: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Keeps `cause` for `agt_last_error`.
pub fn because(status: agt_status, cause: impl Display) -> agt_status {
    // A thread that is ending has nowhere to keep it.
    _ = LAST.try_with(|last| last.replace(cause.to_string()));
    status
}

impl From<ReadError> for agt_status {
    fn from(error: ReadError) -> agt_status {
        let status = match error.kind() {
            ReadErrorKind::Io(_) => AGT_CANNOT_READ,
            ReadErrorKind::Object(kind) => kind.into(),
            ReadErrorKind::Limit => AGT_PAST_LIMIT,
            _ => AGT_BAD_FILE,
        };
        because(status, error)
    }
}

/// # Safety
///
/// Unless it is null, `start` leads to bytes that end in a NUL.
pub unsafe fn path_at<'a>(start: *const c_char) -> Outcome<&'a Path> {
    if start.is_null() {
        return Err(AGT_NULL_POINTER);
    }
    // SAFETY: as the caller has promised.
    let bytes = unsafe { CStr::from_ptr(start) };
    #[cfg(unix)]
    return Ok(Path::new(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(
        bytes.to_bytes(),
    )));
    #[cfg(not(unix))]
    bytes.to_str().map(Path::new).map_err(|_| AGT_NOT_UTF8)
}

/// Writes why this thread's last file, source or device name was refused: the file, the place and the cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_last_error(text: *mut c_char, capacity: usize) -> agt_status {
    // SAFETY: the header's rules for memory.
    let buffer = unsafe { room(text.cast(), capacity) };
    status(|| print(&LAST.try_with(|last| last.borrow().clone()).unwrap_or_default(), buffer?))
}

/// The `capacity` that agt_last_error needs now, with the NUL.
#[unsafe(no_mangle)]
pub extern "C" fn agt_last_error_size() -> usize {
    LAST.try_with(|last| last.borrow().len()).unwrap_or(0) + 1
}
