//! What a driver does for a GPU that it learns of at run time. Its size is held to a limit.

#![no_std]
#![no_main]

use amdgpu_target::{Subtarget, TargetId, Waitcnt};
use bare::{any, keep, text};

fn prepare() -> Option<(u8, u16)> {
    let code = TargetId::parse(text()).map_err(keep).ok()?;
    let device = TargetId::parse(text()).map_err(keep).ok()?;
    code.runs_on(device).map_err(keep).ok()?;
    let subtarget = any(Subtarget::new(device)?);
    Some((subtarget.vgpr_blocks(any(0))?, subtarget.waitcnt()?.encode(any(Waitcnt::NONE))))
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        keep(prepare());
    }
}
