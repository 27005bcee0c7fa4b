//! Decodes each different instruction once.
//!
//! Most of a library's instructions repeat an earlier one bit for bit, but for a literal: in another
//! kernel, or in the same one for a kindred processor. The caller gives each different one a *number*,
//! under which it can remember which registers that reads and writes.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use crate::isa::{Disassembled, Disassembler, Kept, Readers};

const SLOT_BITS: u32 = 18;

pub(super) struct Repeats {
    /// One of those that `known` is for.
    disassembler: Option<Disassembler>,
    /// For each hash, where in `known` the last key with it was put. That may have been cleared since.
    slots: Box<[u16; 1 << SLOT_BITS]>,
    /// Each with its number.
    known: Vec<(Kept, u32)>,
}

/// Fibonacci hashing, in which every bit of the key has a say in the top ones.
#[inline(always)]
fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize
}

impl Repeats {
    pub(super) fn new() -> Repeats {
        let slots = vec![0; 1 << SLOT_BITS].try_into().expect("that many");
        Repeats { disassembler: None, slots, known: Vec::with_capacity(1 << u16::BITS) }
    }

    /// Whether an instruction that it knows has the same operands for `other`.
    pub(super) fn serves(&self, other: &Disassembler) -> bool {
        self.disassembler.as_ref().is_some_and(|own| own.is_kin(other))
    }

    /// Forgets every instruction, and serves `disassembler` from now on.
    pub(super) fn restart(&mut self, disassembler: &Disassembler) {
        self.disassembler = Some(*disassembler);
        self.known.clear();
    }

    /// The whole steps of [`Disassembler::instructions`] with no high bits of VGPRs, their numbers,
    /// and who else reads them so. `number` is asked about those that are new.
    pub(super) fn decode<'a>(
        &mut self,
        disassembler: &'a Disassembler,
        mut code: &'a [u8],
        mut address: u64,
        mut number: impl FnMut(&Disassembled) -> u32,
    ) -> (Vec<Disassembled<'a>>, Vec<u32>, Readers) {
        debug_assert!(self.serves(disassembler));
        let (mut all, mut numbers) =
            (Vec::with_capacity(code.len() / 4), Vec::with_capacity(code.len() / 4));
        let mut readers = Readers::ALL;
        loop {
            while let Some(head) = code.first_chunk().map(|bytes| u64::from_le_bytes(*bytes))
                && let key = Kept::key(head)
                && let Some((kept, own)) = self.known.get(usize::from(self.slots[slot(key)]))
                && kept.key == key
                && let Some(full) = disassembler.again(kept, (head, code), address)
            {
                let size = full.instruction().size();
                all.push(Disassembled::Instruction(full));
                numbers.push(*own);
                readers = readers.and(kept.readers());
                (code, address) = (&code[size..], address.wrapping_add(size as u64));
            }
            let Ok(step) = disassembler.decode(code, address) else {
                return (all, numbers, readers);
            };
            let size = step.size();
            all.push(step);
            let step = &all[all.len() - 1];
            let own = number(step);
            numbers.push(own);
            readers = readers.and(match step {
                Disassembled::Instruction(it) => {
                    if code.len() >= 8
                        && let Ok(place) = u16::try_from(self.known.len())
                        && let Some(kept) = disassembler.keep(it)
                    {
                        self.slots[slot(kept.key)] = place;
                        self.known.push((kept, own));
                        kept.readers()
                    } else {
                        disassembler.readers(it)
                    }
                }
                Disassembled::Unknown(_) => Readers::NONE,
            });
            (code, address) = (&code[size..], address.wrapping_add(size as u64));
        }
    }
}
