//! What firmware does before it starts a kernel: check the code's target against the device, work
//! out its register blocks, and encode waits.
//!
//! In this folder, with `qemu-system-arm` and `rustup target add thumbv7em-none-eabi`:
//! `cargo run --release --example dispatch`

#![no_std]
#![no_main]

use core::hint::black_box;

use amdgpu_target::abi::CodeObjectVersion;
use amdgpu_target::object::ElfFlags;
use amdgpu_target::{ExtraSgprs, Subtarget, TargetId, Waitcnt, batch};
use cortex_m_semihosting::{debug, hprintln};
use panic_semihosting as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    // These would come from the code object's ELF header and from the hardware.
    let (e_flags, abi_version) = black_box((0x0000_063f, 4));
    let devices = black_box(["gfx90a:sramecc+:xnack-", "gfx90a:sramecc+:xnack+", "gfx1030"]);

    let version = CodeObjectVersion::from_elf_abi_version(abi_version);
    let code = ElfFlags::decode(e_flags, version).target_id().expect("a known processor");
    hprintln!("e_flags {:#010x} is {}", e_flags, code);
    for device in devices {
        match code.runs_on(TargetId::from_name(device).expect("a target ID")) {
            Ok(()) => hprintln!("on {}: runs", device),
            Err(mismatch) => hprintln!("on {}: {}", device, mismatch),
        }
    }

    let subtarget = Subtarget::new(code).expect("an amdgcn processor");
    let vgprs = subtarget.total_vgprs(70, 16);
    let sgprs = 30 + subtarget.extra_sgprs(ExtraSgprs::VCC | ExtraSgprs::FLAT_SCRATCH);
    let blocks = subtarget.vgpr_blocks(vgprs).zip(subtarget.sgpr_blocks(sgprs)).expect("they fit");
    hprintln!("VGPR blocks {}, SGPR blocks {}", blocks.0, blocks.1);

    let layout = subtarget.waitcnt().expect("gfx90a has s_waitcnt");
    let waits =
        [Waitcnt::NONE.with_vmcnt(0), Waitcnt::NONE.with_lgkmcnt(0), Waitcnt::new(17, 1, 2)];
    let mut words = [0; 3];
    batch::encode_waitcnt(&layout, &waits, &mut words).expect("a word for each wait");
    hprintln!("waits {:#06x} {:#06x} {:#06x}", words[0], words[1], words[2]);

    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
