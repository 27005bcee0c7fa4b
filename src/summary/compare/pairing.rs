//! Finds each kernel of one build in the other.
//!
//! Most kernels are alone with their name and target. The others are sorted by one clue after
//! another, the surest first, and those that a clue leaves in no doubt are paired and taken out.

use alloc::vec::Vec;
use core::hash::Hash;
use core::mem;

use hashbrown::{HashMap, HashSet};

use super::kernel::BuiltKernel;
use super::origin::{is_in_cache, without_versions};
use super::targets::{Link, Sides, Targets};

/// What became of a kernel.
pub(super) enum Fate<'a> {
    Paired {
        old: &'a BuiltKernel,
        new: &'a BuiltKernel,
        loses_devices: bool,
    },
    /// Only the old build has it, or only the new.
    Removed(&'a BuiltKernel),
    Added(&'a BuiltKernel),
    /// It is not certain what it is in the new build, or in the old.
    OldInDoubt(&'a BuiltKernel),
    NewInDoubt(&'a BuiltKernel),
}

/// Gives `take` what became of each kernel.
pub(super) fn pair<'a>(builds: [&'a [BuiltKernel]; 2], mut take: impl FnMut(Fate<'a>)) {
    let (all, mut targets) = (builds.map(|it| it.iter().collect()), Targets::default());
    for named in grouped(all, |it| &it.identity.name) {
        for Link { sides, loses_devices } in targets.link(named) {
            let mut paired = |old, new| take(Fate::Paired { old, new, loses_devices });
            if let ([old], [new]) = (&sides[0][..], &sides[1][..]) {
                paired(*old, *new);
                continue;
            }
            let tunings: HashSet<_> = sides[0].iter().filter_map(|it| tuning(it)).collect();
            let [old, new] = by_clues(sides, &mut paired);
            let is_clear = old.is_empty() || new.is_empty();
            let mut fate =
                |it| take(if is_clear { Fate::Removed(it) } else { Fate::OldInDoubt(it) });
            old.into_iter().for_each(&mut fate);
            for it in new {
                // A cache keeps the kernel that a new one replaces.
                let may_replace =
                    is_in_cache(&it.file) && tuning(it).is_some_and(|it| tunings.contains(&it));
                take(if is_clear && !may_replace { Fate::Added(it) } else { Fate::NewInDoubt(it) });
            }
        }
    }
}

fn tuning(kernel: &BuiltKernel) -> Option<u64> {
    Some(kernel.identity.options?.tuning)
}

/// Pairs what it can, and gives the rest.
fn by_clues<'a>(
    mut rest: Sides<'a>,
    paired: &mut impl FnMut(&'a BuiltKernel, &'a BuiltKernel),
) -> Sides<'a> {
    rest = by_clue(rest, |it| Some(it.inner_path()), paired);
    rest = by_clue(rest, |it| Some(without_versions(it.inner_path())), paired);
    rest = by_clue(rest, |it| Some(it.identity.options?.all), paired);
    rest = by_clue(rest, tuning, paired);
    by_clue(rest, |it| Some((tuning(it), it.likeness())), paired)
}

/// Among the kernels for which `clue` is the same, pairs those that are alike, and then the others if
/// that leaves no doubt. It gives the rest.
fn by_clue<'a, K: Eq + Hash>(
    sides: Sides<'a>,
    clue: impl Fn(&'a BuiltKernel) -> Option<K>,
    paired: &mut impl FnMut(&'a BuiltKernel, &'a BuiltKernel),
) -> Sides<'a> {
    if sides.iter().any(Vec::is_empty) {
        return sides;
    }
    let mut rest = Sides::default();
    for mut group in grouped(sides, &clue) {
        if group[0].first().is_some_and(|it| clue(it).is_some()) {
            for mut alike in grouped(mem::take(&mut group), |it| it.likeness()) {
                in_order(&mut alike, paired);
                append(&mut group, alike);
            }
            group.iter_mut().for_each(|side| side.sort_by_key(|it| it.identity.place));
            if leaves_no_doubt(&group) {
                in_order(&mut group, paired);
            }
        }
        append(&mut rest, group);
    }
    rest
}

/// Whether each side has only copies of one kernel, or the two are files with as many, which a
/// linker keeps in order.
fn leaves_no_doubt(sides: &Sides) -> bool {
    let agree = |same: fn(&BuiltKernel, &BuiltKernel) -> bool| {
        sides.iter().all(|side| side.windows(2).all(|two| same(two[0], two[1])))
    };
    agree(|a, b| a.likeness() == b.likeness())
        || (sides[0].len() == sides[1].len() && agree(|a, b| a.file == b.file))
}

/// Takes pairs from the fronts of the two sides.
fn in_order<'a>(
    [old, new]: &mut Sides<'a>,
    paired: &mut impl FnMut(&'a BuiltKernel, &'a BuiltKernel),
) {
    let count = old.len().min(new.len());
    old.drain(..count).zip(new.drain(..count)).for_each(|(old, new)| paired(old, new));
}

fn append<'a>(all: &mut Sides<'a>, more: Sides<'a>) {
    all.iter_mut().zip(more).for_each(|(all, more)| all.extend(more));
}

/// The kernels by key, in the order in which the keys first come.
fn grouped<'a, K: Eq + Hash>(
    sides: Sides<'a>,
    key: impl Fn(&'a BuiltKernel) -> K,
) -> Vec<Sides<'a>> {
    let (mut groups, mut places) = (Vec::<Sides>::new(), HashMap::new());
    for (side, kernels) in sides.into_iter().enumerate() {
        for kernel in kernels {
            let place = *places.entry(key(kernel)).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Default::default);
            groups[place][side].push(kernel);
        }
    }
    groups
}
