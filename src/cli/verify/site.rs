//! Where a function is, kept after its file is closed.

use std::collections::BTreeMap;

use crate::TargetId;
use crate::analysis::Finding;
use crate::cli::binary::{Chosen, Place};
use crate::host::SourceLine;

pub struct Site {
    pub file: String,
    /// What starts its heading: the file, unless there is only one.
    pub file_cell: String,
    pub bundle: usize,
    /// As its bundle labels it.
    pub target: String,
    /// As its code object states it.
    pub target_id: Option<TargetId>,
    /// As the file has it.
    pub name: Option<Vec<u8>>,
    /// For people.
    pub shown_name: String,
    /// By address, the source of each instruction that a finding names.
    lines: BTreeMap<u64, (String, u32)>,
}

impl Site {
    pub fn new(place: &Place, chosen: &Chosen, shown_name: String, findings: &[Finding]) -> Site {
        let addresses = findings.iter().flat_map(|finding| {
            let branches = finding.branches.iter().map(|branch| branch.address);
            branches.chain(finding.cause).chain([finding.address])
        });
        let line = |address| {
            chosen.line(place, address).map(|it| (address, (it.file.to_owned(), it.line)))
        };
        Site {
            file: place.file.to_owned(),
            file_cell: place.file_cell.clone(),
            bundle: place.bundle,
            target: place.target.clone(),
            target_id: chosen.function.subtarget().map(|it| it.target_id()),
            name: chosen.function.name.map(|name| name.as_bytes().to_vec()),
            shown_name,
            lines: addresses.filter_map(line).collect(),
        }
    }

    /// Its name as a baseline takes it.
    pub fn name_or_empty(&self) -> &[u8] {
        self.name.as_deref().unwrap_or_default()
    }

    pub fn line(&self, address: u64) -> Option<SourceLine<'_>> {
        self.lines.get(&address).map(|(file, line)| SourceLine { file, line: *line })
    }
}
