//! Seeded programs with our cures. Whatever `llc` then adds must come under a rule with a name: a note of
//! the verifier's, or one of the places where LLVM is known to be stricter.

use std::collections::BTreeMap;

use amdgpu_target::analysis::{Finding, Rule, Verifier};
use amdgpu_target::assemble::Linking;
use amdgpu_target::isa::{Disassembler, FullInstruction};
use amdgpu_target::{Counter, Subtarget};
use rayon::prelude::*;

use super::compiled::{self, effects};
use super::strip::{self, decoded};
use crate::excuses::excuse;
use crate::llc::{self, Body};
use crate::spacing::{reasons, seeded};
use crate::subtarget;

/// A cure in MIR.
fn line(cure: &FullInstruction) -> String {
    let (text, immediate) = (cure.to_string(), cure.instruction().immediate().unwrap_or(0));
    match cure.instruction().mnemonic().trim_end_matches("_e32") {
        "s_wait_alu" => format!("S_WAITCNT_DEPCTR {immediate}"),
        "v_nop" => "V_NOP_e32 implicit $exec".into(),
        "s_mov_b32" => "$sgpr_null = S_MOV_B32 0".into(),
        "s_mov_b64" => "$vcc = S_MOV_B64 $vcc".into(),
        "v_mov_b32" => format!(
            "$vgpr{0} = V_MOV_B32_e32 killed $vgpr{0}, implicit $exec",
            text.rsplit('v').next().unwrap()
        ),
        name if text.contains("null") => format!("{} $sgpr_null, {immediate}", name.to_uppercase()),
        name => format!("{} {immediate}", name.to_uppercase()),
    }
}

/// Mends `code`, which is that of `body`. Gives both anew.
fn mended(body: &Body, code: &[u8], subtarget: &Subtarget) -> (Body, Vec<u8>) {
    let mut program = strip::program(code, subtarget, |_| false).unwrap();
    let left = program.fix().unwrap().left;
    // Seeded registers may overlap in ways that `llvm-mc` refuses, and a seeded branch may skip a block.
    let rules = left.iter().map(|it| it.finding.as_ref().unwrap().rule);
    assert!(rules.clone().all(|it| it == Rule::Encoding), "{left:#?} {body:#?}");
    assert_eq!(program.fix().unwrap().changes, [], "{body:#?}");
    let written = program.write(Linking::Linked).unwrap();
    let own = written.functions().next().unwrap().code.to_vec();

    let disassembler = Disassembler::new(subtarget).unwrap();
    let (mut new, mut old) = (Vec::new(), body.iter().peekable());
    let all = decoded(&disassembler, &own).unwrap();
    let targets = Vec::from_iter(all.iter().filter_map(|it| it.instruction().branch_target()));
    let mut originals = decoded(&disassembler, code).unwrap().into_iter().peekable();
    for it in &all {
        let is_same = |own: &FullInstruction| {
            own.opcode() == it.opcode()
                && (it.instruction().branch_target().is_some() || own.to_string() == it.to_string())
        };
        let is_own = originals.next_if(is_same).is_some();
        if is_own || new.is_empty() || targets.contains(&it.instruction().address()) {
            new.extend(std::iter::from_fn(|| old.next_if(|it| it.starts_with("bb.")).cloned()));
        }
        // In MIR nothing follows a branch within its block.
        if !is_own && new.last().is_some_and(|it: &String| it.starts_with("S_CBRANCH")) {
            new.push(format!("bb.{}:", 100 + new.len()));
        }
        new.push(if is_own { old.next().unwrap().clone() } else { line(it) });
    }
    (new, own)
}

fn is_added(it: &FullInstruction) -> bool {
    strip::is_guard(it) || it.instruction().mnemonic() == "s_setprio"
}

/// Why LLVM adds to a guard of ours for `name`, with the one at `line` of `body`.
fn tightens(name: &str, body: &Body, line: usize) -> Option<&'static str> {
    let is_work = |it: &&String| !it.starts_with("S_WAIT") && !it.starts_with("V_NOP");
    let (last, next) = (body[..line].iter().rfind(is_work)?, body[line..].iter().find(is_work)?);
    Some(match name {
        "v_nop" if next.starts_with("S_SETREG") => {
            "it guards an instruction of gfx12.5 whatever is around it"
        }
        "xcnt" if last.starts_with("bb.") => "xcnt has been drained",
        "vmcnt" if next.contains("_LOAD_") && body.iter().any(|it| it.contains("IMAGE_SAMPLE")) => {
            "it waits for all of a load's result if a sample has a part of it"
        }
        _ => return None,
    })
}

/// The rule for each thing that `llc` has added to `ours`. `body` and `theirs` are what it made of that.
fn judge(
    ours: &[u8],
    (body, theirs): (&Body, &[u8]),
    subtarget: &Subtarget,
) -> Vec<Result<String, String>> {
    let disassembler = Disassembler::new(subtarget).unwrap();
    let findings = Verifier::new(subtarget).unwrap().verify(ours, 0).unwrap().findings;
    assert!(findings.iter().all(|it| !it.is_error() || it.rule == Rule::Encoding), "{findings:#?}");
    let [ours, theirs] = [ours, theirs].map(|it| decoded(&disassembler, it).unwrap());
    let lines = Vec::from_iter((0..body.len()).filter(|&it| !body[it].starts_with("bb.")));
    let [own_gaps, gaps] = [&ours, &theirs].map(|it| compiled::gaps(it, subtarget, is_added));
    assert_eq!((lines.len(), own_gaps.len()), (theirs.len(), gaps.len()), "{body:#?}");

    let mut outcomes = Vec::new();
    for ((own, gap), next) in own_gaps.iter().zip(&gaps).zip(ours.iter().filter(|it| !is_added(it)))
    {
        for (&name, _) in gap.effects.iter().filter(|it| Some(it.1) > own.effects.get(it.0)) {
            let amount = |at: &usize| {
                effects(&theirs[*at], subtarget).iter().find(|it| it.0 == name).map(|it| it.1)
            };
            let at = gap.guards.iter().copied().max_by_key(amount).unwrap();
            let counter = Counter::from_name(name);
            let address = next.instruction().address();
            let is_about_it = |it: &&Finding| {
                (it.address == address || it.repeats.contains(&address))
                    && it.rule != Rule::Encoding
            };
            let has_some = own.effects.contains_key(name);
            let known = || match counter {
                Some(counter) => excuse(counter, (body, lines[at]), (&theirs, at)),
                None => {
                    let weaker = reasons::loosened(&body[lines[at]], name, subtarget);
                    reasons::excuse(&reasons::Place {
                        body,
                        line: lines[at],
                        weaker: &weaker,
                        subtarget,
                    })
                }
            };
            let stricter =
                || known().or_else(|| tightens(name, body, lines[at]).filter(|_| has_some));
            let note = findings.iter().find(is_about_it).map(|it| format!("note: {}", it.check));
            outcomes.push(
                note.or_else(|| stricter().map(|it| format!("stricter: {it}"))).ok_or_else(|| {
                    let marked = theirs.iter().enumerate().map(|(index, it)| {
                        format!(
                            "\n{} {:x} {it}",
                            if index == at { '>' } else { ' ' },
                            it.instruction().address()
                        )
                    });
                    format!(
                        "{name} is missing on {}, with {:?}{}",
                        subtarget.target_id(),
                        own.effects,
                        String::from_iter(marked)
                    )
                }),
            );
        }
    }
    outcomes
}

fn check(descriptions: &[&str], count: usize) {
    let trial = |description: &&str| {
        let subtarget = &subtarget(description);
        let bare = seeded(subtarget, count);
        let each = bare.iter().zip(llc::assembled(&bare, subtarget));
        let (bodies, codes): (Vec<_>, Vec<_>) =
            each.map(|(body, code)| mended(body, &code, subtarget)).unzip();
        let guarded = llc::guarded(&bodies, subtarget);
        let each = codes.iter().zip(guarded.iter().zip(llc::assembled(&guarded, subtarget)));
        Vec::from_iter(
            each.flat_map(|(ours, (body, theirs))| judge(ours, (body, &theirs), subtarget)),
        )
    };
    let (mut outcomes, mut faults) = (BTreeMap::<String, usize>::new(), Vec::new());
    for outcome in descriptions.par_iter().flat_map(trial).collect::<Vec<_>>() {
        match outcome {
            Ok(rule) => *outcomes.entry(rule).or_default() += 1,
            Err(fault) => faults.push(fault),
        }
    }
    println!("{} programs: {outcomes:#?}", descriptions.len() * count);
    faults.sort_by_key(String::len);
    let mut kinds = BTreeMap::<_, (usize, _)>::new();
    faults
        .iter()
        .for_each(|it| kinds.entry(it.split(',').next().unwrap()).or_insert((0, it)).0 += 1);
    let shortest = kinds.values().map(|(count, first)| format!("{count} like: {first}\n"));
    assert!(faults.is_empty(), "{}", String::from_iter(shortest));
}

#[test]
#[ignore = "needs LLVM"]
fn a_few_answers_equal_live_llvm() {
    check(&["gfx942:xnack+", "gfx1010", "gfx1201"], 20);
}

#[test]
#[ignore = "needs LLVM"]
fn on_every_processor_llc_adds_only_what_a_named_rule_leaves_out() {
    let processors = llvm_oracle::amdgcn_processors();
    let others = ["gfx942:xnack-", "gfx1030,+wavefrontsize64", "gfx1100,+wavefrontsize64"];
    check(&Vec::from_iter(processors.iter().map(String::as_str).chain(others)), 50);
}
