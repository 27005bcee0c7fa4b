//! The cure for a finding.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use crate::operand::{ControlInstruction, ControlOp};
use crate::{CombinedWait, Counter, Subtarget, Waitcnt};

/// What to do with a [`Fix`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Edit {
    /// Put it just before the instruction, after any label.
    Insert,
    /// Put it in the instruction's place.
    Replace,
    /// Put it in the kernel's `.amdhsa_kernel` block.
    Declare,
}

/// Assembly that ends a finding. It prints, and is serialised, as that text: one line, or two for
/// more wait states than one `s_nop` gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fix {
    edit: Edit,
    text: String,
    code: Vec<u8>,
}

/// `s_nop 0` up to gfx10. Its low four bits add wait states.
const S_NOP: u32 = 0xbf80_0000;
pub(super) const MOST_NOP_STATES: u8 = 16;

impl Fix {
    /// Where it goes.
    pub const fn edit(&self) -> Edit {
        self.edit
    }

    /// Its machine code. A directive has none.
    pub fn code(&self) -> &[u8] {
        &self.code
    }

    pub(super) fn directive(text: String) -> Fix {
        Fix { edit: Edit::Declare, text, code: Vec::new() }
    }

    pub(super) fn nops(mut states: u8) -> Fix {
        let (mut lines, mut code) = (vec![], vec![]);
        while states > 0 {
            let some = states.min(MOST_NOP_STATES);
            lines.push(format!("s_nop {}", some - 1));
            code.extend((S_NOP | u32::from(some - 1)).to_le_bytes());
            states -= some;
        }
        Fix { edit: Edit::Insert, text: lines.join("\n"), code }
    }

    /// The one instruction that waits for `counts`, if there is one.
    pub(super) fn wait(edit: Edit, counts: &[(Counter, u8)], subtarget: &Subtarget) -> Option<Fix> {
        let count =
            |wanted| counts.iter().find(|it| it.0 == wanted).map_or(Counter::NO_WAIT, |it| it.1);
        let with_lds = |memory| CombinedWait::new(count(memory), count(Counter::Dscnt));
        let (op, immediate) = match counts {
            _ if !subtarget.has_split_waits() => {
                let [vm, exp, lgkm] =
                    [Counter::Vmcnt, Counter::Expcnt, Counter::Lgkmcnt].map(count);
                (ControlOp::Waitcnt, subtarget.waitcnt()?.encode(Waitcnt::new(vm, exp, lgkm)))
            }
            &[(counter, count)] => (
                ControlOp::for_counter(counter, subtarget)?,
                subtarget.counter(counter)?.encode(count),
            ),
            [(Counter::Loadcnt, _), (Counter::Dscnt, _)] => (
                ControlOp::WaitLoadcntDscnt,
                subtarget.loadcnt_dscnt()?.encode(with_lds(Counter::Loadcnt)),
            ),
            [(Counter::Storecnt, _), (Counter::Dscnt, _)] => (
                ControlOp::WaitStorecntDscnt,
                subtarget.storecnt_dscnt()?.encode(with_lds(Counter::Storecnt)),
            ),
            _ => return None,
        };
        let instruction = ControlInstruction::new(op, immediate, subtarget).ok()?;
        let text = match op.counter() {
            // A count reads better in decimal than as LLVM prints it.
            Some(_) => format!("{} {immediate}", op.name(subtarget)),
            None => instruction.display().to_string(),
        };
        Some(Fix { edit, text, code: instruction.encode().as_bytes().to_vec() })
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

crate::by_name::serde_as_text!(Fix);
