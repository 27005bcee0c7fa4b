//! `inspect --kernels` gives the compiler's occupancy, and the limiter that the compiler shows by
//! compiling each kernel again with one resource at a time.

use std::collections::BTreeMap;

use amdgpu_target::{Feature, Gpu, Subtarget, WaveSize, WorkgroupMode};
use llvm_oracle::{Rng, amdgcn_processors};

use crate::support::build::Folder;
use crate::support::records;

/// In the order in which a tie is settled.
const LIMITERS: [&str; 5] = ["hardware", "workgroup", "lds", "vgprs", "sgprs"];
const KERNELS: usize = 12;

/// A kernel, and after it one for each limiter that has only that one's part of it.
fn kernel_and_parts(index: usize, subtarget: &Subtarget, rng: &mut Rng) -> String {
    let size = rng.choice([32, 64, 96, 128, 192, 256, 256, 320, 512, 704, 1024]).unwrap();
    // Large workgroups leave a wave few registers.
    let most = if size > 256 { 56 } else { 250 };
    let lds = rng.choice([4, 1 << 10, 8 << 10, 32 << 10]).unwrap();
    let lds = format!("local volatile char lds[{}]; lds[0] = 1;", rng.u32(1..=lds));
    let mut vgprs = format!("\"v{}\"", rng.u32(0..most) >> rng.u32(0..4));
    if subtarget.addressable_agprs() > 0 && rng.bool() {
        vgprs += &format!(", \"a{}\"", rng.u32(0..most / 2));
    }
    let sgprs = format!("\"s{}\"", rng.u32(40..if size > 256 { 80 } else { 96 }));
    let [vgprs, sgprs] = [vgprs, sgprs].map(|list| format!("__asm volatile(\"\" ::: {list});"));
    let fixed = match index % 2 {
        0 => format!("amdgpu_flat_work_group_size({size}, {size})"),
        _ => format!("reqd_work_group_size({}, 2, 1)", size / 2),
    };
    // The compiler meets this by asking for VGPRs that the code does not use.
    let cap = if index == 0 && size <= 256 { ", amdgpu_waves_per_eu(1, 3)" } else { "" };
    let parts = [
        ("whole", format!("{fixed}{cap}"), format!("{lds} {vgprs} {sgprs}")),
        ("hardware", "amdgpu_flat_work_group_size(1, 1024)".to_owned(), String::new()),
        ("workgroup", fixed.clone(), String::new()),
        ("lds", fixed.clone(), lds),
        ("vgprs", format!("{fixed}{cap}"), vgprs),
        ("sgprs", fixed, sgprs),
    ];
    let kernels = parts.map(|(part, attributes, body)| {
        format!("kernel __attribute__(({attributes})) void {part}{index}() {{ {body} }}\n")
    });
    kernels.concat()
}

fn modes(subtarget: &Subtarget) -> Vec<&'static str> {
    let mut modes = vec![""];
    if subtarget.wave_size() == WaveSize::Wave32
        && subtarget.with_wave_size(WaveSize::Wave64).is_some()
    {
        modes.push("-mwavefrontsize64");
    }
    if subtarget.workgroup_mode() == WorkgroupMode::Wgp {
        modes.push("-mcumode");
    }
    modes
}

/// Compiles `k.cl` to `k.hsaco`, and returns the occupancy that the compiler gives each kernel.
fn compile(folder: &Folder, processor: &str, mode: &str) -> BTreeMap<String, u64> {
    let remarks = folder.run(&format!(
        "clang --target=amdgcn-amd-amdhsa -mcpu={processor} {mode} -nogpulib -cl-no-stdinc -O1 \
         -Rpass-analysis=kernel-resource-usage k.cl -o k.hsaco"
    ));
    let values = |label| {
        let values = remarks.lines().filter_map(move |line| line.split_once(label));
        values.map(|(_, rest)| rest.split(' ').next().unwrap())
    };
    let waves = values("Occupancy [waves/SIMD]: ").map(|waves| waves.parse().unwrap());
    values("Function Name: ").map(str::to_owned).zip(waves).collect()
}

#[test]
#[ignore = "needs LLVM"]
fn occupancy_and_limiter_are_the_compilers_on_every_processor() {
    let (folder, mut rng) = (Folder::new("occupancy"), Rng::with_seed(5));
    let (mut seen, mut wrong) = (BTreeMap::new(), Vec::new());
    for processor in amdgcn_processors() {
        let subtarget = Subtarget::new(Gpu::from_name(&processor).unwrap().into()).unwrap();
        for mode in modes(&subtarget) {
            let source = (0..KERNELS).map(|index| kernel_and_parts(index, &subtarget, &mut rng));
            folder.write("k.cl", source.collect::<String>());
            // Every kernel for gfx802 and gfx805 gets 96 SGPRs, which hides the other parts' limits.
            let twin =
                subtarget.has(Feature::SGPR_INIT_BUG).then(|| compile(&folder, "gfx803", mode));
            let compiler = compile(&folder, &processor, mode);

            let (_, kernels) = records(&["inspect", "--kernels"], &folder.path("k.hsaco"));
            for index in 0..KERNELS {
                let of = |part: &str| {
                    let twin = twin.as_ref().filter(|_| !["whole", "sgprs"].contains(&part));
                    twin.unwrap_or(&compiler)[&format!("{part}{index}")]
                };
                let waves = of("whole");
                let limiter = LIMITERS.into_iter().find(|part| of(part) == waves).unwrap_or("none");
                let ours =
                    kernels.iter().find(|it| it["kernel"] == format!("whole{index}")).unwrap();
                *seen.entry(limiter).or_insert(0) += 1;
                // Where SGPRs or LDS count for more than this compiler thinks, LLVM 24 is the judge.
                if ours["older_compiler_waves"] == waves
                    || processor.starts_with("gfx60") && limiter == "lds"
                {
                    continue;
                }
                // It also pads SGPRs to a count with which it wrongly thinks that no wave is lost.
                let is_corrected = ours["waves"].as_u64() <= Some(waves)
                    && !processor.starts_with("gfx1")
                    && ours["limiter"] == "sgprs";
                let is_tie = ours["waves"] == waves && ours["limiter"] == "lds";
                if !is_corrected
                    && !is_tie
                    && (ours["waves"] != waves || ours["limiter"] != limiter)
                {
                    wrong.push(format!("{mode} the compiler: {waves}, {limiter}; we: {ours}"));
                }
            }
        }
    }
    println!("{seen:?}");
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
    assert!(LIMITERS.iter().all(|limiter| seen.contains_key(limiter)));
}
