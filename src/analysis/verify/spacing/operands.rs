//! The classes that an instruction is of because of its operands.

use crate::analysis::verify::class::{Class, any};
use crate::analysis::verify::place::Place;
use crate::analysis::verify::program::{Program, Touch, is_data};
use crate::analysis::verify::queue::Queue;
use crate::isa::{OperandName, Register, Wait};
use crate::operand::{Depctr, DepctrField, Hwreg};
use crate::{Counter, Generation, RegisterFile, WaveSize};

pub(super) const WAIT_VDST: OperandName = OperandName::from_name("waitvdst").unwrap();
const WAIT_VSRC: OperandName = OperandName::from_name("waitvsrc").unwrap();

/// The number of `MSG_DEALLOC_VGPRS`, from gfx11.
const DEALLOC_VGPRS: u16 = 3;

/// The hardware registers that instructions change as they finish, and those of the scratch base.
const STATUS_REGISTERS: [u8; 4] = [2, 4, 17, 18];
pub(super) const SCRATCH_BASE_REGISTERS: [u8; 2] = [20, 21];

/// The most tensor operations that LLVM 24 leaves in flight when it issues another.
pub(super) const MOST_TENSORS: u8 = 10;

#[inline(always)]
fn only_if(holds: bool, class: Class) -> Class {
    if holds { class } else { Class::empty() }
}

#[inline(always)]
pub(super) fn classes(program: &Program, index: usize) -> Class {
    let (class, touches) = (program.steps[index].class, program.touches(index));
    let scalars = touches.iter().filter(|touch| !touch.place.is_vector());
    class
        | if class.intersects(Class::VALU) {
            scalars.fold(Class::empty(), |all, touch| all | of_vector_alu(touch))
        } else if class.intersects(any![GETREG, MESSAGE, WAIT, LDS]) {
            of_the_rest(program, index)
        } else if class.intersects(any![SALU, BRANCH]) {
            scalars.fold(Class::empty(), |all, touch| all | of_scalar_alu(touch))
        } else if class.intersects(Class::VMEM) {
            of_vector_memory(class, touches)
        } else {
            let loads_vcc = scalars.clone().any(|it| it.writes() && it.place.overlaps(Place::VCC));
            // A scalar load does not work `vccz` out, however much of `vcc` it writes.
            only_if(loads_vcc, Class::WRITES_HALF_OF_VCC)
        }
}

#[inline]
fn of_vector_alu(touch: &Touch) -> Class {
    if touch.writes() {
        Class::VALU_WRITES_SCALAR
            | only_if(touch.place.overlaps(Place::EXEC), Class::VALU_WRITES_EXEC)
            | only_if(touch.place.overlaps(Place::VCC), Class::VALU_WRITES_VCC | of_vcc(touch))
    } else if touch.register.file() != RegisterFile::Named || touch.place.overlaps(Place::VCC) {
        Class::VALU_READS_SGPR
    } else if touch.operand.is_some() {
        of_named_source(touch.register)
    } else {
        Class::empty()
    }
}

#[inline]
fn of_scalar_alu(touch: &Touch) -> Class {
    let is_vcc = touch.place.overlaps(Place::VCC);
    if touch.writes() {
        only_if(touch.operand.is_some() || is_vcc, Class::SALU_WRITES_SCALAR)
            | only_if(touch.place == Place::EXEC, Class::SALU_WRITES_EXEC)
            | only_if(touch.place == Place::M0, Class::SALU_WRITES_M0)
            | only_if(is_vcc, Class::SALU_WRITES_VCC | of_vcc(touch))
    } else if is_vcc {
        Class::SALU_READS_VCC
    } else if touch.register.file() == RegisterFile::Named {
        of_named_source(touch.register) & Class::READS_SCRATCH_BASE
    } else {
        Class::SALU_READS_SGPR
    }
}

fn of_vcc(write: &Touch) -> Class {
    if write.place == Place::VCC { Class::WRITES_ALL_OF_VCC } else { Class::WRITES_HALF_OF_VCC }
}

fn of_named_source(register: Register) -> Class {
    let among = |registers: [Register; 2]| registers.contains(&register);
    let bases = [Register::SRC_FLAT_SCRATCH_BASE_LO, Register::SRC_FLAT_SCRATCH_BASE_HI];
    only_if(among([Register::SRC_VCCZ, Register::SRC_EXECZ]), Class::READS_ZERO_FLAG)
        | only_if(among(bases), Class::READS_SCRATCH_BASE)
        | only_if(register == Register::SRC_LDS_DIRECT, Class::INDEXES_BY_M0)
}

#[inline(never)]
fn of_vector_memory(class: Class, touches: &[Touch]) -> Class {
    let loads = touches.iter().any(Touch::writes);
    let is_wide = |it: &Touch| is_data(it) && it.register.dwords() > 2;
    let is_store = class.contains(Class::STORE) && !class.contains(Class::LOADS_INTO_LDS);
    only_if(loads || !is_store, Class::LOADS_VGPRS)
        | only_if(!loads && is_store, Class::ONLY_SENDS)
        | only_if(is_store && touches.iter().any(is_wide), Class::WIDE_STORE)
        | only_if(is_store && class.contains(Class::SCRATCH), Class::SCRATCH_STORE)
        | only_if(class.contains(Class::COPIES), Class::INDEXES_BY_M0)
}

#[inline(never)]
fn of_the_rest(program: &Program, index: usize) -> Class {
    let (step, subtarget) = (&program.steps[index], program.subtarget());
    if step.class.contains(Class::DS) {
        return only_if(step.queues.contains(Queue::Gds), Class::SENDS_M0)
            | only_if(
                step.class.contains(Class::DS_NOP) && forgets(program, index),
                Class::FORGETS_SGPRS,
            );
    }
    // Before gfx10 no wait ends a hazard but one for scalar loads on gfx6 and gfx7.
    if step.class.contains(Class::WAIT)
        && subtarget.generation().within(Generation::Gfx8, Generation::Gfx9)
    {
        return Class::empty();
    }
    if let Some(wait) = depctr(program, index) {
        return of_depctr(wait);
    }
    if step.class.contains(Class::WAIT) {
        let wait = program.instruction(index).and_then(|it| it.instruction().wait(subtarget));
        return wait.map_or(Class::empty(), of_wait);
    }
    let immediate = program.immediate(index).unwrap_or(0);
    let (is_getreg, id) = (step.class.contains(Class::GETREG), Hwreg::from_bits(immediate).id());
    let frees = !step.class.contains(Class::SALU)
        && immediate == DEALLOC_VGPRS
        && subtarget.generation().at_least(Generation::Gfx11);
    program.touches(index).iter().fold(Class::empty(), |all, touch| all | of_scalar_alu(touch))
        | only_if(is_getreg && STATUS_REGISTERS.contains(&id), Class::READS_STATUS)
        | only_if(is_getreg && SCRATCH_BASE_REGISTERS.contains(&id), Class::READS_SCRATCH_BASE)
        | only_if(frees, Class::FREES_VGPRS)
}

/// It takes four `ds_nop` in a row, or eight in wave64.
fn forgets(program: &Program, index: usize) -> bool {
    let count = if program.subtarget().wave_size() == WaveSize::Wave64 { 8 } else { 4 };
    let run = (index + 1).checked_sub(count).map(|start| &program.steps[start..=index]);
    run.is_some_and(|run| run.iter().all(|step| step.class.contains(Class::DS_NOP)))
}

/// What an instruction waits for among the fields of `s_waitcnt_depctr`, if it can.
pub(super) fn depctr(program: &Program, index: usize) -> Option<Depctr> {
    let class = program.steps[index].class;
    if class.contains(Class::DEPCTR) {
        return program.immediate(index).map(Depctr::from_bits);
    }
    let vdst = class.contains(Class::LDS_DIRECT).then(|| program.field(index, WAIT_VDST))??;
    let wait = Depctr::no_wait(program.subtarget())?.with_count(DepctrField::VaVdst, vdst as u8)?;
    match program.subtarget().has_split_waits() && program.field(index, WAIT_VSRC) == Some(0) {
        true => wait.with_count(DepctrField::VmVsrc, 0),
        false => Some(wait),
    }
}

pub(super) fn of_depctr(wait: Depctr) -> Class {
    let zero = |field, class| only_if(wait.count(field) == 0, class);
    let drained = zero(DepctrField::VaVdst, Class::VA_VDST_0)
        | zero(DepctrField::VaSdst, Class::VA_SDST_0)
        | zero(DepctrField::VaVcc, Class::VA_VCC_0)
        | zero(DepctrField::SaSdst, Class::SA_SDST_0)
        | zero(DepctrField::VmVsrc, Class::VM_VSRC_0);
    let is_all = drained == any![VA_VDST_0, VA_SDST_0, VA_VCC_0, SA_SDST_0, VM_VSRC_0];
    let others = wait.count(DepctrField::VaSsrc) | wait.count(DepctrField::HoldCnt);
    drained | only_if(is_all && others == 0, Class::ALU_IDLE)
}

pub(super) fn of_wait(wait: Wait) -> Class {
    let zero = |count: u8, class| only_if(count == 0, class);
    match wait {
        Wait::Waitcnt(it) => {
            zero(it.vmcnt(), Class::LOADS_DONE)
                | zero(it.lgkmcnt(), Class::LDS_DONE)
                | only_if(wait.is_full(), Class::ALL_DONE)
        }
        Wait::LoadcntDscnt(it) => {
            zero(it.memory(), Class::LOADS_DONE) | zero(it.dscnt(), Class::LDS_DONE)
        }
        Wait::StorecntDscnt(it) => {
            zero(it.memory(), Class::STORES_DONE) | zero(it.dscnt(), Class::LDS_DONE)
        }
        Wait::Single(Counter::Vmcnt | Counter::Loadcnt, 0) => Class::LOADS_DONE,
        Wait::Single(Counter::Vscnt | Counter::Storecnt, 0) => Class::STORES_DONE,
        Wait::Single(Counter::Lgkmcnt | Counter::Dscnt, 0) => Class::LDS_DONE,
        Wait::Single(Counter::Tensorcnt, ..=MOST_TENSORS) => Class::FEW_TENSORS,
        Wait::Idle => {
            any![LOADS_DONE, STORES_DONE, LDS_DONE, ALL_DONE, FEW_TENSORS]
                | of_depctr(Depctr::from_bits(0))
        }
        _ => Class::empty(),
    }
}

pub(super) fn writes_vector(touch: &Touch) -> bool {
    touch.writes() && touch.place.is_vector()
}

pub(super) fn reads_vector(touch: &Touch) -> bool {
    touch.reads() && touch.place.is_vector()
}

pub(super) fn writes_scalar(touch: &Touch) -> bool {
    touch.writes() && !touch.place.is_vector()
}
