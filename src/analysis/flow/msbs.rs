//! Follows `s_set_vgpr_msb` along the edges.

use alloc::vec;
use alloc::vec::Vec;

use super::block::Block;
use crate::Subtarget;
use crate::isa::{Category, Disassembled, VgprMsbs};

/// Tells each block of `order` which high bits its VGPRs' numbers have at its start, and gives
/// them to its instructions.
pub(super) fn follow(
    blocks: &mut [Block],
    order: &[u32],
    entries: &[usize],
    code: &mut [Disassembled],
    subtarget: &Subtarget,
) {
    if !subtarget.is_gfx12_5() {
        order.iter().for_each(|&block| blocks[block as usize].vgpr_msbs = Some(VgprMsbs::ZERO));
        return;
    }
    // Each block passes on the first setting that comes to it, and the first other one.
    let mut seen = vec![[None; 2]; blocks.len()];
    let mut work = Vec::from_iter(entries.iter().map(|&entry| (entry, VgprMsbs::ZERO)));
    while let Some((number, msbs)) = work.pop() {
        match &mut seen[number] {
            [first @ None, _] => *first = Some(msbs),
            [Some(first), second @ None] if *first != msbs => *second = Some(msbs),
            _ => continue,
        }
        let own = code[blocks[number].instructions()].iter().filter_map(|it| it.instruction());
        let last = own.fold(msbs, |msbs, it| msbs.after(&it.instruction(), subtarget));
        let block = &blocks[number];
        work.extend(block.runs_next().chain(block.resumes()).map(|next| (next, last)));
    }
    for (block, [first, second]) in blocks.iter_mut().zip(seen) {
        let own = &code[block.instructions()];
        let differ = first.zip(second).is_some_and(|(a, b)| matters(own, [a, b], subtarget));
        block.vgpr_msbs = first.filter(|_| !differ);
        let mut msbs = block.vgpr_msbs.unwrap_or(VgprMsbs::ZERO);
        for step in &mut code[block.instructions()] {
            if let Disassembled::Instruction(it) = step {
                *it = it.with_vgpr_msbs(msbs);
                msbs = msbs.after(&it.instruction(), subtarget);
            }
        }
    }
}

/// Whether `code` has a vector instruction before the two settings have become one.
fn matters(code: &[Disassembled], mut both: [VgprMsbs; 2], subtarget: &Subtarget) -> bool {
    use Category::*;
    code.iter().filter_map(|it| it.instruction()).any(|it| {
        both = both.map(|msbs| msbs.after(&it.instruction(), subtarget));
        both[0] != both[1] && matches!(it.opcode().category(), Vector | Matrix | VectorMemory | Lds)
    })
}
