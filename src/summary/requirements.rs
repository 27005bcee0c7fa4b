//! A gate on a kernel's figures, for a build that has no earlier one to compare with.

use alloc::borrow::ToOwned;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use super::kernel::KernelSummary;
use super::warning::Warning;
use crate::object::Name;
use crate::{Answer, Doubt};

/// The values that a figure may have: one, unless the file leaves something open.
type Possible = RangeInclusive<u64>;
type Figure = (&'static str, fn(&KernelSummary) -> Possible);

const FIGURES: [Figure; 11] = [
    ("waves", |it| at_launch(it, it.waves)),
    ("workgroups", |it| at_launch(it, it.workgroups)),
    ("vgprs", |it| exactly(it.vgprs)),
    ("agprs", |it| exactly(it.agprs)),
    ("sgprs", |it| exactly(it.sgprs)),
    ("allocated_vgprs", |it| exactly(it.allocated_vgprs)),
    ("lds", |it| from(u64::from(it.lds) + u64::from(it.dynamic_lds.unwrap_or(0)), it.lds_may_grow)),
    ("scratch", |it| from(it.scratch.into(), it.scratch_may_grow)),
    ("spills", |it| {
        exactly(it.vgpr_spills.zip(it.sgpr_spills).map(|(v, s)| u64::from(v) + u64::from(s)))
    }),
    ("vgpr_spills", |it| exactly(it.vgpr_spills)),
    ("sgpr_spills", |it| exactly(it.sgpr_spills)),
];

fn from(least: u64, may_grow: bool) -> Possible {
    least..=if may_grow { u64::MAX } else { least }
}

fn exactly(figure: Option<impl Into<u64>>) -> Possible {
    figure.map_or(from(0, true), |it| from(it.into(), false))
}

fn can_start(kernel: &KernelSummary) -> bool {
    kernel.waves != Some(0) && !kernel.warnings.iter().any(|it| matches!(it, Warning::Flawed(_)))
}

/// A count that more LDS would lower, as would a size that the kernel allows and cannot launch with.
fn at_launch(kernel: &KernelSummary, count: Option<u8>) -> Possible {
    let may_fail = kernel.warnings.iter().any(|it| matches!(it, Warning::CannotLaunch { .. }));
    match count {
        Some(most) if kernel.lds_may_grow || may_fail => 0..=most.into(),
        _ => exactly(count),
    }
}

/// Each sign, with the values that it allows beside a bound. A longer sign comes before its start.
type Sign = (&'static str, fn(u64) -> Option<Possible>);

const SIGNS: [Sign; 6] = [
    (">=", |bound| Some(bound..=u64::MAX)),
    ("<=", |bound| Some(0..=bound)),
    ("==", |bound| Some(bound..=bound)),
    ("=", |bound| Some(bound..=bound)),
    (">", |bound| Some(bound + 1..=u64::MAX)),
    ("<", |bound| Some(0..=bound.checked_sub(1)?)),
];

/// One of [`Requirements`]. It prints, and is serialised, as text such as `waves>=2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Condition {
    figure: usize,
    sign: usize,
    bound: u32,
}

impl Condition {
    fn parse(text: &str) -> Option<Condition> {
        let (name, rest) = text.split_at(text.find(['<', '=', '>'])?);
        let figure = FIGURES.iter().position(|it| it.0 == name.replace('-', "_"))?;
        let sign = SIGNS.iter().position(|it| rest.starts_with(it.0))?;
        let digits = &rest[SIGNS[sign].0.len()..];
        let bound =
            digits.strip_prefix("0x").map_or(digits.parse(), |it| u32::from_str_radix(it, 16));
        Some(Condition { figure, sign, bound: bound.ok()? })
    }

    /// Whether `kernel` meets it. One that cannot start meets none.
    pub fn check(&self, kernel: &KernelSummary) -> Answer {
        let (least, most) = FIGURES[self.figure].1(kernel).into_inner();
        match SIGNS[self.sign].1(self.bound.into()).filter(|_| can_start(kernel)) {
            Some(allowed) if allowed.contains(&least) && allowed.contains(&most) => Answer::Yes,
            Some(allowed) if least <= *allowed.end() && most >= *allowed.start() => {
                Answer::NotKnown(Doubt::Unmodelled)
            }
            _ => Answer::No,
        }
    }

    /// What there is to know of its figure in `kernel`, such as `waves is 1` or `scratch is 16 or more`.
    pub fn explain(&self, kernel: &KernelSummary) -> String {
        let (name, figure) = FIGURES[self.figure];
        match figure(kernel).into_inner() {
            _ if !can_start(kernel) => "it cannot start".to_owned(),
            (least, most) if least == most => format!("{name} is {least}"),
            (0, u64::MAX) => format!("the file does not give {name}"),
            (least, u64::MAX) => format!("{name} is {least} or more"),
            (_, most) => format!("{name} is {most} or fewer, depending on the launch"),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", FIGURES[self.figure].0, SIGNS[self.sign].0, self.bound)
    }
}

impl fmt::Debug for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Condition({self})")
    }
}

crate::by_name::serde_as_text!(Condition);

/// What a kernel's figures must be, read from text such as `waves>=2,spills=0`.
///
/// A figure is a field of [`KernelSummary`] that counts waves, workgroups, registers, spills or
/// bytes. `spills` is the sum of both kinds, and `lds` includes what a launch adds.
///
/// ```
/// use amdgpu_target::Answer;
/// use amdgpu_target::summary::{KernelSummary, Launch, Requirements};
/// use amdgpu_target::object::CodeObject;
///
/// let file = std::fs::read("tests/object/files/matmul-16.hsaco")?;
/// let kernel = CodeObject::parse(&file)?.kernel("matmul")?.unwrap();
/// let kernel = KernelSummary::new(&kernel, &Launch::new());
/// assert_eq!("waves >= 2".parse::<Requirements>()?.check(&kernel), Answer::Yes);
/// assert_eq!("waves>=2,spills=0".parse::<Requirements>()?.check(&kernel), Answer::No);
/// assert!("speed>9000".parse::<Requirements>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requirements(Vec<Condition>);

impl Requirements {
    /// Each of them, in the order of the text.
    pub fn conditions(&self) -> &[Condition] {
        &self.0
    }

    /// Whether `kernel` meets them all. That is not known if the file leaves a figure open, as LDS
    /// that nothing declares does, and the answer depends on it. [`Answer::all`] joins many kernels'.
    pub fn check(&self, kernel: &KernelSummary) -> Answer {
        Answer::all(self.0.iter().map(|it| it.check(kernel)))
    }
}

/// Conditions stand between commas, semicolons or spaces, in any letter case.
impl FromStr for Requirements {
    type Err = RequirementError;

    fn from_str(text: &str) -> Result<Requirements, RequirementError> {
        // Spaces beside a sign part nothing.
        let (mut closed, signs) = (String::new(), ['<', '=', '>']);
        for word in text.to_lowercase().split_whitespace() {
            if !closed.ends_with(signs) && !word.starts_with(signs) {
                closed.push(',');
            }
            closed += word;
        }
        let items = closed.split([',', ';']).filter(|it| !it.is_empty());
        let refuse = |item: &str| RequirementError(item.chars().take(100).collect());
        let all: Vec<_> = items
            .map(|it| Condition::parse(it).ok_or_else(|| refuse(it)))
            .collect::<Result<_, _>>()?;
        if all.is_empty() { Err(refuse("")) } else { Ok(Requirements(all)) }
    }
}

/// Text that is no [`Condition`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RequirementError(String);

impl fmt::Display for RequirementError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "`{}` is not a figure, a sign and a number, such as `waves>=2`; the signs are {}, and the figures are {}",
            Name::new(self.0.as_bytes()),
            SIGNS.map(|it| it.0).join(" "),
            FIGURES.map(|it| it.0).join(", ")
        )
    }
}

impl core::error::Error for RequirementError {}
