//! The addresses that a function computes, and whether its calls go through those alone.
//!
//! A compiler computes a function's address once, perhaps far from the calls, and may copy it or
//! spill it to the lanes of a VGPR in between. A register is *known* while it can hold nothing but
//! such an address. A call through any other register may go anywhere.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::block::Gap;
use super::far::{self, Sum};
use super::graph::ControlFlow;
use super::scalars::{Sgprs, bits, sgprs};
use crate::isa::{Category, Flow, FullInstruction, OperandName, Register, Value};

/// `s[30:31]`, where a function is given the address to return to.
const RETURN_ADDRESS: Sgprs = 0b11 << 30;

/// How often the blocks are gone through before nothing counts as known.
const MOST_PASSES: usize = 16;

impl ControlFlow<'_> {
    /// Each address that it computes from `s_getpc_b64`, in order.
    pub(crate) fn sums(&self) -> impl Iterator<Item = Sum> {
        (0..self.instructions().len()).filter_map(|first| far::sum(self.instructions(), first))
    }

    /// Whether each call and jump through registers goes to the result of one of the [sums](Self::sums)
    /// that end with the instructions `known`, which are in order, or to an address loaded from there.
    pub(crate) fn goes_only_through(&self, known: &[usize]) -> bool {
        let blocks = self.blocks();
        let is_open = |number: usize| {
            let block = &blocks[number];
            block.flow() == Flow::Call(None) || block.gap() == Some(Gap::ComputedJump)
        };
        if !(0..blocks.len()).any(is_open) {
            return true;
        }
        let mut starts =
            Vec::from_iter(blocks.iter().map(|it| if it.is_reachable() { Sgprs::MAX } else { 0 }));
        starts[0] = RETURN_ADDRESS;
        let mut lanes = Lanes::default();
        let unreachable = (0..blocks.len()).filter(|&it| !blocks[it].is_reachable());
        for _ in 0..MOST_PASSES {
            let mut is_settled = true;
            lanes.have_changed = false;
            for number in self.order().chain(unreachable.clone()) {
                let (block, mut state) = (&blocks[number], starts[number]);
                for index in block.instructions() {
                    let Some(it) = self.instructions()[index].instruction() else { continue };
                    let is_exit = index + 1 == block.instructions().end && is_open(number);
                    if is_exit && !is_known(&it, OperandName::SRC0, state) {
                        return false;
                    }
                    state = after(&it, state, known.binary_search(&index).is_ok(), &mut lanes);
                }
                for next in block.successors().filter(|_| block.is_reachable()) {
                    is_settled &= starts[next] & !state == 0;
                    starts[next] &= state;
                }
            }
            if is_settled && !lanes.have_changed {
                return true;
            }
        }
        false
    }
}

/// For each lane of a VGPR that is spilled to, whether all that goes there is known.
#[derive(Default)]
struct Lanes {
    known: BTreeMap<(u16, u64), bool>,
    have_changed: bool,
}

fn register(instruction: &FullInstruction, name: OperandName) -> Option<Register> {
    instruction.operand(name)?.register()
}

fn is_known(instruction: &FullInstruction, name: OperandName, state: Sgprs) -> bool {
    let own = register(instruction, name).map_or(0, |it| bits(sgprs(it)));
    own != 0 && own & !state == 0
}

/// The VGPR in the operand `name`, and the lane of it that the instruction states.
fn lane(instruction: &FullInstruction, name: OperandName) -> Option<(u16, u64)> {
    let Value::Constant(lane) = instruction.operand(OperandName::SRC1)?.value() else {
        return None;
    };
    Some((register(instruction, name)?.index()?, lane.bits().into()))
}

/// The SGPRs that are known after `it`.
fn after(it: &FullInstruction, state: Sgprs, ends_sum: bool, lanes: &mut Lanes) -> Sgprs {
    let outputs = it.operands().filter(|it| it.is_output()).filter_map(|it| it.register());
    let mut written = outputs.fold(0, |all, it| all | bits(sgprs(it)));
    let source = |name| is_known(it, name, state);
    let gives_known = match it.instruction().mnemonic() {
        _ if ends_sum => {
            // The last addition may write only the high half.
            written |= if written.count_ones() == 1 { written >> 1 } else { 0 };
            true
        }
        "s_mov_b32" | "s_mov_b64" => source(OperandName::SRC0),
        "s_cselect_b32" | "s_cselect_b64" => source(OperandName::SRC0) && source(OperandName::SRC1),
        "v_readlane_b32" => {
            lane(it, OperandName::SRC0).is_some_and(|it| lanes.known.get(&it) == Some(&true))
        }
        "v_writelane_b32" => {
            if let Some(lane) = lane(it, OperandName::VDST) {
                let known = lanes.known.entry(lane).or_insert(true);
                lanes.have_changed |= *known && !source(OperandName::SRC0);
                *known &= source(OperandName::SRC0);
            }
            false
        }
        _ if it.opcode().category() == Category::ScalarMemory => source(OperandName::SBASE),
        // A call leaves the address to come back to.
        _ => matches!(it.instruction().flow(), Flow::Call(_)),
    };
    if gives_known { state | written } else { state & !written }
}
