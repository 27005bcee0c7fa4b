//! Takes what the analysis says of one version back to the original's items and addresses.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cell::Cell;

use super::layout::Version;
use super::plan::{Medium, Planned};
use super::survey::Surveyed;
use super::{Leftover, LeftoverReason, Repair, Repairs};
use crate::analysis::mend::{Ground, Remedy, Room};
use crate::analysis::{Edit, Finding, Rule};
use crate::assemble::program::{Item, ItemId, Program};
use crate::assemble::write::WrittenFunction;

/// One version, as seen from the original.
pub(super) struct View<'a, M: Medium> {
    pub(super) program: &'a Program,
    pub(super) original: &'a Version,
    pub(super) version: &'a Version,
    pub(super) medium: &'a M,
    pub(super) sealed: &'a BTreeSet<M::Site>,
    /// Whether nothing more is to be added.
    pub(super) is_over: bool,
    pub(super) last_item: Cell<Option<(u64, ItemId)>>,
}

impl<M: Medium> Ground for View<'_, M> {
    fn room(&self, address: u64, edit: Edit) -> Room {
        self.site(address, edit).filter(|_| !self.is_over).map_or(Room::Sealed, |it| it.1)
    }
}

impl<M: Medium> View<'_, M> {
    /// Keeps of `all` what still holds, and gives it a place for each of `functions`.
    pub(super) fn forget_changed(
        &self,
        functions: &[WrittenFunction],
        all: &mut Vec<Option<Surveyed>>,
    ) {
        // In source, a line that was added for one function may stand in another too.
        if !M::HAS_ITEMS || all.len() != functions.len() {
            all.clear();
        }
        for ((slot, own), old) in
            all.iter_mut().zip(functions).zip(self.original.written.functions())
        {
            slot.take_if(|it| {
                !(it.is_of_original
                    && it.prescription().is_some_and(|it| it.is_final)
                    && self.version.has_only_gained(own, self.original, &old))
            });
        }
        all.resize_with(functions.len(), || None);
    }

    /// The item that has this address of the original. Several questions come about each.
    fn item(&self, address: u64) -> Option<ItemId> {
        let known = self.last_item.get().filter(|it| it.0 == address);
        self.last_item
            .set(known.or_else(|| Some((address, self.original.written.item_at(address)?))));
        self.last_item.get().map(|it| it.1)
    }

    /// The item that an edit of the instruction at `address` goes before, or is of.
    fn target(&self, address: u64, edit: Edit) -> Option<ItemId> {
        let (written, address) =
            (&self.original.written, self.version.address_in(self.original, address));
        let item = self.item(address)?;
        let next = ItemId::new(item.section(), item.index() + 1);
        match (edit, &self.program.items(item.section())[item.index()]) {
            (Edit::Follow, Item::Align { .. }) => Some(item),
            (Edit::Follow, own) if own.instruction().is_some() => Some(next),
            (Edit::Follow, _) => (written.start_of(next)? - address == 4).then_some(next),
            _ => (written.start_of(item)? == address).then_some(item),
        }
    }

    fn site(&self, address: u64, edit: Edit) -> Option<(M::Site, Room)> {
        let item = self.target(address, edit)?;
        if edit == Edit::Replace {
            let (site, _) = self.medium.site_of(item).filter(|_| self.version.is_own(address))?;
            return Some((site, if M::HAS_ITEMS { Room::Free } else { Room::Costly }));
        }
        self.medium
            .sites_before(item)
            .filter(|it| !self.sealed.contains(&it.0))
            .min_by_key(|it| it.1)
    }

    pub(super) fn planned(
        &self,
        function: &WrittenFunction,
        remedy: Remedy,
    ) -> Option<((M::Site, bool), Planned)> {
        let edit = remedy.finding.fix.as_ref()?.edit();
        let address = self.version.address_in(self.original, remedy.address);
        let change = Repair {
            function: function.name.into(),
            finding: self.in_original(remedy.finding),
            source: None,
            cause_source: None,
            place: address,
            place_source: None,
            origin: Some(self.program.origin(self.item(address)?)?),
        };
        let key = (self.site(remedy.address, edit)?.0, edit == Edit::Replace);
        Some((key, Planned { change, subtarget: function.subtarget }))
    }

    fn in_original(&self, mut finding: Finding) -> Finding {
        let Finding { address, cause, repeats, branches, .. } = &mut finding;
        let all = [address].into_iter().chain(cause).chain(repeats);
        for address in all.chain(branches.iter_mut().map(|it| &mut it.address)) {
            *address = self.version.address_in(self.original, *address);
        }
        finding
    }

    /// Why the cure for the instruction at `address` has no place.
    fn obstacle(&self, address: u64) -> LeftoverReason {
        match self.target(address, Edit::Insert) {
            None => LeftoverReason::InsideData,
            Some(item) if self.medium.sites_before(item).next().is_none() => {
                self.medium.lacks_site(item)
            }
            Some(_) => LeftoverReason::Distance,
        }
    }

    /// All but the changes.
    pub(super) fn outcome(
        &self,
        functions: &[WrittenFunction],
        all: Vec<Option<Surveyed>>,
        is_unsettled: bool,
    ) -> Repairs {
        let mut mended = Repairs::default();
        for (function, surveyed) in functions.iter().zip(all.into_iter().flatten()) {
            let start = self.version.address_in(self.original, function.address);
            let mut leave = |finding: Option<Finding>, reason| {
                let finding = finding
                    .map(|it| if surveyed.is_of_original { it } else { self.in_original(it) });
                let item = self.item(finding.as_ref().map_or(start, |it| it.address));
                let origin = item.and_then(|it| self.program.origin(it));
                mended.left.push(Leftover {
                    function: function.name.into(),
                    finding,
                    source: None,
                    origin,
                    reason,
                });
            };
            if surveyed.calls_midway {
                leave(None, LeftoverReason::Call);
            }
            match surveyed.found {
                None => leave(None, LeftoverReason::Unchecked),
                Some(Err(error)) => leave(None, LeftoverReason::Analysis(error)),
                Some(Ok(found)) => {
                    for finding in found.unplaced {
                        let reason = if is_unsettled {
                            LeftoverReason::Unsettled
                        } else {
                            self.obstacle(finding.address)
                        };
                        leave(Some(finding), reason);
                    }
                    for finding in found.report.findings {
                        let is_unchecked = finding.rule == Rule::Unchecked;
                        leave(
                            Some(finding),
                            if is_unchecked {
                                LeftoverReason::Unchecked
                            } else {
                                LeftoverReason::NoCure
                            },
                        );
                    }
                    mended.instructions += found.report.instructions;
                }
            }
        }
        mended
    }
}
