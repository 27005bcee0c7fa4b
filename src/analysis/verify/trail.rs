//! The way from a finding's cause to its instruction: how long it is, which branches it takes, and
//! whether there is any other.
//!
//! The search goes backwards from the instruction, nearest first. It carries a number, the *room*,
//! which the rule lowers as it passes what guards against the fault. A path that has none left is
//! safe, and so is one that comes to the function's start.

use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::string::ToString;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::finding::{Branch, Finding};
use crate::analysis::budget::Budget;
use crate::analysis::flow::ControlFlow;
use crate::isa::Flow;

/// A block as some of the paths run it, and the nodes that come just before it on those.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) block: u32,
    pub(super) before: Vec<u32>,
}

/// A node that the search has come to, from the visit at `later`.
#[derive(Clone, Copy)]
struct Visit {
    node: usize,
    room: u8,
    later: usize,
}

/// The shortest path with the fault.
struct Found {
    distance: usize,
    /// The blocks from the cause's to the instruction's.
    blocks: Vec<usize>,
    has_safe_path: bool,
}

pub(super) struct Trails<'a> {
    flow: &'a ControlFlow<'a>,
    /// Empty if each block is one node.
    nodes: &'a [Node],
    /// Findings are still given when this has run out, but without their trails.
    pub(super) budget: Budget,
}

impl<'a> Trails<'a> {
    pub(super) fn new(flow: &'a ControlFlow<'a>, nodes: &'a [Node]) -> Trails<'a> {
        Trails { flow, nodes, budget: Budget::new(flow.instructions().len()) }
    }

    /// Gives the shortest trail to each of `findings` that has a cause and no trail yet. What guards
    /// against those is not known here, so any other way in counts as a safe one.
    pub(super) fn complete(flow: &'a ControlFlow<'a>, findings: &mut [Finding]) {
        let mut trails = Trails::new(flow, &[]);
        for finding in findings.iter_mut().filter(|it| it.distance.is_none()) {
            let places = [finding.cause, Some(finding.address)].map(|it| flow.index_of(it?));
            let [Some(cause), Some(index)] = places else { continue };
            trails.trace_shortest(finding, [cause, index]);
        }
    }

    /// The same for one finding, between two instructions.
    pub(super) fn trace_shortest(&mut self, finding: &mut Finding, ends: [usize; 2]) {
        let found = self.search(self.flow.block_of(ends[1]), ends, 0, true, |_, _| Some(0));
        self.describe(finding, found);
    }

    /// Gives `finding` its trail, between two instructions of which the second is in `node`. `pass`
    /// gives the room that is left before the instruction at an index.
    pub(super) fn trace(
        &mut self,
        finding: &mut Finding,
        node: usize,
        ends: [usize; 2],
        room: u8,
        pass: impl Fn(usize, u8) -> Option<u8>,
    ) {
        let found = self.search(node, ends, room, false, pass);
        self.describe(finding, found);
    }

    fn block(&self, node: usize) -> usize {
        self.nodes.get(node).map_or(node, |it| it.block as usize)
    }

    fn before(&self, node: usize) -> Vec<usize> {
        match self.nodes.get(node) {
            Some(node) => node.before.iter().map(|&it| it as usize).collect(),
            None => self.flow.comes_after(node).collect(),
        }
    }

    fn search(
        &mut self,
        node: usize,
        [cause, index]: [usize; 2],
        room: u8,
        joins_are_safe: bool,
        pass: impl Fn(usize, u8) -> Option<u8>,
    ) -> Option<Found> {
        let blocks = self.flow.blocks();
        if (blocks[self.block(node)].instructions().start..index).contains(&cause) {
            let distance = index - cause - 1;
            return Some(Found { distance, blocks: Vec::new(), has_safe_path: false });
        }
        let mut visits = alloc::vec![Visit { node, room, later: 0 }];
        let (mut work, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), BTreeSet::new());
        // Other nodes of the instruction's block stand for paths without the fault.
        let own_block = self.block(node) as u32;
        self.budget.spend(self.nodes.len()).ok()?;
        let mut has_safe_path = self.nodes.iter().filter(|it| it.block == own_block).count() > 1;
        let mut nearest: Option<(usize, usize)> = None;
        while let Some(Reverse((distance, number))) = work.pop() {
            if has_safe_path && nearest.is_some_and(|(least, _)| least <= distance) {
                break;
            }
            let Visit { node, room, .. } = visits[number];
            let own = blocks[self.block(node)].instructions();
            let end = if number == 0 { index } else { own.end };
            let has_cause = (own.start..end).contains(&cause);
            let start = if has_cause { cause + 1 } else { own.start };
            self.budget.spend(end - start + 1).ok()?;
            let distance = distance + (end - start);
            let Some(room) = (start..end).rev().try_fold(room, |room, at| pass(at, room)) else {
                has_safe_path = true;
                continue;
            };
            if has_cause {
                nearest = nearest.filter(|it| it.0 <= distance).or(Some((distance, number)));
                continue;
            }
            let before = self.before(node);
            self.budget.spend(before.len()).ok()?;
            has_safe_path |= before.is_empty()
                || self.flow.entries().any(|it| it == self.block(node))
                || joins_are_safe && before.len() > 1;
            for node in before.into_iter().filter(|&node| seen.insert((node, room))) {
                work.push(Reverse((distance, visits.len())));
                visits.push(Visit { node, room, later: number });
            }
        }
        let (distance, first) = nearest?;
        let path = core::iter::successors(Some(first), |&it| (it != 0).then(|| visits[it].later));
        let blocks = path.map(|it| self.block(visits[it].node)).collect();
        Some(Found { distance, blocks, has_safe_path })
    }

    fn describe(&self, finding: &mut Finding, found: Option<Found>) {
        finding.on_every_path = found.as_ref().is_some_and(|it| !it.has_safe_path);
        let Some(Found { distance, blocks, .. }) = found else { return };
        finding.distance = Some(distance as u32);
        let branch = |pair: &[usize]| {
            let from = &self.flow.blocks()[pair[0]];
            let last = &self.flow.instructions()[from.instructions().end - 1];
            let is_choice = !matches!(from.flow(), Flow::Next | Flow::Jump(Some(_)));
            let is_taken =
                !matches!(from.flow(), Flow::Conditional(_)) || from.next() != Some(pair[1]);
            is_choice.then(|| Branch { address: last.address(), is_taken, text: last.to_string() })
        };
        let branches = blocks.windows(2).filter_map(branch);
        finding.branches = branches.take(Finding::MOST_BRANCHES).collect();
    }
}
