//! Whole code objects, against `llvm-objdump -d`.

use std::path::Path;

use llvm_oracle::{amdgcn_processors, ask};

use crate::corpus::{self, ROCRAND_TARGETS, to_hex};
use crate::{decoder, disassembler, is_oldest};

/// Compares every instruction of `.text`, and returns how many there are.
fn compare(subtarget: &str, code_object: &Path) -> usize {
    let (listing, code) = (corpus::listing(code_object), corpus::section(code_object, ".text"));
    let mut walk = decoder(subtarget).instructions(&code, listing[0].address);
    let mut distinct = std::collections::BTreeSet::new();
    for listed in &listing {
        let step = walk.next().expect("as many steps").expect("whole instructions");
        let Some(ours) = step.instruction() else {
            assert_eq!(
                (listed.mnemonic(), listed.address),
                (".long", step.address()),
                "{subtarget}"
            );
            continue;
        };
        assert_eq!(
            (ours.address(), ours.bytes(), ours.mnemonic(), ours.branch_target()),
            (listed.address, &*listed.bytes, listed.mnemonic(), listed.branch_target),
            "{subtarget}: {listed:x?}",
        );
        distinct.insert(ours.bytes());
    }
    assert_eq!(walk.next(), None, "{subtarget}: more steps than lines");

    // The listing has no opcode names, and does not say which number is the literal.
    let processor = subtarget.split(':').next().expect("a processor");
    let question = |bytes: &&[u8]| format!("describe {processor} {}", to_hex(bytes));
    let questions: Vec<String> = distinct.iter().map(question).collect();
    for (question, answer) in questions.iter().zip(ask("decode", &questions)) {
        assert_eq!(disassembler::describe(question), answer, "{question}");
    }
    listing.len()
}

#[test]
#[ignore = "needs LLVM"]
fn every_target_of_rocrand_decodes_as_llvm_objdump_lists_it() {
    for target in ROCRAND_TARGETS {
        let count = compare(target, &corpus::rocrand_code_object(target));
        assert!(count > 10_000, "{target}: only {count} instructions");
        println!("librocrand1 {target}: {count} instructions equal llvm-objdump's");
    }
}

#[test]
#[ignore = "needs LLVM"]
fn compiler_output_for_every_processor_decodes_as_llvm_objdump_lists_it() {
    let mut processors = amdgcn_processors();
    processors.retain(|processor| !is_oldest(processor));
    let mut total = 0;
    for processor in &processors {
        let count = compare(processor, &corpus::compiled(processor, &[]));
        assert!(count > 1000, "{processor}: only {count} instructions");
        total += count;
    }
    for processor in ["gfx1030", "gfx1100", "gfx1200"] {
        let code_object = corpus::compiled(processor, &["-mwavefrontsize64"]);
        total += compare(&format!("{processor},+wavefrontsize64"), &code_object);
    }
    println!("{} processors: {total} instructions equal llvm-objdump's", processors.len());
}
