//! Waits as text, symbolic operands, constants and offsets, against LLVM.

mod code;
mod constants;
mod embedded;
mod errors;
mod immediates;
mod lines;
mod mutations;
mod names;
mod offsets;
mod portable;
mod source;
mod values;

use std::collections::BTreeMap;
use std::fmt::Display;

use amdgpu_target::{Subtarget, TargetId};

/// One processor for each way of spelling operands, and gfx90a, which cannot export.
const DIALECTS: [&str; 12] = [
    "gfx600", "gfx700", "gfx801", "gfx803", "gfx900", "gfx90a", "gfx942", "gfx1010", "gfx1030",
    "gfx1100", "gfx1200", "gfx1250",
];

fn subtarget(gpu: &str) -> Subtarget {
    Subtarget::new(TargetId::parse(gpu).unwrap()).unwrap()
}

/// Each processor gets its own process, since LLVM keeps the default dependency counters of the
/// first one that it is asked about.
fn llvm(questions: &[String]) -> Vec<String> {
    let mut by_gpu: BTreeMap<Option<&str>, Vec<usize>> = BTreeMap::new();
    for (index, question) in questions.iter().enumerate() {
        let gpu = question.split(' ').nth(1).filter(|word| word.starts_with("gfx"));
        by_gpu.entry(gpu).or_default().push(index);
    }
    let mut answers = vec![String::new(); questions.len()];
    for indices in by_gpu.into_values() {
        let asked: Vec<String> = indices.iter().map(|&index| questions[index].clone()).collect();
        for (index, answer) in indices.into_iter().zip(llvm_oracle::ask("operands", &asked)) {
            answers[index] = answer;
        }
    }
    answers
}

/// `QUESTION GPU REST` for every processor and every rest.
fn questions(question: &str, gpus: &[impl Display], rests: &[impl Display]) -> Vec<String> {
    let about = |gpu| rests.iter().map(move |rest| format!("{question} {gpu} {rest}"));
    gpus.iter().flat_map(about).collect()
}

fn or_none(value: Option<impl Display>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

fn or_refused<E>(value: Result<impl Display, E>) -> String {
    value.map_or("refused".to_owned(), |value| value.to_string())
}
