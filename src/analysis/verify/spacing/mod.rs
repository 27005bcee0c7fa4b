//! The rule `spacing`: the *hazards*, which are dependences that the hardware does not detect and
//! that no counter of `s_waitcnt` stands for.
//!
//! A hazard opens at a *first* instruction, and does harm if it is still open at a *second*. What
//! ends it depends on the processor: a distance, another kind of instruction, or a wait for a field
//! of `s_waitcnt_depctr`. Whatever is put in to end one is its *guard*.
//!
//! `families/` has each processor's rules as data. They come in three forms, each with its engine:
//!
//! | Form | Ends | Engine |
//! |---|---|---|
//! | [`Hazard`](hazard::Hazard) | Within a few instructions | `search.rs` looks back from the second |
//! | [`Sequence`](sequence::Sequence) | Only by a guard | `follow.rs` carries sets of SGPRs forward |
//! | [`Lone`](family::Lone) | | Its own function looks at one instruction and around it |
//!
//! `clause.rs` has the rule about a run of memory instructions, and `expert.rs` gfx12's expert mode.
//! Each engine goes on as if the fixes found so far were made, so one missing guard is one finding.

mod clause;
mod code;
mod expert;
mod families;
mod family;
mod follow;
mod hazard;
mod operands;
mod paths;
mod search;
mod sequence;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

#[cfg(feature = "assemble")]
pub(super) use self::code::Lack;
use self::code::{Code, Purpose};
use self::sequence::Sequence;
use super::check::Check;
use super::class::Class;
use super::cure::Cure;
use super::finding::Finding;
use super::program::Program;
use crate::Subtarget;
use crate::abi::KernelDescriptor;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;

/// Whether the processor's hazards are known.
pub(super) fn is_known(subtarget: &Subtarget) -> bool {
    families::of(subtarget).is_some()
}

pub(super) fn find(
    program: &Program,
    descriptor: Option<&KernelDescriptor>,
    budget: &mut Budget,
    findings: &mut Vec<Finding>,
) -> Result<(), AnalysisError> {
    match apply(program, descriptor, Purpose::Findings, [], budget)? {
        Some(code) => code.report(findings),
        None => {
            let first = program.flow.instructions().first();
            findings.extend(first.map(|it| Finding::at(Check::UnknownProcessor, it)));
        }
    }
    Ok(())
}

/// The indices of the waits for counters that also end a hazard, and so must stay as they are.
pub(super) fn guards(
    program: &Program,
    budget: &mut Budget,
) -> Result<BTreeSet<usize>, AnalysisError> {
    let waits =
        (0..program.steps.len()).filter(|&it| program.steps[it].class.contains(Class::WAIT));
    let code = apply(program, None, Purpose::Guards, [], budget)?;
    Ok(code.map_or_else(|| waits.collect(), |code| code.guards))
}

/// Some cures, the index of the instruction that they go before, and the instructions that they add.
pub(super) type Assumed<'a> = (&'a [Cure], usize, u8);

/// The guards that are missing once `waits` are in place. `None` if the hazards are not known.
#[cfg(feature = "assemble")]
pub(super) fn lacks<'w>(
    program: &Program,
    descriptor: Option<&KernelDescriptor>,
    waits: impl IntoIterator<Item = Assumed<'w>>,
    budget: &mut Budget,
) -> Result<Option<Vec<Lack>>, AnalysisError> {
    Ok(apply(program, descriptor, Purpose::Cures, waits, budget)?.map(|code| code.lacks))
}

fn apply<'a, 'w>(
    program: &'a Program<'a>,
    descriptor: Option<&'a KernelDescriptor>,
    purpose: Purpose,
    waits: impl IntoIterator<Item = Assumed<'w>>,
    budget: &mut Budget,
) -> Result<Option<Code<'a>>, AnalysisError> {
    let Some((family, chips)) = families::of(program.subtarget()) else { return Ok(None) };
    let mut code = Code::new(program, descriptor, chips, purpose);
    waits.into_iter().for_each(|(cures, index, added)| code.assume(index, cures, added));
    // The other engines' cures end many of the hazards of rewritten SGPRs, so mending takes those last.
    let is_late = |it: &&Sequence| purpose == Purpose::Cures && it.ends_with_function;
    for sequence in family.sequences.iter().filter(|it| !is_late(it)) {
        follow::find(&mut code, sequence, budget)?;
    }
    if family.has_expert_mode {
        expert::find(&mut code, budget)?;
    }
    search::find(&mut code, family, budget)?;
    for rule in family.lone {
        if !rule.chips.intersects(chips) || !rule.class.intersects(code.all) {
            continue;
        }
        for index in 0..code.classes.len() {
            if code.classes[index].intersects(rule.class) {
                (rule.check)(&mut code, index, budget)?;
            }
        }
    }
    for sequence in family.sequences.iter().filter(is_late) {
        follow::find(&mut code, sequence, budget)?;
    }
    Ok(Some(code))
}
