//! The jobs' arguments, as people type them. Each error says what was expected.

use std::num::NonZeroUsize;

use super::error::{JobError, Result, refuse};
pub use super::hex::bytes;
use super::text::{QUOTED, joined, shortened};
use crate::abi::CodeObjectVersion;
use crate::host::{Device, Machine, NameError, Remark, nearest_gpu_names};
use crate::summary::Measure;
use crate::{DynamicVgprs, Subtarget, TargetId, TargetIdErrorKind, TargetListErrorKind, WaveSize};

fn device(text: &str) -> Result<Device> {
    Device::find(text).map_err(|error| match error {
        NameError::Unknown(error) => JobError::new(explain(text.trim(), error.kind())),
        other => JobError::new(other),
    })
}

/// Why `item` was refused, with the nearest names if it names no processor.
pub(super) fn explain(item: &str, kind: TargetListErrorKind) -> String {
    if kind != TargetListErrorKind::Invalid(TargetIdErrorKind::UnknownProcessor) {
        return kind.to_string();
    }
    let nearest = nearest_gpu_names(item);
    let hint =
        if nearest.is_empty() { String::new() } else { format!("; nearest: {}", joined(nearest)) };
    format!("{kind}{hint} (`amdgpu-target list` shows them all)")
}

/// Any target, product name or PCI ID, or `native`.
pub fn target(text: &str) -> Result<TargetId> {
    Ok(device(text)?.target)
}

/// A [`target`] from gfx6 on, in its default mode.
pub fn subtarget(text: &str) -> Result<Subtarget> {
    let id = target(text)?;
    let old = || JobError::new(format_args!("{id} is an R600 processor; this needs gfx6 or later"));
    Subtarget::new(id).ok_or_else(old)
}

/// A [`subtarget`] that a device can have, which a generic is not.
pub fn device_target(text: &str) -> Result<TargetId> {
    not_generic(subtarget(text)?.target_id())
}

/// Only a generic does not run its own code.
fn not_generic(target: TargetId) -> Result<TargetId> {
    target.runs_on(target).map(|_| target).map_err(JobError::new)
}

/// One GPU by any name, or those in what `rocminfo` printed.
pub fn devices(text: &str) -> Result<Vec<Device>> {
    let pasted = Machine::from_rocminfo(text);
    if pasted.doubt() != Some(&Remark::NotRocminfo) {
        return pasted.into_devices().map_err(JobError::new);
    }
    let device = device(text)?;
    not_generic(device.target).map(|_| vec![device])
}

/// A decimal or `0x` hexadecimal number.
pub fn number<T: TryFrom<u64>>(text: &str) -> Result<T> {
    let text = text.trim().to_ascii_lowercase();
    let number = match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16),
        None => text.parse(),
    };
    let Ok(number) = number else { refuse!("expected a decimal or 0x hexadecimal number") };
    T::try_from(number).or_else(|_| refuse!("it does not fit in {} bits", size_of::<T>() * 8))
}

/// A [`number`] that is not zero.
pub fn count(text: &str) -> Result<NonZeroUsize> {
    NonZeroUsize::new(number(text)?).ok_or_else(|| JobError::new("expected 1 or more"))
}

/// The work-items of a workgroup at launch: a [`count`] that fits in 32 bits.
pub fn workgroup_size(text: &str) -> Result<u32> {
    count(text).and_then(|_| number(text))
}

/// 32 or 64.
pub fn wave_size(text: &str) -> Result<WaveSize> {
    WaveSize::from_lanes(number(text)?).ok_or_else(|| JobError::new("expected 32 or 64"))
}

/// The size of a block of dynamic VGPRs: 16 or 32.
pub fn dynamic_vgprs(text: &str) -> Result<DynamicVgprs> {
    let size = Some(number(text)?);
    let mut modes = [DynamicVgprs::Blocks16, DynamicVgprs::Blocks32].into_iter();
    modes.find(|mode| mode.block_size() == size).ok_or_else(|| JobError::new("expected 16 or 32"))
}

/// A version that the assembler writes: 4, 5 or 6.
pub fn code_object_version(text: &str) -> Result<CodeObjectVersion> {
    let number = Some(number(text)?).filter(|number| (4..=6).contains(number));
    let version = number.and_then(CodeObjectVersion::from_number);
    version.ok_or_else(|| JobError::new("expected 4, 5 or 6"))
}

/// Measures' names between commas, semicolons or spaces.
pub fn measures(text: &str) -> Result<Vec<Measure>> {
    let words = text.split(|it: char| it.is_whitespace() || ",;".contains(it));
    let known = |word: &str| match Measure::all().find(|it| it.name().eq_ignore_ascii_case(word)) {
        Some(measure) => Ok(measure),
        None => refuse!("`{}` is not one of {}", shortened(word, QUOTED), joined(Measure::all())),
    };
    let list = words.filter(|it| !it.is_empty()).map(known).collect::<Result<Vec<_>>>()?;
    if list.is_empty() {
        refuse!("expected some of {}", joined(Measure::all()));
    }
    Ok(list)
}
