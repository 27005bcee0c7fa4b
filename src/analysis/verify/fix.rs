//! The change that ends a finding.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::cure::{Cure, Listing};
use crate::operand::ControlOp;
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

/// Assembly that ends a finding. It prints, and is serialised, as that text: a line for each
/// instruction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fix {
    edit: Edit,
    cures: Vec<Cure>,
    listing: Listing,
}

impl Fix {
    /// Where it goes.
    pub const fn edit(&self) -> Edit {
        self.edit
    }

    /// What its instructions do, in their order. A directive has none.
    pub fn cures(&self) -> &[Cure] {
        &self.cures
    }

    /// Its machine code. A directive has none.
    pub fn code(&self) -> &[u8] {
        &self.listing.code
    }

    pub(super) fn directive(text: String) -> Fix {
        Fix { edit: Edit::Declare, cures: Vec::new(), listing: Listing { text, code: Vec::new() } }
    }

    /// The instructions for `cures`, if the processor has them.
    pub(super) fn new(edit: Edit, cures: &[Cure], subtarget: &Subtarget) -> Option<Fix> {
        Some(Fix { edit, cures: cures.to_vec(), listing: Listing::of(cures, subtarget)? })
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
        let mut listing = Listing::default();
        listing.push_control(op, immediate, subtarget)?;
        let cures = counts.iter().map(|&(counter, count)| Cure::Wait(counter, count)).collect();
        Some(Fix { edit, cures, listing })
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.listing.text)
    }
}

crate::by_name::serde_as_text!(Fix);
