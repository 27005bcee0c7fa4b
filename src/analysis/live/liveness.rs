//! Carries the needs of each mask back over the graph until they settle.

use alloc::vec;
use alloc::vec::Vec;

use super::masks;
use super::needs::{Needs, Starts};
use super::steps::{Counts, Steps};
use super::whole::{self, Whole};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::{Block, ControlFlow};
use crate::isa::{Disassembled, Flow};

/// What a word that is kept for a block costs, so that the budget bounds memory too.
const STORED_WORD: usize = 16;

/// How many vector registers a function needs at each instruction.
///
/// A register is *live* while it holds a value that some path may still read. The count at an
/// instruction is the larger of two: those live before it, and those live after it together with
/// all that it writes.
///
/// A write replaces a value only in the lanes that `exec` has on. If lanes that are off may be
/// turned on again and read the register, it stays live. Masks are followed through scalar moves and
/// logic; where that fails, the count errs on the high side. Only operands count, so not what a
/// callee uses, nor a register that is chosen at run time.
///
/// ```
/// use amdgpu_target::analysis::{ControlFlow, Liveness};
/// use amdgpu_target::isa::Disassembler;
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx942 = Disassembler::new(&Subtarget::new(Gpu::GFX942.into()).unwrap()).unwrap();
/// let words: [u32; 4] = [
///     0x7e02_0280, // v_mov_b32 v1, 0
///     0x7e04_0280, // v_mov_b32 v2, 0
///     0x0212_0501, // v_add_f32 v9, v1, v2
///     0xbf81_0000, // s_endpgm
/// ];
/// let code = words.map(u32::to_le_bytes);
/// let liveness = Liveness::new(&ControlFlow::new(&gfx942, code.as_flattened(), 0)?)?;
/// assert_eq!((liveness.vgprs(), liveness.named_vgprs()), (&[1, 2, 2, 0][..], 10));
/// # Ok::<(), amdgpu_target::analysis::AnalysisError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Liveness {
    counts: [Vec<u16>; 2],
    named: Counts,
}

impl Liveness {
    /// Counts for every instruction of `flow`, reachable or not.
    ///
    /// # Errors
    ///
    /// [`AnalysisError::TooTangled`].
    pub fn new(flow: &ControlFlow) -> Result<Liveness, AnalysisError> {
        Liveness::watched(flow, |_, _| {})
    }

    /// For each instruction, a bit for each of the first 256 VGPRs that is live before it.
    #[cfg(feature = "assemble")]
    pub(crate) fn vgpr_sets(flow: &ControlFlow) -> Result<Vec<[u128; 2]>, AnalysisError> {
        let mut sets = vec![[0; 2]; flow.instructions().len()];
        Liveness::watched(flow, |index, needs| sets[index] = needs.vgprs())?;
        Ok(sets)
    }

    fn watched(
        flow: &ControlFlow,
        watch: impl FnMut(usize, &Needs),
    ) -> Result<Liveness, AnalysisError> {
        let mut steps = Steps::default();
        let numbers = Vec::from_iter(flow.instructions().iter().map(|it| steps.add(it)));
        Liveness::walk(flow, &steps, &numbers, watch)
    }

    /// For a function whose instructions are the `steps` with these `numbers`.
    #[cfg(feature = "cli")]
    pub(in crate::analysis) fn of_steps(
        flow: &ControlFlow,
        steps: &Steps,
        numbers: &[u32],
    ) -> Result<Liveness, AnalysisError> {
        Liveness::walk(flow, steps, numbers, |_, _| {})
    }

    /// `watch` is given the needs before each instruction, last when they have settled.
    fn walk(
        flow: &ControlFlow,
        steps: &Steps,
        numbers: &[u32],
        mut watch: impl FnMut(usize, &Needs),
    ) -> Result<Liveness, AnalysisError> {
        let (named, mut budget) = (steps.named(numbers), Budget::new(numbers.len()));
        let mut walk = Walk {
            flow,
            steps,
            numbers,
            whole: whole::find(flow, steps, numbers, &mut budget)?,
            needs: Needs::new(named),
            counts: [(); 2].map(|()| vec![0; numbers.len()]),
            budget,
        };
        walk.settle(&mut watch)?;
        Ok(Liveness { counts: walk.counts, named })
    }

    /// The architectural VGPRs that are live at each of [`ControlFlow::instructions`].
    pub fn vgprs(&self) -> &[u16] {
        &self.counts[0]
    }

    /// The same for AGPRs.
    pub fn agprs(&self) -> &[u16] {
        &self.counts[1]
    }

    /// The number of the highest architectural VGPR that any instruction names, plus 1.
    pub const fn named_vgprs(&self) -> u16 {
        self.named[0]
    }

    /// The same for AGPRs.
    pub const fn named_agprs(&self) -> u16 {
        self.named[1]
    }
}

struct Walk<'a> {
    flow: &'a ControlFlow<'a>,
    steps: &'a Steps,
    /// Each instruction's among the steps.
    numbers: &'a [u32],
    whole: Whole,
    needs: Needs,
    /// The VGPRs that are live at each instruction, and the AGPRs.
    counts: [Vec<u16>; 2],
    budget: Budget,
}

impl Walk<'_> {
    fn settle(&mut self, watch: &mut impl FnMut(usize, &Needs)) -> Result<(), AnalysisError> {
        let (flow, blocks) = (self.flow, self.flow.blocks());
        let mut starts = Starts::new(blocks.len());
        // When each block was last walked, and when that last changed its start.
        let (mut times, mut now, mut latest) = (vec![(0, 0); blocks.len()], 0u64, None);
        let unreached = (0..blocks.len()).filter(|&number| !blocks[number].is_reachable());
        let mut last_first = Vec::with_capacity(blocks.len());
        last_first.extend(flow.order().rev().chain(unreached.rev()));
        loop {
            let before = now;
            self.budget.spend(blocks.len())?;
            for &number in &last_first {
                let block = &blocks[number];
                let changed = |next: Option<usize>| next.map_or(0, |it| times[it].1);
                if times[number].0 > changed(block.next()).max(changed(block.target())) {
                    continue;
                }
                now += 1;
                times[number].0 = now;
                self.enter(number, &starts, latest.replace(number));
                self.walk_back(block, watch)?;
                let stored = starts.words.len();
                if self.needs.store(&mut starts, number) {
                    self.budget.spend(STORED_WORD * (starts.words.len() - stored))?;
                    times[number].1 = now;
                }
            }
            if now == before {
                return Ok(());
            }
        }
    }

    /// Takes the needs at the end of the block `number`. They are now those at the start of `latest`.
    fn enter(&mut self, number: usize, starts: &Starts, latest: Option<usize>) {
        let block = &self.flow.blocks()[number];
        let last = last_mnemonic(self.flow, block);
        let is_empty_if_not_taken = last == "s_cbranch_execnz";
        if block.next() != latest || latest.is_none() || is_empty_if_not_taken {
            self.needs.clear();
            block
                .next()
                .into_iter()
                .for_each(|it| self.needs.join(starts, it, is_empty_if_not_taken));
        }
        if let Some(target) = block.target() {
            self.needs.join(starts, target, last == "s_cbranch_execz");
        }
        if self.whole.at_end[number] {
            self.needs.gather();
        }
    }

    #[inline(never)]
    fn walk_back(
        &mut self,
        block: &Block,
        watch: &mut impl FnMut(usize, &Needs),
    ) -> Result<(), AnalysisError> {
        let Walk { flow, steps, numbers, whole, needs, counts: [vgprs, agprs], budget } = self;
        let (own, all) = (block.instructions(), &steps.all[..]);
        budget.spend(own.len() + needs.size())?;
        let (mut live, mut masks) = (needs.recount(), needs.masks());
        let counts = vgprs[own.clone()].iter_mut().zip(&mut agprs[own.clone()]);
        for (offset, (&number, (vgprs, agprs))) in
            numbers[own.clone()].iter().zip(counts).enumerate().rev()
        {
            let (step, index, mut after) = (&all[number as usize], own.start + offset, live);
            if step.masks & masks != 0 {
                for (order, it) in steps.assignments(step).iter().enumerate().rev() {
                    needs.assign(it, whole.before[index] >> order & 1 != 0, masks::dwords(flow));
                }
                budget.spend(needs.size())?;
                (live, masks) = (needs.recount(), needs.masks());
            }
            needs.write(&step.write, &mut live, &mut after);
            if step.has_parts {
                let (writes, reads) = steps.parts(step);
                writes.iter().for_each(|it| needs.write(it, &mut live, &mut after));
                match step.reads_any_lane && whole.before[index] & 1 == 0 {
                    true => reads.iter().for_each(|it| needs.read_any_lane(it, &mut live)),
                    false => reads.iter().for_each(|it| needs.read(it, &mut live)),
                }
                masks = needs.masks();
            }
            if step.reads[0].halves != 0 {
                needs.read(&step.reads[0], &mut live);
                if step.reads[1].halves != 0 {
                    needs.read(&step.reads[1], &mut live);
                }
            }
            *vgprs = (live as u16).max(after as u16);
            *agprs = (live.max(after) >> 16) as u16;
            watch(index, needs);
        }
        Ok(())
    }
}

/// That of the conditional branch that ends `block`, if one does.
fn last_mnemonic(flow: &ControlFlow, block: &Block) -> &'static str {
    match (block.flow(), &flow.instructions()[block.instructions().end - 1]) {
        (Flow::Conditional(_), Disassembled::Instruction(it)) => it.instruction().mnemonic(),
        _ => "",
    }
}
