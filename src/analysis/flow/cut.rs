//! Cuts a function into blocks, and joins them.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, Gap, Indirect, block_of};
use super::code::Code;
use super::indirect::Targets;
use super::{far, indirect};
use crate::isa::{Disassembled, Flow};

/// An instruction that control does not simply go on from.
#[derive(Clone, Copy)]
struct Exit {
    index: usize,
    flow: Flow,
    /// The instruction that it jumps to or calls.
    target: Option<usize>,
    gap: Option<Gap>,
}

/// A bit for each instruction that starts a block, and one for the end.
struct Starts(Vec<u64>);

impl Starts {
    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    /// In order. There are about `count`.
    fn list(&self, count: usize) -> Vec<u32> {
        let mut list = Vec::with_capacity(count);
        for (first, mut bits) in (0..).step_by(64).zip(self.0.iter().copied()) {
            while bits != 0 {
                list.push(first + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
        list
    }
}

/// The blocks of `code` in the order of their addresses. None is marked reachable yet.
pub(super) fn blocks(code: Code, second_entry: Option<usize>) -> Vec<Block> {
    let mut exits = exits(code);
    let mut starts = Starts(vec![0; code.all.len() / 64 + 1]);
    code.ends.iter().copied().chain([0]).chain(second_entry).for_each(|it| starts.insert(it));
    for exit in &exits {
        starts.insert(exit.index + 1);
        starts.insert(exit.target.unwrap_or(0));
    }
    let sums = follow_far_jumps(code, &mut exits, &mut starts);
    forget_entered_sums(code, &sums, &mut exits, &starts);
    let blocks = joined(code, &exits, &starts);

    let found = indirect::follow(code, &blocks, second_entry);
    if found.is_empty() {
        return blocks;
    }
    let addresses = found.values().flat_map(|it| it.returns.iter().chain(&it.others));
    addresses.filter_map(|&it| code.find(it).ok()).for_each(|index| starts.insert(index));
    forget_entered_sums(code, &sums, &mut exits, &starts);
    let mut blocks = joined(code, &exits, &starts);
    for (index, targets) in found {
        add_targets(code, &mut blocks, index, &targets);
    }
    blocks
}

fn exits(code: Code) -> Vec<Exit> {
    let (mut exits, mut rest) = (Vec::with_capacity(code.all.len() / 16), code.all.iter());
    let goes_on = |step: &Disassembled| match step {
        Disassembled::Instruction(it) => it.instruction().goes_straight_on(),
        Disassembled::Unknown(_) => false,
    };
    while let Some(step) = rest.find(|it| !goes_on(it)) {
        let index = code.all.len() - rest.len() - 1;
        exits.push(match step {
            Disassembled::Instruction(it) => Exit::new(code, index, it.instruction().flow()),
            Disassembled::Unknown(_) => {
                Exit { index, flow: Flow::Next, target: None, gap: Some(Gap::UnknownWord) }
            }
        });
    }
    exits
}

fn joined(code: Code, exits: &[Exit], starts: &Starts) -> Vec<Block> {
    let starts = starts.list(2 * exits.len() + 2);
    let mut exits = exits.iter().copied().peekable();
    let block = |(number, bounds): (usize, &[u32])| {
        let index = bounds[1] as usize - 1;
        let plain = Exit { index, flow: Flow::Next, target: None, gap: None };
        let exit = exits.next_if(|exit| exit.index == index).unwrap_or(plain);
        let goes_on = exit.flow.may_go_on() && exit.gap != Some(Gap::UnknownWord);
        let is_last = code.is_last(index);
        Block {
            address: code.all[bounds[0] as usize].address(),
            instructions: bounds[0]..bounds[1],
            flow: exit.flow,
            next: (goes_on && !is_last).then_some(number as u32 + 1),
            target: exit.target.map(|to| starts.partition_point(|&at| (at as usize) < to) as u32),
            indirect: None,
            gap: exit.gap.or((goes_on && is_last).then_some(Gap::PastTheEnd)),
            is_reachable: false,
            innermost_loop: None,
            vgpr_msbs: None,
        }
    };
    starts.windows(2).enumerate().map(block).collect()
}

/// Tells the block that ends with the instruction at `index` where that goes.
fn add_targets(code: Code, blocks: &mut [Block], index: usize, targets: &Targets) {
    let mut indirect = Indirect { is_open: targets.is_open, ..Indirect::default() };
    let is_call = matches!(blocks[block_of(blocks, index)].flow, Flow::Call(_));
    for &address in targets.returns.iter().chain(&targets.others) {
        let list = match targets.returns.contains(&address) {
            true => &mut indirect.returns,
            false => &mut indirect.others,
        };
        match code.find(address) {
            Ok(0) if is_call => indirect.outside.push(address),
            Ok(target) => list.push(block_of(blocks, target) as u32),
            Err(Gap::JumpOutside) => indirect.outside.push(address),
            // It may come from a path that is never run, so this is no known fault.
            Err(_) => indirect.is_open = true,
        }
    }
    let block = &mut blocks[block_of(blocks, index)];
    if !is_call && !indirect.is_open {
        let only_returns = indirect.others.is_empty() && indirect.outside.is_empty();
        block.flow = if only_returns { Flow::Return } else { Flow::Jump(None) };
        block.gap = (!indirect.outside.is_empty()).then_some(Gap::JumpOutside);
    }
    block.indirect = Some(Box::new(indirect));
}

impl Exit {
    fn new(code: Code, index: usize, flow: Flow) -> Exit {
        let (target, gap) = match flow {
            Flow::Jump(Some(to)) | Flow::Conditional(Some(to)) => match code.find(to) {
                Ok(target) => (Some(target), None),
                Err(gap) => (None, Some(gap)),
            },
            Flow::Jump(None) | Flow::Conditional(None) => (None, Some(Gap::ComputedJump)),
            // A function that calls its own start is called as any other is.
            Flow::Call(Some(to)) => match code.find(to) {
                Ok(0) | Err(Gap::JumpOutside) => (None, None),
                Ok(target) => (Some(target), None),
                Err(gap) => (None, Some(gap)),
            },
            _ => (None, None),
        };
        Exit { index, flow, target, gap }
    }
}

/// Gives targets to the jumps and calls whose own blocks compute them. Returns each one's place in
/// `exits`, and how many instructions its sum takes.
fn follow_far_jumps(code: Code, exits: &mut [Exit], starts: &mut Starts) -> Vec<(usize, usize)> {
    let mut followed = Vec::new();
    for (number, exit) in exits.iter_mut().enumerate() {
        // A long branch may go through the pair that a return uses.
        if !matches!(exit.flow, Flow::Jump(None) | Flow::Call(None) | Flow::Return) {
            continue;
        }
        let start = (0..=exit.index).rfind(|&it| starts.contains(it)).unwrap_or(0);
        let Some(far) = far::target(&code.all[start..=exit.index]) else { continue };
        let is_call = matches!(exit.flow, Flow::Call(_));
        let flow = if is_call { Flow::Call(far.target) } else { Flow::Jump(far.target) };
        *exit = Exit::new(code, exit.index, flow);
        if far.target.is_none() && !is_call {
            exit.gap = Some(Gap::JumpOutside);
        }
        starts.insert(exit.target.unwrap_or(0));
        followed.push((number, far.length));
    }
    followed
}

/// Where a jump lands inside a sum, that sum is not known after all.
fn forget_entered_sums(code: Code, sums: &[(usize, usize)], exits: &mut [Exit], starts: &Starts) {
    for &(number, length) in sums {
        let index = exits[number].index;
        if (index + 1 - length..=index).any(|it| starts.contains(it)) {
            let is_call = matches!(exits[number].flow, Flow::Call(_));
            exits[number] =
                Exit::new(code, index, if is_call { Flow::Call(None) } else { Flow::Jump(None) });
        }
    }
}
