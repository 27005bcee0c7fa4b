//! The operators and functions of expressions, on numbers of 64 bits that wrap.
//!
//! Sources: the GNU assembler's manual, "Infix Operators", and AMDGPUUsage, "MCExpr".

use crate::abi::DescriptorField;
use crate::{ExtraSgprs, Subtarget};

/// The unit of `INST_PREF_SIZE`.
const PREFETCH_BYTES: u64 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    Or,
    OrNot,
    Xor,
    And,
    Add,
    Subtract,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Both,
    Either,
    Max,
    Min,
    AlignTo,
    /// Of the AGPRs and the VGPRs.
    TotalVgprs,
    /// Of the bits of [`ExtraSgprs`]. The second operand is not used.
    ExtraSgprs,
    /// Of a size of code. The second operand is not used.
    PrefetchSize,
}

use Operator::*;

impl Operator {
    /// The operator that `text` starts with, its length, and how tightly it binds. Unlike in C, the
    /// bitwise ones bind tighter than `+`, and shifts as tightly as `*`.
    #[inline(always)]
    pub(super) fn infix(text: &[u8]) -> Option<(Operator, usize, u8)> {
        Some(match text {
            [b'|', b'|', ..] => (Either, 2, 1),
            [b'&', b'&', ..] => (Both, 2, 2),
            [b'=', b'=', ..] => (Equal, 2, 3),
            [b'!', b'=', ..] | [b'<', b'>', ..] => (NotEqual, 2, 3),
            [b'<', b'=', ..] => (AtMost, 2, 3),
            [b'>', b'=', ..] => (AtLeast, 2, 3),
            [b'<', b'<', ..] => (ShiftLeft, 2, 6),
            [b'>', b'>', ..] => (ShiftRight, 2, 6),
            [b'<', ..] => (Less, 1, 3),
            [b'>', ..] => (Greater, 1, 3),
            [b'+', ..] => (Add, 1, 4),
            [b'-', ..] => (Subtract, 1, 4),
            [b'|', ..] => (Or, 1, 5),
            [b'!', ..] => (OrNot, 1, 5),
            [b'^', ..] => (Xor, 1, 5),
            [b'&', ..] => (And, 1, 5),
            [b'*', ..] => (Multiply, 1, 6),
            [b'/', b'*', ..] => return None,
            [b'/', ..] => (Divide, 1, 6),
            [b'%', ..] => (Remainder, 1, 6),
            _ => return None,
        })
    }

    /// `None` for a division by zero.
    #[inline(always)]
    pub(super) fn apply(self, a: i64, b: i64, subtarget: &Subtarget) -> Option<i64> {
        // Nearly every operator is this one, which is not worth a call.
        if self == Add { Some(a.wrapping_add(b)) } else { self.apply_any(a, b, subtarget) }
    }

    fn apply_any(self, a: i64, b: i64, subtarget: &Subtarget) -> Option<i64> {
        // A comparison that holds gives all ones.
        let ones = |holds: bool| -i64::from(holds);
        Some(match self {
            Divide | Remainder | AlignTo if b == 0 => return None,
            Multiply => a.wrapping_mul(b),
            Divide => a.wrapping_div(b),
            Remainder => a.wrapping_rem(b),
            ShiftLeft => a.wrapping_shl(b as u32),
            ShiftRight => (a as u64).wrapping_shr(b as u32) as i64,
            Or => a | b,
            OrNot => a | !b,
            Xor => a ^ b,
            And => a & b,
            Add => a.wrapping_add(b),
            Subtract => a.wrapping_sub(b),
            Equal => ones(a == b),
            NotEqual => ones(a != b),
            Less => ones(a < b),
            AtMost => ones(a <= b),
            Greater => ones(a > b),
            AtLeast => ones(a >= b),
            Both => i64::from(a != 0 && b != 0),
            Either => i64::from(a != 0 || b != 0),
            Max => a.max(b),
            Min => a.min(b),
            AlignTo => (a as u64).div_ceil(b as u64).wrapping_mul(b as u64) as i64,
            TotalVgprs => {
                let count = |it| u16::try_from(it).unwrap_or(u16::MAX);
                subtarget.total_vgprs(count(b), count(a)).into()
            }
            Operator::ExtraSgprs => {
                subtarget.extra_sgprs(ExtraSgprs::from_bits_truncate(a as _)).into()
            }
            PrefetchSize => {
                let most = DescriptorField::InstPrefSize.max(subtarget).unwrap_or(0);
                (a as u64).div_ceil(PREFETCH_BYTES).min(most.into()) as i64
            }
        })
    }
}
