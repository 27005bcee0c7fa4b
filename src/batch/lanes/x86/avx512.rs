//! 64 bytes a register, with AVX-512BW. Packs and shuffles work on each quarter alone.

use super::arch::{__m512i as R, *};
use super::{CHAIN_BIASES, chained};
use crate::batch::lanes::{Lanes, Plain, Vector, Weights};
use crate::batch::{Kernel, Outcome};

cpufeatures::new!(has_avx512, "avx512f", "avx512bw");
cpufeatures::new!(has_vbmi2, "avx512vbmi2");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::batch) struct Avx512(());

impl Avx512 {
    #[inline(always)]
    pub(in crate::batch) fn new() -> Option<Avx512> {
        has_avx512::get().then_some(Avx512(()))
    }

    /// Skylake and its refreshes lower the core's clock for a while after a 512-bit instruction,
    /// which slows the rest of the program. VBMI2 marks the later ones: from Ice Lake and Zen 4.
    #[inline(always)]
    pub(in crate::batch) fn at_full_speed() -> Option<Avx512> {
        Avx512::new().filter(|_| has_vbmi2::get())
    }

    #[inline(always)]
    pub(in crate::batch) fn run<K: Kernel>(
        self,
        kernel: K,
        input: &[K::In],
        output: &mut [K::Out],
    ) -> Outcome {
        #[target_feature(enable = "avx512bw")]
        fn run<K: Kernel>(
            cpu: Avx512,
            kernel: K,
            input: &[K::In],
            output: &mut [K::Out],
        ) -> Outcome {
            kernel.vectors(cpu, input, output)
        }
        // SAFETY: `self` proves that the CPU has AVX-512BW.
        unsafe { run(self, kernel, input, output) }
    }
}

// SAFETY: a vector of integers.
unsafe impl Plain for R {}

impl Lanes for Avx512 {
    type Register = R;

    const UNROLL: usize = 4;

    intrinsics! {
        fn splat(self, pattern: u32) -> R { _mm512_set1_epi32(pattern as i32) }
        fn splat_u16(self, pattern: u16) -> R { _mm512_set1_epi16(pattern as i16) }
        fn and(self, a: R, b: R) -> R { _mm512_and_si512(a, b) }
        fn saturate_bytes(self, a: R, max: R) -> R { _mm512_min_epu8(a, max) }
        fn order_halved(self, a: R) -> R {
            _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), a)
        }
        fn watch(self, seen: R, a: R, _limit: u16) -> R { _mm512_max_epu16(seen, a) }
        fn saw_above(self, seen: R, limit: u16) -> bool {
            _mm512_cmpgt_epu16_mask(seen, self.splat_u16(limit)) != 0
        }
        fn scale_to_bytes(self, halves: [R; 2], fraction: u16) -> R {
            let fraction = self.splat_u16(fraction);
            _mm512_packus_epi16(_mm512_mulhi_epu16(halves[0], fraction), _mm512_mulhi_epu16(halves[1], fraction))
        }
    }
}

impl Vector for Avx512 {
    type Table = [R; 4];

    intrinsics! {
        fn or(self, a: R, b: R) -> R { _mm512_or_si512(a, b) }
        fn xor(self, a: R, b: R) -> R { _mm512_xor_si512(a, b) }
        fn add_u8(self, a: R, b: R) -> R { _mm512_add_epi8(a, b) }
        fn sub_u8(self, a: R, b: R) -> R { _mm512_sub_epi8(a, b) }
        fn where_less_i8(self, low: R, high: R, a: R) -> R { _mm512_maskz_mov_epi8(_mm512_cmpgt_epi8_mask(high, low), a) }
        fn where_equal_u8(self, left: R, right: R, a: R) -> R { _mm512_maskz_mov_epi8(_mm512_cmpeq_epi8_mask(left, right), a) }
        fn mul_u16(self, a: R, b: R) -> R { _mm512_mullo_epi16(a, b) }
        fn shift_right_u16(self, a: R, bits: u32) -> R { _mm512_srl_epi16(a, _mm_cvtsi32_si128(bits as i32)) }
        fn shift_left_u32(self, a: R, bits: u32) -> R { _mm512_sll_epi32(a, _mm_cvtsi32_si128(bits as i32)) }
        fn shift_right_u32(self, a: R, bits: u32) -> R { _mm512_srl_epi32(a, _mm_cvtsi32_si128(bits as i32)) }
        fn weigh_quads(self, quads: [R; 2], weights: Weights) -> R {
            let (bytes, pairs) = (self.splat(weights.bytes), self.splat(weights.pairs));
            self.order_halved(_mm512_packus_epi32(
                _mm512_madd_epi16(self.weigh_pairs(quads[0], bytes), pairs),
                _mm512_madd_epi16(self.weigh_pairs(quads[1], bytes), pairs),
            ))
        }
        fn weigh_pairs(self, pairs: R, weights: R) -> R { _mm512_maddubs_epi16(pairs, weights) }
        fn truncate_u32(self, quads: [R; 4]) -> R {
            let ([a, b, c, d], low) = (quads, self.splat_u16(0xff));
            _mm512_packus_epi16(
                self.and(_mm512_packs_epi32(a, b), low),
                self.and(_mm512_packs_epi32(c, d), low),
            )
        }
        fn narrow_i32(self, quads: [R; 4]) -> R {
            let [a, b, c, d] = quads;
            _mm512_packs_epi16(_mm512_packs_epi32(a, b), _mm512_packs_epi32(c, d))
        }
        fn order_quartered(self, a: R) -> R {
            let order = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
            _mm512_permutexvar_epi32(order, a)
        }
        fn order_for_zip(self, a: R) -> R {
            _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 4, 1, 5, 2, 6, 3, 7), a)
        }
        fn zip_bytes(self, a: R, b: R) -> [R; 2] { [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)] }
        fn table(self, entries: &[u8; 64]) -> [R; 4] {
            let mut table = [self.splat(0); 4];
            for (wide, part) in table.iter_mut().zip(chained(entries)) {
                *wide = _mm512_broadcast_i32x4(part);
            }
            table
        }
        fn look_up(self, table: &[R; 4], indices: R) -> R {
            let mut entries = self.splat(0);
            for (&part, bias) in table.iter().zip(CHAIN_BIASES) {
                let biased = _mm512_adds_epu8(indices, self.splat_u8(bias));
                entries = self.xor(entries, _mm512_shuffle_epi8(part, biased));
            }
            entries
        }
    }
}
