//! Firmware that holds a kernel's code, which was assembled as it compiled. It links no table.

#![no_std]
#![no_main]

use amdgpu_target::isa::Encoder;
use amdgpu_target::{Gpu, Subtarget, TargetId, machine_code};
use bare::keep;

const GFX942: Encoder = Encoder::new(&Subtarget::new(TargetId::new(Gpu::GFX942)).unwrap()).unwrap();
const FILL: &[u8] = machine_code!(
    GFX942,
    "s_load_dwordx2 s[2:3], s[0:1], 0
     v_lshlrev_b32 v1, 2, v0
     s_waitcnt lgkmcnt(0)
     global_store_dword v1, v0, s[2:3]
     s_endpgm"
);

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        keep(FILL);
    }
}
