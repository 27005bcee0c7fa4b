//! The errors that a project has accepted, so that only new ones fail.
//!
//! A baseline is text. After its heading, each line has one kind of fault in one function:
//!
//! ```text
//! amdgpu-target baseline 1
//! # target function check cause use register count
//! gfx950 sum early_read ds_read_b32 v_add_f32_e32 v2 1
//! ```
//!
//! No line has an address, a distance or a file's name, so code may move. Functions of one name may
//! then be in several files. Each has lines of its own, and a line is spent once.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::analysis::verify::{Finding, Report, Rule};
use crate::isa::Opcode;
use crate::{Answer, TargetId};

const HEADING: &str = "amdgpu-target baseline";
const VERSION: u32 = 1;
const COLUMNS: [&str; 7] = ["target", "function", "check", "cause", "use", "register", "count"];
/// Stands for a word that a finding lacks.
const NONE: &str = "-";

/// What stays of a finding when its code moves: its line, less the count.
pub(crate) fn identity(target: impl fmt::Display, function: &[u8], finding: &Finding) -> String {
    let function = match function {
        [] => NONE.to_string(),
        name => name.escape_ascii().to_string().replace(' ', "\\x20"),
    };
    let [cause, opcode] = [finding.cause_opcode, finding.opcode]
        .map(|it| it.and_then(Opcode::mnemonic).unwrap_or(NONE));
    let register = finding.register.map_or_else(|| NONE.to_string(), |it| it.to_string());
    format!("{target} {function} {} {cause} {opcode} {register}", finding.check)
}

/// What lies beyond an error of encoding was not checked, so to accept it would pass that code.
fn is_acceptable(finding: &Finding) -> bool {
    finding.is_error() && finding.rule != Rule::Encoding
}

/// By identity, how many instructions have a fault that can be accepted.
fn faults(target: TargetId, function: &[u8], report: &Report) -> BTreeMap<String, usize> {
    let mut faults = BTreeMap::new();
    for finding in report.findings.iter().filter(|it| is_acceptable(it)) {
        *faults.entry(identity(target, function, finding)).or_default() +=
            1 + finding.repeats.len();
    }
    faults
}

/// The errors that a project has accepted. It prints as the text that [`parse`](Self::parse) reads.
///
/// An error is known by its target, function, check, mnemonics and register, so code may move.
/// Code that was not checked cannot be accepted, nor can an error of the rule `encoding`.
///
/// ```
/// use amdgpu_target::analysis::{Baseline, Verifier};
/// use amdgpu_target::{Answer, Gpu, Subtarget};
///
/// let target = Gpu::GFX950.into();
/// let verifier = Verifier::new(&Subtarget::new(target).unwrap()).unwrap();
/// // v_rcp_f32 v1, v0; v_mul_f32 v2, v1, v0
/// let fault = [0x7e02_4500, 0x0a04_0101].map(u32::to_le_bytes).concat();
/// let report = |faults, address| {
///     verifier.verify(&[&fault.repeat(faults)[..], b"\0\0\x81\xbf"].concat(), address).unwrap()
/// };
///
/// let mut baseline = Baseline::new();
/// assert_eq!(baseline.record(target, b"scale", &mut report(1, 0)), Answer::Yes);
/// let stored = baseline.to_string();
///
/// let gate = || Baseline::parse(&stored).unwrap().into_gate();
/// assert_eq!(gate().accept(target, b"scale", &mut report(1, 0x100)), Answer::Yes);
/// assert_eq!(gate().accept(target, b"scale", &mut report(2, 0)), Answer::No);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    /// By identity and count, how many such lines there are.
    lines: BTreeMap<(String, usize), usize>,
}

impl Baseline {
    /// One that accepts nothing.
    pub const fn new() -> Baseline {
        Baseline { lines: BTreeMap::new() }
    }

    /// Reads a baseline. Line ends, a byte-order mark, spaces, empty lines, lines that start with
    /// `#` and the order of the lines make no difference.
    ///
    /// # Errors
    ///
    /// The text is no baseline, is of a later version, or has a damaged line.
    pub fn parse(text: &str) -> Result<Baseline, BaselineError> {
        let lines = text.trim_start_matches('\u{feff}').lines();
        let lines = (1..).zip(lines.flat_map(|it| it.trim_end().split('\r')).map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let version =
            lines.next().and_then(|(_, it)| it.strip_prefix(HEADING)?.trim().parse().ok());
        match version.ok_or(BaselineError::NoHeading)? {
            VERSION => {}
            other => return Err(BaselineError::Version(other)),
        }
        let mut baseline = Baseline::new();
        for (number, line) in lines {
            let words = Vec::from_iter(line.split_whitespace().take(COLUMNS.len() + 1));
            let line = words.split_last().filter(|_| words.len() == COLUMNS.len());
            let line = line.and_then(|(count, rest)| Some((rest.join(" "), count.parse().ok()?)));
            *baseline.lines.entry(line.ok_or(BaselineError::Line(number))?).or_default() += 1;
        }
        Ok(baseline)
    }

    /// Moves the errors of one function from its report into the baseline, and gives the answer
    /// for what is left. Code with no name has an empty one.
    pub fn record(&mut self, target: TargetId, function: &[u8], report: &mut Report) -> Answer {
        for line in faults(target, function, report) {
            *self.lines.entry(line).or_default() += 1;
        }
        report.findings.retain(|finding| !is_acceptable(finding));
        report.answer()
    }

    /// Starts to hold one build to it.
    pub fn into_gate(self) -> BaselineGate {
        let counts = self.lines.iter().map(|((_, count), lines)| count.saturating_mul(*lines));
        BaselineGate { unused: counts.fold(0, usize::saturating_add), unspent: self }
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} {VERSION}\n# {}", COLUMNS.join(" "))?;
        self.lines.iter().try_for_each(|((identity, count), lines)| {
            (0..*lines).try_for_each(|_| writeln!(f, "{identity} {count}"))
        })
    }
}

/// A [`Baseline`] as the functions of one build are held to it.
#[derive(Clone, Debug)]
pub struct BaselineGate {
    unspent: Baseline,
    unused: usize,
}

impl BaselineGate {
    /// Takes the accepted errors out of one function's report, and gives the answer for what is
    /// left. If it has more of one kind than were accepted, all of that kind stay: any may be new.
    pub fn accept(&mut self, target: TargetId, function: &[u8], report: &mut Report) -> Answer {
        let mut new = faults(target, function, report);
        new.retain(|identity, count| !self.spend(identity, *count));
        report.findings.retain(|finding| {
            !is_acceptable(finding) || new.contains_key(&identity(target, function, finding))
        });
        report.answer()
    }

    /// Spends the least line that is enough, which leaves the most for other functions of the name.
    fn spend(&mut self, identity: &str, count: usize) -> bool {
        let enough = (identity.to_string(), count)..=(identity.to_string(), usize::MAX);
        let Some((line, left)) = self.unspent.lines.range_mut(enough).next() else { return false };
        *left -= 1;
        if *left == 0 {
            let line = line.clone();
            self.unspent.lines.remove(&line);
        }
        self.unused = self.unused.saturating_sub(count);
        true
    }

    /// How many accepted faults no function has had so far. After a build that passes, they are
    /// mended, and could come back unseen until the baseline is written again.
    pub const fn unused(&self) -> usize {
        self.unused
    }
}

/// Why text is not read as a [`Baseline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BaselineError {
    /// It does not start as a baseline does.
    NoHeading,
    /// It has this version, which this release does not know.
    Version(u32),
    /// The line with this number, from 1, is not six words and a count.
    Line(usize),
}

impl fmt::Display for BaselineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BaselineError::NoHeading => {
                write!(f, "it is no baseline, which starts with '{HEADING} {VERSION}'")
            }
            BaselineError::Version(version) => {
                write!(f, "it is a baseline of version {version}, and this release reads {VERSION}")
            }
            BaselineError::Line(number) => {
                write!(f, "line {number} should have these words: {}", COLUMNS.join(", "))
            }
        }
    }
}

impl core::error::Error for BaselineError {}
