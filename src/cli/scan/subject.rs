//! One kernel to scan.

use crate::Subtarget;
use crate::abi::KernelDescriptor;
use crate::analysis::{AnalysisError, ControlFlow};
use crate::isa::{Decoder, Disassembler, Instructions};
use crate::object::{MachineCode, Name};
use anyhow::{Context, Result};

/// A kernel that is ready to decode.
pub struct Subject<'a> {
    pub name: Name<'a>,
    pub code: MachineCode<'a>,
    pub descriptor: KernelDescriptor,
    pub subtarget: Subtarget,
    pub decoder: Decoder,
}

impl<'a> Subject<'a> {
    pub fn steps(&self) -> Instructions<'a> {
        self.decoder.instructions(self.code.bytes, self.code.address)
    }

    pub fn with_flow<T>(
        &self,
        work: impl FnOnce(Result<ControlFlow, AnalysisError>) -> Result<T>,
    ) -> Result<T> {
        let disassembler = Disassembler::new(&self.subtarget).context("no disassembler")?;
        work(ControlFlow::new(&disassembler, self.code.bytes, self.code.address))
    }
}
