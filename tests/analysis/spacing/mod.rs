//! The rule `spacing`: the hand-written cases of `cases.txt`, and the guards that LLVM inserts.

mod alarm;
mod llvm24;
mod mutants;
pub mod reasons;

use std::collections::BTreeSet;

use amdgpu_target::analysis::{Check, Cure, Edit, Rule, Verifier};
use amdgpu_target::operand::DepctrField;
use amdgpu_target::{Gpu, Subtarget};

use crate::cases::{self, Cases};
use crate::editing::Editable;
use crate::llc::Body;
use crate::{programs, subtarget};

pub const CASES: Cases = Cases(include_str!("cases.txt"), "tests/recorded/analysis/spacing.txt");

#[test]
#[ignore = "needs LLVM"]
fn answers_equal_live_llvm() {
    cases::record(&CASES);
}

#[test]
fn each_case_has_its_findings_and_every_check_has_a_case() {
    let mut seen = BTreeSet::new();
    cases::check(&CASES, |_, _, _, findings| seen.extend(findings.iter().map(|it| it.check)));
    let unseen = Check::all().filter(|it| it.rule() == Rule::Spacing && !seen.contains(it));
    assert_eq!(Vec::from_iter(unseen), []);
}

#[test]
fn the_fixes_of_each_case_leave_no_error() {
    cases::check(&CASES, |target, verifier, code, findings| {
        if findings.iter().all(|it| it.fix.as_ref().is_some_and(|it| it.edit() != Edit::Declare)) {
            let mut editable = Editable::new(code, &subtarget(target));
            findings.iter().for_each(|finding| editable.apply(finding));
            let report = verifier.verify(&editable.code(), 0).unwrap();
            assert_eq!(report.errors().next(), None, "{target}: {findings:?}");
        }
    });
}

#[test]
#[ignore = "needs LLVM"]
fn each_fix_has_the_code_that_llvm_makes_of_its_text() {
    let mut seen = BTreeSet::new();
    cases::check(&CASES, |target, _, _, findings| {
        for fix in findings.iter().flat_map(|it| &it.fix).filter(|it| it.edit() != Edit::Declare) {
            if seen.insert((subtarget(target).generation().name(), fix.to_string())) {
                let code = cases::assembled(target, &fix.to_string());
                assert_eq!(fix.code(), &code[..code.len() - 4], "{target}: {fix}");
            }
        }
    });
    assert!(seen.len() > 30);
}

#[test]
fn a_fix_tells_its_cures_as_values() {
    // v_rcp_f32 v1, v0 / v_mul_f32 v2, v1, v0 / s_endpgm
    let code = [0x7e02_5500_u32, 0x1004_0101, 0xbfb0_0000].map(u32::to_le_bytes);
    let report = Verifier::new(&subtarget("gfx1100")).unwrap().verify(code.as_flattened(), 0);
    let fix = report.unwrap().findings.remove(0).fix.unwrap();
    assert_eq!(fix.cures(), [Cure::Depctr(DepctrField::VaVdst, 0)]);
}

#[test]
fn every_processor_that_can_be_decoded_has_its_rules() {
    let subtargets = Gpu::all().filter_map(|gpu| Subtarget::new(gpu.into()));
    for (subtarget, verifier) in subtargets.filter_map(|it| Some((it, Verifier::new(&it)?))) {
        assert!(verifier.applies(Rule::Spacing), "{}", subtarget.gpu());
    }
}

#[test]
fn the_manual_has_every_check() {
    let manual = include_str!("../../../docs/kernels/spacing.md");
    for check in Check::all().filter(|it| it.rule() == Rule::Spacing) {
        assert!(manual.contains(&format!("| `{check}` |")), "{check}");
    }
}

/// `count` programs with no wait and no guard. The templates for hazards are drawn as often as all the
/// usual ones.
pub fn seeded(subtarget: &Subtarget, count: usize) -> Vec<Body> {
    let more = programs::templates(include_str!("instructions.txt"), subtarget.gpu().name());
    let usual = programs::usual(subtarget);
    let more = Vec::from_iter(more.into_iter().cycle().take(usual.len()));
    programs::seeded_from(&[usual, more].concat(), subtarget, count)
}
