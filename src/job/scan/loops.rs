//! A function's loops, with their source lines and the waits that empty their loads.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::abi::KernelDescriptor;
use crate::analysis::{AnalysisError, ControlFlow};
use crate::host::SourceLine;
use crate::summary::{Drain, LoopSummary};

/// What one loop is made of.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LoopFigures {
    /// Its instructions and waits.
    #[serde(flatten)]
    pub code: LoopSummary,
    /// Its line as `FILE:LINE`: in compiled code that of its [branch](LoopSummary::branch), and in
    /// assembly that of its first instruction.
    pub source: Option<String>,
    /// How many different loads `drains` empty.
    pub emptied: usize,
    /// Its waits that empty loads, without those of the loops inside it.
    pub drains: Vec<Drain>,
}

/// The loops of `flow`, which is a function in `file`. With an error they lack their drains.
pub(super) fn figures<'a>(
    flow: &ControlFlow,
    descriptor: Option<&KernelDescriptor>,
    file: &str,
    line: impl Fn(u64) -> Option<SourceLine<'a>>,
) -> (Vec<LoopFigures>, Option<AnalysisError>) {
    let all = match descriptor {
        Some(descriptor) => LoopSummary::all(flow, descriptor),
        None => LoopSummary::all_for_callee(flow),
    };
    let drains = Drain::in_loops(flow, descriptor, |address| Some(line(address)?.to_string()));
    let error = drains.as_ref().err().copied();
    let mut drains = drains.into_iter().flatten();
    let with_lines = all.into_iter().zip(flow.loops()).map(|(code, own)| {
        // A compiler gives some instructions no line.
        let header = &flow.instructions()[flow.blocks()[own.header()].instructions()];
        let first = header.iter().find_map(|it| line(it.address()));
        let source = first.filter(|it| it.file == file).or(code.branch.and_then(&line)).or(first);
        let drains = drains.next().unwrap_or_default();
        let loads = drains.iter().flat_map(|it| &it.emptied).map(|it| it.address);
        let emptied = BTreeSet::from_iter(loads).len();
        LoopFigures { code, source: source.map(|it| it.to_string()), emptied, drains }
    });
    (with_lines.collect(), error)
}
