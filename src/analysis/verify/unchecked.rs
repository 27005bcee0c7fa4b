//! Notes for what the other rules cannot see, so that nothing passes in silence, and the one such
//! thing that is an error: a branch into an instruction.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::check::Check;
use super::class::Class;
use super::finding::Finding;
use super::program::Program;
use crate::analysis::flow::{Block, Gap};
use crate::isa::{Category, Disassembled, Flow, WaitKind};

/// Gives one finding for each kind of thing that is not checked in the function `bytes`.
pub(super) fn find(program: &Program, bytes: &[u8], address: u64, findings: &mut Vec<Finding>) {
    let code = program.flow.instructions();
    let mut notes: BTreeMap<Check, Finding> = BTreeMap::new();
    let mut note = |check, index: usize| {
        let first = notes.entry(check).or_insert_with(|| Finding::at(check, &code[index]));
        if first.address != code[index].address() {
            first.repeats.push(code[index].address());
        }
    };
    let mut is_noted = false;
    for block in program.flow.blocks() {
        let own = block.instructions();
        if block.is_reachable() {
            is_noted = false;
            if block.vgpr_msbs().is_none() {
                note(Check::UnknownMsbs, own.start);
            }
            if let Some(check) = exit(program, block) {
                note(check, own.end - 1);
            }
        } else if !is_noted
            && own.start < program.flow.own_count()
            && let Some(index) = own.clone().find(|&index| does_work(&code[index]))
        {
            is_noted = true;
            note(Check::Unreached, index);
        }
    }
    const SUSPECT: Class = Class::SETVSKIP.union(Class::ALLOCATES);
    for (index, step) in program.steps.iter().enumerate() {
        if step.class.intersects(SUSPECT | Class::WAIT)
            && let Some(check) = instruction(program, index)
        {
            note(check, index);
        }
    }
    findings.extend(notes.into_values());
    if code.is_empty() && !bytes.is_empty() {
        findings.push(Finding::new(Check::PastTheEnd, address, String::new()));
    }
}

fn exit(program: &Program, block: &Block) -> Option<Check> {
    let last = program.instruction(block.instructions().end - 1);
    // Compilers put nothing after a trap or a call that never comes back.
    let may_stop = matches!(block.flow(), Flow::Call(_))
        || last.is_some_and(|it| it.instruction().mnemonic() == "s_trap");
    let lands_in_reached_code = || {
        let target = block.flow().target().and_then(|it| program.flow.block_around(it));
        target.is_some_and(Block::is_reachable)
    };
    match block.gap() {
        _ if program.lost_return(block).is_some() => Some(Check::Subroutine),
        None if program.is_kernel && block.returns_to_caller() => Some(Check::LostJump),
        None => None,
        Some(Gap::UnknownWord) => Some(Check::UnknownWord),
        Some(Gap::PastTheEnd) => (!may_stop).then_some(Check::PastTheEnd),
        Some(_) if program.is_callee && program.flow.is_tail_call(block) => None,
        // Data that is never run may look like the start of a long instruction.
        Some(Gap::JumpIntoInstruction) if lands_in_reached_code() => {
            Some(Check::BranchIntoInstruction)
        }
        Some(_) => Some(Check::LostJump),
    }
}

/// Whether it is more than padding, or a branch that a compiler left behind.
fn does_work(step: &Disassembled) -> bool {
    let Some(instruction) = step.instruction() else { return false };
    let is_zeros = instruction.instruction().bytes().iter().all(|&byte| byte == 0);
    !is_zeros
        && !matches!(
            instruction.opcode().category(),
            Category::Control | Category::Branch | Category::Wait
        )
}

fn instruction(program: &Program, index: usize) -> Option<Check> {
    let (class, instruction) =
        (program.steps[index].class, program.instruction(index)?.instruction());
    if class.contains(Class::WAIT) {
        return matches!(instruction.wait_kind(), Some(WaitKind::Register(_)))
            .then_some(Check::ComputedWait);
    }
    Some(Check::Mode)
}
