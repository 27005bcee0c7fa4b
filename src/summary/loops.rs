//! What a kernel's loops are made of.

use alloc::vec::Vec;

use super::code::Mix;
use super::scratch::Scratch;
use crate::abi::KernelDescriptor;
use crate::analysis::{Block, ControlFlow};
use crate::isa::{Category, Disassembled, Flow, FullInstruction};
use crate::summary::calls::Callee;

/// One loop. Each count includes the loops inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct LoopSummary {
    /// The address by which control enters it.
    pub start: u64,
    /// The address of the conditional branch that ends it; of several, the last. A compiler gives
    /// that the source line of the `for` or `while`.
    pub branch: Option<u64>,
    /// 1 for a loop that is in no other.
    pub depth: usize,
    /// How many instructions it has.
    pub instructions: usize,
    /// Their length in bytes.
    pub size: usize,
    /// The instructions by category.
    pub mix: Mix,
    /// How many are matrix instructions.
    pub matrix_instructions: usize,
    /// How many access scratch memory, as spills do.
    pub scratch_instructions: usize,
    /// How many wait for counters.
    pub waits: usize,
    /// How many of those [drain a counter](crate::isa::Wait::drains).
    pub draining_waits: usize,
}

#[inline(always)]
fn instructions<'a>(
    flow: &'a ControlFlow,
    block: &Block,
) -> impl Iterator<Item = &'a FullInstruction<'a>> {
    flow.instructions()[block.instructions()].iter().filter_map(|step| match step {
        Disassembled::Instruction(instruction) => Some(instruction),
        Disassembled::Unknown(_) => None,
    })
}

/// Whether `block`, whose innermost loop is `number`, ends in a conditional branch out of that.
fn may_leave(flow: &ControlFlow, block: &Block, number: usize) -> bool {
    let loops = flow.loops();
    let is_outside = |next: usize| {
        let other = flow.blocks()[next].innermost_loop();
        other.is_none_or(|it| it != number && loops[it].depth() <= loops[number].depth())
    };
    matches!(block.flow(), Flow::Conditional(_)) && block.successors().any(is_outside)
}

impl LoopSummary {
    /// Each of the [loops](ControlFlow::loops) of a kernel with this descriptor.
    ///
    /// ```
    /// use amdgpu_target::analysis::ControlFlow;
    /// use amdgpu_target::summary::LoopSummary;
    /// use amdgpu_target::isa::Disassembler;
    /// use amdgpu_target::object::CodeObject;
    ///
    /// # let bytes = &std::fs::read("tests/object/files/matmul-16.hsaco")?;
    /// let kernel = CodeObject::parse(bytes)?.kernels().next().unwrap()?;
    /// let (code, disassembler) = (kernel.code()?, Disassembler::new(&kernel.subtarget().unwrap()).unwrap());
    /// let flow = ControlFlow::new(&disassembler, code.bytes, code.address)?;
    /// let loops = LoopSummary::all(&flow, &kernel.descriptor());
    /// assert!(loops[0].matrix_instructions == 16 && loops[0].scratch_instructions > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(flow: &ControlFlow, descriptor: &KernelDescriptor) -> Vec<LoopSummary> {
        LoopSummary::each(flow, &Scratch::new(flow, Some(descriptor)))
    }

    /// Each of the loops of a function that kernels call.
    pub fn all_for_callee(flow: &ControlFlow) -> Vec<LoopSummary> {
        LoopSummary::each(flow, &Scratch::new(flow, None))
    }

    fn each(flow: &ControlFlow, scratch: &Scratch) -> Vec<LoopSummary> {
        let mut all = Vec::from_iter(flow.loops().iter().map(|it| LoopSummary {
            start: flow.blocks()[it.header()].address(),
            branch: None,
            depth: it.depth(),
            instructions: it.instruction_count(),
            size: 0,
            mix: Mix::empty(),
            matrix_instructions: 0,
            scratch_instructions: 0,
            waits: 0,
            draining_waits: 0,
        }));
        for block in flow.blocks() {
            let Some(number) = block.innermost_loop() else { continue };
            let own = &mut all[number];
            if may_leave(flow, block, number) {
                own.branch = Some(flow.instructions()[block.instructions().end - 1].address());
            }
            for instruction in instructions(flow, block) {
                let wait = instruction.instruction().wait(flow.subtarget());
                own.size += instruction.instruction().size();
                own.mix.add(instruction.opcode().category(), 1);
                own.scratch_instructions += usize::from(scratch.is_accessed_by(instruction));
                own.waits += usize::from(wait.is_some());
                own.draining_waits += usize::from(wait.is_some_and(|it| it.drains()));
            }
        }
        for (number, it) in flow.loops().iter().enumerate().rev() {
            let (earlier, rest) = all.split_at_mut(number);
            let inner = &mut rest[0];
            inner.matrix_instructions = inner.mix.count(Category::Matrix);
            let Some(outer) = it.parent().map(|parent| &mut earlier[parent]) else { continue };
            outer.size += inner.size;
            Category::all().for_each(|category| outer.mix.add(category, inner.mix.count(category)));
            outer.scratch_instructions += inner.scratch_instructions;
            outer.waits += inner.waits;
            outer.draining_waits += inner.draining_waits;
        }
        all
    }
}

/// How much of a kernel lies in loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct LoopTotals {
    /// How many loops it has.
    pub loops: usize,
    /// How many of its instructions are in one.
    pub loop_instructions: usize,
    /// How many of all its instructions access scratch memory.
    pub scratch_instructions: usize,
    /// How many of those are in a loop.
    pub loop_scratch_instructions: usize,
}

impl LoopTotals {
    /// Sums up a kernel with this descriptor.
    pub fn new(flow: &ControlFlow, descriptor: &KernelDescriptor) -> LoopTotals {
        LoopTotals::count(flow, &Scratch::new(flow, Some(descriptor)))
    }

    /// Sums up a function that kernels call.
    pub fn for_callee(flow: &ControlFlow) -> LoopTotals {
        LoopTotals::count(flow, &Scratch::new(flow, None))
    }

    /// Adds `callee`, which has the totals `own` and this many `instructions`. If it is called in a
    /// loop, all of it lies in one.
    #[must_use]
    pub const fn with_callee(self, callee: &Callee, own: LoopTotals, instructions: usize) -> Self {
        let (in_loops, scratch_in_loops) = match callee.is_in_loop {
            true => (instructions, own.scratch_instructions),
            false => (own.loop_instructions, own.loop_scratch_instructions),
        };
        LoopTotals {
            loops: self.loops + own.loops,
            loop_instructions: self.loop_instructions + in_loops,
            scratch_instructions: self.scratch_instructions + own.scratch_instructions,
            loop_scratch_instructions: self.loop_scratch_instructions + scratch_in_loops,
        }
    }

    fn count(flow: &ControlFlow, scratch: &Scratch) -> LoopTotals {
        let outermost = flow.loops().iter().filter(|it| it.depth() == 1);
        let mut accesses = [0; 2];
        for block in flow.blocks() {
            accesses[usize::from(block.innermost_loop().is_some())] +=
                instructions(flow, block).filter(|it| scratch.is_accessed_by(it)).count();
        }
        LoopTotals {
            loops: flow.loops().len(),
            loop_instructions: outermost.map(|it| it.instruction_count()).sum(),
            scratch_instructions: accesses[0] + accesses[1],
            loop_scratch_instructions: accesses[1],
        }
    }
}
