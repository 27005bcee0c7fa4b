//! Which part of a register an operand touches, where its opcode or a field picks one. The rules
//! are those of AMD's ISA guides for SDWA, DPP, `op_sel` and the `d16` accesses.

use super::full::FullInstruction;
use crate::isa::operands::OperandName as Name;
use crate::isa::register::value::{Half, Register};
use crate::isa::rows::effect::{Effect, Output, flag};
use crate::isa::tables::operand_names::{BANK_MASK, BOUND_CTRL, LWE, ROW_MASK, TFE};
use crate::{RegisterFile, Setting};

/// What may outlive a write.
#[derive(Clone, Copy)]
pub(super) enum Stays {
    Nothing,
    Half(Half),
    /// Any bit, in any lane.
    Any,
}

/// SDWA's selectors are the four bytes, the two halves, and this.
const WHOLE_DWORD: i32 = 6;
/// The `dst_unused` that leaves the rest of the register alone.
const PRESERVE: i32 = 2;

fn field(instruction: &FullInstruction, name: Name) -> Option<i32> {
    instruction.operand(name)?.field()
}

fn half_if(is_high: bool) -> Half {
    if is_high { Half::High } else { Half::Low }
}

fn half_selected(selector: i32) -> Option<Half> {
    (selector < WHOLE_DWORD).then(|| half_if(matches!(selector, 2 | 3 | 5)))
}

/// Half of a whole VGPR. Any other register stays as it is.
fn half_of(register: Register, half: Half) -> Register {
    let is_whole_vgpr = register.file == RegisterFile::Vgpr && register.width == 1;
    register.with_half(half).filter(|_| is_whole_vgpr).unwrap_or(register)
}

/// The part of `register` that the input `name` reads.
#[inline(always)]
pub(super) fn part_read(
    it: &FullInstruction,
    effect: &Effect,
    name: u8,
    register: Register,
) -> Register {
    const PICKS: u32 =
        flag::STORES_LOW | flag::STORES_HIGH | flag::SDWA | flag::PACKED | flag::SELECTS_HALF;
    if effect.has(PICKS) {
        picked_input(it, effect, Name(name), register).unwrap_or(register)
    } else {
        register
    }
}

#[inline(never)]
fn picked_input(
    it: &FullInstruction,
    effect: &Effect,
    name: Name,
    register: Register,
) -> Option<Register> {
    if effect.has(flag::STORES_LOW | flag::STORES_HIGH) {
        let is_data = name == Name::VDATA || name == Name::DATA0;
        return is_data.then(|| half_of(register, half_if(effect.has(flag::STORES_HIGH))));
    }
    let source = [Name::SRC0, Name::SRC1, Name::SRC2].iter().position(|own| *own == name)?;
    if effect.has(flag::SDWA) {
        let selector = field(it, *[Name::SRC0_SEL, Name::SRC1_SEL].get(source)?)?;
        return Some(half_of(register, half_selected(selector)?));
    }
    let bit = |name| Some(field(it, name)? >> source & 1 != 0);
    let is_high = bit(Name::OP_SEL)?;
    // Each of a packed instruction's two results picks a part, but a move's sources feed one each.
    if effect.has(flag::PACKED)
        && !effect.has(flag::PACKED_MOVE)
        && bit(Name::OP_SEL_HI)? != is_high
    {
        return None;
    }
    match register.width {
        2 => Register::new(register.file, register.index()?.checked_add(is_high as u16)?, 1),
        _ => Some(half_of(register, half_if(is_high))),
    }
}

/// The part of `register` that an output gets, and what may stay.
#[inline(always)]
pub(super) fn part_written(
    it: &FullInstruction,
    effect: &Effect,
    output: Output,
    register: Register,
) -> (Register, Stays) {
    const PICKS: u32 =
        flag::DPP16 | flag::SDWA | flag::SELECTS_HALF | flag::MAY_FAIL | flag::INDEXED_OUTPUT;
    match output {
        Output::Written | Output::Updated if !effect.has(PICKS) => (register, Stays::Nothing),
        _ => picked_output(it, effect, output, register),
    }
}

#[inline(never)]
fn picked_output(
    it: &FullInstruction,
    effect: &Effect,
    output: Output,
    register: Register,
) -> (Register, Stays) {
    let number = |name| field(it, Name(name)).unwrap_or(0);
    let one_half = |half| match half_of(register, half) {
        part if part == register => (register, Stays::Nothing),
        part => (part, Stays::Half(half_if(half == Half::Low))),
    };
    // A lane is left alone if it is masked, or if it has no source and may not read zero instead.
    let skips_lanes = effect.has(flag::DPP16)
        && register.file == RegisterFile::Vgpr
        && (number(ROW_MASK) & number(BANK_MASK) != 0xf || number(BOUND_CTRL) == 0);
    let may_fail = effect.has(flag::MAY_FAIL) && number(TFE) | number(LWE) != 0;
    match output {
        _ if skips_lanes || may_fail || effect.has(flag::INDEXED_OUTPUT) => (register, Stays::Any),
        Output::Merged => (register, Stays::Any),
        Output::Exchanged => {
            (Register { width: register.width.div_ceil(2), ..register }, Stays::Nothing)
        }
        Output::Low | Output::High => one_half(half_if(matches!(output, Output::High))),
        Output::LoadedLow | Output::LoadedHigh => {
            let (part, stays) = one_half(half_if(matches!(output, Output::LoadedHigh)));
            match it.subtarget.target_id().sramecc() {
                Setting::On => (register, Stays::Nothing),
                Setting::Any => (register, stays),
                _ => (part, stays),
            }
        }
        _ if effect.has(flag::SELECTS_HALF) => {
            // The destination's bit follows those of the sources.
            let sources = if it.operand(Name::SRC2).is_some() {
                3
            } else {
                1 + it.operand(Name::SRC1).is_some() as u32
            };
            one_half(half_if(number(Name::OP_SEL.0) >> sources & 1 != 0))
        }
        _ if effect.has(flag::SDWA) && number(Name::DST_UNUSED.0) == PRESERVE => {
            let selector = number(Name::DST_SEL.0);
            match half_selected(selector) {
                Some(half) if selector >= 4 => one_half(half),
                Some(half) => (half_of(register, half), Stays::Any),
                None => (register, Stays::Nothing),
            }
        }
        _ => (register, Stays::Nothing),
    }
}
