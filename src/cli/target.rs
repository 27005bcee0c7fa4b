//! The `TARGET` argument.

use crate::host::{Device, NameError, nearest_gpu_names};
use crate::{Subtarget, TargetId, TargetIdErrorKind, TargetListErrorKind, WaveSize};
use anyhow::{Context, Result, anyhow};

use crate::cli::text::joined;

/// Any target, product name or PCI ID, or `native`.
pub fn parse_device(text: &str) -> Result<Device> {
    Device::find(text).map_err(|error| match error {
        NameError::Unknown(error) => anyhow!(explain(text.trim(), error.kind())),
        other => other.into(),
    })
}

/// The target of that.
pub fn parse(text: &str) -> Result<TargetId> {
    Ok(parse_device(text)?.target)
}

/// An amdgcn target, in its default mode.
pub fn parse_subtarget(text: &str) -> Result<Subtarget> {
    let id = parse(text)?;
    Subtarget::new(id)
        .with_context(|| format!("{id} is an R600 processor; this needs gfx6 or later"))
}

/// 32 or 64.
pub fn parse_wave_size(text: &str) -> Result<WaveSize> {
    WaveSize::from_lanes(crate::cli::input::number(text)?).context("expected 32 or 64")
}

/// Why `item` was refused, with the nearest names if it names no processor.
pub fn explain(item: &str, kind: TargetListErrorKind) -> String {
    if kind != TargetListErrorKind::Invalid(TargetIdErrorKind::UnknownProcessor) {
        return kind.to_string();
    }
    let nearest = nearest_gpu_names(item);
    let hint =
        if nearest.is_empty() { String::new() } else { format!("; nearest: {}", joined(nearest)) };
    format!("{kind}{hint} (`amdgpu-target list` shows them all)")
}
