//! What ends a runaway macro. `docs/limits.md` states each.

use super::error::{Fault, fatal};

/// Macros, repeated blocks and included files inside one another.
pub(super) const MAX_DEPTH: usize = 100;
/// Brackets, signs and calls inside one another in an expression.
pub(super) const MAX_NESTING: u32 = 100;
/// The lines that macros, repeated blocks and included files give in all.
pub(super) const MAX_LINES: u64 = 10_000_000;
/// The bytes of those lines, and also of any one file.
pub(crate) const MAX_TEXT_BYTES: u64 = 256 << 20;
/// The bytes of all sections but those that hold only zeros.
pub(super) const MAX_OUTPUT_BYTES: u64 = 1 << 30;
/// The size of a section of zeros, which takes no room in the file.
pub(super) const MAX_ZERO_BYTES: u64 = 1 << 40;
/// Steps of working out expressions that were not numbers when they were read.
pub(super) const MAX_STEPS: u64 = 20_000_000;
/// The errors of one run that are kept, and likewise its messages.
pub(super) const MAX_ERRORS: usize = 100;
/// Refused instructions, with repeats, after which no more are looked at. Each costs a search for advice.
pub(super) const MAX_REFUSALS: u32 = 1000;

/// What expansion may still give.
pub(super) struct Allowance {
    lines: u64,
    bytes: u64,
}

impl Allowance {
    pub(super) const WHOLE: Allowance = Allowance { lines: MAX_LINES, bytes: MAX_TEXT_BYTES };

    /// Whether there is room for so much more.
    #[inline]
    pub(super) fn check(&self, lines: u64, bytes: u64) -> Result<(), Fault> {
        if lines > self.lines {
            Err(fatal!("macros, repeats and includes give more than {MAX_LINES} lines"))
        } else if bytes > self.bytes {
            Err(fatal!("macros, repeats and includes give more than {} MiB", MAX_TEXT_BYTES >> 20))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn take(&mut self, lines: u64, bytes: u64) -> Result<(), Fault> {
        self.check(lines, bytes)?;
        self.lines -= lines;
        self.bytes -= bytes;
        Ok(())
    }
}
