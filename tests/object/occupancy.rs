//! A kernel's summary has the compiler's occupancy beside the hardware's, and the limiter that the compiler shows by
//! compiling each kernel again with one resource at a time.

use std::collections::BTreeMap;

use amdgpu_target::host::{KernelSummary, Launch};
use amdgpu_target::object::CodeObject;
use amdgpu_target::{Feature, Gpu, Subtarget, WaveSize, WorkgroupMode};
use llvm_oracle::{Rng, amdgcn_processors};

use crate::support::build::Folder;

/// In the order in which a tie is settled.
const LIMITERS: [&str; 5] = ["hardware", "workgroup", "lds", "vgprs", "sgprs"];
const KERNELS: usize = 12;

/// The waves on a SIMD, for workgroups of `size`, by the arithmetic of AMD's guides and of Mesa.
pub fn waves(gpu: &str, descriptor: &[u8], dynamic_lds: u64, size: u64) -> u64 {
    let word = |at: usize| u64::from(u32::from_le_bytes(*descriptor[at..].first_chunk().unwrap()));
    let (rsrc1, lanes) = (word(48), if word(56) >> 10 & 1 == 1 { 32 } else { 64 });
    let is = |names: &[&str]| names.iter().any(|name| gpu.starts_with(name));
    let is_rdna = is(&["gfx1"]);
    // Wave slots; the VGPR file, its encoded block and its allocated block; LDS and its block.
    let wave32 = 64 / lanes;
    let (slots, file, encoded, block, lds, lds_block) = match () {
        _ if is(&["gfx950"]) => (8, 512, 8, 8, 160 << 10, 1280),
        _ if is(&["gfx90a", "gfx94"]) => (8, 512, 8, 8, 64 << 10, 512),
        _ if is(&["gfx9-4"]) => (8, 512, 8, 8, 64 << 10, 512),
        _ if is(&["gfx6"]) => (10, 256, 4, 4, 64 << 10, 256),
        _ if !is_rdna => (10, 256, 4, 4, 64 << 10, 512),
        _ if is(&["gfx125", "gfx12-5"]) => (16, 1024, 16, 16, 320 << 10, 2048),
        _ if is(&["gfx1100", "gfx1101", "gfx1151", "gfx120", "gfx12-g"]) => {
            (16, 768 * wave32, 4 * wave32, 12 * wave32, 64 << 10, 1024)
        }
        _ if is(&["gfx101", "gfx10-1"]) => {
            (20, 512 * wave32, 4 * wave32, 4 * wave32, 64 << 10, 512)
        }
        _ => (16, 512 * wave32, 4 * wave32, 8 * wave32, 64 << 10, 1024),
    };
    let by_vgprs = file / (((rsrc1 & 63) + 1) * encoded).next_multiple_of(block);
    let (sgpr_file, sgpr_block) = if is(&["gfx6", "gfx7"]) { (512, 8) } else { (800, 16) };
    let sgprs = (((rsrc1 >> 6 & 15) + 1) * 8).next_multiple_of(sgpr_block);
    let by_sgprs = if is_rdna { slots } else { sgpr_file / (sgprs + 16) };

    let is_pair = is_rdna && !is(&["gfx125", "gfx12-5"]) && rsrc1 >> 29 & 1 == 1;
    let (simds, units) = if is_pair {
        (4, 2)
    } else {
        (if is_rdna && !is(&["gfx125", "gfx12-5"]) { 2 } else { 4 }, 1)
    };
    let group = size.div_ceil(lanes);
    let barriers = if group == 1 { u64::MAX } else { 16 * units };
    let by_lds = (lds * units).checked_div((word(0) + dynamic_lds).next_multiple_of(lds_block));
    let places = slots.min(by_vgprs).min(by_sgprs) * simds;
    let groups = (places / group).min(barriers).min(by_lds.unwrap_or(u64::MAX));
    (groups * group).div_ceil(simds)
}

/// `descriptor` with none of the resources but the one that `limiter` names.
fn with_only(limiter: &str, mut descriptor: [u8; 64]) -> [u8; 64] {
    for (resource, at, field) in [("lds", 0, !0), ("vgprs", 48, 63), ("sgprs", 48, 15 << 6)] {
        let word = descriptor[at..].first_chunk_mut().unwrap();
        *word = (u32::from_le_bytes(*word) & if resource == limiter { !0 } else { !field })
            .to_le_bytes();
    }
    descriptor
}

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
    let (mut seen, mut corrected, mut wrong) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for processor in amdgcn_processors() {
        let subtarget = Subtarget::new(Gpu::from_name(&processor).unwrap().into()).unwrap();
        for mode in modes(&subtarget) {
            let source = (0..KERNELS).map(|index| kernel_and_parts(index, &subtarget, &mut rng));
            folder.write("k.cl", source.collect::<String>());
            // Every kernel for gfx802 and gfx805 gets 96 SGPRs, which hides the other parts' limits.
            let twin =
                subtarget.has(Feature::SGPR_INIT_BUG).then(|| compile(&folder, "gfx803", mode));
            let compiler = compile(&folder, &processor, mode);

            let file = std::fs::read(folder.path("k.hsaco")).unwrap();
            let object = CodeObject::parse(&file).unwrap();
            for index in 0..KERNELS {
                let mut ours = |part: &str| {
                    let name = format!("{part}{index}");
                    let kernel = object.kernel(&name).unwrap().unwrap();
                    // The metadata has a fixed flat size only as a maximum.
                    let size = kernel.metadata().unwrap().workgroup_size().unwrap();
                    let ours =
                        KernelSummary::new(&kernel, &Launch::new().with_workgroup_size(size));
                    let descriptor = kernel.descriptor().to_bytes();
                    let [fit, by_limiter] =
                        [descriptor, with_only(ours.limiter.unwrap().name(), descriptor)]
                            .map(|it| waves(&processor, &it, 0, size.into()));
                    let printed = Some(compiler[&name]).filter(|&printed| printed != fit);
                    let found = [ours.waves, ours.older_compiler_waves].map(|it| it.map(u64::from));
                    if found != [Some(fit), printed] || by_limiter != fit {
                        wrong.push(format!(
                            "{processor} {mode} {name}: {fit} {printed:?}, not {ours:?}"
                        ));
                    }
                    ours
                };
                let of = |part: &str| {
                    let twin = twin.as_ref().filter(|_| !["whole", "sgprs"].contains(&part));
                    twin.unwrap_or(&compiler)[&format!("{part}{index}")]
                };
                let limiter =
                    LIMITERS.into_iter().find(|part| of(part) == of("whole")).unwrap_or("none");
                let (whole, parts) =
                    (ours("whole"), LIMITERS[1..].iter().map(|&it| (it, ours(it))));
                let (parts, named) = (BTreeMap::from_iter(parts), whole.limiter.unwrap().name());
                // The compiler cannot show the limiter of waves that it counts wrongly, in the whole
                // kernel or in a part that ties with it. Both counts, and that ours is a limit,
                // have been checked above.
                let is_tie = parts.get(named).is_some_and(|part| {
                    part.older_compiler_waves.is_some() && part.waves == whole.waves
                });
                // It thinks that gfx6 has half its LDS, and pads VGPRs until only that many waves fit.
                let is_padded = processor.starts_with("gfx6")
                    && [limiter, named] == ["lds", "vgprs"]
                    && whole.allocated_vgprs > whole.vgprs.map(|used| used.next_multiple_of(4));
                if whole.older_compiler_waves.is_some() || named != limiter && is_tie || is_padded {
                    *corrected.entry(named).or_insert(0) += 1;
                } else if named == limiter {
                    *seen.entry(limiter).or_insert(0) += 1;
                } else {
                    wrong.push(format!("{processor} {mode}: limited by {limiter}, not {whole:?}"));
                }
            }
        }
    }
    println!("as the compiler shows: {seen:?}; where it cannot: {corrected:?}");
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
    // Wherever SGPRs are the limit, this compiler counts too many waves.
    assert!(
        LIMITERS[..4].iter().all(|it| seen.contains_key(it)) && corrected.contains_key("sgprs")
    );
    assert!(seen.values().sum::<usize>() > 4 * corrected.values().sum::<usize>());
}
