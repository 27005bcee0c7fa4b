//! What each instruction does to vector registers and to masks of lanes.

use alloc::vec::Vec;
use core::ops::Range;

use crate::RegisterFile;
use crate::analysis::flow::ControlFlow;
use crate::isa::{AccessKind, Category, FullInstruction, OperandName, Register, Value};
use crate::operand::ConstantType;

/// Where lanes are kept: an SGPR by its number, or one of these. In wave64 each is a pair.
pub(super) type Mask = u8;
const VCC: Mask = 106;
pub(super) const EXEC: Mask = 108;
/// The old `exec`, within an instruction that saves it.
const SAVED: Mask = 110;
pub(super) const NO_LANES: Mask = 112;
pub(super) const ALL_LANES: Mask = 114;
/// Lanes that we cannot follow.
pub(super) const ANY_LANES: Mask = 116;

/// A run of halves of vector registers. The AGPRs start at [`Halves::AGPRS`].
#[derive(Clone, Copy)]
pub(super) struct Halves {
    pub(super) start: u16,
    pub(super) end: u16,
}

impl Halves {
    pub(super) const AGPRS: u16 = 4096;

    /// What is left of it without `kept`, which is all of it or lies at one end.
    fn without(self, kept: Halves) -> Halves {
        match kept.start <= self.start {
            true => Halves { start: kept.end.clamp(self.start, self.end), ..self },
            false => Halves { end: kept.start.min(self.end), ..self },
        }
    }
}

/// How a mask is made of two others.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum How {
    /// It has the lanes that both have.
    And,
    /// It has the lanes that either has.
    Or,
    /// It has some of those.
    PartOfOr,
}

/// A write of scalar registers.
#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub(super) to: Mask,
    pub(super) dwords: u8,
    pub(super) how: How,
    pub(super) from: [Mask; 2],
    /// Whether it writes `exec` while that is whole.
    pub(super) ends_whole: bool,
}

impl Assignment {
    /// Masks that have all of its lanes between them.
    pub(super) fn sources(&self) -> [Mask; 2] {
        let [a, b] = self.from;
        match self.how {
            How::And if matches!(b, EXEC | SAVED) => [b, NO_LANES],
            How::And if matches!(a, EXEC | SAVED) => [a, NO_LANES],
            How::And => [a.min(b), NO_LANES],
            How::Or | How::PartOfOr => [a, b],
        }
    }
}

/// An instruction's events come in this order.
#[derive(Clone, Copy)]
pub(super) enum Event {
    Start,
    Read(Halves),
    /// A read that pays no heed to `exec`, as `v_readlane_b32` does.
    ReadAnyLane {
        halves: Halves,
        is_whole: bool,
    },
    Write {
        halves: Halves,
        replaced: Halves,
    },
    Assign(Assignment),
}

pub(super) struct Events {
    pub(super) all: Vec<Event>,
    /// Each block's part of them.
    pub(super) blocks: Vec<Range<usize>>,
    /// One past the highest VGPR that is named, and the same for AGPRs.
    pub(super) named: [u16; 2],
    /// The writes of the instruction at hand, which wait until its reads are in.
    writes: Vec<Event>,
}

impl Events {
    pub(super) fn new(flow: &ControlFlow) -> Events {
        let all = Vec::with_capacity(4 * flow.instructions().len());
        let mut events = Events { all, blocks: Vec::new(), named: [0; 2], writes: Vec::new() };
        for block in flow.blocks() {
            let start = events.all.len();
            for step in &flow.instructions()[block.instructions()] {
                events.all.push(Event::Start);
                step.instruction().iter().for_each(|instruction| events.add(instruction));
            }
            events.blocks.push(start..events.all.len());
        }
        events
    }

    fn add(&mut self, instruction: &FullInstruction) {
        let (first, mut heeds_exec) = (self.all.len(), false);
        let mut scalars = heapless::Vec::<(Mask, u8), 4>::new();
        instruction.for_each_access(|access| {
            let register = access.register();
            let file = match register.file() {
                RegisterFile::Vgpr => 0,
                RegisterFile::Agpr => 1,
                _ if access.kind() == AccessKind::Write => {
                    mask(register)
                        .into_iter()
                        .for_each(|it| _ = scalars.push((it, register.dwords())));
                    return;
                }
                _ => return heeds_exec |= access.operand().is_none(),
            };
            let ((start, end), offset) = (register.halves(), file * Halves::AGPRS);
            let named = &mut self.named[usize::from(file)];
            *named = (*named).max(end.div_ceil(2) as u16);
            let halves = Halves { start: offset + start as u16, end: offset + end as u16 };
            match (access.kind(), self.writes.last_mut()) {
                (AccessKind::Read, _) => self.all.push(Event::Read(halves)),
                (AccessKind::Keep, Some(Event::Write { replaced, .. })) => {
                    *replaced = replaced.without(halves)
                }
                _ => self.writes.push(Event::Write { halves, replaced: halves }),
            }
        });
        if !heeds_exec {
            for event in &mut self.all[first..] {
                if let Event::Read(halves) = *event {
                    *event = Event::ReadAnyLane { halves, is_whole: false };
                }
            }
        }
        while let Some(write) = self.writes.pop() {
            self.all.push(write);
        }
        if !scalars.is_empty() {
            self.assign(instruction, &scalars, heeds_exec);
        }
    }

    fn assign(&mut self, instruction: &FullInstruction, outputs: &[(Mask, u8)], heeds_exec: bool) {
        use How::{And, Or, PartOfOr};
        let mut push = |(to, dwords): (Mask, u8), (how, from)| {
            self.all.push(Event::Assign(Assignment { to, dwords, how, from, ends_whole: false }));
        };
        let (category, mnemonic) =
            (instruction.opcode().category(), instruction.instruction().mnemonic());
        let (a, b) =
            (|| source(instruction, OperandName::SRC0), || source(instruction, OperandName::SRC1));
        let stem =
            mnemonic.strip_suffix("_b64").or(mnemonic.strip_suffix("_b32")).unwrap_or_default();
        let unknown = (And, [ANY_LANES; 2]);

        if let (Some(stem), &[saved, exec]) = (stem.strip_suffix("_saveexec"), outputs) {
            push((SAVED, exec.1), (And, [EXEC; 2]));
            push(
                exec,
                match stem {
                    "s_and" => (And, [SAVED, a()]),
                    "s_andn1" | "s_and_not0" => (And, [SAVED, ANY_LANES]),
                    "s_andn2" | "s_and_not1" => (And, [a(), ANY_LANES]),
                    "s_or" => (Or, [SAVED, a()]),
                    "s_xor" => (PartOfOr, [SAVED, a()]),
                    _ => unknown,
                },
            );
            return push(saved, (And, [SAVED; 2]));
        }
        let origin = match stem {
            "v_readfirstlane" => unknown,
            // A comparison or a carry is 0 in each lane that is off.
            _ if category == Category::Vector && heeds_exec && !mnemonic.starts_with("v_s_") => {
                (And, [EXEC, ANY_LANES])
            }
            "s_mov" => (And, [a(); 2]),
            "s_and" => (And, [a(), b()]),
            "s_andn2" | "s_and_not1" => (And, [a(), ANY_LANES]),
            "s_or" => (Or, [a(), b()]),
            "s_xor" | "s_cselect" => (PartOfOr, [a(), b()]),
            _ => unknown,
        };
        outputs.iter().for_each(|&output| push(output, origin));
    }
}

fn mask(register: Register) -> Option<Mask> {
    match register.file() {
        RegisterFile::Sgpr => {
            let first = register.index()?;
            (first + u16::from(register.dwords()) <= VCC.into()).then_some(first as Mask)
        }
        _ if register.overlaps(Register::EXEC) => {
            Some(EXEC + u8::from(register == Register::EXEC_HI))
        }
        _ if register.overlaps(Register::VCC) => Some(VCC + u8::from(register == Register::VCC_HI)),
        _ => None,
    }
}

fn source(instruction: &FullInstruction, name: OperandName) -> Mask {
    match instruction.operand(name).map(|operand| operand.value()) {
        Some(Value::Register(register)) => mask(register).unwrap_or(ANY_LANES),
        Some(Value::Constant(constant)) => match constant.value(ConstantType::I64) {
            0 => NO_LANES,
            u64::MAX => ALL_LANES,
            _ => ANY_LANES,
        },
        _ => ANY_LANES,
    }
}

/// A bit for each of `count` scalar registers from `first`.
pub(super) fn run_of(first: Mask, count: u8) -> u128 {
    ((1 << count) - 1) << first
}
