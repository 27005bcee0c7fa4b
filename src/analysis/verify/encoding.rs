//! The rule `encoding`: instructions that decode, but that no assembler would make.

use alloc::vec::Vec;

use super::check::Check;
use super::finding::Finding;
use super::program::Program;
use crate::isa::EncodeErrorKind;

pub(super) fn find(program: &Program, findings: &mut Vec<Finding>) {
    for &(index, error) in &program.refused {
        let check = match error.kind() {
            EncodeErrorKind::ConstantBus => Check::ConstantBus,
            EncodeErrorKind::Banks => Check::PairBanks,
            _ => Check::InvalidOperand,
        };
        let operand = error.operand_name().and_then(|it| program.instruction(index)?.operand(it));
        let register = operand.and_then(|it| it.register());
        findings
            .push(Finding { register, ..Finding::at(check, &program.flow.instructions()[index]) });
    }
}
