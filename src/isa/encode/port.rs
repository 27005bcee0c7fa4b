//! What the commonest arguments need of a slot, worked out while the crate compiles.

use crate::isa::register::value::Register;
use crate::isa::rows::form::{Notation, OFF, Packing, Role, Slot, kind};
use crate::isa::rows::piece::code;
use crate::isa::rows::sort;
use crate::isa::tables::forms::SLOTS;

/// The codes of `vcc` and `exec`, and of their low dwords, on every processor.
pub(super) const VCC_CODE: u16 = 106;
const EXEC_CODE: u16 = 126;

/// A named register's kind, if it has one, and its code if that never changes.
#[inline(always)]
pub(super) const fn named(row: u16) -> (u8, u16) {
    match row {
        _ if row == Register::VCC.first => (kind::VCC, VCC_CODE),
        _ if row == Register::VCC_LO.first => (kind::VCC_LO, VCC_CODE),
        _ if row == Register::EXEC.first => (kind::EXEC, EXEC_CODE),
        _ if row == Register::EXEC_LO.first => (kind::EXEC_LO, EXEC_CODE),
        _ if row == Register::NULL.first => (kind::NULL, 0),
        _ => (0, 0),
    }
}

/// A slot for the arguments whose code fills one run in the first two words, and nothing else.
#[derive(Clone, Copy)]
pub(super) struct Port {
    /// The sorts that it is not enough for.
    pub(super) stops: u32,
    /// The [`kind`]s that it is enough for all the same.
    pub(super) kinds: u8,
    rotation: u8,
    /// These two are as wide as what they are anded with, which saves the host a step each.
    pub(super) on_bus: u32,
    mask: u32,
}

/// With a power of two of them, a slot's number needs only a mask to be in range.
static PORTS: [Port; SLOTS.len().next_power_of_two()] = {
    let (mut ports, mut number) = ([Port::CLOSED; _], 0);
    while number < SLOTS.len() {
        ports[number] = Port::new(&SLOTS[number]);
        number += 1;
    }
    ports
};

impl Port {
    const CLOSED: Port = Port { stops: u32::MAX, kinds: 0, on_bus: 0, mask: 0, rotation: 0 };

    #[inline(always)]
    pub(super) const fn numbered(number: [u8; 2]) -> &'static Port {
        &PORTS[u16::from_le_bytes(number) as usize % PORTS.len()]
    }

    /// The bits of the first two words that hold `code`.
    #[inline(always)]
    pub(super) const fn place(&self, code: u16) -> u64 {
        ((code as u32 & self.mask) as u64).rotate_left(self.rotation as u32)
    }

    const fn new(slot: &Slot) -> Port {
        let (wanted, base, others) = (&slot.wanted, slot.base as u32, slot.later_bits());
        let (mask, rotation) = match slot.low_run() {
            Some((mask, rotation)) if base & mask == 0 => (mask, rotation),
            _ => return Port::CLOSED,
        };
        let mut port = Port { on_bus: slot.on_bus as u32, mask, rotation, ..Port::CLOSED };
        match wanted.role {
            Role::Number(Notation::ExportTarget) => {}
            Role::Number(_) if others & (0xffff | base) == 0 && wanted.members == u32::MAX => {
                port.kinds = if wanted.min <= 0 && wanted.max >= 0xffff { kind::SHORT } else { 0 };
            }
            Role::Source(source)
                if matches!(source.packing, Packing::Plain | Packing::PackedHalf)
                    && others & (0xff | base & !(code::VECTOR | code::ACCUMULATOR)) == 0 =>
            {
                port.stops = wanted.refuses | sorts_with(others, base);
                port.kinds = if base & others == 0 { scalar_kinds(slot) } else { 0 };
            }
            _ => {}
        }
        port
    }
}

#[inline(always)]
pub(super) const fn when(holds: bool, bits: u32) -> u32 {
    if holds { bits } else { 0 }
}

/// The sorts whose code, xored with `base`, has any of `bits`.
const fn sorts_with(bits: u32, base: u32) -> u32 {
    when(bits & base != 0, sort::SCALAR | sort::INLINE)
        | when(bits & (base ^ code::VECTOR) != 0, sort::VGPR)
        | when(bits & (base ^ (code::VECTOR | code::ACCUMULATOR)) != 0, sort::AGPR)
        | when(bits & code::HIGH != 0, sort::HIGH)
        | when(bits & code::NEG != 0, sort::NEG)
        | when(bits & code::ABS != 0, sort::ABS)
        | when(bits & code::SEXT != 0, sort::SEXT)
}

/// The kinds that a source takes.
const fn scalar_kinds(slot: &Slot) -> u8 {
    let mut kinds = if slot.wanted.takes_any_dword() { kind::DWORD } else { 0 };
    let mut members = slot.wanted.members;
    kinds |= if members & OFF != 0 { kind::OFF } else { 0 };
    while members != 0 {
        kinds |= named(members.trailing_zeros() as u16).0;
        members &= members - 1;
    }
    kinds
}
