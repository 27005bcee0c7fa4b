//! Each declaration of clang's header parses, mangles back to clang's symbol and has clang's types;
//! and we call nothing else declared.

use std::sync::LazyLock;

use amdgpu_target::opencl::{Builtin, Function, Type};
use llvm_oracle::{Topic, Words};

use crate::header::{LLVM_NAMES, OVERLOADS, PIPE_CALLS};
use crate::universe::{self, PREFIXES};

const TOPIC: Topic = Topic {
    name: "opencl/clang",
    sample: || questions(29, 6),
    sweep: || questions(1, 1),
    llvm: |questions| questions.iter().map(|question| clang(question)).collect(),
    expected: Topic::same,
    ours,
};
llvm_oracle::tiers!(TOPIC);

fn questions(overload_step: usize, function_step: usize) -> Vec<String> {
    let overloads = OVERLOADS.keys().step_by(overload_step).map(|name| format!("overload {name}"));
    let counts = LLVM_NAMES.iter().step_by(function_step).map(|name| format!("count {name}"));
    overloads
        .chain(PIPE_CALLS.keys().map(|symbol| format!("pipe {symbol}")))
        .chain(counts)
        .collect()
}

fn clang(question: &str) -> String {
    let mut words = Words(question);
    match (words.word(), words.word()) {
        ("overload", symbol) => {
            format!("{}; {}", OVERLOADS[symbol].prototype, OVERLOADS[symbol].ir)
        }
        ("pipe", symbol) => PIPE_CALLS[symbol].clone(),
        (_, function) => {
            let count = |prefix: &str| {
                let name = format!("{prefix}{function}");
                OVERLOADS.values().filter(|overload| overload.name == name).count()
            };
            format!("{:?}", ["", "native_", "half_"].map(count))
        }
    }
}

/// The declaration without the function's own attributes.
fn signature(builtin: Builtin) -> String {
    let declaration = builtin.ir_declaration().to_string();
    declaration.replace(" convergent nounwind", "").replace(" nounwind memory(read)", "")
}

fn ours(question: &str) -> String {
    static TYPES: LazyLock<Vec<Type>> = LazyLock::new(universe::types);
    let mut words = Words(question);
    let (kind, name) = (words.word(), words.word());
    if kind == "count" {
        let overloads = universe::overloads(Function::from_name(name).expect(name), &TYPES);
        let count = |prefix| {
            let prefixed = overloads.iter().filter_map(|builtin| builtin.with_prefix(prefix));
            prefixed.filter(Builtin::is_declared).count()
        };
        return format!("{:?}", PREFIXES.map(count));
    }
    match Builtin::parse(name) {
        Ok(builtin) if kind == "pipe" => signature(builtin),
        Ok(builtin) if builtin.is_declared() => {
            format!("{}; {}", builtin.prototype(), signature(builtin))
        }
        other => format!("{other:?}, not declared"),
    }
}

#[test]
#[ignore = "needs LLVM"]
fn the_functions_are_those_of_llvm_and_the_pipe_calls_of_clang() {
    let mut theirs: Vec<&str> = LLVM_NAMES.iter().chain(PIPE_CALLS.keys()).map(|n| &**n).collect();
    let mut ours: Vec<&str> = Function::all().map(Function::name).collect();
    theirs.sort();
    ours.sort();
    assert_eq!(ours, theirs);
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_assembles_every_declaration() {
    let declare =
        |symbol: &String| format!("{}\n", Builtin::parse(symbol).unwrap().ir_declaration());
    let module: String = OVERLOADS.keys().chain(PIPE_CALLS.keys()).map(declare).collect();
    let mut assembler = llvm_oracle::tool("llvm-as");
    let output = llvm_oracle::run(assembler.arg("--disable-output"), module.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
