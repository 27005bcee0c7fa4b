//! A diff of two kernels' text that moved addresses do not disturb.
//!
//! The lines have no addresses, and a branch names a label. Numbering each side's labels by itself
//! would change every later one when a label is added. So the sides are first matched with blank
//! labels, and labels that match then get one number.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::prelude::rust_2024::*;
use std::{format, iter};

use super::build::{Build, each_entry};
use super::edits::Edits;
use crate::Subtarget;
use crate::analysis::ControlFlow;
use crate::isa::Disassembler;
use crate::object::MachineCode;
use crate::summary::compare::kernel::Spot;
use crate::summary::compare::placed;
use crate::summary::{BuiltKernel, CallGraph, KernelChange};

/// How many bytes of code are held at once. For more, the packages are read again.
const HELD: usize = 64 << 20;

/// How many equal lines are shown around a change.
const CONTEXT: usize = 3;

/// A kernel, or with a heading one of its callees.
struct Code {
    heading: Option<String>,
    subtarget: Subtarget,
    address: u64,
    bytes: Vec<u8>,
}

impl Build<'_> {
    /// For each of `changes`, which are from this build to `new`, a unified diff of the kernel's
    /// instructions and then its callees'. Each part is headed by its old and new address. It is empty unless
    /// [the code differs](KernelChange::code_differs) and can be followed.
    pub fn instruction_diffs(
        &self,
        new: &Build,
        mut changes: &[KernelChange],
    ) -> impl Iterator<Item = String> {
        let batches = iter::from_fn(move || {
            let (mut pairs, mut bytes) = (Vec::new(), 0);
            while bytes < HELD
                && let Some(change) = changes.split_off_first()
            {
                let pair = change.old.zip(change.new).filter(|_| change.code_differs);
                bytes += pair.map_or(0, |(old, new)| old.size + new.size);
                pairs.push(pair);
            }
            (!pairs.is_empty()).then_some(pairs)
        });
        batches.flat_map(move |pairs| {
            let olds = self.code_of(pairs.iter().flatten().map(|pair| pair.0));
            let news = new.code_of(pairs.iter().flatten().map(|pair| pair.1));
            pairs.into_iter().map(move |pair| {
                let text = pair.and_then(|(old, new)| {
                    Some(unified([
                        lines(olds.get(&old.identity.place)?)?,
                        lines(news.get(&new.identity.place)?)?,
                    ]))
                });
                text.unwrap_or_default()
            })
        })
    }

    fn code_of<'a>(
        &self,
        kernels: impl Iterator<Item = &'a BuiltKernel>,
    ) -> HashMap<(Spot, usize), Vec<Code>> {
        let (wanted, mut found) =
            (BTreeSet::from_iter(kernels.map(|it| it.identity.place)), HashMap::new());
        let first_from = |spot: Spot| wanted.range((spot, 0)..).next().map(|place| place.0);
        let wants = |file| first_from([file, 0, 0]).is_some_and(|spot| spot[0] == file);
        // Any damage was reported when the build was read.
        each_entry(self.package, &self.filter, wants, |spot, _, _, object| {
            let Some(object) = object.filter(|_| first_from(spot) == Some(spot)) else {
                return Ok(());
            };
            let graph = CallGraph::new(object);
            for (number, kernel) in object.indexed_kernels().enumerate() {
                let kernel = kernel?;
                let subtarget = kernel.subtarget().filter(|_| wanted.contains(&(spot, number)));
                let Some(subtarget) = subtarget else { continue };
                let held = |heading, MachineCode { address, bytes }| Code {
                    heading,
                    subtarget,
                    address,
                    bytes: bytes.to_vec(),
                };
                let code = kernel.code()?;
                let callees = graph.callees(code, &subtarget)?.found.into_iter().map(|it| {
                    let name = it.function.name.map_or("<function>".into(), |it| it.to_string());
                    held(Some(name + ":"), it.function.code)
                });
                found.insert((spot, number), iter::once(held(None, code)).chain(callees).collect());
            }
            Ok(())
        });
        found
    }
}

/// An instruction or a callee's heading, or with no text a label.
struct Line {
    address: u64,
    text: String,
    /// The block that it labels or branches to, after the number of that block's function.
    block: Option<(usize, usize)>,
}

fn lines(functions: &[Code]) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    functions.iter().enumerate().try_for_each(|(number, it)| add_lines(number, it, &mut lines))?;
    Some(lines)
}

fn add_lines(function: usize, code: &Code, lines: &mut Vec<Line>) -> Option<()> {
    let disassembler = Disassembler::new(&code.subtarget)?;
    let flow = ControlFlow::new(&disassembler, &code.bytes, code.address).ok()?;
    lines.extend(code.heading.clone().map(|text| Line {
        address: code.address,
        text,
        block: None,
    }));
    let targets = BTreeSet::from_iter(flow.blocks().iter().filter_map(|block| block.target()));
    let distances = placed::distances(&flow);
    for (number, block) in flow.blocks().iter().enumerate() {
        if targets.contains(&number) {
            lines.push(Line {
                address: block.address(),
                text: String::new(),
                block: Some((function, number)),
            });
        }
        for index in block.instructions() {
            let step = flow.instructions()[index];
            let (mut text, is_distance) =
                (format!("    {step:#}"), distances.binary_search(&index).is_ok());
            let is_branch =
                step.instruction().is_some_and(|it| it.instruction().branch_target().is_some());
            if is_branch || is_distance {
                // The offset is the last operand.
                text.truncate(text.rfind(' ').map_or(0, |space| space + 1));
                text += if is_branch && block.target().is_some() { "" } else { "<address>" };
            }
            lines.push(Line {
                address: step.address(),
                text,
                block: block.target().filter(|_| is_branch).map(|it| (function, it)),
            });
        }
    }
    Some(())
}

fn matched(sides: &[Vec<Line>; 2]) -> Edits {
    Edits::new(sides.each_ref().map(|lines| lines.iter().map(|line| &*line.text)))
}

fn name_labels(sides: &mut [Vec<Line>; 2]) {
    let Edits([is_removed, is_added]) = matched(sides);
    let (mut numbers, mut count) = ([BTreeMap::new(), BTreeMap::new()], 0);
    let labels =
        |side: usize| sides[side].iter().enumerate().filter(|(_, line)| line.text.is_empty());
    let mut kept = Vec::new();
    for (index, line) in labels(0) {
        count += 1;
        numbers[0].insert(line.block, count);
        kept.extend((!is_removed[index]).then_some(count));
    }
    let mut kept = kept.into_iter();
    for (index, line) in labels(1) {
        let old = if is_added[index] { None } else { kept.next() };
        count += usize::from(old.is_none());
        numbers[1].insert(line.block, old.unwrap_or(count));
    }
    for (lines, numbers) in sides.iter_mut().zip(numbers) {
        for line in lines {
            if let Some(number) = numbers.get(&line.block) {
                line.text += &format!("L{number}{}", if line.text.is_empty() { ":" } else { "" });
            }
        }
    }
}

fn unified(mut sides: [Vec<Line>; 2]) -> String {
    name_labels(&mut sides);
    let (hunks, [old, new], mut text) = (matched(&sides).hunks(), &sides, String::new());
    for near in hunks.chunk_by(|[a, _], [b, _]| b.start - a.end <= 2 * CONTEXT) {
        let context = near[0][0].start.min(CONTEXT);
        let [mut shown, new_start] = near[0].each_ref().map(|it| it.start - context);
        let [a, b] = [(old, shown), (new, new_start)]
            .map(|(lines, at)| lines.get(at).map_or(0, |it| it.address));
        text += &format!("@@ -{a:#x} +{b:#x} @@\n");
        let mut show = |sign: &str, lines: &[Line], start: usize, end: usize| {
            let lines = &lines[start..lines.len().min(end)];
            text.extend(lines.iter().flat_map(|line| [sign, &line.text, "\n"]));
        };
        for [before, after] in near {
            show(" ", old, shown, before.start);
            show("-", old, before.start, before.end);
            show("+", new, after.start, after.end);
            shown = before.end;
        }
        show(" ", old, shown, shown + CONTEXT);
    }
    text
}
