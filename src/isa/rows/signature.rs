//! The rows of `tables/operands.rs`.

use crate::isa::kinds::operand::{OperandKind, ValueType};

/// One list of operands. Opcodes with equal lists share a row.
#[derive(Clone, Copy)]
pub(crate) struct Signature {
    pub(crate) count: u8,
    /// How many of the first operands are outputs.
    pub(crate) outputs: u8,
    /// Its row of `NAME_LISTS`.
    pub(crate) names: u16,
    /// Where its operands' rows of `TYPES` start in `TYPE_LISTS`.
    pub(crate) types: u16,
    /// Its row of `EXTENDED`: the operands that `s_set_vgpr_msb` extends.
    pub(crate) extended: u8,
    /// A bit for each [`RegisterMode`] in which it has an operand that can only be a VGPR pair.
    pub(crate) wide: u8,
}

pub(crate) const fn signature(
    count: u8,
    outputs: u8,
    names: u16,
    types: u16,
    extended: u8,
    wide: u8,
) -> Signature {
    Signature { count, outputs, names, types, extended, wide }
}

/// No opcode has more operands.
pub(crate) const MOST_OPERANDS: usize = 24;

/// In place of the number of an operand's name.
pub(crate) const UNNAMED: u8 = u8::MAX;

/// A list of names, padded to the length of the longest.
pub(crate) const fn names(list: &[u8]) -> [u8; MOST_OPERANDS] {
    let mut padded = [UNNAMED; MOST_OPERANDS];
    padded.split_at_mut(list.len()).0.copy_from_slice(list);
    padded
}

/// An operand apart from its name and position.
pub(crate) struct Type {
    pub(crate) kind: OperandKind,
    pub(crate) value: Option<ValueType>,
    /// The position of the output that must be the same register.
    pub(crate) tied: Option<u8>,
    /// Its row of `CLASSES` in each [`RegisterMode`].
    pub(crate) classes: [u8; 5],
}

/// In place of a row of `CLASSES`: the operand takes no register.
pub(crate) const NO_CLASS: u8 = u8::MAX;

/// What an operand's register class depends on: whether tuples must start on an even register,
/// whether AGPRs can hold memory data, and the width of a lane mask.
#[derive(Clone, Copy)]
pub(crate) enum RegisterMode {
    Wave64,
    AlignedWithAgprs,
    AlignedWave32,
    AlignedWave64,
    Wave32,
}
