//! Seeded programs, with the guards that `llc` inserts. As they stand they must have no error, and
//! with any one guard weakened or deleted they must have a finding. `reasons.rs` names the exceptions.

use std::collections::BTreeMap;

use amdgpu_target::Subtarget;
use amdgpu_target::analysis::{Finding, Rule, Verifier};
use amdgpu_target::isa::Disassembler;
use amdgpu_target::operand::Depctr;
use llvm_oracle::amdgcn_processors;
use rayon::prelude::*;

use super::alarm::{Alarm, weight};
use super::reasons::{self, Place};
use crate::editing::Editable;
use crate::llc::{self, Body};
use crate::{programs, subtarget};

/// How each guard starts in MIR.
const GUARDS: [&str; 7] = [
    "S_NOP",
    "V_NOP",
    "S_WAITCNT_DEPCTR",
    "S_WAITCNT_VSCNT",
    "S_SETPRIO 0",
    "$sgpr_null = S_MOV_B32",
    "$vcc = S_MOV_B64 $vcc",
];

pub fn is_guard(line: &str) -> bool {
    GUARDS.iter().any(|start| line.starts_with(start)) || line.contains("V_MOV_B32_e32 killed")
}

/// Each weaker immediate for a guard, and `None` to delete it.
fn mutations(line: &str, subtarget: &Subtarget) -> Vec<Option<u16>> {
    match line.split_once(' ').map(|(opcode, rest)| (opcode, rest.parse::<u16>())) {
        Some(("S_NOP", Ok(more @ 1..))) => vec![Some(more - 1), None],
        Some(("S_WAITCNT_DEPCTR", Ok(bits))) => {
            let wait = Depctr::from_bits(bits);
            let looser = wait
                .counts(subtarget)
                .filter_map(|(field, count)| wait.with_count(field, count + 1));
            looser.map(|it| Some(it.bits())).collect()
        }
        _ => vec![None],
    }
}

/// A mutant with no finding.
struct Survivor {
    body: Body,
    original: Body,
    line: usize,
    listing: String,
}

struct Trial {
    subtarget: Subtarget,
    flags: &'static [&'static str],
    verifier: Verifier,
    outcomes: BTreeMap<String, usize>,
    survivors: Vec<Survivor>,
    alarms: Vec<Alarm>,
    faults: Vec<String>,
}

impl Trial {
    fn count(&mut self, outcome: impl ToString) {
        *self.outcomes.entry(outcome.to_string()).or_default() += 1;
    }

    fn findings(&self, code: &[u8]) -> Vec<Finding> {
        let mut findings = self.verifier.verify(code, 0).unwrap().findings;
        findings.retain(|finding| finding.rule == Rule::Spacing);
        findings
    }

    fn listing(&self, code: &[u8], marks: [Option<u64>; 2]) -> String {
        let disassembler = Disassembler::new(&self.subtarget).unwrap();
        let lines = disassembler.instructions(code, 0).map(Result::unwrap).map(|it| {
            let mark = if marks.contains(&Some(it.address())) { '>' } else { ' ' };
            format!("{mark} {:x} {it}\n", it.address())
        });
        let (id, lanes) = (self.subtarget.target_id(), self.subtarget.wave_size().lanes());
        format!("on {id}, wave{lanes}\n{}", lines.collect::<String>())
    }

    /// The fixes must end every error at once.
    fn check_fixes(&mut self, code: &[u8], findings: &[Finding]) {
        let mut editable = Editable::new(code, &self.subtarget);
        findings.iter().filter(|it| it.is_error()).for_each(|finding| editable.apply(finding));
        let fixed = editable.code();
        if let Some(left) = self.findings(&fixed).iter().find(|it| it.is_error()) {
            let listing = self.listing(&fixed, [left.cause, Some(left.address)]);
            self.faults.push(format!("{} outlives its fix {listing}", left.check));
        }
    }

    fn add(&mut self, body: &Body, code: &[u8]) {
        let (before, whole) = (self.findings(code), Editable::new(code, &self.subtarget));
        if let Some(error) = before.iter().find(|it| it.is_error()) {
            let listing = self.listing(code, [error.cause, Some(error.address)]);
            let report = format!("{} is a false alarm {listing}", error.check);
            match reasons::llvms_fault(error, code, &self.subtarget) {
                Some(fault) => self.count(format!("LLVM 22's fault: {fault}")),
                None => self.alarms.push(Alarm::new(error, body, &whole, &self.subtarget, report)),
            }
            return self.check_fixes(code, &before);
        }
        let lines = Vec::from_iter((0..body.len()).filter(|&it| !body[it].starts_with("bb.")));
        assert_eq!(lines.len(), whole.0.len(), "{body:#?}");
        for (place, line) in lines.into_iter().enumerate().filter(|it| is_guard(&body[it.1])) {
            for immediate in mutations(&body[line], &self.subtarget) {
                let (mut mutant, mut changed) = (whole.clone(), body.clone());
                match immediate {
                    Some(bits) => {
                        mutant.0[place].bytes[..2].copy_from_slice(&bits.to_le_bytes());
                        changed[line] = format!("{} {bits}", body[line].split(' ').next().unwrap());
                    }
                    None => (mutant.0[place].bytes, changed[line]) = Default::default(),
                }
                let mutant = mutant.code();
                let found = self.findings(&mutant);
                let key =
                    |it: &Finding| (it.check, it.text.clone(), it.fix.clone(), it.repeats.len());
                let count =
                    |all: &[Finding], one| all.iter().filter(|it| key(it) == key(one)).count();
                let new = found.iter().filter(|it| count(&found, it) > count(&before, it));
                match new.max_by_key(|it| it.severity) {
                    Some(finding) => self.count(format!("{}: {}", finding.severity, finding.check)),
                    None => {
                        let listing = self.listing(&mutant, [Some(whole.0[place].address), None]);
                        self.survivors.push(Survivor {
                            body: changed,
                            original: body.clone(),
                            line,
                            listing,
                        });
                    }
                }
                self.check_fixes(&mutant, &found);
            }
        }
    }

    /// LLVM keeps a guard that one which it adds later makes needless, and then does not put it back.
    /// And it may measure from the wrong instruction, and then asks for more with the two alone.
    fn ask_again(&mut self) {
        let (survivors, alarms) =
            (std::mem::take(&mut self.survivors), std::mem::take(&mut self.alarms));
        let bodies = survivors.iter().map(|it| &it.body).chain(alarms.iter().map(|it| &it.pair));
        let bodies = Vec::from_iter(bodies.cloned());
        let mut again = llc::guarded_with(&bodies, &self.subtarget, self.flags).into_iter();
        for (survivor, again) in survivors.iter().zip(again.by_ref()) {
            let (body, line) = (&survivor.original, survivor.line);
            let place =
                Place { body, line, weaker: &survivor.body[line], subtarget: &self.subtarget };
            match reasons::excuse(&place) {
                _ if place.like_it(&again) == place.like_it(&survivor.body) => {
                    self.count("needless: LLVM does not put it back")
                }
                Some(excuse) => self.count(format!("stricter: {excuse}")),
                None => {
                    self.faults.push(format!("`{}` is missed {}", body[line], survivor.listing))
                }
            }
        }
        for (alarm, again) in alarms.into_iter().zip(again) {
            let nops = again.iter().filter(|it| it.starts_with("S_NOP") || it.starts_with("V_NOP"));
            match nops.map(|it| weight(it, &self.subtarget)).sum::<usize>() {
                states if states > alarm.distance => {
                    self.count("LLVM 22's fault: it asks for more when the pair is alone")
                }
                0 | 2 if alarm.is_mixed_chain && self.subtarget.addressable_agprs() > 0 => {
                    self.count("LLVM 22's fault: it chains sums that the guide spaces")
                }
                _ => self.faults.push(alarm.report),
            }
        }
    }
}

fn trial(description: &str, count: usize) -> Trial {
    let (description, flags) = match description.strip_suffix(" expert") {
        Some(description) => (description, &["-amdgpu-expert-scheduling-mode"][..]),
        None => (description, &[][..]),
    };
    let subtarget = subtarget(description);
    let verifier = Verifier::new(&subtarget).unwrap();
    let (outcomes, survivors, alarms, faults) = Default::default();
    let mut trial = Trial { subtarget, flags, verifier, outcomes, survivors, alarms, faults };
    let section = |name| programs::templates(include_str!("instructions.txt"), name);
    let mut bare = super::seeded(&subtarget, count);
    for name in ["plain", "double", "transcendental"].iter().filter(|_| !flags.is_empty()) {
        bare.extend(programs::seeded_from(&section(name), &subtarget, count / 4));
    }
    let bodies = llc::guarded_with(&bare, &subtarget, flags);
    for (body, code) in bodies.iter().zip(llc::assembled(&bodies, &subtarget)) {
        trial.add(body, &code);
    }
    trial.ask_again();
    trial
}

fn check(descriptions: &[String], count: usize) {
    let (mut outcomes, mut faults) = (BTreeMap::<String, usize>::new(), Vec::new());
    for trial in descriptions.par_iter().map(|it| trial(it, count)).collect::<Vec<_>>() {
        trial
            .outcomes
            .into_iter()
            .for_each(|(name, count)| *outcomes.entry(name).or_default() += count);
        faults.extend(trial.faults);
    }
    println!("{outcomes:#?}");
    faults.sort_by_key(String::len);
    assert!(faults.is_empty(), "{} faults; the shortest:\n{}", faults.len(), faults[0]);
    let errors = outcomes.iter().filter(|it| it.0.starts_with("error")).map(|it| it.1);
    let (errors, all) = (errors.sum::<usize>(), outcomes.values().sum::<usize>());
    assert!(errors * 10 > all * 6, "notes and excuses have taken the place of errors");
}

#[test]
#[ignore = "needs LLVM"]
fn a_few_answers_equal_live_llvm() {
    let few = ["gfx942:xnack+", "gfx1010", "gfx1100,+wavefrontsize64", "gfx1201", "gfx1250 expert"];
    check(&few.map(str::to_owned), 20);
}

#[test]
#[ignore = "needs LLVM"]
fn every_guard_that_llc_inserts_is_missed_when_weakened_on_every_processor() {
    let modes = |gpu: String| {
        let other = match () {
            _ if gpu.starts_with("gfx125") => vec![" expert"],
            _ if gpu.starts_with("gfx12") => vec![" expert", ",+wavefrontsize64"],
            _ if gpu.starts_with("gfx1") => vec![",+wavefrontsize64"],
            _ if gpu.starts_with("gfx9") => vec![":xnack+", ":xnack-"],
            _ => vec![],
        };
        Vec::from_iter([""].into_iter().chain(other).map(|mode| format!("{gpu}{mode}")))
    };
    check(&Vec::from_iter(amdgcn_processors().into_iter().flat_map(modes)), 100);
}
