//! A wave's first registers, against where `llc` takes each input from.
//!
//! A question is a processor, a seed that chooses a kernel's inputs, and the descriptor that `llc` gave it.

use amdgpu_target::abi::{KernelDescriptor, KernelInput};
use llvm_oracle::corpus::{from_hex, to_hex};
use llvm_oracle::{Rng, Topic, Words, amdgcn_processors, llvm24};

use crate::tools::*;

/// LLVM's name for each input but the preloaded arguments.
const NAMES: [(&str, &str); 13] = [
    ("privateSegmentBuffer", "private_segment_buffer"),
    ("dispatchPtr", "dispatch_ptr"),
    ("queuePtr", "queue_ptr"),
    ("kernargSegmentPtr", "kernarg_segment_ptr"),
    ("dispatchID", "dispatch_id"),
    ("flatScratchInit", "flat_scratch_init"),
    ("workGroupIDX", "workgroup_id_x"),
    ("workGroupIDY", "workgroup_id_y"),
    ("workGroupIDZ", "workgroup_id_z"),
    ("privateSegmentWaveByteOffset", "private_segment_wavefront_offset"),
    ("workItemIDX", "workitem_id_x"),
    ("workItemIDY", "workitem_id_y"),
    ("workItemIDZ", "workitem_id_z"),
];

fn kernel(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let preloaded = (0..rng.usize(..4)).map(|it| format!("i32 inreg %a{it}, ")).collect::<String>();
    let (mut body, mut attributes) = (String::new(), r#""amdgpu-cluster-dims"="0,0,0""#.to_owned());
    for input in "dispatch-ptr queue-ptr dispatch-id flat-scratch-init workitem-id-y workitem-id-z lds-kernel-id".split(' ') {
        if rng.bool() || input == "lds-kernel-id" {
            attributes += &format!(r#" "amdgpu-no-{input}""#);
        }
    }
    for axis in ["x", "y", "z"] {
        if axis == "x" || rng.bool() {
            body += &format!("%{axis} = call i32 @llvm.amdgcn.workgroup.id.{axis}()\n");
            body += &format!("call void asm sideeffect \"; {axis} is $0\", \"s\"(i32 %{axis})\n");
        } else {
            attributes +=
                &format!(r#" "amdgpu-no-workgroup-id-{axis}" "amdgpu-no-cluster-id-{axis}""#);
        }
    }
    if rng.bool() {
        body +=
            "%stack = alloca i32, addrspace(5)\nstore volatile i32 1, ptr addrspace(5) %stack\n";
    }
    format!(
        "define amdgpu_kernel void @k{seed}({preloaded}i32 %last) {attributes} {{\n{body}ret void\n}}\n"
    )
}

fn questions_for(description: &str, count: u64) -> Vec<String> {
    let module: String = (0..count).map(kernel).collect();
    let descriptors = rodata(&success(llc(description, &["-filetype=obj"], &module)));
    let each = descriptors.chunks(KernelDescriptor::SIZE).enumerate();
    each.map(|(seed, bytes)| format!("{description} {seed} {}", to_hex(bytes))).collect()
}

/// `'$vgpr0', mask: 1047552 }` as `v0[19:10]`, and `'$sgpr4_sgpr5' }` as `s[4:5]`.
fn register(text: &str) -> String {
    let names = text.split('\'').nth(1).expect(text).trim_start_matches('$');
    let (file, numbers) = (&names[..1], Vec::from_iter(names.split('_').map(|it| &it[4..])));
    let mask = text.split_once("mask: ").map(|it| it.1.trim_end_matches([' ', '}']).parse::<u32>());
    match (&numbers[..], mask.map(Result::unwrap)) {
        ([one], Some(mask)) => format!("{file}{one}[{}:{}]", mask.ilog2(), mask.trailing_zeros()),
        ([one], None) => format!("{file}{one}"),
        _ => format!("{file}[{}:{}]", numbers[0], numbers[numbers.len() - 1]),
    }
}

/// From one function's `argumentInfo`. That lacks the IDs in the trap handler's registers, which its code shows.
fn inputs(function: &str) -> String {
    let value =
        |key: &str| function.lines().find_map(|it| it.trim().strip_prefix(key)?.strip_prefix(':'));
    let mut all =
        Vec::from_iter(NAMES.iter().filter_map(|(key, name)| Some((*name, register(value(key)?)))));
    // The offset has a register whether or not the descriptor then asks for it.
    all.retain(|it| it.0 != "private_segment_wavefront_offset" || function.contains("%stack.0"));
    if let Some(first) = value("firstKernArgPreloadReg") {
        let first: u32 = register(first)[1..].parse().unwrap();
        let last =
            first + value("numKernargPreloadSGPRs").unwrap().trim().parse::<u32>().unwrap() - 1;
        all.push((
            "kernarg_preload",
            if first == last { format!("s{first}") } else { format!("s[{first}:{last}]") },
        ));
    }
    let [y, z] = ["y is", "z is"].map(|it| function.contains(it));
    let is_masked = function.contains("65535") && function.contains("$ttmp7");
    all.extend(function.contains("$ttmp9").then(|| ("workgroup_id_x", "ttmp9".to_owned())));
    if function.contains("$ttmp7") {
        // With no Z the high half is zero, and Y is read whole.
        all.extend((y && (is_masked || !z)).then(|| ("workgroup_id_y", "ttmp7[15:0]".to_owned())));
        all.extend(
            function.contains("S_LSHR_B32").then(|| ("workgroup_id_z", "ttmp7[31:16]".to_owned())),
        );
    }
    listed(all.iter().map(|(name, place)| format!("{name}={place}")))
}

fn listed(inputs: impl Iterator<Item = String>) -> String {
    let mut all = Vec::from_iter(inputs);
    all.sort();
    all.join(" ")
}

llvm_oracle::tiers!(
    Topic {
        name: "abi/initial_registers",
        sample: || {
            let gpus = [
                "gfx600", "gfx803", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201", "gfx1250",
            ];
            gpus.iter().flat_map(|gpu| questions_for(gpu, 5)).collect()
        },
        sweep: || {
            let wide = ["gfx1030", "gfx1100", "gfx1201"].map(|it| format!("{it},+wavefrontsize64"));
            amdgcn_processors().iter().chain(&wide).flat_map(|it| questions_for(it, 40)).collect()
        },
        llvm: |questions| by_subtarget(questions, |description, questions| {
            let module: String = questions.iter().map(|it| kernel(Words(it).number())).collect();
            let machine = text(&success(llc(description, &["-stop-after=finalize-isel"], &module)));
            machine.split("\nname: ").skip(1).map(inputs).collect()
        }),
        expected: Topic::same,
        ours: |question| {
            let mut words = Words(question);
            let (subtarget, _seed) = (subtarget(words.word()), words.word());
            let descriptor =
                KernelDescriptor::from_bytes(&from_hex(words.rest()).try_into().unwrap());
            assert_eq!(descriptor.flaws(&subtarget).next(), None, "{question}");
            let all = descriptor.initial_registers(&subtarget).unwrap();
            listed(all.iter().map(|(input, place)| format!("{input}={place}")))
        },
    },
    every_processor_has_its_inputs_where_llc_does
);

#[test]
#[ignore = "needs LLVM 24"]
fn processors_that_only_llvm_24_has_take_the_workgroup_from_where_it_does() {
    for (gpu, seed) in llvm24::NEW_PROCESSORS.into_iter().zip(0..) {
        let assembly = llvm24::compile(gpu, &kernel(seed));
        let bytes = rodata(&success(llvm24::assemble(gpu, &assembly)));
        let (descriptor, subtarget) =
            (KernelDescriptor::from_bytes(&bytes.try_into().unwrap()), subtarget(gpu));
        let x = descriptor
            .initial_registers(&subtarget)
            .unwrap()
            .get(KernelInput::WorkgroupIdX)
            .unwrap();
        assert!(assembly.contains(&format!("; x is {x}\n")), "{gpu}: {x}\n{assembly}");
        assert_eq!(descriptor.flaws(&subtarget).next(), None, "{gpu}");
    }
}

/// The layout is that of "Preloaded Kernel Arguments" in AMDGPUUsage.
#[test]
fn a_preloaded_argument_is_found_only_if_all_of_it_is() {
    // The arguments' address in s[0:1], and then dwords 2 to 5.
    let mut bytes = [0; KernelDescriptor::SIZE];
    (bytes[52], bytes[56], bytes[58], bytes[59]) = (6 << 1, 8, 4, 1);
    let (descriptor, gpu) = (KernelDescriptor::from_bytes(&bytes), subtarget("gfx942"));
    let place = |offset, size| descriptor.preloaded(&gpu, offset, size).map(|it| it.to_string());
    for (offset, size, expected) in
        [(8, 8, "s[2:3]"), (20, 4, "s5"), (18, 2, "s4[31:16]"), (17, 1, "s4[15:8]")]
    {
        assert_eq!(place(offset, size).as_deref(), Some(expected));
    }
    for (offset, size) in [(0, 8), (4, 8), (20, 8), (19, 2), (8, 0), (u32::MAX, u32::MAX)] {
        assert_eq!(place(offset, size), None);
    }
}
