//! The parts of a [`ControlFlow`](super::ControlFlow).

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use crate::isa::{Flow, VgprMsbs};

/// Instructions that run one after another: control enters only at the first, and leaves only
/// after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub(super) address: u64,
    pub(super) instructions: Range<u32>,
    pub(super) flow: Flow,
    pub(super) next: Option<u32>,
    pub(super) target: Option<u32>,
    pub(super) indirect: Option<Box<Indirect>>,
    pub(super) gap: Option<Gap>,
    pub(super) is_reachable: bool,
    pub(super) innermost_loop: Option<u32>,
    pub(super) vgpr_msbs: Option<VgprMsbs>,
}

/// Where a jump, call or return goes, through registers that other blocks fill.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Indirect {
    /// The blocks that it comes back to, each after a call.
    pub(super) returns: Vec<u32>,
    pub(super) others: Vec<u32>,
    /// Addresses that are not in the code.
    pub(super) outside: Vec<u64>,
    /// Whether on some path the registers hold none of these.
    pub(super) is_open: bool,
}

/// Why control cannot be followed out of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Gap {
    /// It ends in a word that is no instruction.
    UnknownWord,
    /// It jumps to an address that is known only at run time.
    ComputedJump,
    /// It jumps out of the function, as a tail call does.
    JumpOutside,
    /// It jumps into the middle of an instruction.
    JumpIntoInstruction,
    /// It runs past the last whole instruction.
    PastTheEnd,
}

impl Block {
    /// The address of its first instruction.
    pub const fn address(&self) -> u64 {
        self.address
    }

    /// Its part of [`ControlFlow::instructions`](super::ControlFlow::instructions), never empty.
    pub const fn instructions(&self) -> Range<usize> {
        self.instructions.start as usize..self.instructions.end as usize
    }

    /// How control leaves its last instruction. A jump or call through registers has its target
    /// if the block computes that from `s_getpc_b64`. One that goes only to the instructions after
    /// calls is a return.
    pub const fn flow(&self) -> Flow {
        self.flow
    }

    /// The block after it, if control can go on to that or come back to it from a call.
    pub fn next(&self) -> Option<usize> {
        self.next.map(|block| block as usize)
    }

    /// The block that it branches to, or that starts a subroutine which it calls.
    pub fn target(&self) -> Option<usize> {
        self.target.map(|block| block as usize)
    }

    /// [`next`](Self::next) and [`target`](Self::target), once if they are the same. Then the blocks
    /// that it jumps to or calls through registers which other blocks fill.
    pub fn successors(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let others = self.indirect.as_ref().map_or_else(Vec::new, |it| it.others.clone());
        let direct =
            self.next().into_iter().chain(self.target().filter(|_| self.target != self.next));
        direct.chain(others.into_iter().map(|block| block as usize))
    }

    /// The one at `place` among its [`successors`](Self::successors).
    #[inline]
    pub(in crate::analysis) fn successor(&self, place: usize) -> Option<usize> {
        let target = self.target.filter(|_| self.target != self.next);
        let (first, second) =
            if self.next.is_some() { (self.next, target) } else { (target, None) };
        let direct = usize::from(first.is_some()) + usize::from(second.is_some());
        match place.checked_sub(direct) {
            None => {
                if place == 0 {
                    first
                } else {
                    second
                }
            }
            Some(other) => self.indirect.as_ref()?.others.get(other).copied(),
        }
        .map(|block| block as usize)
    }

    /// The blocks that can run just after it. A call leads only to its subroutine, and a return to
    /// the blocks after the calls.
    #[inline]
    pub(crate) fn runs_next(&self) -> impl Iterator<Item = usize> {
        let next = self.next.filter(|_| !matches!(self.flow, Flow::Call(_)));
        let indirect = self.indirect.iter().flat_map(|it| it.others.iter().chain(&it.returns));
        let direct = next.into_iter().chain(self.target.filter(|_| self.target != next));
        direct.chain(indirect.copied()).map(|block| block as usize)
    }

    /// The block after it, if it ends in a call that may go to another function.
    pub(crate) fn resumes(&self) -> Option<usize> {
        let leaves = self.indirect.as_ref().is_none_or(|it| it.is_open || !it.outside.is_empty());
        self.next()
            .filter(|_| matches!(self.flow, Flow::Call(_)) && self.target.is_none() && leaves)
    }

    /// Whether it may return to another function.
    pub(in crate::analysis) fn returns_to_caller(&self) -> bool {
        self.flow == Flow::Return && self.is_open()
    }

    /// Whether the registers that it goes through, if any, may hold an address that is not known.
    pub(crate) fn is_open(&self) -> bool {
        self.indirect.as_ref().is_none_or(|it| it.is_open)
    }

    /// The addresses outside the graph that it calls or jumps to.
    pub(in crate::analysis) fn destinations(&self) -> impl Iterator<Item = u64> {
        let is_outside = self.target.is_none() && self.gap != Some(Gap::JumpIntoInstruction);
        let indirect = self.indirect.iter().flat_map(|it| it.outside.iter().copied());
        self.flow.target().filter(|_| is_outside).into_iter().chain(indirect)
    }

    /// Whether it calls code that is in the graph.
    pub(in crate::analysis) fn calls_subroutine(&self) -> bool {
        matches!(self.flow, Flow::Call(_)) && self.runs_next().next().is_some()
    }

    /// A way out that [`successors`](Self::successors) lacks, other than a return or the end.
    pub const fn gap(&self) -> Option<Gap> {
        self.gap
    }

    /// Whether edges lead to it from the first block.
    pub const fn is_reachable(&self) -> bool {
        self.is_reachable
    }

    /// The deepest loop that it is in, as a place in [`loops`](super::ControlFlow::loops).
    pub fn innermost_loop(&self) -> Option<usize> {
        self.innermost_loop.map(|number| number as usize)
    }

    /// What `s_set_vgpr_msb` has set when it starts. `None` if it is not reachable, or if paths
    /// disagree and its registers depend on which was taken.
    pub const fn vgpr_msbs(&self) -> Option<VgprMsbs> {
        self.vgpr_msbs
    }
}

/// The block that has the instruction at `index`.
pub(super) fn block_of(blocks: &[Block], index: usize) -> usize {
    blocks.partition_point(|block| block.instructions().end <= index)
}

/// Blocks that control can go round. Cycles through one header are one loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    pub(super) header: u32,
    pub(super) parent: Option<u32>,
    pub(super) depth: u32,
    pub(super) instructions: u32,
}

impl Loop {
    /// The block by which control enters it. Of several, the first that a depth-first search meets.
    pub const fn header(&self) -> usize {
        self.header as usize
    }

    /// The loop just around it, which comes earlier in [`loops`](super::ControlFlow::loops).
    pub fn parent(&self) -> Option<usize> {
        self.parent.map(|number| number as usize)
    }

    /// 1 for a loop that is in no other.
    pub const fn depth(&self) -> usize {
        self.depth as usize
    }

    /// How many instructions it has, with those of the loops inside it.
    pub const fn instruction_count(&self) -> usize {
        self.instructions as usize
    }
}
