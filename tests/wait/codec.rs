//! Masks, encoding and decoding, against LLVM's.

use amdgpu_target::{CombinedWait, Subtarget, Waitcnt};
use llvm_oracle::{Topic, Words, amdgcn_processors, ask};

use crate::{SAMPLE, subtarget};

const TOPIC: Topic = Topic {
    name: "wait/codec",
    sample: || SAMPLE.iter().flat_map(|gpu| questions(gpu)).collect(),
    sweep: || amdgcn_processors().iter().flat_map(|gpu| questions(gpu)).collect(),
    llvm: |questions| ask("waits", questions),
    expected: Topic::same,
    ours,
};

llvm_oracle::tiers!(TOPIC);

/// LLVM's functions answer for instructions that a processor lacks. `counters` checks which it has.
fn questions(gpu: &str) -> Vec<String> {
    let mut questions = Vec::new();
    if subtarget(gpu).waitcnt().is_some() {
        for counts in ["0 255 255", "255 0 255", "255 255 0", "37 5 21", "16 8 16", "64 1 64"] {
            questions.push(format!("encode {gpu} {counts}"));
        }
        questions.extend([0x0f70, 0x9235, 0xffff].map(|word| format!("decode {gpu} {word}")));
        let wholes = ["masks", "encode_all", "decode_all", "replace_all"];
        questions.extend(wholes.map(|kind| format!("{kind} {gpu}")));
    }
    if subtarget(gpu).has_split_waits() {
        questions.push(format!("combined_all {gpu}"));
    }
    questions
}

/// Stands for many answers, as `Digest` in waits.cpp does.
fn digest(numbers: impl Iterator<Item = u16>) -> String {
    let add = |value: u32, number: u16| {
        (value ^ value >> 15).wrapping_mul(0x9e37_79b1).wrapping_add(number.into())
    };
    numbers.fold(0, add).to_string()
}

fn counts(wait: Waitcnt) -> [u16; 3] {
    [wait.vmcnt(), wait.expcnt(), wait.lgkmcnt()].map(u16::from)
}

fn text(wait: Waitcnt) -> String {
    counts(wait).map(|count| count.to_string()).join(" ")
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let (kind, subtarget) = (words.word(), subtarget(words.word()));
    if kind == "combined_all" {
        return combined_all(&subtarget);
    }
    let layout = subtarget.waitcnt().unwrap();
    match kind {
        "masks" => format!("{} {}", layout.mask(), text(layout.max())),
        "encode" => {
            layout.encode(Waitcnt::new(words.number(), words.number(), words.number())).to_string()
        }
        "decode" => text(layout.decode(words.number())),
        "encode_all" => digest((0..10_u32 << 16).map(|all| {
            let [vmcnt, lgkmcnt, expcnt, _] = all.to_le_bytes();
            layout.encode(Waitcnt::new(vmcnt, expcnt, lgkmcnt))
        })),
        "decode_all" => digest((0..=u16::MAX).flat_map(|word| counts(layout.decode(word)))),
        "replace_all" => digest((0..=u16::MAX).flat_map(|word| {
            let (wait, count) = (layout.decode(word), (word % 7) as u8);
            [wait.with_vmcnt(count), wait.with_expcnt(count), wait.with_lgkmcnt(count)]
                .map(|wait| layout.encode(wait))
        })),
        _ => panic!("{question}"),
    }
}

fn combined_all(subtarget: &Subtarget) -> String {
    let layouts = [subtarget.loadcnt_dscnt().unwrap(), subtarget.storecnt_dscnt().unwrap()];
    digest((0..=u16::MAX).flat_map(|word| {
        let [memory, dscnt] = word.to_le_bytes();
        layouts.into_iter().flat_map(move |layout| {
            let decoded = layout.decode(word);
            let encoded = layout.encode(CombinedWait::new(memory, dscnt));
            [encoded, decoded.memory().into(), decoded.dscnt().into()]
        })
    }))
}
