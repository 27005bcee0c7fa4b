//! The two ways to go along every path: back from one instruction, and forward from the start.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::code::Code;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::Block;
use crate::analysis::verify::class::Class;
use crate::isa::Flow;

/// An engine that carries a state forward.
pub(super) trait Carrier {
    type State: Clone;

    /// Takes the state through a block.
    fn run(
        &mut self,
        code: &mut Code,
        block: &Block,
        state: &mut Self::State,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError>;

    /// Takes it past the call that ends `block`. What a subroutine leaves open comes by its returns.
    fn pass_call(&self, block: &Block, state: &mut Self::State);

    /// Adds one state to another, and says whether that grew.
    fn join(known: &mut Self::State, more: &Self::State) -> bool;
}

impl Code<'_> {
    /// Goes back from the instruction at `index` along every path, until `visit` gives `false`. That
    /// is given the path's state and each instruction's classes, with its index unless it is a fix's.
    pub(super) fn walk_back<S: Copy + Ord>(
        &self,
        index: usize,
        mut state: S,
        budget: &mut Budget,
        mut visit: impl FnMut(&mut S, Class, Option<usize>) -> bool,
    ) -> Result<(), AnalysisError> {
        let (flow, blocks) = (self.program.flow, self.program.flow.blocks());
        let mut block = flow.block_of(index);
        let (mut end, mut work, mut seen) = (index, Vec::new(), BTreeSet::new());
        let mut is_open = self.inserted(index).is_none_or(|it| visit(&mut state, it.class, None));
        loop {
            let (start, mut at) = (blocks[block].instructions().start, end);
            while is_open && at > start {
                at -= 1;
                is_open = visit(&mut state, self.classes[at], Some(at))
                    && self.inserted(at).is_none_or(|it| visit(&mut state, it.class, None));
            }
            budget.spend(1 + end - at)?;
            if is_open {
                work.extend(
                    flow.comes_after(block).map(|it| (it, state)).filter(|&it| seen.insert(it)),
                );
            }
            let Some(next) = work.pop() else { return Ok(()) };
            ((block, state), is_open) = (next, true);
            end = blocks[block].instructions().end;
        }
    }

    /// Carries `entry` forward until nothing changes.
    pub(super) fn carry_forward<C: Carrier>(
        &mut self,
        carrier: &mut C,
        entry: C::State,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        let flow = self.program.flow;
        // Blocks are named here by their turn in the order, so that the earliest is taken first.
        let (order, mut turn_of) = (Vec::from_iter(flow.order()), vec![0; flow.blocks().len()]);
        order.iter().enumerate().for_each(|(turn, &block)| turn_of[block] = turn);
        let turn_of = &turn_of;
        let edges_to =
            |to: usize| flow.comes_after(to).map(move |from| (turn_of[from], turn_of[to]));
        let mut edges = Vec::from_iter(flow.order().flat_map(edges_to));
        edges.sort_unstable();

        let (mut states, mut work) = (vec![None; order.len()], BTreeSet::new());
        let reach =
            |states: &mut [Option<C::State>], work: &mut BTreeSet<usize>, turn, state: &_| {
                let slot: &mut Option<_> = &mut states[turn];
                if slot.as_mut().is_none_or(|known| C::join(known, state)) {
                    slot.get_or_insert_with(|| state.clone());
                    work.insert(turn);
                }
            };
        flow.entries().for_each(|block| reach(&mut states, &mut work, turn_of[block], &entry));
        while let Some(turn) = work.pop_first() {
            let Some(mut state) = states[turn].clone() else { continue };
            let block = &flow.blocks()[order[turn]];
            budget.spend(block.instructions().len())?;
            carrier.run(self, block, &mut state, budget)?;
            let own = edges[edges.partition_point(|it| it.0 < turn)..].iter();
            for &(_, next) in own.take_while(|it| it.0 == turn) {
                reach(&mut states, &mut work, next, &state);
            }
            if let (Flow::Call(_), Some(next)) = (block.flow(), block.next()) {
                carrier.pass_call(block, &mut state);
                reach(&mut states, &mut work, turn_of[next], &state);
            }
        }
        Ok(())
    }
}
