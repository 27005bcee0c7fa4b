//! Questions for LLVM's disassembler, through `cpp/decode.cpp`.

use llvm_oracle::ask;

use crate::isa::code::Code;

/// The opcode and size that the disassembler gives each code on its subtarget.
pub fn decode(codes: &[(&str, Code)]) -> Vec<Option<(usize, usize)>> {
    let question =
        |(subtarget, code): &(&str, Code)| format!("decode {subtarget} {}", code.padded());
    let answer = |text: String| {
        let (opcode, size) = text.split_once(':')?;
        Some((opcode.parse().expect("an opcode"), size.parse().expect("a size")))
    };
    ask("decode", &codes.iter().map(question).collect::<Vec<_>>()).into_iter().map(answer).collect()
}

/// For each instruction, given its examples: the bits that can change while it is read as the same.
pub fn varying_bits(instructions: &[Vec<(&str, Code)>]) -> Vec<u128> {
    let question = |examples: &Vec<(&str, Code)>| {
        let examples = examples.iter().map(|(subtarget, code)| format!(" {subtarget} {code}"));
        format!("vary{}", String::from_iter(examples))
    };
    let answers = ask("decode", &Vec::from_iter(instructions.iter().map(question)));
    answers.iter().map(|answer| Code::parse(answer).bits()).collect()
}
