//! Which edges a path can take, given those that it has taken.
//!
//! ```text
//! s_cmp_eq_u32 s5, 1
//! s_cbranch_scc1 a         taken: s5 is 1
//! global_load_dword v1, …
//! a: s_cmp_eq_u32 s5, 1
//! s_cbranch_scc1 b         so the path with the load cannot take this one
//! s_waitcnt vmcnt(0)
//! b: …
//! ```
//!
//! The address that a call leaves is a fact of the same kind, so a subroutine returns to its own
//! caller. A fact is dropped once no branch ahead can ask about it.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::known::{Fact, Known, Span, Subjects};
use super::tested::{self, Subject};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Block;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::Places;
use crate::analysis::verify::program::Program;
use crate::isa::Flow;

/// What one block does to what is known.
#[derive(Default)]
struct Summary {
    changed: Subjects,
    /// What a branch may ask about from its start on, with no change in between.
    wanted: Subjects,
    constants: Vec<Fact>,
    /// The links that it makes of others, each with what would hold of that other if it were zero.
    copies: Vec<(u8, Fact)>,
    when_taken: Vec<Fact>,
    /// What would hold if it jumped through registers to address zero.
    when_jumping: Option<Fact>,
    /// What its call changes once it has chosen its way, and the address that it leaves.
    call: (Subjects, Option<Fact>),
}

pub(super) struct Conditions {
    blocks: Vec<Summary>,
    links: Subjects,
}

/// A block's facts before their subjects have numbers.
#[derive(Default)]
struct Raw {
    constants: Vec<(Subject, Span)>,
    copies: Vec<(Subject, (Subject, Span))>,
    when_taken: Vec<(Subject, Span)>,
    when_jumping: Option<(Subject, Span)>,
}

impl Conditions {
    /// `None` if no path can be ruled out.
    pub(super) fn new(
        program: &Program,
        budget: &mut Budget,
    ) -> Result<Option<Conditions>, AnalysisError> {
        let blocks = program.flow.blocks();
        let mut raw = Vec::from_iter(blocks.iter().map(|block| Raw::of(program, block)));
        let links = BTreeSet::from_iter(raw.iter().filter_map(|it| Some(it.when_jumping?.0)));
        budget.spend(program.steps.len() * links.len())?;
        for (block, raw) in blocks.iter().zip(&mut raw) {
            let copy = |&link: &Subject| {
                let Subject::Link(place) = link else { return None };
                let source = tested::link_before(program, block.instructions(), place)?;
                (source.0 != link).then_some((link, source))
            };
            raw.copies.extend(links.iter().filter_map(copy));
        }
        let subjects = most_tested(&raw);
        budget.spend(blocks.len() * subjects.len())?;
        let fact = |(subject, span)| {
            Some(Fact { subject: subjects.iter().position(|it| *it == subject)? as u8, span })
        };
        let facts = |list: &[(Subject, Span)]| list.iter().copied().filter_map(fact).collect();
        let copy = |(link, source)| Some((fact((link, Span::ZERO))?.subject, fact(source)?));
        let those = |is_wanted: &dyn Fn(Subject) -> bool| {
            subjects.iter().rev().fold(0, |set: Subjects, it| set << 1 | is_wanted(*it) as Subjects)
        };
        let changed_by = |part: core::ops::Range<usize>| {
            let mut written = Places::EMPTY;
            part.for_each(|index| tested::add_writes(program, index, &mut written));
            those(&|it| it.is_changed_by(&written))
        };
        let summary = |(block, raw): (&Block, &Raw)| {
            let own = block.instructions();
            let call = own.end - usize::from(matches!(block.flow(), Flow::Call(_)))..own.end;
            Summary {
                changed: match block.vgpr_msbs() {
                    Some(_) => changed_by(own.start..call.start),
                    None => Subjects::MAX,
                },
                wanted: 0,
                constants: facts(&raw.constants),
                copies: raw.copies.iter().copied().filter_map(copy).collect(),
                when_taken: facts(&raw.when_taken),
                when_jumping: raw.when_jumping.and_then(fact),
                call: match call.is_empty() {
                    true => (0, None),
                    false => (changed_by(call), tested::link(program, own.end - 1).and_then(fact)),
                },
            }
        };
        let mut conditions = Conditions {
            blocks: blocks.iter().zip(&raw).map(summary).collect(),
            links: those(&|it| matches!(it, Subject::Link(_))),
        };
        conditions.find_wanted(program, budget)?;
        Ok(conditions.blocks.iter().any(|it| it.wanted != 0).then_some(conditions))
    }

    fn find_wanted(&mut self, program: &Program, budget: &mut Budget) -> Result<(), AnalysisError> {
        let mut due = BTreeSet::from_iter(program.flow.order());
        while let Some(number) = due.pop_last() {
            let (own, next) = (&self.blocks[number], program.flow.blocks()[number].runs_next());
            let (ahead, ways) =
                next.fold((0, 1), |(set, ways), it| (set | self.blocks[it].wanted, ways + 1));
            budget.spend(ways)?;
            let asked = own.when_taken.iter().chain(&own.when_jumping).map(|it| it.subject);
            let at_end = asked.fold(ahead & !own.call.0, |set, it| set | 1 << it);
            let copied = own.copies.iter().filter(|it| at_end >> it.0 & 1 != 0);
            let wanted = copied.fold(at_end, |set, it| set | 1 << it.1.subject) & !own.changed;
            if wanted != own.wanted {
                self.blocks[number].wanted = wanted;
                due.extend(program.flow.comes_after(number));
            }
        }
        Ok(())
    }

    /// What is known at the start of the block `to`, on coming from the block `from` with `known` at
    /// the start of that. `None` if that cannot be.
    pub(super) fn along(
        &self,
        blocks: &[Block],
        known: &Known,
        [from, to]: [usize; 2],
    ) -> Option<Known> {
        let own = &self.blocks[from];
        if let Some(Fact { subject, span }) = own.when_jumping {
            let jump = Fact { subject, span: span.moved(blocks[to].address() as u32) };
            let facts = known.facts().iter().filter(|it| !it.is_about(own.changed));
            // To learn where a jump went would only tell apart paths that are alike.
            if facts.chain(&own.constants).any(|it| it.subject == subject && *it != jump) {
                return None;
            }
        }
        let mut known = known.clone();
        known.forget(own.changed);
        for &fact in &own.constants {
            known = known.and(fact)?;
        }
        for &(subject, source) in &own.copies {
            if let Some(value) = known.facts().iter().find(|it| it.subject == source.subject) {
                let span = value.span.moved(source.span.first.wrapping_neg());
                known = known.and(Fact { subject, span })?;
            }
        }
        for &fact in &own.when_taken {
            let span =
                if blocks[from].target() == Some(to) { fact.span } else { fact.span.rest()? };
            known = known.and(Fact { span, ..fact })?;
        }
        known.forget(own.call.0);
        if let Some(link) = own.call.1 {
            known = known.and(link)?;
        }
        known.forget(!self.blocks[to].wanted);
        Some(known)
    }

    /// What tells which calls a path is within.
    pub(super) fn links(&self, known: &Known) -> Vec<Fact> {
        known.facts().iter().copied().filter(|it| it.is_about(self.links)).collect()
    }
}

impl Raw {
    fn of(program: &Program, block: &Block) -> Raw {
        let mut raw = Raw::default();
        if block.vgpr_msbs().is_none() {
            return raw;
        }
        let mut written = Places::EMPTY;
        for index in block.instructions().rev() {
            if program.steps[index].class.contains(Class::SALU)
                && let Some(constant) = tested::constant(program, index)
                && !constant.0.is_changed_by(&written)
            {
                raw.constants.push(constant);
            }
            tested::add_writes(program, index, &mut written);
        }
        raw.when_taken = tested::when_taken(program, block);
        raw.when_jumping = tested::when_jumping(program, block);
        raw
    }
}

/// As many subjects as can be followed: those of returns, and then those that most branches test.
fn most_tested(blocks: &[Raw]) -> Vec<Subject> {
    let mut counts = BTreeMap::<Subject, usize>::new();
    for block in blocks {
        let asked = block.when_taken.iter().chain(&block.when_jumping).map(|it| it.0);
        let asked = asked.chain(block.copies.iter().map(|it| it.1.0));
        asked.for_each(|subject| *counts.entry(subject).or_default() += 1);
    }
    let mut subjects = Vec::from_iter(counts.keys().copied());
    subjects.sort_by_key(|it| (!matches!(it, Subject::Link(_)), Reverse(counts[it])));
    subjects.truncate(Subjects::BITS as usize);
    subjects
}
