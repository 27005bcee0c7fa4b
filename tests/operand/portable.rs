//! A portable wait becomes the instructions that LLVM's code generator puts in the same place.

use amdgpu_target::operand::InFlight::{self, *};
use amdgpu_target::operand::PortableWait;
use amdgpu_target::{Counter, Feature, Generation, Subtarget};
use llvm_oracle::{Topic, Words, amdgcn_processors, run, tool};

use crate::{DIALECTS, subtarget};

/// What is in flight, the IR that starts it, and the values that the next instruction needs.
struct Case {
    name: &'static str,
    counts: &'static [(InFlight, u32)],
    starts: &'static [&'static str],
    needs: &'static str,
    exists: fn(&Subtarget) -> bool,
}

const KINDS: [InFlight; 7] = [Loads, Stores, Samples, Bvh, Lds, Scalar, Exports];

const LOAD: &str = "%load = load atomic i32, ptr addrspace(1) %global unordered, align 4";
const MORE_LOADS: &str = "%b = load atomic i32, ptr addrspace(1) %second unordered, align 4
    %c = load atomic i32, ptr addrspace(1) %third unordered, align 4";
const LDS: &str = "%lds = load i32, ptr addrspace(3) %local";
const SCALAR: &str = "%scalar = load i32, ptr addrspace(4) %constant";
const SAMPLE: &str = "%sample = call float @llvm.amdgcn.image.sample.lz.1d.f32.f32(i32 1, float %x, \
    <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)";
const RAY: &str = "%ray = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f32(i32 1, float %x, \
    <3 x float> %point, <3 x float> %point, <3 x float> %point, <4 x i32> %sampler)";
const MSAA_LOAD: &str = "%texels = call <4 x float> @llvm.amdgcn.image.msaa.load.2dmsaa.v4f32.i32(i32 1, \
    i32 0, i32 0, i32 0, <8 x i32> %image, i32 0, i32 0)";

const fn case(
    name: &'static str,
    counts: &'static [(InFlight, u32)],
    starts: &'static [&'static str],
    needs: &'static str,
) -> Case {
    Case { name, counts, starts, needs, exists: |_| true }
}

const CASES: [Case; 11] = [
    // A function that is called waits for all but stores before its first instruction.
    case(
        "entry",
        &[(Loads, 0), (Samples, 0), (Bvh, 0), (Lds, 0), (Scalar, 0), (Exports, 0)],
        &[],
        "",
    ),
    case("load", &[(Loads, 0)], &[LOAD], "i32 %load"),
    case("first_of_three_loads", &[(Loads, 2)], &[LOAD, BARRIER, MORE_LOADS], "i32 %load"),
    case("lds", &[(Lds, 0)], &[LDS], "i32 %lds"),
    case("scalar", &[(Scalar, 0)], &[SCALAR], "i32 %scalar"),
    case("load_and_lds", &[(Loads, 0), (Lds, 0)], &[LOAD, LDS], "i32 %load, i32 %lds"),
    case("lds_and_scalar", &[(Lds, 0), (Scalar, 0)], &[LDS, SCALAR], "i32 %lds, i32 %scalar"),
    case("store", &[(Stores, 0)], &["store volatile float %x, ptr addrspace(1) %global"], ""),
    Case {
        exists: |gpu| gpu.has(Feature::EXTENDED_IMAGE_INSTS),
        ..case("sample", &[(Samples, 0)], &[SAMPLE], "float %sample")
    },
    Case {
        exists: |gpu| gpu.has(Feature::GFX10_A_ENCODING) && gpu.has(Feature::IMAGE_INSTS),
        ..case("ray", &[(Bvh, 0)], &[RAY], "<4 x i32> %ray")
    },
    Case {
        exists: |gpu| gpu.generation() >= Generation::Gfx11 && gpu.has(Feature::IMAGE_INSTS),
        ..case("msaa_load", &[(Samples, 0)], &[MSAA_LOAD], "<4 x float> %texels")
    },
];

/// Keeps the compiler from moving instructions across it.
const BARRIER: &str = "call void @llvm.amdgcn.sched.barrier(i32 0)";

fn asked(gpus: &[impl AsRef<str>]) -> Vec<String> {
    let about = |gpu: &str| -> Vec<String> {
        let cases = CASES.iter().filter(|case| (case.exists)(&subtarget(gpu)));
        cases.map(|case| format!("{gpu} {}", case.name)).collect()
    };
    gpus.iter().flat_map(|gpu| about(gpu.as_ref())).collect()
}

fn read(question: &str) -> (&str, &'static Case) {
    let mut words = Words(question);
    let (gpu, name) = (words.word(), words.rest());
    (gpu, CASES.iter().find(|case| case.name == name).unwrap())
}

/// The waits that `llc` puts just before the instruction that needs the values.
fn compiled(question: &str) -> String {
    let (gpu, Case { starts, needs, .. }) = read(question);
    let files = needs.split('%').skip(1).map(|name| if name == "scalar" { "s" } else { "v" });
    let constraints = files.collect::<Vec<_>>().join(",");
    let keep = if starts.contains(&MORE_LOADS) {
        r#"call void asm sideeffect "", "v,v"(i32 %b, i32 %c)"#
    } else {
        ""
    };
    let ir = format!(
        r#"define void @f(<8 x i32> inreg %image, <4 x i32> inreg %sampler, ptr addrspace(4) inreg %constant,
            ptr addrspace(1) %global, ptr addrspace(1) %second, ptr addrspace(1) %third,
            ptr addrspace(3) %local, float %x, <3 x float> %point) {{
          {}
          {BARRIER}
          call void asm sideeffect "; needs", "{constraints}"({needs})
          {keep}
          ret void
        }}"#,
        starts.join("\n")
    );
    let output =
        run(tool("llc").args(["-mtriple=amdgcn--", &format!("-mcpu={gpu}")]), ir.as_bytes());
    assert!(output.status.success(), "{question}: {}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    let before = text.split_once("; needs").unwrap().0.lines().map(str::trim).rev();
    let waits = before
        .filter(|it| !it.is_empty() && !it.starts_with(';'))
        .take_while(|it| it.starts_with("s_wait"));
    let hazards = ["s_wait_alu", "s_waitcnt_depctr", "s_wait_xcnt"];
    sorted(waits.filter(|it| !hazards.iter().any(|hazard| it.starts_with(hazard))))
}

fn sorted(lines: impl Iterator<Item: ToString>) -> String {
    let mut lines: Vec<String> = lines.map(|line| line.to_string()).collect();
    lines.sort();
    lines.join("; ")
}

fn wait(counts: &[(InFlight, u32)]) -> PortableWait {
    let each = counts.iter().map(|&(kind, count)| PortableWait::NONE.with_count(kind, count));
    each.fold(PortableWait::NONE, PortableWait::merge)
}

const TOPIC: Topic = Topic {
    name: "operand/portable",
    sample: || asked(&DIALECTS),
    sweep: || asked(&amdgcn_processors()),
    llvm: |questions| questions.iter().map(|question| compiled(question)).collect(),
    expected: Topic::same,
    ours: |question| {
        let (gpu, case) = read(question);
        sorted(wait(case.counts).instructions(&subtarget(gpu)).unwrap())
    },
};

llvm_oracle::tiers!(TOPIC);

/// The counter that `llc` waits for after an operation of `kind`.
fn counter(kind: InFlight, gpu: &Subtarget) -> Counter {
    let (joint, split) = match kind {
        Loads => (Counter::Vmcnt, Counter::Loadcnt),
        Stores if gpu.generation() >= Generation::Gfx10 => (Counter::Vscnt, Counter::Storecnt),
        Stores => (Counter::Vmcnt, Counter::Storecnt),
        Samples => (Counter::Vmcnt, Counter::Samplecnt),
        Bvh => (Counter::Vmcnt, Counter::Bvhcnt),
        Lds => (Counter::Lgkmcnt, Counter::Dscnt),
        Scalar => (Counter::Lgkmcnt, Counter::Kmcnt),
        _ => (Counter::Expcnt, Counter::Expcnt),
    };
    if gpu.has_split_waits() { split } else { joint }
}

#[test]
fn every_mix_of_counts_waits_for_each_counter_once_and_never_for_less() {
    let mut random = llvm_oracle::Rng::with_seed(1);
    for gpu in DIALECTS.map(subtarget) {
        for chosen in 0..1 << KINDS.len() {
            let mut count = || [0, 1, 6, 7, 15, 31, 62, 63, 254, 255, u32::MAX][random.usize(..11)];
            let kinds = (0..).zip(KINDS).filter(|(bit, _)| chosen >> bit & 1 == 1);
            let counts: Vec<_> = kinds.map(|(_, kind)| (kind, count())).collect();
            let instructions = wait(&counts).instructions(&gpu).unwrap();
            let given: Vec<_> = instructions.flat_map(|it| it.counts()).collect();
            for layout in Counter::all().filter_map(|counter| gpu.counter(counter)) {
                let (own, most) = (layout.counter(), u32::from(layout.max()));
                let asked = counts.iter().filter(|(kind, _)| counter(*kind, &gpu) == own);
                let least = asked.map(|(_, count)| *count.min(&(most - 1))).min();
                let waits = given.iter().filter(|it| it.0 == own).map(|it| u32::from(it.1));
                let waits: Vec<_> = waits.filter(|count| *count < most).collect();
                assert_eq!(waits, least.as_slice(), "{} {own} {counts:?}", gpu.gpu());
            }
        }
    }
}
