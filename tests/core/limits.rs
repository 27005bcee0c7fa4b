//! Register, LDS, wave and workgroup limits, in every mode and for every input.
//!
//! LLVM 22 counts too many waves for SGPRs and LDS, so those are compared with `waves_in_llvm_22`
//! here, and the real figures with LLVM 24 in `llvm24.rs`.

use amdgpu_target::{DynamicVgprs, ExtraSgprs, Feature, Generation, ImageSampler};
use amdgpu_target::{Resources, Subtarget};
use llvm_oracle::{Topic, Words, ask, runs, tiers};

use crate::{joined, modes, shapes, subtarget};

type Function = fn(&Subtarget, u32) -> Option<u32>;

fn wide(value: Option<impl Into<u32>>) -> Option<u32> {
    value.map(Into::into)
}

fn positive(waves: u8) -> Option<u32> {
    (waves > 0).then_some(waves.into())
}

/// Each function's name in the oracle, its first and last input here, and the function.
const FUNCTIONS: [(&str, u32, u32, Function); 14] = [
    ("vgpr_blocks", 0, 2048, |own, n| wide(own.vgpr_blocks(n as u16))),
    ("vgpr_granules", 0, 2048, |own, n| wide(own.allocated_vgpr_granules(n as u16))),
    ("vgpr_waves", 0, 2048, |own, n| positive(own.waves_with_vgprs(n as u16))),
    ("min_vgprs", 1, 255, |own, n| wide(own.min_vgprs(n as u8))),
    ("max_vgprs", 1, 255, |own, n| wide(own.max_vgprs(n as u8))),
    ("sgpr_blocks", 0, 2048, |own, n| wide(own.sgpr_blocks(n as u16))),
    ("sgpr_waves", 0, 2048, |own, n| {
        wide(own.waves_in_llvm_22(Resources::new().with_sgprs(n as u16)))
    }),
    ("min_sgprs", 1, 255, |own, n| wide(own.min_sgprs(n as u8))),
    ("max_sgprs", 1, 255, |own, n| wide(own.max_sgprs(n as u8))),
    ("max_allocated_sgprs", 1, 255, |own, n| wide(own.max_allocated_sgprs(n as u8))),
    ("extra_sgprs", 0, 8, |own, n| {
        wide(ExtraSgprs::from_bits(n as u8).map(|used| own.extra_sgprs(used)))
    }),
    ("workgroup_waves", 1, 2048, |own, n| wide(own.waves_per_workgroup(n))),
    ("workgroup_simd_waves", 1, 2048, |own, n| wide(own.waves_per_simd_for_workgroup(n))),
    ("workgroups", 1, 2048, |own, n| wide(own.max_workgroups_per_cu(n))),
];

const DYNAMIC: [DynamicVgprs; 3] =
    [DynamicVgprs::Off, DynamicVgprs::Blocks16, DynamicVgprs::Blocks32];

fn about(mode: &str, block: u16) -> impl Iterator<Item = String> {
    let names = ["sizes"].into_iter().chain(FUNCTIONS.map(|(name, ..)| name));
    names.map(move |name| format!("{name} {mode} {block}"))
}

fn sample() -> Vec<String> {
    let modes = "gfx600 gfx802 gfx900,+trap-handler gfx950 gfx1010 gfx1030,+wavefrontsize64,+cumode gfx1100 gfx1250";
    let mut questions: Vec<_> = modes.split(' ').flat_map(|mode| about(mode, 0)).collect();
    questions.extend(about("gfx1200", 16));
    for gpu in ["gfx908", "gfx90a"] {
        questions.extend(["5 0", "5 3", "3 9"].map(|counts| format!("total_vgprs {gpu} {counts}")));
    }
    let lds = ["gfx600 64", "gfx906 256", "gfx1030,+cumode 96", "gfx1100 0"];
    questions.extend(lds.map(|kernel| format!("lds_waves {kernel}")));
    questions
}

fn sweep() -> Vec<String> {
    let mut questions = sample();
    for mode in modes() {
        let possible =
            DYNAMIC.into_iter().filter_map(|dynamic| subtarget(&mode).with_dynamic_vgprs(dynamic));
        for own in possible {
            questions.extend(about(&mode, own.dynamic_vgprs().block_size().unwrap_or(0)));
        }
    }
    for gpu in ["gfx900", "gfx908", "gfx90a", "gfx950", "gfx1250"] {
        let counts = (0..=260).flat_map(|vgprs| (0..=260).map(move |agprs| (vgprs, agprs)));
        questions.extend(counts.map(|(vgprs, agprs)| format!("total_vgprs {gpu} {vgprs} {agprs}")));
    }
    // Every byte of LDS with every number of waves, once for each shape of compute unit.
    let mut units = Vec::new();
    for shape in shapes() {
        let own = subtarget(&shape);
        let unit =
            (own.wave_size(), own.max_waves_per_simd(), own.simds_per_cu(), own.lds_per_cu());
        let every = if units.contains(&unit) { 1024 } else { own.wave_size().lanes() as usize };
        units.push(unit);
        questions.extend((1..=1024).step_by(every).map(|size| format!("lds_waves {shape} {size}")));
        if every < 1024 {
            questions.extend([0, 1024].map(|size| format!("lds_waves {shape} {size}")));
        }
    }
    questions
}

/// Past its last valid input a function answers `none`, where LLVM goes on.
fn expected(question: &str, llvm: &str) -> String {
    // A gfx6 compute unit has twice what one workgroup can address.
    let llvm = &llvm.replace(" LocalMemorySize=32768 ", " LocalMemorySize=65536 ");
    let Some((steps, last)) = llvm.split_once(" last=") else { return llvm.to_owned() };
    let mut words = Words(question);
    let (name, own) = (words.word(), subtarget(words.word()));
    let steps = match name {
        // These are the descriptor's values, which `compiler.rs` checks against clang's.
        "sgpr_blocks" if own.generation() >= Generation::Gfx10 => "0:0",
        "sgpr_blocks" if own.has(Feature::SGPR_INIT_BUG) => "0:11",
        // Every wave is given 96.
        "sgpr_waves" if own.has(Feature::SGPR_INIT_BUG) => "0:10 1:8",
        // LLVM gives 10 and 9 waves where there are slots for 8.
        "sgpr_waves" if own.has(Feature::GFX90A_INSTS) => &steps.replace("0:10 81:9 89:8", "0:8"),
        _ => steps,
    };
    format!("{steps} {}:none", last.parse::<u32>().unwrap() + 1)
}

fn sizes(own: &Subtarget) -> String {
    let sizes: [(&str, u32); 22] = [
        ("WavefrontSize", own.wave_size().lanes()),
        ("LocalMemorySize", own.lds_per_cu()),
        ("AddressableLocalMemorySize", own.addressable_lds()),
        ("EUsPerCU", own.simds_per_cu().into()),
        ("MinWavesPerEU", own.min_waves_per_simd().into()),
        ("MaxWavesPerEU", own.max_waves_per_simd().into()),
        ("MinFlatWorkGroupSize", own.min_workgroup_size()),
        ("MaxFlatWorkGroupSize", own.max_workgroup_size()),
        ("SGPRAllocGranule", own.sgpr_allocation_granule().into()),
        ("SGPREncodingGranule", own.sgpr_encoding_granule().into()),
        ("TotalNumSGPRs", own.sgprs_per_simd().into()),
        ("AddressableNumSGPRs", own.addressable_sgprs().into()),
        ("TotalNumVGPRs", own.vgprs_per_simd().into()),
        ("AddressableNumArchVGPRs", own.addressable_architectural_vgprs().into()),
        ("VGPRAllocGranule", own.vgpr_allocation_granule().into()),
        ("VGPREncodingGranule", own.vgpr_encoding_granule().into()),
        ("ArchVGPRAllocGranule", own.architectural_vgpr_granule().into()),
        ("AddressableNumVGPRs", own.addressable_vgprs().into()),
        ("NSAMaxSize", own.max_nsa_addresses(ImageSampler::Without).into()),
        ("NSAMaxSizeWithSampler", own.max_nsa_addresses(ImageSampler::With).into()),
        ("MaxNumUserSGPRs", own.max_user_sgprs().into()),
        ("LdsDwGranularity", own.lds_granule() / 4),
    ];
    joined(sizes.map(|(name, value)| format!("{name}={value}")), " ")
}

/// `Option<u32>`, printed as the oracle's steps are.
#[derive(PartialEq)]
struct Step(Option<u32>);

impl std::fmt::Display for Step {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0.map_or("none".to_owned(), |value| value.to_string()))
    }
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let (name, own, number) = (words.word(), subtarget(words.word()), words.number::<u16>());
    if name == "total_vgprs" {
        return own.total_vgprs(number, words.number()).to_string();
    }
    if name == "lds_waves" {
        let any = Resources::new();
        let kernel = if number == 0 { any } else { any.with_workgroup_size(number.into()) };
        let waves = |bytes| own.waves_in_llvm_22(kernel.with_lds_bytes(bytes));
        return runs(0, own.addressable_lds() + 64, |bytes| Step(wide(waves(bytes))));
    }
    let dynamic = DYNAMIC.into_iter().find(|mode| mode.block_size().unwrap_or(0) == number);
    let own = own.with_dynamic_vgprs(dynamic.unwrap()).unwrap();
    match FUNCTIONS.iter().find(|function| function.0 == name) {
        Some((_, first, last, function)) => runs(*first, *last, |n| Step(function(&own, n))),
        None => sizes(&own),
    }
}

tiers!(Topic {
    name: "core/limits",
    sample,
    sweep,
    llvm: |questions| ask("limits", questions),
    expected,
    ours,
});

#[test]
fn the_ends_of_each_input_type_are_refused() {
    for own in shapes().iter().map(|shape| subtarget(shape)) {
        for (name, first, _, function) in FUNCTIONS {
            assert_eq!(function(&own, u32::MAX), None, "{name}");
            assert_eq!(function(&own, 0).is_none(), first == 1, "{name}");
        }
        assert_eq!(own.total_vgprs(u16::MAX, u16::MAX), u16::MAX);
    }
}
