//! Plans, builds and surveys until nothing is missing.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::cell::Cell;
use core::mem::take;

use super::Repairs;
use super::layout::Version;
use super::plan::{Medium, Plan};
use super::survey::Surveyor;
use super::ties::{Comparison, Span};
use super::view::View;
use crate::analysis::mend::Tie;
use crate::assemble::program::{ItemId, Program};
use crate::assemble::write::Written;

/// The most times that the plan grows. Compiled code takes one or two.
const MOST_ROUNDS: usize = 8;

/// The most times that it is thrown away for a tie that cannot be kept. After that nothing is added.
const MOST_STARTS: usize = 4;

const EVERYWHERE: Span = 0..=u64::MAX;

/// `original` is `program` with no cures. The result is what `medium` built last, if there are changes.
pub(in crate::assemble) fn mend<M: Medium>(
    program: &Program,
    original: &Version,
    medium: &mut M,
) -> Result<Repairs, M::Error> {
    let (mut surveyor, mut sealed) = (Surveyor::new(&original.written), BTreeSet::new());
    let mut starts = 0;
    'afresh: loop {
        let (mut plan, mut latest, mut ties) = (Plan::new(sealed), None, Vec::new());
        let mut found = Vec::new();
        let mut round = 0;
        loop {
            let version = latest.as_ref().unwrap_or(original);
            let is_over = round == MOST_ROUNDS || starts > MOST_STARTS;
            let last_item = Cell::new(None);
            let view = View {
                program,
                original,
                version,
                medium,
                sealed: &plan.sealed,
                is_over,
                last_item,
            };
            let functions = Vec::from_iter(version.written.functions());
            view.forget_changed(&functions, &mut found);
            surveyor.survey(&functions, &mut found, &view, round == 0);
            let mut cures = Vec::new();
            for (function, found) in functions.iter().zip(found.iter_mut().flatten()) {
                let Some(Ok(found)) = &mut found.found else { continue };
                ties.append(&mut found.ties);
                for remedy in take(&mut found.remedies) {
                    let planned = view.planned(function, remedy);
                    found.is_final &= planned.is_some();
                    cures.push(planned);
                }
            }
            if cures.is_empty() {
                let mut mended = view.outcome(&functions, found, round == MOST_ROUNDS);
                mended.changes.extend(plan.cures.into_iter().map(|it| it.1.change));
                if !mended.changes.is_sorted_by_key(|it| it.place) {
                    mended.changes.sort_by_cached_key(|it| it.place);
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
            round += 1;
        }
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
    let version = medium.build(plan)?;
    if !version.is_as_long_as(original) {
        return Ok(Err(alloc::vec![EVERYWHERE]));
    }
    let comparison = Comparison::new(program, original, &version);
    let strains = Vec::from_iter(ties.iter().filter_map(|it| Some((it, comparison.strain(it)?))));

    // All the items of one site must want the same.
    let mut votes = BTreeMap::new();
    let site = |address| {
        let item = original.written.item_at(address)?;
        Some((medium.site_of(item)?, item))
    };
    for &(address, rewrite) in strains.iter().flat_map(|it| &it.1.rewrites) {
        if let Some(((site, uses), item)) = site(address) {
            let (lacking, (_, wanted)) = votes.entry(site).or_insert((uses, (item, rewrite)));
            *lacking = if *wanted == rewrite { lacking.saturating_sub(1) } else { usize::MAX };
        }
    }
    votes.retain(|&site, &mut (lacking, (_, rewrite))| lacking == 0 && medium.takes(site, rewrite));
    let is_agreed =
        |&(address, _): &(u64, _)| site(address).is_some_and(|it| votes.contains_key(&it.0.0));
    let firm = Vec::from_iter(strains.iter().filter(|it| it.1.span.is_some()));
    let broken =
        firm.iter().filter(|(_, it)| it.rewrites.is_empty() || !it.rewrites.iter().all(is_agreed));
    let broken = Vec::from_iter(broken.filter_map(|it| it.1.span.clone()));
    if !broken.is_empty() || votes.is_empty() {
        return Ok(if broken.is_empty() { Ok(version) } else { Err(broken) });
    }

    // A rewrite moves nothing, so only the ties that asked for one need another look.
    plan.rewrites.extend(votes.into_iter().map(|(site, (_, wanted))| (site, wanted)));
    let version = medium.rewrite(plan, version, firm.is_empty())?;
    let comparison = Comparison::new(program, original, &version);
    let failed = firm.iter().filter_map(|it| comparison.strain(it.0)).filter(|it| !it.is_blind);
    let broken = Vec::from_iter(failed.filter_map(|it| it.span));
    Ok(if broken.is_empty() { Ok(version) } else { Err(broken) })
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
