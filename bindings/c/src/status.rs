//! The one status that every function gives.

use core::ffi::{CStr, c_char};
use core::mem::MaybeUninit;

use amdgpu_target::object::{ObjectError, ObjectErrorKind};

/// What came of a call. Later releases may add values, so take any but AGT_OK as a no.
#[repr(u32)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "hosted"), allow(dead_code))]
pub enum agt_status {
    AGT_OK = 0,
    AGT_NULL_POINTER = 1,
    AGT_BAD_ARRAY = 2,
    AGT_BAD_STRUCT_SIZE = 3,
    AGT_BAD_TARGET = 4,
    AGT_NOT_UTF8 = 5,
    AGT_SHORT_BUFFER = 6,
    AGT_UNKNOWN_PROCESSOR = 7,
    AGT_BAD_TARGET_ID = 8,
    AGT_UNKNOWN_NAME = 9,
    AGT_UNSUPPORTED = 10,
    AGT_OUT_OF_RANGE = 11,
    AGT_BAD_ASSEMBLY = 12,
    AGT_BAD_DESCRIPTOR = 13,
    AGT_OTHER_PROCESSOR = 14,
    AGT_OTHER_SETTING = 15,
    AGT_UNKNOWN_SETTING = 16,
    AGT_GENERIC_DEVICE = 17,
    AGT_NO_GPU_CODE = 18,
    AGT_NO_CODE_FOR_DEVICE = 19,
    AGT_COMPRESSED = 20,
    AGT_BAD_FILE = 21,
    AGT_CUT_SHORT = 22,
    AGT_PAST_LIMIT = 23,
    AGT_CANNOT_READ = 24,
    AGT_AMBIGUOUS = 25,
    AGT_HAS_ERRORS = 26,
    AGT_STOPPED = 27,
    AGT_NOT_KNOWN = 28,
    AGT_NOT_LOADABLE = 29,
    AGT_UNDEFINED_SYMBOL = 30,
    AGT_BAD_ADDRESS = 31,
    AGT_NO_SUCH_SYMBOL = 32,
    AGT_NO_METADATA = 33,
    AGT_MISSING_VALUE = 34,
    AGT_CANNOT_START = 35,
    AGT_BAD_WORKGROUP = 36,
    AGT_BAD_GRID = 37,
    AGT_CANNOT_REWRITE = 38,
}

pub use agt_status::*;

#[rustfmt::skip]
static TEXTS: [(agt_status, &CStr); 39] = [
    (AGT_OK, c"it worked, or the answer is yes"),
    (AGT_NULL_POINTER, c"a pointer is null"),
    (AGT_BAD_ARRAY, c"an array is not aligned, or is longer than memory"),
    (AGT_BAD_STRUCT_SIZE, c"struct_size is too small, or the struct uses members that this release lacks"),
    (AGT_BAD_TARGET, c"the agt_target or agt_launcher has not been filled in"),
    (AGT_NOT_UTF8, c"the text is not UTF-8"),
    (AGT_SHORT_BUFFER, c"the buffer is too short"),
    (AGT_UNKNOWN_PROCESSOR, c"no known processor has this name or number"),
    (AGT_BAD_TARGET_ID, c"the text is no target ID, or has a setting that its processor lacks"),
    (AGT_UNKNOWN_NAME, c"no feature, field, directive, input or hidden argument has this name"),
    (AGT_UNSUPPORTED, c"the processor does not have this"),
    (AGT_OUT_OF_RANGE, c"a number is too large for the processor"),
    (AGT_BAD_ASSEMBLY, c"the text is not assembly that this function takes for the processor"),
    (AGT_BAD_DESCRIPTOR, c"a directive is missing, out of range, or not for this processor"),
    (AGT_OTHER_PROCESSOR, c"the code is for another processor"),
    (AGT_OTHER_SETTING, c"the code needs xnack or sramecc set otherwise"),
    (AGT_UNKNOWN_SETTING, c"the code needs an xnack or sramecc setting that the device's name leaves out"),
    (AGT_GENERIC_DEVICE, c"a generic target is no device"),
    (AGT_NO_GPU_CODE, c"the file has no AMD GPU code"),
    (AGT_NO_CODE_FOR_DEVICE, c"some of the file has no code for the device"),
    (AGT_COMPRESSED, c"a bundle is compressed, and this build cannot decompress"),
    (AGT_BAD_FILE, c"the file is damaged, or of an unknown format"),
    (AGT_CUT_SHORT, c"the bytes end too early"),
    (AGT_PAST_LIMIT, c"the input is past a stated limit"),
    (AGT_CANNOT_READ, c"a file cannot be read"),
    (AGT_AMBIGUOUS, c"the name fits several processors"),
    (AGT_HAS_ERRORS, c"the code breaks a rule of the hardware"),
    (AGT_STOPPED, c"the visitor asked to stop"),
    (AGT_NOT_KNOWN, c"no fault was found, but not all could be checked"),
    (AGT_NOT_LOADABLE, c"the code object is not linked, has no section table, or has a relocation that cannot be applied"),
    (AGT_UNDEFINED_SYMBOL, c"the code uses a symbol that it does not define"),
    (AGT_BAD_ADDRESS, c"a GPU address is not aligned, or is too high"),
    (AGT_NO_SUCH_SYMBOL, c"the code object has no kernel or variable of this name, or does not export it"),
    (AGT_NO_METADATA, c"no metadata lists the kernel's arguments"),
    (AGT_MISSING_VALUE, c"the kernel needs a hidden argument, a stack or scratch memory that was not given"),
    (AGT_CANNOT_START, c"the kernel asks for more than the device has, or its descriptor is wrong"),
    (AGT_BAD_WORKGROUP, c"the workgroup is empty, too large, or not of the size that the kernel requires"),
    (AGT_BAD_GRID, c"the grid has not 1 to 3 dimensions, or too few, too many or partial workgroups"),
    (AGT_CANNOT_REWRITE, c"the file is no code object that can be taken apart and written again"),
];

pub type Outcome<T = ()> = Result<T, agt_status>;

/// Lets a function's body use `?`.
#[inline(always)]
pub fn status(body: impl FnOnce() -> Outcome) -> agt_status {
    body().err().unwrap_or(AGT_OK)
}

impl From<ObjectError> for agt_status {
    fn from(error: ObjectError) -> agt_status {
        error.kind().into()
    }
}

impl From<ObjectErrorKind> for agt_status {
    fn from(kind: ObjectErrorKind) -> agt_status {
        match kind {
            ObjectErrorKind::CutShort => AGT_CUT_SHORT,
            ObjectErrorKind::CodeElsewhere => AGT_NO_GPU_CODE,
            ObjectErrorKind::TooDeep | ObjectErrorKind::TooLarge => AGT_PAST_LIMIT,
            _ => AGT_BAD_FILE,
        }
    }
}

/// What a status means, in words that last for ever. It is never null.
#[unsafe(no_mangle)]
pub extern "C" fn agt_status_text(status: MaybeUninit<agt_status>) -> *const c_char {
    // SAFETY: C has passed some number, which need not be one of the enum's.
    let number = unsafe { status.as_ptr().cast::<u32>().read() };
    TEXTS.iter().find(|row| row.0 as u32 == number).map_or(c"unknown status", |row| row.1).as_ptr()
}
