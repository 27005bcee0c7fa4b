//! Plans, builds and surveys until nothing is missing.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::mem::take;

use super::layout::{Version, function_at};
use super::plan::{Medium, Plan, Planned};
use super::survey::{Found, Surveyor, destinations};
use super::ties::{Comparison, Span, Strain};
use super::{Change, Mended, Reason, Unmended};
use crate::analysis::mend::{Ground, Remedy, Room, Tie};
use crate::analysis::{Edit, Finding, Rule};
use crate::assemble::program::{Item, ItemId, Program};
use crate::assemble::write::{Function, Written};

/// The most times that the plan grows. Compiled code takes one or two.
const MOST_ROUNDS: usize = 8;

/// The most times that it is thrown away for a tie that cannot be kept. After that nothing is added.
const MOST_STARTS: usize = 4;

const EVERYWHERE: Span = 0..=u64::MAX;

/// `program` is the original, and `written` that linked. The result is what `medium` built last, if
/// there are changes.
pub(in crate::assemble) fn mend<M: Medium>(
    program: &Program,
    written: Written,
    medium: &mut M,
) -> Result<Mended, M::Error> {
    let original = &Version::new(program, written, |_| false);
    let (mut surveyor, mut sealed) = (Surveyor::new(&original.written), BTreeSet::new());
    let mut starts = 0;
    'afresh: loop {
        let (mut plan, mut latest, mut ties) = (Plan::new(sealed), None, Vec::new());
        for round in 0.. {
            let version = latest.as_ref().unwrap_or(original);
            let is_over = round == MOST_ROUNDS || starts > MOST_STARTS;
            let view = View { program, original, version, medium, sealed: &plan.sealed, is_over };
            let functions = Vec::from_iter(version.written.functions());
            let mut found = surveyor.survey(&functions, &view, round == 0);
            let mut cures = Vec::new();
            for (function, found) in functions.iter().zip(&mut found) {
                let Some(Ok(found)) = found else { continue };
                ties.append(&mut found.ties);
                cures.extend(
                    take(&mut found.remedies).into_iter().map(|it| view.planned(function, it)),
                );
            }
            if cures.is_empty() {
                let mut mended = view.outcome(&functions, found, round == MOST_ROUNDS);
                mended
                    .adjusted
                    .extend(plan.rewrites.values().filter_map(|it| program.origin(it.0)));
                mended.changes.extend(plan.cures.into_iter().map(|it| it.1.change));
                if !mended.changes.is_sorted_by_key(|it| it.address) {
                    mended.changes.sort_by_cached_key(|it| it.address);
                }
                return Ok(mended);
            }
            plan.extend(cures.into_iter().flatten().collect());
            match build(program, original, medium, &mut plan, &ties)? {
                Ok(version) => latest = Some(version),
                Err(spans) => {
                    starts += 1;
                    sealed = plan.sealed;
                    seal(&original.written, medium, spans, &mut sealed);
                    continue 'afresh;
                }
            }
        }
        unreachable!("the last round adds nothing");
    }
}

/// A version in which every tie holds, or else the spans that must keep their lengths.
fn build<M: Medium>(
    program: &Program,
    original: &Version,
    medium: &mut M,
    plan: &mut Plan<M::Site>,
    ties: &[Tie],
) -> Result<Result<Version, Vec<Span>>, M::Error> {
    // A rewrite moves nothing, so a second build shows whether it has worked.
    for is_second in [false, true] {
        let version = medium.build(plan)?;
        if !version.is_as_long_as(original) {
            break;
        }
        let comparison = Comparison::new(program, original, &version, M::HAS_ITEMS);
        let strains = Vec::from_iter(ties.iter().filter_map(|it| comparison.strain(it)));
        let site = |address| {
            let item = original.written.item_at(address)?;
            Some((medium.site_of(item)?, item))
        };
        // All the items of one site must want the same.
        let mut votes = BTreeMap::new();
        for &(address, rewrite) in strains.iter().flat_map(|it| &it.rewrites) {
            if let Some(((site, uses), item)) = site(address) {
                let (lacking, (_, wanted)) = votes.entry(site).or_insert((uses, (item, rewrite)));
                *lacking = if *wanted == rewrite { lacking.saturating_sub(1) } else { usize::MAX };
            }
        }
        votes.retain(|&site, &mut (lacking, (_, rewrite))| {
            lacking == 0 && medium.takes(site, rewrite)
        });
        let is_agreed =
            |&(address, _): &(u64, _)| site(address).is_some_and(|it| votes.contains_key(&it.0.0));
        let is_broken = |it: &&Strain| {
            it.rewrites.is_empty()
                || !it.rewrites.iter().all(is_agreed)
                || is_second && !it.is_blind
        };
        let broken =
            Vec::from_iter(strains.iter().filter(is_broken).filter_map(|it| it.span.clone()));
        if !broken.is_empty() {
            return Ok(Err(broken));
        } else if is_second || votes.is_empty() {
            return Ok(Ok(version));
        }
        plan.rewrites.extend(votes.into_iter().map(|(site, (_, wanted))| (site, wanted)));
    }
    Ok(Err(alloc::vec![EVERYWHERE]))
}

/// Adds to `sealed` every site within `spans`.
fn seal<M: Medium>(
    original: &Written,
    medium: &M,
    mut spans: Vec<Span>,
    sealed: &mut BTreeSet<M::Site>,
) {
    spans.sort_by_key(|it| *it.start());
    let (mut spans, mut reach) = (spans.into_iter().peekable(), None);
    for (first, section, starts) in original.placed() {
        for (index, address) in starts.iter().map(|it| first + it).enumerate() {
            while let Some(span) = spans.next_if(|it| *it.start() < address) {
                reach = reach.max(Some(*span.end()));
            }
            if reach >= Some(address) {
                sealed.extend(medium.sites_before(ItemId::new(section, index)).map(|it| it.0));
            }
        }
    }
}

/// One version, as seen from the original.
struct View<'a, M: Medium> {
    program: &'a Program,
    original: &'a Version,
    version: &'a Version,
    medium: &'a M,
    sealed: &'a BTreeSet<M::Site>,
    /// Whether nothing more is to be added.
    is_over: bool,
}

impl<M: Medium> Ground for View<'_, M> {
    fn room(&self, address: u64, edit: Edit) -> Room {
        self.site(address, edit).filter(|_| !self.is_over).map_or(Room::Sealed, |it| it.1)
    }
}

impl<M: Medium> View<'_, M> {
    /// The original's item for the instruction at `address`.
    fn item(&self, address: u64) -> Option<ItemId> {
        self.original.written.item_at(self.version.address_in(self.original, address))
    }

    /// The item that an edit of the instruction at `address` goes before, or is of.
    fn target(&self, address: u64, edit: Edit) -> Option<ItemId> {
        let (written, address) =
            (&self.original.written, self.version.address_in(self.original, address));
        let item = written.item_at(address)?;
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

    fn planned(&self, function: &Function, remedy: Remedy) -> Option<((M::Site, bool), Planned)> {
        let edit = remedy.finding.fix.as_ref()?.edit();
        let change = Change {
            function: function.name.into(),
            finding: self.in_original(remedy.finding),
            address: self.version.address_in(self.original, remedy.address),
            origin: self.program.origin(self.item(remedy.address)?)?,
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
    fn obstacle(&self, address: u64) -> Reason {
        match self.target(address, Edit::Insert) {
            None => Reason::InsideData,
            Some(item) if self.medium.sites_before(item).next().is_none() => {
                self.medium.lacks_site(item)
            }
            Some(_) => Reason::Distance,
        }
    }

    /// All but the changes.
    fn outcome(&self, functions: &[Function], found: Vec<Found>, is_unsettled: bool) -> Mended {
        let mut mended = Mended { functions: functions.len(), ..Mended::default() };
        for (function, found) in functions.iter().zip(found) {
            let mut leave = |finding: Option<Finding>, reason| {
                let address = finding.as_ref().map_or(function.address, |it| it.address);
                let origin = self.item(address).and_then(|it| self.program.origin(it));
                let finding = finding.map(|it| self.in_original(it));
                mended.left.push(Unmended {
                    function: function.name.into(),
                    finding,
                    origin,
                    reason,
                });
            };
            let is_midway = |&to: &u64| {
                function_at(functions, to).is_some_and(|it| functions[it].address != to)
            };
            if destinations(&found).iter().any(is_midway) {
                leave(None, Reason::Call);
            }
            match found {
                None => leave(None, Reason::Unchecked),
                Some(Err(error)) => leave(None, Reason::Analysis(error)),
                Some(Ok(found)) => {
                    for finding in found.unplaced {
                        let reason = if is_unsettled {
                            Reason::Unsettled
                        } else {
                            self.obstacle(finding.address)
                        };
                        leave(Some(finding), reason);
                    }
                    for finding in found.report.findings {
                        let is_unchecked = finding.rule == Rule::Unchecked;
                        leave(
                            Some(finding),
                            if is_unchecked { Reason::Unchecked } else { Reason::NoCure },
                        );
                    }
                    mended.instructions += found.report.instructions;
                }
            }
        }
        mended
    }
}
