//! Generates the feature names, what each implies, and each processor's features.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use llvm_oracle::{amdgcn_processors, ask, repository};

use crate::output::put;

const NAMES: &str = "src/feature/generated/names.rs";

/// Features on LLVM's main branch that the rows which the installed LLVM lacks cannot do without.
const NEWER: [&str; 2] = ["gfx13", "gfx13-insts"];

fn answer(question: String) -> String {
    ask("processors", &[question]).concat()
}

/// `dot1-insts` is `DOT1_INSTS`. A leading number moves to the end: `INSTS_16_BIT`.
fn constant(name: &str) -> String {
    let mut words: Vec<&str> = name.split(['-', '.']).collect();
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        let quantity = if words[1] == "bit" { 2 } else { 1 };
        words.rotate_left(quantity);
    }
    let mut constant = String::new();
    for letter in words.join("_").chars() {
        if letter.is_ascii_uppercase() && !constant.is_empty() {
            constant.push('_');
        }
        constant.push(letter.to_ascii_uppercase());
    }
    constant
}

/// A `set![..]` of the names in `list`, wrapped to the page.
fn set(list: &str, indent: &str) -> String {
    let names = list.split(',').map(|name| constant(name.trim_start_matches('+')));
    let mut lines = vec![String::new()];
    for name in names {
        if lines.last().unwrap().len() + name.len() + indent.len() > 93 {
            lines.push(String::new());
        }
        write!(lines.last_mut().unwrap(), " {name}").unwrap();
    }
    let body: String = lines.iter().map(|line| format!("{indent}   {line}\n")).collect();
    format!("set![\n{body}{indent}]")
}

pub fn write() {
    names();
    processors();
}

fn names() {
    let features = answer("back_end_features".to_owned());
    let features: Vec<_> = features.split(' ').filter_map(|row| row.split_once(':')).collect();

    // A name that LLVM retires stays, because programs use its constant.
    let stored = fs::read_to_string(repository().join(NAMES)).unwrap_or_default();
    let mut names: BTreeSet<&str> = stored.split('"').skip(1).step_by(2).collect();
    names.extend(features.iter().map(|(name, _)| name).chain(&NEWER));

    let mut text = "\nfeatures! {\n".to_owned();
    for name in names {
        writeln!(text, "    {} \"{name}\"", constant(name)).unwrap();
    }
    put(NAMES, &(text + "}\n"));

    let mut text = String::from(
        "\n/// Each feature that implies others, with those that it implies directly.\n\
         #[rustfmt::skip]\nconst IMPLIED: &[(Feature, FeatureSet)] = &[\n",
    );
    for (name, implied) in features.iter().filter(|(_, implied)| !implied.is_empty()) {
        writeln!(text, "    (Feature::{}, {}),", constant(name), set(implied, "    ")).unwrap();
    }
    put("src/feature/generated/implied.rs", &(text + "];\n"));
}

fn processors() {
    let mut text = format!(
        "\n/// What `fillAMDGPUFeatureMap` gives for SPIR-V.\n#[rustfmt::skip]\n\
         pub(crate) const SPIRV: FeatureSet = {};\n\n\
         /// Each processor's name, its features in the front end, and those in the back end.\n\
         #[rustfmt::skip]\nconst PROCESSORS: &[(&str, FeatureSet, FeatureSet)] = &[\n",
        set(&answer("feature_map spirv64-amd-amdhsa".to_owned()), ""),
    );
    for gpu in amdgcn_processors() {
        let front = set(&answer(format!("feature_map amdgcn-amd-amdhsa {gpu}")), "    ");
        let back = set(&answer(format!("enabled {gpu}")), "    ");
        writeln!(text, "    (\"{gpu}\", {front}, {back}),").unwrap();
    }
    put("src/feature/generated/processors.rs", &(text + "];\n"));
}
