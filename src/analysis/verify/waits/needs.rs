//! The waits that mending puts in. The walk of `missing.rs` goes on as if each were made, so one walk
//! gives them all. Only if some can stand further ahead is there a second, with those in place.

use alloc::vec::Vec;

use super::ahead::{Ahead, Hoisting};
use super::conditions::Conditions;
use super::in_flight::{CALLER, Counting};
use super::memory::Memory;
use super::missing::{Lack, Missing, keep_worst};
use super::walk::walk;
use crate::Counter::{self, *};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::cure::Cure;
use crate::analysis::verify::fix::Edit;
use crate::analysis::verify::mend::{Fault, Need};
use crate::analysis::verify::program::Program;

/// What LLVM's calling convention has a function wait for at its start.
const LEFT_BY_CALLER: [Counter; 8] =
    [Vmcnt, Expcnt, Lgkmcnt, Loadcnt, Samplecnt, Bvhcnt, Dscnt, Kmcnt];

/// With `hoists`, waits are kept out of loops. Also says whether they hold on every path in the graph.
pub(in crate::analysis::verify) fn find(
    program: &Program,
    hoists: bool,
    budget: &mut Budget,
) -> Result<(Vec<Need>, bool), AnalysisError> {
    let (counters, memory) = (&Counting::new(program.subtarget()), &Memory::new(program));
    let lacks_on = |conditions: Option<&Conditions>, ahead: &Ahead, budget: &mut Budget| {
        let mut missing = Missing::new(program, counters, memory);
        missing.mends = true;
        let mut watcher = Hoisting { missing, ahead };
        walk(program, counters, conditions, &mut watcher, budget)?;
        let mut lacks = watcher.missing.into_lacks();
        if conditions.is_some() {
            keep_worst(&mut lacks);
        }
        Ok::<_, AnalysisError>(lacks)
    };
    let plain = &Ahead::default();
    let on_possible_paths = || {
        let budget = &mut Budget::new(program.steps.len());
        let conditions = Conditions::new(program, budget).ok()??;
        Some((lacks_on(Some(&conditions), plain, budget).ok()?, Some(conditions)))
    };
    let on_all = |budget: &mut Budget| Ok((lacks_on(None, plain, budget)?, None));
    let (mut lacks, conditions) = if program.flow.has_returns() {
        on_possible_paths().map_or_else(|| on_all(budget), Ok)?
    } else {
        // Code may count on paths that cannot be run, but hardly if it plainly lacks a wait, and lacks
        // more than it has.
        let is_plain = |it: &Lack| {
            let block = &program.flow.blocks()[program.flow.block_of(it.index)];
            it.producer == CALLER
                || (block.instructions().start..it.index).contains(&(it.producer as usize))
        };
        let own = || program.steps.iter().filter(|it| it.class.contains(Class::WAIT)).count();
        let all = on_all(budget)?;
        let may_be_right = !all.0.is_empty()
            && (!all.0.iter().any(is_plain)
                || program.classes.contains(Class::WAIT) && all.0.len() <= own());
        may_be_right.then(on_possible_paths).flatten().unwrap_or(all)
    };

    let of_caller = lacks.iter().find(|it| it.producer == CALLER).copied();
    let mut ahead = Ahead::default();
    if hoists {
        ahead = Ahead::of(program, counters, &lacks, budget)?;
    }
    ahead.awaits_caller = of_caller.is_some();
    if !ahead.is_empty() {
        lacks = lacks_on(conditions.as_ref(), &ahead, budget)?;
    }

    // The caller may have left more kinds of work than the walk follows.
    let own = LEFT_BY_CALLER.into_iter().filter(|&it| program.subtarget().counter(it).is_some());
    let opening = of_caller.into_iter().flat_map(|mut lack| {
        (lack.count, lack.ahead) = (0, Some((0, Edit::Insert)));
        own.clone().map(move |counter| Need { cure: Cure::Wait(counter, 0), ..need(&lack) })
    });
    Ok((opening.chain(lacks.iter().map(need)).collect(), conditions.is_none()))
}

fn need(lack: &Lack) -> Need {
    let Lack { check, index, register, .. } = *lack;
    let cause = (lack.producer != CALLER).then_some(lack.producer as usize);
    let (at, edit) = lack.ahead.unwrap_or((index, Edit::Insert));
    let fault = Fault { check, index, cause, register };
    Need { fault, at, edit, cure: Cure::Wait(lack.counter, lack.count) }
}
