//! Where a function is, kept after its file is closed, and its findings.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use crate::TargetId;
use crate::abi::InitialRegisters;
use crate::analysis::{Check, Finding};
use crate::host::SourceLine;
use crate::job::reading::functions::{Chosen, unnamed};
use crate::job::reading::names::{Names, Place, Symbol};
use crate::job::reading::work::Located;

/// A function that was verified.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Site {
    /// Where its code object is.
    pub place: Arc<Place>,
    /// `None` for code that no symbol covers.
    pub function: Option<Symbol>,
    address: u64,
    /// As its code object states it.
    pub(super) target_id: Option<TargetId>,
    /// Where a kernel's inputs arrive, if a finding is about a register that has none.
    inputs: Option<Box<InitialRegisters>>,
    /// By address, the source of each instruction that a finding names.
    lines: BTreeMap<u64, (String, u32)>,
}

impl Site {
    pub(super) fn new(
        at: &Located,
        chosen: &Chosen,
        names: &Arc<Names>,
        found: &[Finding],
    ) -> Site {
        let addresses = found.iter().flat_map(|finding| {
            let branches = finding.branches.iter().map(|branch| branch.address);
            branches.chain(finding.cause).chain([finding.address])
        });
        let function = &chosen.function;
        let line = |address| {
            let line = at.lines().find(function, address)?;
            Some((address, (line.file.to_owned(), line.line)))
        };
        let kernel = function.kernel.as_ref().filter(|_| found.iter().any(is_about_inputs));
        let inputs =
            kernel.and_then(|it| it.descriptor().initial_registers(&function.subtarget()?));
        Site {
            inputs: inputs.map(Box::new),
            place: Arc::clone(&at.place),
            function: function.name.map(|name| names.symbol(name)),
            address: function.code.address,
            target_id: function.subtarget().map(|it| it.target_id()),
            lines: addresses.filter_map(line).collect(),
        }
    }

    /// Where the kernel's inputs arrive, if that explains `finding`.
    pub fn inputs_for(&self, finding: &Finding) -> Option<&InitialRegisters> {
        self.inputs.as_deref().filter(|_| is_about_inputs(finding))
    }

    /// Its name for people.
    pub fn demangled(&self) -> Arc<str> {
        self.function.as_ref().map_or_else(|| unnamed(self.address), Symbol::demangled)
    }

    /// Its name as a baseline takes it.
    pub(crate) fn name_or_empty(&self) -> &[u8] {
        self.function.as_ref().map_or(b"", |it| it.name().as_bytes())
    }

    /// One of its findings with the function and the source lines, under the command line's keys.
    pub fn record<'a>(&'a self, finding: &'a Finding) -> impl Serialize + use<'a> {
        Record {
            place: &self.place,
            function: self.function.as_ref(),
            finding,
            source: self.line(finding.address),
            cause_source: finding.cause.and_then(|address| self.line(address)),
        }
    }

    /// The source of an instruction that one of its findings names.
    pub fn line(&self, address: u64) -> Option<SourceLine<'_>> {
        self.lines.get(&address).map(|(file, line)| SourceLine { file, line: *line })
    }
}

fn is_about_inputs(finding: &Finding) -> bool {
    matches!(finding.check, Check::UnsetAddress | Check::UnsetBranch)
}

/// The findings of one function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verified {
    /// The function.
    pub site: Arc<Site>,
    /// In the order of their addresses, without the errors that a baseline accepts.
    pub findings: Vec<Finding>,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    place: &'a Place,
    function: Option<&'a Symbol>,
    #[serde(flatten)]
    finding: &'a Finding,
    source: Option<SourceLine<'a>>,
    cause_source: Option<SourceLine<'a>>,
}
