//! Constants in source operands: those that the operand field holds, and those that need a literal.
//!
//! The encodings are those of "Inline Constants" in LLVM's `AMDGPUOperandSyntax`, and the bit
//! patterns are those that LLVM 22 takes as inline.

use core::num::NonZeroU8;

use crate::constant::item;
use crate::syntax::AsmText;
use crate::{Feature, Subtarget};

/// The type that an instruction reads a source operand as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ConstantType {
    /// A 16-bit integer. The hardware gives such an operand 32 bits, so extend its sign to 32.
    #[doc(alias = "isInlinableLiteralI16")]
    I16,
    /// A half-precision float.
    #[doc(alias = "isInlinableLiteralFP16")]
    F16,
    /// A bfloat16.
    #[doc(alias = "isInlinableLiteralBF16")]
    Bf16,
    /// A 32-bit integer or float. Both take the same constants.
    #[doc(alias = "isInlinableLiteral32")]
    B32,
    /// A 64-bit integer.
    #[doc(alias = "isInlinableLiteral64")]
    I64,
    /// A double-precision float.
    F64,
    /// Two 16-bit integers. A float constant gives its single-precision bits.
    #[doc(alias = "getInlineEncodingV2I16", alias = "isInlinableLiteralV2I16")]
    I16x2,
    /// Two half-precision floats. A float constant fills the low half and clears the high one.
    #[doc(alias = "getInlineEncodingV2F16", alias = "isInlinableLiteralV2F16")]
    F16x2,
    /// Two bfloat16s. A float constant fills the low half and clears the high one.
    #[doc(alias = "getInlineEncodingV2BF16", alias = "isInlinableLiteralV2BF16")]
    Bf16x2,
}

/// A floating-point format, as far as the inline constants need it.
#[derive(Clone, Copy)]
struct FloatFormat {
    sign: u32,
    mantissa_bits: u32,
    half: u64,
    inverse_two_pi: u64,
}

#[rustfmt::skip]
impl FloatFormat {
    const F16: Self  = Self { sign: 15, mantissa_bits: 10, half: 0x3800, inverse_two_pi: 0x3118 };
    const BF16: Self = Self { sign: 15, mantissa_bits: 7, half: 0x3f00, inverse_two_pi: 0x3e22 };
    const F32: Self = Self {
        sign: 31, mantissa_bits: 23, half: 0.5f32.to_bits() as u64, inverse_two_pi: 0x3e22_f983,
    };
    const F64: Self = Self {
        sign: 63, mantissa_bits: 52, half: 0.5f64.to_bits(), inverse_two_pi: 0x3fc4_5f30_6dc9_c882,
    };
}

impl ConstantType {
    /// The 32-bit literal that gives an operand of this type the bit pattern `value`, if one does.
    ///
    /// A double takes the literal as its high half. A 64-bit integer extends it, with zeros or with
    /// the sign as the instruction is unsigned or signed. A value that either gives is accepted.
    ///
    /// ```
    /// use amdgpu_target::operand::ConstantType;
    ///
    /// assert_eq!(ConstantType::F64.literal(1.5f64.to_bits()), Some(0x3ff8_0000));
    /// assert_eq!(ConstantType::F64.literal(0.1f64.to_bits()), None);
    /// ```
    #[doc(alias = "isValid32BitLiteral")]
    #[inline]
    pub const fn literal(self, value: u64) -> Option<u32> {
        match self {
            ConstantType::F64 if value as u32 == 0 => Some((value >> 32) as u32),
            ConstantType::F64 => None,
            ConstantType::I64 if value as i32 as u64 == value => Some(value as u32),
            _ if value <= self.mask() && value <= u32::MAX as u64 => Some(value as u32),
            _ => None,
        }
    }

    /// The bits that an operand of this type holds.
    #[inline]
    const fn mask(self) -> u64 {
        match self {
            ConstantType::F16 | ConstantType::Bf16 => u16::MAX as u64,
            ConstantType::I64 | ConstantType::F64 => u64::MAX,
            _ => u32::MAX as u64,
        }
    }

    #[inline]
    const fn floats(self) -> FloatFormat {
        match self {
            ConstantType::F16 | ConstantType::F16x2 => FloatFormat::F16,
            ConstantType::Bf16 | ConstantType::Bf16x2 => FloatFormat::BF16,
            ConstantType::I16 | ConstantType::B32 | ConstantType::I16x2 => FloatFormat::F32,
            ConstantType::I64 | ConstantType::F64 => FloatFormat::F64,
        }
    }
}

/// A constant that a source operand's field holds itself, so that no literal follows.
///
/// These are the integers from -16 to 64, ±0.5, ±1.0, ±2.0, ±4.0, and from gfx8 1/2π.
///
/// ```
/// use amdgpu_target::operand::{ConstantType, InlineConstant};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx900 = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();
/// let inline = |x: f32| InlineConstant::new(x.to_bits().into(), ConstantType::B32, &gfx900);
/// assert_eq!(inline(-2.0).unwrap().bits(), 245);
/// assert_eq!(inline(3.0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(transparent)]
pub struct InlineConstant(NonZeroU8);

serde_as_bits!(InlineConstant, "an inline constant's encoding", bits, from_any_bits);

impl InlineConstant {
    /// The encoding of 0, which 1 to `MAX_INTEGER` follow, and then -1 to `MIN_INTEGER`.
    pub(crate) const ZERO: u8 = 128;
    pub(crate) const MAX_INTEGER: i8 = 64;
    pub(crate) const MIN_INTEGER: i8 = -16;
    /// The encoding of 0.5, which -0.5, 1.0, -1.0 and so on to -4.0 follow.
    pub(crate) const HALF: u8 = 240;
    pub(crate) const INVERSE_TWO_PI: u8 = 248;

    const LAST_POSITIVE: u8 = Self::ZERO + Self::MAX_INTEGER as u8;
    const LAST_NEGATIVE: u8 = Self::LAST_POSITIVE + Self::MIN_INTEGER.unsigned_abs();

    /// The constant that gives an operand of type `ty` this `value`, if one does.
    ///
    /// `value` is the operand's bit pattern, extended with zeros. gfx6 and gfx7 have no 16-bit
    /// floats and no packed operands, so they have no constants of those types.
    #[doc(alias = "getInlineEncodingV216", alias = "isInlinableLiteralV216")]
    #[inline(always)]
    pub const fn new(
        value: u64,
        ty: ConstantType,
        subtarget: &Subtarget,
    ) -> Option<InlineConstant> {
        let from_gfx8 = subtarget.has(Feature::INV_2PI_INLINE_IMM);
        let always = matches!(
            ty,
            ConstantType::I16 | ConstantType::B32 | ConstantType::I64 | ConstantType::F64
        );
        if value > ty.mask() || !(always || from_gfx8) {
            return None;
        }
        // Adding 16 takes -16 to 64 to 0 to 80, so one comparison tests both ends.
        const NEGATIVES: u8 = InlineConstant::MIN_INTEGER.unsigned_abs();
        let above_least = value.wrapping_add(NEGATIVES as u64) & ty.mask();
        if above_least <= NEGATIVES as u64 + Self::MAX_INTEGER as u64 {
            return InlineConstant::encoded(match (above_least as u8).checked_sub(NEGATIVES) {
                Some(positive) => Self::ZERO | positive,
                None => Self::LAST_NEGATIVE - above_least as u8,
            });
        }
        // 0.5, 1, 2 and 4 have no mantissa, and exponents 0 to 3 above that of 0.5. Rotating puts that
        // difference in the low bits and any mantissa in the high ones, so one comparison tests both.
        let floats = ty.floats();
        let above_half = (value & !1u64.wrapping_shl(floats.sign)).wrapping_sub(floats.half);
        let doublings = above_half.rotate_right(floats.mantissa_bits);
        if doublings < 4 {
            let sign = value.wrapping_shr(floats.sign) as u8 & 1;
            InlineConstant::encoded(Self::HALF + 2 * doublings as u8 + sign)
        } else if value == floats.inverse_two_pi && from_gfx8 {
            InlineConstant::encoded(Self::INVERSE_TWO_PI)
        } else {
            None
        }
    }

    /// The constant that a source operand field holds, if it holds one that the processor has.
    #[inline]
    pub const fn from_bits(encoding: u8, subtarget: &Subtarget) -> Option<InlineConstant> {
        if encoding == Self::INVERSE_TWO_PI && !subtarget.has(Feature::INV_2PI_INLINE_IMM) {
            return None;
        }
        InlineConstant::from_any_bits(encoding)
    }

    /// The value of the source operand field: 128 to 208, or 240 to 248.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0.get()
    }

    /// The bit pattern that an operand of type `ty` gets, extended with zeros.
    #[inline]
    pub const fn value(self, ty: ConstantType) -> u64 {
        let floats = ty.floats();
        match self.bits() {
            Self::INVERSE_TWO_PI => floats.inverse_two_pi,
            Self::HALF.. => {
                let index = (self.bits() - Self::HALF) as u64;
                floats.half.wrapping_add((index / 2).wrapping_shl(floats.mantissa_bits))
                    | (index % 2).wrapping_shl(floats.sign)
            }
            _ => self.integer() as u64 & ty.mask(),
        }
    }

    /// The spelling of a 32-bit literal with this constant's value.
    #[inline]
    pub(crate) const fn float_name(self) -> Option<&'static str> {
        const FLOATS: [&str; 9] =
            ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"];
        item(&FLOATS, self.bits().wrapping_sub(Self::HALF) as usize)
    }

    pub(super) const fn print(self, text: &mut AsmText) {
        match self.float_name() {
            Some(float) => text.push(float),
            None => {
                text.push(if self.integer() < 0 { "-" } else { "" });
                text.push_decimal(self.integer().unsigned_abs());
            }
        }
    }

    #[inline]
    pub(crate) const fn integer(self) -> i16 {
        if self.bits() <= Self::LAST_POSITIVE {
            self.bits() as i16 - Self::ZERO as i16
        } else {
            Self::LAST_POSITIVE as i16 - self.bits() as i16
        }
    }

    #[inline]
    const fn encoded(encoding: u8) -> Option<InlineConstant> {
        match NonZeroU8::new(encoding) {
            Some(encoding) => Some(InlineConstant(encoding)),
            None => None,
        }
    }

    #[inline]
    pub(crate) const fn from_any_bits(encoding: u8) -> Option<InlineConstant> {
        match encoding {
            Self::ZERO..=Self::LAST_NEGATIVE | Self::HALF..=Self::INVERSE_TWO_PI => {
                InlineConstant::encoded(encoding)
            }
            _ => None,
        }
    }
}
