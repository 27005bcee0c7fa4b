//! The operand of `s_waitcnt` as assembler text.
//!
//! The waits for one or two counters take a plain number. `operand::ControlInstruction` reads and
//! prints those.

use super::{Counter, Waitcnt, WaitcntLayout};
use crate::constant::or;
pub use crate::syntax::{AsmError, AsmErrorKind, AsmText};
use crate::syntax::{Case, Cursor, FieldList, NamedField, Notation, Repeat, below_maximum};

const SYNTAX: FieldList<3> = FieldList {
    fields: [
        NamedField::saturating(Counter::Vmcnt.name()),
        NamedField::saturating(Counter::Expcnt.name()),
        NamedField::saturating(Counter::Lgkmcnt.name()),
    ],
    notation: Notation::Counters,
    repeat: Repeat::Replace,
    wanted: "vmcnt(N), expcnt(N) or lgkmcnt(N)",
};

/// In the order of [`SYNTAX`].
#[inline]
const fn counts(wait: Waitcnt) -> [u8; 3] {
    [wait.vmcnt(), wait.expcnt(), wait.lgkmcnt()]
}

impl WaitcntLayout {
    /// The immediate for the operand of an `s_waitcnt`: counters, or a plain number.
    ///
    /// Counters are joined by spaces, `&` or `,`, and one that is left out is not waited for. A
    /// count that does not fit is refused, unless the counter's name ends in `_sat`.
    ///
    /// # Errors
    ///
    /// A counter is unknown, or a number does not fit.
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Subtarget, TargetId, WaitcntLayout};
    ///
    /// const GFX900: WaitcntLayout =
    ///     Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap().waitcnt().unwrap();
    /// assert_eq!(GFX900.parse("vmcnt(1) & lgkmcnt(0)"), Ok(0x0071));
    /// assert_eq!(GFX900.parse("vmcnt(0), lgkmcnt_sat(99)"), Ok(0x0f70));
    /// assert!(GFX900.parse("lgkmcnt(99)").is_err());
    /// ```
    pub const fn parse(&self, text: &str) -> Result<u16, AsmError> {
        let mut cursor = Cursor::new(text, Case::Exact);
        let word = if cursor.at_word() {
            self.encode(attempt!(self.read_counters(&mut cursor)))
        } else {
            attempt!(cursor.immediate())
        };
        cursor.finish(word)
    }

    /// The counters that an immediate waits for, or all three if it waits for none.
    ///
    /// As in `llvm-mc`, bits outside [`mask`](Self::mask) are not shown.
    pub const fn display(&self, word: u16) -> AsmText {
        let mut text = AsmText::EMPTY;
        self.print(&mut text, word);
        text
    }

    pub(crate) const fn read_counters(&self, cursor: &mut Cursor) -> Result<Waitcnt, AsmError> {
        const NONE: u8 = Counter::NO_WAIT;
        let [vmcnt, expcnt, lgkmcnt] = attempt!(SYNTAX.read(cursor, counts(self.max())));
        Ok(Waitcnt::new(or(vmcnt, NONE), or(expcnt, NONE), or(lgkmcnt, NONE)))
    }

    pub(crate) const fn print(&self, text: &mut AsmText, word: u16) {
        SYNTAX.print(text, below_maximum(counts(self.decode(word)), counts(self.max())));
    }
}
