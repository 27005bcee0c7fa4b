//! How one kernel differs between two builds, and how much that matters.

use std::prelude::rust_2024::*;

use super::build::BuiltKernel;
use super::pairing::Fate;
use super::unknown::launches_differ;

/// Something about a kernel that can get worse. Those with figures are in order, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Measure {
    /// Fewer waves fit.
    Waves,
    /// It uses or allocates more VGPRs, AGPRs or SGPRs.
    Registers,
    /// The compiler spilled more VGPRs or SGPRs.
    Spills,
    /// It has more scratch memory, or has come to need a stack of unknown size.
    Scratch,
    /// It has more LDS, with what a launch adds.
    Lds,
    /// Its code is longer.
    Size,
    /// It has more loops, or more instructions or accesses to scratch memory in them.
    Loops,
    /// The new build lacks it, or lacks it for some device that it ran on.
    Removed,
}

impl Measure {
    /// Every measure, in order.
    pub fn all() -> impl ExactSizeIterator<Item = Measure> + Clone {
        use Measure::*;
        [Waves, Registers, Spills, Scratch, Lds, Size, Loops, Removed].into_iter()
    }

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Measure::Waves => "waves",
            Measure::Registers => "registers",
            Measure::Spills => "spills",
            Measure::Scratch => "scratch",
            Measure::Lds => "lds",
            Measure::Size => "size",
            Measure::Loops => "loops",
            Measure::Removed => "removed",
        }
    }
}

/// Which of two builds have a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Change {
    /// Only the new one.
    Added,
    /// Only the old one.
    Removed,
    /// Both, with other figures or instructions.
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

crate::by_name::display_name!(Measure, Change);
crate::by_name::serde_as_text!(Measure);
crate::by_name::serde_as_text!(Change);

/// One figure of a kernel, in the old build and the new. It is `None` where it is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shift {
    /// The name of the figure, as a field of [`BuiltKernel`] or of its parts.
    pub figure: &'static str,
    /// What it belongs to.
    pub measure: Measure,
    /// Its old value.
    pub old: Option<u64>,
    /// Its new value.
    pub new: Option<u64>,
}

impl Shift {
    /// By how much it got worse, or below zero better.
    fn harm(self) -> i64 {
        let growth = self.new.zip(self.old).map_or(0, |(new, old)| new.wrapping_sub(old) as i64);
        if self.measure == Measure::Waves { -growth } else { growth }
    }
}

type Figure = (Measure, &'static str, fn(&BuiltKernel) -> Option<u64>);

#[rustfmt::skip]
const FIGURES: [Figure; 15] = [
    (Measure::Waves, "waves", |it| it.summary.waves.map(u64::from)),
    (Measure::Registers, "vgprs", |it| it.summary.vgprs.map(u64::from)),
    (Measure::Registers, "agprs", |it| it.summary.agprs.map(u64::from)),
    (Measure::Registers, "allocated_vgprs", |it| it.summary.allocated_vgprs.map(u64::from)),
    (Measure::Registers, "sgprs", |it| it.summary.sgprs.map(u64::from)),
    (Measure::Spills, "vgpr_spills", |it| it.summary.vgpr_spills.map(u64::from)),
    (Measure::Spills, "sgpr_spills", |it| it.summary.sgpr_spills.map(u64::from)),
    (Measure::Scratch, "scratch", |it| Some(it.summary.scratch.into())),
    (Measure::Scratch, "dynamic_stack", |it| Some(it.dynamic_stack.into())),
    (Measure::Lds, "lds", |it| Some(u64::from(it.summary.lds) + u64::from(it.summary.dynamic_lds.unwrap_or(0)))),
    (Measure::Size, "size", |it| Some(it.size as u64)),
    (Measure::Size, "instructions", |it| Some(it.instructions? as u64)),
    (Measure::Loops, "loop_scratch_instructions", |it| Some(it.loops?.loop_scratch_instructions as u64)),
    (Measure::Loops, "loop_instructions", |it| Some(it.loops?.loop_instructions as u64)),
    (Measure::Loops, "loops", |it| Some(it.loops?.loops as u64)),
];

pub(super) fn figures(kernel: &BuiltKernel) -> [Option<u64>; FIGURES.len()] {
    FIGURES.map(|(.., of)| of(kernel))
}

pub(super) fn shifts<'a>(
    old: Option<&'a BuiltKernel>,
    new: Option<&'a BuiltKernel>,
) -> impl ExactSizeIterator<Item = Shift> + Clone + use<'a> {
    FIGURES.iter().map(move |&(measure, figure, of)| Shift {
        figure,
        measure,
        old: old.and_then(of),
        new: new.and_then(of),
    })
}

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
            Some(KernelChange { change, worse, code_differs: false, old, new, latest })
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
