//! What firmware does for the one GPU that it is built for. Its size is held to a limit.

#![no_std]
#![no_main]

use amdgpu_target::{Subtarget, TargetId, Waitcnt, WaitcntLayout};
use bare::{any, keep};

const CODE: TargetId = TargetId::from_name("gfx90a:xnack-").unwrap();
const DEVICE: TargetId = TargetId::from_name("gfx90a:sramecc+:xnack-").unwrap();
const _: () = assert!(CODE.runs_on(DEVICE).is_ok());
const SUBTARGET: Subtarget = Subtarget::new(DEVICE).unwrap();
const WAITS: WaitcntLayout = SUBTARGET.waitcnt().unwrap();

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        keep((SUBTARGET.vgpr_blocks(any(0)), WAITS.encode(any(Waitcnt::NONE))));
    }
}
