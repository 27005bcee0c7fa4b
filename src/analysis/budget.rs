//! A bound on the work for one function, so that no arrangement of branches takes quadratic time.

use crate::analysis::error::AnalysisError;

/// What is left. A unit is a look at one instruction or at one operation in flight.
pub(super) struct Budget(usize);

impl Budget {
    const FOR_EACH_INSTRUCTION: usize = 1 << 10;
    const FOR_ANY_FUNCTION: usize = 1 << 26;

    pub(super) fn new(instructions: usize) -> Budget {
        Budget(
            instructions
                .saturating_mul(Budget::FOR_EACH_INSTRUCTION)
                .saturating_add(Budget::FOR_ANY_FUNCTION),
        )
    }

    /// A few looks at each instruction.
    #[cfg(feature = "assemble")]
    pub(super) fn small(instructions: usize) -> Budget {
        Budget(instructions.saturating_mul(8).saturating_add(1 << 14))
    }

    #[inline]
    pub(super) fn spend(&mut self, units: usize) -> Result<(), AnalysisError> {
        self.0 = self.0.checked_sub(units).ok_or(AnalysisError::TooTangled)?;
        Ok(())
    }
}
