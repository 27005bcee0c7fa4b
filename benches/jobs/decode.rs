//! Decoding machine code. LLVM's disassembler also decodes operands, which ours does not.

use amdgpu_target::isa::{Decoded, Decoder};
use amdgpu_target::{Subtarget, TargetId};
use llvm_oracle::corpus;

use crate::frame::{Job, Llvm, measure};

/// Enough of `librocrand1` to be typical of it, spread over the whole of its code.
const ROCRAND_SAMPLE: usize = 20_000;

/// Each instruction of real code in hexadecimal: Debian's `librocrand1` where it has the target,
/// and otherwise what clang makes of the tests' kernels.
fn instructions(target: &str) -> Vec<String> {
    let listing = match corpus::ROCRAND_TARGETS.contains(&target) {
        true => corpus::listing(&corpus::rocrand_code_object(target)),
        false => corpus::listing(&corpus::compiled(target, &[])),
    };
    // Padding between functions is the cheapest thing to decode, and would flatter the figure.
    let code = listing.iter().filter(|line| !matches!(&*line.text, "s_nop 0" | "s_code_end"));
    let step = listing.len().div_ceil(ROCRAND_SAMPLE);
    code.step_by(step).map(|line| corpus::to_hex(&line.bytes)).collect()
}

fn decode(lines: &[String], target: &str) -> Vec<String> {
    let subtarget = Subtarget::new(TargetId::from_name(target).unwrap()).unwrap();
    let (decoder, code) = (Decoder::new(&subtarget).unwrap(), corpus::from_hex(&lines.concat()));
    let mut found = vec![None; lines.len()];
    measure(|| {
        for (slot, step) in found.iter_mut().zip(decoder.instructions(&code, 0)) {
            if let Ok(Decoded::Instruction(instruction)) = step {
                *slot = Some(instruction);
            }
        }
    });
    found
        .iter()
        .flatten()
        .map(|found| format!("{} {}", found.size(), found.opcode().name()))
        .collect()
}

const fn job(argument: &'static str, title: &'static str) -> Job {
    let llvm = Llvm::SameAnswers { least_ratio: 30.0 };
    Job { name: "decode", argument, title, inputs: instructions, ours: decode, limit: 100.0, llvm }
}

pub const JOBS: &[Job] = &[
    job("gfx803", "Decode librocrand1, gfx803 (LLVM decodes operands too)"),
    job("gfx90a:xnack-", "Decode librocrand1, gfx90a (LLVM decodes operands too)"),
    job("gfx1030", "Decode librocrand1, gfx1030 (LLVM decodes operands too)"),
    job("gfx950", "Decode clang's output, gfx950 (LLVM decodes operands too)"),
    job("gfx1100", "Decode clang's output, gfx1100 (LLVM decodes operands too)"),
    job("gfx1200", "Decode clang's output, gfx1200 (LLVM decodes operands too)"),
    job("gfx1250", "Decode clang's output, gfx1250 (LLVM decodes operands too)"),
];
