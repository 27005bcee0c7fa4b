//! Checks many instructions, most of which differ from an earlier one only in their numbers.

use super::arg::{Arg, What};
use super::encoder::Encoder;
use super::error::{Cause, EncodeError};
use super::layout::Layout;
use super::reverse::Arguments;
use crate::RegisterFile;
use crate::isa::disassemble::FullInstruction;
use crate::isa::opcode::Opcode;
use crate::isa::rows::form::{Notation, Role, Slot, rule};
use crate::isa::rows::modifier::Id;
use crate::isa::rows::sort::{INLINE, ODD_ONE, RARE, SCALAR};

/// The rules that compare the numbers of registers, or that change the code.
const COMPARING: u16 = rule::PAIR | rule::ACCUMULATES | rule::IMAGE | rule::COMPRESSES;

/// The bits that tell a vector source from a scalar and a constant, in the common encodings.
const SORT_BITS: u64 = 0xe603_0180_0000_8180;

/// Answers as [`Encoder::check`] does.
pub(crate) struct Checker {
    encoder: Encoder,
    /// Sets of instructions with one opcode and the same sorts, as far as the hash tells, the newest first.
    passed: [[Option<Passed>; 4]; 256],
}

/// An instruction that passed, with the bits of its first three words that had a say in that.
#[derive(Clone, Copy)]
struct Passed {
    opcode: Opcode,
    code: (u64, u32),
    deciding: (u64, u32),
}

impl Checker {
    pub(crate) const fn new(encoder: Encoder) -> Checker {
        Checker { encoder, passed: [[None; _]; _] }
    }

    #[inline(always)]
    pub(crate) fn check(&mut self, instruction: &FullInstruction) -> Result<(), EncodeError> {
        let code = match *instruction.instruction().bytes().as_chunks().0 {
            [a] => (u32::from_le_bytes(a).into(), 0),
            [a, b] => (joined(u32::from_le_bytes(a), u32::from_le_bytes(b)), 0),
            [a, b, c] => {
                (joined(u32::from_le_bytes(a), u32::from_le_bytes(b)), u32::from_le_bytes(c))
            }
            _ => return self.encoder.check(instruction),
        };
        let opcode = instruction.opcode();
        let key = (code.0 & SORT_BITS) ^ (opcode.index() as u64) << 16;
        let place = (key ^ key >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56;
        let set = &mut self.passed[place as usize];
        if !set.iter().flatten().any(|it| {
            it.opcode == opcode
                && (it.code.0 ^ code.0) & it.deciding.0 == 0
                && (it.code.1 ^ code.1) & it.deciding.1 == 0
        }) {
            let passed = Passed { opcode, code, deciding: deciding(&self.encoder, instruction)? };
            *set = [Some(passed), set[0], set[1], set[2]];
        }
        Ok(())
    }
}

#[inline(always)]
const fn joined(low: u32, high: u32) -> u64 {
    low as u64 | (high as u64) << 32
}

/// Checks the instruction, and gives the bits that another must share to pass as well.
#[inline(never)]
fn deciding(encoder: &Encoder, instruction: &FullInstruction) -> Result<(u64, u32), EncodeError> {
    let (_, layout) =
        encoder.locate(instruction.opcode()).ok_or(EncodeError::new(Cause::Unsupported))?;
    let arguments = Arguments::of(instruction, layout);
    arguments.encode(&encoder.subtarget)?;
    let mut free = [0; 8];
    if layout.shape.rules & COMPARING == 0 {
        mark(&layout, arguments.all(), instruction.instruction().bytes(), &mut free);
    }
    // No check reads a literal's value.
    free.iter_mut().skip(usize::from(layout.shape.size / 4)).for_each(|word| *word = u32::MAX);
    Ok((!joined(free[0], free[1]), !free[2]))
}

/// Sets the bits that no check reads.
fn mark(layout: &Layout<'static>, args: &[Arg], code: &[u8], free: &mut [u32; 8]) {
    let listed =
        |mut slots: super::layout::Slots<'static>| core::iter::from_fn(move || slots.next());
    let operands = || listed(layout.operands()).zip(args);
    // The constant bus compares scalar registers.
    let is_alone = operands().filter(|it| it.0.on_bus != 0 && it.1.sorts & SCALAR != 0).count() < 2;
    for (slot, arg) in operands() {
        let bits = match slot.wanted.role {
            Role::Source(_) if arg.sorts & RARE == 0 => in_source(slot, arg, is_alone),
            Role::Number(Notation::ExportTarget) => 0,
            Role::Number(_) => in_number(slot, code),
            _ => 0,
        };
        slot.mark(bits, free);
    }
    let offsets = [Id::OFFSET, Id::OFFSET0, Id::OFFSET1].map(|id| id as u8);
    for slot in listed(layout.modifiers()) {
        if offsets.contains(&slot.wanted.field) && slot.wanted.refuses % 2 == 0 {
            slot.mark(in_number(slot, code), free);
        }
    }
}

/// The bits of a source's code whose change leaves its sorts as they are, for this slot.
fn in_source(slot: &Slot, arg: &Arg, is_alone: bool) -> u32 {
    let What::Register(register) = arg.what else {
        return if arg.sorts & INLINE != 0 && (arg.code as u8) < 192 { 0x3f } else { 0 };
    };
    match (register.file, register.dwords(), register.first) {
        (RegisterFile::Sgpr, 1, ..64) if is_alone => 0x3f,
        (RegisterFile::Sgpr, 2, ..64) if is_alone => 0x3e,
        (RegisterFile::Sgpr, _, ..64) if is_alone => 0x3c,
        (RegisterFile::Vgpr | RegisterFile::Agpr, dwords, first) => match (dwords, first) {
            (1, _) if slot.wanted.refuses & ODD_ONE == 0 => 0x7f,
            (1, _) | (_, ..128) => 0x7e,
            _ => 0,
        },
        _ => 0,
    }
}

/// The low bits of a number, if its slot takes every value that they can have.
fn in_number(slot: &Slot, code: &[u8]) -> u32 {
    let wanted = &slot.wanted;
    let low = (1u64 << (u64::from(wanted.max) + 1).ilog2()) - 1;
    let is_whole = wanted.members == u32::MAX && wanted.min <= 0;
    if is_whole && u64::from(slot.gather(code)) <= low { low as u32 } else { 0 }
}
