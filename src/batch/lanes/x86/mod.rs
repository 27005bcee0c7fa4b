//! The x86 back ends.

#[cfg(target_arch = "x86")]
use core::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as arch;

mod avx2;
mod avx512;
mod sse2;

pub(in crate::batch) use avx2::Avx2;
pub(in crate::batch) use avx512::Avx512;
pub(in crate::batch) use sse2::Sse2;

/// Prepares a table of 64 bytes for a shuffle instruction that can index only 16.
///
/// The shuffle uses an index's low four bits, and gives zero if its top bit is set. Adding
/// [`CHAIN_BIASES`] to an index sets that bit for the parts before the index's own, so it reads its
/// own part and every later one. The parts `a b c d` are therefore stored as `a^b b^c c^d d`: index
/// 20 reads `b^c`, `c^d` and `d`, whose exclusive or is the entry of `b`.
#[inline(always)]
fn chained(entries: &[u8; 64]) -> [arch::__m128i; 4] {
    // SAFETY: these are 64 plain bytes on both sides, and the target has SSE2.
    unsafe {
        let [a, b, c, d]: [arch::__m128i; 4] = core::mem::transmute(*entries);
        [arch::_mm_xor_si128(a, b), arch::_mm_xor_si128(b, c), arch::_mm_xor_si128(c, d), d]
    }
}

/// For each part, what takes the first index past it to 0x80.
const CHAIN_BIASES: [u8; 4] = [0x70, 0x60, 0x50, 0x40];
