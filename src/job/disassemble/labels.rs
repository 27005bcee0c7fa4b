//! What a listing for people needs to know of the instructions.

use std::borrow::Cow;

use super::listing::{Line, Listing};
use crate::isa::{Category, Decoder, VgprMsbs};

impl Listing<'_> {
    /// The offsets in the code that its branches go to, in order.
    pub(crate) fn branch_targets(&self) -> Vec<u64> {
        let mut targets = Vec::new();
        if let Some(decoder) = Decoder::new(self.disassembler.subtarget()) {
            for step in decoder.instructions(self.code, 0).flatten() {
                targets.extend(step.instruction().and_then(|it| it.branch_target()));
            }
        }
        targets.retain(|&offset| offset < self.code.len() as u64);
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    /// Whether live registers are counted, and it names an AGPR.
    pub(crate) fn counts_agprs(&self) -> bool {
        self.live.as_ref().is_some_and(|it| it.named_agprs() > 0)
    }
}

impl Line<'_> {
    /// `None` for data.
    pub(crate) fn category(&self) -> Option<Category> {
        self.instruction.map(|it| it.opcode().category())
    }

    #[inline(always)]
    pub(crate) fn branch_target(&self) -> Option<u64> {
        self.instruction.and_then(|it| it.instruction().branch_target())
    }

    /// Whether its text has other registers than it works on, because of the mode that it runs in.
    #[inline(always)]
    pub(crate) fn hides_registers(&self) -> bool {
        self.instruction.is_some_and(|it| it.vgpr_msbs() != VgprMsbs::ZERO)
    }

    /// Whether its text may have a quotation mark. Only a swizzle's has.
    #[inline(always)]
    pub(crate) fn may_quote(&self) -> bool {
        self.text.starts_with(b"ds_swizzle")
    }

    /// Its text with the registers that it works on.
    pub(crate) fn text_for_people(&self) -> Cow<'_, [u8]> {
        match self.instruction.filter(|_| self.hides_registers()) {
            Some(instruction) => format!("{instruction:#}").into_bytes().into(),
            None => self.text.into(),
        }
    }
}
