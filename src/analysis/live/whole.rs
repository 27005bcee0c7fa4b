//! Finds where `exec` has every lane on, on every path.

use alloc::vec;
use alloc::vec::Vec;

use super::masks::{self, ALL_LANES, EXEC, How, run_of};
use super::steps::Steps;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::ControlFlow;

/// Where `exec` is whole. A lane that is off when the function starts has nothing to keep, so there it
/// counts as whole.
pub(super) struct Whole {
    /// For each instruction that asks, bit N says so of the time before its assignment N, and bit 0 of
    /// its start.
    pub(super) before: Vec<u8>,
    /// For each block, at its end.
    pub(super) at_end: Vec<bool>,
}

/// `numbers` has each instruction's among the `steps`.
pub(super) fn find(
    flow: &ControlFlow,
    steps: &Steps,
    numbers: &[u32],
    budget: &mut Budget,
) -> Result<Whole, AnalysisError> {
    let (count, exec) = (flow.blocks().len(), run_of(EXEC, masks::dwords(flow)));
    let mut found = Whole { before: vec![0; numbers.len()], at_end: vec![false; count] };
    // For each block, a bit for each scalar register whose lanes are all on at its start.
    let (mut starts, mut is_stale) = (vec![u128::MAX; count], vec![false; count]);
    if count > 0 {
        (starts[0], is_stale[0]) = (exec | run_of(ALL_LANES, 2), true);
    }
    let all = &steps.all[..];
    while is_stale.contains(&true) {
        budget.spend(count)?;
        for number in flow.order() {
            if !core::mem::take(&mut is_stale[number]) {
                continue;
            }
            let (mut whole, block) = (starts[number], &flow.blocks()[number]);
            let (mut is_whole, mut folded) = (whole & exec == exec, masks::folded(whole));
            let own = &numbers[block.instructions()];
            budget.spend(own.len())?;
            let own = own.iter().map(|&step| &all[step as usize]);
            let mut rest = own.zip(&mut found.before[block.instructions()]);
            while let Some((step, before)) =
                rest.find(|(step, _)| step.concerns_whole || step.masks & folded != 0)
            {
                *before = is_whole.into();
                for (order, it) in steps.assignments(step).iter().enumerate() {
                    *before |= u8::from(is_whole) << order;
                    let [a, b] = it.from.map(|source| whole >> source);
                    let made = match it.how {
                        How::And => a & b,
                        How::Or => a | b,
                        How::PartOfOr => 0,
                    };
                    let written = run_of(it.to, it.dwords);
                    whole = whole & !written | made << it.to & written;
                    is_whole = whole & exec == exec;
                }
                folded = masks::folded(whole);
            }
            found.at_end[number] = is_whole;
            for next in (0..).map_while(|place| block.successor(place)) {
                is_stale[next] |= starts[next] & !whole != 0;
                starts[next] &= whole;
            }
        }
    }
    Ok(found)
}
