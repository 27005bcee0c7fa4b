//! An instruction that has been decoded, kept for the next with the same bits but for a literal.

use super::disassembler::Disassembler;
use super::full::FullInstruction;
use super::template::Pieces;
use crate::isa::decode::Found;
use crate::isa::rows::effect::{Effect, Output};

/// Every instruction with its key reads and writes the same registers.
#[derive(Clone, Copy)]
pub(crate) struct Kept {
    pub(crate) key: u64,
    found: Found,
    pieces: Pieces,
}

/// How many bytes of code that starts with `head` are its key. Every format of more than one word starts
/// with two bits that are set, unless it is DPP or SDWA.
#[inline(always)]
fn key_length(head: u64) -> u8 {
    if head as u32 >> 30 == 0b11 { 8 } else { 4 }
}

impl Kept {
    /// The bits by which code that starts with `head` is looked up.
    #[inline(always)]
    pub(crate) fn key(head: u64) -> u64 {
        if key_length(head) == 8 { head } else { head as u32 as u64 }
    }
}

impl Disassembler {
    /// Whether it can use what `other` has kept.
    pub(crate) fn is_kin(&self, other: &Disassembler) -> bool {
        let mode = |it: &Disassembler| (it.subtarget().generation(), it.subtarget().wave_size());
        self.decoder.shares_sheet(&other.decoder)
            && self.column.is(other.column)
            && mode(self) == mode(other)
    }

    /// `None` if its key does not settle `it`, which was decoded from at least eight bytes.
    #[inline(always)]
    pub(crate) fn keep(&self, it: &FullInstruction) -> Option<Kept> {
        let length = key_length(it.head);
        // What a load of one half does to the other depends on `sramecc`.
        let output = || Effect::of(&it.instruction).outputs[0];
        if length == 8 && matches!(output(), Output::LoadedLow | Output::LoadedHigh) {
            return None;
        }
        let found = self.decoder.settled(&it.instruction, it.head, length)?;
        Some(Kept { key: Kept::key(it.head), found, pieces: it.pieces })
    }

    /// The instruction at the start of `code`, whose first 64 bits are `head` and have the key of `kept`.
    /// `None` if it must be decoded after all.
    #[inline(always)]
    pub(crate) fn again<'a>(
        &'a self,
        kept: &Kept,
        (head, code): (u64, &'a [u8]),
        address: u64,
    ) -> Option<FullInstruction<'a>> {
        let instruction = self.decoder.again(kept.found, code, address)?;
        let (subtarget, pieces) = (self.subtarget(), kept.pieces);
        Some(FullInstruction { instruction, subtarget, pieces, head, msbs: 0 })
    }
}
