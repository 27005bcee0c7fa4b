//! Seeded lines of assembly for every opcode, right and wrong. None comes from the encoder's table:
//! LLVM encodes each opcode, bits of that are flipped, and the disassembler prints the result.

use std::collections::HashSet;
use std::sync::OnceLock;

use amdgpu_target::isa::{Disassembler, Modifier, Opcode};
use llvm_oracle::corpus::from_hex;
use llvm_oracle::{Rng, ask};

use crate::disassembler;

const OPERANDS: &str = "v0 v1 v127 v128 v255 v256 v1.l v2.h v130.l v130.h v[2:3] v[3:4] v[4:6] v[4:7] \
    v[5:8] v[8:15] v[254:255] v[255:256] v[252:259] a0 a3 a[2:3] a[3:4] a[4:7] a[16:31] s0 s1 s5 s101 s102 \
    s104 s105 s[0:1] s[2:3] s[3:4] s[102:103] s[104:105] s[4:7] s[6:9] s[100:103] s[8:15] ttmp1 ttmp13 \
    ttmp[2:3] ttmp[4:7] ttmp[12:15] [s2,s3] vcc vcc_lo vcc_hi exec exec_lo exec_hi m0 null off \
    flat_scratch flat_scratch_lo xnack_mask xnack_mask_hi tba tma_lo lds_direct src_shared_base \
    src_private_limit src_pops_exiting_wave_id vccz src_scc src_flat_scratch_base_lo \
    src_flat_scratch_base_hi";

const CONSTANTS: &str = "0 1 64 65 -1 -16 -17 255 256 0x7fff 0x8000 0xfff0 0xffff 0x10000 -32768 -32769 \
    0xfffff 0x100000 -0x100000 0x7fffff 0x800000 0x3c00 0x3f80 0x3118 0x3e22 0x3c003c00 0x3c000000 0x10001 \
    0x3f800000 0x3e22f983 0x3ff00000 0x7fffffff 0x80000000 0xfffffff0 0xffffffff -0x80000000 \
    0x100000000 0x123456789abc 0x3ff0000000000000 0x4008000000000000 0xffffffff00000000 0.0 -0.0 0.5 \
    1.0 -4.0 1.5 0.1 3e4 65520.0 1e-7 1e-40 1e39 5e-324 0.15915494 0.15915494309189532 lit(1) lit(-1) \
    lit(1.0) lit(0x1234) lit64(1) lit64(1.0) lit64(0x123456789)";

const SIGNS: [&str; 7] = ["-@", "|@|", "-|@|", "neg(@)", "abs(@)", "neg(abs(@))", "sext(@)"];

const VALUES: &str = "0 1 2 3 4 7 8 15 16 31 32 255 256 2047 2048 4095 4096 65535 65536 0x7fffff 0x800000 \
    -1 -2048 -2049 -4096 -4097 -0x800000";
const LISTS: &str = "[0] [1] [0,1] [1,0] [1,1] [0,0,1] [1,0,1] [1,1,1] [0,0,0,1] [1,1,1,1] [0,1,0,1] \
    [3,2,1,0] [2] [7,6,5,4,3,2,1,0]";
const NAMES: &str = "BYTE_1 WORD_1 DWORD UNUSED_SEXT SCOPE_SE SCOPE_SYS TH_DEFAULT TH_LOAD_NT TH_LOAD_LU \
    TH_LOAD_BYPASS TH_LOAD_NT_HT TH_STORE_RT TH_STORE_WB TH_STORE_NT_WB TH_ATOMIC_RETURN TH_ATOMIC_NT \
    TH_ATOMIC_NT_RETURN TH_ATOMIC_CASCADE_NT 2D 2D_MSAA SQ_RSRC_IMG_3D MATRIX_FMT_FP4 MATRIX_FMT_BF6 \
    MATRIX_SCALE_ROW1 MATRIX_SCALE_FMT_E4M3";

fn pick<'a>(words: &'a str, rng: &mut Rng) -> &'a str {
    rng.choice(Vec::from_iter(words.split_whitespace())).expect("a word")
}

/// The code of every real opcode with ordinary operands, on a processor of its generation.
fn codes() -> &'static [(Opcode, Vec<u8>)] {
    static CODES: OnceLock<Vec<(Opcode, Vec<u8>)>> = OnceLock::new();
    const HOMES: [(&str, &str); 9] = [
        ("_gfx1250", "gfx1250"),
        ("_gfx12", "gfx1200"),
        ("_gfx11", "gfx1100"),
        ("_gfx10", "gfx1030"),
        ("_gfx940", "gfx950"),
        ("_gfx90a", "gfx90a"),
        ("_gfx6", "gfx700"),
        ("_gfx7", "gfx700"),
        ("_si", "gfx700"),
    ];
    CODES.get_or_init(|| {
        let real = Vec::from_iter(Opcode::all().enumerate().filter(|it| !it.1.is_pseudo()));
        let question = |(number, opcode): &(usize, Opcode)| {
            let name = opcode.name().to_string();
            let home = HOMES.iter().find(|home| name.contains(home.0));
            format!("encode {} {number}", home.map_or("gfx908", |home| home.1))
        };
        let answers = ask("decode", &Vec::from_iter(real.iter().map(question)));
        let code = |answer: &String| from_hex(answer.split(' ').next().expect("code"));
        real.iter().map(|it| it.1).zip(answers.iter().map(code)).collect()
    })
}

fn text(disassembler: &Disassembler, code: &[u8], opcode: Opcode) -> Option<String> {
    let instruction = disassembler.decode(code, 0).ok()?.instruction()?;
    (instruction.opcode().mnemonic() == opcode.mnemonic()).then(|| instruction.to_string())
}

/// The same instruction with other bits, of which some are a literal.
fn varied(
    disassembler: &Disassembler,
    code: &[u8],
    opcode: Opcode,
    rng: &mut Rng,
) -> Option<String> {
    let (size, mut code) = (code.len(), [code, &rng.u64(..).to_le_bytes()].concat());
    for _ in 0..rng.usize(1..size * 3) {
        let mut flipped = code.clone();
        flipped[rng.usize(..size)] ^= 1 << rng.u8(..8);
        if text(disassembler, &flipped, opcode).is_some_and(|it| !it.contains("/*")) {
            code = flipped;
        }
    }
    text(disassembler, &code, opcode)
}

fn modifier(name: Option<&str>, rng: &mut Rng) -> String {
    let name = name.unwrap_or_else(|| rng.choice(Modifier::all()).expect("one").name());
    match rng.u8(..4) {
        0 if rng.u8(..8) == 0 => format!("no{name}"),
        0 => name.to_owned(),
        kind => format!("{name}:{}", pick([VALUES, LISTS, NAMES][usize::from(kind) - 1], rng)),
    }
}

/// The line with one operand or modifier changed, added or dropped.
fn changed(line: &str, rng: &mut Rng) -> String {
    let mut words = Vec::from_iter(line.split(' ').map(str::to_owned));
    let place = rng.usize(..words.len());
    let (word, comma) = words[place].strip_suffix(',').map_or((&*words[place], ""), |it| (it, ","));
    let name = word.split(':').next().filter(|name| Modifier::from_name(name).is_some());
    let signed =
        |operand: &str, rng: &mut Rng| rng.choice(SIGNS).expect("one").replace('@', operand);
    let new = match (place, name, rng.u8(..10)) {
        (0, _, 0..3) => {
            let suffix = rng.choice(["_e32", "_e64", "_dpp", "_sdwa", "_e64_dpp"]).expect("one");
            format!("{}{suffix}", stem(word))
        }
        (0, ..) => return format!("{line} {}", modifier(None, rng)),
        _ if line.contains("/*")
            || word.contains(['(', ')'])
            || word.contains('[') != word.contains(']') =>
        {
            word.to_owned()
        }
        (_, _, 0) => String::new(),
        (_, Some(name), _) => modifier(Some(name), rng),
        (_, _, 1) => signed(word, rng),
        (_, _, 2) => signed(pick(CONSTANTS, rng), rng),
        (_, _, 3..6) => pick(CONSTANTS, rng).to_owned(),
        _ => pick(OPERANDS, rng).to_owned(),
    };
    words[place] = if new.is_empty() { new } else { new + comma };
    words.join(" ")
}

fn stem(mnemonic: &str) -> &str {
    let suffixes = ["_e64_dpp", "_e32", "_e64", "_dpp", "_sdwa"];
    suffixes.iter().find_map(|it| mnemonic.strip_suffix(it)).unwrap_or(mnemonic)
}

/// The line as people write it: often with no suffix, and with whole registers for halves.
fn casual(line: String, rng: &mut Rng) -> String {
    let (mnemonic, operands) = line.split_at(line.find(' ').unwrap_or(line.len()));
    let line = format!("{}{operands}", if rng.bool() { stem(mnemonic) } else { mnemonic });
    if rng.u8(..3) == 0 { line.replace(".l", "").replace(".h", "") } else { line }
}

/// For each opcode that the processor has, a plain line and `rounds` times four others: one with
/// other operands, and three with one thing changed, which mostly makes it wrong. Some of other
/// processors' lines come last.
pub fn lines(subtarget: &str, rounds: usize, rng: &mut Rng) -> Vec<String> {
    let (own, mut seen, mut lines) = (disassembler(subtarget), HashSet::new(), Vec::new());
    let others =
        ["gfx700", "gfx803", "gfx908", "gfx950", "gfx1030", "gfx1150", "gfx1201", "gfx1250"];
    let others = others.map(disassembler);
    for (opcode, code) in codes() {
        let Some(plain) = text(&own, code, *opcode) else {
            if opcode.image().is_none() && rng.u8(..8) < rounds as u8 {
                let foreign = others.iter().find_map(|other| text(other, code, *opcode));
                lines.extend(foreign.map(|line| casual(line, rng)));
            }
            continue;
        };
        if !seen.insert(plain.clone()) {
            continue;
        }
        for _ in 0..rounds {
            let other = varied(&own, code, *opcode, rng).expect("the same instruction");
            let other = casual(other, rng);
            let [a, b] = [(); 2].map(|()| casual(plain.clone(), rng));
            lines.extend([changed(&other, rng), changed(&a, rng), changed(&b, rng), other]);
        }
        lines.push(plain);
    }
    lines
}
