//! Cuts code that no symbol covers into functions, as a stripped file needs.

use alloc::vec;
use alloc::vec::Vec;

use crate::analysis::ControlFlow;
use crate::isa::{Disassembler, Flow};
use crate::object::MachineCode;
use crate::object::code::extent::is_padding;
use crate::summary::functions::Function;

/// The functions in `whole`. One ends where control does not go on, and no branch before passes.
pub(super) fn split<'a>(whole: Function<'a>) -> Vec<Function<'a>> {
    let MachineCode { address, bytes } = whole.code;
    let disassembler = whole.subtarget().and_then(|it| Disassembler::new(&it));
    let flow = disassembler.as_ref().and_then(|it| ControlFlow::new(it, bytes, address).ok());
    let Some(flow) = flow else { return vec![whole] };

    let (mut functions, mut start, mut furthest) = (Vec::new(), 0, 0);
    for (number, block) in flow.blocks().iter().enumerate() {
        if !matches!(block.flow(), Flow::Call(_)) {
            furthest = furthest.max(block.target().unwrap_or(0));
        }
        if block.next().is_some() || furthest > number {
            continue;
        }
        let next = flow.blocks().get(number + 1);
        let end = next.map_or(bytes.len(), |it| it.address().wrapping_sub(address) as usize);
        start += 4 * bytes[start..end].chunks_exact(4).take_while(|word| is_padding(word)).count();
        let mut function = whole;
        function.code =
            MachineCode { address: address.wrapping_add(start as u64), bytes: &bytes[start..end] };
        functions.extend((start < end).then_some(function));
        start = end;
    }
    functions
}
