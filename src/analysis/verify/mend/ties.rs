//! *Ties*: the numbers in a function that count on where its instructions lie.

use alloc::vec::Vec;

use crate::analysis::flow::{self, ControlFlow, Gap, is_getpc};
use crate::analysis::verify::class::{Class, any};
use crate::analysis::verify::program::Program;
use crate::isa::{Disassembled, FullInstruction};
use crate::operand::{AluDependency, AluSkip, DelayAlu};

/// The most instructions that an `s_clause` has, which is also the mask of its count.
const LONGEST_CLAUSE: usize = 63;

/// Each names instructions by their addresses.
#[derive(Clone, Debug)]
pub(crate) enum Tie {
    /// A branch or `s_call_b64`.
    Branch {
        at: u64,
        to: u64,
    },
    /// An `s_add_pc_i64` of a constant.
    Jump {
        at: u64,
        to: u64,
    },
    /// The instructions from an `s_getpc_b64` to `last` compute the address `to`.
    Sum {
        at: u64,
        last: u64,
        to: u64,
    },
    /// A wave may start at `to`, a fixed way into the kernel.
    Entry {
        at: u64,
        to: u64,
    },
    /// The function that runs to `last` takes its own address, for some use that cannot be followed.
    Unknown {
        at: u64,
        last: u64,
    },
    Clause {
        at: u64,
        members: Vec<u64>,
    },
    /// An `s_delay_alu`. For each dependency, the instruction that it delays, and the one that it
    /// waits for if that is counted in vector instructions.
    Delay {
        at: u64,
        delayed: [u64; 2],
        awaited: [Option<u64>; 2],
    },
}

/// The instruction, if it is of one of the scalar formats that have no register or one source.
#[inline]
fn plain_scalar<'a>(step: &Disassembled<'a>) -> Option<FullInstruction<'a>> {
    step.instruction().filter(|it| matches!(it.instruction().bytes(), [_, _, _, 0xbe | 0xbf]))
}

fn is_delay(instruction: &FullInstruction) -> bool {
    instruction.instruction().mnemonic() == "s_delay_alu"
}

fn clause_length(instruction: &FullInstruction) -> usize {
    (usize::from(instruction.instruction().immediate().unwrap_or(0)) & LONGEST_CLAUSE) + 1
}

/// Whether the instruction at `index` is an `s_clause` or an `s_delay_alu`.
pub(super) fn is_hint(program: &Program, index: usize) -> bool {
    program.steps[index].class.contains(Class::CLAUSE)
        || program.instruction(index).is_some_and(|it| is_delay(&it))
}

/// Whether the instruction at `index` belongs with the one before it.
pub(super) fn binds(program: &Program, index: usize) -> bool {
    let before = &program.flow.instructions()[..index];
    let scalars =
        before.iter().rev().take(3).map_while(|it| {
            it.instruction().filter(|it| Class::of(it.opcode()).contains(Class::SALU))
        });
    let is_in_sum =
        program.steps[index].class.contains(Class::SALU) && { scalars }.any(|it| is_getpc(&it));
    let is_in_clause = || {
        let is_member =
            |at: &usize| program.steps[*at].class.intersects(any![SMEM, VMEM, LDS, NOP]);
        let head = (0..index).rev().take(LONGEST_CLAUSE + 1).find(|at| !is_member(at));
        head.filter(|&at| program.steps[at].class.contains(Class::CLAUSE))
            .and_then(|at| Some(index - at <= clause_length(&program.instruction(at)?)))
            .unwrap_or(false)
    };
    is_in_sum
        || before.last().and_then(plain_scalar).is_some_and(|it| is_delay(&it))
        || program.classes.contains(Class::CLAUSE) && is_in_clause()
}

/// `adds_vectors` says whether any cure is a vector instruction.
pub(super) fn of(flow: &ControlFlow, adds_vectors: bool) -> Vec<Tie> {
    let (code, blocks, mut ties) = (flow.instructions(), flow.blocks(), Vec::new());
    let (Some(first), Some(last)) = (code.first(), code.last()) else { return ties };
    let (at, last) = (first.address(), last.address());
    ties.extend(flow.entries().skip(1).map(|it| Tie::Entry { at, to: blocks[it].address() }));
    for block in blocks {
        let exit = code[block.instructions().end - 1].instruction().map(|it| it.instruction());
        ties.extend(exit.and_then(|it| {
            let branch = it.branch_target().map(|to| Tie::Branch { at: it.address(), to });
            branch.or_else(|| Some(Tie::Jump { at: it.address(), to: it.flow().target()? }))
        }));
    }

    let is_lost =
        blocks.iter().any(|it| it.gap() == Some(Gap::ComputedJump) && !flow.is_tail_call(it));
    let mut is_unknown = false;
    for (index, step) in code.iter().enumerate() {
        let Some(instruction) = plain_scalar(step) else { continue };
        let (at, later) = (step.address(), &code[index + 1..]);
        if is_getpc(&instruction) {
            let sum = flow::sum(code, index);
            is_unknown |= is_lost || sum.is_none();
            ties.extend(sum.map(|it| Tie::Sum {
                at,
                last: code[it.last].address(),
                to: it.address,
            }));
        } else if is_delay(&instruction) {
            ties.extend(delay(code, index, &instruction, adds_vectors));
        } else if Class::of(instruction.opcode()).contains(Class::CLAUSE) {
            let members = later.iter().take(clause_length(&instruction));
            ties.push(Tie::Clause { at, members: members.map(Disassembled::address).collect() });
        }
    }
    ties.extend(is_unknown.then_some(Tie::Unknown { at, last }));
    ties
}

fn delay(
    code: &[Disassembled],
    index: usize,
    instruction: &FullInstruction,
    adds_vectors: bool,
) -> Option<Tie> {
    const LOOK_BACK: usize = 32;
    let value = DelayAlu::from_bits(instruction.instruction().immediate()?);
    if !adds_vectors && value.skip()? == AluSkip::Same {
        return None;
    }
    let delayed = [index + 1, index + 1 + value.skip()? as usize];
    let awaited = |dependency: Option<AluDependency>, user: usize| {
        let back = (dependency? as usize).checked_sub(1).filter(|&it| adds_vectors && it < 4)?;
        let is_counted = |it: &&Disassembled| {
            let class = it.instruction().map_or(Class::empty(), |it| Class::of(it.opcode()));
            class.intersects(any![VALU, MATRIX]) && !class.contains(Class::TRANSCENDENTAL)
        };
        let mut earlier = code[..user].iter().rev().take(LOOK_BACK).filter(is_counted);
        earlier.nth(back).map(Disassembled::address)
    };
    Some(Tie::Delay {
        at: code[index].address(),
        delayed: [code.get(delayed[0])?.address(), code.get(delayed[1])?.address()],
        awaited: [awaited(value.first(), delayed[0]), awaited(value.second(), delayed[1])],
    })
}
