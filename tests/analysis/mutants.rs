//! Seeded programs, with the waits that `llc` inserts. As they stand they must have no
//! error, and with any one weakened or deleted they must have a finding.
//!
//! Where that fails, LLVM is asked again. It keeps a wait that a later pass over a loop has made
//! needless, and then does not put it back.

use std::collections::{BTreeMap, BTreeSet};

use amdgpu_target::analysis::{Check, Finding, Rule, Verifier};
use amdgpu_target::isa::{Disassembler, FullInstruction, Wait};
use amdgpu_target::{Counter, Subtarget};

use crate::editing::Editable;
use crate::excuses::excuse;
use crate::llc::{self, Body};
use crate::{programs, subtarget};

/// A weaker immediate for a wait.
struct Mutation {
    counter: Counter,
    immediate: u16,
}

fn mutations(instruction: &FullInstruction, subtarget: &Subtarget) -> Vec<Mutation> {
    let wait = instruction.instruction().wait(subtarget).unwrap();
    let with_count = |counter, count| match wait {
        Wait::Waitcnt(it) => subtarget.waitcnt().unwrap().encode(match counter {
            Counter::Vmcnt => it.with_vmcnt(count),
            Counter::Expcnt => it.with_expcnt(count),
            _ => it.with_lgkmcnt(count),
        }),
        Wait::LoadcntDscnt(it) | Wait::StorecntDscnt(it) => {
            let it = if counter == Counter::Dscnt {
                it.with_dscnt(count)
            } else {
                it.with_memory(count)
            };
            subtarget.loadcnt_dscnt().unwrap().encode(it)
        }
        _ => subtarget.counter(counter).unwrap().encode(count),
    };
    // A wait that is deleted stays as one for nothing, because it is a wait state too.
    let counts = wait.awaited_counts(subtarget);
    let each =
        counts.flat_map(|(counter, count)| [count + 1, Counter::NO_WAIT].map(|it| (counter, it)));
    each.map(|(counter, count)| Mutation { counter, immediate: with_count(counter, count) })
        .collect()
}

/// A mutant with no finding.
struct Survivor {
    body: Body,
    code: Vec<u8>,
    /// Of the change.
    address: u64,
    excuse: Option<&'static str>,
}

struct Trial {
    subtarget: Subtarget,
    verifier: Verifier,
    disassembler: Disassembler,
    outcomes: BTreeMap<String, usize>,
    survivors: Vec<Survivor>,
    faults: Vec<String>,
}

impl Trial {
    fn count(&mut self, outcome: impl ToString) {
        *self.outcomes.entry(outcome.to_string()).or_default() += 1;
    }

    fn decoded<'a>(disassembler: &'a Disassembler, code: &'a [u8]) -> Vec<FullInstruction<'a>> {
        disassembler
            .instructions(code, 0)
            .map(|step| step.unwrap().instruction().unwrap())
            .collect()
    }

    fn report(&self, title: &str, code: &[u8], mark: u64) -> String {
        let lines = Trial::decoded(&self.disassembler, code).into_iter().map(|it| {
            let address = it.instruction().address();
            format!("{} {address:x} {it}\n", if address == mark { '>' } else { ' ' })
        });
        format!("{title} {}\n{}", self.subtarget.target_id(), lines.collect::<String>())
    }

    fn findings(&self, verifier: Verifier, code: &[u8]) -> Vec<Finding> {
        let mut findings = verifier.verify(code, 0).unwrap().findings;
        // Seeded registers may overlap in ways that `llvm-mc` refuses too, and `llc` does not check.
        let other_rules = [Rule::Unchecked, Rule::Spacing, Rule::Encoding];
        findings.retain(|finding| !other_rules.contains(&finding.rule));
        findings
    }

    fn fixed(&self, code: &[u8], findings: &[Finding]) -> Vec<u8> {
        let mut editable = Editable::new(code, &self.subtarget);
        findings.iter().for_each(|finding| editable.apply(finding));
        editable.code()
    }

    /// Fixes must end every error at once. They may uncover a note, whose fix must end that.
    fn check_fixes(&mut self, code: &[u8], findings: &[Finding]) {
        let mut code = self.fixed(code, findings);
        for round in 0.. {
            let left = self.findings(self.verifier, &code);
            let Some(worst) = left.iter().max_by_key(|it| it.severity) else { return };
            if worst.is_error() || round == 3 {
                return self.faults.push(self.report(
                    &format!("{} outlives its fix on", worst.check),
                    &code,
                    worst.address,
                ));
            }
            code = self.fixed(&code, &left);
        }
    }

    fn is_mutated(&self, instruction: &FullInstruction) -> bool {
        instruction.instruction().wait_kind().is_some()
    }

    fn add(&mut self, body: &Body, code: &[u8]) {
        let (disassembler, before) = (self.disassembler, self.findings(self.verifier, code));
        let (instructions, whole) =
            (Trial::decoded(&disassembler, code), Editable::new(code, &self.subtarget));
        if let Some(error) = before.iter().find(|it| it.is_error()) {
            return self.add_alarm(code, error);
        }
        self.check_fixes(code, &self.findings(self.verifier.with_slack(), code));

        let is_mutated = |line: &str| line.starts_with("S_WAIT") && !line.contains("DEPCTR");
        let lines = Vec::from_iter((0..body.len()).filter(|&it| is_mutated(&body[it])));
        let places = Vec::from_iter(
            (0..instructions.len()).filter(|&it| self.is_mutated(&instructions[it])),
        );
        assert_eq!(lines.len(), places.len(), "{body:#?}");
        for (line, place) in lines.into_iter().zip(places) {
            for Mutation { counter, immediate } in mutations(&instructions[place], &self.subtarget)
            {
                let (mut mutant, mut body) = (whole.clone(), body.clone());
                mutant.0[place].bytes[..2].copy_from_slice(&immediate.to_le_bytes());
                body[line] = format!("{} {immediate}", body[line].rsplit_once(' ').unwrap().0);
                let mutant = mutant.code();
                let found = self.findings(self.verifier, &mutant);
                let new = found.iter().filter(|it| {
                    !before.iter().any(|old| {
                        (old.check, &old.text, &old.fix) == (it.check, &it.text, &it.fix)
                    })
                });
                match new.max_by_key(|it| it.severity) {
                    Some(finding) if finding.is_error() => {
                        self.count(format!("error: {}", finding.rule))
                    }
                    Some(finding) => self.count(format!("note: {}", finding.check)),
                    None => {
                        let excuse = excuse(counter, (&body, line), (&instructions, place));
                        self.survivors.push(Survivor {
                            body,
                            code: mutant.clone(),
                            address: whole.0[place].address,
                            excuse,
                        });
                    }
                }
                self.check_fixes(&mutant, &found);
            }
        }
    }

    fn add_alarm(&mut self, code: &[u8], error: &Finding) {
        let report =
            self.report(&format!("{} is a false alarm on", error.check), code, error.address)
                + &format!("{:x?}", error.cause);
        if error.check == Check::EarlyWrite
            && error.text.starts_with("image_sample")
            && error.cause_text.as_ref().is_some_and(|it| it.starts_with("flat_load"))
        {
            // It waits here after any other load, but keeps no record of which unit a flat one used.
            self.count("LLVM's fault: a sample overtakes a flat load");
        } else {
            self.faults.push(report);
        }
    }

    /// How much some code waits, as a number that grows when any wait does.
    fn strictness(&self, code: &[u8]) -> usize {
        let each = Trial::decoded(&self.disassembler, code)
            .into_iter()
            .filter_map(|it| it.instruction().wait(&self.subtarget));
        let counts = each.flat_map(|wait| wait.awaited_counts(&self.subtarget));
        counts.map(|(_, count)| 64 - usize::from(count)).sum()
    }

    fn ask_again(&mut self) {
        let survivors = std::mem::take(&mut self.survivors);
        let bodies = survivors.iter().map(|it| it.body.clone());
        let guarded = llc::guarded(&Vec::from_iter(bodies), &self.subtarget);
        let again = llc::assembled(&guarded, &self.subtarget);
        for (Survivor { code, address, excuse, .. }, again) in survivors.iter().zip(again) {
            match excuse {
                _ if self.strictness(&again) <= self.strictness(code) => {
                    self.count("needless: LLVM does not put it back")
                }
                Some(excuse) => self.count(format!("stricter: {excuse}")),
                None => self.faults.push(self.report("missed on", code, *address)),
            }
        }
    }
}

fn check(descriptions: &[&str], count: usize) {
    let (mut outcomes, mut faults) = (BTreeMap::<String, usize>::new(), Vec::new());
    for subtarget in descriptions.iter().map(|it| subtarget(it)) {
        let mut trial = Trial {
            subtarget,
            verifier: Verifier::new(&subtarget).unwrap(),
            disassembler: Disassembler::new(&subtarget).unwrap(),
            outcomes,
            survivors: Vec::new(),
            faults,
        };
        let bodies = llc::guarded(&programs::seeded(&subtarget, count), &subtarget);
        bodies
            .iter()
            .zip(llc::assembled(&bodies, &subtarget))
            .for_each(|(body, code)| trial.add(body, &code));
        trial.ask_again();
        (outcomes, faults) = (trial.outcomes, trial.faults);
    }
    println!("{outcomes:#?}");
    faults.sort_by_key(String::len);
    let kinds = BTreeSet::from_iter(faults.iter().filter_map(|it| it.lines().next()));
    assert!(faults.is_empty(), "{kinds:#?}; the shortest:\n{}", faults[0]);
    let errors = outcomes["error: wait"];
    assert!(
        errors * 10 > outcomes.values().sum::<usize>() * 8,
        "notes have taken the place of errors"
    );
}

#[test]
#[ignore = "needs LLVM"]
fn a_few_answers_equal_live_llvm() {
    check(&["gfx942:xnack+", "gfx1030", "gfx1250"], 30);
}

#[test]
#[ignore = "needs LLVM"]
fn every_wait_that_llc_inserts_is_missed_when_weakened() {
    let gfx9 = "gfx900:xnack- gfx906:xnack+ gfx908:xnack- gfx90a:xnack- gfx942:xnack+ gfx942:xnack- gfx950";
    let later = "gfx1010:xnack- gfx1030 gfx1030,+wavefrontsize64 gfx1100 gfx1151 gfx1201 gfx1250";
    check(
        &Vec::from_iter(["gfx600 gfx700 gfx803", gfx9, later].iter().flat_map(|it| it.split(' '))),
        300,
    );
}

#[test]
#[ignore = "needs LLVM"]
fn on_every_processor_a_weakened_wait_is_missed() {
    let processors = llvm_oracle::amdgcn_processors();
    check(&Vec::from_iter(processors.iter().map(String::as_str)), 20);
}
