//! The registers that code names.

use crate::RegisterFile;
use crate::analysis::{AnalysisError, ControlFlow, Gap};
use crate::isa::{Disassembler, Flow};

/// How the mnemonics start of instructions that choose an SGPR at run time. A fork keeps a stack there.
const SCALAR_INDEXING: [&str; 3] = ["s_movrel", "s_cbranch_i_fork", "s_cbranch_g_fork"];
/// The same for a VGPR.
const VECTOR_INDEXING: [&str; 3] = ["v_movrel", "v_swaprel", "s_set_gpr_idx_on"];

/// What one function uses, or several together. Each count is one past the highest number.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub(super) sgprs: u16,
    pub(super) vgprs: u16,
    pub(super) agprs: u16,
    /// Whether it may use SGPRs that it does not name.
    pub(super) hides_sgprs: bool,
    /// The same for VGPRs and AGPRs.
    pub(super) hides_vgprs: bool,
    /// Whether it may go on in a function.
    pub(super) calls: bool,
    /// Whether it may go on in any code at all.
    pub(super) strays: bool,
}

impl Usage {
    pub(super) fn of(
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
        for step in flow.instructions() {
            let Some(instruction) = step.instruction() else {
                (usage.hides_sgprs, usage.hides_vgprs) = (true, true);
                continue;
            };
            let mnemonic = instruction.instruction().mnemonic();
            usage.hides_sgprs |= SCALAR_INDEXING.iter().any(|it| mnemonic.starts_with(it));
            usage.hides_vgprs |= VECTOR_INDEXING.iter().any(|it| mnemonic.starts_with(it));
            for register in instruction.accesses().iter().map(|access| access.register()) {
                let count = match register.file() {
                    RegisterFile::Sgpr => &mut usage.sgprs,
                    RegisterFile::Vgpr => &mut usage.vgprs,
                    RegisterFile::Agpr => &mut usage.agprs,
                    _ => continue,
                };
                let end = register.index().map_or(0, |first| first + u16::from(register.dwords()));
                *count = end.max(*count);
            }
        }
        Ok(usage)
    }

    pub(super) fn and(self, other: Usage) -> Usage {
        Usage {
            sgprs: self.sgprs.max(other.sgprs),
            vgprs: self.vgprs.max(other.vgprs),
            agprs: self.agprs.max(other.agprs),
            hides_sgprs: self.hides_sgprs | other.hides_sgprs,
            hides_vgprs: self.hides_vgprs | other.hides_vgprs,
            calls: self.calls | other.calls,
            strays: self.strays | other.strays,
        }
    }
}
