//! Whole instructions encode to `llvm-mc`'s bytes, and decode from them.

use amdgpu_target::operand::ControlInstruction;
use llvm_oracle::{Topic, amdgcn_processors};

use crate::{DIALECTS, immediates, lines, llvm, questions};

const TOPIC: Topic = Topic {
    name: "operand/code",
    sample: || {
        let generations = ["gfx700", "gfx900", "gfx1030", "gfx1100", "gfx1200", "gfx1250"];
        questions("code", &generations, &immediates::examples())
    },
    sweep: || {
        let lines = [lines::written(), immediates::examples()].concat();
        [
            questions("code", &amdgcn_processors(), &lines),
            questions("code", &DIALECTS, &lines::registers()),
        ]
        .concat()
    },
    llvm,
    expected: Topic::same,
    ours: |question| {
        lines::answer(question, |parsed, subtarget| {
            let code = parsed.encode();
            let code = code.as_bytes();
            let decode = |code| ControlInstruction::decode(parsed.op(), code, subtarget);
            assert_eq!(decode(code), Some(parsed), "{question}");
            assert_eq!(decode(&code[..code.len() - 1]), None, "{question}");
            code.iter().map(|byte| format!("{byte:02X}")).collect::<String>()
        })
    },
};

llvm_oracle::tiers!(TOPIC);
