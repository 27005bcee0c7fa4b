//! The source codes that make any word no instruction. The generator includes this file.

/// From the table of source operands in AMD's ISA guides. 233 and 234 announce DPP8, 249 SDWA and
/// 250 DPP16, which have rows of their own.
#[inline(always)]
pub(super) const fn is_reserved(code: u32) -> bool {
    matches!(code, 209..=229 | 232..=234 | 249 | 250)
}
