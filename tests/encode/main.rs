//! Encoding instructions, against LLVM's assembler.

#![cfg(feature = "encode")]

mod differences;
mod lines;
mod seeded;
mod shipped;
mod values;
mod verify;

use amdgpu_target::isa::{Disassembler, Encoder};
use amdgpu_target::{Subtarget, TargetId, WaveSize};

/// From the oracle's spelling: `gfx1100` or `gfx1100,+wavefrontsize64`.
fn subtarget(description: &str) -> Subtarget {
    let (id, features) = description.split_once(',').unwrap_or((description, ""));
    let subtarget = Subtarget::new(TargetId::from_name(id).expect(id)).expect(id);
    if features.is_empty() {
        subtarget
    } else {
        subtarget.with_wave_size(WaveSize::Wave64).expect(id)
    }
}

fn encoder(description: &str) -> Encoder {
    Encoder::new(&subtarget(description)).expect(description)
}

fn disassembler(description: &str) -> Disassembler {
    Disassembler::new(&subtarget(description)).expect(description)
}
