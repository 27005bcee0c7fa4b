//! The registers that hold nothing which the code will read.

use alloc::vec;
use alloc::vec::Vec;

use crate::analysis::{AnalysisError, Block, ControlFlow, Liveness};
use crate::assemble::builder::Usage;
use crate::assemble::program::sums::{Scalars, scalars};
use crate::isa::{AccessKind, Disassembled, Disassembler, Flow, Register, VgprMsbs};
use crate::{ExtraSgprs, Feature, Generation, Subtarget};

/// `exec` is never free, so SCC has the bit of its high half.
const SCC: Scalars = 1 << 127;
const VCC: Scalars = 0b11 << 106;

/// `MSG_DEALLOC_VGPRS`, from gfx11.
const FREES_VGPRS: u16 = 3;

/// The first `count` bits.
const fn first(count: u16) -> u128 {
    1u128.unbounded_shl(count as u32).wrapping_sub(1)
}

/// The same, of the 256 for the VGPRs that an operand can name.
const fn first_vgprs(count: u16) -> [u128; 2] {
    [first(count), first(count.saturating_sub(128))]
}

/// Registers that inserted code may overwrite, in every lane.
///
/// They include those past what the kernel allocates. The lowest cost least: the descriptor
/// [grows](super::Growth) only as far as is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreeRegisters {
    scalars: Scalars,
    vgprs: [u128; 2],
    /// What the first of several VGPRs must be a multiple of.
    vgpr_alignment: u16,
}

impl FreeRegisters {
    /// Those that `usage` has no claim to.
    pub(super) fn beyond(usage: Usage, subtarget: &Subtarget) -> FreeRegisters {
        let vcc = if usage.has_vcc { VCC } else { 0 };
        FreeRegisters::without(
            first(usage.sgprs) | vcc | SCC,
            first_vgprs(usage.vgprs),
            usage,
            subtarget,
        )
    }

    fn without(
        scalars: Scalars,
        vgprs: [u128; 2],
        usage: Usage,
        subtarget: &Subtarget,
    ) -> FreeRegisters {
        let room =
            subtarget.sgprs_per_wave().saturating_sub(subtarget.extra_sgprs(ExtraSgprs::all()));
        let sgprs = if usage.hides_sgprs {
            0
        } else {
            subtarget.addressable_sgprs().min(room.max(usage.sgprs))
        };
        let all = first_vgprs(if usage.hides_vgprs {
            0
        } else {
            subtarget.addressable_architectural_vgprs()
        });
        FreeRegisters {
            scalars: (first(sgprs) | VCC | SCC) & !scalars,
            vgprs: [0, 1].map(|half| all[half] & !vgprs[half]),
            vgpr_alignment: if subtarget.has(Feature::VGPR_ALIGN2) { 2 } else { 1 },
        }
    }

    /// The numbers of the SGPRs, in order.
    pub fn sgprs(&self) -> impl Iterator<Item = u16> + Clone + use<> {
        let own = self.scalars & !(VCC | SCC);
        (0..128).filter(move |number| own >> number & 1 == 1)
    }

    /// The numbers of the VGPRs, in order.
    pub fn vgprs(&self) -> impl Iterator<Item = u16> + Clone + use<> {
        let own = self.vgprs;
        (0..256).filter(move |&number| own[usize::from(number / 128)] >> (number % 128) & 1 == 1)
    }

    /// Whether all of VCC is free.
    pub const fn has_vcc(&self) -> bool {
        self.scalars & VCC == VCC
    }

    /// Whether SCC is free, which most scalar arithmetic overwrites.
    pub const fn has_scc(&self) -> bool {
        self.scalars & SCC != 0
    }

    /// Takes out the lowest `count` SGPRs in a row that one operand can name, and gives the first.
    pub fn take_sgprs(&mut self, count: u8) -> Option<u16> {
        let start = lowest_run(self.sgprs(), count, u16::from(count).next_power_of_two().min(4))?;
        self.scalars &= !(first(count.into()) << start);
        Some(start)
    }

    /// The same for VGPRs.
    pub fn take_vgprs(&mut self, count: u8) -> Option<u16> {
        let start = lowest_run(self.vgprs(), count, self.vgpr_alignment.min(count.into()))?;
        let (below, through) = (first_vgprs(start), first_vgprs(start + u16::from(count)));
        self.vgprs = [0, 1].map(|half| self.vgprs[half] & (below[half] | !through[half]));
        Some(start)
    }

    /// The first of the three SGPRs that a long jump takes, with none of `taken`.
    pub(super) fn for_a_jump(self, taken: Scalars) -> Option<u16> {
        lowest_run(FreeRegisters { scalars: self.scalars & !taken, ..self }.sgprs(), 3, 2)
    }
}

fn lowest_run(numbers: impl Iterator<Item = u16>, count: u8, alignment: u16) -> Option<u16> {
    let (mut start, mut end) = (0, 0);
    for number in numbers.filter(|_| count > 0) {
        start = if number == end { start } else { number };
        end = number + 1;
        if start.next_multiple_of(alignment) + u16::from(count) <= end {
            return Some(start.next_multiple_of(alignment));
        }
    }
    None
}

/// What a function may still read, before each of its instructions.
#[derive(Debug, Default)]
pub(super) struct Live {
    addresses: Vec<u64>,
    scalars: Vec<Scalars>,
    /// Empty where the function has calls or subroutines, which the analysis of lanes does not follow.
    vgprs: Vec<[u128; 2]>,
    /// Where an operand's number is not that of a VGPR which the wave has.
    lacks_vgprs: Vec<bool>,
}

impl Live {
    /// `others` is what is used by the functions that it may call or return to.
    pub(super) fn new(
        disassembler: &Disassembler,
        code: &[u8],
        address: u64,
        is_kernel: bool,
        others: Usage,
    ) -> Result<Live, AnalysisError> {
        let (flow, subtarget) =
            (ControlFlow::new(disassembler, code, address)?, disassembler.subtarget());
        let (steps, blocks) = (flow.instructions(), flow.blocks());
        let is_direct = |it: &Block| {
            matches!(
                it.flow(),
                Flow::Next | Flow::End | Flow::Jump(Some(_)) | Flow::Conditional(Some(_))
            )
        };
        let is_plain = is_kernel && blocks.iter().all(|it| is_direct(it) && it.gap().is_none());

        let mut is_given_back = false;
        let lacks_vgprs = steps.iter().map(|step| {
            let Some(it) = step.instruction() else { return true };
            let (plain, lacks) =
                (it.instruction(), is_given_back || it.vgpr_msbs() != VgprMsbs::ZERO);
            let gives_back =
                plain.mnemonic() == "s_sendmsg" && plain.immediate() == Some(FREES_VGPRS);
            is_given_back |= gives_back && subtarget.generation().at_least(Generation::Gfx11);
            is_given_back &= plain.flow().may_go_on();
            lacks
        });
        Ok(Live {
            addresses: steps.iter().map(Disassembled::address).collect(),
            scalars: live_scalars(&flow, first(others.sgprs) | VCC | SCC),
            vgprs: if is_plain { Liveness::vgpr_sets(&flow)? } else { Vec::new() },
            lacks_vgprs: lacks_vgprs.collect(),
        })
    }

    pub(super) fn free_at(
        &self,
        address: u64,
        usage: Usage,
        subtarget: &Subtarget,
    ) -> Option<FreeRegisters> {
        let index = self.addresses.binary_search(&address).ok()?;
        let vgprs = self.vgprs.get(index).copied().unwrap_or(first_vgprs(usage.vgprs));
        let usage = Usage { hides_vgprs: usage.hides_vgprs || self.lacks_vgprs[index], ..usage };
        Some(FreeRegisters::without(self.scalars[index], vgprs, usage, subtarget))
    }
}

/// What an instruction reads, and what it replaces.
fn effect(step: &Disassembled, subtarget: &Subtarget) -> (Scalars, Scalars) {
    let Some(it) = step.instruction() else { return (Scalars::MAX, 0) };
    // A trap handler may be given the queue in `s[0:1]`.
    let (mut read, mut written) =
        (if it.instruction().mnemonic() == "s_trap" { 0b11 } else { 0 }, 0);
    for access in it.accesses().iter() {
        let bits = match access.register() {
            Register::SRC_SCC => SCC,
            Register::SRC_VCCZ => VCC,
            other => scalars(other, subtarget) & !SCC,
        };
        *if access.kind() == AccessKind::Write { &mut written } else { &mut read } |= bits;
    }
    (read, written)
}

/// `outside` is what other functions may read.
fn live_scalars(flow: &ControlFlow, outside: Scalars) -> Vec<Scalars> {
    let (steps, blocks) = (flow.instructions(), flow.blocks());
    let effects = Vec::from_iter(steps.iter().map(|it| effect(it, flow.subtarget())));
    // Where control goes that the graph lacks, it may come back into this function anywhere.
    let anywhere = effects.iter().fold(outside, |all, it| all | it.0);
    let mut before = vec![Vec::new(); blocks.len()];
    for (number, block) in blocks.iter().enumerate() {
        block.runs_next().chain(block.resumes()).for_each(|next| before[next].push(number));
    }

    let (mut live, mut is_due) = (vec![0; steps.len()], vec![true; blocks.len()]);
    let mut due = Vec::from_iter(0..blocks.len());
    while let Some(number) = due.pop() {
        let block = &blocks[number];
        is_due[number] = false;
        let beyond = match block.flow() {
            _ if block.gap().is_some() => anywhere,
            Flow::Jump(None) | Flow::Return if block.is_open() => anywhere,
            Flow::Call(_) if block.resumes().is_some() => outside,
            _ => 0,
        };
        let (own, after) = (block.instructions(), block.runs_next().chain(block.resumes()));
        let (old, mut state) = (
            live[own.start],
            after.fold(beyond, |all, it| all | live[blocks[it].instructions().start]),
        );
        for index in own.rev() {
            state = state & !effects[index].1 | effects[index].0;
            live[index] = state;
        }
        if state != old {
            due.extend(
                before[number].iter().filter(|&&it| !core::mem::replace(&mut is_due[it], true)),
            );
        }
    }
    live
}
