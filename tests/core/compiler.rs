//! Occupancy and register blocks against what clang reports for real kernels.

use std::fmt::Write;

use amdgpu_target::{Generation, Resources};
use llvm_oracle::{Rng, run, tool};

use crate::{shapes, subtarget};

/// The value of each `; name: value` comment in a kernel's summary.
fn reported(summary: &str, name: &str) -> u32 {
    let value = summary.split_once(&format!("; {name}: ")).expect(name).1;
    value.split_whitespace().next().unwrap().parse().expect(name)
}

#[test]
#[ignore = "needs LLVM"]
fn occupancy_and_blocks_equal_the_compilers() {
    let (mut random, mut compared) = (Rng::with_seed(4), 0);
    for shape in shapes() {
        let own = subtarget(&shape);
        let (mut source, mut sizes) = (String::new(), Vec::new());
        for index in 0..12 {
            let size = (random.u32(1..=32) * 32) >> random.u8(..3);
            let most = own.max_vgprs(own.waves_per_simd_for_workgroup(size).unwrap()).unwrap();
            let (vgpr, agpr) = (
                random.u16(..most.min(512) / 2) >> random.u8(..3),
                random.u16(..most.min(512) / 2),
            );
            let agpr =
                if own.addressable_agprs() > 0 { format!(", \"a{agpr}\"") } else { String::new() };
            let sgpr = random.u16(..own.addressable_sgprs() - 8);
            let words = (random.u32(..own.addressable_lds() / 4) >> random.u8(..8)) + 1;
            writeln!(
                source,
                "__attribute__((amdgpu_flat_work_group_size({size}, {size}))) kernel void k{index}(int at) {{
                    volatile local int shared[{words}];
                    shared[at] = 1;
                    __asm__ volatile(\"\" ::: \"v{vgpr}\", \"s{sgpr}\"{agpr});
                }}"
            )
            .unwrap();
            sizes.push(size);
        }

        let mut clang = tool("clang");
        clang.args("--target=amdgcn-amd-amdhsa -nogpulib -O1 -S -o - -x cl -".split(' '));
        clang.arg(format!("-mcpu={}", own.gpu()));
        clang.args(shape.split(",+").skip(1).map(|feature| format!("-m{feature}")));
        if own.generation() == Generation::Gfx6 {
            clang.arg("--target=amdgcn-mesa-mesa3d");
        }
        let output = run(&mut clang, source.as_bytes());
        assert!(output.status.success(), "{shape}: {}", String::from_utf8_lossy(&output.stderr));
        let assembly = String::from_utf8(output.stdout).unwrap();

        for (summary, size) in assembly.split("; Kernel info:").skip(1).zip(sizes) {
            let count = |name| reported(summary, name) as u16;
            let (vgprs, sgprs) = (count("NumVGPRsForWavesPerEU"), count("NumSGPRsForWavesPerEU"));
            let kernel = Resources::new()
                .with_lds_bytes(reported(summary, "LDSByteSize"))
                .with_workgroup_size(size);
            let waves = own.waves_in_llvm_22(kernel.with_vgprs(vgprs).with_sgprs(sgprs)).unwrap();
            assert_eq!(waves, count("Occupancy") as u8, "{shape} {size}{summary}");
            assert_eq!(own.vgpr_blocks(vgprs), Some(count("VGPRBlocks") as u8), "{shape}{summary}");
            assert_eq!(own.sgpr_blocks(sgprs), Some(count("SGPRBlocks") as u8), "{shape}{summary}");
            compared += 1;
        }
    }
    assert_eq!(compared, shapes().len() * 12);
    println!("{compared} kernels");
}
