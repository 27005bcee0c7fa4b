//! Takes every wait and guard out of what LLVM compiles, and compares ours with those.

use std::collections::BTreeMap;
use std::fs;

use amdgpu_target::analysis::{Check, Finding, Report, Verifier};
use amdgpu_target::assemble::{Linking, Program, Repair};
use amdgpu_target::isa::{Disassembler, FullInstruction};
use amdgpu_target::object::CodeObject;
use amdgpu_target::operand::{DelayAlu, Depctr};
use amdgpu_target::{Subtarget, WaveSize};
use llvm_oracle::corpus::{self, from_hex, to_hex};
use llvm_oracle::{LLVM_VERSION, amdgcn_processors, check_current, llvm24, repository};
use rayon::prelude::*;

use super::strip::{self, decoded, is_guard};
use crate::editing::Editable;
use crate::subtarget;

/// How much a guard does of each thing, by the thing's name. More is stricter.
pub fn effects(guard: &FullInstruction, subtarget: &Subtarget) -> Vec<(&'static str, u32)> {
    let (plain, strictness) = (guard.instruction(), |count: u8| 256 - u32::from(count));
    match (plain.mnemonic(), plain.wait(subtarget)) {
        (_, Some(wait)) => {
            wait.awaited_counts(subtarget).map(|it| (it.0.name(), strictness(it.1))).collect()
        }
        ("s_nop", _) => vec![("states", 1 + u32::from(plain.immediate().unwrap()))],
        ("s_waitcnt_depctr" | "s_wait_alu", _) => {
            let counts = Depctr::from_bits(plain.immediate().unwrap()).counts(subtarget);
            counts
                .filter(|it| it.1 < it.0.max())
                .map(|it| (it.0.name(), strictness(it.1)))
                .collect()
        }
        (mnemonic, _) => vec![(mnemonic, 1)],
    }
}

/// The guards before one of the other instructions.
#[derive(Default)]
pub struct Gap {
    /// Their places among all the instructions.
    pub guards: Vec<usize>,
    pub effects: BTreeMap<&'static str, u32>,
}

/// One for each instruction that is no guard.
pub fn gaps(
    code: &[FullInstruction],
    subtarget: &Subtarget,
    is_guard: fn(&FullInstruction) -> bool,
) -> Vec<Gap> {
    let mut all = vec![Gap::default()];
    for (index, it) in code.iter().enumerate() {
        if !is_guard(it) {
            all.push(Gap::default());
            continue;
        }
        let gap = all.last_mut().unwrap();
        gap.guards.push(index);
        for (name, amount) in effects(it, subtarget) {
            let own = gap.effects.entry(name).or_default();
            *own = if name == "states" || name.starts_with("v_nop") {
                *own + amount
            } else {
                amount.max(*own)
            };
        }
    }
    all
}

/// The instructions that are no guards, with what they refer to counted in such instructions.
fn work(code: &[FullInstruction]) -> Vec<String> {
    let numbers =
        Vec::from_iter(code.iter().scan(0, |count, it| {
            Some(std::mem::replace(count, *count + usize::from(!is_guard(it))))
        }));
    let mut counter = None;
    let text = |(index, it): (usize, &FullInstruction)| {
        let (plain, later) = (it.instruction(), |count: usize| numbers.get(index + 1 + count));
        match (plain.mnemonic(), plain.branch_target()) {
            (mnemonic, Some(target)) => {
                let target = code.binary_search_by_key(&target, |it| it.instruction().address());
                format!("{mnemonic} to {}", numbers[target.unwrap()])
            }
            ("s_clause", _) => {
                format!("s_clause to {:?}", later(usize::from(plain.immediate().unwrap() & 63)))
            }
            ("s_delay_alu", _) => {
                let delay = DelayAlu::from_bits(plain.immediate().unwrap());
                format!(
                    "s_delay_alu {:?} {:?} of {:?}",
                    delay.first(),
                    delay.second(),
                    later(delay.skip().unwrap() as usize)
                )
            }
            ("s_getpc_b64" | "s_get_pc_i64", _) => {
                counter = Some(numbers[index]);
                it.to_string()
            }
            _ if counter.is_some_and(|at| numbers[index] - at < 4) && plain.literal().is_some() => {
                it.with_label("data").to_string()
            }
            _ => it.to_string(),
        }
    };
    code.iter().enumerate().filter(|it| !is_guard(it.1)).map(text).collect()
}

/// Each pair is ours and then LLVM's.
#[derive(Default, Debug)]
struct Tally {
    instructions: usize,
    waits: [u32; 2],
    /// From `s_nop` and `v_nop`.
    states: [u32; 2],
    others: [u32; 2],
    reasons: BTreeMap<&'static str, usize>,
    faults: Vec<String>,
}

impl Tally {
    fn add(&mut self, code: &[u8], subtarget: &Subtarget) {
        let (disassembler, verifier) =
            (Disassembler::new(subtarget).unwrap(), Verifier::new(subtarget).unwrap());
        let mut program = strip::program(code, subtarget, is_guard).unwrap();
        let bare = program.clone();
        let mended = program.fix().unwrap();
        let written = program.write(Linking::Linked).unwrap();
        let own = written.functions().next().unwrap().code;
        let [ours, theirs] = [own, code].map(|it| decoded(&disassembler, it).unwrap());
        let on = format!("{} wave{}", subtarget.target_id(), subtarget.wave_size().lanes());
        let report = verifier.verify(own, 0).unwrap();
        assert!(
            mended.answer().is_yes() && report.answer().is_yes(),
            "{on}: {:?} {report:?}",
            mended.left
        );
        assert_eq!(program.fix().unwrap().changes, [], "{on}");

        for (ours, theirs) in work(&ours).iter().zip(work(&theirs)).filter(|it| *it.0 != it.1) {
            // The second dependency of a hint is dropped where it no longer reaches, and a vector
            // instruction that LLVM had as a guard counted in the distances of others.
            match ours.starts_with("s_delay_alu") && theirs.starts_with("s_delay_alu") {
                true => *self.reasons.entry("changed: a hint").or_default() += 1,
                false => self.faults.push(format!("{on}: {theirs} became {ours}")),
            }
        }
        assert_eq!(work(&ours).len(), work(&theirs).len());
        self.instructions += work(&ours).len();
        for (side, code) in [&ours, &theirs].into_iter().enumerate() {
            for guard in code.iter().filter(|it| is_guard(it)) {
                match (guard.instruction().mnemonic(), &effects(guard, subtarget)[..]) {
                    ("s_nop" | "v_nop" | "v_nop_e32", [(_, states)]) => self.states[side] += states,
                    _ if guard.instruction().wait_kind().is_some() => self.waits[side] += 1,
                    _ => self.others[side] += 1,
                }
            }
        }

        for (gap, llvms) in
            gaps(&ours, subtarget, is_guard).iter().zip(gaps(&theirs, subtarget, is_guard))
        {
            for (name, _) in gap.effects.iter().filter(|it| Some(it.1) > llvms.effects.get(it.0)) {
                let has =
                    |at: &&usize| effects(&ours[**at], subtarget).iter().any(|it| it.0 == *name);
                let at = *gap.guards.iter().find(has).unwrap();
                let address =
                    written.functions().next().unwrap().address + ours[at].instruction().address();
                let origin = written.item_at(address).and_then(|it| program.origin(it));
                let change = mended
                    .changes
                    .iter()
                    .min_by_key(|it| it.origin.unwrap().abs_diff(origin.unwrap()));
                let after = verifier.verify(&weakened(own, &ours, at, name, subtarget), 0).unwrap();
                match reason(change.unwrap(), &report, &after).or_else(|| unreached(change?, &bare))
                {
                    Some(reason) => *self.reasons.entry(reason).or_default() += 1,
                    None => {
                        let around = ours[at.saturating_sub(12)..]
                            .iter()
                            .take(16)
                            .map(|it| format!("\n  {it}"));
                        self.faults.push(format!(
                            "{on}: {} is needless for {name}: {:?}{}",
                            ours[at],
                            change.unwrap().finding.cause_text,
                            String::from_iter(around)
                        ));
                    }
                }
            }
        }
    }

    fn and(mut self, other: Tally) -> Tally {
        self.instructions += other.instructions;
        for side in 0..2 {
            self.waits[side] += other.waits[side];
            self.states[side] += other.states[side];
            self.others[side] += other.others[side];
        }
        other
            .reasons
            .into_iter()
            .for_each(|(reason, count)| *self.reasons.entry(reason).or_default() += count);
        self.faults.extend(other.faults);
        self
    }

    fn kinds(&self) -> [[u32; 2]; 3] {
        [self.waits, self.states, self.others]
    }
}

fn is_within_a_tenth([ours, llvms]: [u32; 2]) -> bool {
    10 * ours <= 11 * llvms
}

/// `code` with the guard at the place `at` doing one step less for `name`.
fn weakened(
    code: &[u8],
    all: &[FullInstruction],
    at: usize,
    name: &str,
    subtarget: &Subtarget,
) -> Vec<u8> {
    let (disassembler, mut editable) =
        (Disassembler::new(subtarget).unwrap(), Editable::new(code, subtarget));
    let mut wanted = effects(&all[at], subtarget);
    wanted.iter_mut().filter(|it| it.0 == name).for_each(|it| it.1 -= 1);
    let (old, bytes) = (all[at].instruction().immediate().unwrap_or(0), &mut editable.0[at].bytes);
    let steps = (0..16)
        .map(|bit| old.wrapping_add(1 << bit))
        .chain([old.wrapping_sub(1), old.wrapping_add(0x3ff1)]);
    let words = steps.map(|it| [&it.to_le_bytes(), &bytes[2..]].concat());
    let is_weaker = |word: &Vec<u8>| {
        let own = decoded(&disassembler, word).filter(|it| it.len() == 1 && is_guard(&it[0]));
        let own = own.map(|it| effects(&it[0], subtarget));
        // At its top a count is no wait at all.
        own.is_some_and(|own| {
            own == wanted
                || name != "states" && own.iter().eq(wanted.iter().filter(|it| it.0 != name))
        })
    };
    *bytes = { words }.find(is_weaker).unwrap_or_default();
    editable.code()
}

/// Why ours may be stricter than LLVM's at some place. `after` is the report with ours a step weaker.
fn reason(change: &Repair, before: &Report, after: &Report) -> Option<&'static str> {
    let more = |check| {
        let count = |report: &Report| {
            report
                .findings
                .iter()
                .filter(|it| it.check == check)
                .map(|it| 1 + it.repeats.len())
                .sum::<usize>()
        };
        count(after) > count(before)
    };
    Some(match after.errors().next() {
        Some(_) if change.place != change.finding.address => {
            "needed: it stands before a loop, a clause or a hint"
        }
        Some(_) => "needed: LLVM has an earlier or stricter guard, or lacks one",
        None if more(Check::MixedCounter) => "needed: the counter has other kinds of work",
        None if more(Check::ReplayIfXnack) || more(Check::ReplayInLongClause) => {
            "needed: xnack may replay the clause"
        }
        None if more(Check::IndexedRegister) => "needed: an indexed register may be in flight",
        None => return None,
    })
}

/// A fault within one block that the verifier does not find in `bare` is in a block that never runs.
fn unreached(change: &Repair, bare: &Program) -> Option<&'static str> {
    let Finding { address, cause, check, ref branches, .. } = change.finding;
    let is_found = bare.verify().unwrap().findings().any(|it| it.0.cause == cause);
    (check == Check::EarlyRead && cause < Some(address) && branches.is_empty() && !is_found)
        .then_some("needless: no path that can be run leads there")
}

/// The code of each function, with what it is for.
fn functions(file: &[u8]) -> Vec<(Subtarget, Vec<u8>)> {
    let all = CodeObject::parse(file).unwrap().functions().unwrap();
    all.iter().map(|it| (it.subtarget().unwrap(), it.code.bytes.to_vec())).collect()
}

/// The limit holds for each kind of guard over all `builds`, and for all kinds together in each build.
fn check(builds: Vec<Vec<(Subtarget, Vec<u8>)>>, least_instructions: usize) {
    let tally = |build: &Vec<(Subtarget, Vec<u8>)>| {
        let mut tally = Tally::default();
        build.iter().for_each(|(subtarget, code)| tally.add(code, subtarget));
        if !is_within_a_tenth([0, 1].map(|side| tally.kinds().iter().map(|it| it[side]).sum())) {
            let Tally { waits, states, others, .. } = tally;
            tally.faults.push(format!(
                "{}: {waits:?} waits, {states:?} states, {others:?} others",
                build[0].0.target_id()
            ));
        }
        tally
    };
    let mut all = builds.par_iter().map(tally).reduce(Tally::default, Tally::and);
    let faults = std::mem::take(&mut all.faults);
    println!("{all:#?}");
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(40)].join("\n")
    );
    assert!(all.kinds().into_iter().all(is_within_a_tenth));
    assert!(all.instructions >= least_instructions);
}

const RECORDED: &str = "tests/recorded/analysis/compiled.txt";

#[test]
#[ignore = "needs LLVM"]
fn answers_equal_live_llvm() {
    let mut text = format!(
        "# Short functions that LLVM {LLVM_VERSION} compiles. Written by: tools/regenerate\n"
    );
    for gpu in ["gfx600", "gfx803", "gfx908", "gfx950", "gfx1010", "gfx1100", "gfx1201", "gfx1250"]
    {
        let all = functions(&fs::read(corpus::compiled(gpu, &["-O3"])).unwrap());
        let short = all.iter().filter(|it| (160..640).contains(&it.1.len())).take(6);
        text.extend(short.map(|(on, code)| format!("{} {}\n", on.target_id(), to_hex(code))));
    }
    check_current(RECORDED, &text);
}

#[test]
fn recorded_functions_get_no_more_than_llvm_gave_them() {
    let text = fs::read_to_string(repository().join(RECORDED)).unwrap();
    let lines = text.lines().skip(1).map(|it| it.split_once(' ').unwrap());
    let all = Vec::from_iter(lines.map(|(target, code)| (subtarget(target), from_hex(code))));
    check(vec![all], 1_500);
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_22s_code_for_every_processor_gets_no_more_than_it_had() {
    let has_both_sizes = |gpu: &str| {
        subtarget(gpu).wave_size() == WaveSize::Wave32
            && !gpu.starts_with("gfx125")
            && !gpu.starts_with("gfx12-5")
    };
    let builds = amdgcn_processors().into_iter().flat_map(|gpu| {
        let other = if has_both_sizes(&gpu) { "-mwavefrontsize64" } else { "-O1" };
        ["-O3", other].map(|flag| (gpu.clone(), flag))
    });
    let compile = |(gpu, flag): &(String, &str)| {
        functions(&fs::read(corpus::compiled(gpu, &[flag])).unwrap())
    };
    check(Vec::from_iter(builds).par_iter().map(compile).collect(), 100_000);
}

#[test]
#[ignore = "downloads LLVM 24"]
fn llvm_24s_code_for_every_processor_gets_no_more_than_it_had() {
    let compile = |gpu: &String| {
        functions(&llvm24::assemble(gpu, &llvm24::compile(gpu, &corpus::compiled_ir(gpu))).stdout)
    };
    check(amdgcn_processors().par_iter().map(compile).collect(), 50_000);
}
