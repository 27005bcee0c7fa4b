//! Target machines.

use amdgpu_target::abi::{AddressSpace, CodeObjectVersion, CodegenOptions, TargetMachine};
use amdgpu_target::{Arch, Gpu, Triple};
use llvm_oracle::{Topic, runs};

use crate::tools::*;

const TRIPLES: [&str; 7] = [
    "amdgcn-amd-amdhsa",
    "r600--",
    "amdgcn-amd-amdpal",
    "amdgcn-mesa-mesa3d",
    "amdgcn--",
    "r600-mesa-mesa3d",
    "amdgcn--amdhsa",
];

const TOPIC: Topic = Topic {
    name: "abi/machines",
    sample: || questions("machine", TRIPLES),
    sweep: || questions("machine", TRIPLES),
    llvm: |questions| {
        let answers = oracle(questions).into_iter().zip(questions);
        answers
            .map(|(answer, question)| format!("gpu={} {answer}", default_gpu(&question[8..])))
            .collect()
    },
    expected: Topic::same,
    ours,
};
llvm_oracle::tiers!(TOPIC);

/// The processor that `llc` says it compiled for when none was named. For R600 it says none, and
/// the default's name is a processor's own.
fn default_gpu(triple: &str) -> String {
    let module = "define amdgpu_kernel void @k() { ret void }";
    let listing = text(&success(llc("", &[&format!("-mtriple={triple}")], module)));
    listing.split_once("-gfx").map_or("r600".to_owned(), |(_, rest)| format!("gfx{}", &rest[..3]))
}

fn ours(question: &str) -> String {
    let machine = TargetMachine::new(Triple::parse(&question[8..]).unwrap()).unwrap();
    let pointer = |number| machine.pointer(AddressSpace::new(number));
    let version = |number| CodeObjectVersion::from_number(number as u8).unwrap();
    format!(
        "gpu={} cpu={} hsa={} constants_in_text={} calls={} module_lds={} elf={} bits={} index={} align={} layout={}",
        machine.gpu(),
        machine.gpu_name(),
        u8::from(machine.is_hsa()),
        u8::from(machine.has_constants_in_text()),
        u8::from(machine.options().function_calls),
        u8::from(machine.options().lower_module_lds),
        runs(4, 6, |number| machine.elf_abi_version(version(number))),
        runs(0, 300, |number| pointer(number).bit_width()),
        runs(0, 300, |number| pointer(number).index_bit_width()),
        runs(0, 300, |number| pointer(number).alignment()),
        machine.data_layout(),
    )
}

#[test]
fn a_machine_takes_the_processors_of_its_architecture_only() {
    let [amdgcn, r600] =
        [0, 1].map(|index| TargetMachine::new(Triple::parse(TRIPLES[index]).unwrap()).unwrap());
    for gpu in Gpu::all() {
        let (own, other) =
            if gpu.name().starts_with("gfx") { (amdgcn, r600) } else { (r600, amdgcn) };
        let machine = own.with_gpu(gpu).unwrap();
        assert_eq!((machine.gpu(), machine.gpu_name()), (gpu, gpu.name()));
        assert_eq!(other.with_gpu(gpu), None);
    }
}

#[test]
fn spirv_has_no_machine_here() {
    assert_eq!(TargetMachine::new(Triple::parse("spirv64-amd-amdhsa").unwrap()), None);
}

#[test]
fn late_structurizing_is_off_until_it_is_asked_for() {
    let machine = TargetMachine::new(Triple::parse(TRIPLES[0]).unwrap()).unwrap();
    assert!(!machine.options().late_structurize);
    let mut options = CodegenOptions::new(Arch::Amdgcn);
    options.late_structurize = true;
    assert!(machine.with_options(options).options().late_structurize);
}
