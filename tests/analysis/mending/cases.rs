//! The hand-written cases of `cases.txt`, as a program and as source.

use amdgpu_target::assemble::{Assembler, Leftover, LeftoverReason, Linking, Program};

use crate::subtarget;

fn file(lines: impl Iterator<Item = &'static str>) -> String {
    let lines = String::from_iter(lines.flat_map(|line| ["  ", line, "\n"]));
    format!("{lines}  s_endpgm\n.rodata\ndata: .long 1\n")
}

fn listing(program: &Program) -> String {
    let written = program.write(Linking::Linked).unwrap();
    let function = written.functions().next().unwrap();
    let disassembler = amdgpu_target::isa::Disassembler::new(&function.subtarget).unwrap();
    disassembler.instructions(function.code, 0).map(|it| format!("{} / ", it.unwrap())).collect()
}

#[test]
fn each_case_gets_the_cures_that_the_guides_call_for_and_then_no_more() {
    let mut wrong = Vec::new();
    for case in include_str!("cases.txt").lines().filter(|it| it.starts_with("gfx")) {
        let (heading, lines) = case.split_once(": ").unwrap();
        let assembler =
            Assembler::new().with_target(&subtarget(heading.split(' ').next().unwrap()));
        let read = |text: &[u8]| assembler.read("case.s", text).expect(case).into_program();
        let own = lines.split(" / ").filter(|it| !it.starts_with('+'));
        let before = file(own.map(|it| it.split(" -> ").next().unwrap()));
        let after =
            lines.split(" / ").map(|it| it.trim_start_matches('+').rsplit(" -> ").next().unwrap());
        let expected = listing(&read(file(after).as_bytes()));

        let mut edited = read(before.as_bytes());
        let repairs = edited.fix().expect(case);
        let mut results = vec![("items", repairs.answer(), repairs.left, edited)];
        if !heading.ends_with(" items") {
            let source = assembler.fix("case.s", before.as_bytes()).expect(case);
            results.push(("source", source.answer(), source.unchecked, read(&source.bytes)));
        }
        for (medium, answer, left, mut program) in results {
            if listing(&program) != expected || !answer.is_yes() {
                wrong.push(format!("{case}\n  as {medium}: {} {:?}", listing(&program), left));
                continue;
            }
            let verdict = program.verify().unwrap();
            assert!(verdict.answer().is_yes(), "{case}: {verdict:?}");
            assert_eq!(program.fix().unwrap().changes, [], "{case}");
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The verifier's own cases have a fault of nearly every kind.
#[test]
fn every_fault_of_the_verifiers_cases_is_cured_or_reported() {
    let mut cured = 0;
    for list in [&crate::cases::CASES, &crate::spacing::CASES] {
        crate::cases::check(list, |target, _, code, findings| {
            let Some(mut program) = super::strip::program(code, &subtarget(target), |_| false)
            else {
                return;
            };
            let mended = program.fix().unwrap();
            let is_excused = |it: &Leftover| match it.reason {
                LeftoverReason::NoCure => it.finding.as_ref().unwrap().fix.is_none(),
                reason => reason == LeftoverReason::Unchecked || reason == LeftoverReason::Distance,
            };
            let verdict = program.verify().unwrap();
            let errors = Vec::from_iter(
                verdict.findings().filter(|it| it.0.is_error()).map(|it| it.0.check),
            );
            let left =
                mended.left.iter().filter_map(|it| it.finding.as_ref()).filter(|it| it.is_error());
            assert_eq!(
                Vec::from_iter(left.clone().map(|it| it.check)),
                errors,
                "{target} {findings:?}"
            );
            assert!(mended.left.iter().all(is_excused), "{target} {mended:?}");
            assert_eq!(mended.answer(), verdict.answer(), "{target} {findings:?}");
            assert_eq!(program.fix().unwrap().changes, [], "{target} {findings:?}");
            cured += usize::from(!mended.changes.is_empty());
        });
    }
    assert!(cured > 100, "{cured}");
}
