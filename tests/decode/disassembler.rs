//! Single instructions, against LLVM's disassembler: every opcode, with operands of any value.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::sync::Mutex;

use amdgpu_target::isa::Literal;
use llvm_oracle::{Rng, Topic, Words, amdgcn_processors, ask};

use crate::corpus::{assembled, from_hex, to_hex};
use crate::{decoder, first_instruction, is_oldest};

/// As the oracle answers `describe SUBTARGET CODE`.
pub fn describe(question: &str) -> String {
    let mut words = Words(question);
    let (_, decoder, code) = (words.word(), decoder(words.word()), from_hex(words.word()));
    let Some(instruction) = first_instruction(&decoder, &code) else { return "unknown".to_owned() };
    let name = instruction.opcode().name();
    let mut text = format!("{} {name} {}", instruction.size(), instruction.mnemonic());
    match instruction.literal() {
        Some(Literal::Bits32(bits)) => write!(text, " literal={bits:08x}").unwrap(),
        Some(wide) => write!(text, " literal={:016x}", wide.bits()).unwrap(),
        None => {}
    }
    if let Some(immediate) = instruction.immediate() {
        write!(text, " immediate={immediate}").unwrap();
    }
    if let Some(target) = instruction.branch_target() {
        write!(text, " target={target}").unwrap();
    }
    text
}

pub fn subtargets() -> Vec<String> {
    let with_wave_sizes = |processor: String| {
        let both = processor.starts_with("gfx1") && !processor.starts_with("gfx125");
        let wave64 = both.then(|| format!("{processor},+wavefrontsize64"));
        [processor].into_iter().chain(wave64)
    };
    amdgcn_processors()
        .into_iter()
        .filter(|name| !is_oldest(name))
        .flat_map(with_wave_sizes)
        .collect()
}

/// An encoding of each instruction that the subtarget has.
pub fn examples(subtarget: &str) -> Vec<Vec<u8>> {
    static ASKED: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    let mut asked = ASKED.lock().unwrap();
    let ask_now = || ask("decode", &[format!("examples {subtarget}")]).concat();
    let answer = asked.entry(subtarget.to_owned()).or_insert_with(ask_now);
    answer.split(' ').map(|word| from_hex(word.split_once(':').expect(word).1)).collect()
}

fn question(subtarget: &str, code: &[u8]) -> String {
    format!("describe {subtarget} {}", to_hex(code))
}

/// Each way that an instruction grows, and each thing that it can carry.
pub const SPECIAL: &[(&str, &str)] = &[
    ("gfx803", "v_mov_b32_sdwa v1, v2 dst_sel:BYTE_0\nv_add_f32_dpp v1, v2, v3 row_shl:1"),
    ("gfx803", "v_madmk_f16 v1, 0x1234, 0x1234, v3\ns_cbranch_i_fork s[2:3], -2\ns_endpgm 3"),
    ("gfx803", "image_load v[0:3], v4, s[8:15] dmask:0x7 tfe d16\ns_set_gpr_idx_on s1, 15"),
    ("gfx90a", "s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0xdeadbeef\ns_call_b64 s[4:5], 32767"),
    (
        "gfx90a",
        "s_add_u32 s0, 0x12345, 0x12345\ns_cmp_eq_u32 s0, 0x777\ns_branch -32768\ns_barrier",
    ),
    (
        "gfx950",
        "v_mfma_scale_f32_16x16x128_f8f6f4 v[0:3], v[4:9], v[12:15], v[0:3], v1, v2 cbsz:2 blgp:4",
    ),
    (
        "gfx1030",
        "v_fma_f32 v0, v1, v2, 0x3e800001\nv_mov_b32_dpp v0, v1 dpp8:[7,6,5,4,3,2,1,0] fi:1",
    ),
    ("gfx1030", "image_sample v[0:1], [v4, v9, v2], s[8:15], s[4:7] dmask:0x9 dim:SQ_RSRC_IMG_3D"),
    (
        "gfx1030",
        "image_bvh64_intersect_ray v[0:3], [v9,v8,v7,v6,v5,v4,v3,v2,v1,v20,v11,v15], s[4:7]",
    ),
    ("gfx1030", "s_load_dword s0, s[4:5], null\ns_waitcnt_vscnt null, 3\nv_illegal"),
    ("gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_add_f32 v3, 0x3e800001, v2"),
    ("gfx1100", "v_dual_fmaak_f32 v0, v1, v2, 0x4321 :: v_dual_mov_b32 v3, 0x4321"),
    ("gfx1100", "v_fma_f32_e64_dpp v0, v1, v2, v3 dpp8:[0,1,2,3,4,5,6,7]\ns_wait_idle"),
    ("gfx1200", "s_fmaak_f32 s0, s1, s2, 0x40490fdb\nglobal_load_b32 v1, v[2:3], off offset:-8"),
    ("gfx1250", "v_add_f64 v[0:1], 0x3ff123456789abcd, v[2:3]\ns_mov_b64 s[0:1], 0x123456789"),
    ("gfx1250", "v_fmaak_f64 v[0:1], v[2:3], v[4:5], 0x3ff123456789abcd\ns_add_pc_i64 0x100"),
    ("gfx1250", "v_dual_fma_f32 v0, v1, v2, v3 :: v_dual_add_nc_u32 v5, v6, v7"),
];

fn sample() -> Vec<String> {
    let mut questions = Vec::new();
    for (processor, source) in SPECIAL {
        questions
            .extend(assembled(processor, source).iter().map(|(_, code)| question(processor, code)));
    }
    for subtarget in
        ["gfx803", "gfx900", "gfx90a", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250"]
    {
        questions
            .extend(examples(subtarget).iter().step_by(149).map(|code| question(subtarget, code)));
        questions.push(question(subtarget, &[0xff; 8]));
    }
    questions
}

/// Every processor also gets the instructions of the others in its generation, to refuse.
fn sweep() -> Vec<String> {
    let mut generations: BTreeMap<u8, (Vec<String>, HashSet<Vec<u8>>)> = BTreeMap::new();
    for subtarget in subtargets() {
        let major = crate::subtarget(&subtarget).isa_version().major;
        let (members, codes) = generations.entry(major).or_default();
        codes.extend(examples(&subtarget));
        members.push(subtarget);
    }
    let mut questions = Vec::new();
    for (members, codes) in generations.into_values() {
        for subtarget in &members {
            questions.extend(codes.iter().map(|code| question(subtarget, code)));
        }
    }
    questions
}

const TOPIC: Topic = Topic {
    name: "decode/disassembler",
    sample,
    sweep,
    llvm: |questions| ask("decode", questions),
    expected: |question, llvm| match is_gfx9_mix_on_later(question, llvm) {
        true => "unknown".to_owned(),
        false => llvm.trim_end_matches(" !").to_owned(),
    },
    ours: describe,
};

llvm_oracle::tiers!(TOPIC);

fn is_gfx9_mix_on_later(question: &str, llvm: &str) -> bool {
    question.contains(" gfx1") && llvm.contains("V_FMA_MIX") && llvm.contains("_vi ")
}

/// `code` with some bits changed, often to a source code that alters the length, and then noise.
pub fn mutated(code: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes: Vec<u8> = (0..24).map(|_| random.u8(..)).collect();
    let kept = code.len().min(8);
    let mut bits = u64::from_le_bytes(std::array::from_fn(|i| *code.get(i).unwrap_or(&bytes[i])));
    match random.u8(..4) {
        0 => {
            let (shift, max) = random
                .choice([(0, 0x1ff), (8, 0xff), (32, 0x1ff), (41, 0x1ff), (50, 0x1ff)])
                .unwrap();
            let value: u64 =
                random.choice([232, 233, 234, 235, 249, 250, 254, 255, 255, 255]).unwrap();
            bits = bits & !(max << shift) | value << shift;
        }
        1 => bits ^= random.u64(..) & random.u64(..) & random.u64(..),
        _ => (0..3).for_each(|_| bits ^= 1 << random.usize(..8 * kept)),
    }
    bytes[..code.len()].copy_from_slice(code);
    bytes[..8].copy_from_slice(&bits.to_le_bytes());
    if code.len() > 8 {
        bytes[random.usize(8..code.len())] ^= 1 << random.u8(..8);
    }
    bytes
}

/// Whether the two differ only because LLVM takes a field for a literal that it cannot be.
fn reads_false_literal(question: &str, llvm: &str, ours: &str) -> bool {
    let code = from_hex(question.rsplit(' ').next().expect("code"));
    let second_source = u16::from_le_bytes([code[5], code[6]]) >> 1 & 0x1ff;
    let is_false = llvm.ends_with('!')
        || (llvm.contains("buffer_") && llvm.contains("literal="))
        || (llvm.contains("_e64_dpp") && second_source == 255);
    is_false && (ours == "unknown" || ours.split(' ').nth(2) == llvm.split(' ').nth(2))
}

fn without_opcode(description: &str) -> Vec<&str> {
    description
        .split(' ')
        .enumerate()
        .filter(|(index, _)| *index != 1)
        .map(|(_, word)| word)
        .collect()
}

#[test]
#[ignore = "needs LLVM"]
fn whatever_llvm_decodes_from_changed_bits_we_decode_alike() {
    let mut random = Rng::with_seed(6);
    let mut outcomes: BTreeMap<&str, usize> = BTreeMap::new();
    let mut wrong = Vec::new();
    for subtarget in subtargets() {
        let codes = examples(&subtarget);
        let mut questions: Vec<String> = codes
            .iter()
            .chain(&codes)
            .map(|code| question(&subtarget, &mutated(code, &mut random)))
            .collect();
        let noise = |_| question(&subtarget, &(0..24).map(|_| random.u8(..)).collect::<Vec<_>>());
        questions.extend((0..1000).map(noise));
        for (question, llvm) in questions.iter().zip(ask("decode", &questions)) {
            let ours = describe(question);
            let by_width = llvm.contains(" IMAGE_") || llvm.contains("F8F6F4");
            let plain = llvm.trim_end_matches(" !");
            let outcome = match &*llvm {
                "unknown" if ours == llvm => "both refuse",
                "unknown" => "only LLVM refuses",
                _ if ours == plain => "equal",
                _ if reads_false_literal(question, &llvm, &ours) => {
                    "a literal that the hardware lacks"
                }
                _ if is_gfx9_mix_on_later(question, &llvm) => "gfx9's encoding",
                _ if by_width && without_opcode(&ours) == without_opcode(plain) => "another width",
                _ => {
                    wrong.push(format!("{question}\n  LLVM: {llvm}\n  ours: {ours}\n"));
                    "wrong"
                }
            };
            *outcomes.entry(outcome).or_default() += 1;
        }
    }
    println!("{outcomes:#?}");
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong[..wrong.len().min(12)].concat());
    // We do not check registers, but most of what LLVM refuses is refused for its other bits.
    assert!(outcomes["both refuse"] > 20 * outcomes["only LLVM refuses"]);
    assert!(outcomes["equal"] > 1000 * outcomes["another width"]);
}
