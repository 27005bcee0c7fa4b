//! The figures of a kernel, put together from its own and those of the functions that it calls.

use std::sync::Arc;

use crate::Subtarget;
use crate::abi::KernelDescriptor;
use crate::analysis::{AnalysisError, ControlFlow};
use crate::isa::{Decoder, Disassembler};
use crate::object::{CodeObject, MachineCode, Name};
use crate::summary::calls::PerCallee;
use crate::summary::{CallGraph, Callee, CodeSummary, LoopSummary, LoopTotals, RegisterSummary};

/// What [`scan`](fn@crate::job::scan) has a record for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScanKind {
    /// Each kernel.
    Kernels,
    /// Each different wait of each kernel.
    Waits,
    /// Each loop.
    Loops,
}

/// A kernel that is ready to decode.
pub(super) struct Subject<'a> {
    pub(super) name: Name<'a>,
    pub(super) code: MachineCode<'a>,
    pub(super) descriptor: KernelDescriptor,
    pub(super) subtarget: Subtarget,
    pub(super) decoder: Decoder,
    pub(super) shared: Arc<Shared<'a>>,
}

/// What the kernels of one code object share.
pub(super) struct Shared<'a> {
    pub(super) graph: CallGraph<'a>,
    parts: PerCallee<Option<Part>>,
}

impl<'a> Shared<'a> {
    pub(super) fn new(object: CodeObject<'a>) -> Arc<Shared<'a>> {
        Arc::new(Shared { graph: CallGraph::new(object), parts: PerCallee::new() })
    }
}

/// Only what the records of one kind need is worked out.
pub(super) struct Part {
    pub(super) code: CodeSummary,
    pub(super) totals: Option<LoopTotals>,
    pub(super) loops: Vec<LoopSummary>,
    pub(super) registers: Option<RegisterSummary>,
    /// Why something that they need is missing.
    pub(super) unfollowed: Option<AnalysisError>,
}

impl Part {
    /// A kernel with its `callees`. `None` if the processor's instructions are not known.
    pub(super) fn whole(kind: ScanKind, subject: &Subject, callees: &[Callee]) -> Option<Part> {
        let Subject { code, subtarget, descriptor, shared, .. } = subject;
        let mut all = Part::alone(kind, *code, subtarget, Some(descriptor))?;
        if callees.is_empty() {
            return Some(all);
        }
        let part = |callee: &Callee| {
            let Callee { function, .. } = callee;
            let work = || Part::alone(kind, function.code, &function.subtarget()?, None);
            shared.parts.get(callee, work).as_ref()
        };
        let parts = callees.iter().map(part).collect::<Option<Vec<_>>>()?;
        for (callee, part) in callees.iter().zip(&parts) {
            all.totals = (all.totals.zip(part.totals))
                .map(|(all, own)| all.with_callee(callee, own, part.code.instructions));
            all.loops.extend_from_slice(&part.loops);
            all.registers =
                all.registers.zip(part.registers).map(|(all, own)| all.with_callee(own));
            all.unfollowed = all.unfollowed.or(part.unfollowed);
        }
        all.code = all.code.with_callees(parts.iter().map(|it| &it.code));
        Some(all)
    }

    /// One function, which is a kernel if it has a descriptor.
    fn alone(
        kind: ScanKind,
        code: MachineCode,
        subtarget: &Subtarget,
        descriptor: Option<&KernelDescriptor>,
    ) -> Option<Part> {
        let mut part = Part {
            code: CodeSummary::new(code, subtarget)?,
            totals: None,
            loops: Vec::new(),
            registers: None,
            unfollowed: None,
        };
        if kind != ScanKind::Waits {
            let disassembler = Disassembler::new(subtarget)?;
            let flow = ControlFlow::new(&disassembler, code.bytes, code.address);
            part.unfollowed = flow.and_then(|flow| part.follow(kind, &flow, descriptor)).err();
        }
        Some(part)
    }

    fn follow(
        &mut self,
        kind: ScanKind,
        flow: &ControlFlow,
        descriptor: Option<&KernelDescriptor>,
    ) -> Result<(), AnalysisError> {
        self.totals = Some(match descriptor {
            Some(descriptor) => LoopTotals::new(flow, descriptor),
            None => LoopTotals::for_callee(flow),
        });
        match (kind, descriptor) {
            (ScanKind::Loops, Some(descriptor)) => self.loops = LoopSummary::all(flow, descriptor),
            (ScanKind::Loops, None) => self.loops = LoopSummary::all_for_callee(flow),
            _ => self.registers = Some(RegisterSummary::new(flow)?),
        }
        Ok(())
    }
}
