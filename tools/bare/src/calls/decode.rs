//! Decoding machine code.

use amdgpu_target::isa::{Decoded, Decoder, Literal};
use amdgpu_target::{Gpu, Subtarget, TargetId};

use crate::{any, bytes, keep, show};

pub fn run() {
    let Some(subtarget) = Subtarget::new(TargetId::new(any(Gpu::GFX90A))) else { return };
    let Some(decoder) = Decoder::new(&any(subtarget)) else { return };
    let decoder = any(decoder);
    keep(decoder.decode(bytes(), any(0)));
    let walk = any(decoder.instructions(bytes(), any(0)));
    keep(walk.size_hint());
    for step in walk {
        match any(step) {
            Ok(decoded) => inspect(decoded, &subtarget),
            Err(error) => {
                keep((error.kind(), error.offset(), error.address()));
                show(error);
            }
        }
    }
}

fn inspect(decoded: Decoded<'_>, subtarget: &Subtarget) {
    keep((decoded.address(), decoded.size(), decoded.instruction()));
    let instruction = match decoded {
        Decoded::Instruction(instruction) => instruction,
        Decoded::Unknown(unknown) => return keep((unknown.address(), unknown.value())),
    };
    keep((instruction.bytes(), instruction.opcode(), instruction.mnemonic()));
    keep((instruction.literal().map(Literal::bits), instruction.immediate()));
    keep((instruction.branch_target(), instruction.wait_kind()));
    show(format_args!("{instruction:?}"));
    if let Some(wait) = any(instruction.wait(subtarget)) {
        keep((wait.is_full(), wait.drains()));
        show(wait.describe(subtarget));
        wait.awaited_counts(subtarget).for_each(keep);
    }
}
