//! A function as a graph.

use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, Loop};
use super::search::Search;
use super::{cut, loops, msbs};
use crate::Subtarget;
use crate::analysis::error::{AnalysisError, MAX_CODE_BYTES};
use crate::isa::{Disassembled, Disassembler};

/// The blocks of one function, the edges between them, and its loops.
///
/// A block is named by its place in [`blocks`](Self::blocks), and the function starts at block 0.
/// Long branches through `s_getpc_b64` and `s_setpc_b64` are edges like any other. A call has an
/// edge to the instruction after it, and one to its target if that is a subroutine in the same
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
    blocks: Vec<Block>,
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
    /// `code` is longer than [`MAX_CODE_BYTES`].
    pub fn new(
        disassembler: &'a Disassembler,
        code: &'a [u8],
        address: u64,
    ) -> Result<ControlFlow<'a>, AnalysisError> {
        if code.len() > MAX_CODE_BYTES {
            return Err(AnalysisError::TooLong(code.len()));
        }
        let subtarget: Subtarget = *disassembler.subtarget();
        // Few functions average less than five bytes an instruction.
        let mut instructions = Vec::with_capacity(code.len() / 5 + 4);
        instructions.extend(disassembler.instructions(code, address).map_while(Result::ok));

        let mut blocks = cut::blocks(&instructions);
        let search = Search::new(&blocks);
        search.met.iter().for_each(|&block| blocks[block as usize].is_reachable = true);
        let loops = loops::find(&mut blocks, &search);
        msbs::follow(&mut blocks, &search.order, &mut instructions, &subtarget);

        let mut edges: Vec<_> = search.edges.iter().map(|edge| (edge.to, edge.from)).collect();
        edges.sort_unstable();
        let mut first_predecessor = vec![0; blocks.len() + 1];
        edges.iter().for_each(|&(to, _)| first_predecessor[to as usize + 1] += 1);
        (0..blocks.len())
            .for_each(|block| first_predecessor[block + 1] += first_predecessor[block]);
        let predecessors = edges.into_iter().map(|(_, from)| from).collect();
        let order = search.order;
        Ok(ControlFlow {
            subtarget,
            instructions,
            blocks,
            order,
            loops,
            predecessors,
            first_predecessor,
        })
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

    /// The blocks that can run just before `block`. A call is not one for the block after it.
    pub(in crate::analysis) fn comes_after(&self, block: usize) -> impl Iterator<Item = usize> {
        self.predecessors(block).filter(move |&from| {
            let from = &self.blocks[from];
            !matches!(from.flow(), crate::isa::Flow::Call(_)) || from.target() == Some(block)
        })
    }

    /// The blocks at which a wave may start.
    pub(in crate::analysis) fn entries(&self) -> impl Iterator<Item = usize> {
        0..self.blocks.len().min(1)
    }

    /// The place of the instruction at `address`.
    pub(in crate::analysis) fn index_of(&self, address: u64) -> Option<usize> {
        cut::find(&self.instructions, address).ok()
    }

    /// The block that has the instruction at `index`.
    pub(in crate::analysis) fn block_of(&self, index: usize) -> usize {
        self.blocks.partition_point(|block| block.instructions().end <= index)
    }

    /// The loops among the reachable blocks, each followed by those inside it, and otherwise in the
    /// order of their headers' addresses.
    pub fn loops(&self) -> &[Loop] {
        &self.loops
    }
}
