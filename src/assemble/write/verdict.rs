//! The verifier, on each function of a program.

use alloc::string::String;
use alloc::vec::Vec;

use super::functions::WrittenFunction;
use super::verifiers::Claims;
use super::written::Written;
use crate::analysis::{AnalysisError, Finding, Report, Verifier};
use crate::assemble::program::ItemId;
use crate::{Answer, Doubt};

/// What [`Written::verify`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// In the order of their addresses.
    pub functions: Vec<FunctionReport>,
}

/// What was found in one function.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionReport {
    /// The function's [name](WrittenFunction::name).
    pub name: String,
    /// Its findings. If the processor's instructions are not known, the report is of none.
    pub report: Result<Report, AnalysisError>,
    /// For each finding, the item at its address.
    pub items: Vec<Option<ItemId>>,
}

impl Verification {
    /// Whether every function is right. With no code, or some that was not checked, it is not known.
    pub fn answer(&self) -> Answer {
        Answer::all(self.functions.iter().map(|function| match &function.report {
            Ok(report) => report.answer(),
            Err(_) => Answer::NotKnown(Doubt::Unreadable),
        }))
    }

    /// Every finding, with the item at its address.
    pub fn findings(&self) -> impl Iterator<Item = (&Finding, Option<ItemId>)> {
        self.functions.iter().flat_map(|function| {
            let findings = function.report.iter().flat_map(|report| &report.findings);
            findings.zip(function.items.iter().copied())
        })
    }
}

impl Written {
    /// Runs the [`Verifier`] on each of its [functions](Self::functions), and on a kernel with its
    /// descriptor and its metadata.
    pub fn verify(&self) -> Verification {
        let check = |(function, verifier): (&WrittenFunction, Option<Verifier>)| {
            let report = verifier
                .map_or(Ok(Report::default()), |it| it.verify(function.code, function.address));
            let findings = report.iter().flat_map(|report| &report.findings);
            let items = findings.map(|finding| self.item_at(finding.address)).collect();
            FunctionReport { name: function.name.into(), report, items }
        };
        let functions = Vec::from_iter(self.functions());
        let verifiers = Claims::new(self).verifiers(&functions);
        Verification { functions: functions.iter().zip(verifiers).map(check).collect() }
    }
}
