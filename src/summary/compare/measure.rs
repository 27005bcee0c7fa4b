//! The figures that are compared, and the measures that they belong to.

use core::hash::Hash;

use super::kernel::BuiltKernel;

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

crate::by_name::display_name!(Measure);
crate::by_name::serde_as_text!(Measure);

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
    pub(super) fn harm(self) -> i64 {
        let growth = self.new.zip(self.old).map_or(0, |(new, old)| new.wrapping_sub(old) as i64);
        if self.measure == Measure::Waves { -growth } else { growth }
    }
}

type Figure = (Measure, &'static str, fn(&BuiltKernel) -> Option<u64>);

#[rustfmt::skip]
pub(super) const FIGURES: [Figure; 15] = [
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

/// Whether `measure` counts the LDS of a launch for one kernel and not for the other.
pub(super) fn launches_differ(old: &BuiltKernel, new: &BuiltKernel, measure: Measure) -> bool {
    matches!(measure, Measure::Waves | Measure::Lds)
        && old.summary.dynamic_lds.is_some() != new.summary.dynamic_lds.is_some()
}

impl BuiltKernel {
    /// It is equal for kernels whose code, descriptor, arguments and compared figures are.
    pub(super) fn likeness(&self) -> impl Eq + Hash + use<> {
        let identity = &self.identity;
        (identity.traits, identity.descriptor, identity.arguments, FIGURES.map(|(.., of)| of(self)))
    }
}
