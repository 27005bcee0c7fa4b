//! The portable back end: lanes side by side in a 64-bit integer.

use super::Lanes;

/// A one in each lane of 8, 16 and 32 bits.
const EACH_U8: u64 = 0x0101_0101_0101_0101;
const EACH_U16: u64 = 0x0001_0001_0001_0001;
const EACH_U32: u64 = 0x0000_0001_0000_0001;

#[derive(Clone, Copy)]
pub(in crate::batch) struct Word(());

impl Word {
    /// `None` where an item at a time is as fast, or lanes are not in the order of memory.
    #[inline(always)]
    pub(in crate::batch) fn new() -> Option<Word> {
        cfg!(all(target_pointer_width = "64", target_endian = "little")).then_some(Word(()))
    }
}

/// Packs two 32-bit lanes, each below 65,536, into the low 32 bits.
#[inline(always)]
fn fold(lanes: u64) -> u64 {
    u64::from((lanes | lanes >> 16) as u32)
}

impl Lanes for Word {
    type Register = u64;

    const UNROLL: usize = 2;

    #[inline(always)]
    fn splat(self, pattern: u32) -> u64 {
        u64::from(pattern).wrapping_mul(EACH_U32)
    }

    #[inline(always)]
    fn and(self, a: u64, b: u64) -> u64 {
        a & b
    }

    #[inline(always)]
    fn saturate_bytes(self, a: u64, max: u64) -> u64 {
        // A byte is too large if it has a bit that `max` lacks. Halving those bits and adding 0x7f
        // then sets bit 7, and 0x80 - 1 turns that into seven ones, of which `max` keeps its own.
        let over = ((a & !max) >> 1).wrapping_add(0x7f * EACH_U8) & (0x80 * EACH_U8);
        (a | over.wrapping_sub(over >> 7)) & max
    }

    #[inline(always)]
    fn scale_to_bytes(self, [a, b]: [u64; 2], fraction: u16) -> u64 {
        let scale = |halves: u64| {
            let even = (halves & (0xffff * EACH_U32)).wrapping_mul(fraction.into());
            let odd = (halves >> 16 & (0xffff * EACH_U32)).wrapping_mul(fraction.into());
            fold(even >> 16 & (0xff * EACH_U32) | odd >> 8 & (0xff00 * EACH_U32))
        };
        scale(a) | scale(b) << 32
    }

    #[inline(always)]
    fn watch(self, seen: u64, a: u64, limit: u16) -> u64 {
        // The sum sets a lane's top bit if the lane is above `limit`. It can carry into the next
        // lane only if that bit was set in `a`, and then the answer is "above" anyway.
        seen | a | a.wrapping_add(self.splat_u16(0x7fff_u16.wrapping_sub(limit)))
    }

    #[inline(always)]
    fn saw_above(self, seen: u64, _limit: u16) -> bool {
        seen & (0x8000 * EACH_U16) != 0
    }
}
