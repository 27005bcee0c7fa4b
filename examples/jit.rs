//! A JIT's last step. Register allocation is done, and only now is the GPU known: build the
//! kernel's descriptor, check that it can be launched, and encode its waits for that GPU.
//!
//! ```sh
//! cargo run --example jit -- gfx90a:xnack-
//! ```

use std::error::Error;
use std::process::ExitCode;

use amdgpu_target::abi::{Dimensions, KernelDescriptor, UserSgprs};
use amdgpu_target::operand::{InFlight, PortableWait};
use amdgpu_target::{Subtarget, TargetId};

/// The descriptor lies at the start of the kernel's memory, and code is aligned to 256 bytes.
const CODE_OFFSET: i64 = 256;
const WORKGROUP_SIZE: u32 = 256;

/// At each wait in the kernel, how much may still be in flight.
const WAITS: [PortableWait; 3] = [
    PortableWait::NONE.with_count(InFlight::Scalar, 0),
    PortableWait::NONE.with_count(InFlight::Loads, 20).with_count(InFlight::Lds, 1),
    PortableWait::NONE.with_count(InFlight::Loads, 0).with_count(InFlight::Stores, 0),
];

fn finish_kernel(target: &str) -> Result<(), Box<dyn Error>> {
    let subtarget = Subtarget::try_from(TargetId::parse_lenient(target)?)?;

    let kernel = KernelDescriptor::builder(&subtarget)
        .vgprs(70, 0)
        .numbered_sgprs(24)
        .lds_bytes(16 * 1024)
        .kernarg_bytes(24)
        .user_sgprs(UserSgprs::KERNARG_SEGMENT_PTR)
        .workitem_ids(Dimensions::Xy)
        .entry_offset(CODE_OFFSET);
    let resources = kernel.resources()?.with_workgroup_size(WORKGROUP_SIZE);
    let occupancy = subtarget.occupancy(resources)?;
    println!(
        "{}: {} waves, limited by {}",
        subtarget.target_id(),
        occupancy.waves(),
        occupancy.limiter()
    );

    println!("descriptor:");
    for row in kernel.build()?.to_bytes().chunks(16) {
        println!("  {row:02x?}");
    }
    println!("waits:");
    for wait in WAITS {
        for instruction in wait.instructions(&subtarget)? {
            println!("  {:02x?}  {instruction}", instruction.encode().as_bytes());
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
