//! Every real opcode, as LLVM's encoder emits it.

use std::collections::{BTreeMap, BTreeSet};

use llvm_oracle::{LLVM_VERSION, amdgcn_processors, ask, check_current, run, tool};

use crate::corpus::from_hex;
use crate::{decoder, first_instruction, is_oldest};

/// How the names of the processors that an opcode is meant for start.
fn meant_for(opcode: &str) -> &'static [&'static str] {
    let known: [(&str, &[&str]); 12] = [
        ("_gfx6_gfx7", &["gfx6", "gfx7"]),
        ("_si", &["gfx6", "gfx7"]),
        ("_gfx6", &["gfx6"]),
        ("_gfx7", &["gfx7"]),
        ("_ci", &["gfx7"]),
        ("_vi", &["gfx8", "gfx9"]),
        ("_gfx80", &["gfx8"]),
        ("_gfx9", &["gfx9"]),
        ("_gfx10", &["gfx10"]),
        ("_gfx11", &["gfx11"]),
        ("_gfx12", &["gfx12"]),
        ("V_ILLEGAL", &["gfx10"]),
    ];
    // A name can hold several generations. The last one is its encoding's.
    let found = known.iter().filter_map(|(mark, processors)| {
        Some((opcode.rfind(mark)? + mark.len(), mark.len(), *processors))
    });
    found.max().map_or(&["gfx6", "gfx7", "gfx8", "gfx9"], |(_, _, processors)| processors)
}

/// Checks that the assembler emits none of `answers`, each a code and its text, for the processor.
fn assert_lacking(processor: &str, answers: &[String]) {
    let encoded = answers.iter().map(|answer| answer.split_once(' ').expect("code and text"));
    let source: String = encoded.clone().flat_map(|(_, text)| [text, "\n"]).collect();
    let mut assembler = tool("llvm-mc");
    assembler.args(["-triple=amdgcn", "--show-encoding", "-mcpu", processor]);
    let output = run(&mut assembler, source.as_bytes());
    let (listing, errors) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    for ((code, text), line) in encoded.zip(1..) {
        let bytes: Vec<String> = from_hex(code).iter().map(|byte| format!("{byte:#04x}")).collect();
        let (mnemonic, bytes) = (text.split(' ').next().unwrap(), format!("[{}]", bytes.join(",")));
        let emits =
            |line: &str| line.split_whitespace().next() == Some(mnemonic) && line.ends_with(&bytes);
        let place = format!("<stdin>:{line}:");
        // Operands that we chose badly would hide that the processor has the opcode.
        let excused = |error: &str| {
            error.starts_with(&place) && (error.contains("dmask") || error.contains("glc"))
        };
        assert!(!listing.lines().any(emits) || mnemonic == ALIAS, "{processor} has {text}");
        assert!(!errors.lines().any(excused) || !is_oldest(processor), "{processor} has {text}");
    }
}

/// From gfx8 the assembler takes this name for `v_mul_lo_u32`'s encoding.
const ALIAS: &str = "v_mul_lo_i32";

#[test]
#[ignore = "needs LLVM"]
fn every_real_opcode_that_a_processor_has_decodes_to_its_mnemonic_and_length() {
    let names = ask("decode", &["opcodes".to_owned()]).concat();
    let names: Vec<&str> = names.split(' ').collect();
    let mut left: BTreeSet<usize> =
        (0..names.len()).filter(|&opcode| names[opcode] != "-").collect();
    let real = left.len();
    let encoded = |processor: &str, opcodes: &BTreeSet<usize>| {
        let is_meant = |opcode: &usize| {
            meant_for(names[*opcode]).iter().any(|start| processor.starts_with(start))
        };
        let meant: Vec<usize> = opcodes.iter().copied().filter(is_meant).collect();
        let questions: Vec<String> =
            meant.iter().map(|n| format!("encode {processor} {n}")).collect();
        (meant, ask("decode", &questions))
    };

    let processors = amdgcn_processors();
    for processor in &processors {
        let (decoder, (meant, answers)) = (decoder(processor), encoded(processor, &left));
        for (opcode, answer) in meant.into_iter().zip(answers) {
            let mut words = answer.split(' ');
            let (code, mnemonic) = (from_hex(words.next().unwrap()), words.next().unwrap());
            let Some(ours) = first_instruction(&decoder, &code) else { continue };
            if (ours.mnemonic(), ours.size()) == (mnemonic, code.len()) {
                left.remove(&opcode);
                if is_oldest(processor)
                    && !mnemonic.starts_with("image_")
                    && mnemonic != "v_interp_p1_f32"
                {
                    assert_eq!(ours.opcode().name().to_string(), names[opcode]);
                }
            }
        }
    }

    // A branch that is padded with `s_nop` is two instructions, and decodes as two.
    left.retain(|&opcode| !names[opcode].contains("_pad_s_nop"));
    for processor in &processors {
        assert_lacking(processor, &encoded(processor, &left).1);
    }
    let mut lacking: BTreeMap<&str, usize> = BTreeMap::new();
    for &opcode in &left {
        let name = names[opcode];
        let stem = if name.starts_with("IMAGE_") { name.split("_V").next().unwrap() } else { name };
        *lacking.entry(stem).or_default() += 1;
    }
    let lines: String = lacking.iter().map(|(name, count)| format!("{name} {count}\n")).collect();
    let heading = format!(
        "# Real opcodes of LLVM {LLVM_VERSION} that no processor has, or that are another's alias, with how \
                   many forms. Written by: tools/regenerate"
    );
    check_current("tests/recorded/decode/lacking.txt", &format!("{heading}\n{lines}"));
    println!("{real} real opcodes, of which no processor has {}", left.len());
}
