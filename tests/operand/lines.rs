//! Lines as people write them give `llvm-mc`'s bits, and what it refuses is refused.

use amdgpu_target::operand::ControlInstruction;
use amdgpu_target::{AsmErrorKind, Subtarget};
use llvm_oracle::{Topic, Words, amdgcn_processors};

use crate::{DIALECTS, llvm, names, or_refused, questions, subtarget};

pub fn written() -> Vec<&'static str> {
    include_str!("lines.txt").lines().collect()
}

/// Lines that `llvm-mc` takes for gfx1100 and that are refused on purpose.
const STRICTER: [(&str, AsmErrorKind); 15] = [
    ("s_waitcnt vmcnt(1+1)", AsmErrorKind::Expression),
    ("s_waitcnt 0x3f70 & 0xc07f", AsmErrorKind::Expression),
    ("s_waitcnt ~0", AsmErrorKind::Expression),
    ("s_waitcnt 'a'", AsmErrorKind::Expression),
    ("s_waitcnt 65536", AsmErrorKind::OutOfRange),
    ("s_waitcnt -32769", AsmErrorKind::OutOfRange),
    ("s_waitcnt 1.0", AsmErrorKind::MalformedNumber),
    ("s_delay_alu 0x10001", AsmErrorKind::OutOfRange),
    ("s_sendmsg sendmsg(MSG_SYSMSG, 0x100000002)", AsmErrorKind::OutOfRange),
    ("s_sendmsg_rtn_b32 s0, 0x182", AsmErrorKind::OutOfRange),
    ("s_sendmsg_rtn_b32 s0, sendmsg(1, 0, 1)", AsmErrorKind::OutOfRange),
    ("s_setreg_imm32_b32 1, 0x100000001", AsmErrorKind::OutOfRange),
    ("s_setreg_imm32_b32 1, -0x80000001", AsmErrorKind::OutOfRange),
    ("s_setreg_imm32_b32 1, 1.0", AsmErrorKind::MalformedNumber),
    // The field has seven bits, so `llvm-mc` encodes this one as m0.
    ("s_setreg_b32 1, scc", AsmErrorKind::UnknownName),
];

pub fn registers() -> Vec<String> {
    let mut singles: Vec<String> = (0..=107).map(|index| format!("s{index}")).collect();
    singles.extend((0..=16).map(|index| format!("ttmp{index}")));
    for special in ["vcc", "exec", "flat_scratch", "xnack_mask", "tba", "tma"] {
        singles.extend(["", "_lo", "_hi"].map(|half| format!("{special}{half}")));
    }
    let odd =
        "m0 null s s01 s256 s[1] s[1:1] s[0:1] s[0x2] s[ [s1] [m0] [null] [vcc_lo] [s0,s1] S0";
    singles.extend(odd.split(' ').map(str::to_owned));
    let pairs = "s[0:1] s[1:2] s[0:2] s[1:0] s[104:105] s[106:107] s0 s[0] ttmp[0:1] ttmp[14:15] \
        ttmp[1:2] vcc exec null m0 vcc_lo flat_scratch [s2,s3] [s1,s2] [s0,s2] [s0] [s0,s1,s2] \
        [vcc_lo,vcc_hi] [exec_lo,exec_hi] [ttmp2,ttmp3] [s105,vcc_lo] [null,m0] [s[0],s[1]]";
    let mut lines: Vec<String> =
        pairs.split(' ').map(|pair| format!("s_sendmsg_rtn_b64 {pair}, 1")).collect();
    for register in singles {
        lines.push(format!("s_getreg_b32 {register}, 1"));
        lines.push(format!("s_setreg_b32 1, {register}"));
        lines.push(format!("s_waitcnt_vscnt {register}, 1"));
        lines.push(format!("s_sendmsg_rtn_b32 {register}, 1"));
    }
    lines
}

/// Every name in every place that takes one, and each message with each operation and stream.
fn named() -> Vec<String> {
    let names = names::spellings();
    let starting = |prefix: &'static str| names.iter().filter(move |it| it.starts_with(prefix));
    let mut lines: Vec<String> =
        starting("HW_").map(|name| format!("s_getreg_b32 s0, hwreg({name})")).collect();
    let operations = "0 1 3 4 5 GS_OP_NOP GS_OP_CUT GS_OP_EMIT GS_OP_EMIT_CUT SYSMSG_OP_REG_RD \
        SYSMSG_OP_ECC_ERR_INTERRUPT SYSMSG_OP_HOST_TRAP_ACK SYSMSG_OP_TTRACE_PC";
    for message in starting("MSG_").map(String::as_str).chain(["0", "2", "15", "255", "256"]) {
        lines.push(format!("s_sendmsg sendmsg({message})"));
        for operation in operations.split(' ') {
            let streams = ["", ", 0", ", 3"];
            lines
                .extend(streams.map(|it| format!("s_sendmsg sendmsg({message}, {operation}{it})")));
        }
    }
    lines
}

const TOPIC: Topic = Topic {
    name: "operand/lines",
    sample: || questions("line", &["gfx900", "gfx1030", "gfx1200"], &written()),
    sweep: || {
        let mut all = questions("line", &amdgcn_processors(), &written());
        all.extend(questions("line", &DIALECTS, &[registers(), named()].concat()));
        let xnack = ["s_getreg_b32 xnack_mask_lo, 1", "s_wait_alu 0"];
        all.extend(questions("line", &amdgcn_processors(), &xnack));
        all
    },
    llvm,
    expected: Topic::same,
    ours: |question| answer(question, |instruction, _| describe(instruction)),
};

llvm_oracle::tiers!(TOPIC);

/// What `describe` says of the instruction in `QUESTION GPU LINE`, unless that is refused.
pub fn answer(
    question: &str,
    describe: impl Fn(ControlInstruction, &Subtarget) -> String,
) -> String {
    let mut words = Words(question);
    words.word();
    let subtarget = subtarget(words.word());
    or_refused(
        ControlInstruction::parse(words.rest(), &subtarget).map(|it| describe(it, &subtarget)),
    )
}

/// As the oracle's `line` answers.
pub fn describe(instruction: ControlInstruction) -> String {
    let register = instruction.register().map(|number| format!(" register {number}"));
    let literal = instruction.literal().map(|literal| format!(" literal {literal}"));
    let other = register.or(literal).unwrap_or_default();
    format!("{instruction} = {:#x}{other}", instruction.immediate())
}

#[test]
fn arithmetic_and_values_that_do_not_fit_are_refused() {
    for (line, kind) in STRICTER {
        let error = ControlInstruction::parse(line, &subtarget("gfx1100")).unwrap_err();
        assert_eq!(error.kind(), kind, "{line}");
    }
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_takes_the_lines_that_are_listed_as_differences() {
    let asked = questions("line", &["gfx1100"], &STRICTER.map(|(line, _)| line));
    for (question, answer) in asked.iter().zip(llvm(&asked)) {
        assert_ne!(answer, "refused", "{question}");
    }
}

#[test]
fn any_letter_case_gives_the_same_instruction_when_asked_for() {
    for gpu in DIALECTS {
        let subtarget = subtarget(gpu);
        for line in written() {
            let Ok(exact) = ControlInstruction::parse(line, &subtarget) else { continue };
            for folded in [line.to_uppercase(), line.to_lowercase()] {
                assert_eq!(ControlInstruction::parse_lenient(&folded, &subtarget), Ok(exact));
            }
        }
    }
}
