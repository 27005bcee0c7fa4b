//! The registers that code names.

use crate::RegisterFile;
use crate::analysis::{AnalysisError, ControlFlow, Gap};
use crate::isa::{Disassembled, Disassembler, Flow, Register};

/// How the mnemonics start of instructions that choose an SGPR at run time. A fork keeps a stack there.
const SCALAR_INDEXING: [&str; 3] = ["s_movrel", "s_cbranch_i_fork", "s_cbranch_g_fork"];
/// The same for a VGPR.
const VECTOR_INDEXING: [&str; 3] = ["v_movrel", "v_swaprel", "s_set_gpr_idx_on"];

/// What one function uses, or several together. Each count is one past the highest number.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::assemble) struct Usage {
    pub(in crate::assemble) sgprs: u16,
    pub(in crate::assemble) vgprs: u16,
    pub(in crate::assemble) agprs: u16,
    pub(in crate::assemble) has_vcc: bool,
    /// Whether it may use SGPRs that it does not name.
    pub(in crate::assemble) hides_sgprs: bool,
    /// The same for VGPRs and AGPRs.
    pub(in crate::assemble) hides_vgprs: bool,
    /// Whether it may go on in a function.
    pub(in crate::assemble) calls: bool,
    /// Whether it may go on in any code at all.
    pub(in crate::assemble) strays: bool,
}

impl Usage {
    pub(in crate::assemble) fn of(
        disassembler: &Disassembler,
        code: &[u8],
        address: u64,
    ) -> Result<Usage, AnalysisError> {
        let flow = ControlFlow::new(disassembler, code, address)?;
        let mut usage = Usage::default();
        for block in flow.blocks() {
            usage.calls |=
                matches!(block.flow(), Flow::Call(_) | Flow::Return) || block.gap().is_some();
            usage.strays |= block.is_reachable()
                && matches!(block.gap(), Some(Gap::JumpOutside | Gap::PastTheEnd));
            // Code that no branch leads to may still be the target of a computed jump.
            let is_entered = block.is_reachable() || usage.calls;
            usage.hides_vgprs |=
                is_entered && block.vgpr_msbs().is_none() && flow.subtarget().is_gfx12_5();
        }
        flow.instructions().iter().for_each(|step| usage.add(step));
        Ok(usage)
    }

    /// Counts the registers of one more instruction.
    #[inline]
    pub(in crate::assemble) fn add(&mut self, step: &Disassembled) {
        let Some(instruction) = step.instruction() else {
            (self.hides_sgprs, self.hides_vgprs) = (true, true);
            return;
        };
        let mnemonic = instruction.instruction().mnemonic();
        self.hides_sgprs |= SCALAR_INDEXING.iter().any(|it| mnemonic.starts_with(it));
        self.hides_vgprs |= VECTOR_INDEXING.iter().any(|it| mnemonic.starts_with(it));
        for register in instruction.accesses().iter().map(|access| access.register()) {
            let count = match register.file() {
                RegisterFile::Sgpr => &mut self.sgprs,
                RegisterFile::Vgpr => &mut self.vgprs,
                RegisterFile::Agpr => &mut self.agprs,
                _ => {
                    self.has_vcc |= register.overlaps(Register::VCC);
                    continue;
                }
            };
            let end = register.index().map_or(0, |first| first + u16::from(register.dwords()));
            *count = end.max(*count);
        }
    }

    pub(in crate::assemble) fn and(self, other: Usage) -> Usage {
        Usage {
            sgprs: self.sgprs.max(other.sgprs),
            vgprs: self.vgprs.max(other.vgprs),
            agprs: self.agprs.max(other.agprs),
            has_vcc: self.has_vcc | other.has_vcc,
            hides_sgprs: self.hides_sgprs | other.hides_sgprs,
            hides_vgprs: self.hides_vgprs | other.hides_vgprs,
            calls: self.calls | other.calls,
            strays: self.strays | other.strays,
        }
    }
}
