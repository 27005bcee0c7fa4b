//! The `TARGET` argument.

use amdgpu_target::{Gpu, Subtarget, TargetId, TargetIdErrorKind, TargetListErrorKind};
use anyhow::{Context, Result, anyhow};

use crate::output::joined;

/// For clap: `#[arg(value_parser = target::parse)]`.
pub fn parse(text: &str) -> Result<TargetId> {
    TargetId::parse_lenient(text).map_err(|error| anyhow!(explain(text.trim(), error.kind())))
}

/// For clap: `#[arg(value_parser = target::parse_subtarget, value_name = "TARGET")]`.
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
    let name = item.rsplit("--").next().and_then(|id| id.split([':', '@', '+']).next());
    // More than this much of a name only makes the comparison slow.
    let name: String = name.unwrap_or(item).chars().take(32).flat_map(char::to_lowercase).collect();
    let mut names: Vec<(usize, usize, &str)> = Gpu::all()
        .flat_map(|gpu| gpu.aliases().iter().copied().chain([gpu.name()]))
        .map(|known| {
            let shared_start = known.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
            (strsim::osa_distance(&name, known), usize::MAX - shared_start, known)
        })
        .collect();
    names.sort_unstable();
    let nearest = names.iter().take(10).filter(|(distance, ..)| *distance == names[0].0);
    let nearest = joined(nearest.map(|(.., known)| known));
    format!("{kind}; nearest: {nearest} (`amdgpu-target list` shows them all)")
}
