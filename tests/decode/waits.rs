//! Waits give back the counts that were assembled.

use amdgpu_target::isa::Wait;
use llvm_oracle::{Topic, Words};

use crate::corpus::{assembled, from_hex, to_hex};
use crate::{decoder, first_instruction, subtarget};

/// A processor, a line for the assembler, and what that line means.
const LINES: &[(&str, &str, &str)] = &[
    ("gfx600", "s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)", "full vmcnt=0 expcnt=0 lgkmcnt=0"),
    ("gfx803", "s_waitcnt lgkmcnt(3)", "partial lgkmcnt=3"),
    ("gfx90a", "s_waitcnt vmcnt(40) lgkmcnt(0)", "partial vmcnt=40 lgkmcnt=0"),
    ("gfx90a", "s_waitcnt vmcnt(0) lgkmcnt(0)", "partial vmcnt=0 lgkmcnt=0"),
    ("gfx90a", "s_waitcnt vmcnt(63)", "partial"),
    ("gfx90a", "s_nop 0", "no wait"),
    ("gfx1030", "s_waitcnt_vscnt null, 0", "full vscnt=0"),
    ("gfx1030", "s_waitcnt_vscnt s3, 0", "register vscnt"),
    ("gfx1030", "s_waitcnt_lgkmcnt null, 20", "partial lgkmcnt=20"),
    ("gfx1030", "s_waitcnt_depctr 0xffe3", "no wait"),
    ("gfx1100", "s_waitcnt expcnt(2) vmcnt(1)", "partial vmcnt=1 expcnt=2"),
    ("gfx1100", "s_waitcnt_vscnt null, 5", "partial vscnt=5"),
    ("gfx1010", "s_waitcnt_vmcnt m0, 5", "register vmcnt"),
    ("gfx1100", "s_wait_idle", "full vmcnt=0 expcnt=0 lgkmcnt=0 vscnt=0"),
    ("gfx1200", "s_wait_loadcnt_dscnt 0x201", "partial loadcnt=2 dscnt=1"),
    ("gfx1200", "s_wait_storecnt_dscnt 0", "full storecnt=0 dscnt=0"),
    ("gfx1200", "s_wait_samplecnt 4", "partial samplecnt=4"),
    ("gfx1200", "s_wait_kmcnt 0", "full kmcnt=0"),
    ("gfx1200", "s_wait_alu 0xfffe", "no wait"),
    ("gfx1200", "s_wait_event 0", "no wait"),
    (
        "gfx1200",
        "s_waitcnt vmcnt(7)",
        "full expcnt=0 loadcnt=0 storecnt=0 samplecnt=0 bvhcnt=0 dscnt=0 kmcnt=0",
    ),
    ("gfx1250", "s_wait_xcnt 1", "partial xcnt=1"),
    ("gfx1250", "s_wait_asynccnt 2", "partial asynccnt=2"),
    ("gfx1250", "s_wait_tensorcnt 0", "full tensorcnt=0"),
];

fn questions() -> Vec<String> {
    let question = |(processor, line, _): &(&str, &str, &str)| {
        format!("{processor} {} {line}", to_hex(&assembled(processor, line)[0].1))
    };
    LINES.iter().map(question).collect()
}

fn meaning(question: &str) -> String {
    let mut words = Words(question);
    let (processor, _code, line) = (words.word(), words.word(), words.rest());
    LINES.iter().find(|row| (row.0, row.1) == (processor, line)).expect(question).2.to_owned()
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let (processor, code) = (words.word(), from_hex(words.word()));
    let instruction = first_instruction(&decoder(processor), &code).expect(question);
    let subtarget = subtarget(processor);
    let wait = match instruction.wait(&subtarget) {
        None => return "no wait".to_owned(),
        Some(Wait::Register(counter)) => return format!("register {counter}"),
        Some(wait) => wait,
    };
    let counts: String =
        wait.awaited_counts(&subtarget).map(|(counter, n)| format!(" {counter}={n}")).collect();
    format!("{}{counts}", if wait.is_full() { "full" } else { "partial" })
}

const TOPIC: Topic = Topic {
    name: "decode/waits",
    sample: questions,
    sweep: questions,
    llvm: |questions| questions.iter().map(|question| meaning(question)).collect(),
    expected: Topic::same,
    ours,
};

llvm_oracle::tiers!(TOPIC);
