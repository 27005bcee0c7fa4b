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

/// Those among a disassembler's kin for which some code has the same instructions and registers.
#[derive(Clone, Copy)]
pub(crate) struct Readers {
    variants: u16,
    /// Whether they must also agree on `sramecc`.
    heed_sramecc: bool,
}

impl Readers {
    pub(crate) const ALL: Readers = Readers { variants: u16::MAX, heed_sramecc: false };
    pub(crate) const NONE: Readers = Readers { variants: 0, heed_sramecc: false };

    /// Those for this code and then that of `more`.
    #[inline(always)]
    pub(crate) fn and(self, more: Readers) -> Readers {
        let heed_sramecc = self.heed_sramecc | more.heed_sramecc;
        Readers { variants: self.variants & more.variants, heed_sramecc }
    }
}

/// What a load of one half does to the other depends on `sramecc`.
#[inline(always)]
fn loads_a_half(it: &FullInstruction) -> bool {
    matches!(Effect::of(&it.instruction).outputs[0], Output::LoadedLow | Output::LoadedHigh)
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

    #[inline(always)]
    pub(crate) fn readers(&self) -> Readers {
        Readers { variants: self.found.variants, heed_sramecc: false }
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

    /// Whether `other` is among the `readers` of some code that this has decoded.
    pub(crate) fn reads_alike(&self, other: &Disassembler, readers: Readers) -> bool {
        let sramecc = |it: &Disassembler| it.subtarget().target_id().sramecc();
        self.is_kin(other)
            && readers.variants & other.decoder.variant_bit() != 0
            && (!readers.heed_sramecc || sramecc(self) == sramecc(other))
    }

    /// Those of an instruction that was not kept.
    #[inline(never)]
    pub(crate) fn readers(&self, it: &FullInstruction) -> Readers {
        let length = it.instruction.size().min(8) as u8;
        let found = self.decoder.settled(&it.instruction, it.head, length);
        let variants = found.map_or(self.decoder.variant_bit(), |it| it.variants);
        Readers { variants, heed_sramecc: loads_a_half(it) }
    }

    /// `None` if its key does not settle `it`, which was decoded from at least eight bytes.
    #[inline(always)]
    pub(crate) fn keep(&self, it: &FullInstruction) -> Option<Kept> {
        let length = key_length(it.head);
        if length == 8 && loads_a_half(it) {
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
