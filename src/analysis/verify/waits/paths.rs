//! What the paths bring to the start of each block.
//!
//! Without [`Conditions`] a block has one *node*, where all of its paths are joined. With them, paths
//! that know different things and have different operations in flight stay apart, in a few nodes.

use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem::swap;

use super::conditions::Conditions;
use super::in_flight::{Pending, join};
use super::known::{Fact, Known};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::ControlFlow;
use crate::analysis::verify::trail::Node;

/// The most bytes that are kept for the starts of all blocks together.
const MOST_KEPT: usize = 160 << 20;

/// The most nodes of one block within the same calls.
const MOST_APART: usize = 8;

/// What some paths have at the start of a block.
#[derive(Clone, Default)]
pub(super) struct Start {
    pub(super) list: Vec<Pending>,
    /// Whether on any of them nothing has been put in the LDS.
    pub(super) lds_is_blank: bool,
    is_due: bool,
}

/// What is added to keep paths apart.
struct Apart<'a> {
    conditions: &'a Conditions,
    nodes: Vec<Node>,
    known: Vec<Known>,
    /// The nodes of each block within each set of calls.
    groups: BTreeMap<(usize, Vec<Fact>), Vec<usize>>,
}

pub(super) struct Paths<'a> {
    flow: &'a ControlFlow<'a>,
    apart: Option<Apart<'a>>,
    starts: Vec<Start>,
    kept: usize,
    /// Each block's place in the flow's order, and that of the block at hand.
    rank: Vec<u32>,
    now: u32,
    /// The nodes to walk, by rank. A change that goes backwards waits for the next round. So the
    /// latches of nested loops send theirs round together, and not each by itself through all the
    /// loops inside it.
    first_round: vec::IntoIter<usize>,
    rounds: [BinaryHeap<Reverse<(u32, u32)>>; 2],
}

impl<'a> Paths<'a> {
    pub(super) fn new(flow: &'a ControlFlow<'a>, conditions: Option<&'a Conditions>) -> Paths<'a> {
        let count = flow.blocks().len();
        let mut rank = vec![0; count];
        flow.order().enumerate().for_each(|(place, block)| rank[block] = place as u32);
        let (nodes, known, groups) = Default::default();
        let apart = conditions.map(|conditions| Apart { conditions, nodes, known, groups });
        let (starts, first_round) = match apart {
            Some(_) => Default::default(),
            None => (
                vec![Start { is_due: true, ..Start::default() }; count],
                Vec::from_iter(flow.order()),
            ),
        };
        let (first_round, rounds) = (first_round.into_iter(), Default::default());
        Paths { flow, apart, starts, kept: 0, rank, now: 0, first_round, rounds }
    }

    /// The node to walk next, its block, and what that starts with.
    #[inline]
    pub(super) fn next(&mut self) -> Option<(usize, usize, &Start)> {
        let node = self.first_round.next().or_else(|| {
            let [round, next_round] = &mut self.rounds;
            if round.is_empty() {
                swap(round, next_round);
            }
            round.pop().map(|Reverse((_, node))| node as usize)
        })?;
        let block = self.apart.as_ref().map_or(node, |it| it.nodes[node].block as usize);
        (self.now, self.starts[node].is_due) = (self.rank[block], false);
        Some((node, block, &self.starts[node]))
    }

    /// Brings a sorted list to the block `to`, if a path through the node `from` can go there.
    /// With no node it comes from outside the graph.
    #[inline]
    pub(super) fn arrive(
        &mut self,
        from: Option<usize>,
        to: usize,
        (list, lds_is_blank): (&[Pending], bool),
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        let (node, mut has_changed) = match self.apart {
            _ if !self.flow.blocks()[to].is_reachable() => return Ok(()),
            None if list.is_empty() && !lds_is_blank => return Ok(()),
            None => (to, false),
            Some(_) => match self.node_for(from, to, (list, lds_is_blank), budget)? {
                Some(found) => found,
                None => return Ok(()),
            },
        };
        let start = &mut self.starts[node];
        let before = start.list.len();
        has_changed |= join(&mut start.list, list) || lds_is_blank && !start.lds_is_blank;
        start.lds_is_blank |= lds_is_blank;
        if has_changed && !start.is_due {
            start.is_due = true;
            let round = usize::from(self.rank[to] <= self.now);
            self.rounds[round].push(Reverse((self.rank[to], node as u32)));
        }
        self.kept += (start.list.len() - before) * size_of::<Pending>();
        if self.kept > MOST_KEPT {
            return Err(AnalysisError::TooTangled);
        }
        budget.spend(before)
    }

    /// The node of `to` that a path joins, and whether less is known there for it.
    fn node_for(
        &mut self,
        from: Option<usize>,
        to: usize,
        (list, lds_is_blank): (&[Pending], bool),
        budget: &mut Budget,
    ) -> Result<Option<(usize, bool)>, AnalysisError> {
        let Some(Apart { conditions, nodes, known, groups }) = &mut self.apart else {
            return Ok(None);
        };
        let brought = from.map_or(Some(Known::default()), |from| {
            let block = nodes[from].block as usize;
            conditions.along(self.flow.blocks(), &known[from], [block, to])
        });
        let Some(brought) = brought else { return budget.spend(1).map(|()| None) };
        let group = groups.entry((to, conditions.links(&brought))).or_default();
        budget.spend(1 + group.len() * (list.len() + brought.facts().len().pow(2)))?;

        let has_same_facts = |node: &usize| known[*node] == brought;
        let has_same_list = |node: &usize| {
            self.starts[*node].list == list && self.starts[*node].lds_is_blank == lds_is_blank
        };
        let lost = |node: &usize| known[*node].facts().len() - known[*node].shared_with(&brought);
        let alike = group.iter().copied();
        let chosen = (alike.clone().find(has_same_facts))
            .or_else(|| alike.clone().filter(has_same_list).min_by_key(lost))
            .or_else(|| (alike.len() >= MOST_APART).then(|| alike.min_by_key(lost))?);
        let (node, has_changed) = match chosen {
            Some(node) => (node, known[node].meet(&brought)),
            None => {
                self.kept += 2 * size_of::<(Node, Known, Start)>() + size_of_val(brought.facts());
                group.push(nodes.len());
                nodes.push(Node { block: to as u32, before: Vec::new() });
                known.push(brought);
                self.starts.push(Start::default());
                (nodes.len() - 1, true)
            }
        };
        let before = &mut nodes[node].before;
        if let Some(from) = from
            && let Err(place) = before.binary_search(&(from as u32))
        {
            before.insert(place, from as u32);
        }
        Ok(Some((node, has_changed)))
    }

    /// The nodes, or none if each block is one.
    pub(super) fn into_nodes(self) -> Vec<Node> {
        self.apart.map_or_else(Vec::new, |it| it.nodes)
    }
}
