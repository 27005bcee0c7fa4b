//! Lines of text, byte for byte and refusal for refusal.

use llvm_oracle::corpus::to_hex;
use llvm_oracle::{Rng, Topic, amdgcn_processors, ask};

use crate::differences::listed_difference;
use crate::{disassembler, encoder, seeded};

/// One processor for each way of writing instructions.
const DIALECTS: [&str; 12] = [
    "gfx600",
    "gfx700",
    "gfx803",
    "gfx908",
    "gfx90a",
    "gfx950",
    "gfx1010",
    "gfx1030",
    "gfx1150",
    "gfx1100,+wavefrontsize64",
    "gfx1201",
    "gfx1250",
];

pub const REFUSED: &str = "refused";

fn subtargets() -> Vec<String> {
    let both = |name: String| {
        let has_both = name.starts_with("gfx1") && !name.starts_with("gfx125");
        [has_both.then(|| format!("{name},+wavefrontsize64")), Some(name)]
    };
    amdgcn_processors().into_iter().flat_map(both).flatten().collect()
}

/// Lines that were written by hand, each after the processors that it is tried on.
fn written() -> impl Iterator<Item = String> {
    let lines =
        include_str!("lines.txt").lines().filter(|it| !it.is_empty() && !it.starts_with('#'));
    lines.flat_map(|line| {
        let (processors, text) = line.split_once(' ').expect("processors and a line");
        processors.split('/').map(move |number| format!("gfx{number} {text}"))
    })
}

fn seeded(subtarget: &str, rounds: usize, rng: &mut Rng) -> Vec<String> {
    seeded::lines(subtarget, rounds, rng).iter().map(|line| format!("{subtarget} {line}")).collect()
}

fn sample() -> Vec<String> {
    let rng = &mut Rng::with_seed(1);
    let some = |subtarget| {
        let all = seeded(subtarget, 1, rng);
        rng.choose_multiple(all, 150)
    };
    written().chain(DIALECTS.into_iter().flat_map(some)).collect()
}

fn sweep() -> Vec<String> {
    let rng = &mut Rng::with_seed(2);
    let rounds = |subtarget: &str| if DIALECTS.contains(&subtarget) { 2 } else { 1 };
    written().chain(subtargets().iter().flat_map(|it| seeded(it, rounds(it), rng))).collect()
}

/// The code and any warning, or else `refused`. From gfx11 a line may have either spelling of halves.
pub fn llvm(questions: &[String]) -> Vec<String> {
    let pairs = Vec::from_iter(questions.iter().map(|it| it.split_once(' ').expect("a line")));
    let mut answers = vec![REFUSED.to_owned(); pairs.len()];
    for halves in [",+real-true16", ",-real-true16"] {
        let has_halves = |at: &usize| matches!(&pairs[*at].0[..5], "gfx11" | "gfx12");
        let is_asked = |at: &usize| {
            answers[*at].starts_with(REFUSED) && (has_halves(at) || halves.contains('+'))
        };
        let asked = Vec::from_iter((0..pairs.len()).filter(is_asked));
        let batches =
            asked.chunk_by(|a, b| pairs[*a].0 == pairs[*b].0).flat_map(|it| it.chunks(500));
        let question = |batch: &[usize]| {
            let lines = Vec::from_iter(batch.iter().map(|at| pairs[*at].1)).join("\t");
            let halves = if has_halves(&batch[0]) { halves } else { "" };
            format!("lines {}{halves} {lines}", pairs[batch[0]].0)
        };
        let found = ask("lines", &Vec::from_iter(batches.map(question)));
        for (at, answer) in asked.iter().zip(found.iter().flat_map(|it| it.split('\t'))) {
            if let Some((_, code)) = answer.split_once(' ').filter(|_| !answer.starts_with('!')) {
                answers[*at] = code.to_owned();
            }
        }
    }
    answers
}

/// Whatever is encoded must also decode to the same value, and pass the check of machine code.
fn ours(question: &str) -> String {
    let (subtarget, line) = question.split_once(' ').expect("a line");
    let (encoder, disassembler) = (encoder(subtarget), disassembler(subtarget));
    let instruction = match encoder.parse(line) {
        Ok(instruction) => instruction,
        Err(error) => {
            let is_clear = error.offset() <= line.len() && !error.to_string().ends_with(' ');
            return if is_clear { REFUSED.to_owned() } else { format!("{error:?}") };
        }
    };
    let code = to_hex(instruction.bytes());
    match instruction.view(&disassembler, 0).instruction() {
        Some(decoded) if instruction != decoded.into() => format!("{code} decodes as {decoded}"),
        Some(decoded) => {
            encoder.check(&decoded).map_or_else(|it| format!("{code} but {it}"), |()| code.clone())
        }
        None => format!("{code} does not decode"),
    }
}

fn expected(question: &str, llvm: &str) -> String {
    let (ours, (subtarget, line)) = (ours(question), question.split_once(' ').expect("a line"));
    let is_listed = ours != llvm && listed_difference(subtarget, line, llvm, &ours).is_some();
    if is_listed { ours } else { llvm.to_owned() }
}

const TOPIC: Topic = Topic { name: "encode/lines", sample, sweep, llvm, expected, ours };

llvm_oracle::tiers!(TOPIC, every_opcode_on_every_processor_encodes_as_llvm_does);
