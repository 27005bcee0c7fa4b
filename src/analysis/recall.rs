//! Follows one function after another, and works on each different instruction only once.

use alloc::vec::Vec;

use super::error::AnalysisError;
use super::flow::ControlFlow;
use super::live::{Liveness, Steps};
use super::repeats::Repeats;
use crate::isa::{Disassembler, Readers};

/// With more different instructions than this, it starts again at the next function.
const MOST_STEPS: usize = 60_000;

/// What is remembered from one function to the next, in some megabytes.
pub(crate) struct Recall {
    repeats: Repeats,
    steps: Steps,
}

/// One function.
pub(crate) struct Followed<'a> {
    pub(crate) flow: ControlFlow<'a>,
    pub(crate) liveness: Result<Liveness, AnalysisError>,
    pub(crate) readers: Readers,
}

impl Recall {
    pub(crate) fn new() -> Recall {
        Recall { repeats: Repeats::new(), steps: Steps::with_capacity(MOST_STEPS) }
    }

    /// [`ControlFlow::new`], and then [`Liveness::new`].
    pub(crate) fn follow<'a>(
        &mut self,
        disassembler: &'a Disassembler,
        code: &'a [u8],
        address: u64,
    ) -> Result<Followed<'a>, AnalysisError> {
        AnalysisError::check_length(code.len())?;
        let (Recall { repeats, steps }, subtarget) = (self, disassembler.subtarget());
        if !repeats.serves(disassembler) {
            repeats.restart(disassembler);
            steps.clear();
        }
        let (instructions, mut numbers, readers) =
            repeats.decode(disassembler, code, address, |it| steps.add(it));
        let ends = Vec::from_iter(Some(instructions.len()).filter(|&end| end > 0));
        let flow = ControlFlow::of(*subtarget, instructions, ends, None);
        if subtarget.is_gfx12_5() {
            // With high bits, the same code names other registers.
            for (it, number) in flow.instructions().iter().zip(&mut numbers) {
                if it.instruction().is_some_and(|it| it.vgpr_msbs().bits() != 0) {
                    *number = steps.add(it);
                }
            }
        }
        let liveness = Liveness::of_steps(&flow, steps, &numbers);
        if steps.len() > MOST_STEPS {
            repeats.restart(disassembler);
            *steps = Steps::with_capacity(MOST_STEPS);
        }
        Ok(Followed { flow, liveness, readers })
    }
}
