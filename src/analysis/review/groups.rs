//! Findings that are alike, counted together.
//!
//! Hand-written kernels are made of macros, so one slip recurs thousands of times. A group keeps one
//! finding for them all, and so memory grows with the kinds of finding, not with their number.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::rank::Rank;
use crate::Answer;
use crate::analysis::verify::{Check, Finding, Report, Rule};
use crate::isa::Opcode;

/// Below this a distance must be equal, as each wait state counts. From here it must be within the
/// same power of two.
const EXACT_DISTANCES: u32 = 4;

/// What the findings of a group share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    check: Check,
    mnemonics: [Option<&'static str>; 2],
    distance: Option<u32>,
}

impl Kind {
    fn of(finding: &Finding) -> Kind {
        // Code that was not checked starts at any instruction.
        let opcode = finding.opcode.filter(|_| finding.rule != Rule::Unchecked);
        Kind {
            check: finding.check,
            mnemonics: [finding.cause_opcode, opcode].map(|it| it.and_then(Opcode::mnemonic)),
            distance: finding
                .distance
                .map(|it| if it < EXACT_DISTANCES { it } else { 1 << it.ilog2() }),
        }
    }
}

/// The findings that share a check, a pair of mnemonics and a distance. The distances are 0, 1, 2,
/// 3, 4 to 7, 8 to 15, and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group<P> {
    /// The first of those that are likeliest to go wrong.
    pub finding: Finding,
    /// Where that one is, as given to [`Groups::add`].
    pub place: P,
    /// How many findings there are.
    pub count: usize,
    /// How many functions have one.
    pub functions: usize,
    /// The least and the greatest of their distances.
    pub distances: Option<RangeInclusive<u32>>,
    /// The number of the last report that had one.
    last_report: usize,
}

/// The findings of any number of functions, in [groups](Group). `P` says which function one is in.
///
/// ```
/// use amdgpu_target::analysis::{Groups, Verifier};
/// use amdgpu_target::{Answer, Gpu, Subtarget};
///
/// let verifier = Verifier::new(&Subtarget::new(Gpu::GFX950.into()).unwrap()).unwrap();
/// // v_rcp_f32 v1, v0; v_mul_f32 v2, v1, v0; s_endpgm
/// let code = [0x7e02_4500, 0x0a04_0101, 0xbf81_0000].map(u32::to_le_bytes);
///
/// let mut groups = Groups::new();
/// for name in ["first", "second"] {
///     groups.add(&verifier.verify(code.as_flattened(), 0)?, &name);
/// }
/// let [group] = groups.ranked()[..] else { panic!() };
/// assert_eq!((group.count, group.place, groups.answer()), (2, "first", Answer::No));
/// # Ok::<(), amdgpu_target::analysis::AnalysisError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Groups<P> {
    groups: BTreeMap<Kind, Group<P>>,
    reports: usize,
    answer: Option<Answer>,
}

impl<P> Default for Groups<P> {
    fn default() -> Groups<P> {
        Groups::new()
    }
}

impl<P> Groups<P> {
    /// With no function yet.
    pub const fn new() -> Groups<P> {
        Groups { groups: BTreeMap::new(), reports: 0, answer: None }
    }

    /// Adds the findings of one function.
    pub fn add(&mut self, report: &Report, place: &P)
    where
        P: Clone,
    {
        self.reports += 1;
        self.answer = Some(self.answer.unwrap_or(Answer::Yes).and(report.answer()));
        for finding in &report.findings {
            let group = self.groups.entry(Kind::of(finding)).or_insert_with(|| Group {
                finding: finding.clone(),
                place: place.clone(),
                count: 0,
                functions: 0,
                distances: finding.distance.map(|it| it..=it),
                last_report: 0,
            });
            group.count += 1;
            group.functions += usize::from(group.last_report != self.reports);
            group.last_report = self.reports;
            if let (Some(range), Some(distance)) = (&mut group.distances, finding.distance) {
                *range = distance.min(*range.start())..=distance.max(*range.end());
            }
            if Rank::for_finding(finding) < Rank::for_finding(&group.finding) {
                (group.finding, group.place) = (finding.clone(), place.clone());
            }
        }
    }

    /// The groups by [`Rank`], and of equal ones the larger first.
    pub fn ranked(&self) -> Vec<&Group<P>> {
        let mut ranked = Vec::from_iter(self.groups.values());
        ranked.sort_by_key(|group| {
            (Rank::for_finding(&group.finding), core::cmp::Reverse(group.count))
        });
        ranked
    }

    /// Whether every function that was added is right. With none, that is not known.
    pub fn answer(&self) -> Answer {
        Answer::all(self.answer)
    }
}
