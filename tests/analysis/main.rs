//! Control flow and the verifier, against hand-written cases, LLVM's own waits and shipped code.

#![cfg(feature = "host")]

mod calls;
mod cases;
mod compiled;
mod editing;
mod excuses;
mod flow;
mod live;
mod llc;
mod loops;
mod mending;
mod mutants;
mod paths;
mod programs;
mod review;
mod spacing;
mod triton;

use amdgpu_target::{Subtarget, TargetId, WaveSize};

/// From the oracle's spelling: `gfx90a:xnack+` or `gfx1100,+wavefrontsize64`.
fn subtarget(description: &str) -> Subtarget {
    let (id, features) = description.split_once(',').unwrap_or((description, ""));
    let subtarget = Subtarget::new(TargetId::from_name(id).expect(id)).expect(id);
    match features {
        "" => subtarget,
        _ => subtarget.with_wave_size(WaveSize::Wave64).expect(description),
    }
}
