//! Every immediate prints as `llvm-mc` prints it, and that text parses to `llvm-mc`'s bits.

use amdgpu_target::operand::{ControlInstruction, ControlOp, DelayAlu, Depctr, Hwreg, Sendmsg};
use amdgpu_target::{AsmError, AsmText, Subtarget};
use llvm_oracle::{Topic, Words, amdgcn_processors};

use crate::{DIALECTS, llvm, questions, subtarget};

/// One instruction for each symbolic operand. The oracle finds the immediate by its value, 21.
const SYMBOLIC: [&str; 5] = [
    "s_waitcnt 21",
    "s_waitcnt_depctr 21",
    "s_delay_alu 21",
    "s_sendmsg 21",
    "s_getreg_b32 s7, 21",
];

/// One instruction for each other way of printing an immediate.
const PLAIN: [&str; 3] =
    ["s_waitcnt_vscnt null, 21", "s_wait_loadcnt 21", "s_wait_storecnt_dscnt 21"];

const EIGHT_BITS: [&str; 2] = ["s_sendmsg_rtn_b32 s1, 21", "s_sendmsg_rtn_b64 s[2:3], 21"];

/// The rest, which share a parser and printer with one above.
const OTHERS: [&str; 17] = [
    "s_waitcnt_vmcnt null, 21",
    "s_waitcnt_expcnt null, 21",
    "s_waitcnt_lgkmcnt null, 21",
    "s_wait_storecnt 21",
    "s_wait_samplecnt 21",
    "s_wait_bvhcnt 21",
    "s_wait_expcnt 21",
    "s_wait_dscnt 21",
    "s_wait_kmcnt 21",
    "s_wait_xcnt 21",
    "s_wait_asynccnt 21",
    "s_wait_tensorcnt 21",
    "s_wait_loadcnt_dscnt 21",
    "s_wait_event 21",
    "s_sendmsghalt 21",
    "s_setreg_b32 21, vcc_hi",
    "s_setreg_imm32_b32 21, 0x1234",
];

pub fn examples() -> Vec<&'static str> {
    [&SYMBOLIC[..], &PLAIN, &EIGHT_BITS, &OTHERS].concat()
}

fn ranges(range: &str, examples: &[&str]) -> Vec<String> {
    examples.iter().map(|example| format!("{range} {example}")).collect()
}

const TOPIC: Topic = Topic {
    name: "operand/immediates",
    sample: || {
        let sampled = ranges("61 65535", &[&SYMBOLIC[..], &PLAIN].concat());
        questions("immediates", &DIALECTS, &[sampled, ranges("1 255", &EIGHT_BITS)].concat())
    },
    sweep: || {
        let everywhere = [
            ranges("1 65535", &SYMBOLIC),
            ranges("1 255", &EIGHT_BITS),
            ranges("257 65535", &[&PLAIN[..], &OTHERS].concat()),
        ];
        let mut all = questions("immediates", &amdgcn_processors(), &everywhere.concat());
        all.extend(questions("immediates", &DIALECTS, &ranges("1 65535", &PLAIN)));
        all
    },
    llvm,
    expected: Topic::same,
    ours,
};

llvm_oracle::tiers!(TOPIC);

/// FNV-1a, as the oracle has it.
struct Hash(u64);

impl Hash {
    const START: Hash = Hash(0xcbf2_9ce4_8422_2325);

    fn add(&mut self, value: u64) {
        self.0 = (self.0 ^ value).wrapping_mul(0x100_0000_01b3);
    }
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    words.word();
    let subtarget = subtarget(words.word());
    let (step, last): (usize, u16) = (words.number(), words.number());
    let Ok(example) = ControlInstruction::parse(words.rest(), &subtarget) else {
        return "refused".to_owned();
    };
    let (mut texts, mut values, mut refused, mut count) = (Hash::START, Hash::START, 0, 0);
    for immediate in (0..=last).step_by(step) {
        let bare = ControlInstruction::new(example.op(), immediate, &subtarget).unwrap();
        let instruction = match (example.register(), example.literal()) {
            (Some(register), _) => bare.with_register(register).unwrap(),
            (_, Some(literal)) => bare.with_literal(literal).unwrap(),
            _ => bare,
        };
        let text = instruction.display();
        let text = text.as_str();
        text.bytes().chain(*b"\n").for_each(|byte| texts.add(byte.into()));
        let parsed = ControlInstruction::parse(text, &subtarget).ok().map(|it| it.immediate());
        values.add(parsed.map_or(0x10000, u64::from));
        refused += usize::from(parsed.is_none());
        count += 1;

        if immediate % 61 == 0
            && let Some((operand, reparsed)) = alone(example.op(), immediate, &subtarget)
        {
            assert!(text.ends_with(&format!(" {operand}")), "{text} does not end with {operand}");
            assert_eq!(reparsed.ok(), parsed, "{text}");
        }
    }
    format!("printed {:#x} parsed {:#x} refused {refused} of {count}", texts.0, values.0)
}

/// The operand printed and read back by its own type, which must agree with the instruction.
fn alone(op: ControlOp, bits: u16, gpu: &Subtarget) -> Option<(AsmText, Result<u16, AsmError>)> {
    let both = |text: AsmText, parse: &dyn Fn(&str) -> _| Some((text, parse(text.as_str())));
    match op {
        ControlOp::Waitcnt => {
            let layout = gpu.waitcnt().unwrap();
            both(layout.display(bits), &|text| layout.parse(text))
        }
        ControlOp::WaitcntDepctr => both(Depctr::from_bits(bits).display(gpu), &|text| {
            Depctr::parse(text, gpu).map(Depctr::bits)
        }),
        ControlOp::DelayAlu => {
            both(DelayAlu::from_bits(bits).display(), &|text| text.parse().map(DelayAlu::bits))
        }
        ControlOp::Sendmsg => both(Sendmsg::from_bits(bits).display(gpu), &|text| {
            Sendmsg::parse(text, gpu).map(Sendmsg::bits)
        }),
        ControlOp::GetregB32 => both(Hwreg::from_bits(bits).display(gpu), &|text| {
            Hwreg::parse(text, gpu).map(Hwreg::bits)
        }),
        _ => None,
    }
}

#[test]
fn every_instruction_has_an_example() {
    let op = |line: &str| ControlOp::from_name(line.split(' ').next().unwrap()).unwrap();
    let covered: Vec<ControlOp> = examples().into_iter().map(op).collect();
    assert!(ControlOp::all().all(|op| covered.contains(&op)));
}
