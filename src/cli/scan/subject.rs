//! One kernel to scan.

use std::sync::Arc;

use crate::Subtarget;
use crate::abi::KernelDescriptor;
use crate::analysis::{AnalysisError, ControlFlow};
use crate::isa::{Decoder, Disassembler};
use crate::object::{CodeObject, MachineCode, Name};
use crate::summary::CallGraph;
use crate::summary::calls::PerCallee;
use anyhow::{Context, Result};

use super::parts::Part;

/// A kernel that is ready to decode.
pub struct Subject<'a> {
    pub name: Name<'a>,
    pub code: MachineCode<'a>,
    pub descriptor: KernelDescriptor,
    pub subtarget: Subtarget,
    pub decoder: Decoder,
    pub shared: Arc<Shared<'a>>,
}

/// What the kernels of one code object share.
pub struct Shared<'a> {
    pub graph: CallGraph<'a>,
    pub(super) parts: PerCallee<Option<Part>>,
}

impl<'a> Shared<'a> {
    pub fn new(object: CodeObject<'a>) -> Arc<Shared<'a>> {
        Arc::new(Shared { graph: CallGraph::new(object), parts: PerCallee::new() })
    }
}

impl Subject<'_> {
    pub fn with_flow<T>(
        &self,
        work: impl FnOnce(Result<ControlFlow, AnalysisError>) -> Result<T>,
    ) -> Result<T> {
        let disassembler = Disassembler::new(&self.subtarget).context("no disassembler")?;
        work(ControlFlow::new(&disassembler, self.code.bytes, self.code.address))
    }
}
