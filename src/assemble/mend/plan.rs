//! All that is to be done to the original, and what it is done in.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::{LeftoverReason, Repair, Version};
use crate::Subtarget;
use crate::analysis::mend::{Padding, Room, merge};
use crate::analysis::{Edit, Fix};
use crate::assemble::program::ItemId;

/// What the original is written in. Items are named as they stand in that.
pub(in crate::assemble) trait Medium {
    /// A place for instructions, or an instruction to rewrite. Several items may share one.
    type Site: Copy + Ord;
    type Error;

    /// Whether it edits items. Then waits are tightened, and each site is of one item.
    const HAS_ITEMS: bool;

    /// The sites whose instructions come right before `item`.
    fn sites_before(&self, item: ItemId) -> impl Iterator<Item = (Self::Site, Room)>;

    /// Why an item has none.
    fn lacks_site(&self, item: ItemId) -> LeftoverReason;

    /// The site at which the instruction `item` is rewritten, and how many items that makes.
    fn site_of(&self, item: ItemId) -> Option<(Self::Site, usize)>;

    /// Whether the instruction at `site` is written in a way that can be changed so.
    fn takes(&self, _site: Self::Site, _rewrite: Rewrite) -> bool {
        true
    }

    fn build(&mut self, plan: &Plan<Self::Site>) -> Result<Version, Self::Error>;

    /// Makes the rewrites that `plan` has gained since `version` was built. If those are all of hints, the
    /// file need not have them.
    fn rewrite(
        &mut self,
        plan: &Plan<Self::Site>,
        _version: Version,
        _are_hints: bool,
    ) -> Result<Version, Self::Error> {
        self.build(plan)
    }
}

/// The cures for one site.
pub(in crate::assemble) struct Planned {
    pub(in crate::assemble) change: Repair,
    /// With the function's wave size.
    pub(in crate::assemble) subtarget: Subtarget,
}

/// A change of a number in an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::assemble) enum Rewrite {
    /// The instruction becomes this word.
    Word(u32),
    /// So many bytes are added to the distance in its literal.
    Shift(u32),
}

pub(in crate::assemble) struct Plan<Site> {
    /// By site, and by whether they take the place of its instruction. In order.
    pub(in crate::assemble) cures: Vec<((Site, bool), Planned)>,
    /// Each with one of its items.
    pub(in crate::assemble) rewrites: BTreeMap<Site, (ItemId, Rewrite)>,
    /// The sites at which nothing may be added.
    pub(super) sealed: BTreeSet<Site>,
}

impl<Site: Copy + Ord> Plan<Site> {
    pub(super) fn new(sealed: BTreeSet<Site>) -> Plan<Site> {
        Plan { cures: Vec::new(), rewrites: BTreeMap::new(), sealed }
    }

    /// Adds what one survey has found, which saw the earlier cures in place.
    pub(super) fn extend(&mut self, mut cures: Vec<((Site, bool), Planned)>) {
        gather(&mut cures, |first, later| first.absorb(later, Padding::Longest));
        self.cures.append(&mut cures);
        gather(&mut self.cures, |first, later| match first.fix().map(Fix::edit) {
            Some(Edit::Replace) => first.change.finding.fix = later.fix().cloned(),
            _ => first.absorb(later, Padding::Sum),
        });
    }
}

fn gather<Key: Copy + Ord>(cures: &mut Vec<(Key, Planned)>, join: impl Fn(&mut Planned, &Planned)) {
    if !cures.is_sorted_by(|a, b| a.0 < b.0) {
        cures.sort_by_cached_key(|it| it.0);
        cures.dedup_by(|later, first| {
            let is_same = later.0 == first.0;
            if is_same {
                join(&mut first.1, &later.1);
            }
            is_same
        });
    }
}

impl Planned {
    pub(in crate::assemble) fn fix(&self) -> Option<&Fix> {
        self.change.finding.fix.as_ref()
    }

    fn absorb(&mut self, other: &Planned, padding: Padding) {
        let Some((own, other)) = self.fix().zip(other.fix()) else { return };
        let mut cures = own.cures().to_vec();
        other.cures().iter().for_each(|&cure| merge(&mut cures, cure, padding));
        self.change.finding.fix = Fix::new(own.edit(), cures, &self.subtarget);
    }
}
