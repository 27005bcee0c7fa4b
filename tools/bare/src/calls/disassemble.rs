//! Operands, effects and text.

use amdgpu_target::isa::{Disassembler, FullInstruction, OperandName, VgprMsbs};
use amdgpu_target::{Counter, Gpu, Subtarget};

use crate::{any, buffer, bytes, keep, show};

pub fn run() {
    let Some(subtarget) = Subtarget::new(any(Gpu::GFX90A).into()) else { return };
    let Some(disassembler) = any(Disassembler::new(&any(subtarget))) else { return };
    keep((disassembler.subtarget(), disassembler.decode(bytes(), any(0))));
    let walk = any(disassembler.instructions(bytes(), any(0)));
    keep(walk.size_hint());
    for step in walk.flatten() {
        show(any(step));
        keep((step.address(), step.size(), any(step).instruction().map(inspect)));
    }
}

fn inspect(instruction: FullInstruction<'_>) {
    let instruction = instruction.with_vgpr_msbs(VgprMsbs::from_bits(any(0)));
    keep((instruction.print(buffer()), instruction.print_bytes(buffer()), instruction.opcode()));
    keep(instruction.operand(any(OperandName::SRC0)));
    for operand in instruction.operands().map(any) {
        keep((
            operand.name(),
            operand.value(),
            operand.register(),
            operand.field(),
            operand.is_output(),
        ));
        keep((operand.is_negated(), operand.is_absolute(), operand.is_sign_extended()));
    }
    for access in any(instruction.accesses()).iter() {
        keep((access.register(), access.kind(), access.operand()));
    }
    let (counters, flow) = any((instruction.counters(), instruction.instruction().flow()));
    keep((
        counters.contains(any(Counter::Vmcnt)),
        counters.is_empty(),
        flow.target(),
        flow.may_go_on(),
    ));
    counters.iter().for_each(keep);
}
