//! The constant bus, through which a vector instruction reads its scalar registers and its literal.

use super::arg::{Arg, What};
use super::constant::{self, Constant};
use super::draft::Fault;
use super::error::Cause;
use super::layout::Slots;
use crate::Subtarget;
use crate::isa::register::value::Register;
use crate::isa::rows::form::{Role, Shape, rule};
use crate::isa::rows::sort::SCALAR;

/// Counts exactly: a register that is read twice takes the bus once, and so does a literal unless
/// it is read in two widths.
#[inline(never)]
pub(super) const fn check(
    shape: &Shape,
    mut slots: Slots,
    args: &[Arg],
    on: &Subtarget,
) -> Result<(), Fault> {
    // `v_writelane_b32` reads its lane from `m0` by another way.
    if shape.rules & rule::LANE_BY_M0 != 0
        && let [_, _, Arg { what: What::Register(lane), .. }, ..] = args
        && lane.is(Register::M0)
    {
        return Ok(());
    }
    let (mut read, mut has_literal) = ([shape.bus.implied, None, None], [false; 2]);
    let (mut rest, mut index, mut count) = (args, 0u8, 0u8);
    while let (Some(slot), [arg, later @ ..]) = (slots.next(), rest) {
        let is_new = match (arg.as_register(), slot.wanted.role) {
            (Some(register), _) if arg.sorts & SCALAR != 0 && slot.on_bus != 0 => {
                let is_new = !is_among(register, &read);
                if is_new {
                    read[1 + count as usize % 2] = Some(register);
                }
                is_new
            }
            (None, role) => match constant::encode(arg, &slot.wanted, on) {
                Ok(Constant { size: 1.., .. }) => {
                    let is_wide = match role {
                        Role::Source(source) => source.dwords > 1,
                        role => matches!(role, Role::Literal(value) if value.bit_width() == 64),
                    };
                    !core::mem::replace(&mut has_literal[is_wide as usize], true)
                }
                _ => false,
            },
            _ => false,
        };
        count = count.wrapping_add(is_new as u8);
        if count > shape.bus.room {
            return Err((
                Cause::Bus(shape.bus.room.wrapping_add(read[0].is_some() as u8), read[0]),
                index,
            ));
        }
        (rest, index) = (later, index.wrapping_add(1));
    }
    Ok(())
}

const fn is_among(register: Register, mut others: &[Option<Register>]) -> bool {
    while let [other, rest @ ..] = others {
        if matches!(other, Some(other) if other.is(register)) {
            return true;
        }
        others = rest;
    }
    false
}
