//! A JIT's last step. Register allocation is done, and only now is the GPU known: build the
//! kernel's descriptor and encode its waits for that GPU.
//!
//! ```sh
//! cargo run --example jit -- gfx90a:xnack-
//! ```

use std::error::Error;
use std::process::ExitCode;

use amdgpu_target::abi::{Dimensions, KernelDescriptor, UserSgprs};
use amdgpu_target::{CombinedWait, Counter, Subtarget, TargetId, Waitcnt};

/// The descriptor lies at the start of the kernel's memory, and code is aligned to 256 bytes.
const CODE_OFFSET: i64 = 256;

/// At each wait in the kernel, how many global loads and LDS accesses may still be in flight.
const WAITS: [(u8, u8); 3] = [(0, Counter::NO_WAIT), (20, 1), (Counter::NO_WAIT, 0)];

fn finish_kernel(target: &str) -> Result<(), Box<dyn Error>> {
    let subtarget =
        Subtarget::new(TargetId::parse(target)?).ok_or("R600 has no kernel descriptors")?;

    let descriptor = KernelDescriptor::builder(&subtarget)
        .vgprs(70, 0)
        .numbered_sgprs(24)
        .lds_bytes(16 * 1024)
        .kernarg_bytes(24)
        .user_sgprs(UserSgprs::KERNARG_SEGMENT_PTR)
        .workitem_ids(Dimensions::Xy)
        .entry_offset(CODE_OFFSET)
        .build()?;
    println!(
        "descriptor for {}, with {} VGPRs:",
        subtarget.target_id(),
        descriptor.vgprs(&subtarget)
    );
    for row in descriptor.to_bytes().chunks(16) {
        println!("  {row:02x?}");
    }

    // `clamp` makes a count that the counter cannot hold into a stricter wait, never into none.
    println!("waits:");
    for (loads, lds) in WAITS {
        if let Some(layout) = subtarget.loadcnt_dscnt() {
            let word = layout.encode(layout.clamp(CombinedWait::new(loads, lds)));
            println!("  s_wait_loadcnt_dscnt {word:#06x}");
        } else {
            let layout = subtarget.waitcnt().ok_or("this GPU has no wait for both counters")?;
            let word = layout.encode(layout.clamp(Waitcnt::new(loads, Counter::NO_WAIT, lds)));
            println!("  s_waitcnt {word:#06x}");
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let Some(target) = std::env::args().nth(1) else {
        eprintln!("usage: jit TARGET, such as gfx90a:xnack- or gfx1201");
        return ExitCode::from(2);
    };
    match finish_kernel(&target) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
