//! Cuts a function into blocks, and joins them.

use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, Gap};
use super::far;
use crate::isa::{Disassembled, Flow};

/// An instruction that control does not simply go on from.
struct Exit {
    index: usize,
    flow: Flow,
    /// The instruction that it jumps to or calls.
    target: Option<usize>,
    gap: Option<Gap>,
}

/// The blocks of `code` in the order of their addresses. None is marked reachable yet.
pub(super) fn blocks(code: &[Disassembled]) -> Vec<Block> {
    let mut exits = Vec::new();
    for (index, step) in code.iter().enumerate() {
        match step.instruction().map(|it| it.instruction().flow()) {
            Some(Flow::Next) => {}
            Some(flow) => exits.push(Exit::new(code, index, flow)),
            None => exits.push(Exit {
                index,
                flow: Flow::Next,
                target: None,
                gap: Some(Gap::UnknownWord),
            }),
        }
    }
    let mut is_start = vec![false; code.len() + 1];
    is_start[0] = true;
    is_start[code.len()] = true;
    for exit in &exits {
        is_start[exit.index + 1] = true;
        is_start[exit.target.unwrap_or(0)] = true;
    }
    follow_far_jumps(code, &mut exits, &mut is_start);

    let starts: Vec<u32> = (0..=code.len() as u32).filter(|&at| is_start[at as usize]).collect();
    let mut exits = exits.into_iter().peekable();
    let block = |(number, bounds): (usize, &[u32])| {
        let index = bounds[1] as usize - 1;
        let plain = Exit { index, flow: Flow::Next, target: None, gap: None };
        let exit = exits.next_if(|exit| exit.index == index).unwrap_or(plain);
        let goes_on = matches!(exit.flow, Flow::Next | Flow::Conditional(_) | Flow::Call(_))
            && exit.gap != Some(Gap::UnknownWord);
        let is_last = index + 1 == code.len();
        Block {
            address: code[bounds[0] as usize].address(),
            instructions: bounds[0]..bounds[1],
            flow: exit.flow,
            next: (goes_on && !is_last).then_some(number as u32 + 1),
            target: exit.target.map(|to| starts.partition_point(|&at| (at as usize) < to) as u32),
            gap: exit.gap.or((goes_on && is_last).then_some(Gap::PastTheEnd)),
            is_reachable: false,
            innermost_loop: None,
            vgpr_msbs: None,
        }
    };
    starts.windows(2).enumerate().map(block).collect()
}

impl Exit {
    fn new(code: &[Disassembled], index: usize, flow: Flow) -> Exit {
        let (target, gap) = match flow {
            Flow::Jump(Some(to)) | Flow::Conditional(Some(to)) => match find(code, to) {
                Ok(target) => (Some(target), None),
                Err(gap) => (None, Some(gap)),
            },
            Flow::Jump(None) | Flow::Conditional(None) => (None, Some(Gap::ComputedJump)),
            // A function that calls its own start is called as any other is.
            Flow::Call(Some(to)) => match find(code, to) {
                Ok(0) | Err(Gap::JumpOutside) => (None, None),
                Ok(target) => (Some(target), None),
                Err(gap) => (None, Some(gap)),
            },
            _ => (None, None),
        };
        Exit { index, flow, target, gap }
    }
}

/// Gives targets to the jumps and calls whose own blocks compute them.
fn follow_far_jumps(code: &[Disassembled], exits: &mut [Exit], is_start: &mut [bool]) {
    let mut followed = Vec::new();
    for (number, exit) in exits.iter_mut().enumerate() {
        // A long branch may go through the pair that a return uses.
        if !matches!(exit.flow, Flow::Jump(None) | Flow::Call(None) | Flow::Return) {
            continue;
        }
        let start = is_start[..=exit.index].iter().rposition(|&it| it).unwrap_or(0);
        let Some(far) = far::target(&code[start..=exit.index]) else { continue };
        let is_call = matches!(exit.flow, Flow::Call(_));
        let flow = if is_call { Flow::Call(far.target) } else { Flow::Jump(far.target) };
        *exit = Exit::new(code, exit.index, flow);
        if far.target.is_none() && !is_call {
            exit.gap = Some(Gap::JumpOutside);
        }
        is_start[exit.target.unwrap_or(0)] = true;
        followed.push((number, far.length));
    }
    // Where one lands inside another's sum, that sum is not known after all.
    for (number, length) in followed {
        let index = exits[number].index;
        if is_start[index + 1 - length..=index].contains(&true) {
            let is_call = matches!(exits[number].flow, Flow::Call(_));
            exits[number] =
                Exit::new(code, index, if is_call { Flow::Call(None) } else { Flow::Jump(None) });
        }
    }
}

/// The place in `code`, which is not empty, of what starts at `address`.
pub(super) fn find(code: &[Disassembled], address: u64) -> Result<usize, Gap> {
    // Addresses may wrap, and offsets do not.
    let offset = |address: u64| address.wrapping_sub(code[0].address());
    let last = code.last().ok_or(Gap::JumpOutside)?;
    if offset(address) >= offset(last.address()) + last.size() as u64 {
        return Err(Gap::JumpOutside);
    }
    code.binary_search_by_key(&offset(address), |step| offset(step.address()))
        .map_err(|_| Gap::JumpIntoInstruction)
}
