//! Wait counters as values and bits.

mod codec;
mod counters;
mod values;

use amdgpu_target::{Subtarget, TargetId};

/// A processor for each way of waiting.
const SAMPLE: [&str; 8] =
    ["gfx600", "gfx803", "gfx900", "gfx90a", "gfx1010", "gfx1100", "gfx1200", "gfx1250"];

fn subtarget(gpu: &str) -> Subtarget {
    Subtarget::new(TargetId::parse(gpu).unwrap()).unwrap()
}
