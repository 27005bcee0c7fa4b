//! Uses a subtarget and nothing of `isa`.

#![no_std]
#![no_main]

use amdgpu_target::{Gpu, Subtarget, TargetId};

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    bare::keep(Gpu::from_name(bare::text()).and_then(|gpu| Subtarget::new(TargetId::new(gpu))));
    loop {
        bare::keep(());
    }
}
