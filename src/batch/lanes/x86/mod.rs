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

/// A table of 64 as four of 16, for a byte shuffle that gives zero when an index has its top bit
/// set. An index plus a part's bias keeps that bit clear up to the end of that part, so it reads
/// its own part and all later ones, whose exclusive or is its entry.
#[inline(always)]
fn chained(entries: &[u8; 64]) -> [arch::__m128i; 4] {
    // SAFETY: these are 64 plain bytes on both sides, and the target has SSE2.
    unsafe {
        let [a, b, c, d]: [arch::__m128i; 4] = core::mem::transmute(*entries);
        [arch::_mm_xor_si128(a, b), arch::_mm_xor_si128(b, c), arch::_mm_xor_si128(c, d), d]
    }
}

const CHAIN_BIASES: [u8; 4] = [0x70, 0x60, 0x50, 0x40];
