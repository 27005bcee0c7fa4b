//! The text of single instructions, against LLVM's disassembler and printer.

use std::collections::{BTreeMap, HashSet};

use amdgpu_target::isa::{Disassembled, Disassembler, Literal};
use llvm_oracle::{Rng, Topic, Wheel, Words, ask, shipped};

use crate::corpus::{self, ROCRAND_TARGETS, assembled, from_hex, to_hex};
use crate::disassembler::{SPECIAL, examples, mutated, subtargets};
use crate::{decoder, disassembler, first_instruction, with_halves};

/// One processor for each way of writing instructions.
const DIALECTS: [&str; 9] =
    ["gfx803", "gfx908", "gfx90a", "gfx950", "gfx1010", "gfx1030", "gfx1150", "gfx1201", "gfx1251"];

/// The size, the opcode's name and the text, as the oracle's question `text` gives them.
fn describe(disassembler: &Disassembler, code: &[u8]) -> String {
    match disassembler.decode(code, 0) {
        Ok(step @ Disassembled::Instruction(it)) => {
            format!("{} {} {it}", step.size(), it.opcode().name())
        }
        _ => "unknown".to_owned(),
    }
}

fn ask_llvm(subtarget: &str, codes: &[Vec<u8>]) -> Vec<String> {
    let subtarget = with_halves(subtarget);
    ask(
        "text",
        &Vec::from_iter(codes.iter().map(|code| format!("text {subtarget} {}", to_hex(code)))),
    )
}

/// Whether `number` could be an operand's code, we print it as AMD's guides define the field, and
/// every other word is LLVM's.
fn differs_only_in_number(opcode: &str, number: u32, llvm: &str, ours: &str) -> bool {
    let lanes = |count: u32, bits: u32| {
        let each = (0..count).map(|lane| (number >> (lane * bits) & ((1 << bits) - 1)).to_string());
        Vec::from_iter(each).join(",")
    };
    let right = match () {
        _ if opcode.contains("_dpp8") => format!("dpp8:[{}]", lanes(8, 3)),
        _ if opcode.contains("_dpp") => format!("quad_perm:[{}]", lanes(4, 2)),
        _ => format!("{number:#x}"),
    };
    let llvm = llvm.trim_end_matches(" !").replace("/* Invalid dpp_ctrl value */", "invalid");
    let [theirs, ours] = [&llvm, ours].map(|text| Vec::from_iter(text.split(' ')));
    (128..=255).contains(&number)
        && theirs.len() == ours.len()
        && theirs.iter().zip(ours).all(|(&a, b)| a == b || b.trim_end_matches(',') == right)
}

/// Which of the differences that the manual lists explains why we do not give LLVM's answer.
fn listed_difference(subtarget: &str, code: &[u8], llvm: &str, ours: &str) -> Option<&'static str> {
    if llvm == "unknown" {
        let is_matrix = ours.contains("v_wmma_ld_scale") || ours.contains("_F8F6F4");
        let has_scales = ours.contains("v_wmma_scale") || ours.contains("v_wmma_ld_scale");
        let third_source = || u16::from_le_bytes([code[6], code[7]]) >> 2 & 0x1ff;
        return match () {
            _ if has_scales && third_source() == 128 => Some("LLVM 24's scales"),
            _ if is_matrix && (ours.contains("/*Invalid immediate*/") || ours.contains(" 0x")) => {
                Some("a constant for a matrix")
            }
            _ if ["MADAK", "MADMK"].iter().any(|it| ours.contains(it))
                && ours.contains(" 0xff") =>
            {
                Some("a number taken for a code")
            }
            _ => None,
        };
    }
    let mut words = Words(llvm);
    let (size, opcode, text) = (words.word().parse::<usize>().ok()?, words.word(), words.rest());
    let (refused, same_opcode) = (ours == "unknown", ours.split(' ').nth(1) == Some(opcode));
    let decoded = first_instruction(&decoder(subtarget), code);
    let is_other_width = decoded.is_some_and(|it| it.opcode().name() != opcode);
    let is_longer = decoded.is_none_or(|it| it.size() < size) || opcode.contains("_e96");
    let last = u32::from_le_bytes(*code[..size].last_chunk()?);
    let own_number = match () {
        _ if opcode.contains("_dpp8") => last >> 8,
        _ if opcode.contains("_dpp") => last >> 8 & 0x1ff,
        _ => last,
    };
    let has_own_number =
        ["_dpp", "FMAAK", "FMAMK", "MADAK", "MADMK"].iter().any(|part| opcode.contains(part));
    let without =
        |text: &str, set: &str| text.trim_end_matches(" !").replace(|it| set.contains(it), "");
    Some(match () {
        _ if text.starts_with("crash") => "LLVM crashes",
        _ if refused
            && is_longer
            && (text.ends_with('!') || text.contains("0x") || text.contains("lit")) =>
        {
            "a literal that the hardware lacks"
        }
        _ if refused
            && subtarget.starts_with("gfx1")
            && opcode.contains("_MIX")
            && opcode.ends_with("_vi") =>
        {
            "gfx9's encoding"
        }
        _ if refused
            && opcode.starts_with("IMAGE_")
            && (is_other_width
                || text.contains("/*Invalid")
                || text.contains(":25")
                || text.contains(":26")) =>
        {
            "an image's registers"
        }

        _ if same_opcode
            && opcode.contains("_DUAL_")
            && has_own_number
            && ours.contains("lit(")
            && !text.contains("lit(") =>
        {
            "a literal shown as a constant"
        }
        _ if opcode.contains("_F8F6F4")
            && text.contains("/*Invalid immediate*/")
            && ours.contains("/*Invalid immediate*/") =>
        {
            "a constant for a matrix"
        }
        _ if has_own_number && differs_only_in_number(opcode, own_number, llvm, ours) => {
            "a number taken for a code"
        }
        _ if text.contains("/*Invalid register")
            && without(ours, "0123456789") == without(llvm, "0123456789")
            && (text.contains(" ttmp[") || text.contains("s[")) =>
        {
            "the width of an invalid scalar register"
        }
        _ if same_opcode
            && opcode.starts_with("V_CNDMASK")
            && text.contains("vcc")
            && without(ours, "|)") == without(llvm, "|)") =>
        {
            "vcc inside a modifier"
        }
        _ => return None,
    })
}

/// Counts how our answers relate to LLVM's.
#[derive(Default)]
struct Tally {
    outcomes: BTreeMap<&'static str, usize>,
    /// One report for each mnemonic.
    wrong: BTreeMap<String, String>,
}

impl Tally {
    fn compare(&mut self, subtarget: &str, codes: &[Vec<u8>]) {
        let disassembler = disassembler(subtarget);
        for (code, llvm) in codes.iter().zip(ask_llvm(subtarget, codes)) {
            let ours = describe(&disassembler, code);
            let is_same = ours == llvm.trim_end_matches(" !");
            let outcome = match (!is_same).then(|| listed_difference(subtarget, code, &llvm, &ours))
            {
                None if ours == "unknown" => "both refuse",
                None => "equal",
                Some(Some(difference)) => difference,
                Some(None) => {
                    let mnemonic = [&llvm, &ours].iter().find_map(|it| it.split(' ').nth(2));
                    let kind = mnemonic.unwrap_or_default().to_owned();
                    let report =
                        format!("{subtarget} {}\n  LLVM: {llvm}\n  ours: {ours}\n", to_hex(code));
                    self.wrong.entry(kind).or_insert(report);
                    "wrong"
                }
            };
            *self.outcomes.entry(outcome).or_default() += 1;
        }
    }

    fn finish(self, least_equal: usize) {
        println!("{:?}", self.outcomes);
        let step = self.wrong.len() / 30 + 1;
        let reports: String = self.wrong.values().step_by(step).map(String::as_str).collect();
        assert!(self.wrong.is_empty(), "{} kinds differ:\n{reports}", self.wrong.len());
        assert!(self.outcomes["equal"] >= least_equal);
    }
}

fn questions(subtarget: &str, every: usize) -> Vec<String> {
    let mut random = Rng::with_seed(13);
    let chosen = examples(subtarget).into_iter().step_by(every);
    chosen.map(|code| format!("{subtarget} {}", to_hex(&mutated(&code, &mut random)))).collect()
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    describe(&disassembler(words.word()), &from_hex(words.word()))
}

llvm_oracle::tiers!(Topic {
    name: "decode/text",
    sample: || {
        let special = SPECIAL.iter().flat_map(|(processor, source)| {
            let each = assembled(processor, source).into_iter();
            each.map(move |(_, code)| format!("{processor} {}", to_hex(&code)))
        });
        special.chain(DIALECTS.iter().flat_map(|subtarget| questions(subtarget, 37))).collect()
    },
    sweep: || DIALECTS.iter().flat_map(|subtarget| questions(subtarget, 1)).collect(),
    llvm: |questions| {
        let asked = questions.iter().map(|question| question.split_once(' ').unwrap());
        ask(
            "text",
            &Vec::from_iter(asked.map(|(gpu, code)| format!("text {} {code}", with_halves(gpu)))),
        )
    },
    expected: |question, llvm| {
        let ((subtarget, code), ours) = (question.split_once(' ').unwrap(), ours(question));
        let llvm = llvm.trim_end_matches(" !");
        let is_listed = listed_difference(subtarget, &from_hex(code), llvm, &ours).is_some();
        if is_listed { ours } else { llvm.to_owned() }
    },
    ours,
});

#[test]
#[ignore = "needs LLVM"]
fn every_opcode_of_every_processor_prints_alike_with_seeded_fields() {
    let (mut tally, mut random) = (Tally::default(), Rng::with_seed(1));
    for subtarget in subtargets() {
        let mut codes = examples(&subtarget);
        codes.extend(Vec::from_iter(codes.iter().map(|code| mutated(code, &mut random))));
        tally.compare(&subtarget, &codes);
    }
    tally.finish(300_000);
}

#[test]
#[ignore = "needs LLVM"]
fn every_modifier_of_every_opcode_prints_alike() {
    let mut tally = Tally::default();
    for subtarget in DIALECTS {
        let flips = examples(subtarget).into_iter().flat_map(|code| {
            (0..8 * code.len()).map(move |bit| {
                let mut code = [&code[..], b"\x78\x56\x34\x12\0\0\0\0"].concat();
                code[bit / 8] ^= 1 << (bit % 8);
                code
            })
        });
        tally.compare(subtarget, &Vec::from_iter(flips));
    }
    tally.finish(1_000_000);
}

#[test]
#[ignore = "needs LLVM"]
fn a_million_random_words_a_generation_are_printed_or_refused_alike() {
    let (mut tally, mut random) = (Tally::default(), Rng::with_seed(2));
    let all = subtargets();
    for generation in 8..=12 {
        let members = Vec::from_iter(
            all.iter().filter(|it| crate::subtarget(it).isa_version().major == generation),
        );
        for subtarget in &members {
            let word = |_| random.u128(..).to_le_bytes().into_iter().chain([0x11; 8]).collect();
            tally.compare(
                subtarget,
                &Vec::from_iter((0..1_000_000usize.div_ceil(members.len())).map(word)),
            );
        }
    }
    tally.finish(2_000_000);
}

#[test]
#[ignore = "needs LLVM, and downloads packages"]
fn every_instruction_that_is_shipped_prints_alike() {
    let (mut distinct, mut total) = (BTreeMap::<String, HashSet<Vec<u8>>>::new(), 0);
    let mut add = |gpu: &str, code: &[u8]| {
        let (seen, disassembler) = (distinct.entry(gpu.to_owned()).or_default(), disassembler(gpu));
        for step in disassembler.instructions(code, 0).map(Result::unwrap) {
            // A word that we refuse goes to LLVM with those after it.
            let size = if step.instruction().is_some() { step.size() } else { 20 };
            let rest = &code[step.address() as usize..];
            let bytes = &rest[..size.min(rest.len())];
            if !seen.contains(bytes) {
                seen.insert(bytes.to_vec());
            }
            total += 1;
        }
    };
    for target in ROCRAND_TARGETS {
        add(
            target.split(':').next().unwrap(),
            &corpus::section(&corpus::rocrand_code_object(target), ".text"),
        );
    }
    for object in Wheel::SHIPPED.into_iter().flat_map(shipped::code_objects) {
        object.code().into_iter().for_each(|code| add(&object.gpu(), code));
    }
    println!("{total} instructions, of which these are distinct:");
    let mut tally = Tally::default();
    distinct.into_iter().for_each(|(gpu, codes)| tally.compare(&gpu, &Vec::from_iter(codes)));
    assert!(
        tally.outcomes.keys().all(|outcome| ["equal", "both refuse", "wrong"].contains(outcome))
    );
    tally.finish(1_000_000);
}

/// A literal may hold a number that an inline constant has too, and from gfx12.5 it may have 64 bits.
#[test]
#[ignore = "needs LLVM"]
fn literals_that_could_be_constants_print_alike() {
    const MARK: [u8; 4] = [0x78, 0x56, 0x34, 0x12];
    let small = [0, 1, 64, 65, -1, -16, -17].map(|it: i32| it as u32);
    let floats = [0x3f80_0000, 0xc080_0000, 0x3e22_f983, 0x3ff0_0000, 0x3fc4_5f30, 0x8000_0000];
    let halves =
        [0x3c00, 0x3f80, 0x3118, 0x3e22, 0xffff, 0xfff0, 0x3c00_3c00, 0x3c00_0000, 0x1_0001];
    let mut tally = Tally::default();
    for subtarget in DIALECTS {
        let (disassembler, mut codes) = (disassembler(subtarget), Vec::new());
        for example in examples(subtarget) {
            // The first source of the short and of the long encodings.
            for (place, code) in [(0, 255), (4, 255), (0, 254)] {
                let mut bytes = [&example[..], &MARK, &[0; 8]].concat();
                bytes[place] = code;
                bytes[place + 1] &= !1;
                let found = disassembler.decode(&bytes, 0).unwrap().instruction();
                let Some(literal) = found.and_then(|it| it.instruction().literal()) else {
                    continue;
                };
                let is_long = matches!(literal, Literal::Bits64(_));
                let start = found.unwrap().instruction().size() - if is_long { 8 } else { 4 };
                for value in [&small[..], &floats, &halves].concat().into_iter().map(u64::from) {
                    let wide = [value << 32, value as i32 as u64].into_iter().filter(|_| is_long);
                    let values = wide.chain([value]);
                    codes.extend(values.map(|it| [&bytes[..start], &it.to_le_bytes()].concat()));
                }
            }
        }
        tally.compare(subtarget, &codes);
    }
    tally.finish(100_000);
}
