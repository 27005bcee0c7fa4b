//! The rule `encoding`: instructions that decode, but that no assembler would make.

use alloc::vec::Vec;

use super::check::Check;
use super::finding::Finding;
use super::program::Program;
use crate::isa::{Checker, EncodeErrorKind, Encoder};

/// Gives a finding for each instruction that can be reached and that the encoder refuses.
pub(super) fn find(program: &Program, findings: &mut Vec<Finding>) {
    let Some(mut checker) = Encoder::new(program.subtarget()).map(Checker::new) else { return };
    for (step, decoded) in program.steps.iter().zip(program.flow.instructions()) {
        if !step.class.is_empty()
            && let Some(instruction) = decoded.instruction()
            && let Err(error) = checker.check(&instruction)
        {
            let check = match error.kind() {
                EncodeErrorKind::ConstantBus => Check::ConstantBus,
                EncodeErrorKind::Banks => Check::PairBanks,
                _ => Check::InvalidOperand,
            };
            let register = error.operand_name().and_then(|it| instruction.operand(it)?.register());
            findings.push(Finding { register, ..Finding::at(check, decoded) });
        }
    }
}
