//! The batch functions, on any buffer and with no copy.

use amdgpu_target::WaitcntLayout;
use amdgpu_target::batch::{self, BatchError};
use pyo3::buffer::{ElementType, PyUntypedBuffer};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyMemoryView};

use crate::Error;
use crate::arguments::{about, subtarget};

/// What a batch reads or writes. Any bytes are a value of each of these.
trait Item: Sized {
    const FORMAT: &str;
    const WANTED: &str;

    fn suits(buffer: &PyUntypedBuffer) -> bool;
}

impl Item for u8 {
    const FORMAT: &str = "B";
    const WANTED: &str = "bytes";

    fn suits(buffer: &PyUntypedBuffer) -> bool {
        buffer.item_size() == 1
    }
}

impl Item for u16 {
    const FORMAT: &str = "H";
    const WANTED: &str = "unsigned 16-bit integers in this machine's byte order";

    fn suits(buffer: &PyUntypedBuffer) -> bool {
        let foreign: &[u8] = if cfg!(target_endian = "little") { b">!" } else { b"<" };
        let is_foreign = buffer.format().to_bytes().first().is_some_and(|it| foreign.contains(it));
        !is_foreign
            && ElementType::from_format(buffer.format())
                == ElementType::UnsignedInteger { bytes: 2 }
    }
}

impl Item for [u8; 4] {
    const FORMAT: &str = "B";
    const WANTED: &str = "waits of four bytes: vmcnt, lgkmcnt, one that is not used, and expcnt";

    fn suits(buffer: &PyUntypedBuffer) -> bool {
        match (buffer.item_size(), buffer.shape()) {
            (1, [bytes]) => bytes.is_multiple_of(4),
            (1, [.., row]) => *row == 4,
            (size, _) => size == 4 && buffer.format().to_bytes().starts_with(b"T{"),
        }
    }
}

/// The buffer, which holds its memory in place, and its items.
fn view<T: Item>(name: &str, object: &Bound<PyAny>) -> PyResult<(PyUntypedBuffer, *mut [T])> {
    let buffer = PyUntypedBuffer::get(object)?;
    let count = buffer.len_bytes() / size_of::<T>();
    let start = if count == 0 { std::ptr::dangling_mut() } else { buffer.buf_ptr().cast::<T>() };
    if !T::suits(&buffer) || !buffer.is_c_contiguous() || !start.is_aligned() {
        return Err(Error::new_err(format!(
            "{name} must be a contiguous, aligned array of {}",
            T::WANTED
        )));
    }
    Ok((buffer, std::ptr::slice_from_raw_parts_mut(start, count)))
}

fn run<'py, I: Item, O: Item>(
    input: &Bound<'py, PyAny>,
    out: Option<Bound<'py, PyAny>>,
    job: impl FnOnce(&[I], &mut [O]) -> Result<(), BatchError>,
) -> PyResult<Bound<'py, PyAny>> {
    let (source, from) = view::<I>("the input", input)?;
    let out = out.map(Ok).unwrap_or_else(|| {
        let bytes = PyByteArray::new_with(input.py(), from.len() * size_of::<O>(), |_| Ok(()))?;
        PyMemoryView::from(&bytes)?.call_method1("cast", (O::FORMAT,))
    })?;
    let (sink, to) = view::<O>("out", &out)?;
    let [read, written] =
        [&source, &sink].map(|it| it.buf_ptr().addr()..it.buf_ptr().addr() + it.len_bytes());
    if sink.readonly() || read.start < written.end && written.start < read.end {
        return Err(Error::new_err("out must be writable, and may not overlap the input"));
    }
    // SAFETY: `view` has checked both, they are apart, and the GIL is held until the job is done.
    let (from, to) = unsafe { (&*from, &mut *to) };
    job(from, to).map_err(|error| Error::new_err(error.to_string()))?;
    Ok(out)
}

fn layout(target: &str) -> PyResult<WaitcntLayout> {
    subtarget(target)?.waitcnt().ok_or("it has no s_waitcnt").map_err(about(target))
}

macro_rules! jobs {
    ($($(#[$doc:meta])* $name:ident($input:ident) = $job:ident($of:ident);)*) => {$(
        $(#[$doc])*
        ///
        /// It takes any buffer, such as a NumPy array, with no copy. It fills and returns `out`, or
        /// else a new `memoryview`.
        #[pyfunction]
        #[pyo3(signature = (target, $input, out=None))]
        pub fn $name<'py>(target: &str, $input: Bound<'py, PyAny>, out: Option<Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>> {
            let target = $of(target)?;
            run(&$input, out, |from, to| batch::$job(&target, from, to))
        }
    )*};
}

jobs! {
    /// The 16-bit immediate of each `s_waitcnt`. A wait is four bytes, as `WAITCNT_DTYPE` has them.
    /// A count that is too large for its field, such as `NO_WAIT`, waits for nothing.
    encode_waitcnt(waits) = encode_waitcnt_bytes(layout);
    /// The wait in each 16-bit immediate, as the four bytes of `WAITCNT_DTYPE`.
    decode_waitcnt(words) = decode_waitcnt_bytes(layout);
    /// The descriptor's field, a byte, for each 16-bit total of VGPRs and AGPRs.
    vgpr_blocks(vgprs) = vgpr_blocks(subtarget);
    /// The descriptor's field, a byte, for each 16-bit count of SGPRs.
    sgpr_blocks(sgprs) = sgpr_blocks(subtarget);
    /// The waves on a SIMD, a byte, for each 16-bit total of VGPRs and AGPRs.
    waves_with_vgprs(vgprs) = waves_with_vgprs(subtarget);
}
