//! A diff of two kernels' text that moved addresses do not disturb.
//!
//! The lines have no addresses, and a branch names a label. Numbering each side's labels by itself
//! would change every later one when a label is added. So the sides are first matched with blank
//! labels, and labels that match then get one number.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::prelude::rust_2024::*;
use std::{format, iter};

use imara_diff::{Algorithm, Diff, Hunk, InternedInput};

use super::build::{Build, BuiltKernel, Spot, each_code_object};
use super::change::KernelChange;
use super::placed;
use crate::Subtarget;
use crate::analysis::ControlFlow;
use crate::isa::Disassembler;

/// How many bytes of code are held at once. For more, the packages are read again.
const HELD: usize = 64 << 20;

/// How many equal lines are shown around a change.
const CONTEXT: u32 = 3;

type Code = (Subtarget, u64, Vec<u8>);

impl Build<'_> {
    /// For each of `changes`, which are from this build to `new`, a unified diff of the kernel's
    /// instructions. Each part is headed by its old and new address. It is empty unless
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
    ) -> HashMap<(Spot, usize), Code> {
        let (wanted, mut found) =
            (BTreeSet::from_iter(kernels.map(|it| it.identity.place)), HashMap::new());
        let first_from = |spot: Spot| wanted.range((spot, 0)..).next().map(|place| place.0);
        let wants = |file| first_from([file, 0, 0]).is_some_and(|spot| spot[0] == file);
        // Any damage was reported when the build was read.
        each_code_object(self.package, &self.filter, wants, |spot, _, _, object| {
            let kernels = (first_from(spot) == Some(spot)).then(|| object.indexed_kernels());
            for (number, kernel) in kernels.into_iter().flatten().enumerate() {
                let kernel = kernel?;
                if let Some(subtarget) =
                    kernel.subtarget().filter(|_| wanted.contains(&(spot, number)))
                {
                    let code = kernel.code()?;
                    found.insert((spot, number), (subtarget, code.address, code.bytes.to_vec()));
                }
            }
            Ok(())
        });
        found
    }
}

/// An instruction, or with no text a label.
struct Line {
    address: u64,
    text: String,
    /// The block that it labels or branches to.
    block: Option<usize>,
}

fn lines((subtarget, address, bytes): &Code) -> Option<Vec<Line>> {
    let disassembler = Disassembler::new(subtarget)?;
    let flow = ControlFlow::new(&disassembler, bytes, *address).ok()?;
    let targets = BTreeSet::from_iter(flow.blocks().iter().filter_map(|block| block.target()));
    let (distances, mut lines) = (placed::distances(&flow), Vec::new());
    for (number, block) in flow.blocks().iter().enumerate() {
        if targets.contains(&number) {
            lines.push(Line { address: block.address(), text: String::new(), block: Some(number) });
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
                block: block.target().filter(|_| is_branch),
            });
        }
    }
    Some(lines)
}

fn matched([old, new]: &[Vec<Line>; 2]) -> Diff {
    let mut input = InternedInput::default();
    input.update_before(old.iter().map(|line| &*line.text));
    input.update_after(new.iter().map(|line| &*line.text));
    let mut diff = Diff::compute(Algorithm::Myers, &input);
    diff.postprocess_no_heuristic(&input);
    diff
}

fn name_labels(sides: &mut [Vec<Line>; 2]) {
    let diff = matched(sides);
    let (mut numbers, mut count) = ([BTreeMap::new(), BTreeMap::new()], 0);
    let labels = |side: usize| (0..).zip(&sides[side]).filter(|(_, line)| line.text.is_empty());
    let mut kept = Vec::new();
    for (index, line) in labels(0) {
        count += 1;
        numbers[0].insert(line.block, count);
        kept.extend((!diff.is_removed(index)).then_some(count));
    }
    let mut kept = kept.into_iter();
    for (index, line) in labels(1) {
        let old = if diff.is_added(index) { None } else { kept.next() };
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
    let (hunks, [old, new], mut text) =
        (Vec::from_iter(matched(&sides).hunks()), &sides, String::new());
    for near in hunks.chunk_by(|a, b| b.before.start - a.before.end <= 2 * CONTEXT) {
        let context = near[0].before.start.min(CONTEXT);
        let [mut shown, new_start] =
            [near[0].before.start - context, near[0].after.start - context];
        let [a, b] = [(old, shown), (new, new_start)]
            .map(|(lines, at)| lines.get(at as usize).map_or(0, |it| it.address));
        text += &format!("@@ -{a:#x} +{b:#x} @@\n");
        let mut show = |sign: &str, lines: &[Line], start: u32, end: u32| {
            let lines = &lines[start as usize..lines.len().min(end as usize)];
            text.extend(lines.iter().flat_map(|line| [sign, &line.text, "\n"]));
        };
        for Hunk { before, after } in near {
            show(" ", old, shown, before.start);
            show("-", old, before.start, before.end);
            show("+", new, after.start, after.end);
            shown = before.end;
        }
        show(" ", old, shown, shown + CONTEXT);
    }
    text
}
