//! 16 bytes a register, on 64-bit Arm.

use core::arch::aarch64::{uint8x16_t as R, *};

use super::{Lanes, Plain, Vector, Weights};

/// This module is built only for targets with NEON, so anyone may make the proof.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::batch) struct Neon;

// SAFETY: a vector of integers.
unsafe impl Plain for R {}

// NEON's types name their lanes. These cost nothing.
impl Neon {
    intrinsics! {
        fn as_u16(self, a: R) -> uint16x8_t { vreinterpretq_u16_u8(a) }
        fn as_u32(self, a: R) -> uint32x4_t { vreinterpretq_u32_u8(a) }
        fn as_i32(self, a: R) -> int32x4_t { vreinterpretq_s32_u8(a) }
    }
}

impl Lanes for Neon {
    type Register = R;

    const UNROLL: usize = 4;

    intrinsics! {
        fn splat(self, pattern: u32) -> R { vreinterpretq_u8_u32(vdupq_n_u32(pattern)) }
        fn and(self, a: R, b: R) -> R { vandq_u8(a, b) }
        fn saturate_bytes(self, a: R, max: R) -> R { vminq_u8(a, max) }
        fn watch(self, seen: R, a: R, _limit: u16) -> R {
            vreinterpretq_u8_u16(vmaxq_u16(self.as_u16(seen), self.as_u16(a)))
        }
        fn saw_above(self, seen: R, limit: u16) -> bool { vmaxvq_u16(self.as_u16(seen)) > limit }
        fn scale_to_bytes(self, halves: [R; 2], fraction: u16) -> R {
            let [first, second] = halves.map(|halves| {
                let low = vmull_n_u16(vget_low_u16(self.as_u16(halves)), fraction);
                let high = vmull_high_n_u16(self.as_u16(halves), fraction);
                vuzp2q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high))
            });
            vqmovn_high_u16(vqmovn_u16(first), second)
        }
    }
}

impl Vector for Neon {
    type Table = uint8x16x4_t;

    intrinsics! {
        fn or(self, a: R, b: R) -> R { vorrq_u8(a, b) }
        fn xor(self, a: R, b: R) -> R { veorq_u8(a, b) }
        fn add_u8(self, a: R, b: R) -> R { vaddq_u8(a, b) }
        fn sub_u8(self, a: R, b: R) -> R { vsubq_u8(a, b) }
        fn where_less_i8(self, low: R, high: R, a: R) -> R {
            self.and(vcltq_s8(vreinterpretq_s8_u8(low), vreinterpretq_s8_u8(high)), a)
        }
        fn where_equal_u8(self, left: R, right: R, a: R) -> R { self.and(vceqq_u8(left, right), a) }
        fn mul_u16(self, a: R, b: R) -> R {
            vreinterpretq_u8_u16(vmulq_u16(self.as_u16(a), self.as_u16(b)))
        }
        fn shift_right_u16(self, a: R, bits: u32) -> R {
            vreinterpretq_u8_u16(vshlq_u16(self.as_u16(a), vdupq_n_s16(bits.wrapping_neg() as i16)))
        }
        fn shift_left_u32(self, a: R, bits: u32) -> R {
            vreinterpretq_u8_u32(vshlq_u32(self.as_u32(a), vdupq_n_s32(bits as i32)))
        }
        fn shift_right_u32(self, a: R, bits: u32) -> R { self.shift_left_u32(a, bits.wrapping_neg()) }
        fn weigh_quads(self, quads: [R; 2], weights: Weights) -> R {
            let [a, b, c, d] = weights.whole().map(u32::from);
            let even_weights = self.as_u16(self.splat(c << 16 | a));
            let odd_weights = self.as_u16(self.splat(d << 16 | b));
            let [first, second] = quads.map(|quads| {
                let even = self.as_u16(self.and(quads, self.splat_u16(0xff)));
                let odd = vshrq_n_u16(self.as_u16(quads), 8);
                vmlaq_u16(vmulq_u16(even, even_weights), odd, odd_weights)
            });
            vreinterpretq_u8_u16(vpaddq_u16(first, second))
        }
        fn weigh_pairs(self, pairs: R, weights: R) -> R {
            let low = vmull_u8(vget_low_u8(pairs), vget_low_u8(weights));
            vreinterpretq_u8_u16(vpaddq_u16(low, vmull_high_u8(pairs, weights)))
        }
        fn truncate_u32(self, quads: [R; 4]) -> R {
            let [a, b, c, d] = quads;
            vuzp1q_u8(vuzp1q_u8(a, b), vuzp1q_u8(c, d))
        }
        fn narrow_i32(self, quads: [R; 4]) -> R {
            let [a, b, c, d] = quads;
            let first = vqmovn_high_s32(vqmovn_s32(self.as_i32(a)), self.as_i32(b));
            let second = vqmovn_high_s32(vqmovn_s32(self.as_i32(c)), self.as_i32(d));
            vreinterpretq_u8_s8(vqmovn_high_s16(vqmovn_s16(first), second))
        }
        fn zip_bytes(self, a: R, b: R) -> [R; 2] { [vzip1q_u8(a, b), vzip2q_u8(a, b)] }
        fn look_up(self, table: &uint8x16x4_t, indices: R) -> R { vqtbl4q_u8(*table, indices) }
    }

    #[inline(always)]
    fn table(self, entries: &[u8; 64]) -> uint8x16x4_t {
        // SAFETY: the target has NEON, and the load reads exactly these 64 bytes.
        unsafe { vld1q_u8_x4(entries.as_ptr()) }
    }
}
