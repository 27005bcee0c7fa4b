//! What an operand can hold, and the port that it goes through.

/// What may stand in an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum OperandKind {
    /// A register.
    Register,
    /// A register, an inline constant or a literal.
    Source,
    /// A register or an inline constant.
    RegisterOrInline,
    /// A register or a literal.
    RegisterOrLiteral,
    /// An inline constant.
    Inline,
    /// A literal that is always there, as in `v_fmaak_f32`.
    #[doc(alias = "isKImmOperand")]
    Literal,
    /// A field of the instruction, such as an offset or a flag.
    Immediate,
    /// The modifiers of the source that follows.
    Modifiers,
    /// The target of a branch.
    BranchTarget,
    /// Whatever the compiler puts there; only in pseudos.
    Untyped,
}

/// How a source reads a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ValueType {
    /// A 16-bit integer.
    I16,
    /// A 32-bit integer.
    I32,
    /// A 64-bit integer.
    I64,
    /// Half precision.
    F16,
    /// The top half of a single-precision float.
    Bf16,
    /// Single precision.
    F32,
    /// Double precision.
    F64,
    /// Two 16-bit integers.
    I16x2,
    /// Two 32-bit integers.
    I32x2,
    /// Two of [`F16`](Self::F16).
    F16x2,
    /// Two of [`F16`](Self::F16), where from gfx11 an inline constant fills both.
    F16Splat,
    /// Two of [`Bf16`](Self::Bf16).
    Bf16x2,
    /// Two of [`F32`](Self::F32).
    F32x2,
}

impl ValueType {
    /// The width of the whole value.
    #[inline]
    pub const fn bit_width(self) -> u16 {
        use ValueType::*;
        match self {
            I16 | F16 | Bf16 => 16,
            I32 | F32 | I16x2 | F16x2 | F16Splat | Bf16x2 => 32,
            I64 | F64 | I32x2 | F32x2 => 64,
        }
    }
}

/// One of the four ports through which a vector instruction reaches its VGPRs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum VopdSlot {
    /// The destination.
    Dst,
    /// The first source.
    Src0,
    /// The second source.
    Src1,
    /// The third source, or the accumulator.
    Src2,
}

/// One instruction of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum VopdSide {
    /// The one before the `::`.
    X,
    /// The one after it.
    Y,
}
