//! The rows of `tables/syntax.rs` that say which bytes are no instruction.

use super::piece::{Bits, Set};

/// An operand, and the values of it that are refused.
pub(crate) struct Check(pub(crate) Screen, pub(crate) Bits, pub(crate) &'static Set);

/// Passes most operands without gathering them. It has where nine bits of the code start, and the
/// set of their values with which the operand may be refused or ask for a literal.
pub(crate) struct Screen(pub(crate) u8, pub(crate) [u64; 8]);

impl Screen {
    /// For code whose first 64 bits are `head`.
    #[inline(always)]
    pub(crate) fn passes(&self, head: u64) -> bool {
        let value = head.wrapping_shr(self.0.into()) as usize;
        self.1[value / 64 % 8] >> (value % 64) & 1 == 0
    }
}
