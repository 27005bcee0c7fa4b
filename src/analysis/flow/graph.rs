//! A function as a graph.

use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, Gap, Loop, block_of};
use super::code::{Code, Piece};
use super::search::Search;
use super::{cut, far, loops, msbs};
use crate::Subtarget;
use crate::analysis::error::AnalysisError;
use crate::isa::{Disassembled, Disassembler, Flow};

/// The blocks of one function, the edges between them, and its loops.
///
/// A block is named by its place in [`blocks`](Self::blocks), and the function starts at block 0.
/// Long branches through `s_getpc_b64` and `s_setpc_b64` are edges like any other. A call has an
/// edge to the instruction after it, and one to each target that is a subroutine in the same
/// function; a return has none.
///
/// ```
/// use amdgpu_target::analysis::ControlFlow;
/// use amdgpu_target::isa::Disassembler;
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx942 = Disassembler::new(&Subtarget::new(Gpu::GFX942.into()).unwrap()).unwrap();
/// let words: [u32; 4] = [
///     0xbe80_0080, // s_mov_b32 s0, 0
///     0x8000_8100, // s_add_u32 s0, s0, 1
///     0xbf84_fffe, // s_cbranch_scc0 -2
///     0xbf81_0000, // s_endpgm
/// ];
/// let code = words.map(u32::to_le_bytes);
/// let flow = ControlFlow::new(&gfx942, code.as_flattened(), 0x100)?;
///
/// let [only] = flow.loops() else { panic!() };
/// assert_eq!((flow.blocks()[only.header()].address(), only.instruction_count()), (0x104, 2));
/// assert!(flow.predecessors(1).eq([0, 1]));
/// # Ok::<(), amdgpu_target::analysis::AnalysisError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ControlFlow<'a> {
    subtarget: Subtarget,
    instructions: Vec<Disassembled<'a>>,
    /// Where each piece of the code ends among them.
    ends: Vec<usize>,
    blocks: Vec<Block>,
    entries: Vec<usize>,
    /// Each block that a subroutine returns to, with the block that returns. In order.
    returns: Vec<(u32, u32)>,
    order: Vec<u32>,
    loops: Vec<Loop>,
    /// Every block's predecessors, one list after another, and where each list starts.
    predecessors: Vec<u32>,
    first_predecessor: Vec<u32>,
}

impl<'a> ControlFlow<'a> {
    /// Follows the function `code`, whose first byte is at `address`. Time and memory grow with
    /// its length, however its branches lie. An instruction that is cut off at the end is left out.
    ///
    /// # Errors
    ///
    /// `code` is longer than [`MAX_CODE_BYTES`](crate::analysis::MAX_CODE_BYTES).
    pub fn new(
        disassembler: &'a Disassembler,
        code: &'a [u8],
        address: u64,
    ) -> Result<ControlFlow<'a>, AnalysisError> {
        ControlFlow::joined(disassembler, &[Piece { bytes: code, address }], None)
    }

    /// Follows the first of `pieces` with the others, which it calls and which are in the order of
    /// their addresses. A wave may also start at the address `second_entry`.
    pub(in crate::analysis) fn joined(
        disassembler: &'a Disassembler,
        pieces: &[Piece<'a>],
        second_entry: Option<u64>,
    ) -> Result<ControlFlow<'a>, AnalysisError> {
        let length = pieces.iter().map(|it| it.bytes.len()).sum();
        AnalysisError::check_length(length)?;
        // Few functions average less than five bytes an instruction.
        let (mut instructions, mut ends) = (Vec::with_capacity(length / 5 + 4), Vec::new());
        for Piece { bytes, address } in pieces {
            for step in disassembler.instructions(bytes, *address) {
                let Ok(step) = step else { break };
                instructions.push(step);
            }
            ends.extend(Some(instructions.len()).filter(|end| end > ends.last().unwrap_or(&0)));
        }
        Ok(ControlFlow::of(*disassembler.subtarget(), instructions, ends, second_entry))
    }

    /// Follows code that has been decoded, whose pieces end at `ends`.
    pub(in crate::analysis) fn of(
        subtarget: Subtarget,
        mut instructions: Vec<Disassembled<'a>>,
        ends: Vec<usize>,
        second_entry: Option<u64>,
    ) -> ControlFlow<'a> {
        let code = Code { all: &instructions, ends: &ends };
        let second_entry = second_entry.and_then(|address| code.find(address).ok());
        let mut blocks = cut::blocks(code, second_entry);
        let second_entry = second_entry.map(|index| block_of(&blocks, index));
        let entries = Vec::from_iter((0..blocks.len().min(1)).chain(second_entry));
        let search = Search::new(&blocks, second_entry);
        search.met.iter().for_each(|&block| blocks[block as usize].is_reachable = true);
        let loops = loops::find(&mut blocks, &search);
        msbs::follow(&mut blocks, &search.order, &entries, &mut instructions, &subtarget);

        let mut returns = Vec::new();
        for &from in &search.met {
            let own = blocks[from as usize].indirect.iter().flat_map(|it| &it.returns);
            returns.extend(own.map(|&to| (to, from)));
        }
        returns.sort_unstable();
        let (predecessors, first_predecessor) = predecessors(&blocks, &search);
        let order = search.order;
        ControlFlow {
            subtarget,
            instructions,
            ends,
            blocks,
            entries,
            returns,
            order,
            loops,
            predecessors,
            first_predecessor,
        }
    }

    /// The processor that it was decoded for.
    pub const fn subtarget(&self) -> &Subtarget {
        &self.subtarget
    }

    /// Its instructions and unknown words, in the order of their addresses. On gfx1250 they have
    /// the VGPRs that their block's [`vgpr_msbs`](Block::vgpr_msbs) give.
    pub fn instructions(&self) -> &[Disassembled<'a>] {
        &self.instructions
    }

    /// Its blocks in the order of their addresses, reachable or not.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The reachable blocks in reverse postorder: each comes before its successors, but for edges
    /// back to a loop's header.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        self.order.iter().map(|&block| block as usize)
    }

    /// The reachable blocks with an edge to `block`, in the order of their addresses.
    pub fn predecessors(&self, block: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let list = match self.first_predecessor.get(block..) {
            Some(&[start, end, ..]) => &self.predecessors[start as usize..end as usize],
            _ => &[],
        };
        list.iter().map(|&block| block as usize)
    }

    /// The blocks that can run just before `block`. For the block after a call those are the returns
    /// of the subroutine, and none if the call is of another function.
    #[inline]
    pub(in crate::analysis) fn comes_after(&self, block: usize) -> impl Iterator<Item = usize> {
        self.leading_to(block).chain(self.returning_to(block))
    }

    #[inline]
    fn leading_to(&self, block: usize) -> impl Iterator<Item = usize> {
        self.predecessors(block).filter(move |&from| {
            let from = &self.blocks[from];
            !matches!(from.flow(), Flow::Call(_))
                || from.next() != Some(block)
                || from.target() == Some(block)
        })
    }

    /// [`comes_after`](Self::comes_after), for a search that leaves a subroutine only by the call
    /// that it came in by. That is the block `call`, and is given anew with each block.
    #[inline]
    pub(in crate::analysis) fn comes_after_within(
        &self,
        block: usize,
        call: Option<u32>,
    ) -> impl Iterator<Item = (usize, Option<u32>)> {
        let is_caller = |&call: &u32| self.blocks[call as usize].runs_next().any(|it| it == block);
        let caller = call.filter(is_caller);
        let is_call = |from: &usize| matches!(self.blocks[*from].flow(), Flow::Call(_));
        let direct = self.leading_to(block).filter(move |from| caller.is_none() || !is_call(from));
        let returns = self.returning_to(block).map(move |from| (from, Some(block as u32 - 1)));
        direct
            .map(move |from| (from, call))
            .chain(caller.map(|it| (it as usize, None)))
            .chain(returns)
    }

    /// Whether some subroutine is known to come back.
    pub(in crate::analysis) fn has_returns(&self) -> bool {
        !self.returns.is_empty()
    }

    /// The blocks by which a subroutine comes back to `block`.
    #[inline]
    pub(in crate::analysis) fn returning_to(&self, block: usize) -> impl Iterator<Item = usize> {
        let first = self.returns.partition_point(|it| (it.0 as usize) < block);
        let returns = self.returns[first..].iter().take_while(move |it| it.0 as usize == block);
        returns.map(|it| it.1 as usize)
    }

    /// How many of its instructions are of the first piece.
    pub(in crate::analysis) fn own_count(&self) -> usize {
        self.ends.first().copied().unwrap_or(0)
    }

    /// The blocks at which a wave may start.
    pub(in crate::analysis) fn entries(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().copied()
    }

    /// The place of the instruction at `address`.
    pub(in crate::analysis) fn index_of(&self, address: u64) -> Option<usize> {
        self.code().find(address).ok()
    }

    /// The block that has the instruction at `index`.
    pub(in crate::analysis) fn block_of(&self, index: usize) -> usize {
        block_of(&self.blocks, index)
    }

    /// The block that has the byte at `address`.
    pub(in crate::analysis) fn block_around(&self, address: u64) -> Option<&Block> {
        Some(&self.blocks[self.block_of(self.code().around(address)?)])
    }

    /// Whether `block` jumps to another function, at a known address or at one that the loader gives.
    pub(in crate::analysis) fn is_tail_call(&self, block: &Block) -> bool {
        match (block.flow(), block.gap()) {
            (Flow::Jump(_), Some(Gap::JumpOutside)) => true,
            (Flow::Jump(_), Some(Gap::ComputedJump)) => {
                far::loads_target(&self.instructions[block.instructions()])
            }
            _ => false,
        }
    }

    fn code(&self) -> Code<'_> {
        Code { all: &self.instructions, ends: &self.ends }
    }

    /// The loops among the reachable blocks, each followed by those inside it, and otherwise in the
    /// order of their headers' addresses.
    pub fn loops(&self) -> &[Loop] {
        &self.loops
    }
}

/// Every block's predecessors in order, one list after another, and where each list starts.
fn predecessors(blocks: &[Block], search: &Search) -> (Vec<u32>, Vec<u32>) {
    let mut first = vec![0; blocks.len() + 1];
    search.edges.iter().for_each(|edge| first[edge.to as usize] += 1);
    (0..blocks.len()).for_each(|block| first[block + 1] += first[block]);
    // Each list is filled from its end.
    let mut all = vec![0; search.edges.len()];
    for (from, block) in blocks.iter().enumerate().rev().filter(|(_, it)| it.is_reachable) {
        for to in (0..).map_while(|place| block.successor(place)) {
            first[to] -= 1;
            all[first[to] as usize] = from as u32;
        }
    }
    (all, first)
}
