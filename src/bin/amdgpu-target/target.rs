//! The `TARGET` argument.

use std::cmp::Reverse;

use amdgpu_target::{Gpu, Subtarget, TargetId, TargetIdErrorKind, TargetListErrorKind};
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
    let name = item.rsplit("--").next().and_then(|id| id.split([':', '@', '+']).next());
    // More than this much of a name only makes the comparison slow.
    let name: String = name.unwrap_or(item).chars().take(32).flat_map(char::to_lowercase).collect();
    let nearest = nearest_names(&name);
    let hint =
        if nearest.is_empty() { String::new() } else { format!("; nearest: {}", joined(nearest)) };
    format!("{kind}{hint} (`amdgpu-target list` shows them all)")
}

/// The names that are fewest edits from `name`, if those change no more than half of it.
fn nearest_names(name: &str) -> Vec<&'static str> {
    let mut names: Vec<(usize, Reverse<usize>, &str)> = Gpu::all()
        .flat_map(|gpu| gpu.aliases().iter().copied().chain([gpu.name()]))
        .map(|known| {
            let shared_start = known.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
            (strsim::osa_distance(name, known), Reverse(shared_start), known)
        })
        .filter(|(distance, _, known)| 2 * distance <= known.len().max(name.chars().count()))
        .collect();
    names.sort_unstable();
    let nearest = names.iter().take(10).filter(|(distance, ..)| *distance == names[0].0);
    nearest.map(|&(.., known)| known).collect()
}
