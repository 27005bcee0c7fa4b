//! The figures of a kernel, put together from its own and those of the functions that it calls.

use std::cell::RefCell;
use std::sync::Arc;

use super::loops::{self, LoopFigures};
use crate::Subtarget;
use crate::abi::KernelDescriptor;
use crate::analysis::{AnalysisError, ControlFlow, Recall};
use crate::host::SourceLine;
use crate::isa::{Decoder, Disassembler, Readers};
use crate::job::reading::work::Located;
use crate::object::{CodeObject, MachineCode, Name, ObjectError};
use crate::summary::calls::{PerCallee, is_closed};
use crate::summary::{CallGraph, Callee, Callees, CodeSummary, LoopTotals, RegisterSummary};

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

impl<'a> Subject<'a> {
    pub(super) fn callees(&self) -> Result<Callees<'a>, ObjectError> {
        self.shared.graph.callees(self.code, &self.subtarget)
    }
}

/// What the kernels of one code object share.
pub(super) struct Shared<'a> {
    graph: CallGraph<'a>,
    parts: PerCallee<Option<Part>>,
}

impl<'a> Shared<'a> {
    pub(super) fn new(object: CodeObject<'a>) -> Arc<Shared<'a>> {
        Arc::new(Shared { graph: CallGraph::new(object), parts: PerCallee::new() })
    }

    /// The source of the instruction at `address` in the function `code`.
    fn line<'b>(&self, at: &'b Located, code: MachineCode, address: u64) -> Option<SourceLine<'b>> {
        Some(at.lines()).filter(|it| !it.is_empty())?.find(self.graph.function(code)?, address)
    }
}

/// Only what the records of one kind need is worked out.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) code: CodeSummary,
    pub(super) totals: Option<LoopTotals>,
    pub(super) loops: Vec<LoopFigures>,
    pub(super) registers: Option<RegisterSummary>,
    /// Why something that they need is missing.
    pub(super) unfollowed: Option<AnalysisError>,
    /// Whether it is known to call nothing.
    is_closed: bool,
    /// The processors for which its code means the same, as far as that was worked out.
    pub(super) readers: Readers,
}

thread_local! {
    /// What it remembers serves every function that this thread scans.
    static RECALL: RefCell<Recall> = RefCell::new(Recall::new());
}

/// A kernel, or a function that one calls.
#[derive(Clone, Copy)]
struct Member<'a, 'b> {
    kind: ScanKind,
    at: &'b Located<'b>,
    shared: &'b Shared<'a>,
    code: MachineCode<'a>,
    /// Only a kernel has one.
    descriptor: Option<&'b KernelDescriptor>,
}

impl Part {
    /// A kernel without its callees. `None` if the processor's instructions are not known.
    pub(super) fn own(kind: ScanKind, at: &Located, subject: &Subject) -> Option<Part> {
        let Subject { code, subtarget, descriptor, shared, .. } = subject;
        Member { kind, at, shared, code: *code, descriptor: Some(descriptor) }.part(subtarget)
    }

    /// Adds the callees of `subject` to its [own](Self::own) figures. `None` as for those.
    pub(super) fn with_callees<'a>(
        mut self,
        kind: ScanKind,
        at: &Located,
        subject: &Subject<'a>,
    ) -> Result<Option<(Part, Callees<'a>)>, ObjectError> {
        if self.is_closed {
            return Ok(Some((self, Callees::none(true))));
        }
        let (callees, shared) = (subject.callees()?, &subject.shared);
        let part = |callee: &Callee<'a>| {
            let member = Member { kind, at, shared, code: callee.function.code, descriptor: None };
            shared.parts.get(callee, || member.part(&callee.function.subtarget()?)).as_ref()
        };
        let Some(parts) = callees.found.iter().map(part).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        for (callee, part) in callees.found.iter().zip(&parts) {
            self.totals = (self.totals.zip(part.totals))
                .map(|(all, own)| all.with_callee(callee, own, part.code.instructions));
            self.loops.extend_from_slice(&part.loops);
            self.registers =
                self.registers.zip(part.registers).map(|(all, own)| all.with_callee(own));
            self.unfollowed = self.unfollowed.or(part.unfollowed);
        }
        self.code = self.code.with_callees(parts.iter().map(|it| &it.code));
        Ok(Some((self, callees)))
    }

    /// Whether the same code has the same figures wherever it lies.
    pub(super) fn may_move(&self) -> bool {
        self.is_closed && self.unfollowed.is_none() && self.code.cut.is_none()
    }

    /// The figures of a kernel that [may move](Self::may_move), if it starts at `address`.
    pub(super) fn moved_to(&self, address: u64) -> Part {
        let (mut part, distance) = (self.clone(), address.wrapping_sub(self.code.address));
        part.code.address = address;
        if let Some(RegisterSummary { peak_address: Some(peak), .. }) = &mut part.registers {
            *peak = peak.wrapping_add(distance);
        }
        part
    }

    fn of(code: CodeSummary, unfollowed: Option<AnalysisError>) -> Part {
        Part {
            code,
            totals: None,
            loops: Vec::new(),
            registers: None,
            unfollowed,
            is_closed: false,
            readers: Readers::NONE,
        }
    }
}

impl Member<'_, '_> {
    /// Its own figures.
    fn part(self, subtarget: &Subtarget) -> Option<Part> {
        let Member { kind, code, descriptor, .. } = self;
        let unfollowed = |cause| Some(Part::of(CodeSummary::new(code, subtarget)?, cause));
        let (disassembler, MachineCode { bytes, address }) = (Disassembler::new(subtarget)?, code);
        let followed = match kind {
            ScanKind::Waits => return unfollowed(None),
            ScanKind::Loops => ControlFlow::new(&disassembler, bytes, address).map(|it| (it, None)),
            ScanKind::Kernels => RECALL
                .with_borrow_mut(|recall| recall.follow(&disassembler, bytes, address))
                .map(|it| (it.flow, Some((it.liveness, it.readers)))),
        };
        let (flow, liveness) = match followed {
            Ok((ref flow, ref liveness)) => (flow, liveness),
            Err(error) => return unfollowed(Some(error)),
        };
        let mut part = Part::of(CodeSummary::of_flow(code, flow)?, None);
        part.is_closed = is_closed(flow);
        part.totals = Some(match descriptor {
            Some(descriptor) => LoopTotals::new(flow, descriptor),
            None => LoopTotals::for_callee(flow),
        });
        match liveness {
            Some((Ok(liveness), readers)) => {
                (part.registers, part.readers) =
                    (Some(RegisterSummary::of(flow, liveness)), *readers);
            }
            Some((Err(error), _)) => part.unfollowed = Some(*error),
            None => {
                let line = |address| self.shared.line(self.at, code, address);
                (part.loops, part.unfollowed) =
                    loops::figures(flow, descriptor, self.at.binary.name(), line);
            }
        }
        Some(part)
    }
}
