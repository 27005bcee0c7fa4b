//! The change that ends a finding.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::cure::{Cure, Listing};
use crate::{Counter, Subtarget};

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
    /// Put it just after the instruction, before any label.
    Follow,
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
    pub(crate) fn new(
        edit: Edit,
        cures: impl Into<Vec<Cure>>,
        subtarget: &Subtarget,
    ) -> Option<Fix> {
        let cures = cures.into();
        Some(Fix { edit, listing: Listing::of(&cures, subtarget)?, cures })
    }

    /// One with no text or code, which is to be merged with others before anyone sees it.
    pub(super) fn unwritten(edit: Edit, cures: &[Cure]) -> Fix {
        Fix { edit, cures: cures.to_vec(), listing: Listing::default() }
    }

    /// The wait for `counts`.
    pub(super) fn wait(edit: Edit, counts: &[(Counter, u8)], subtarget: &Subtarget) -> Option<Fix> {
        let cures = counts.iter().map(|&(counter, count)| Cure::Wait(counter, count));
        Fix::new(edit, Vec::from_iter(cures), subtarget)
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.listing.text)
    }
}

crate::by_name::serde_as_text!(Fix);
