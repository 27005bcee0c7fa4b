//! Runs the batch tests on the AVX-512 back end, with no operating system. `.ci/checks/avx512`
//! boots it in Bochs, since neither valgrind nor QEMU emulates those instructions.

#![no_std]
#![no_main]

use core::arch::{asm, global_asm};
use core::fmt::{self, Write};

use amdgpu_target::batch::{self, Backend};
use amdgpu_target::{Gpu, Subtarget, Waitcnt};
use batches::equal;

global_asm!(include_str!("boot.s"), main = sym main);

/// One of Bochs's ports for programs under test.
struct Port(u16);

const CONSOLE: u16 = 0xe9;
const POWER: u16 = 0x8900;

impl Write for Port {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            // SAFETY: the program runs in ring 0, and these ports have no effect on its memory.
            unsafe { asm!("out dx, al", in("dx") self.0, in("al") byte) };
        }
        Ok(())
    }
}

fn finish(verdict: impl fmt::Display) -> ! {
    let _ = writeln!(Port(CONSOLE), "\nverdict: {verdict}");
    loop {
        let _ = Port(POWER).write_str("Shutdown");
    }
}

extern "C" fn main() -> ! {
    let backend = Backend::from_name("avx512").expect("a CPU with AVX-512");
    // The other tests name their back end, so this is the one that goes through the choice.
    let layout = Subtarget::try_from(Gpu::GFX90A).unwrap().waitcnt().unwrap();
    let mut words = [0; 300];
    batch::encode_waitcnt(&layout, &[Waitcnt::NONE.with_lgkmcnt(0); 300], &mut words).unwrap();
    assert_eq!(words, [0xc07f; 300]);
    if Backend::best() != backend {
        finish(format_args!("{} is the best", Backend::best()));
    }
    equal::waitcnts(backend);
    equal::combined_waits(backend);
    equal::waves(backend);
    equal::blocks(backend);
    equal::refused_blocks(backend);
    equal::inline_constants(backend);
    finish(format_args!("{backend} is the best, and equals the scalar functions"))
}

#[panic_handler]
fn panic(panic: &core::panic::PanicInfo) -> ! {
    finish(panic)
}
