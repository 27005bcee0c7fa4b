//! A short way to the VGPRs of the commonest instructions. `access.rs` has the general one.

use super::full::FullInstruction;
use crate::RegisterFile;
use crate::isa::register::value::Register;
use crate::isa::rows::effect::{Effect, Output, flag};
use crate::isa::rows::piece::{Kind, code};
use crate::isa::rows::signature::UNNAMED;

/// With any other flag an instruction writes a scalar register, or may touch a part of its operands.
const HARMLESS: u32 = flag::READS_EXEC
    | flag::READS_VCC
    | flag::READS_M0
    | flag::READS_FLAT_SCRATCH
    | flag::DATA_SHARE
    | flag::GDS_BIT
    | flag::SENDS_DATA;

impl FullInstruction<'_> {
    /// Gives `take` each vector operand, and whether it is written and not read. `None`, perhaps after
    /// some, unless the instruction heeds `exec`, writes nothing else, and all of them are whole VGPRs
    /// with no modifier; or if `take` gives that.
    #[inline(always)]
    pub(crate) fn for_each_simple_vgpr(
        &self,
        mut take: impl FnMut(Register, bool) -> Option<()>,
    ) -> Option<()> {
        let (effect, mut pieces) = (Effect::of(&self.instruction), self.pieces);
        let is_simple = effect.flags & (!HARMLESS | flag::READS_EXEC) == flag::READS_EXEC;
        if !is_simple || !matches!(effect.outputs, [Output::Written, Output::Written]) {
            return None;
        }
        while let Some(piece) = pieces.next() {
            let Kind::Source(source) = &piece.kind else { continue };
            if self.is_plain(piece) && piece.plain.register(self.head).file == RegisterFile::Vgpr {
                let register = piece.plain.register(self.head);
                if register.width != register.dwords() || piece.name == UNNAMED {
                    return None;
                }
                take(register, source.is_output)?;
            } else if source.is_output || self.gather(piece) & code::VECTOR != 0 {
                return None;
            }
        }
        Some(())
    }
}
