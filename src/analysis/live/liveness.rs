//! Carries the needs of each mask back over the graph until they settle.

use alloc::vec;
use alloc::vec::Vec;

use super::event::{ANY_LANES, EXEC, Event, Events};
use super::needs::{Counts, Needs, Stored};
use super::whole;
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::{Block, ControlFlow};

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
    /// Empty, unless it is to have the VGPRs that are live before each instruction.
    sets: Vec<[u128; 2]>,
}

impl Liveness {
    /// Counts for every instruction of `flow`, reachable or not.
    ///
    /// # Errors
    ///
    /// [`AnalysisError::TooTangled`].
    pub fn new(flow: &ControlFlow) -> Result<Liveness, AnalysisError> {
        Liveness::with_sets(flow, Vec::new())
    }

    /// For each instruction, a bit for each of the first 256 VGPRs that is live before it.
    #[cfg(feature = "assemble")]
    pub(crate) fn vgpr_sets(flow: &ControlFlow) -> Result<Vec<[u128; 2]>, AnalysisError> {
        Ok(Liveness::with_sets(flow, vec![[0; 2]; flow.instructions().len()])?.sets)
    }

    fn with_sets(flow: &ControlFlow, sets: Vec<[u128; 2]>) -> Result<Liveness, AnalysisError> {
        let (blocks, length) = (flow.blocks(), flow.instructions().len());
        let (budget, mut events) = (&mut Budget::new(length), Events::new(flow));
        let mask_dwords = (flow.subtarget().wave_size().lanes() / 32) as u8;
        let ends_whole = whole::mark(flow, &mut events, mask_dwords, budget)?;

        let mut liveness =
            Liveness { counts: [vec![0; length], vec![0; length]], named: events.named, sets };
        let (mut needs, mut fresh) = (Needs::new(events.named), Stored::default());
        let mut starts = vec![Stored::default(); blocks.len()];
        // When each block was last walked, and when that last changed its start.
        let (mut walked, mut changed, mut now) =
            (vec![0; blocks.len()], vec![0; blocks.len()], 0u64);
        let unreached = (0..blocks.len()).filter(|&number| !blocks[number].is_reachable());
        let last_first = unreached.chain(flow.order()).rev();
        loop {
            let before = now;
            budget.spend(blocks.len())?;
            for number in last_first.clone() {
                let block = &blocks[number];
                if walked[number] > block.successors().map(|next| changed[next]).max().unwrap_or(0)
                {
                    continue;
                }
                now += 1;
                walked[number] = now;
                needs.clear();
                let last = last_mnemonic(flow, block);
                block
                    .next()
                    .into_iter()
                    .for_each(|it| needs.join(&starts[it], last == "s_cbranch_execnz"));
                block
                    .target()
                    .into_iter()
                    .for_each(|it| needs.join(&starts[it], last == "s_cbranch_execz"));
                if ends_whole[number] {
                    needs.gather();
                }
                let own = &events.all[events.blocks[number].clone()];
                liveness.walk_back(own, block, &mut needs, mask_dwords, budget)?;
                needs.store(&mut fresh);
                if fresh != starts[number] {
                    budget.spend(
                        STORED_WORD * fresh.words.len().saturating_sub(starts[number].words.len()),
                    )?;
                    starts[number].clone_from(&fresh);
                    changed[number] = now;
                }
            }
            if now == before {
                return Ok(liveness);
            }
        }
    }

    fn walk_back(
        &mut self,
        events: &[Event],
        block: &Block,
        needs: &mut Needs,
        mask_dwords: u8,
        budget: &mut Budget,
    ) -> Result<(), AnalysisError> {
        budget.spend(events.len() + needs.size())?;
        needs.recount();
        let (mut index, mut after) = (block.instructions().end, needs.live);
        for event in events.iter().rev() {
            match *event {
                Event::Assign(assignment) => {
                    if needs.assign(&assignment, mask_dwords) {
                        budget.spend(needs.size())?;
                        needs.recount();
                    }
                }
                Event::Write { halves, replaced } => needs.write(halves, replaced, &mut after),
                Event::Read(halves) | Event::ReadAnyLane { halves, is_whole: true } => {
                    needs.read(halves, EXEC)
                }
                Event::ReadAnyLane { halves, .. } => needs.read(halves, ANY_LANES),
                Event::Start => {
                    index -= 1;
                    for (file, counts) in self.counts.iter_mut().enumerate() {
                        counts[index] = after[file].max(needs.live[file]);
                    }
                    after = needs.live;
                    if let Some(set) = self.sets.get_mut(index) {
                        *set = needs.vgprs();
                    }
                }
            }
        }
        Ok(())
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

fn last_mnemonic(flow: &ControlFlow, block: &Block) -> &'static str {
    let last = flow.instructions()[block.instructions().end - 1].instruction();
    last.map_or("", |it| it.instruction().mnemonic())
}
