//! Tells a kernel's accesses to scratch memory from others.
//!
//! `scratch_*` instructions say so themselves. Before gfx942 and gfx11 a compiler uses `buffer_*`
//! instead, with the resource that the kernel is given in `s[0:3]`. It may first move that elsewhere,
//! and then keeps those registers for it.

use crate::Feature;
use crate::abi::{KernelDescriptor, UserSgprs};
use crate::analysis::ControlFlow;
use crate::isa::{Encoding, FullInstruction, OperandName, Register};

pub(super) struct Scratch {
    /// The number of the resource's first SGPR.
    resource: Option<u16>,
}

impl Scratch {
    /// For a kernel with this descriptor, or with none for a function that kernels call.
    pub(super) fn new(flow: &ControlFlow, descriptor: Option<&KernelDescriptor>) -> Scratch {
        let resource = match descriptor {
            Some(it) => (it.user_sgprs().contains(UserSgprs::PRIVATE_SEGMENT_BUFFER)
                && it.scratch_bytes() > 0)
                .then(|| moved_to(flow).unwrap_or(0)),
            // A called function is given the resource in `s[0:3]`, where there is one.
            None => (!flow.subtarget().has(Feature::ARCHITECTED_FLAT_SCRATCH)).then_some(0),
        };
        Scratch { resource }
    }

    #[inline]
    pub(super) fn is_accessed_by(&self, instruction: &FullInstruction) -> bool {
        // Half of all instructions are too short, and that is quicker to see.
        if instruction.instruction().size() < 8 {
            return false;
        }
        match instruction.opcode().encoding() {
            Some(Encoding::Scratch) => true,
            Some(Encoding::Mubuf) => {
                self.resource.is_some()
                    && register(instruction, OperandName::SRSRC).and_then(Register::index)
                        == self.resource
            }
            _ => false,
        }
    }
}

fn register(instruction: &FullInstruction, name: OperandName) -> Option<Register> {
    instruction.operand(name)?.register()
}

/// Where the first block copies `s[0:1]`, if that is the first thing that it does with `s0`.
fn moved_to(flow: &ControlFlow) -> Option<u16> {
    let (s0, first) = (Register::sgpr(0)?, flow.blocks().first()?);
    let mut all =
        flow.instructions()[first.instructions()].iter().filter_map(|it| it.instruction());
    let user = all.find(|it| it.accesses().iter().any(|access| access.register().overlaps(s0)))?;
    let is_copy = user.instruction().mnemonic() == "s_mov_b64"
        && register(&user, OperandName::SRC0)?.overlaps(s0);
    register(&user, OperandName::SDST).filter(|_| is_copy)?.index()
}
