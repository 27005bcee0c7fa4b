//! 32 bytes a register. Packs and shuffles work on each half alone, hence the `order_*` operations.

use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use super::arch::{__m256i as R, *};
use super::{CHAIN_BIASES, chained};
use crate::batch::lanes::{Lanes, Plain, Vector, Weights};
use crate::batch::{Kernel, Outcome};

cpufeatures::new!(has_avx2, "avx2");

static FOUND: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::batch) struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub(in crate::batch) fn new() -> Option<Avx2> {
        let found = has_avx2::get();
        // Written once, so that threads do not fight over its cache line.
        if found && !FOUND.load(Relaxed) {
            FOUND.store(true, Relaxed);
        }
        found.then_some(Avx2(()))
    }

    /// What [`new`](Self::new) found earlier. That may call a function to ask the CPU, and saving
    /// registers around the call would cost a short batch more than its work. This is only a load.
    #[inline(always)]
    pub(in crate::batch) fn already_found() -> Option<Avx2> {
        FOUND.load(Relaxed).then_some(Avx2(()))
    }

    #[inline(always)]
    pub(in crate::batch) fn run<K: Kernel>(
        self,
        kernel: K,
        input: &[K::In],
        output: &mut [K::Out],
    ) -> Outcome {
        #[target_feature(enable = "avx2")]
        fn run<K: Kernel>(cpu: Avx2, kernel: K, input: &[K::In], output: &mut [K::Out]) -> Outcome {
            kernel.vectors(cpu, input, output)
        }
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { run(self, kernel, input, output) }
    }
}

// SAFETY: a vector of integers.
unsafe impl Plain for R {}

/// Swaps the middle two of four 64-bit lanes.
const SWAP_MIDDLE: i32 = 0b11_01_10_00;

impl Lanes for Avx2 {
    type Register = R;

    const UNROLL: usize = 8;

    intrinsics! {
        fn splat(self, pattern: u32) -> R { _mm256_set1_epi32(pattern as i32) }
        fn splat_u16(self, pattern: u16) -> R { _mm256_set1_epi16(pattern as i16) }
        fn and(self, a: R, b: R) -> R { _mm256_and_si256(a, b) }
        fn saturate_bytes(self, a: R, max: R) -> R { _mm256_min_epu8(a, max) }
        fn order_halved(self, a: R) -> R { _mm256_permute4x64_epi64(a, SWAP_MIDDLE) }
        fn watch(self, seen: R, a: R, _limit: u16) -> R { _mm256_max_epu16(seen, a) }
        fn saw_above(self, seen: R, limit: u16) -> bool {
            let excess = _mm256_subs_epu16(seen, self.splat_u16(limit));
            _mm256_testz_si256(excess, excess) == 0
        }
        fn scale_to_bytes(self, halves: [R; 2], fraction: u16) -> R {
            let fraction = self.splat_u16(fraction);
            _mm256_packus_epi16(mul_high(halves[0], fraction), mul_high(halves[1], fraction))
        }
    }
}

/// `_mm256_mulhi_epu16`, which the compiler turns into 32-bit multiplies when one operand is
/// constant over a loop.
#[inline]
#[target_feature(enable = "avx2")]
fn mul_high(a: R, b: R) -> R {
    let product;
    // SAFETY: the instruction is part of AVX2, and only writes its result.
    unsafe {
        core::arch::asm!(
            "vpmulhuw {}, {}, {}", lateout(ymm_reg) product, in(ymm_reg) a, in(ymm_reg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    product
}

impl Vector for Avx2 {
    type Table = [R; 4];

    intrinsics! {
        fn or(self, a: R, b: R) -> R { _mm256_or_si256(a, b) }
        fn repeat_low_byte(self, a: R) -> R {
            let (low, high) = (0x0704_0504_0300_0100, 0x0f0c_0d0c_0b08_0908);
            _mm256_shuffle_epi8(a, _mm256_set_epi64x(high, low, high, low))
        }
        fn xor(self, a: R, b: R) -> R { _mm256_xor_si256(a, b) }
        fn add_u8(self, a: R, b: R) -> R { _mm256_add_epi8(a, b) }
        fn sub_u8(self, a: R, b: R) -> R { _mm256_sub_epi8(a, b) }
        fn where_less_i8(self, low: R, high: R, a: R) -> R { self.and(_mm256_cmpgt_epi8(high, low), a) }
        fn where_equal_u8(self, left: R, right: R, a: R) -> R { self.and(_mm256_cmpeq_epi8(left, right), a) }
        fn mul_u16(self, a: R, b: R) -> R { _mm256_mullo_epi16(a, b) }
        fn shift_right_u16(self, a: R, bits: u32) -> R { _mm256_srl_epi16(a, _mm_cvtsi32_si128(bits as i32)) }
        fn shift_left_u32(self, a: R, bits: u32) -> R { _mm256_sll_epi32(a, _mm_cvtsi32_si128(bits as i32)) }
        fn shift_right_u32(self, a: R, bits: u32) -> R { _mm256_srl_epi32(a, _mm_cvtsi32_si128(bits as i32)) }
        fn weigh_quads(self, quads: [R; 2], weights: Weights) -> R {
            let (bytes, pairs) = (self.splat(weights.bytes), self.splat(weights.pairs));
            self.order_halved(_mm256_packus_epi32(
                _mm256_madd_epi16(self.weigh_pairs(quads[0], bytes), pairs),
                _mm256_madd_epi16(self.weigh_pairs(quads[1], bytes), pairs),
            ))
        }
        fn weigh_pairs(self, pairs: R, weights: R) -> R { _mm256_maddubs_epi16(pairs, weights) }
        fn truncate_u32(self, quads: [R; 4]) -> R {
            let ([a, b, c, d], low) = (quads, self.splat_u16(0xff));
            _mm256_packus_epi16(
                self.and(_mm256_packs_epi32(a, b), low),
                self.and(_mm256_packs_epi32(c, d), low),
            )
        }
        fn narrow_i32(self, quads: [R; 4]) -> R {
            let [a, b, c, d] = quads;
            _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d))
        }
        fn order_quartered(self, a: R) -> R {
            _mm256_permutevar8x32_epi32(a, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
        }
        fn order_for_zip(self, a: R) -> R { _mm256_permute4x64_epi64(a, SWAP_MIDDLE) }
        fn zip_bytes(self, a: R, b: R) -> [R; 2] { [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)] }
        fn table(self, entries: &[u8; 64]) -> [R; 4] {
            let mut table = [self.splat(0); 4];
            for (wide, part) in table.iter_mut().zip(chained(entries)) {
                *wide = _mm256_broadcastsi128_si256(part);
            }
            table
        }
        fn look_up(self, table: &[R; 4], indices: R) -> R {
            let mut entries = self.splat(0);
            for (&part, bias) in table.iter().zip(CHAIN_BIASES) {
                let biased = _mm256_adds_epu8(indices, self.splat_u8(bias));
                entries = self.xor(entries, _mm256_shuffle_epi8(part, biased));
            }
            entries
        }
    }

    /// A shuffle gives the one pair that each byte of `first` could start, or zero for a byte from 128.
    #[cfg(feature = "object")]
    #[inline(always)]
    fn where_pair(self, pairs: &crate::batch::Pairs, first: R, second: R) -> R {
        // SAFETY: `self` proves that the CPU has AVX2, and the tables are 32 plain bytes on both sides.
        unsafe {
            let [firsts, seconds]: [__m128i; 2] = core::mem::transmute(pairs.by_nibble);
            let firsts = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(firsts), first);
            let seconds = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(seconds), first);
            self.where_equal_u8(firsts, first, _mm256_cmpeq_epi8(seconds, second))
        }
    }
}
