//! What becomes of the addresses of code that a function has in its registers.
//!
//! Code may move if every such address comes from a label, and is used only to go there. So two sets
//! of scalar registers are carried forwards until they settle:
//!
//! - Those that *may* hold part of an address of code. Copying, choosing, comparing, spilling and
//!   jumping are their only fair uses. An addition that is no [sum](crate::assemble::program::sums)
//!   has a distance that nothing would keep right, and a load reads what may have been edited.
//! - Those that *must* hold a whole address: a label's, one from the loader, or one to return to. A
//!   jump through any other may have its target from a table of offsets.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use super::error::ObstacleKind;
use crate::Subtarget;
use crate::analysis::ControlFlow;
use crate::assemble::program::sums::{Scalars, is_getpc, named, touched};
use crate::isa::{AccessKind, Category, Disassembled, Flow, FullInstruction, OperandName, Value};
use crate::object::code::extent::is_padding;

/// What an instruction of a sum leaves.
#[derive(Clone, Copy)]
pub(super) enum Made {
    /// Something on the way.
    Part,
    Code,
    Data,
    /// The address of another file's symbol, or of the slot in which the loader puts one.
    Named,
}

/// A bit for each scalar register, or for each lane of a VGPR that an address is spilled to.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sets {
    may: u128,
    must: u128,
}

/// What one value is.
#[derive(Clone, Copy, Default, PartialEq)]
struct Held {
    may: bool,
    must: bool,
}

const CODE: Held = Held { may: true, must: true };

impl Sets {
    const fn get(self, bits: u128) -> Held {
        Held { may: self.may & bits != 0, must: bits != 0 && bits & !self.must == 0 }
    }

    const fn set(&mut self, bits: u128, held: Held) {
        self.may = if held.may { self.may | bits } else { self.may & !bits };
        self.must = if held.must { self.must | bits } else { self.must & !bits };
    }

    const fn join(self, other: Sets) -> Sets {
        Sets { may: self.may | other.may, must: self.must & other.must }
    }
}

/// The sets of scalar registers, and those of lanes.
type State = [Sets; 2];

struct Checker<'a> {
    subtarget: &'a Subtarget,
    made: &'a BTreeMap<usize, (Made, Scalars)>,
    /// The VGPR and the lane that each bit stands for.
    lanes: Vec<(u16, u16)>,
    found: BTreeMap<usize, ObstacleKind>,
}

/// The instructions of `flow` that stand in the way. `made` has those of its sums, each with the pair
/// that it completes, and `links` the registers in which a caller may have left a return address.
pub(super) fn check(
    flow: &ControlFlow,
    made: &BTreeMap<usize, (Made, Scalars)>,
    is_kernel: bool,
    links: Scalars,
) -> BTreeMap<usize, ObstacleKind> {
    let mut checker =
        Checker { subtarget: flow.subtarget(), made, lanes: Vec::new(), found: BTreeMap::new() };
    let blocks = flow.blocks();
    let mut starts: Vec<Option<State>> = vec![None; blocks.len()];
    // What nothing here leads to may be a function that has lost its symbol, unless it aligns a loop.
    for root in 0..blocks.len() {
        let mut steps = flow.instructions()[blocks[root].instructions()].iter();
        let fills = |step: &Disassembled| {
            step.instruction().is_some_and(|it| is_padding(it.instruction().bytes()))
        };
        if starts[root].is_some() || root > 0 && steps.all(fills) {
            continue;
        }
        let must = if root == 0 && is_kernel { 0 } else { links };
        starts[root] = Some([Sets { may: 0, must }, Sets::default()]);
        let mut due = BTreeSet::new();
        due.insert(root);
        while let Some(number) = due.pop_first() {
            let (block, mut state) = (&blocks[number], starts[number].unwrap_or_default());
            for index in block.instructions() {
                flow.instructions()[index]
                    .instruction()
                    .iter()
                    .for_each(|it| checker.run(index, it, &mut state));
            }
            for next in block.runs_next().chain(block.resumes()) {
                let joined = Some(
                    starts[next].map_or(state, |old| [0, 1].map(|it| old[it].join(state[it]))),
                );
                if core::mem::replace(&mut starts[next], joined) != joined {
                    due.insert(next);
                }
            }
        }
    }
    checker.found
}

impl Checker<'_> {
    fn run(&mut self, index: usize, it: &FullInstruction, [scalars, lanes]: &mut State) {
        let (plain, subtarget) = (it.instruction(), self.subtarget);
        let written = touched(it, AccessKind::Write, subtarget);
        if let Some(&(made, pair)) = self.made.get(&index) {
            let (may, must) =
                (matches!(made, Made::Part | Made::Code), matches!(made, Made::Code | Made::Named));
            return scalars.set(written | pair, Held { may, must });
        }
        let source = |name| scalars.get(named(it, name, subtarget));
        let mut obstacle = None;
        let result = match (plain.mnemonic(), plain.flow()) {
            _ if is_getpc(it) => CODE,
            // The hardware tells a trap handler where to go back to.
            ("s_rfe_b64" | "s_rfe_i64" | "s_rfe_restore_b64", _)
                if !source(OperandName::SRC0).may =>
            {
                Held::default()
            }
            (_, Flow::Call(Some(_))) => CODE,
            (
                mnemonic,
                flow @ (Flow::Call(None)
                | Flow::Jump(None)
                | Flow::Conditional(None)
                | Flow::Return),
            ) => {
                let is_whole = source(OperandName::SRC0).must
                    && mnemonic != "s_add_pc_i64"
                    && flow != Flow::Conditional(None);
                obstacle = (!is_whole).then_some(ObstacleKind::ComputedJump);
                CODE
            }
            ("s_mov_b32" | "s_mov_b64", _) => source(OperandName::SRC0),
            ("s_cselect_b32" | "s_cselect_b64" | "s_cmov_b32" | "s_cmov_b64", _) => {
                let other = if it.operand(OperandName::SRC1).is_some() {
                    source(OperandName::SRC1)
                } else {
                    scalars.get(written)
                };
                Held {
                    may: source(OperandName::SRC0).may || other.may,
                    must: source(OperandName::SRC0).must && other.must,
                }
            }
            ("s_cmp_eq_u64" | "s_cmp_lg_u64" | "s_prefetch_inst", _) => Held::default(),
            ("v_readlane_b32", _) => lanes.get(self.lane(it, OperandName::SRC0, false)),
            ("v_writelane_b32", _) => {
                let held = source(OperandName::SRC0);
                let lane = self.lane(it, OperandName::VDST, held != Held::default());
                obstacle = (lane == 0 && held.may).then_some(ObstacleKind::AddressAsData);
                lanes.set(lane, held);
                Held::default()
            }
            _ if scalars.may != 0
                && scalars.may & touched(it, AccessKind::Read, subtarget) != 0 =>
            {
                obstacle = Some(ObstacleKind::AddressAsData);
                Held::default()
            }
            _ if it.opcode().category() == Category::ScalarMemory => source(OperandName::SBASE),
            _ => Held::default(),
        };
        scalars.set(written, result);
        self.found.extend(obstacle.map(|kind| (index, kind)));
    }

    /// The bit of the lane that the instruction states, of the VGPR in the operand `name`, or 0.
    fn lane(&mut self, it: &FullInstruction, name: OperandName, may_add: bool) -> u128 {
        let lane = || match it.operand(OperandName::SRC1)?.value() {
            Value::Constant(lane) => {
                Some((it.operand(name)?.register()?.index()?, lane.bits().into()))
            }
            _ => None,
        };
        let Some(lane) = lane() else { return 0 };
        if may_add && self.lanes.len() < u128::BITS as usize && !self.lanes.contains(&lane) {
            self.lanes.push(lane);
        }
        self.lanes.iter().position(|&it| it == lane).map_or(0, |bit| 1 << bit)
    }
}
