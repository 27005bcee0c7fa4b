//! Finds where `exec` has every lane on, on every path.

use alloc::vec;
use alloc::vec::Vec;

use super::event::{ALL_LANES, EXEC, Event, Events, How, run_of};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::ControlFlow;

/// Marks the events that ask, and says of each block whether `exec` is whole at its end. A lane
/// that is off when the function starts has nothing to keep, so there it counts as whole.
pub(super) fn mark(
    flow: &ControlFlow,
    events: &mut Events,
    mask_dwords: u8,
    budget: &mut Budget,
) -> Result<Vec<bool>, AnalysisError> {
    let (count, exec) = (flow.blocks().len(), run_of(EXEC, mask_dwords));
    // For each block, a bit for each scalar register whose lanes are all on at its start.
    let mut starts = vec![u128::MAX; count];
    let (mut is_stale, mut ends_whole) = (vec![false; count], vec![false; count]);
    if count > 0 {
        (starts[0], is_stale[0]) = (exec | run_of(ALL_LANES, 2), true);
    }
    while is_stale.contains(&true) {
        budget.spend(count)?;
        for number in flow.order() {
            if !core::mem::take(&mut is_stale[number]) {
                continue;
            }
            let (mut whole, own) = (starts[number], &mut events.all[events.blocks[number].clone()]);
            budget.spend(own.len())?;
            for event in own {
                match event {
                    Event::ReadAnyLane { is_whole, .. } => *is_whole = whole & exec == exec,
                    Event::Assign(it) => {
                        let written = run_of(it.to, it.dwords);
                        it.ends_whole = written & exec != 0 && whole & exec == exec;
                        let [a, b] = it.from.map(|source| whole >> source);
                        let made = match it.how {
                            How::And => a & b,
                            How::Or => a | b,
                            How::PartOfOr => 0,
                        };
                        whole = whole & !written | made << it.to & written;
                    }
                    _ => {}
                }
            }
            ends_whole[number] = whole & exec == exec;
            for next in flow.blocks()[number].successors() {
                is_stale[next] |= starts[next] & !whole != 0;
                starts[next] &= whole;
            }
        }
    }
    Ok(ends_whole)
}
