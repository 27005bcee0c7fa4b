//! The figures of a kernel, put together from its own and those of the functions that it calls.

use crate::Subtarget;
use crate::abi::KernelDescriptor;
use crate::analysis::{AnalysisError, ControlFlow};
use crate::host::{CodeSummary, LoopSummary, LoopTotals, RegisterSummary};
use crate::isa::Disassembler;
use crate::object::MachineCode;
use crate::summary::Callee;

use super::subject::Subject;
use super::table::Kind;

/// Only what the rows of one kind need is worked out.
pub struct Part {
    pub code: CodeSummary,
    pub totals: Option<LoopTotals>,
    pub loops: Vec<LoopSummary>,
    pub registers: Option<RegisterSummary>,
    /// Why something that they need is missing.
    pub unfollowed: Option<AnalysisError>,
}

impl Part {
    /// A kernel with its `callees`. `None` if the processor's instructions are not known.
    pub fn whole(kind: Kind, subject: &Subject, callees: &[Callee]) -> Option<Part> {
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
        kind: Kind,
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
        if kind != Kind::Waits {
            let disassembler = Disassembler::new(subtarget)?;
            let flow = ControlFlow::new(&disassembler, code.bytes, code.address);
            part.unfollowed = flow.and_then(|flow| part.follow(kind, &flow, descriptor)).err();
        }
        Some(part)
    }

    fn follow(
        &mut self,
        kind: Kind,
        flow: &ControlFlow,
        descriptor: Option<&KernelDescriptor>,
    ) -> Result<(), AnalysisError> {
        self.totals = Some(match descriptor {
            Some(descriptor) => LoopTotals::new(flow, descriptor),
            None => LoopTotals::for_callee(flow),
        });
        match (kind, descriptor) {
            (Kind::Loops, Some(descriptor)) => self.loops = LoopSummary::all(flow, descriptor),
            (Kind::Loops, None) => self.loops = LoopSummary::all_of_callee(flow),
            _ => self.registers = Some(RegisterSummary::new(flow)?),
        }
        Ok(())
    }
}
