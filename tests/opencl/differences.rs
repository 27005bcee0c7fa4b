//! Each way in which LLVM's mangler departs from clang's symbols, with how often it does.

use std::collections::BTreeMap;
use std::fmt::Write;

use llvm_oracle::{LLVM_VERSION, ask, check_current};

use crate::header::OVERLOADS;

/// Which kind of difference this is. Any kind that the manual does not list fails the test.
fn kind(clang: &str, llvm: &str) -> &'static str {
    let name = OVERLOADS[clang].name.as_str();
    let another_overload = OVERLOADS.get(llvm).is_some_and(|other| other.name == name);
    if clang == llvm {
        "the same"
    } else if llvm == "refused" && (name.starts_with("atomic_") || name == "prefetch") {
        "a const or volatile lead is not parsed"
    } else if llvm.replace("U3AS0", "") == clang {
        "a generic pointer is written U3AS0"
    } else if llvm.replace("PKU3AS1", "PU3AS1K").replace("PKU3AS3", "PU3AS3K") == clang {
        "const comes before the address space"
    } else if clang.contains("ocl_image") && llvm.contains("ocl_image") {
        "an image loses its access, its depth and samples, and its mipmap level"
    } else if another_overload && name == "dot" {
        "packed bytes of mixed signs become bytes of one sign"
    } else if another_overload && clang.matches("Dv").count() == 1 {
        "an overload with vectors and scalars becomes one with only vectors or only scalars"
    } else {
        panic!("an unlisted difference: clang has {clang} and LLVM has {llvm}")
    }
}

#[test]
#[ignore = "needs LLVM"]
fn every_difference_between_llvm_and_clang_is_of_a_listed_kind() {
    let questions: Vec<String> = OVERLOADS.keys().map(|name| format!("mangle {name}")).collect();
    let mut kinds: BTreeMap<&str, Vec<(&String, String)>> = BTreeMap::new();
    for (clang, llvm) in OVERLOADS.keys().zip(ask("opencl", &questions)) {
        kinds.entry(kind(clang, &llvm)).or_default().push((clang, llvm));
    }
    let mut text = format!(
        "# Symbols of opencl-c.h after LLVM {LLVM_VERSION} parses and mangles them. Written by: tools/regenerate\n"
    );
    for (kind, pairs) in kinds {
        let (clang, llvm) = pairs.iter().min_by_key(|(clang, _)| clang.len()).unwrap();
        writeln!(text, "{:>5} {kind}: {clang} => {llvm}", pairs.len()).unwrap();
    }
    check_current("tests/recorded/opencl/differences.txt", &text);
}
