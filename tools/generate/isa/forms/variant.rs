//! Processors whose assemblers take the same lines are one variant, which is surveyed once.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::assembler::{Assembler, Verdict};
use super::layout::{Layout, Memory};
use super::line::{Example, Line, stem};
use crate::isa::grammar::Role;
use crate::isa::model::{Column, Record, flag, has_halves, subtarget};

/// Names that the assembler takes and that no processor prints.
const ALIASES: &str = include_str!("aliases.txt");

pub struct Variant {
    pub members: Vec<String>,
    pub lanes: u8,
    /// By mnemonic or alias, in the order in which they are tried.
    pub forms: BTreeMap<String, Vec<Layout>>,
}

/// An instruction: one record, or an image instruction's records of every width.
struct Instruction<'a> {
    lines: Vec<Line<'a>>,
    widths: Vec<(String, u32)>,
}

/// Every name that may be a mnemonic somewhere.
pub fn all_names(columns: &[Column]) -> Vec<String> {
    let records = columns.iter().flat_map(|column| &column.records);
    let printed = records.map(|record| stem(&record.mnemonic));
    let aliases = ALIASES.lines().filter(|line| !line.starts_with('#'));
    printed.chain(aliases).collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect()
}

fn instructions<'a>(column: &'a Column) -> Vec<Instruction<'a>> {
    let mut groups: BTreeMap<_, Vec<&Record>> = BTreeMap::new();
    for (index, record) in column.records.iter().chain(&column.whole).enumerate() {
        let pieces = record.pieces.iter().map(|piece| (&piece.before, &piece.name));
        let image = (&record.mnemonic, record.code.size, Vec::from_iter(pieces));
        // A ray's address has one width for each opcode.
        let has_widths = record.is_image() && !record.mnemonic.contains("bvh");
        groups.entry(if has_widths { Err(image) } else { Ok(index) }).or_default().push(record);
    }
    let instruction = |records: Vec<&'a Record>| {
        let mut lines = Vec::from_iter(records.into_iter().map(Line::plain));
        let items = lines.iter().flat_map(|line| &line.items);
        let widths = BTreeSet::from_iter(items.filter_map(|item| match &item.role {
            Role::Source(source) => Some((item.name.clone(), source.dwords)),
            _ => None,
        }));
        let narrowest = lines.iter().filter_map(|line| line.dwords("vdata")).min();
        let is_gather = lines[0].record.is_image() && lines[0].record.is(flag::GATHER);
        lines.retain(|line| line.dwords("vdata") == if is_gather { Some(4) } else { narrowest });
        Instruction { lines, widths: widths.into_iter().collect() }
    };
    groups.into_values().map(instruction).filter(|it| !it.lines.is_empty()).collect()
}

/// The processor with each spelling of halves. The library says whether it has `xnack_mask`.
fn subtargets(processor: &str, lanes: u8) -> Vec<String> {
    let signs = if has_halves(processor) { "+-" } else { "+" };
    let with_mask = |it: String| it.replacen(',', ",+xnack-support,", 1);
    signs.chars().map(|sign| with_mask(subtarget(processor, lanes, sign))).collect()
}

pub fn survey(column: &Column, names: &[String], assembler: &mut Assembler) -> Vec<Variant> {
    let instructions = instructions(column);
    let plain = instructions.iter().map(|it| it.lines[0].with(&[]));
    let questions = Vec::from_iter(names.iter().cloned().chain(plain));
    let mut variants: Vec<(Vec<Verdict>, Variant)> = Vec::new();
    for processor in &column.members {
        let subtargets = subtargets(processor, column.lanes);
        let verdicts = assembler.ask(&subtargets[0], &questions);
        if let Some((_, variant)) = variants.iter_mut().find(|known| known.0 == verdicts) {
            variant.members.push(processor.clone());
            continue;
        }
        let known = names.iter().zip(&verdicts).filter(|it| *it.1 != Verdict::Unknown);
        let known = BTreeSet::from_iter(known.map(|it| it.0.as_str()));
        let forms = forms(&instructions, &known, &subtargets, assembler);
        let members = vec![processor.clone()];
        variants.push((verdicts, Variant { members, lanes: column.lanes, forms }));
    }
    variants.into_iter().map(|(_, variant)| variant).collect()
}

fn forms(
    instructions: &[Instruction],
    known: &BTreeSet<&str>,
    subtargets: &[String],
    assembler: &mut Assembler,
) -> BTreeMap<String, Vec<Layout>> {
    let (mut forms, mut memory) = (BTreeMap::<String, Vec<Layout>>::new(), Memory::default());
    let mut examples = Vec::new();
    for Instruction { lines, widths } in instructions {
        if known.contains(stem(&lines[0].record.mnemonic))
            && let Some(example) = lines.iter().find_map(|it| it.example(subtargets, assembler))
        {
            let layouts = memory.layouts(&example, widths, assembler);
            forms.entry(example.line.name()).or_default().extend(layouts);
            examples.push(example);
        }
    }
    for layouts in forms.values_mut() {
        layouts.sort_by_key(Layout::rank);
    }

    let printed =
        HashSet::<&str>::from_iter(examples.iter().map(|it| stem(&it.line.record.mnemonic)));
    for alias in known.iter().filter(|name| !printed.contains(*name)) {
        if let Some(meant) = meaning(alias, &examples, assembler) {
            // An alias may stand for only some of the encodings.
            let own = examples.iter().filter(|it| it.line.name() == meant);
            let mut is_taken = |it: &&Example| {
                let line = it.line.with(&[]).replacen(meant, alias, 1);
                it.is_given_by(assembler.ask(&it.subtarget, &[line])[0])
            };
            let opcodes = Vec::from_iter(own.filter(&mut is_taken).map(|it| it.line.record.opcode));
            let renamed = forms.iter().filter_map(|(name, layouts)| {
                // The first of a pair may have an alias too.
                let rest =
                    name.strip_prefix(meant).filter(|it| it.is_empty() || it.starts_with(' '))?;
                let kept =
                    layouts.iter().filter(|it| !rest.is_empty() || opcodes.contains(&it.opcode));
                Some((format!("{alias}{rest}"), Vec::from_iter(kept.cloned())))
            });
            forms.extend(Vec::from_iter(renamed));
        }
    }
    forms
}

/// The mnemonic that an alias stands for. It is tried with others' operands until some fit, those
/// of the mnemonics that end most like it first.
fn meaning<'a>(alias: &str, examples: &'a [Example], assembler: &mut Assembler) -> Option<&'a str> {
    let mut likely = Vec::from_iter(examples);
    likely.sort_by_cached_key(|example| {
        let words = || stem(&example.line.record.mnemonic).split('_');
        let shared = words().filter(|word| alias.split('_').any(|own| own == *word)).count();
        std::cmp::Reverse((words().next() == alias.split('_').next(), shared))
    });
    likely.chunks(32).find_map(|some| {
        let lines =
            Vec::from_iter(some.iter().map(|it| format!("{alias}{}", it.line.operands(&[]))));
        let verdicts = assembler.ask(&some[0].subtarget, &lines);
        let meant = verdicts.into_iter().filter(|it| matches!(it, Verdict::Taken(..))).find_map(
            |verdict| {
                let has_opcode =
                    |it: &&Example| matches!(verdict, Verdict::Taken(own, _) if own == it.opcode);
                examples.iter().find(|it| has_opcode(it) || it.is_given_by(verdict))
            },
        );
        meant.map(|it| stem(&it.line.record.mnemonic))
    })
}
