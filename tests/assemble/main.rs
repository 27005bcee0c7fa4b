//! Programs, source files and the code objects that they become, against LLVM's tools and comgr.

#![cfg(feature = "host")]

mod builder;
mod compare;
mod edits;
mod lift;
mod linking;
mod program;
mod rewrite;
mod shipped;
mod source_compiled;
mod source_errors;
mod source_language;
mod source_seeded;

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
