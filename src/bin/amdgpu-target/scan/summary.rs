//! One kernel's counts.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use amdgpu_target::isa::{Category, DecodeError, Decoded, Wait, WaitKind};
use amdgpu_target::{Counter, Subtarget, Waitcnt, batch};
use anyhow::Result;
use serde::Serialize;

use super::wait_text::WaitText;
use super::{Subject, View};
use crate::text::push_json;

#[derive(Serialize)]
struct Summary<'a> {
    bundle: usize,
    target: &'a str,
    kernel: Cow<'a, str>,
    address: u64,
    size: usize,
    instructions: usize,
    unknown_words: usize,
    mix: BTreeMap<&'static str, usize>,
    waits: usize,
    full_waits: usize,
    distinct_waits: Vec<DistinctWait>,
    demangled: &'a str,
}

#[derive(Serialize)]
struct DistinctWait {
    times: usize,
    full: bool,
    counters: BTreeMap<Counter, u8>,
    #[serde(skip)]
    wait: Wait,
}

/// The categories that machine code can have.
fn categories() -> impl Iterator<Item = Category> {
    Category::all().filter(|category| *category != Category::Compiler)
}

fn summarize<'a>(subject: &'a Subject) -> Result<(Summary<'a>, Option<DecodeError>)> {
    let subtarget = &subject.subtarget;
    let (mut mix, mut unknown_words, mut cut) = (vec![0; Category::all().len()], 0, None);
    let (mut words, mut waits) = (Vec::new(), Vec::new());
    for step in subject.steps() {
        match step {
            Ok(Decoded::Instruction(instruction)) => {
                mix[instruction.opcode().category() as usize] += 1;
                match instruction.wait_kind() {
                    Some(WaitKind::Waitcnt) => words.extend(instruction.immediate()),
                    Some(_) => waits.extend(instruction.wait(subtarget)),
                    None => {}
                }
            }
            Ok(Decoded::Unknown(_)) => unknown_words += 1,
            Err(error) => cut = Some(error),
        }
    }
    if let Some(layout) = subtarget.waitcnt() {
        let mut decoded = vec![Waitcnt::NONE; words.len()];
        batch::decode_waitcnt(&layout, &words, &mut decoded)?;
        waits.extend(decoded.into_iter().map(Wait::Waitcnt));
    }

    let summary = Summary {
        bundle: subject.bundle,
        target: subject.target,
        kernel: String::from_utf8_lossy(subject.name.as_bytes()),
        address: subject.code.address,
        size: subject.code.bytes.len(),
        instructions: mix.iter().sum(),
        unknown_words,
        mix: categories().map(|category| (category.name(), mix[category as usize])).collect(),
        waits: waits.len(),
        full_waits: waits.iter().filter(|wait| wait.is_full()).count(),
        distinct_waits: distinct(&waits, subtarget),
        demangled: &subject.shown_name,
    };
    Ok((summary, cut))
}

/// The commonest first, and otherwise in order of appearance.
fn distinct(waits: &[Wait], subtarget: &Subtarget) -> Vec<DistinctWait> {
    let mut seen = HashMap::new();
    for (first, wait) in waits.iter().enumerate() {
        seen.entry(*wait).or_insert((0, first)).0 += 1;
    }
    let mut seen: Vec<(Wait, (usize, usize))> = seen.into_iter().collect();
    seen.sort_unstable_by_key(|&(_, (times, first))| (Reverse(times), first));
    let described = |(wait, (times, _)): (Wait, _)| DistinctWait {
        times,
        full: wait.is_full(),
        counters: wait.awaited_counts(subtarget).collect(),
        wait,
    };
    seen.into_iter().map(described).collect()
}

pub fn heading(view: View, out: &mut dyn Write) -> io::Result<()> {
    match view {
        View::Table => {
            let mix: String = categories().map(|it| format!("{}\t", column_name(it))).collect();
            writeln!(out, "TARGET\tINSTRUCTIONS\t{mix}UNKNOWN\tCOUNTER WAITS\tFULL\tKERNEL")
        }
        View::WaitTable => writeln!(out, "TARGET\tTIMES\tWAITS FOR\tFULL\tKERNEL"),
        View::Records | View::Listing | View::ListingRecords => Ok(()),
    }
}

fn column_name(category: Category) -> String {
    match category {
        Category::ScalarMemory => "SMEM".to_owned(),
        Category::VectorMemory => "VMEM".to_owned(),
        _ => category.name().to_uppercase(),
    }
}

pub fn write(subject: &Subject, view: View, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
    let (summary, cut) = summarize(subject)?;
    let (target, kernel) = (subject.target, &subject.shown_name);
    match view {
        View::Table => {
            write!(out, "{target}\t{}\t", summary.instructions)?;
            categories().try_for_each(|it| write!(out, "{}\t", summary.mix[it.name()]))?;
            let Summary { unknown_words, waits, full_waits, .. } = summary;
            writeln!(out, "{unknown_words}\t{waits}\t{full_waits}\t{kernel}")?;
        }
        View::WaitTable => {
            for DistinctWait { times, full, wait, .. } in summary.distinct_waits {
                let (text, full) =
                    (WaitText(wait, &subject.subtarget), if full { "yes" } else { "no" });
                writeln!(out, "{target}\t{times}\t{text}\t{full}\t{kernel}")?;
            }
        }
        _ => {
            push_json(out, &summary)?;
            out.push(b'\n');
        }
    }
    Ok(cut)
}
