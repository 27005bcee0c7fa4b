//! The parts of a function that depend on where the linker put things.
//!
//! Branches count from their own address, so a function that moves keeps them. But code reaches
//! data and other functions by adding a distance to the result of `s_getpc_b64`, and that distance
//! changes whenever anything in between grows.

use alloc::vec::Vec;
use core::hash::Hasher;

use siphasher::sip::SipHasher13;

use crate::analysis::ControlFlow;
use crate::isa::{Encoding, FullInstruction, OperandName, Value};
use crate::object::MachineCode;

/// How many instructions after `s_getpc_b64` are looked at. gfx12 has the most in between.
const REACH: usize = 6;

/// The places among `flow`'s instructions of those whose last operand is such a distance.
pub(crate) fn distances(flow: &ControlFlow) -> Vec<usize> {
    let (code, mut found) = (flow.instructions(), Vec::new());
    let output = |it: &FullInstruction| it.operand(OperandName::SDST)?.register();
    for (index, step) in code.iter().enumerate() {
        let is_getpc = |it: &FullInstruction| {
            it.opcode().encoding() == Some(Encoding::Sop1)
                && matches!(it.instruction().mnemonic(), "s_getpc_b64" | "s_get_pc_i64")
        };
        let Some(address) = step.instruction().filter(is_getpc).and_then(|it| output(&it)) else {
            continue;
        };
        let adds = |it: FullInstruction| {
            it.instruction().mnemonic().starts_with("s_add")
                && it
                    .operand(OperandName::SRC1)
                    .is_some_and(|it| matches!(it.value(), Value::Literal(_)))
                && output(&it).is_some_and(|sum| sum.overlaps(address))
        };
        found.extend(
            (index + 1..code.len())
                .take(REACH)
                .filter(|&it| code[it].instruction().is_some_and(adds)),
        );
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// A hash of `code` without its distances.
pub(super) fn fingerprint(code: MachineCode, flow: Option<&ControlFlow>) -> u64 {
    let (mut hasher, mut start) = (SipHasher13::new(), 0);
    for step in
        flow.iter().flat_map(|flow| distances(flow).into_iter().map(|it| flow.instructions()[it]))
    {
        let offset = step.address().wrapping_sub(code.address) as usize;
        // The literal follows the first word.
        hasher.write(&code.bytes[start..offset + 4]);
        start = offset + step.size();
    }
    hasher.write(&code.bytes[start..]);
    hasher.finish()
}
