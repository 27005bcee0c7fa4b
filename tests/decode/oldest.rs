//! gfx6 and gfx7, which LLVM cannot disassemble: compiler output through the assembler.

use std::collections::HashSet;

use llvm_oracle::{Topic, Words, amdgcn_processors};

use crate::corpus::{assembled, compiled_assembly, from_hex, to_hex};
use crate::{decoder, first_instruction, is_oldest};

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
