//! Writes the table of intrinsics that are sources of divergence or always uniform.

use std::fmt::Write;

use llvm_oracle::ask;

use crate::output::put;

const HEAD: &str = "\
//
// A row that is `AsOperands` is here because its name starts with another row's.

use super::row::{Row, Suffix::*, Uniformity::*};

pub(super) const INTRINSICS: &[Row] = &[
";

pub fn write() {
    let answer = ask("abi", &["intrinsics".to_owned()]).concat();
    let all: Vec<[&str; 3]> = answer
        .split(' ')
        .map(|row| row.split(',').collect::<Vec<_>>().try_into().expect("three parts"))
        .collect();
    let stems: Vec<String> = all
        .iter()
        .filter(|[_, overloaded, uniformity]| *overloaded == "1" && *uniformity != "AsOperands")
        .map(|[name, ..]| format!("{name}."))
        .collect();

    let mut text = HEAD.to_owned();
    for [name, overloaded, uniformity] in all {
        if uniformity != "AsOperands" || stems.iter().any(|stem| name.starts_with(stem)) {
            let name = format!("{:?},", name.strip_prefix("llvm.").expect("an intrinsic"));
            let suffix = if overloaded == "1" { "Types" } else { "Never" };
            writeln!(text, "    ({name:<58} {suffix}, {uniformity}),").unwrap();
        }
    }
    put("src/abi/intrinsics/table.rs", &(text + "];\n"));
}
