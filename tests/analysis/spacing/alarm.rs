//! Two instructions in LLVM's own output that we say are too near, to put to LLVM alone.

use amdgpu_target::Subtarget;
use amdgpu_target::analysis::{Check, Finding};

use super::reasons::opcode;
use crate::editing::Editable;
use crate::llc::Body;

pub struct Alarm {
    pub pair: Body,
    /// Between them, as [`weight`] counts.
    pub distance: usize,
    /// Whether one matrix instruction adds to the sums of another of a different kind.
    pub is_mixed_chain: bool,
    pub report: String,
}

impl Alarm {
    pub fn new(
        error: &Finding,
        body: &Body,
        code: &Editable,
        subtarget: &Subtarget,
        report: String,
    ) -> Alarm {
        let lines = Vec::from_iter(body.iter().filter(|it| !it.starts_with("bb.")));
        let place = |address| code.0.iter().position(|it| Some(it.address) == address);
        let [cause, at] = [error.cause, Some(error.address)].map(|it| place(it).expect(&report));
        let mnemonics = [error.opcode, error.cause_opcode].map(|it| it?.mnemonic());
        Alarm {
            pair: ["bb.0:", lines[cause], lines[at]].map(str::to_owned).into(),
            distance: distance(
                code,
                &Vec::from_iter(lines.iter().map(|it| weight(it, subtarget))),
                cause,
                at,
            ),
            is_mixed_chain: error.check == Check::MatrixChain && mnemonics[0] != mnemonics[1],
            report,
        }
    }
}

/// What a line of MIR adds to a distance: wait states, or on gfx12.5 vector instructions.
pub fn weight(line: &str, subtarget: &Subtarget) -> usize {
    match line.strip_prefix("S_NOP ") {
        _ if subtarget.gpu().name().starts_with("gfx125") => opcode(line).starts_with("V_").into(),
        Some(more) => more.parse::<usize>().unwrap() + 1,
        None => 1,
    }
}

/// The least distance on any path from one line to another.
fn distance(code: &Editable, weights: &[usize], from: usize, to: usize) -> usize {
    let (mut least, mut work) = (vec![usize::MAX; weights.len()], vec![(from, 0)]);
    while let Some((line, so_far)) = work.pop() {
        for next in [Some(line + 1).filter(|&it| it < weights.len()), code.0[line].target]
            .into_iter()
            .flatten()
        {
            if so_far < least[next] {
                least[next] = so_far;
                work.push((next, so_far + weights[next]));
            }
        }
    }
    least[to]
}
