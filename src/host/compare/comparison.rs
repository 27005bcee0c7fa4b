//! Two builds side by side, and whether the new one passes a gate.

use std::prelude::rust_2024::*;

use super::build::{Build, BuiltKernel};
use super::change::{Change, KernelChange};
use super::measure::Measure;
use super::pairing::{self, Fate};
use super::unknown::{Obstacle, Uncompared};
use crate::{Answer, Doubt};

/// What differs between two builds, and what could not be compared.
///
/// ```
/// use amdgpu_target::host::{Build, Filter, Measure, Package};
/// use amdgpu_target::{Answer, Doubt};
///
/// let [old, new] = ["matmul-4", "matmul-16"].map(|name| Package::new().with_path(format!("tests/object/files/{name}.hsaco")));
/// let (old, new) = (Build::read(&old, &Filter::new()), Build::read(&new, &Filter::new()));
/// assert_eq!(old.compare(&new).gate(&[Measure::Spills]), Answer::No);
/// assert_eq!(old.compare(&new).gate(&[Measure::Lds, Measure::Removed]), Answer::Yes);
///
/// let nothing = Package::new();
/// let nothing = Build::read(&nothing, &Filter::new());
/// assert_eq!(nothing.compare(&new).gate(&[Measure::Spills]), Answer::NotKnown(Doubt::NothingChecked));
/// ```
#[derive(Debug)]
pub struct Comparison<'a> {
    builds: [&'a Build<'a>; 2],
    changes: Vec<KernelChange<'a>>,
    pairs: Vec<[&'a BuiltKernel; 2]>,
}

impl Build<'_> {
    /// Pairs each kernel with itself in `new`, and compares the two.
    ///
    /// Kernels are paired by name and target. A target that is gone is paired with each new one that
    /// runs on the same device. Where a build has several of one name, they are told apart by their
    /// paths within its folder or wheel, by those paths without versions, by the options in Triton's
    /// `.json`, and by their code. Any that this leaves in doubt are [unpaired](Change::Unpaired).
    pub fn compare<'a>(&'a self, new: &'a Build) -> Comparison<'a> {
        let (mut changes, mut pairs) = (Vec::new(), Vec::new());
        pairing::pair([self, new], |fate| {
            if let Fate::Paired { old, new, .. } = fate {
                pairs.push([old, new]);
            }
            changes.extend(KernelChange::new(fate));
        });
        changes.sort_by_cached_key(KernelChange::rank);
        Comparison { builds: [self, new], changes, pairs }
    }

    /// The [changes](Comparison::changes) alone. For a gate, [compare](Self::compare) the builds.
    pub fn changes<'a>(&'a self, new: &'a Build) -> Vec<KernelChange<'a>> {
        self.compare(new).changes
    }
}

impl<'a> Comparison<'a> {
    /// The kernels that differ, the worst change first.
    pub fn changes(&self) -> &[KernelChange<'a>] {
        &self.changes
    }

    /// How many pairs of kernels were compared, whether they differ or not.
    pub fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// The pairs of which it cannot be said whether they got worse in `measure`.
    pub fn uncompared(&self, measure: Measure) -> impl Iterator<Item = Uncompared<'a>> {
        self.pairs.iter().filter_map(move |&[old, new]| {
            Some(Uncompared { old, new, obstacle: Obstacle::find(old, new, measure)? })
        })
    }

    /// Whether both builds were read whole, and every kernel was paired or else surely added or removed.
    pub fn is_whole(&self) -> Answer {
        if self.is_damaged() {
            Answer::NotKnown(Doubt::Unreadable)
        } else if self.changes.iter().any(|it| it.change == Change::Unpaired) {
            Answer::NotKnown(Doubt::Unpaired)
        } else {
            Answer::Yes
        }
    }

    fn is_damaged(&self) -> bool {
        self.builds.iter().any(|it| !it.damaged().is_empty())
    }

    /// Whether the new build has kernels, and none got worse in any of `measures`.
    ///
    /// It is not known if the comparison [is not whole](Self::is_whole), if no kernel is in both
    /// builds, if a build has [code that is not compiled](Build::uncompiled), or if some pair is
    /// [uncompared](Self::uncompared).
    pub fn gate(&self, measures: &[Measure]) -> Answer {
        // What is missing from a damaged build would look like a change.
        if self.is_damaged() {
            return self.is_whole();
        }
        let is_worse = |it: &KernelChange| it.worse.iter().any(|it| measures.contains(it));
        let unless = |is_open, doubt| if is_open { Answer::NotKnown(doubt) } else { Answer::Yes };
        let is_unmodelled = self.builds.iter().any(|it| !it.uncompiled().is_empty())
            || measures.iter().any(|&it| self.uncompared(it).next().is_some());
        Answer::all([
            Answer::checked(!self.builds[1].kernels().is_empty()),
            Answer::checked(!self.changes.iter().any(is_worse)),
            self.is_whole(),
            unless(self.pairs.is_empty() || measures.is_empty(), Doubt::NothingChecked),
            unless(is_unmodelled, Doubt::Unmodelled),
        ])
    }
}
