//! What the fuzz targets share. Each checks that nothing panics, with overflow checks on, and that
//! answers which must agree do.

pub mod rewriting;

use std::fmt::{Debug, Display};
use std::hint::black_box;
use std::str::FromStr;

use amdgpu_target::object::{CodeObject, ObjectError};
use amdgpu_target::{Gpu, Subtarget, WaveSize};

/// The processor and wave size that the first byte picks, and the other bytes.
pub fn subtarget(data: &[u8]) -> Option<(Subtarget, &[u8])> {
    let (&choice, rest) = data.split_first()?;
    let gpu = Gpu::all().nth(usize::from(choice & 0x7f) % Gpu::all().len())?;
    let default = Subtarget::new(gpu.into())?;
    let wide = default.with_wave_size(WaveSize::Wave64).filter(|_| choice >= 0x80);
    Some((wide.unwrap_or(default), rest))
}

/// Prints `value`, which must be one line with no control character whatever the input held.
pub fn print(value: impl Display) -> String {
    let text = value.to_string();
    assert!(!text.contains(char::is_control), "{text:?}");
    text
}

/// The same for each line of one that may have several.
pub fn print_lines(value: impl Display) {
    value.to_string().split('\n').for_each(|line| drop(print(line)));
}

/// An error says something, and points into the text that it is about.
pub fn points_into(text: &str, offset: usize, error: impl Display) {
    assert!(!print(error).is_empty());
    assert!(text.is_char_boundary(offset), "offset {offset} in {text:?}");
}

/// What `text` reads as prints as something that reads the same.
pub fn round_trip<T>(text: &str, offset: fn(&T::Err) -> usize) -> Option<T>
where
    T: FromStr<Err: Display> + Display + Debug + PartialEq,
{
    let value = text.parse::<T>().inspect_err(|it| points_into(text, offset(it), it)).ok()?;
    assert_eq!(print(&value).parse::<T>().ok().as_ref(), Some(&value));
    Some(value)
}

/// Asks everything of each kernel.
pub fn read_kernels(object: CodeObject<'_>) -> Result<(), ObjectError> {
    print(object.flags());
    let count = object.kernel_count();
    let kernels: Vec<_> = object.kernels().collect::<Result<_, _>>()?;
    assert_eq!(count, Ok(kernels.len()));
    for kernel in kernels {
        print(kernel.name());
        black_box((
            kernel.descriptor(),
            kernel.wave_size(),
            kernel.resources(),
            kernel.occupancy(),
        ));
        black_box(kernel.arguments().map(Iterator::count));
        black_box(kernel.code()?);
    }
    Ok(())
}
