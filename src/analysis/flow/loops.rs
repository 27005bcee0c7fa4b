//! Finds loops and their nesting, in nearly linear time.
//!
//! A block is a *header* if an edge leads back to it from below it in the depth-first search. Its
//! loop is all below it that can reach such an edge. Headers are taken innermost first, and each
//! loop is then merged into its header, so an outer loop crosses it in one step. An edge comes
//! into play only at the block that has both its ends below it. That keeps a second entrance from
//! drawing outside blocks into a loop, and has every edge followed once.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::replace;

use super::block::{Block, Loop};
use super::search::Search;

/// The loops, each followed by those inside it. Tells each block its innermost.
pub(super) fn find(blocks: &mut [Block], search: &Search) -> Vec<Loop> {
    let mut is_header = vec![false; blocks.len()];
    for edge in search.edges.iter().filter(|edge| edge.above == edge.to) {
        is_header[edge.to as usize] = true;
    }
    if !is_header.contains(&true) {
        return Vec::new();
    }
    let around = headers_around(blocks.len(), search);

    let mut loops: Vec<Loop> = Vec::new();
    for &block in &search.met {
        let outer = around[block as usize].and_then(|it| blocks[it as usize].innermost_loop);
        let block_loop = if is_header[block as usize] {
            let depth = outer.map_or(0, |outer| loops[outer as usize].depth) + 1;
            loops.push(Loop { header: block, parent: outer, depth, instructions: 0 });
            Some(loops.len() as u32 - 1)
        } else {
            outer
        };
        let block = &mut blocks[block as usize];
        block.innermost_loop = block_loop;
        if let Some(number) = block_loop {
            loops[number as usize].instructions += block.instructions.len() as u32;
        }
    }
    for number in (0..loops.len()).rev() {
        if let Some(parent) = loops[number].parent() {
            loops[parent].instructions += loops[number].instructions;
        }
    }
    nested(&loops, blocks)
}

/// Renumbers `loops`, of which each comes before those inside it, into the order of an outline.
fn nested(loops: &[Loop], blocks: &mut [Block]) -> Vec<Loop> {
    let mut family = vec![1; loops.len()];
    for number in (0..loops.len()).rev() {
        if let Some(parent) = loops[number].parent() {
            family[parent] += family[number];
        }
    }
    let mut outermost_first = Vec::from_iter(0..loops.len());
    outermost_first.sort_unstable_by_key(|&number| (loops[number].depth, loops[number].header));
    // The next free place inside each loop, and last that outside them all.
    let (mut places, mut free) = (vec![0; loops.len()], vec![0; loops.len() + 1]);
    let mut outline = loops.to_vec();
    for number in outermost_first {
        let own = loops[number];
        let around = own.parent().unwrap_or(loops.len());
        places[number] = free[around];
        free[around] += family[number];
        free[number] = places[number] + 1;
        outline[places[number] as usize] =
            Loop { parent: own.parent().map(|it| places[it]), ..own };
    }
    for block in blocks {
        block.innermost_loop = block.innermost_loop().map(|number| places[number]);
    }
    outline
}

/// For each block, the header of the innermost loop that it is in and does not head.
fn headers_around(count: usize, search: &Search) -> Vec<Option<u32>> {
    let edges = &search.edges;
    // Each edge is first listed under the block above it, and then as a way into a block or loop.
    let mut links = vec![END; edges.len()];
    let (mut below, mut ways_in) = (vec![END; count], vec![END; count]);
    for (number, edge) in edges.iter().enumerate() {
        links[number] = replace(&mut below[edge.above as usize], number as u32);
    }

    let mut around = vec![None; count];
    let mut merged = Merged((0..count as u32).collect());
    let mut work = Vec::with_capacity(count);
    for &header in search.met.iter().rev() {
        let mut next = below[header as usize];
        while let Some(edge) = edges.get(next as usize) {
            let number = next;
            next = links[number as usize];
            if edge.to == header {
                work.push(edge.from);
            } else {
                let list = &mut ways_in[merged.outermost(edge.to) as usize];
                links[number as usize] = replace(list, number);
            }
        }
        while let Some(block) = work.pop() {
            let block = merged.outermost(block) as usize;
            if block != header as usize {
                around[block] = Some(header);
                merged.0[block] = header;
                let mut next = replace(&mut ways_in[block], END);
                while let Some(edge) = edges.get(next as usize) {
                    work.push(edge.from);
                    next = links[next as usize];
                }
            }
        }
    }
    around
}

/// The end of a list of edges, of which each links to the next.
const END: u32 = u32::MAX;

/// For each block, a header that it has been merged into, or else itself.
struct Merged(Vec<u32>);

impl Merged {
    /// The header of the largest loop so far that has `block`. Halves the way for the next call.
    fn outermost(&mut self, mut block: u32) -> u32 {
        while self.0[block as usize] != block {
            let further = self.0[self.0[block as usize] as usize];
            self.0[block as usize] = further;
            block = further;
        }
        block
    }
}
