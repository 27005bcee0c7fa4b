//! The rule `entry`: each mistake of `entry.s` is found, and nothing in compiled code.

use std::{env, fs};

use amdgpu_target::analysis::{Check, Finding, Rule};
use amdgpu_target::object::CodeObject;
use llvm_oracle::{amdgcn_processors, corpus, repository};

use crate::build::Folder;
use crate::support::*;

const FILES: [(&str, &[u8]); 2] = [
    ("gfx900", include_bytes!("files/gfx900.hsaco")),
    ("gfx1201", include_bytes!("files/gfx1201.hsaco")),
];

/// Each kernel's name, with its findings of this rule.
fn findings(file: &[u8]) -> Vec<(String, Vec<Finding>)> {
    let functions = CodeObject::parse(file).unwrap().functions().unwrap();
    let each = functions.iter().filter(|it| it.kernel.is_some()).map(|function| {
        let mut all = function.verify(function.verifier()).unwrap().findings;
        all.retain(|it| it.rule == Rule::Entry);
        (function.name.unwrap().to_string(), all)
    });
    each.collect()
}

#[test]
#[ignore = "needs LLVM"]
fn samples_are_what_llvm_builds_from_the_source() {
    let folder = Folder::new("entry");
    for (gpu, stored) in FILES {
        folder.run(&format!(
            "llvm-mc -triple=amdgcn-amd-amdhsa -mcpu={gpu} -filetype=obj entry.s -o a.o"
        ));
        folder.run("ld.lld -shared -s a.o -o a.hsaco");
        if env::var_os("UPDATE").is_some_and(|value| value == "1") {
            let path = repository().join(format!("tests/launch/files/{gpu}.hsaco"));
            fs::write(path, folder.read("a.hsaco")).unwrap();
        } else {
            assert!(stored == folder.read("a.hsaco"), "{gpu} is out of date; run tools/regenerate");
        }
    }
}

#[test]
fn each_mistake_is_found_and_nothing_else() {
    for (gpu, file) in FILES {
        let all = findings(file);
        assert!(all.len() > 10);
        for (name, found) in all {
            let expected = Vec::from_iter(name.split_once("__").map(|it| it.0));
            assert_eq!(
                Vec::from_iter(found.iter().map(|it| it.check.name())),
                expected,
                "{gpu} {name}"
            );
            assert!(found.iter().all(Finding::is_error));
        }
    }
}

#[test]
fn a_finding_names_the_unset_register_and_the_instruction_that_read_it() {
    let (_, found) = findings(FILES[1].1).remove(0);
    let Finding { register, cause_text, text, .. } = &found[0];
    assert_eq!(register.unwrap().to_string(), "s2");
    assert_eq!(cause_text.as_deref(), Some("v_lshl_add_u32 v1, s2, 6, v0"));
    assert!(text.starts_with("global_store_b32"));
}

#[test]
fn a_flawed_descriptor_is_an_error_of_its_kernel() {
    let edits: [(Edit, _); 6] = [
        (|it| it[60] = 1, Check::ReservedBits),
        (|it| it[56] |= 0x40, Check::UserSgprCount),
        (|it| it[16] += 4, Check::MisalignedEntry),
        (|it| it[7] = 1, Check::ScratchSize),
        (|it| it[8] = 8, Check::ArgumentSize),
        (|it| (it[52], it[58]) = (it[52] + 4, 2), Check::PastArguments),
    ];
    for (edit, check) in edits {
        let all = findings(&with_descriptor(&sample("launch.hsaco"), "count", edit));
        assert!(
            all[0].1.is_empty() && all[1].1.iter().any(|it| it.check == check),
            "{check}: {all:?}"
        );
    }
}

#[test]
#[ignore = "needs LLVM"]
fn what_clang_compiles_has_no_finding() {
    let plain = amdgcn_processors().into_iter().map(|gpu| (gpu, "-O2"));
    let modes = ["gfx803", "gfx90a", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]
        .map(|it| (it.to_owned(), "-O0"));
    let wide = ["gfx1030", "gfx1100", "gfx1201"].map(|it| (it.to_owned(), "-mwavefrontsize64"));
    for (gpu, flag) in plain.chain(modes).chain(wide) {
        let all = findings(&fs::read(corpus::compiled(&gpu, &[flag])).unwrap());
        assert!(!all.is_empty());
        all.iter().for_each(|(name, found)| assert_eq!(*found, [], "{gpu} {flag} {name}"));
    }
}
