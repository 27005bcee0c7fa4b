//! Blocks and loops of seeded graphs, against their definitions.

use amdgpu_target::analysis::{AnalysisError, ControlFlow, MAX_CODE_BYTES, Verifier};
use amdgpu_target::isa::Disassembler;
use llvm_oracle::Rng;

use crate::subtarget;

const S_BRANCH: u32 = 0xbf82_0000;
const S_CBRANCH_SCC1: u32 = 0xbf85_0000;
const S_ENDPGM: u32 = 0xbf81_0000;
const S_MOV: u32 = 0xbe80_0080;

fn branch(opcode: u32, from: usize, to: usize) -> u32 {
    opcode | u32::from((to as i32 - from as i32 - 1) as u16)
}

fn code(words: impl IntoIterator<Item = u32>) -> Vec<u8> {
    words.into_iter().chain([S_ENDPGM]).flat_map(u32::to_le_bytes).collect()
}

#[test]
fn a_block_is_in_a_loop_exactly_if_it_can_come_back_to_itself() {
    let (disassembler, mut random) =
        (Disassembler::new(&subtarget("gfx942")).unwrap(), Rng::with_seed(3));
    for _ in 0..500 {
        let count = random.usize(1..14);
        let code = code((0..count).map(|from| match random.u8(..6) {
            0 => branch(S_BRANCH, from, random.usize(..=count)),
            1..4 => branch(S_CBRANCH_SCC1, from, random.usize(..=count)),
            _ => S_MOV,
        }));
        let flow = ControlFlow::new(&disassembler, &code, 0).unwrap();
        let blocks = flow.blocks();
        let reached_from = |start: usize| {
            let (mut seen, mut work) =
                (vec![false; blocks.len()], Vec::from_iter(blocks[start].successors()));
            while let Some(block) = work.pop() {
                if !std::mem::replace(&mut seen[block], true) {
                    work.extend(blocks[block].successors());
                }
            }
            seen
        };
        for (number, it) in flow.loops().iter().enumerate() {
            let around =
                flow.loops()[..number].iter().rposition(|other| other.depth() < it.depth());
            assert_eq!((it.parent(), blocks[it.header()].innermost_loop()), (around, Some(number)));
        }
        for (number, block) in blocks.iter().enumerate() {
            assert_eq!(block.is_reachable(), number == 0 || reached_from(0)[number]);
            assert_eq!(
                block.innermost_loop().is_some(),
                block.is_reachable() && reached_from(number)[number]
            );
            let leads_here = |from: &usize| {
                blocks[*from].is_reachable() && blocks[*from].successors().any(|to| to == number)
            };
            assert!(flow.predecessors(number).eq((0..blocks.len()).filter(leads_here)));
        }
    }
}

#[test]
fn ten_thousand_loops_nest() {
    const DEPTH: usize = 10_000;
    let latches = (DEPTH..2 * DEPTH).map(|from| branch(S_CBRANCH_SCC1, from, 2 * DEPTH - 1 - from));
    let (disassembler, code) = (
        Disassembler::new(&subtarget("gfx942")).unwrap(),
        code([S_MOV; DEPTH].into_iter().chain(latches)),
    );
    let flow = ControlFlow::new(&disassembler, &code, 0).unwrap();
    let sizes = flow.loops().iter().map(|it| (it.depth(), it.instruction_count()));
    assert!(sizes.eq((0..DEPTH).map(|outside| (outside + 1, 2 * (DEPTH - outside)))));
}

#[test]
fn a_function_past_the_limit_is_refused() {
    let verifier = Verifier::new(&subtarget("gfx942")).unwrap();
    assert_eq!(
        verifier.verify(&vec![0; MAX_CODE_BYTES + 4], 0),
        Err(AnalysisError::TooLong(MAX_CODE_BYTES + 4))
    );
}
