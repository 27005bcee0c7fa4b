//! What a misspelt processor may have meant.

use std::cmp::Reverse;
use std::prelude::rust_2024::*;

use crate::Gpu;

/// The names and aliases that are fewest edits from the processor in `target`, if those change no
/// more than half of it. There are at most ten.
///
/// ```
/// use amdgpu_target::host::nearest_gpu_names;
///
/// assert_eq!(nearest_gpu_names("gxf90a:xnack-"), ["gfx90a"]);
/// assert!(nearest_gpu_names("x86_64").is_empty());
/// ```
pub fn nearest_gpu_names(target: &str) -> Vec<&'static str> {
    let name = target.rsplit("--").next().and_then(|id| id.split([':', '@', '+']).next());
    // More than this much of a name only makes the comparison slow.
    let name: String =
        name.unwrap_or(target).chars().take(32).flat_map(char::to_lowercase).collect();
    let mut names: Vec<(usize, Reverse<usize>, &str)> = Gpu::all()
        .flat_map(|gpu| gpu.aliases().iter().copied().chain([gpu.name()]))
        .map(|known| {
            let shared_start = known.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
            (strsim::osa_distance(&name, known), Reverse(shared_start), known)
        })
        .filter(|(distance, _, known)| 2 * distance <= known.len().max(name.chars().count()))
        .collect();
    names.sort_unstable();
    let nearest = names.iter().take(10).filter(|(distance, ..)| *distance == names[0].0);
    nearest.map(|&(.., known)| known).collect()
}
