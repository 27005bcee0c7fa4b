//! Finds each kernel of one build in the other.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::prelude::rust_2024::*;

use super::build::{Build, BuiltKernel};
use super::change::KernelChange;

type Kernels<'a> = Vec<&'a BuiltKernel>;

impl Build<'_> {
    /// The kernels that differ in `new`, the worst change first.
    ///
    /// Kernels are paired by target and name. Where a build has several of one name, their paths
    /// within its folder or wheel must agree too. Of several in one file, those with the same code
    /// are paired first, and then the rest in order.
    pub fn changes<'a>(&'a self, new: &'a Build) -> Vec<KernelChange<'a>> {
        let (builds, mut groups, mut places) =
            ([self, new], Vec::<[Kernels; 2]>::new(), HashMap::new());
        for (side, build) in builds.into_iter().enumerate() {
            for kernel in build.kernels() {
                let place =
                    *places.entry((kernel.target(), &kernel.identity.name)).or_insert(groups.len());
                groups.resize_with(groups.len().max(place + 1), Default::default);
                groups[place][side].push(kernel);
            }
        }
        let mut changes = Vec::new();
        let mut add = |old, new| changes.extend(KernelChange::new(old, new));
        for mut group in groups {
            if group.iter().all(|side| side.len() <= 1) {
                add(group[0].pop(), group[1].pop());
                continue;
            }
            let path = |side: usize, kernel: &'a BuiltKernel| {
                builds[side].package.inner_path(&kernel.file)
            };
            pair(&mut group, |side, it| (path(side, it), it.identity.fingerprint), &mut add);
            pair(&mut group, path, &mut add);
            group[0].iter().for_each(|&it| add(Some(it), None));
            group[1].iter().for_each(|&it| add(None, Some(it)));
        }
        changes.sort_by_cached_key(KernelChange::rank);
        changes
    }
}

/// Takes the kernels with equal keys out of the two sides, and gives them to `add` in order.
fn pair<'a, K: Eq + Hash>(
    [old, new]: &mut [Kernels<'a>; 2],
    key: impl Fn(usize, &'a BuiltKernel) -> K,
    add: &mut impl FnMut(Option<&'a BuiltKernel>, Option<&'a BuiltKernel>),
) {
    let mut waiting = HashMap::<K, VecDeque<_>>::new();
    old.drain(..).for_each(|kernel| waiting.entry(key(0, kernel)).or_default().push_back(kernel));
    new.retain(|&kernel| {
        let partner = waiting.get_mut(&key(1, kernel)).and_then(VecDeque::pop_front);
        partner.inspect(|_| add(partner, Some(kernel))).is_none()
    });
    old.extend(waiting.into_values().flatten());
    old.sort_by_key(|kernel| kernel.identity.place);
}
