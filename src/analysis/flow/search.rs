//! A depth-first search from the first block, on a stack of its own so that no depth overflows.

use alloc::vec;
use alloc::vec::Vec;

use super::block::Block;

/// An edge, and the deepest block of the search's tree that has both ends at or below it. For an
/// edge that closes a cycle, that is `to`.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) above: u32,
}

/// The reachable blocks and their edges.
pub(super) struct Search {
    /// The blocks as they were first met.
    pub(super) met: Vec<u32>,
    /// The blocks as they were left, last first.
    pub(super) order: Vec<u32>,
    pub(super) edges: Vec<Edge>,
}

impl Search {
    /// `second_entry` is searched last, as if the first block led to it.
    pub(super) fn new(blocks: &[Block], second_entry: Option<usize>) -> Search {
        const UNMET: u32 = u32::MAX;
        let room = || Vec::with_capacity(blocks.len());
        let mut search =
            Search { met: room(), order: room(), edges: Vec::with_capacity(2 * blocks.len()) };
        if blocks.is_empty() {
            return search;
        }
        let mut when = vec![UNMET; blocks.len()];
        when[0] = 0;
        search.met.push(0);
        // Each block on the way, and how many of its successors have been tried.
        let mut stack = Vec::<(u32, u32)>::with_capacity(blocks.len());
        stack.push((0, 0));
        while let Some((from, tried)) = stack.last_mut() {
            let from = *from;
            let Some(to) = blocks[from as usize].successor(*tried as usize) else {
                if let Some(entry) = second_entry.filter(|&it| from == 0 && when[it] == UNMET) {
                    when[entry] = search.met.len() as u32;
                    search.met.push(entry as u32);
                    stack.push((entry as u32, 0));
                } else {
                    search.order.push(from);
                    stack.pop();
                }
                continue;
            };
            *tried += 1;
            let above = if when[to] == UNMET {
                when[to] = search.met.len() as u32;
                search.met.push(to as u32);
                stack.push((to as u32, 0));
                from
            } else {
                // All that was met since a block went on the stack lies below that block.
                let older = stack.partition_point(|(block, _)| when[*block as usize] <= when[to]);
                stack[older - 1].0
            };
            search.edges.push(Edge { from, to: to as u32, above });
        }
        search.order.reverse();
        search
    }
}
