//! The short way through a layout.
//!
//! Most instructions have no modifier, lie in two words, and have only registers, small numbers and
//! one 32-bit literal. A [`Sketch`] of one fits in the host's registers, and is made from [`Port`]s
//! with no call. It stops at the first operand that is anything else, and a
//! [`Draft`](super::draft::Draft) goes on from there.

use super::arg::{Arg, What};
use super::layout::Layout;
use super::owned::{OwnedInstruction, Patch};
use super::port::Port;
use crate::Subtarget;
use crate::isa::register::value::Register;
use crate::isa::rows::form::{OFF, Shape, kind};
use crate::isa::rows::sort::RARE;

/// An instruction's first operands, in place.
#[derive(Clone, Copy)]
pub(super) struct Sketch {
    /// How many.
    pub(super) count: usize,
    /// Their bits in the first two words.
    pub(super) low: u64,
    /// No literal is zero, which is an inline constant. So zero means that there is none.
    pub(super) literal: u32,
    /// No fewer than the scalar values that they read.
    pub(super) scalars: u32,
}

impl Sketch {
    pub(super) const EMPTY: Sketch = Sketch { count: 0, low: 0, literal: 0, scalars: 0 };

    /// `slots` has the number of each operand's slot.
    #[inline(always)]
    pub(super) const fn of(slots: &[[u8; 2]], args: &[Arg], on: &Subtarget) -> Sketch {
        let mut sketch = Sketch::EMPTY;
        let Some((operands, _)) = args.split_at_checked(slots.len()) else { return sketch };
        while sketch.count < slots.len() {
            let (port, arg) = (Port::numbered(slots[sketch.count]), &operands[sketch.count]);
            let mut code = arg.code;
            if arg.sorts & port.stops != 0 {
                let kind = arg.kinds & port.kinds;
                if kind == 0 {
                    break;
                } else if let What::Integer(value) = arg.what {
                    if kind == kind::SHORT {
                        code = value as u16;
                    } else if sketch.literal == 0 {
                        (code, sketch.literal) = (255, value as u32);
                        sketch.scalars = sketch.scalars.wrapping_add(1);
                    } else {
                        break;
                    }
                } else if kind == kind::NULL {
                    let Some(own) = Register::NULL.bits(on) else { break };
                    code = own;
                }
            }
            sketch.low |= port.place(code);
            sketch.scalars = sketch.scalars.wrapping_add(arg.sorts & port.on_bus);
            sketch.count += 1;
        }
        sketch
    }

    /// Whether it has stopped at an operand that a draft would surely refuse too.
    #[inline(always)]
    pub(super) const fn is_refused(&self, layout: &Layout<'static>, args: &[Arg]) -> bool {
        let Some(slot) = layout.operands().nth(self.count) else { return false };
        let Some((_, [arg, ..])) = args.split_at_checked(self.count) else { return true };
        match arg.what {
            What::Register(_) if arg.sorts & RARE == 0 => arg.sorts & slot.wanted.refuses != 0,
            What::Register(named) if arg.kinds != 0 => {
                slot.wanted.members.wrapping_shr(named.first as u32) & 1 == 0
            }
            What::Off => slot.wanted.members & OFF == 0,
            _ => false,
        }
    }

    /// Whether nothing is left to put in place or to check.
    #[inline(always)]
    pub(super) const fn is_whole(&self, shape: &Shape, args: &[Arg]) -> bool {
        self.count == args.len()
            && self.count == shape.plain as usize
            && self.scalars <= shape.bus.room as u32
    }

    /// The instruction, if it [`is_whole`](Self::is_whole).
    #[inline(always)]
    pub(super) const fn finish(&self, layout: &Layout, on: &Subtarget) -> OwnedInstruction {
        let shape = layout.shape;
        let (first, second) =
            (layout.word | self.low as u32, shape.words[0] | (self.low >> 32) as u32);
        let (second, third, size, patch) = match (self.literal, shape.size) {
            (0, size) => (second, 0, size, Patch::of(shape)),
            (literal, 4) => (literal, 0, 8, Patch::Literal32),
            (literal, _) => (second, literal, 12, Patch::Literal32),
        };
        OwnedInstruction::new(&[first, second, third, 0, 0, 0, 0, 0], size, patch, on)
    }
}
