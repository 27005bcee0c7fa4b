//! Runs the scalar instructions that compute addresses.

use alloc::collections::BTreeMap;
use core::ops::Range;

use crate::RegisterFile;
use crate::isa::{Category, FullInstruction, OperandName, Register, Value};
use crate::operand::ConstantType;

/// A bit for each SGPR.
pub(super) type Sgprs = u128;

pub(in crate::analysis) fn is_getpc(instruction: &FullInstruction) -> bool {
    matches!(instruction.instruction().mnemonic(), "s_getpc_b64" | "s_get_pc_i64")
}

/// What is known of the SGPRs and the carry.
#[derive(Default)]
pub(super) struct Scalars {
    values: BTreeMap<u16, u32>,
    /// Those of them that come from the program counter.
    addresses: Sgprs,
    carry: Option<u64>,
    /// What the last `s_getpc_b64` gave.
    pub(super) origin: u64,
}

impl Scalars {
    /// With `address` in the pair that starts at `first`.
    pub(super) fn holding(first: u16, address: u64) -> Scalars {
        let values = BTreeMap::from([(first, address as u32), (first + 1, (address >> 32) as u32)]);
        Scalars { values, addresses: bits(first..first + 2), ..Scalars::default() }
    }

    /// The value of the pair that starts at `first`.
    pub(super) fn pair(&self, first: u16) -> Option<u64> {
        let [low, high] = [first, first + 1].map(|number| self.values.get(&number));
        Some(u64::from(*high?) << 32 | u64::from(*low?))
    }

    /// That, if it comes from the program counter.
    pub(super) fn address(&self, first: u16) -> Option<u64> {
        self.pair(first).filter(|_| bits(first..first + 2) & !self.addresses == 0)
    }

    /// Gives the SGPRs that `instruction` writes.
    pub(super) fn run(&mut self, instruction: &FullInstruction) -> Sgprs {
        let result = self.result(instruction);
        let (mut read, mut written) = (0, 0);
        for operand in instruction.operands() {
            let numbers = operand.register().map_or(0..0, sgprs);
            if !operand.is_output() {
                read |= bits(numbers);
                continue;
            }
            written |= bits(numbers.clone());
            for (part, number) in numbers.enumerate() {
                match result {
                    Some(value) if part < 2 => {
                        self.values.insert(number, (value >> (32 * part)) as u32)
                    }
                    _ => self.values.remove(&number),
                };
            }
        }
        let is_address = read & self.addresses != 0 || is_getpc(instruction);
        self.addresses = self.addresses & !written | if is_address { written } else { 0 };
        written
    }

    /// What `instruction` computes. It also sets the carry.
    fn result(&mut self, instruction: &FullInstruction) -> Option<u64> {
        if instruction.opcode().category() != Category::Scalar {
            return None;
        }
        let plain = instruction.instruction();
        if is_getpc(instruction) {
            self.origin = plain.address().wrapping_add(4);
            return Some(self.origin);
        }
        let carry = self.carry.take();
        let a = self.source(instruction, OperandName::SRC0)?;
        let b = self.source(instruction, OperandName::SRC1);
        let (result, carries) = match plain.mnemonic() {
            "s_mov_b32" | "s_mov_b64" => (a, false),
            "s_abs_i32" => (u64::from((a as i32).unsigned_abs()), false),
            "s_sext_i32_i16" => (a as i16 as u64, false),
            "s_add_i32" | "s_add_co_i32" | "s_add_nc_u64" => (a.wrapping_add(b?), false),
            "s_sub_i32" | "s_sub_co_i32" | "s_sub_nc_u64" => (a.wrapping_sub(b?), false),
            "s_add_u32" | "s_add_co_u32" => (a + b?, true),
            "s_addc_u32" | "s_add_co_ci_u32" => (a + b? + carry?, true),
            "s_sub_u32" | "s_sub_co_u32" => (a.wrapping_sub(b?), true),
            "s_subb_u32" | "s_sub_co_ci_u32" => (a.wrapping_sub(b? + carry?), true),
            _ => return None,
        };
        self.carry = carries.then_some(result >> 32 & 1);
        Some(result)
    }

    pub(super) fn source(&self, instruction: &FullInstruction, name: OperandName) -> Option<u64> {
        let mnemonic = instruction.instruction().mnemonic();
        let mask = if mnemonic.ends_with("64") { u64::MAX } else { u32::MAX.into() };
        let value = match instruction.operand(name)?.value() {
            Value::Register(register) if register.file() == RegisterFile::Sgpr => {
                let mut parts = sgprs(register).rev().map(|number| self.values.get(&number));
                parts.try_fold(0, |high: u64, part| Some(high << 32 | u64::from(*part?)))?
            }
            // The codes above these are floats.
            Value::Constant(constant) if constant.bits() <= 208 => {
                constant.value(ConstantType::I64)
            }
            Value::Literal(literal) => literal.bits(),
            _ => return None,
        };
        Some(value & mask)
    }
}

/// The numbers of the SGPRs in `register`.
pub(super) fn sgprs(register: Register) -> Range<u16> {
    match register.index() {
        Some(first) if register.file() == RegisterFile::Sgpr => {
            first..first + u16::from(register.dwords())
        }
        _ => 0..0,
    }
}

pub(super) fn bits(numbers: Range<u16>) -> Sgprs {
    numbers.fold(0, |all, it| all | Sgprs::checked_shl(1, it.into()).unwrap_or(0))
}

/// The first SGPR of the operand `name`.
pub(super) fn pair_in(instruction: &FullInstruction, name: OperandName) -> Option<u16> {
    sgprs(instruction.operand(name)?.register()?).next()
}
