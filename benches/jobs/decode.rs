//! Decoding machine code: without operands, with them, and to text. LLVM always decodes operands.

use std::hint::black_box;

use amdgpu_target::isa::{Decoded, Decoder, Disassembled, Disassembler, FullInstruction};
use amdgpu_target::{Subtarget, TargetId};
use llvm_oracle::corpus;

use crate::frame::{Job, Llvm, measure};

/// Enough of `librocrand1` to be typical of it, spread over the whole of its code.
const ROCRAND_SAMPLE: usize = 20_000;

/// Each instruction of real code in hexadecimal: Debian's `librocrand1` where it has the target,
/// and otherwise what clang makes of the tests' kernels.
pub fn instructions(target: &str) -> Vec<String> {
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

fn disassembler(target: &str) -> Disassembler {
    Disassembler::new(&Subtarget::new(TargetId::from_name(target).unwrap()).unwrap()).unwrap()
}

fn operands(lines: &[String], target: &str) -> Vec<String> {
    let (disassembler, code) = (disassembler(target), corpus::from_hex(&lines.concat()));
    let mut found = vec![None; lines.len()];
    measure(|| {
        for (slot, step) in found.iter_mut().zip(disassembler.instructions(&code, 0)) {
            if let Ok(step @ Disassembled::Instruction(instruction)) = step {
                instruction.operands().for_each(|operand| _ = black_box(operand.value()));
                *slot = Some((step.size(), instruction.opcode()));
            }
        }
    });
    found.iter().flatten().map(|(size, opcode)| format!("{size} {}", opcode.name())).collect()
}

fn print(lines: &[String], target: &str) -> Vec<String> {
    let (disassembler, code) = (disassembler(target), corpus::from_hex(&lines.concat()));
    let (mut text, mut end) = (vec![0; FullInstruction::MAX_TEXT * lines.len()], 0);
    measure(|| {
        end = 0;
        for step in disassembler.instructions(&code, 0) {
            if let Ok(Disassembled::Instruction(instruction)) = step {
                end += instruction.print_bytes(&mut text[end..]).unwrap();
                text[end] = b'\n';
                end += 1;
            }
        }
    });
    str::from_utf8(&text[..end]).unwrap().lines().map(str::to_owned).collect()
}

const fn with_operands(argument: &'static str, title: &'static str) -> Job {
    let llvm = Llvm::SameAnswers { least_ratio: 25.0 };
    Job { name: "operands", ours: operands, limit: 250.0, llvm, ..job(argument, title) }
}

const fn printing(argument: &'static str, title: &'static str) -> Job {
    let llvm = Llvm::SameAnswers { least_ratio: 15.0 };
    Job { name: "print", ours: print, limit: 480.0, llvm, ..job(argument, title) }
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
    with_operands("gfx90a:xnack-", "Decode and read every operand of librocrand1, gfx90a"),
    with_operands("gfx1030", "Decode and read every operand of librocrand1, gfx1030"),
    with_operands("gfx950", "Decode and read every operand of clang's output, gfx950"),
    with_operands("gfx1201", "Decode and read every operand of clang's output, gfx1201"),
    with_operands("gfx1250", "Decode and read every operand of clang's output, gfx1250"),
    printing("gfx90a:xnack-", "Decode and print librocrand1, gfx90a"),
    printing("gfx1030", "Decode and print librocrand1, gfx1030"),
    printing("gfx950", "Decode and print clang's output, gfx950"),
    printing("gfx1201", "Decode and print clang's output, gfx1201"),
    printing("gfx1250", "Decode and print clang's output, gfx1250"),
];
