//! Decodes, and asks each instruction for its mnemonic and category.

#![no_std]
#![no_main]

use amdgpu_target::isa::Decoder;
use amdgpu_target::{Gpu, Subtarget, TargetId};

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    let subtarget = Gpu::from_name(bare::text()).and_then(|gpu| Subtarget::new(TargetId::new(gpu)));
    if let Some(decoder) = subtarget.as_ref().and_then(Decoder::new) {
        for it in decoder.instructions(bare::bytes(), 0).flatten().filter_map(|it| it.instruction())
        {
            bare::keep((it.mnemonic(), it.opcode().category(), it.size(), it.literal()));
            bare::keep((it.immediate(), it.branch_target(), it.wait_kind()));
        }
    }
    loop {
        bare::keep(());
    }
}
