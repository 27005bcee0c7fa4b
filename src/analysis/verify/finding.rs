//! What the verifier reports.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::check::{Check, Rule, Severity};
use super::fix::Fix;
use crate::isa::{Disassembled, Opcode, Register};
use crate::{Answer, Doubt};

/// One fault, or one note. With the feature `serde` it is serialised with the command line's keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Finding {
    /// The instruction that comes too early, or that the note is about.
    pub address: u64,
    /// The family of `check`.
    pub rule: Rule,
    /// The severity of `check`.
    pub severity: Severity,
    /// Exactly what was found.
    pub check: Check,
    /// The first register that is concerned.
    pub register: Option<Register>,
    /// The address of the earlier instruction, which this one is too near.
    pub cause: Option<u64>,
    /// What ends it. An insertion also goes before each of `repeats`.
    pub fix: Option<Fix>,
    /// The instruction at `address`, as assembly.
    pub text: String,
    /// The instruction at `cause`.
    pub cause_text: Option<String>,
    /// Other instructions with the same finding for the same cause.
    pub repeats: Vec<u64>,
    /// How many instructions lie between `cause` and `address`, on the shortest path that has the fault.
    pub distance: Option<u32>,
    /// Whether every path to `address` is known to have the fault. True where there is no cause.
    pub on_every_path: bool,
    /// The branches, calls and returns on that shortest path, in order, up to 64.
    pub branches: Vec<Branch>,
    /// The opcode at `address`.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub opcode: Option<Opcode>,
    /// The opcode at `cause`.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub cause_opcode: Option<Opcode>,
}

/// A place on the way to a [`Finding`] where control could also have gone elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Branch {
    /// Where the instruction is.
    pub address: u64,
    /// False if the path goes on to the next instruction.
    pub is_taken: bool,
    /// The instruction, as assembly.
    pub text: String,
}

impl Finding {
    /// The most that `branches` has. Of a longer path it has the first.
    pub(crate) const MOST_BRANCHES: usize = 64;

    /// A finding about the instruction `text` at `address`, with nothing more said yet.
    pub(crate) fn new(check: Check, address: u64, text: String) -> Finding {
        Finding {
            address,
            rule: check.rule(),
            severity: check.severity(),
            check,
            register: None,
            cause: None,
            fix: None,
            text,
            cause_text: None,
            repeats: Vec::new(),
            distance: None,
            on_every_path: true,
            branches: Vec::new(),
            opcode: None,
            cause_opcode: None,
        }
    }

    pub(super) fn at(check: Check, instruction: &Disassembled) -> Finding {
        let opcode = instruction.instruction().map(|it| it.opcode());
        Finding { opcode, ..Finding::new(check, instruction.address(), instruction.to_string()) }
    }

    pub(super) fn caused_by(self, cause: Option<&Disassembled>) -> Finding {
        let cause_text = cause.map(|it| it.to_string());
        let cause_opcode = cause.and_then(|it| it.instruction()).map(|it| it.opcode());
        Finding { cause: cause.map(|it| it.address()), cause_text, cause_opcode, ..self }
    }

    /// Whether a rule of the hardware is broken.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// One line: `0x14: error: v2: a register is read before its result has arrived; s_waitcnt …`.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}: {}: ", self.address, self.severity)?;
        self.register.iter().try_for_each(|register| write!(f, "{register}: "))?;
        f.write_str(self.check.description())?;
        let fix = self.fix.as_ref().map(Fix::to_string).unwrap_or_default();
        fix.lines().try_for_each(|line| write!(f, "; {line}"))
    }
}

/// What [`Verifier::verify`](super::Verifier::verify) found in one function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// In the order of their addresses.
    pub findings: Vec<Finding>,
    /// How many instructions were checked.
    pub instructions: usize,
}

impl Report {
    /// The findings that are errors.
    pub fn errors(&self) -> impl Iterator<Item = &Finding> + Clone {
        self.findings.iter().filter(|finding| finding.is_error())
    }

    /// Whether the function is right: no with an error, and not known if some of it was not checked.
    pub fn answer(&self) -> Answer {
        let checked = match self.instructions {
            _ if self.findings.iter().any(|it| it.rule == Rule::Unchecked) => {
                Answer::NotKnown(Doubt::Unmodelled)
            }
            0 => Answer::NotKnown(Doubt::NothingChecked),
            _ => Answer::Yes,
        };
        checked.and(Answer::checked(self.errors().next().is_none()))
    }
}
