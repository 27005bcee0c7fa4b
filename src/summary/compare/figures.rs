//! What is compared of a kernel's code, with the functions that it calls.

use core::hash::{Hash, Hasher};

use siphasher::sip::SipHasher13;

use super::placed;
use crate::Subtarget;
use crate::analysis::{Block, ControlFlow, Gap};
use crate::isa::Disassembler;
use crate::object::code::extent::is_padding;
use crate::object::{CodeObject, Kernel, MachineCode, ObjectError};
use crate::summary::calls::{CallGraph, PerCallee};
use crate::summary::loops::LoopTotals;

#[derive(Clone, Copy, Debug)]
pub(super) struct CodeFigures {
    pub(super) size: usize,
    pub(super) instructions: Option<usize>,
    pub(super) loops: Option<LoopTotals>,
    pub(super) traits: Traits,
}

/// What decides whether the figures can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Traits {
    /// A hash of the instructions, without what depends on where they lie.
    pub(super) fingerprint: u64,
    /// Whether every callee was found.
    pub(super) is_complete: bool,
    /// Whether some code is reached in a way that cannot be followed, so that loops may be missed.
    pub(super) has_gaps: bool,
    /// How many instructions of the callees may be spills. The metadata counts only the kernel's own.
    pub(super) callee_saves: usize,
}

/// Reads the kernels of one code object.
pub(super) struct Reader<'a> {
    graph: CallGraph<'a>,
    callees: PerCallee<CodeFigures>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(object: CodeObject<'a>) -> Reader<'a> {
        Reader { graph: CallGraph::new(object), callees: PerCallee::new() }
    }

    pub(super) fn figures(&self, kernel: &Kernel<'a>) -> Result<CodeFigures, ObjectError> {
        let (code, subtarget) = (kernel.code()?, kernel.subtarget());
        let mut all = alone(code, subtarget, |it| (LoopTotals::new(it, &kernel.descriptor()), 0));
        let Some(subtarget) = subtarget else { return Ok(all) };

        let (callees, mut hasher) = (self.graph.callees(code, &subtarget)?, SipHasher13::new());
        (all.traits.fingerprint, &callees.references).hash(&mut hasher);
        all.traits.is_complete = callees.is_complete;
        for callee in &callees.found {
            let function = &callee.function;
            let own =
                self.callees.get(callee, || alone(function.code, function.subtarget(), of_callee));
            hasher.write_u64(own.traits.fingerprint);
            all.size += own.size;
            all.instructions = all.instructions.zip(own.instructions).map(|(a, b)| a + b);
            let more = own.loops.zip(own.instructions);
            all.loops = all
                .loops
                .zip(more)
                .map(|(all, (own, instructions))| all.with_callee(callee, own, instructions));
            all.traits.has_gaps |= own.traits.has_gaps;
            all.traits.callee_saves += own.traits.callee_saves;
        }
        all.traits.fingerprint = hasher.finish();
        Ok(all)
    }
}

fn of_callee(flow: &ControlFlow) -> (LoopTotals, usize) {
    let totals = LoopTotals::for_callee(flow);
    let all = flow.instructions().iter().filter_map(|it| it.instruction());
    let to_lanes = all.filter(|it| it.instruction().mnemonic() == "v_writelane_b32").count();
    (totals, totals.scratch_instructions + to_lanes)
}

/// The figures of one function. `totals` gives its loops and its [saves](Traits::callee_saves).
fn alone(
    code: MachineCode,
    subtarget: Option<Subtarget>,
    totals: impl FnOnce(&ControlFlow) -> (LoopTotals, usize),
) -> CodeFigures {
    let disassembler = subtarget.and_then(|it| Disassembler::new(&it));
    let flow =
        disassembler.as_ref().and_then(|it| ControlFlow::new(it, code.bytes, code.address).ok());
    let flow = flow.as_ref();
    let (loops, saves) = flow.map(totals).unzip();
    CodeFigures {
        size: code.bytes.len(),
        instructions: flow
            .map(|it| it.instructions().iter().filter_map(|it| it.instruction()).count()),
        loops,
        traits: Traits {
            fingerprint: placed::fingerprint(code, flow),
            is_complete: false,
            has_gaps: flow.is_none_or(|it| has_gaps(code, it)),
            callee_saves: saves.unwrap_or(0),
        },
    }
}

/// Whether control gets somewhere that the edges do not show, with code left for it to get to.
fn has_gaps(code: MachineCode, flow: &ControlFlow) -> bool {
    let is_lost = |it: &Block| {
        it.is_reachable()
            && matches!(
                it.gap(),
                Some(Gap::UnknownWord | Gap::ComputedJump | Gap::JumpIntoInstruction)
            )
    };
    let is_missed = |it: &Block| {
        let start = it.address().wrapping_sub(code.address) as usize;
        let size: usize = flow.instructions()[it.instructions()].iter().map(|it| it.size()).sum();
        !it.is_reachable() && !is_padding(&code.bytes[start..start + size])
    };
    flow.blocks().iter().any(is_lost) && flow.blocks().iter().any(is_missed)
}
