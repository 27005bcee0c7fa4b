//! The builder against LLVM 24's assembler, with the questions of `descriptor_blocks.rs`.

use amdgpu_target::abi::{Directive, KernelDescriptor};
use llvm_oracle::llvm24::NEW_PROCESSORS;
use llvm_oracle::{Topic, amdgcn_processors};

use crate::descriptor_blocks::{blocks, built, completed, random_blocks, short_name};
use crate::tools::*;

/// Each directive alone, whether the processor has it or not.
fn each_directive(gpu: &str) -> impl Iterator<Item = String> {
    let lines = Directive::all().map(|directive| format!("{}=1", short_name(directive)));
    lines.map(move |line| completed(gpu, &line))
}

fn sample() -> Vec<String> {
    let mut all: Vec<_> = NEW_PROCESSORS.iter().map(|gpu| completed(gpu, "")).collect();
    all.extend(each_directive("gfx1310"));
    all
}

/// The builder refuses more than any assembler does, which `descriptor_blocks.rs` checks.
fn sweep() -> Vec<String> {
    let mut all: Vec<_> = NEW_PROCESSORS.into_iter().flat_map(each_directive).collect();
    for gpu in amdgcn_processors().into_iter().chain(NEW_PROCESSORS.map(String::from)) {
        all.extend(random_blocks(&gpu, 100).into_iter().filter(|block| built(block).is_ok()));
    }
    all
}

llvm_oracle::tiers!(
    Topic {
        name: "llvm24/descriptor_blocks",
        sample,
        sweep,
        llvm: |questions| by_subtarget(questions, |description, questions| {
            assembled_words(LLVM_24, description, &blocks(questions), KernelDescriptor::SIZE)
        }),
        // Shared VGPRs exist only in wave64.
        expected: |question, llvm| {
            if question.ends_with("=20 shared_vgpr_count=1") { "error" } else { llvm }.to_owned()
        },
        ours: |question| built(question).map_or("error".to_owned(), |it| words(&it.to_bytes())),
    },
    answers_equal_llvm_24
);
