//! Chooses between an inline constant and a literal, by the rules of "Conversions" in LLVM's
//! `AMDGPUOperandSyntax`.

use super::arg::{Arg, What};
use super::error::Cause;
use crate::Subtarget;
use crate::isa::kinds::operand::ValueType;
use crate::isa::rows::form::{Role, Wanted, takes};
use crate::isa::rows::piece::code;
use crate::isa::rows::sort::{INLINE, SEXT, SIGNS};
use crate::operand::{ConstantType, InlineConstant};
use crate::syntax::Precision;
use crate::{Feature, Generation};

/// A source's code, and the literal that it asks for.
#[derive(Clone, Copy)]
pub(super) struct Constant {
    pub(super) code: u16,
    pub(super) literal: u64,
    /// The literal's bytes, or zero.
    pub(super) size: u8,
}

/// How a slot reads constants.
#[derive(Clone, Copy)]
struct Reader {
    value: ValueType,
    /// A union of the constants in `takes`.
    takes: u8,
    has_inline: bool,
}

/// `0.15915494`, which is how 1/2π is written for every type but a double.
const INVERSE_TWO_PI: u64 = 0x3fc4_5f30_6725_feed;

#[inline(always)]
const fn inline(constant: InlineConstant) -> Constant {
    Constant { code: constant.bits() as u16, literal: 0, size: 0 }
}

/// Whether `value` is a signed or an unsigned number of this many bits.
#[inline(always)]
const fn fits(value: i64, bits: u32) -> bool {
    matches!(value.wrapping_shr(bits.wrapping_sub(1)), -1..=1)
}

/// [`encode`] for the commonest case: an integer with no sign, in a slot that takes any dword.
#[inline(always)]
pub(super) const fn dword(value: i64, on: &Subtarget) -> Result<Constant, Cause> {
    const READER: Reader =
        Reader { value: ValueType::I32, takes: takes::LITERAL, has_inline: true };
    if fits(value, 32) { READER.narrow(value as u32, 0, on) } else { Err(Cause::Constant) }
}

/// What a constant becomes in a source, or in an opcode's own literal.
#[inline(always)]
pub(super) const fn encode(arg: &Arg, wanted: &Wanted, on: &Subtarget) -> Result<Constant, Cause> {
    let reader = match wanted.role {
        Role::Source(source) => Reader {
            value: if let Some(value) = source.value { value } else { ValueType::I32 },
            takes: source.takes,
            has_inline: wanted.refuses & INLINE == 0,
        },
        Role::Literal(ValueType::I32) => match arg.what {
            What::Float(_) => return Err(Cause::Operand),
            What::Integer(..0) if wanted.min == 0 => return Err(Cause::Constant),
            _ => Reader { value: ValueType::I32, takes: takes::LITERAL, has_inline: false },
        },
        Role::Literal(ValueType::F64) => {
            Reader { value: ValueType::F64, takes: takes::LITERAL_64, has_inline: false }
        }
        // An integer keeps its sign in the half that is not read.
        Role::Literal(ValueType::F16) if matches!(arg.what, What::Integer(_)) => {
            Reader { value: ValueType::I16, takes: takes::LITERAL, has_inline: false }
        }
        Role::Literal(value) => Reader { value, takes: takes::LITERAL, has_inline: false },
        _ => return Err(Cause::Operand),
    };
    if !reader.has_inline && reader.takes & (takes::LITERAL | takes::LITERAL_64) == 0 {
        return Err(Cause::Operand);
    }
    let refused = arg.sorts & wanted.refuses & SIGNS;
    let (kept, folded) = match refused {
        0 => (arg.signs(), 0),
        _ if refused & SEXT != 0 || reader.takes & takes::FOLDS == 0 => return Err(Cause::Operand),
        _ => (0, arg.signs()),
    };
    let constant = attempt!(match arg.what {
        What::Integer(value) => reader.integer(value, arg.signs() != 0, folded, arg.forced, on),
        What::Float(value) => reader.float(value, folded, arg.forced, on),
        _ if folded != 0 => Err(Cause::Operand),
        What::Inline(constant) if reader.has_inline => Ok(inline(constant)),
        What::Stored(bits, size) => reader.literal(bits, size),
        What::Later => {
            let is_long = reader.takes & takes::LITERAL_64 != 0 && arg.forced != 4;
            match reader.literal(0, if is_long { 8 } else { 4 }) {
                Ok(constant) => Ok(constant),
                Err(_) => Err(Cause::NotKnownYet),
            }
        }
        _ => Err(Cause::Operand),
    });
    Ok(Constant { code: constant.code | kept as u16, ..constant })
}

/// `bits` with `abs` and `neg` applied to its sign, which is bit `sign`.
#[inline(always)]
const fn signed(bits: u64, signs: u32, sign: u32) -> u64 {
    let sign = 1u64.wrapping_shl(sign);
    let bits = if signs & code::ABS != 0 { bits & !sign } else { bits };
    if signs & code::NEG != 0 { bits ^ sign } else { bits }
}

impl Reader {
    #[inline(always)]
    const fn literal(self, literal: u64, size: u8) -> Result<Constant, Cause> {
        match size {
            4 if self.takes & takes::LITERAL != 0 => Ok(Constant { code: 255, literal, size }),
            8 if self.takes & takes::LITERAL_64 != 0 => Ok(Constant { code: 254, literal, size }),
            _ if self.takes & takes::LITERAL != 0 => Err(Cause::Constant),
            _ => Err(Cause::Operand),
        }
    }

    /// The bits of each of its numbers.
    #[inline(always)]
    const fn bit_width(self) -> u32 {
        match self.value {
            ValueType::I32x2 | ValueType::F32x2 => 32,
            value => value.bit_width() as u32,
        }
    }

    #[inline(never)]
    const fn integer(
        self,
        value: i64,
        has_signs: bool,
        folded: u32,
        forced: u8,
        on: &Subtarget,
    ) -> Result<Constant, Cause> {
        let width = self.bit_width();
        if width < 64 && !fits(value, width) {
            return Err(Cause::Constant);
        }
        // A sign is folded into the low one of two halves.
        use ValueType::{Bf16x2, F16Splat, F16x2, I16x2};
        let is_packed = matches!(self.value, F16x2 | Bf16x2 | I16x2 | F16Splat);
        let bits = signed(value as u64, folded, if is_packed { 15 } else { width.wrapping_sub(1) });
        if width < 64 {
            return self.narrow(bits as u32, forced, on);
        }
        let is_double = matches!(self.value, ValueType::F64);
        match InlineConstant::new(bits, ConstantType::I64, on) {
            _ if is_double && folded != 0 => Err(Cause::Constant),
            Some(constant) if self.has_inline && forced == 0 => Ok(inline(constant)),
            // The sign of an integer would be in another place than that of the double.
            _ if is_double && has_signs => Err(Cause::Constant),
            _ if forced == 8 => self.literal(bits, 8),
            _ if !fits(value, 32) && forced == 0 && on.has(Feature::LITERALS_64_BIT) => {
                if is_double { self.double(bits, 0, on) } else { self.literal(bits, 8) }
            }
            _ if !fits(value, 32) => Err(Cause::Constant),
            _ if is_double => self.double(bits << 32, forced, on),
            // Where it can, LLVM leaves no doubt whether the literal's sign is extended.
            _ if bits >> 31 != 0 && forced == 0 && self.takes & takes::LITERAL_64 != 0 => {
                self.literal(bits, 8)
            }
            _ => self.literal(bits as u32 as u64, 4),
        }
    }

    #[inline(never)]
    const fn float(
        self,
        value: f64,
        folded: u32,
        forced: u8,
        on: &Subtarget,
    ) -> Result<Constant, Cause> {
        use ValueType::*;
        let bits = signed(value.to_bits(), folded, 63);
        let precision = match self.value {
            I64 | F64 => {
                return match InlineConstant::new(bits, ConstantType::F64, on) {
                    Some(constant) if self.has_inline && forced == 0 => Ok(inline(constant)),
                    _ if matches!(self.value, I64) => Err(Cause::Constant),
                    _ => self.double(bits, forced, on),
                };
            }
            // The constant is cut from a single, where rounding would give the next one.
            Bf16 | Bf16x2 if bits == INVERSE_TWO_PI && forced == 0 => {
                return self.narrow(0x3e22, 0, on);
            }
            Bf16 | Bf16x2 => Precision::BRAIN,
            F16 | F16x2 | F16Splat => Precision::HALF,
            I16 if Precision::HALF.narrow(value).is_none() => return Err(Cause::Constant),
            _ => Precision::SINGLE,
        };
        match precision.narrow(f64::from_bits(bits)) {
            Some(bits) => self.narrow(bits, forced, on),
            None => Err(Cause::Constant),
        }
    }

    /// A 32-bit literal is a double's high half.
    const fn double(self, bits: u64, forced: u8, on: &Subtarget) -> Result<Constant, Cause> {
        let has_short = self.takes & takes::LITERAL != 0;
        match InlineConstant::new(bits, ConstantType::F64, on) {
            Some(constant) if self.has_inline && forced == 0 => Ok(inline(constant)),
            _ if forced == 8 || !has_short || bits as u32 != 0 && forced == 0 => {
                self.literal(bits, 8)
            }
            _ if bits as u32 != 0 => Err(Cause::Constant),
            _ => self.literal(bits >> 32, 4),
        }
    }

    /// A constant of at most 32 bits.
    #[inline(always)]
    const fn narrow(self, bits: u32, forced: u8, on: &Subtarget) -> Result<Constant, Cause> {
        use ValueType::*;
        let half = bits & 0xffff;
        let is_splat =
            matches!(self.value, F16Splat) && on.generation().at_least(Generation::Gfx11);
        let (bits, deciding, ty) = match self.value {
            F16 => (half, half, ConstantType::F16),
            Bf16 => (half, half, ConstantType::Bf16),
            // From gfx11 a float that is inline fills both halves of this source.
            F16Splat if is_splat && bits >> 16 == half && half > 64 && half < 0xfff0 => {
                (bits, half, ConstantType::F16)
            }
            F16Splat if is_splat && bits > 64 && bits < 0xffff_fff0 => {
                (bits, 65, ConstantType::B32)
            }
            F16x2 | F16Splat => (bits, bits, ConstantType::F16x2),
            Bf16x2 => (bits, bits, ConstantType::Bf16x2),
            // gfx6 and gfx7 have packed sources only as 32 bits.
            I16x2 if on.has(Feature::INV_2PI_INLINE_IMM) => (bits, bits, ConstantType::I16x2),
            _ => (bits, bits, ConstantType::B32),
        };
        match InlineConstant::new(deciding as u64, ty, on) {
            Some(constant) if self.has_inline && forced == 0 => Ok(inline(constant)),
            _ if forced == 8 => Err(Cause::Constant),
            _ => self.literal(bits as u64, 4),
        }
    }
}
