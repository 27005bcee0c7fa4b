//! The hand-written cases of `cases.txt`. Their code is recorded from `llvm-mc`.

use amdgpu_target::abi::KernelDescriptor;
use amdgpu_target::analysis::{Finding, Verifier};
use amdgpu_target::object::CodeObject;
use llvm_oracle::corpus::{from_hex, to_hex};
use llvm_oracle::{LLVM_VERSION, check_current, run, tool};

use crate::subtarget;

/// A list of cases, and the file that has their code.
pub struct Cases(pub &'static str, pub &'static str);

pub const CASES: Cases = Cases(include_str!("cases.txt"), "tests/recorded/analysis/cases.txt");

/// Each one's target and options, its source, and its findings.
fn cases(list: &Cases) -> impl Iterator<Item = (Vec<&'static str>, &'static str, &'static str)> {
    let lines = list.0.lines().filter(|it| it.starts_with("gfx"));
    lines.map(|line| {
        let (heading, rest) = line.split_once(": ").unwrap();
        let (source, findings) = rest.split_once(" =>").unwrap();
        (heading.split(' ').collect(), source, findings.trim())
    })
}

pub fn assembled(target: &str, source: &str) -> Vec<u8> {
    let lines = source.split(" / ").chain(["s_endpgm"]).map(|line| {
        let (count, line) = line.split_once('*').unwrap_or(("1", line));
        format!("{line}\n").repeat(count.parse().unwrap())
    });
    let mut assembler = tool("llvm-mc");
    assembler.args([
        "-triple=amdgcn-amd-amdhsa",
        "-filetype=obj",
        "-mcpu",
        subtarget(target).gpu().name(),
    ]);
    assembler.arg(format!("-mattr=+wavefrontsize{}", subtarget(target).wave_size().lanes()));
    let output = run(&mut assembler, lines.collect::<String>().as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    CodeObject::parse(&output.stdout).unwrap().functions().unwrap()[0].code.bytes.to_vec()
}

#[test]
#[ignore = "needs LLVM"]
fn answers_equal_live_llvm() {
    record(&CASES);
}

pub fn record(list: &Cases) {
    let codes = cases(list).map(|(words, source, _)| to_hex(&assembled(words[0], source)) + "\n");
    let heading =
        format!("# LLVM {LLVM_VERSION}'s code for each case. Written by: tools/regenerate\n");
    check_current(list.1, &(heading + &codes.collect::<String>()));
}

fn brief(finding: &Finding) -> String {
    let (register, fix) =
        (finding.register.map(|it| it.to_string()), finding.fix.as_ref().map(|it| it.to_string()));
    let words = [Some(finding.check.to_string()), register, fix].into_iter().flatten();
    Vec::from_iter(words).join(" ").replace('\n', " ")
}

#[test]
fn each_case_has_the_findings_that_the_guides_call_for() {
    check(&CASES, |_, _, _, _| {});
}

/// Compares each case's findings, and gives them to `then` with its target, verifier and code.
pub fn check(list: &Cases, mut then: impl FnMut(&str, Verifier, &[u8], &[Finding])) {
    let recorded = std::fs::read_to_string(llvm_oracle::repository().join(list.1)).unwrap();
    assert_eq!(recorded.lines().skip(1).count(), cases(list).count());
    let mut wrong = Vec::new();
    for ((words, source, expected), code) in cases(list).zip(recorded.lines().skip(1)) {
        let subtarget = subtarget(words[0]);
        let number = |key| words.iter().find_map(|word| word.strip_prefix(key)?.parse().ok());
        let mut verifier = Verifier::new(&subtarget).unwrap();
        if let Some(vgprs) = number("vgprs=") {
            let descriptor =
                KernelDescriptor::builder(&subtarget).vgprs(vgprs, number("agprs=").unwrap_or(0));
            verifier = verifier.with_descriptor(descriptor.numbered_sgprs(32).build().unwrap());
        }
        if words.contains(&"slack") {
            verifier = verifier.with_slack();
        }
        let findings = verifier.verify(&from_hex(code), 0).unwrap().findings;
        let found = Vec::from_iter(findings.iter().map(brief)).join("; ");
        if found != expected {
            wrong.push(format!("{words:?} {source} => {found}"));
        } else {
            then(words[0], verifier, &from_hex(code), &findings);
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
