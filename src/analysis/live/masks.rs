//! What each instruction does to masks of lanes.

use crate::RegisterFile;
use crate::analysis::flow::ControlFlow;
use crate::isa::{Category, FullInstruction, OperandName, Register, Value};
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

/// How many scalar registers a mask takes.
pub(super) fn dwords(flow: &ControlFlow) -> u8 {
    (flow.subtarget().wave_size().lanes() / 32) as u8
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
}

impl Assignment {
    /// A bit for each mask that it writes some of.
    #[inline]
    pub(super) fn masks(&self, mask_dwords: u8) -> u128 {
        let first = self.to & !(mask_dwords - 1);
        run_of(first, self.to - first + self.dwords)
    }

    /// Those, [folded], whatever the size of a mask.
    #[inline]
    pub(super) fn folded(&self) -> u64 {
        ((1u64 << (self.to % 2 + self.dwords)) - 1).rotate_left((self.to & !1).into())
    }

    /// Whether what it makes could have every lane.
    #[inline]
    pub(super) fn may_make_whole(&self) -> bool {
        match self.how {
            How::And => !self.from.contains(&ANY_LANES),
            How::Or => true,
            How::PartOfOr => false,
        }
    }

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

/// Gives `take` the assignments of an instruction that writes `outputs`, each with its dwords, in order.
#[inline]
pub(super) fn assignments(
    instruction: &FullInstruction,
    outputs: &[(Mask, u8)],
    heeds_exec: bool,
    mut take: impl FnMut(Assignment),
) {
    use How::{And, Or, PartOfOr};
    let mut give =
        |(to, dwords): (Mask, u8), (how, from)| take(Assignment { to, dwords, how, from });
    let (category, mnemonic) =
        (instruction.opcode().category(), instruction.instruction().mnemonic());
    let (a, b) =
        (|| source(instruction, OperandName::SRC0), || source(instruction, OperandName::SRC1));
    let stem = mnemonic.strip_suffix("_b64").or(mnemonic.strip_suffix("_b32")).unwrap_or_default();
    let unknown = (And, [ANY_LANES; 2]);

    if let (Some(stem), &[saved, exec]) = (stem.strip_suffix("_saveexec"), outputs) {
        give((SAVED, exec.1), (And, [EXEC; 2]));
        give(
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
        return give(saved, (And, [SAVED; 2]));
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
    outputs.iter().for_each(|&output| give(output, origin));
}

/// The mask that starts where `register` does.
#[inline(always)]
pub(super) fn of(register: Register) -> Option<Mask> {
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
        Some(Value::Register(register)) => of(register).unwrap_or(ANY_LANES),
        Some(Value::Constant(constant)) => match constant.value(ConstantType::I64) {
            0 => NO_LANES,
            u64::MAX => ALL_LANES,
            _ => ANY_LANES,
        },
        _ => ANY_LANES,
    }
}

/// A set of masks in one word, for a quick test that two sets do not meet.
#[inline]
pub(super) fn folded(masks: u128) -> u64 {
    masks as u64 | (masks >> 64) as u64
}

/// A bit for each of `count` scalar registers from `first`.
#[inline]
pub(super) fn run_of(first: Mask, count: u8) -> u128 {
    u128::from((1u64 << count) - 1) << first
}
