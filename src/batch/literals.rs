//! The kernel that finds which 32-bit values are inline constants.
//!
//! There are four kinds, and no value is of two:
//!
//! | Values | Encodings |
//! |---|---|
//! | 0 to 64 | 128 to 192 |
//! | -1 to -16 | 193 to 208 |
//! | 0.5, -0.5, 1.0, -1.0 and so on to -4.0 | 240 to 247 |
//! | 1 / (2 pi), from gfx8 | 248 |
//!
//! Lanes cannot branch, so the kernel works out each kind's encoding for every value, zeroes those
//! that do not apply, and ors the four. Zero is how `None` is stored.

use super::backend::{Backend, run};
use super::lanes::{Vector, sweep};
use super::{Kernel, Outcome, map};
use crate::Subtarget;
use crate::operand::{ConstantType, InlineConstant};

const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;

#[derive(Clone, Copy)]
struct Classify<'a>(&'a Subtarget);

impl Kernel for Classify<'_> {
    type In = u32;
    type Out = Option<InlineConstant>;

    const STEP: usize = 16;
    const GAINS_FROM_AVX512: bool = true;

    #[inline(always)]
    fn items(self, values: &[u32], constants: &mut [Option<InlineConstant>]) -> Outcome {
        let subtarget = self.0;
        map(values, constants, |bits| {
            InlineConstant::new(bits.into(), ConstantType::B32, subtarget)
        })
    }

    /// A register holds four times as many bytes as values, so each value is first reduced to four
    /// bytes: itself clamped, whether it has a mantissa, its exponent, and whether it is 1 / (2 pi).
    #[inline(always)]
    fn vectors<V: Vector>(
        self,
        cpu: V,
        values: &[u32],
        constants: &mut [Option<InlineConstant>],
    ) -> Outcome {
        const HALF_EXPONENT: u8 = (0.5f32.to_bits() >> MANTISSA_BITS) as u8;
        const INVERSE_TWO_PI: u32 = (core::f32::consts::FRAC_1_PI / 2.0).to_bits();
        const LAST_POSITIVE: u8 = InlineConstant::ZERO + InlineConstant::MAX_INTEGER as u8;

        let inverse_two_pi = InlineConstant::new(INVERSE_TWO_PI.into(), ConstantType::B32, self.0);
        let inverse_two_pi = cpu.splat_u8(inverse_two_pi.map_or(0, InlineConstant::bits));
        let zero = cpu.splat(0);
        sweep(
            cpu,
            values,
            constants,
            #[inline(always)]
            |[a, b, c, d]| {
                macro_rules! each {
                    ($operation:ident, $operand:expr) => {
                        [
                            cpu.$operation(a, $operand),
                            cpu.$operation(b, $operand),
                            cpu.$operation(c, $operand),
                            cpu.$operation(d, $operand),
                        ]
                    };
                }
                let integer = cpu.narrow_i32([a, b, c, d]);
                let mantissa = cpu.narrow_i32(each!(shift_left_u32, u32::BITS - MANTISSA_BITS));
                let exponent = cpu.truncate_u32(each!(shift_right_u32, MANTISSA_BITS));
                let from_inverse_two_pi = cpu.narrow_i32(each!(xor, cpu.splat(INVERSE_TWO_PI)));

                // Moving a range to start at -128 lets one signed comparison test both of its ends.
                let from_zero = cpu.add_u8(integer, cpu.splat_u8(InlineConstant::ZERO));
                let positive =
                    cpu.where_less_i8(from_zero, cpu.splat_u8(LAST_POSITIVE + 1), from_zero);

                let from_minus_one = cpu.sub_u8(cpu.splat_u8(0x7f), integer);
                let negatives = cpu.splat_u8(0x80 + InlineConstant::MIN_INTEGER.unsigned_abs());
                let negative = cpu.sub_u8(cpu.splat_u8(LAST_POSITIVE), integer);
                let negative = cpu.where_less_i8(from_minus_one, negatives, negative);

                let doublings = cpu.add_u8(exponent, cpu.splat_u8(0x80 - HALF_EXPONENT));
                let sign = cpu.where_less_i8(integer, zero, cpu.splat_u8(1));
                let float = cpu.or(cpu.add_u8(doublings, doublings), sign);
                let float = cpu.or(float, cpu.splat_u8(InlineConstant::HALF));
                let float = cpu.where_less_i8(doublings, cpu.splat_u8(0x80 + 4), float);
                let float = cpu.where_equal_u8(mantissa, zero, float);

                let special = cpu.where_equal_u8(from_inverse_two_pi, zero, inverse_two_pi);
                [cpu.order_quartered(cpu.or(cpu.or(positive, negative), cpu.or(float, special)))]
            },
        );
        Ok(())
    }
}

#[inline(always)]
pub(super) fn inline_constants(
    backend: Option<Backend>,
    subtarget: &Subtarget,
    values: &[u32],
    constants: &mut [Option<InlineConstant>],
) -> Outcome {
    run(backend, Classify(subtarget), values, constants)
}
