//! The parts of a [`ControlFlow`](super::ControlFlow).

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
    pub(super) gap: Option<Gap>,
    pub(super) is_reachable: bool,
    pub(super) innermost_loop: Option<u32>,
    pub(super) vgpr_msbs: Option<VgprMsbs>,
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
    /// if the block computes that from `s_getpc_b64`.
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

    /// [`next`](Self::next) and [`target`](Self::target), once if they are the same.
    pub fn successors(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.next().into_iter().chain(self.target().filter(|_| self.target != self.next))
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
