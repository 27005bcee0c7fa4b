//! Waits as text, symbolic operands, constants and offsets, against LLVM.

mod constants;
mod embedded;
mod errors;
mod immediates;
mod lines;
mod mutations;
mod names;
mod offsets;
mod source;
mod values;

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

fn llvm(questions: &[String]) -> Vec<String> {
    llvm_oracle::ask("operands", questions)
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
