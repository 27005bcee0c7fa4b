//! The builder against `llvm-mc`. A question is a subtarget and the lines of an `.amdhsa_kernel`
//! block: `gfx900 next_free_vgpr=4 next_free_sgpr=8`.

use std::collections::BTreeSet;

use amdgpu_target::abi::{DescriptorError, Directive, KernelDescriptor};
use llvm_oracle::{Rng, Topic, Words, amdgcn_processors};

use crate::tools::*;

pub const HSA: &str = "amdgcn-amd-amdhsa";
const PREFIX: &str = ".amdhsa_";

const TOPIC: Topic = Topic {
    name: "abi/descriptor_blocks",
    sample,
    sweep,
    llvm: |questions| by_subtarget(questions, llvm),
    expected: |_, llvm| if llvm.contains(" but ") { "error" } else { llvm }.to_owned(),
    ours: |question| built(question).map_or("error".to_owned(), |built| words(&built.to_bytes())),
};
llvm_oracle::tiers!(TOPIC);

pub fn short_name(directive: Directive) -> &'static str {
    directive.name().strip_prefix(PREFIX).unwrap()
}

pub fn built(question: &str) -> Result<KernelDescriptor, DescriptorError> {
    let start = KernelDescriptor::builder(&subtarget(Words(question).word()));
    settings(question)
        .map(|(name, value)| (Directive::from_name(&format!("{PREFIX}{name}")).expect(name), value))
        .fold(start, |builder, (directive, value)| {
            builder.directive(directive, value.try_into().unwrap())
        })
        .build()
}

pub fn blocks(questions: &[&str]) -> Vec<String> {
    let block = |(index, question): (usize, &&str)| {
        let lines: String =
            settings(question).map(|(name, value)| format!("{PREFIX}{name} {value}\n")).collect();
        format!(".amdhsa_kernel k{index}\n{lines}.end_amdhsa_kernel\n\n")
    };
    questions.iter().enumerate().map(block).collect()
}

/// What `llvm-mc` gives, and then `but` and a reason if other parts of LLVM, or its manual, say
/// that the processor cannot run it.
fn llvm(description: &str, questions: &[&str]) -> Vec<String> {
    let capacity = Capacity::of(description);
    let answers = assembled_words(HSA, description, &blocks(questions), KernelDescriptor::SIZE);
    let judge = |(answer, question): (String, &&str)| match capacity.excess(question, &answer) {
        Some(reason) if answer != "error" => format!("{answer} but {reason}"),
        _ => answer,
    };
    answers.into_iter().zip(questions).map(judge).collect()
}

#[derive(Debug)]
struct Capacity {
    vgprs: u64,
    sgprs: u64,
    user_sgprs: u64,
    lds: u64,
    /// For the lanes of a wave together.
    scratch: u64,
    gfx125: bool,
}

impl Capacity {
    fn of(description: &str) -> Capacity {
        let answer = oracle(&questions("capacity", [description])).concat();
        let mut numbers = Words(&answer);
        let gpu = description.split(',').next().unwrap();
        let gfx125 = gpu.starts_with("gfx125");
        let lanes = if gfx125 { 32 } else { 64 };
        let greedy = "define amdgpu_kernel void @k(i32 %i) {
            %a = alloca [100000000 x i8], addrspace(5)
            %p = getelementptr i8, ptr addrspace(5) %a, i32 %i
            store volatile i8 0, ptr addrspace(5) %p
            ret void
        }";
        let complaint = text(&llc(&format!("{gpu},+wavefrontsize{lanes}"), &[], greedy).stderr);
        let limit =
            complaint.split("exceeds limit (").nth(1).and_then(|rest| rest.split(')').next());
        Capacity {
            vgprs: numbers.number(),
            sgprs: numbers.number(),
            user_sgprs: numbers.number(),
            lds: numbers.number(),
            scratch: limit.expect(&complaint).parse::<u64>().unwrap() * lanes,
            gfx125,
        }
    }

    fn excess(&self, question: &str, answer: &str) -> Option<&'static str> {
        let value = |name| settings(question).find(|line| line.0 == name).map_or(0, |line| line.1);
        let word = |prefix| {
            let digits = answer.split(' ').find_map(|word| word.strip_prefix(prefix));
            digits.map_or(0, |digits| u64::from_str_radix(digits, 16).unwrap())
        };
        let wave32 = word("14:") & 0x400 != 0;
        let scratch = value("private_segment_fixed_size") * if wave32 { 32 } else { 64 };
        [
            (value("next_free_vgpr") > self.vgprs, "too many VGPRs"),
            (value("next_free_sgpr") > self.sgprs, "too many SGPRs"),
            (word("13:") >> 1 & 0x3f > self.user_sgprs, "too many user SGPRs"),
            (value("group_segment_fixed_size") > self.lds, "too much LDS"),
            (scratch > self.scratch, "too much scratch"),
            (value("named_barrier_count") > 4, "too many barriers"),
            (value("shared_vgpr_count") > 0 && wave32, "shared VGPRs in wave32"),
            (self.gfx125 && !wave32, "no wave64"),
        ]
        .into_iter()
        .find_map(|(exceeded, reason)| exceeded.then_some(reason))
    }
}

/// A question with `lines`, and whichever required directives they leave out.
pub fn completed(description: &str, lines: &str) -> String {
    let mut question = description.to_owned();
    let mut required = vec!["next_free_vgpr=40", "next_free_sgpr=20"];
    if ["gfx90a", "gfx94", "gfx95", "gfx9-4"].iter().any(|family| description.starts_with(family)) {
        required.push("accum_offset=4");
    }
    required.retain(|line| !lines.contains(line.split('=').next().unwrap()));
    for line in required.into_iter().chain(lines.split_whitespace()) {
        question = question + " " + line;
    }
    question
}

/// Blocks of a few directives with small values, most of which the processor takes.
pub fn random_blocks(description: &str, count: usize) -> Vec<String> {
    let (mut rng, subtarget) =
        (Rng::with_seed(description.bytes().map(u64::from).sum()), subtarget(description));
    let mut directives: Vec<_> =
        Directive::all().filter(|it| it.is_supported(&subtarget)).collect();
    let mut block = || {
        rng.shuffle(&mut directives);
        let lines = directives.iter().take(rng.usize(..16)).map(|&directive| {
            let value = match directive {
                Directive::NextFreeVgpr => rng.u32(..300),
                Directive::NextFreeSgpr => rng.u32(..110) >> rng.u32(..4),
                Directive::AccumOffset => rng.u32(..20) * 4,
                Directive::UserSgprCount | Directive::UserSgprKernargPreloadLength => rng.u32(..18),
                Directive::KernargSize | Directive::InstPrefSize => rng.u32(..64),
                _ => {
                    let most = directive.field().and_then(|field| field.max(&subtarget));
                    rng.u32(..=most.unwrap_or(1).min(15))
                }
            };
            format!("{}={value} ", short_name(directive))
        });
        completed(description, &lines.collect::<String>())
    };
    (0..count).map(|_| block()).collect()
}

const EDGES: &[(&str, &str)] = &[
    ("gfx600", "next_free_sgpr=100"),
    ("gfx600", "next_free_sgpr=101"),
    ("gfx600", "group_segment_fixed_size=32769"),
    ("gfx600", "reserve_flat_scratch=0"),
    ("gfx700", "next_free_sgpr=104 reserve_vcc=0 reserve_flat_scratch=0"),
    ("gfx802", "next_free_sgpr=1"),
    ("gfx802", "next_free_sgpr=91"),
    ("gfx803", "fp16_overflow=1"),
    ("gfx900", "next_free_sgpr=102"),
    ("gfx900", "next_free_sgpr=103"),
    ("gfx900", "next_free_vgpr=257"),
    ("gfx900", "ieee_mode=0 ieee_mode=0"),
    ("gfx900", "user_sgpr_count=17"),
    ("gfx900", "user_sgpr_count=1 user_sgpr_queue_ptr=1"),
    ("gfx900", "private_segment_fixed_size=131056"),
    ("gfx900", "private_segment_fixed_size=131057"),
    ("gfx900", "next_free_sgpr=21 reserve_flat_scratch=0"),
    ("gfx900,-xnack", "next_free_sgpr=21 reserve_flat_scratch=0"),
    ("gfx900,-xnack", "reserve_xnack_mask=1"),
    ("gfx90a,+tgsplit", "next_free_vgpr=512 accum_offset=256"),
    ("gfx90a", "accum_offset=44"),
    ("gfx90a", "accum_offset=6"),
    ("gfx942", "kernarg_size=8 user_sgpr_kernarg_preload_length=2"),
    ("gfx942", "kernarg_size=8 user_sgpr_kernarg_preload_length=3"),
    ("gfx942", "next_free_sgpr=0 user_sgpr_kernarg_preload_length=11"),
    ("gfx942", "next_free_sgpr=0 user_sgpr_kernarg_preload_length=1 user_sgpr_count=11"),
    ("gfx942", "next_free_sgpr=0 user_sgpr_count=11"),
    ("gfx942", "user_sgpr_flat_scratch_init=0"),
    ("gfx1030", "next_free_vgpr=257"),
    ("gfx1030", "next_free_sgpr=107"),
    ("gfx1030", "shared_vgpr_count=1"),
    ("gfx1030,+cumode", "wavefront_size32=0 shared_vgpr_count=15 next_free_vgpr=136"),
    ("gfx1030,+cumode", "wavefront_size32=0 shared_vgpr_count=15 next_free_vgpr=137"),
    ("gfx1100", "inst_pref_size=64"),
    ("gfx1200", "inst_pref_size=255"),
    ("gfx1200", "ieee_mode=1"),
    ("gfx1250", "next_free_vgpr=1024 user_sgpr_count=32 named_barrier_count=4"),
    ("gfx1250", "named_barrier_count=8"),
    ("gfx1250", "reserve_xnack_mask=1"),
    ("gfx1250", "wavefront_size32=0"),
    ("gfx1250", "workgroup_processor_mode=0"),
];

fn sample() -> Vec<String> {
    let mut all: Vec<_> = EDGES.iter().map(|(gpu, lines)| completed(gpu, lines)).collect();
    all.extend(
        ["gfx900 next_free_vgpr=1", "gfx90a next_free_vgpr=1 next_free_sgpr=1"].map(String::from),
    );
    all.extend(amdgcn_processors().iter().map(|gpu| completed(gpu, "")));
    for directive in Directive::all() {
        let gpus = ["gfx1030,+wavefrontsize64", "gfx942", "gfx1250"];
        let gpu = gpus.iter().find(|gpu| directive.is_supported(&subtarget(gpu))).unwrap();
        all.extend(
            [0, 1].map(|value| completed(gpu, &format!("{}={value}", short_name(directive)))),
        );
    }
    all
}

fn sweep() -> Vec<String> {
    const VALUES: [u32; 19] =
        [0, 1, 2, 3, 4, 5, 8, 15, 16, 17, 32, 33, 63, 64, 255, 256, 511, 512, 200_000];
    let mut all = sample();
    for gpu in amdgcn_processors() {
        let mut lines = Vec::new();
        let plain = subtarget(&gpu);
        for directive in Directive::all() {
            // Refusals are slow to report, so a flag, or what is not there, gets only three values.
            let is_flag = directive.field().is_some_and(|field| field.max(&plain) == Some(1));
            let count = if is_flag || !directive.is_supported(&plain) { 3 } else { VALUES.len() };
            let name = short_name(directive);
            lines.extend(VALUES[..count].iter().map(|value| format!("{name}={value}")));
            lines.push(format!("{name}=0 {name}=0"));
        }
        let Capacity { vgprs, lds, scratch, .. } = Capacity::of(&gpu);
        let counts = (0..=vgprs + 1).chain([512, 513, 1024, 1025, u32::MAX.into()]);
        lines.extend(counts.map(|count| format!("next_free_vgpr={count}")));
        for extra in [0, 1] {
            lines.push(format!("group_segment_fixed_size={}", lds + extra));
            for bytes in [scratch / 32 + extra, scratch / 64 + extra] {
                let sizes = ["", "wavefront_size32=0"];
                lines
                    .extend(sizes.map(|size| format!("private_segment_fixed_size={bytes} {size}")));
            }
        }
        for count in (0..=264).step_by(4).flat_map(|count| [count, count + 1]) {
            if Directive::AccumOffset.is_supported(&plain) {
                lines.push(format!("next_free_vgpr={count} accum_offset={}", count / 4 * 4 + 4));
            }
            if Directive::SharedVgprCount.is_supported(&plain) {
                lines
                    .push(format!("next_free_vgpr={count} wavefront_size32=0 shared_vgpr_count=9"));
            }
        }
        all.extend(lines.iter().map(|lines| completed(&gpu, lines)));
        let registers =
            ["next_free_vgpr=4", "next_free_sgpr=4", "next_free_vgpr=4 next_free_sgpr=4"];
        all.extend(questions(&gpu, registers));

        for description in other_modes(&gpu).into_iter().chain([gpu]) {
            let reserves = [
                "",
                "reserve_vcc=0",
                "reserve_flat_scratch=0",
                "reserve_vcc=0 reserve_flat_scratch=0",
            ];
            let count = if Directive::ReserveFlatScratch.is_supported(&plain) { 4 } else { 2 };
            for reserve in &reserves[..count] {
                all.extend((0..=108).map(|sgprs| {
                    completed(&description, &format!("next_free_sgpr={sgprs} {reserve}"))
                }));
            }
            all.extend(random_blocks(&description, 200));
        }
    }
    all
}

#[test]
#[ignore = "needs LLVM"]
fn the_directives_are_those_in_the_manual() {
    let manual = llvm_oracle::manual();
    let table = manual.split(":name: amdhsa-kernel-directives-table").nth(1).unwrap();
    let rows = table.lines().take_while(|line| !line.starts_with('.'));
    let names = rows.filter_map(|row| row.trim().strip_prefix("``")?.split("``").next());
    let listed: BTreeSet<_> = names.filter(|name| name.starts_with(PREFIX)).collect();
    assert_eq!(listed, Directive::all().map(Directive::name).collect());
}
