//! What other functions need to know of one, to follow calls between them.

use alloc::vec::Vec;

use super::check::Check;
use super::finding::Finding;
use super::program::Program;
use super::registers::{self, Named};
use crate::analysis::flow::Gap;
use crate::isa::Flow;

#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "assemble"), allow(dead_code))]
pub(crate) struct Outline {
    /// The addresses outside it that it calls or jumps to.
    pub(crate) destinations: Vec<u64>,
    /// Whether it may also go to an address that is not known.
    pub(crate) goes_anywhere: bool,
    /// Whether it waits for its caller's loads, and returns with none of its own in flight. Then
    /// nothing crosses the call.
    pub(crate) keeps_convention: bool,
    /// Left empty for a kernel, which nothing calls.
    pub(crate) named: Named,
}

impl Outline {
    pub(super) fn new(program: &Program, findings: &[Finding]) -> Outline {
        let blocks = program.flow.blocks().iter().filter(|it| it.is_reachable());
        let breaks_convention = |it: &Finding| {
            matches!(it.check, Check::EntryWait | Check::ReturnWait | Check::LostJump)
        };
        Outline {
            destinations: blocks.clone().flat_map(|it| it.destinations()).collect(),
            goes_anywhere: blocks.clone().any(|it| {
                it.gap() == Some(Gap::ComputedJump) || it.flow() == Flow::Call(None) && it.is_open()
            }),
            keeps_convention: program.is_callee && !findings.iter().any(breaks_convention),
            named: if program.is_kernel { Named::default() } else { registers::named(program) },
        }
    }
}
