//! A function as the rules see it: each reachable instruction's kinds, queues and registers.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::class::Class;
use super::queue::{Flat, Queues, Setup};
use super::reader::Reader;
pub(super) use super::reader::Touch;
use crate::Subtarget;
use crate::abi::{DescriptorField, KernelDescriptor};
use crate::analysis::flow::{Block, ControlFlow};
use crate::isa::{Disassembled, EncodeError, FullInstruction, OperandName};

/// One instruction. One that is not checked has no class.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) class: Class,
    pub(super) queues: Queues,
    /// Its part of [`Program::all_touches`].
    pub(super) touches: Range<u32>,
}

pub(super) struct Program<'a> {
    pub(super) flow: &'a ControlFlow<'a>,
    pub(super) setup: Setup,
    /// In the places of `flow.instructions()`.
    pub(super) steps: Vec<Step>,
    /// Every class that any step is of.
    pub(super) classes: Class,
    touches: Vec<Touch>,
    /// The steps that the encoder would refuse.
    pub(super) refused: Vec<(usize, EncodeError)>,
    pub(super) is_kernel: bool,
    /// Whether it follows the calling convention, and is no kernel or shader.
    pub(super) is_callee: bool,
    /// Whether some path ends where a subroutine's return might be.
    loses_returns: bool,
}

impl<'a> Program<'a> {
    pub(super) fn new(
        flow: &'a ControlFlow<'a>,
        descriptor: Option<&KernelDescriptor>,
        reader: &mut Reader,
    ) -> Program<'a> {
        let (mut setup, is_kernel) = (Setup::new(flow.subtarget()), descriptor.is_some());
        if descriptor.and_then(|it| it.field(flow.subtarget(), DescriptorField::TgSplit)) == Some(1)
        {
            setup.flat = Flat::Global;
        }
        reader.turn_to(flow.subtarget());
        let count = flow.instructions().len();
        let blank = Step { class: Class::empty(), queues: Queues::NONE, touches: 0..0 };
        let reached = || flow.blocks().iter().filter(|block| block.is_reachable());
        // A trap handler returns by `s_rfe`, and has no caller.
        let is_return = |block: &Block| {
            let last = flow.instructions()[block.instructions().end - 1].instruction();
            block.returns_to_caller()
                && last.is_some_and(|it| !Class::of(it.opcode()).contains(Class::RFE))
        };
        let mut program = Program {
            flow,
            setup,
            steps: vec![blank; count],
            classes: Class::empty(),
            touches: Vec::with_capacity(4 * count),
            refused: Vec::new(),
            is_kernel,
            is_callee: !is_kernel && reached().any(|it| is_return(it) || flow.is_tail_call(it)),
            loses_returns: reached().any(|it| it.gap().is_some() || it.returns_to_caller()),
        };
        for block in reached().filter(|block| block.vgpr_msbs().is_some()) {
            for index in block.instructions() {
                if let Disassembled::Instruction(instruction) = &flow.instructions()[index] {
                    program.steps[index] = program.read(index, instruction, reader);
                }
            }
        }
        program
    }

    #[inline]
    fn read(&mut self, index: usize, instruction: &FullInstruction, reader: &mut Reader) -> Step {
        let class = Class::of(instruction.opcode());
        let start = self.touches.len();
        if let Err(error) = reader.read(instruction, &mut self.touches) {
            self.refused.push((index, error));
        }
        let counters = instruction.counters();
        let queues = match counters.is_empty() {
            true => Queues::NONE,
            false => Queues::of(instruction, class, counters, &self.setup),
        };
        self.classes |= class;
        Step { class, queues, touches: start as u32..self.touches.len() as u32 }
    }

    #[inline]
    pub(super) fn subtarget(&self) -> &Subtarget {
        self.flow.subtarget()
    }

    #[inline]
    pub(super) fn touches(&self, index: usize) -> &[Touch] {
        let Range { start, end } = self.steps[index].touches;
        &self.touches[start as usize..end as usize]
    }

    pub(super) fn all_touches(&self) -> &[Touch] {
        &self.touches
    }

    #[inline]
    pub(super) fn instruction(&self, index: usize) -> Option<FullInstruction<'a>> {
        self.flow.instructions()[index].instruction()
    }

    /// The block after a call of a subroutine, if the way back to it has not been found.
    #[inline]
    pub(super) fn lost_return(&self, block: &Block) -> Option<usize> {
        let may_be_lost = self.loses_returns && block.calls_subroutine();
        block.next().filter(|&next| may_be_lost && self.flow.returning_to(next).next().is_none())
    }

    /// The number in one of an instruction's fields.
    pub(super) fn field(&self, index: usize, name: OperandName) -> Option<i32> {
        self.instruction(index)?.operand(name)?.field()
    }

    pub(super) fn immediate(&self, index: usize) -> Option<u16> {
        self.instruction(index)?.instruction().immediate()
    }
}

/// Whether it is what a vector memory instruction stores.
pub(super) fn is_data(touch: &Touch) -> bool {
    touch.reads() && touch.is(OperandName::VDATA)
}
