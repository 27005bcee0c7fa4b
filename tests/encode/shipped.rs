//! Decoding and then encoding real code.

use std::collections::{BTreeMap, HashSet};

use amdgpu_target::isa::{Disassembler, Encoder, OwnedInstruction};
use llvm_oracle::corpus::{self, ROCRAND_TARGETS, to_hex};
use llvm_oracle::{Wheel, shipped};

use crate::lines::{REFUSED, llvm};
use crate::{disassembler, encoder};

/// Our answer, unless the instruction `code` comes back from its operands and from its text.
fn fault(encoder: &Encoder, disassembler: &Disassembler, code: &[u8]) -> Option<String> {
    let decoded = disassembler.decode(code, 0).ok()?.instruction()?;
    match encoder.check(&decoded).and_then(|()| encoder.parse(&decoded.to_string())) {
        Ok(parsed) if parsed == OwnedInstruction::from(decoded) => None,
        Ok(parsed) => Some(to_hex(parsed.bytes())),
        Err(_) => Some(REFUSED.to_owned()),
    }
}

/// Each fault, with its line as a question for LLVM.
fn faults(gpu: &str, codes: &HashSet<Vec<u8>>) -> Vec<(String, String)> {
    let (encoder, disassembler) = (encoder(gpu), disassembler(gpu));
    let line = |code| format!("{gpu} {}", disassembler.decode(code, 0).unwrap());
    codes
        .iter()
        .filter_map(|code| Some((fault(&encoder, &disassembler, code)?, line(code))))
        .collect()
}

#[test]
#[ignore = "needs LLVM, and downloads packages"]
fn every_instruction_that_is_shipped_encodes_again() {
    let (mut distinct, mut total) = (BTreeMap::<String, HashSet<Vec<u8>>>::new(), 0);
    let mut add = |gpu: &str, code: &[u8]| {
        let (seen, disassembler) = (distinct.entry(gpu.to_owned()).or_default(), disassembler(gpu));
        for step in disassembler.instructions(code, 0).flatten() {
            let bytes = &code[step.address() as usize..][..step.size()];
            if step.instruction().is_some() && !seen.contains(bytes) {
                seen.insert(bytes.to_vec());
            }
            total += 1;
        }
    };
    for target in ROCRAND_TARGETS {
        let code = corpus::section(&corpus::rocrand_code_object(target), ".text");
        add(target.split(':').next().unwrap(), &code);
    }
    for object in Wheel::SHIPPED.into_iter().flat_map(shipped::code_objects) {
        object.code().into_iter().for_each(|code| add(&object.gpu(), code));
    }

    // Text does not show every bit. Where ours gives other bytes than were shipped, so must LLVM's.
    // Both refuse the zeros that lie between functions.
    let (ours, lines): (Vec<_>, Vec<_>) = distinct.iter().flat_map(|it| faults(it.0, it.1)).unzip();
    let theirs = llvm(&lines);
    let wrong =
        Vec::from_iter(lines.iter().zip(ours.iter().zip(&theirs)).filter(|(_, it)| it.0 != it.1));
    let count: usize = distinct.values().map(HashSet::len).sum();
    println!("{total} instructions for {} processors, {count} distinct", distinct.len());
    println!(
        "{} come back with other bytes, as from LLVM, such as {:?}",
        lines.len(),
        lines.first()
    );
    assert!(
        wrong.is_empty(),
        "{}: {:#?}",
        wrong.len(),
        Vec::from_iter(wrong.iter().step_by(wrong.len() / 30 + 1))
    );
    assert!(count > 1_000_000);
}
