//! gfx6 and gfx7, which LLVM cannot disassemble: compiler output through the assembler.

use std::collections::HashSet;

use llvm_oracle::{Topic, Words, amdgcn_processors, ask, run, tool};

use crate::corpus::{assembled, compiled_assembly, from_hex, to_hex};
use crate::{decoder, disassembler, first_instruction, is_oldest};

/// What the kernels do not use, for gfx7 and then for both.
const GFX7_ONLY: &str = "s_load_dword s1, s[2:3], 0x12345\nflat_atomic_add v0, v[2:3], v1 glc\n";
const RARE: &str = "
s_load_dword s1, s[2:3], 0xff
s_load_dword s1, s[2:3], m0
s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0xdeadbeef
v_madak_f32 v0, 0x1234, v1, 0x1234
v_readfirstlane_b32 s0, src_lds_direct
v_interp_p2_f32 v1, v2, attr3.y
buffer_load_dword off, s[4:7], s1 offset:4 lds
tbuffer_store_format_xy v[1:2], v0, s[4:7], s1 format:77 idxen
image_gather4_c_b_cl v[0:4], v[8:11], s[8:15], s[4:7] dmask:0x2 tfe
exp mrt0 v0, v1, off, off done vm
ds_gws_init v1 gds
";

/// `PROCESSOR CODE TEXT` for each instruction, where the text is what the code came from.
fn questions(processor: &str) -> Vec<String> {
    let own = if processor.starts_with("gfx7") { GFX7_ONLY } else { "" };
    let mut instructions = assembled(processor, &compiled_assembly(processor));
    instructions.splice(..0, assembled(processor, &format!("{own}{RARE}")));
    let question =
        |(text, code): &(String, Vec<u8>)| format!("{processor} {} {text}", to_hex(code));
    instructions.iter().map(question).collect()
}

fn sample() -> Vec<String> {
    let mut shapes = HashSet::new();
    let mut questions = [questions("gfx600"), questions("gfx700")].concat();
    questions.retain(|question| shapes.insert(size_and_mnemonic(question)));
    questions
}

fn size_and_mnemonic(question: &str) -> String {
    let mut words = Words(question);
    let (_, code) = (words.word(), words.word());
    format!("{} {}", code.len() / 2, words.word())
}

const TOPIC: Topic = Topic {
    name: "decode/oldest",
    sample,
    sweep: || {
        amdgcn_processors()
            .iter()
            .filter(|name| is_oldest(name))
            .flat_map(|name| questions(name))
            .collect()
    },
    // The assembler wrote both the code and the text.
    llvm: |questions| questions.iter().map(|question| size_and_mnemonic(question)).collect(),
    expected: Topic::same,
    ours: |question| {
        let mut words = Words(question);
        let (decoder, mut code) = (decoder(words.word()), from_hex(words.word()));
        code.extend([0xff; 8]);
        let found = first_instruction(&decoder, &code);
        found.map_or("unknown".to_owned(), |found| format!("{} {}", found.size(), found.mnemonic()))
    },
};

llvm_oracle::tiers!(TOPIC);

/// Each opcode that a processor has, by its number, with the code that LLVM's encoder gives it.
pub fn examples(processor: &str) -> Vec<(usize, Vec<u8>)> {
    let names = ask("decode", &["opcodes".to_owned()]).concat();
    let names = names.split(' ').enumerate();
    let ends = ["_si", "_ci", "_gfx6", "_gfx7"];
    let meant =
        Vec::from_iter(names.filter(|(_, name)| ends.iter().any(|end| name.ends_with(end))));
    let questions = meant.iter().map(|(number, _)| format!("example {processor} {number} 0"));
    let codes = ask("instructions/effects", &Vec::from_iter(questions));
    let disassembler = disassembler(processor);
    let is_own = |name: &str, code: &[u8]| {
        let found = disassembler.decode(code, 0).ok().and_then(|step| step.instruction());
        found.is_some_and(|it| it.opcode().name() == name)
    };
    let pairs = meant.into_iter().zip(codes.iter().map(|code| from_hex(code)));
    pairs
        .filter(|((_, name), code)| is_own(name, code))
        .map(|((number, _), code)| (number, code))
        .collect()
}

fn text(processor: &str, code: &[u8]) -> String {
    disassembler(processor).decode(code, 0).expect("a whole instruction").to_string()
}

#[test]
#[ignore = "needs LLVM"]
fn compiled_code_prints_as_text_that_assembles_to_the_same_bytes() {
    for processor in amdgcn_processors().iter().filter(|name| is_oldest(name)) {
        let codes =
            questions(processor).into_iter().map(|it| from_hex(it.split(' ').nth(1).unwrap()));
        let codes = Vec::from_iter(codes);
        let source: String = codes.iter().map(|code| text(processor, code) + "\n").collect();
        let again = assembled(processor, &source);
        assert_eq!(again.len(), codes.len());
        for (code, (line, own)) in codes.iter().zip(again) {
            assert_eq!(to_hex(code), to_hex(&own), "{processor}: {line}");
        }
    }
}

/// The encoder also emits operands that the assembler's checks refuse, such as two SGPRs in one
/// vector instruction. Whatever the assembler takes must mean what the code meant, and an
/// instruction with no stray bit must come back as the same bytes.
#[test]
#[ignore = "needs LLVM"]
fn every_opcode_prints_as_text_that_assembles_to_the_same_instruction() {
    for processor in ["gfx600", "gfx700"] {
        let examples = Vec::from_iter(examples(processor).into_iter().map(|(_, code)| code));
        let flips = examples.iter().flat_map(|code| {
            (0..8 * code.len()).map(move |bit| {
                let mut code = [&code[..], b"\x78\x56\x34\x12\0\0\0\0"].concat();
                code[bit / 8] ^= 1 << (bit % 8);
                code
            })
        });
        let lines = examples.iter().cloned().chain(flips).map(|code| text(processor, &code));
        let lines =
            Vec::from_iter(lines.filter(|line| !line.starts_with(".long") && !line.contains("/*")));
        let mut assembler = tool("llvm-mc");
        assembler.args(["-triple=amdgcn", "--show-encoding", "-mcpu", processor]);
        let errors = run(&mut assembler, lines.join("\n").as_bytes()).stderr;
        let errors = String::from_utf8(errors).unwrap();
        let refused = errors.lines().filter(|line| line.contains(": error: "));
        let refused: HashSet<usize> =
            refused.map(|line| line.split(':').nth(1).unwrap().parse().unwrap()).collect();
        let taken =
            Vec::from_iter((0..lines.len()).filter(|index| !refused.contains(&(index + 1))));
        let source: String = taken.iter().flat_map(|&index| [&lines[index], "\n"]).collect();
        assert!(taken.len() * 10 > lines.len() * 9, "{errors}");
        for (&index, (_, code)) in taken.iter().zip(assembled(processor, &source)) {
            let line = &lines[index];
            // Several swizzles are one permutation of the lanes.
            assert!(text(processor, &code) == *line || line.contains("BITMASK_PERM"), "{line}");
            let has_stray_bits =
                ["exp ", "v_nop", "v_clrexcp"].iter().any(|it| line.starts_with(it))
                    || line.starts_with("s_") && line.contains("_load_") && code.len() == 4;
            if let Some(own) = examples.get(index).filter(|_| !has_stray_bits) {
                assert_eq!(to_hex(&code), to_hex(own), "{line}");
            }
        }
    }
}
