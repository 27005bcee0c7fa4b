//! The `TARGET` argument.

use amdgpu_target::host::nearest_gpu_names;
use amdgpu_target::{Subtarget, TargetId, TargetIdErrorKind, TargetListErrorKind};
use anyhow::{Context, Result, anyhow};

use crate::text::joined;

/// Any target.
pub fn parse(text: &str) -> Result<TargetId> {
    TargetId::parse_lenient(text).map_err(|error| anyhow!(explain(text.trim(), error.kind())))
}

/// An amdgcn target, in its default mode.
pub fn parse_subtarget(text: &str) -> Result<Subtarget> {
    let id = parse(text)?;
    Subtarget::new(id)
        .with_context(|| format!("{id} is an R600 processor; this needs gfx6 or later"))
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
