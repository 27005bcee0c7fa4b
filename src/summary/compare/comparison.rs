//! Two builds side by side, and whether the new one passes a gate.

use alloc::vec::Vec;

use super::change::{Change, KernelChange};
use super::kernel::BuiltKernel;
use super::measure::Measure;
use super::pairing::{self, Fate};
use super::unknown::{Uncompared, UncomparedReason};
use crate::{Answer, Doubt};

/// What differs between two builds, and what could not be compared.
///
/// ```
/// use amdgpu_target::object::{Found, bundles};
/// use amdgpu_target::summary::{BuiltKernel, Comparison, Launch, Measure};
/// use amdgpu_target::{Answer, Doubt};
///
/// let kernels = |name| {
///     let bytes = std::fs::read(format!("tests/object/files/{name}.hsaco")).unwrap();
///     let Some(Ok(Found::Bundle(bundle))) = bundles(&bytes).next() else { panic!() };
///     BuiltKernel::all(name, &bundle.entries().next().unwrap()?, &Launch::new())
/// };
/// let (old, new) = (kernels("matmul-4")?, kernels("matmul-16")?);
/// assert_eq!(Comparison::new(&old, &new).gate(&[Measure::Spills]), Answer::No);
/// assert_eq!(Comparison::new(&old, &new).gate(&[Measure::Lds, Measure::Removed]), Answer::Yes);
///
/// let from_nothing = Comparison::new(&[], &new).gate(&[Measure::Spills]);
/// assert_eq!(from_nothing, Answer::NotKnown(Doubt::NothingChecked));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Comparison<'a> {
    pub(crate) changes: Vec<KernelChange<'a>>,
    pairs: Vec<[&'a BuiltKernel; 2]>,
    is_new_empty: bool,
    /// Whether part of a build could not be read.
    pub(crate) is_damaged: bool,
    /// Whether a build has code that is not compiled yet.
    pub(crate) has_uncompiled: bool,
}

impl<'a> Comparison<'a> {
    /// Pairs each kernel of `old` with itself in `new`, and compares the two. Each is a whole build.
    ///
    /// Kernels are paired by name and target. A target that is gone is paired with each new one that
    /// runs on the same device. Where a build has several of one name, they are told apart by their
    /// paths within its folder or wheel, by those paths without versions, by the options in Triton's
    /// `.json`, and by their code. Any that this leaves in doubt are [unpaired](Change::Unpaired).
    pub fn new(old: &'a [BuiltKernel], new: &'a [BuiltKernel]) -> Comparison<'a> {
        let (mut changes, mut pairs) = (Vec::new(), Vec::new());
        pairing::pair([old, new], |fate| {
            if let Fate::Paired { old, new, .. } = fate {
                pairs.push([old, new]);
            }
            changes.extend(KernelChange::new(fate));
        });
        changes.sort_by_cached_key(KernelChange::rank);
        let is_new_empty = new.is_empty();
        Comparison { changes, pairs, is_new_empty, is_damaged: false, has_uncompiled: false }
    }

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
            Some(Uncompared { old, new, reason: UncomparedReason::find(old, new, measure)? })
        })
    }

    /// Whether both builds were read whole, and every kernel was paired or else surely added or removed.
    pub fn is_whole(&self) -> Answer {
        if self.is_damaged {
            Answer::NotKnown(Doubt::Unreadable)
        } else if self.changes.iter().any(|it| it.change == Change::Unpaired) {
            Answer::NotKnown(Doubt::Unpaired)
        } else {
            Answer::Yes
        }
    }

    /// Whether the new build has kernels, and none got worse in any of `measures`.
    ///
    /// It is not known if the comparison [is not whole](Self::is_whole), if no kernel is in both
    /// builds, if a build has code that is not compiled, or if some pair is
    /// [uncompared](Self::uncompared).
    pub fn gate(&self, measures: &[Measure]) -> Answer {
        // What is missing from a damaged build would look like a change.
        if self.is_damaged {
            return self.is_whole();
        }
        let is_worse = |it: &KernelChange| it.worse.iter().any(|it| measures.contains(it));
        let unless = |is_open, doubt| if is_open { Answer::NotKnown(doubt) } else { Answer::Yes };
        let is_unmodelled =
            self.has_uncompiled || measures.iter().any(|&it| self.uncompared(it).next().is_some());
        Answer::all([
            Answer::checked(!self.is_new_empty),
            Answer::checked(!self.changes.iter().any(is_worse)),
            self.is_whole(),
            unless(self.pairs.is_empty() || measures.is_empty(), Doubt::NothingChecked),
            unless(is_unmodelled, Doubt::Unmodelled),
        ])
    }
}
