//! 16 bytes a register, on every x86 target that has vector registers.

use core::mem::transmute;

use super::arch::{__m128i as R, *};
use crate::batch::lanes::{Lanes, Plain, Vector, Weights};
use crate::batch::{Kernel, Outcome};

/// This module is built only for targets with SSE2, so anyone may make the proof.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::batch) struct Sse2;

// SAFETY: a vector of integers.
unsafe impl Plain for R {}

impl Lanes for Sse2 {
    type Register = R;

    const UNROLL: usize = 4;

    intrinsics! {
        fn splat(self, pattern: u32) -> R { _mm_set1_epi32(pattern as i32) }
        fn and(self, a: R, b: R) -> R { _mm_and_si128(a, b) }
        fn saturate_bytes(self, a: R, max: R) -> R { _mm_min_epu8(a, max) }
        fn watch(self, seen: R, a: R, limit: u16) -> R {
            _mm_or_si128(seen, _mm_subs_epu16(a, self.splat_u16(limit)))
        }
        fn saw_above(self, seen: R, _limit: u16) -> bool {
            _mm_movemask_epi8(_mm_cmpeq_epi8(seen, self.splat(0))) != 0xffff
        }
        fn scale_to_bytes(self, halves: [R; 2], fraction: u16) -> R {
            let fraction = self.splat_u16(fraction);
            _mm_packus_epi16(self.mul_high(halves[0], fraction), self.mul_high(halves[1], fraction))
        }
    }
}

impl Sse2 {
    /// Out of line, so that the way to a wider back end stays short.
    #[inline(never)]
    pub(in crate::batch) fn run<K: Kernel>(
        self,
        kernel: K,
        input: &[K::In],
        output: &mut [K::Out],
    ) -> Outcome {
        kernel.vectors(self, input, output)
    }

    intrinsics! {
        // Sign-extended, because SSE2's only 32-bit pack is signed.
        fn weigh(self, quads: R, weights: Weights) -> R {
            let [a, b, c, d] = weights.whole().map(u32::from);
            let even = _mm_madd_epi16(self.and(quads, self.splat_u16(0xff)), self.splat(c << 16 | a));
            let odd = _mm_madd_epi16(_mm_srli_epi16(quads, 8), self.splat(d << 16 | b));
            _mm_madd_epi16(_mm_add_epi32(even, odd), self.splat(1))
        }
        fn mul_high(self, a: R, b: R) -> R { _mm_mulhi_epu16(a, b) }
    }
}

impl Vector for Sse2 {
    type Table = [u8; 65];

    intrinsics! {
        fn or(self, a: R, b: R) -> R { _mm_or_si128(a, b) }
        fn xor(self, a: R, b: R) -> R { _mm_xor_si128(a, b) }
        fn add_u8(self, a: R, b: R) -> R { _mm_add_epi8(a, b) }
        fn sub_u8(self, a: R, b: R) -> R { _mm_sub_epi8(a, b) }
        fn where_less_i8(self, low: R, high: R, a: R) -> R { self.and(_mm_cmpgt_epi8(high, low), a) }
        fn where_equal_u8(self, left: R, right: R, a: R) -> R { self.and(_mm_cmpeq_epi8(left, right), a) }
        fn mul_u16(self, a: R, b: R) -> R { _mm_mullo_epi16(a, b) }
        fn shift_right_u16(self, a: R, bits: u32) -> R { _mm_srl_epi16(a, _mm_cvtsi32_si128(bits as i32)) }
        fn shift_left_u32(self, a: R, bits: u32) -> R { _mm_sll_epi32(a, _mm_cvtsi32_si128(bits as i32)) }
        fn shift_right_u32(self, a: R, bits: u32) -> R { _mm_srl_epi32(a, _mm_cvtsi32_si128(bits as i32)) }
        fn weigh_quads(self, quads: [R; 2], weights: Weights) -> R {
            _mm_packs_epi32(self.weigh(quads[0], weights), self.weigh(quads[1], weights))
        }
        fn weigh_pairs(self, pairs: R, weights: R) -> R {
            let low = self.splat_u16(0xff);
            _mm_add_epi16(
                _mm_mullo_epi16(self.and(pairs, low), self.and(weights, low)),
                _mm_mullo_epi16(_mm_srli_epi16(pairs, 8), _mm_srli_epi16(weights, 8)),
            )
        }
        fn truncate_u32(self, quads: [R; 4]) -> R {
            let ([a, b, c, d], low) = (quads, self.splat_u16(0xff));
            _mm_packus_epi16(
                self.and(_mm_packs_epi32(a, b), low),
                self.and(_mm_packs_epi32(c, d), low),
            )
        }
        fn narrow_i32(self, quads: [R; 4]) -> R {
            let [a, b, c, d] = quads;
            _mm_packs_epi16(_mm_packs_epi32(a, b), _mm_packs_epi32(c, d))
        }
        fn zip_bytes(self, a: R, b: R) -> [R; 2] { [_mm_unpacklo_epi8(a, b), _mm_unpackhi_epi8(a, b)] }
    }

    #[inline(always)]
    fn table(self, entries: &[u8; 64]) -> [u8; 65] {
        let mut table = [0; 65];
        table[..64].copy_from_slice(entries);
        table
    }

    /// SSE2 has no byte shuffle, so this goes through memory.
    #[inline(always)]
    fn look_up(self, table: &[u8; 65], indices: R) -> R {
        // SAFETY: the target has SSE2, the register is 16 plain bytes, and no index is past 64.
        unsafe {
            let mut bytes: [u8; 16] = transmute(_mm_min_epu8(indices, self.splat_u8(64)));
            for byte in &mut bytes {
                *byte = *table.get_unchecked(usize::from(*byte));
            }
            transmute::<[u8; 16], R>(bytes)
        }
    }
}
