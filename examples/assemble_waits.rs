//! One line of assembler text gives each generation its own bits, or is refused.
//!
//! ```sh
//! cargo run --example assemble_waits
//! ```

use amdgpu_target::operand::ControlInstruction;
use amdgpu_target::{Gpu, Subtarget, TargetId};

const LINES: [&str; 4] = [
    "s_waitcnt vmcnt(20) lgkmcnt(0)",
    "s_waitcnt_depctr depctr_va_vdst(0)",
    "s_getreg_b32 s2, hwreg(HW_REG_HW_ID, 0, 4)",
    "s_sendmsg 3",
];

/// For a GPU that is known at compile time, a mistake in the text fails the build.
const GFX90A: Subtarget = Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap();
const LDS_DONE: u16 = match ControlInstruction::parse("s_waitcnt lgkmcnt(0)", &GFX90A) {
    Ok(instruction) => instruction.immediate(),
    Err(_) => panic!("gfx90a refuses this wait"),
};

fn main() {
    println!("At compile time, for gfx90a: {LDS_DONE:#06x}");
    for line in LINES {
        println!("\n{line}");
        for gpu in [Gpu::GFX803, Gpu::GFX90A, Gpu::GFX1030, Gpu::GFX1201] {
            let subtarget = Subtarget::new(TargetId::new(gpu)).expect("an amdgcn processor");
            match ControlInstruction::parse(line, &subtarget) {
                Ok(it) => println!("  {:8} {:#06x}  {it}", gpu.name(), it.immediate()),
                Err(error) => println!("  {:8} at byte {}: {error}", gpu.name(), error.offset()),
            }
        }
    }
}
