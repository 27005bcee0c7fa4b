//! An instruction while its arguments are put in place.

use super::arg::{Arg, What};
use super::constant::{self, Constant};
use super::error::Cause;
use super::layout::{Layout, Slots};
use super::owned::{OwnedInstruction, Patch};
use super::port::VCC_CODE;
use super::sketch::Sketch;
use super::{bus, rules};
use crate::isa::kinds::operand::ValueType;
use crate::isa::register::value::Register;
use crate::isa::rows::form::{
    Notation, OFF, Packing, Role, Shape, Slot, Source, Wanted, Words, rule, takes,
};
use crate::isa::rows::piece::code;
use crate::isa::rows::sort::{INLINE, RARE, SIGNS};
use crate::operand::ExportTarget;
use crate::{RegisterFile, Subtarget};

/// A cause, and the argument that it is about.
pub(super) type Fault = (Cause, u8);

pub(super) struct Draft {
    words: Words,
    literal: u64,
    /// The literal's bytes, or zero.
    literal_size: u8,
    /// Whether it stands for a value that is not known yet.
    is_later: bool,
    /// No fewer than the scalar values that its sources read.
    scalars: u8,
    /// A bit for each modifier that has been given.
    given: u16,
}

impl Draft {
    #[inline(always)]
    pub(super) const fn new(layout: &Layout, sketch: &Sketch) -> Draft {
        let (Sketch { low, literal, scalars, .. }, [a, b, c]) = (*sketch, layout.shape.words);
        let words = [layout.word | low as u32, a | (low >> 32) as u32, b, c, 0, 0, 0, 0];
        let literal_size = if literal == 0 { 0 } else { 4 };
        Draft {
            words,
            literal: literal as u64,
            literal_size,
            is_later: false,
            scalars: scalars as u8,
            given: 0,
        }
    }

    #[inline(always)]
    pub(super) const fn put_operand(
        &mut self,
        slot: &Slot,
        arg: &Arg,
        on: &Subtarget,
    ) -> Result<(), Cause> {
        let value = attempt!(self.value(slot, arg, on));
        self.put(slot, arg, value);
        Ok(())
    }

    /// Puts an operand that fits in place. `value` is its code in this slot.
    #[inline(always)]
    pub(super) const fn put(&mut self, slot: &Slot, arg: &Arg, value: u32) {
        self.scalars = self.scalars.wrapping_add(arg.sorts as u8 & slot.on_bus);
        slot.scatter(value, &mut self.words);
    }

    /// What the slot's wires must hold. It notes any literal.
    #[inline(always)]
    const fn value(&mut self, slot: &Slot, arg: &Arg, on: &Subtarget) -> Result<u32, Cause> {
        let wanted = &slot.wanted;
        if arg.sorts & wanted.refuses == 0 {
            return Ok(arg.code as u32);
        }
        let constant = match (arg.what, wanted.role) {
            (What::Integer(value), Role::Number(notation)) if arg.is_bare() => {
                return number(value, notation, wanted, on);
            }
            (What::Integer(value), _) if arg.is_bare() && wanted.takes_any_dword() => {
                attempt!(constant::dword(value, on))
            }
            (What::Register(_), _) if arg.sorts & RARE == 0 => return Err(Cause::Operand),
            (What::Register(register), _) => return rare_register(register, arg, wanted, on),
            (What::Off, Role::Source(source)) if wanted.members & OFF != 0 && arg.code == 0 => {
                let is_export = matches!(source.packing, Packing::Export);
                return Ok(if is_export { code::VECTOR | code::ENABLED } else { 0 });
            }
            (What::Later, Role::Number(Notation::Branch)) if arg.code == 0 => return Ok(0),
            (What::Later, Role::Number(_)) => return Err(Cause::NotKnownYet),
            (What::Modifier { .. }, _) => return Err(Cause::TooFew),
            (What::Nothing, _) => return Err(Cause::NoSuchRegister),
            (What::Off, _) | (_, Role::Number(_) | Role::Modifier(..)) => {
                return Err(Cause::Operand);
            }
            _ => attempt!(constant::encode(arg, wanted, on)),
        };
        let Constant { code, literal, size } = constant;
        if size != 0 {
            let is_later = matches!(arg.what, What::Later);
            if self.literal_size != 0
                && (is_later
                    || self.is_later
                    || literal != self.literal
                    || size != self.literal_size)
            {
                return Err(Cause::SecondLiteral);
            }
            (self.literal, self.literal_size, self.is_later) = (literal, size, is_later);
            self.scalars = self.scalars.wrapping_add(1);
        }
        Ok(code as u32)
    }

    /// `bit` is the slot's in `Shape::required`.
    #[inline(always)]
    pub(super) const fn put_modifier(
        &mut self,
        slot: &Slot,
        bit: u16,
        arg: &Arg,
    ) -> Result<(), Cause> {
        let (What::Modifier { field, bits, .. }, Role::Modifier(own, default)) =
            (arg.what, slot.wanted.role)
        else {
            return Err(Cause::TooMany);
        };
        if field != own || arg.sorts & slot.wanted.refuses != RARE || arg.code != 0 {
            return Err(Cause::Modifier);
        } else if self.given & bit != 0 {
            return Err(Cause::Repeated);
        } else if !slot.wanted.has(bits) {
            return Err(Cause::Range);
        }
        self.given |= bit;
        // A source may have set a bit already, as `.h` does that of `op_sel`.
        match default {
            0 => slot.scatter(bits as u32, &mut self.words),
            _ => slot.change(default as u32, bits as u32, &mut self.words),
        }
        Ok(())
    }

    /// The first modifier that must be given and has not been, as its place among them.
    #[inline(always)]
    pub(super) const fn missing(&self, layout: &Layout) -> Option<u8> {
        match layout.shape.required & !self.given {
            0 => None,
            missing => Some(missing.trailing_zeros() as u8),
        }
    }

    /// Whether [`check`](Self::check) has anything to do.
    #[inline(always)]
    pub(super) const fn needs_check(&self, shape: &Shape) -> bool {
        self.scalars > shape.bus.room || shape.rules & !rule::FACTS != 0
    }

    /// Checks what ties the arguments together. `slots` are those of the operands.
    #[inline(always)]
    pub(super) const fn check(
        &mut self,
        layout: &Layout,
        slots: Slots,
        args: &[Arg],
        on: &Subtarget,
    ) -> Result<(), Fault> {
        if self.scalars > layout.shape.bus.room {
            attempt!(bus::check(layout.shape, slots, args, on));
        }
        rules::check(layout, slots, args, &mut self.words, on)
    }

    #[inline(always)]
    pub(super) const fn finish(&mut self, shape: &Shape, on: &Subtarget) -> OwnedInstruction {
        let mut patch = Patch::of(shape);
        if self.literal_size != 0 {
            let end = shape.size as usize / 4;
            self.words[end % 8] = self.literal as u32;
            self.words[(end + 1) % 8] = (self.literal >> 32) as u32;
            patch = if self.literal_size == 8 { Patch::Literal64 } else { Patch::Literal32 };
        }
        OwnedInstruction::new(&self.words, shape.size.wrapping_add(self.literal_size), patch, on)
    }
}

impl Wanted {
    /// Whether it is a 32-bit source with inline constants and a literal, as most are.
    #[inline(always)]
    pub(super) const fn takes_any_dword(&self) -> bool {
        let Role::Source(Source { value, takes, .. }) = self.role else { return false };
        matches!(value, None | Some(ValueType::I32 | ValueType::F32))
            && takes & takes::LITERAL != 0
            && self.refuses & INLINE == 0
    }

    /// Whether a number or a modifier may have this value.
    #[inline(always)]
    pub(super) const fn has(&self, value: i64) -> bool {
        if (value as u64) < 32 && self.members >> value & 1 == 0 {
            return false;
        }
        self.min as i64 <= value && value <= self.max as i64
    }
}

#[inline(always)]
const fn number(
    value: i64,
    notation: Notation,
    wanted: &Wanted,
    on: &Subtarget,
) -> Result<u32, Cause> {
    if !wanted.has(value) {
        return Err(Cause::Range);
    }
    if let Notation::ExportTarget = notation
        && !matches!(ExportTarget::from_bits(value as u8), Some(target) if target.is_supported(on))
    {
        return Err(Cause::Lacks);
    }
    Ok(value as u32)
}

/// A register whose code depends on the processor.
#[inline(always)]
const fn rare_register(
    register: Register,
    arg: &Arg,
    wanted: &Wanted,
    on: &Subtarget,
) -> Result<u32, Cause> {
    let Register { file, first, .. } = register;
    match file {
        RegisterFile::Named => named_register(register, arg, wanted, on),
        _ if Register::new(file, first, register.dwords()).is_none() => Err(Cause::NoSuchRegister),
        _ if !matches!(wanted.role, Role::Source(_)) => Err(Cause::Operand),
        RegisterFile::Vgpr | RegisterFile::Agpr => Err(Cause::PastV255),
        _ => match register.bits(on) {
            None => Err(Cause::Lacks),
            Some(_) if arg.sorts & wanted.refuses != RARE || register.half().is_some() => {
                Err(Cause::Operand)
            }
            Some(bits) => Ok(bits as u32 | arg.signs()),
        },
    }
}

#[inline(always)]
const fn named_register(
    register: Register,
    arg: &Arg,
    wanted: &Wanted,
    on: &Subtarget,
) -> Result<u32, Cause> {
    let Role::Source(source) = wanted.role else { return Err(Cause::Operand) };
    let row = register.first;
    let bits = if row == Register::VCC.first || row == Register::VCC_LO.first {
        if let Packing::OrVcc = source.packing {
            code::MEANS_VCC
        } else {
            VCC_CODE as u32 | arg.signs()
        }
    } else if let Some(bits) = register.bits(on) {
        bits as u32 | arg.signs()
    } else {
        return Err(Cause::Lacks);
    };
    let fits =
        wanted.members.wrapping_shr(row as u32) & 1 != 0 && arg.sorts & wanted.refuses & SIGNS == 0;
    if fits { Ok(bits) } else { Err(Cause::Operand) }
}
