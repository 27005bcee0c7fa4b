//! Groups, ranks and baselines. The words are llvm-mc's for gfx950.

use amdgpu_target::analysis::{Baseline, BaselineError, Groups, Rank, Report, Verifier};
use amdgpu_target::{Answer, Doubt, Gpu, TargetId};
use proptest::prelude::*;

const LOAD: &[u32] = &[0xdc50_8000, 0x017f_0002]; // global_load_dword v1, v[2:3], off
const READ_LDS: &[u32] = &[0xd86c_0000, 0x0100_0000]; // ds_read_b32 v1, v0
const USE: &[u32] = &[0x0a08_0101]; // v_mul_f32 v4, v1, v0
const OTHER_USE: &[u32] = &[0x0208_0101]; // v_add_f32 v4, v1, v0
const SKIP_WAIT: &[u32] = &[0xbf85_0001, 0xbf8c_0000]; // s_cbranch_scc1 1; s_waitcnt 0
const FAULT: &[u32] = &[0x7e02_4500, 0x0a04_0101]; // v_rcp_f32 v1, v0; v_mul_f32 v2, v1, v0
const FAULT_IN_V3: &[u32] = &[0x7e06_4500, 0x0a04_0103];
const NOP: &[u32] = &[0xbf80_0000];
const NO_INSTRUCTION: &[u32] = &[0xffff_ffff];

fn report(parts: &[&[u32]]) -> Report {
    let words = parts.concat().into_iter().chain([0xbf81_0000]);
    let code = Vec::from_iter(words.flat_map(u32::to_le_bytes));
    Verifier::new(&crate::subtarget("gfx950")).unwrap().verify(&code, 0).unwrap()
}

fn target() -> TargetId {
    Gpu::GFX950.into()
}

/// A baseline of functions named `k`, as it comes back from its text.
fn baseline_of(reports: impl IntoIterator<Item = Report>) -> Baseline {
    let mut baseline = Baseline::new();
    reports.into_iter().for_each(|mut it| _ = baseline.record(target(), b"k", &mut it));
    Baseline::parse(&baseline.to_string()).unwrap()
}

fn held_to(baseline: &Baseline, mut report: Report) -> Answer {
    baseline.clone().into_gate().accept(target(), b"k", &mut report)
}

#[test]
fn what_is_likelier_to_go_wrong_comes_first() {
    let ranks = [
        report(&[LOAD, USE]),
        report(&[READ_LDS, USE]),
        report(&[LOAD, &NOP.repeat(300), USE]),
        report(&[READ_LDS, &NOP.repeat(300), USE]),
        report(&[LOAD, SKIP_WAIT, USE]),
        report(&[NO_INSTRUCTION]),
    ]
    .map(|report| Rank::for_finding(&report.findings[0]));
    assert!(ranks.is_sorted_by(|a, b| a < b), "{ranks:?}");
}

#[test]
fn a_group_shares_a_check_its_opcodes_and_a_distance() {
    let reports = [
        ("far", report(&[READ_LDS, &NOP.repeat(310), USE])),
        ("less far", report(&[READ_LDS, &NOP.repeat(300), USE])),
        ("one between", report(&[READ_LDS, NOP, USE])),
        ("other use", report(&[READ_LDS, OTHER_USE])),
        ("twice", report(&[READ_LDS, USE, READ_LDS, USE])),
        ("once", report(&[NOP, READ_LDS, USE])),
        ("other cause", report(&[LOAD, USE])),
        ("right", report(&[USE])),
    ];
    let mut groups = Groups::new();
    reports.iter().for_each(|(name, report)| groups.add(report, name));
    let found = groups.ranked().into_iter();
    let found = found.map(|it| (it.place, it.count, it.functions, it.distances.clone().unwrap()));
    let expected = [
        ("other cause", 1, 1, 0..=0),
        ("twice", 3, 2, 0..=0),
        ("other use", 1, 1, 0..=0),
        ("one between", 1, 1, 1..=1),
        ("less far", 2, 2, 300..=310),
    ];
    assert_eq!((Vec::from_iter(found), groups.answer()), (expected.to_vec(), Answer::No));
}

#[test]
fn groups_say_yes_only_of_code_that_was_checked() {
    let mut groups = Groups::new();
    assert_eq!(groups.answer(), Answer::NotKnown(Doubt::NothingChecked));
    groups.add(&report(&[USE]), &());
    assert_eq!(groups.answer(), Answer::Yes);
    groups.add(&report(&[USE, NO_INSTRUCTION]), &());
    assert_eq!(groups.answer(), Answer::NotKnown(Doubt::Unmodelled));
}

#[test]
fn a_baseline_takes_code_that_moves_and_no_other_fault() {
    let baseline = baseline_of([report(&[FAULT, NOP, READ_LDS, USE])]);
    let held = |parts| held_to(&baseline, report(parts));
    let padding = NOP.repeat(40);
    let moved = [&padding, READ_LDS, &padding, USE, FAULT];
    assert_eq!([held(&moved), held(&[FAULT])], [Answer::Yes; 2]);
    assert_eq!(held(&[FAULT, NOP, FAULT]), Answer::No);
    assert_eq!(held(&[FAULT_IN_V3]), Answer::No);
    assert_eq!(held(&[READ_LDS, OTHER_USE]), Answer::No);

    let elsewhere =
        |target, name| baseline.clone().into_gate().accept(target, name, &mut report(&[FAULT]));
    assert_eq!([elsewhere(target(), b"j"), elsewhere(Gpu::GFX942.into(), b"k")], [Answer::No; 2]);
}

#[test]
fn one_more_early_use_of_one_load_is_new() {
    // s_cbranch_scc1 2; a use; s_endpgm. Then the other arm.
    let arms = |other| report(&[READ_LDS, &[0xbf85_0002], USE, &[0xbf81_0000], other]);
    assert_eq!(arms(USE).findings.len(), 1);
    assert_eq!(held_to(&baseline_of([arms(NOP)]), arms(USE)), Answer::No);
}

#[test]
fn only_the_new_error_is_left_and_what_was_mended_is_counted() {
    let mut gate = baseline_of([report(&[FAULT, FAULT, FAULT])]).into_gate();
    let mut new = report(&[FAULT, FAULT_IN_V3]);
    assert_eq!(gate.accept(target(), b"k", &mut new), Answer::No);
    assert_eq!((Vec::from_iter(new.errors().map(|it| it.address)), gate.unused()), (vec![12], 2));
}

#[test]
fn code_that_was_not_checked_is_never_accepted() {
    // The second branches into the literal of v_mov_b32 v0, 0x12345.
    for unchecked in [NO_INSTRUCTION, &[0xbf84_0001, 0x7e00_02ff, 0x1_2345]] {
        let report = || report(&[FAULT, unchecked]);
        assert!(!Baseline::new().record(target(), b"k", &mut report()).is_yes());
        assert!(!held_to(&baseline_of([report()]), report()).is_yes());
    }
}

#[test]
fn text_that_is_no_baseline_is_refused_with_the_cause() {
    let line = "gfx950 k early_read ds_read_b32 v_add_f32_e32 v2";
    for (text, error) in [
        (String::new(), BaselineError::NoHeading),
        (format!("{line} 1"), BaselineError::NoHeading),
        ("amdgpu-target baseline 2\n".to_owned(), BaselineError::Version(2)),
        (format!("amdgpu-target baseline 1\n\n{line}"), BaselineError::Line(3)),
        (format!("amdgpu-target baseline 1\n{line} -1"), BaselineError::Line(2)),
        (format!("amdgpu-target baseline 1\n{line} 1 1"), BaselineError::Line(2)),
        (format!("amdgpu-target baseline 1\n<<<<<<< HEAD\n{line} 1"), BaselineError::Line(2)),
    ] {
        assert_eq!(Baseline::parse(&text), Err(error), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_name_stays_one_word_of_a_baseline(name: Vec<u8>) {
        let mut baseline = Baseline::new();
        let _ = baseline.record(target(), &name, &mut report(&[FAULT]));
        let text = baseline.to_string();
        prop_assert!(text.is_ascii() && text.lines().count() == 3);
        let mut gate = Baseline::parse(&text).unwrap().into_gate();
        prop_assert_eq!(gate.accept(target(), &name, &mut report(&[FAULT])), Answer::Yes);
    }

    #[test]
    fn functions_of_one_name_pass_in_any_order_but_not_with_one_more_fault(
        mut counts in prop::collection::vec(0..4usize, 1..5),
        grown: prop::sample::Index,
    ) {
        let reports = |counts: &[usize]| Vec::from_iter(counts.iter().map(|&it| report(&[&FAULT.repeat(it)])));
        let baseline = baseline_of(reports(&counts));
        let answer = |counts: &[usize]| {
            let mut gate = baseline.clone().into_gate();
            Answer::all(reports(counts).iter_mut().map(|it| gate.accept(target(), b"k", it)))
        };
        counts.reverse();
        prop_assert_eq!(answer(&counts), Answer::Yes);
        *grown.get_mut(&mut counts) += 1;
        prop_assert_eq!(answer(&counts), Answer::No);
    }
}
