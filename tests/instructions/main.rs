//! Registers and instruction tables against LLVM's.
#![cfg(feature = "isa")]

mod facts;
mod forms;
mod operand_names;
mod per_processor;
mod register_text;
mod registers;
mod values;
mod vopd;

use std::fmt::Display;

use amdgpu_target::isa::Opcode;
use amdgpu_target::{Gpu, Subtarget, TargetId, WaveSize};

fn ask_about_opcodes(questions: &[String]) -> Vec<String> {
    llvm_oracle::ask("instructions/opcodes", questions)
}

/// Each opcode in a fact's domain, with LLVM's answer.
fn column(key: &str) -> Vec<(String, String)> {
    let answer = ask_about_opcodes(&[format!("column {key}")]).concat();
    let pairs = answer.split(' ').filter_map(|pair| pair.split_once('='));
    pairs.map(|(name, answer)| (name.to_owned(), answer.to_owned())).collect()
}

fn opcode(name: &str) -> Opcode {
    Opcode::from_name(name).unwrap_or_else(|| panic!("no opcode {name}"))
}

/// The subtarget that the oracle calls `gfx1030` or `gfx1030,+wavefrontsize64`.
fn subtarget(description: &str) -> Subtarget {
    let name = description.trim_end_matches(",+wavefrontsize64");
    let default = Subtarget::new(TargetId::new(Gpu::from_name(name).expect(name))).expect(name);
    if name == description {
        default
    } else {
        default.with_wave_size(WaveSize::Wave64).expect(name)
    }
}

/// An answer as the oracle prints it, with a dash for none.
fn or_dash(answer: Option<impl Display>) -> String {
    answer.map_or("-".to_owned(), |answer| answer.to_string())
}

fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The words whose condition holds.
fn those(words: &[(bool, &str)]) -> String {
    joined(words.iter().filter(|word| word.0).map(|word| word.1), ",")
}

/// About `count` of the questions, evenly spread.
fn thinned(questions: Vec<String>, count: usize) -> Vec<String> {
    let step = (questions.len() / count) | 1;
    questions.into_iter().step_by(step).collect()
}
