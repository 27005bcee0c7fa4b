//! How one kernel differs between two builds, and how much that matters.

use alloc::vec::Vec;

use super::kernel::BuiltKernel;
use super::measure::{FIGURES, Measure, Shift, launches_differ, shifts};
use super::pairing::Fate;

/// Which of two builds have a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Change {
    /// Only the new one.
    Added,
    /// Only the old one.
    Removed,
    /// Both, with other figures, instructions, descriptors or arguments.
    Changed,
    /// Perhaps both: of several with its name, it is not certain which is which.
    Unpaired,
}

impl Change {
    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Change::Added => "added",
            Change::Removed => "removed",
            Change::Changed => "changed",
            Change::Unpaired => "unpaired",
        }
    }
}

crate::by_name::display_name!(Change);
crate::by_name::serde_as_text!(Change);

/// A kernel that differs between two builds.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct KernelChange<'a> {
    /// Which builds have it.
    pub change: Change,
    /// The measures in which it got worse.
    pub worse: Vec<Measure>,
    /// Whether both have it, with instructions that differ in more than where things lie. Those of
    /// its callees count too.
    pub code_differs: bool,
    /// Whether both have it, with descriptors that differ in more than where its code lies.
    pub descriptor_differs: bool,
    /// Whether both have it, with arguments that differ in number, place, size or kind.
    pub arguments_differ: bool,
    /// The kernel in the old build.
    pub old: Option<&'a BuiltKernel>,
    /// The kernel in the new build.
    pub new: Option<&'a BuiltKernel>,
    #[cfg_attr(feature = "serde", serde(skip))]
    latest: &'a BuiltKernel,
}

impl<'a> KernelChange<'a> {
    /// `None` for two kernels that are alike.
    pub(super) fn new(fate: Fate<'a>) -> Option<KernelChange<'a>> {
        let alone = |change, latest, old, new| {
            let worse = Vec::from_iter((change == Change::Removed).then_some(Measure::Removed));
            Some(KernelChange {
                change,
                worse,
                code_differs: false,
                descriptor_differs: false,
                arguments_differ: false,
                old,
                new,
                latest,
            })
        };
        let (old, new, loses_devices) = match fate {
            Fate::Added(it) => return alone(Change::Added, it, None, Some(it)),
            Fate::Removed(it) => return alone(Change::Removed, it, Some(it), None),
            Fate::OldInDoubt(it) => return alone(Change::Unpaired, it, Some(it), None),
            Fate::NewInDoubt(it) => return alone(Change::Unpaired, it, None, Some(it)),
            Fate::Paired { old, new, loses_devices } => (old, new, loses_devices),
        };
        if old.likeness() == new.likeness() && old.summary == new.summary && !loses_devices {
            return None;
        }
        // A launch that is known for the new kernel alone makes that look worse than it is.
        let is_fair = |it: &Shift| {
            old.summary.dynamic_lds.is_some() || !launches_differ(old, new, it.measure)
        };
        let harmed = shifts(Some(old), Some(new)).filter(|it| it.harm() > 0 && is_fair(it));
        let mut worse = Vec::from_iter(harmed.map(|it| it.measure));
        worse.dedup();
        worse.extend(loses_devices.then_some(Measure::Removed));
        Some(KernelChange {
            change: Change::Changed,
            worse,
            code_differs: old.identity.traits.fingerprint != new.identity.traits.fingerprint,
            descriptor_differs: old.identity.descriptor != new.identity.descriptor,
            arguments_differ: old.identity.arguments != new.identity.arguments,
            old: Some(old),
            new: Some(new),
            latest: new,
        })
    }

    /// The kernel in the new build, or else in the old.
    pub const fn kernel(&self) -> &'a BuiltKernel {
        self.latest
    }

    /// Each figure that is compared, whether it moved or not, the gravest first.
    pub fn shifts(&self) -> impl ExactSizeIterator<Item = Shift> + Clone + use<'a> {
        shifts(self.old, self.new)
    }

    /// Sorts what got worse first, then what came or went, and then the rest by how much it gained.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let mut harms = [0; FIGURES.len()];
        harms.iter_mut().zip(self.shifts()).for_each(|(harm, shift)| *harm = shift.harm());
        (harms.map(|harm| -harm.max(0)), self.change == Change::Changed, harms)
    }
}
