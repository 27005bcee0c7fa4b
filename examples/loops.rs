//! Lists the loops in a piece of machine code, with the memory accesses and waits in each.
//!
//! `cargo run --features isa --example loops`

use amdgpu_target::isa::{Category, DecodeError, Decoder};
use amdgpu_target::{Gpu, Subtarget, TargetId};

const START: u64 = 0x1000;

/// For gfx90a.
#[rustfmt::skip]
const WORDS: [u32; 9] = [
    0xbe80_00ff, 0x0000_0400, // s_mov_b32 s0, 0x400
    0xdc50_8000, 0x017f_0002, // global_load_dword v1, v[2:3], off
    0x8180_8100, // s_sub_i32 s0, s0, 1
    0xbf07_8000, // s_cmp_lg_u32 s0, 0
    0xbf8c_0f70, // s_waitcnt vmcnt(0)
    0xbf85_fffa, // s_cbranch_scc1 -6
    0xbf81_0000, // s_endpgm
];

fn main() -> Result<(), DecodeError> {
    let subtarget = Subtarget::new(TargetId::new(Gpu::GFX90A)).expect("an amdgcn processor");
    let decoder = Decoder::new(&subtarget).expect("a processor that LLVM 22 knows");
    let code = WORDS.map(u32::to_le_bytes).concat();

    let mut seen = Vec::new();
    for step in decoder.instructions(&code, START) {
        let Some(instruction) = step?.instruction() else { continue };
        seen.push(instruction);
        let end = instruction.address();
        if let Some(start) = instruction.branch_target().filter(|target| *target <= end) {
            let body = &seen[seen.partition_point(|earlier| earlier.address() < start)..];
            let memory = body.iter().filter(|it| it.opcode().category() == Category::VectorMemory);
            println!("loop from {start:#x} to {end:#x}: {} instructions", body.len());
            println!("  vector memory instructions: {}", memory.count());
            for wait in body.iter().filter_map(|it| it.wait(&subtarget)) {
                for (counter, count) in wait.awaited_counts(&subtarget) {
                    println!("  waits until {counter} is at most {count}");
                }
            }
        }
    }
    Ok(())
}
