//! Where a jump through registers goes.
//!
//! A branch reaches 128 KiB. Past that, and for calls, code adds a distance to its own address:
//!
//! ```text
//! s_getpc_b64 s[0:1]
//! s_add_u32   s0, s0, 0x40000
//! s_addc_u32  s1, s1, 0
//! s_setpc_b64 s[0:1]
//! ```
//!
//! Compilers and kernel generators each have their variant of this, so it is run and not matched.

use alloc::collections::BTreeMap;

use crate::RegisterFile;
use crate::isa::{Category, Disassembled, FullInstruction, OperandName, Register, Value};
use crate::operand::ConstantType;

/// How many instructions before the jump are looked at.
const REACH: usize = 16;

/// A target that the instructions before a jump compute.
pub(super) struct Far {
    /// How many of them it takes.
    pub(super) length: usize,
    /// `None` if the distance is left for the linker to fill in.
    pub(super) target: Option<u64>,
}

/// The target of the last of `run`, instructions that follow each other with no branch.
pub(super) fn target(run: &[Disassembled]) -> Option<Far> {
    let (jump, before) = run.split_last()?;
    let before = &before[before.len().saturating_sub(REACH)..];
    let first = before.iter().position(|it| it.instruction().is_some_and(|it| is_getpc(&it)))?;
    let mut scalars = Scalars::default();
    for instruction in &before[first..] {
        scalars.run(&instruction.instruction()?);
    }
    let target = scalars.source(&jump.instruction()?, OperandName::SRC0)?;
    Some(Far { length: before.len() - first, target: (target != scalars.origin).then_some(target) })
}

/// An address that some instructions compute from their own.
#[cfg(feature = "host")]
pub(crate) struct Sum {
    /// The places of `s_getpc_b64`, and of the addition that completes the address.
    pub(crate) first: usize,
    pub(crate) last: usize,
    /// What `s_getpc_b64` gives.
    pub(crate) origin: u64,
    pub(crate) address: u64,
}

/// The sum that starts with the instruction `first` of `code`, if one does.
#[cfg(feature = "host")]
pub(super) fn sum(code: &[Disassembled], first: usize) -> Option<Sum> {
    const ENDINGS: [&str; 6] = [
        "s_addc_u32",
        "s_add_co_ci_u32",
        "s_add_nc_u64",
        "s_subb_u32",
        "s_sub_co_ci_u32",
        "s_sub_nc_u64",
    ];
    code[first].instruction().filter(is_getpc)?;
    let mut scalars = Scalars::default();
    for (last, step) in code.iter().enumerate().skip(first).take(REACH) {
        let instruction = step.instruction()?;
        if last > first && is_getpc(&instruction) {
            return None;
        }
        scalars.run(&instruction);
        if ENDINGS.contains(&instruction.instruction().mnemonic()) {
            let high = sgprs(instruction.operand(OperandName::SDST)?.register()?).last()?;
            let halves = [high.checked_sub(1)?, high].map(|it| scalars.values.get(&it));
            if let [Some(&low), Some(&high)] = halves {
                let address = u64::from(high) << 32 | u64::from(low);
                return Some(Sum { first, last, origin: scalars.origin, address });
            }
        }
    }
    None
}

fn is_getpc(instruction: &FullInstruction) -> bool {
    matches!(instruction.instruction().mnemonic(), "s_getpc_b64" | "s_get_pc_i64")
}

/// What is known of the SGPRs and the carry.
#[derive(Default)]
struct Scalars {
    values: BTreeMap<u16, u32>,
    carry: Option<u64>,
    /// What the last `s_getpc_b64` gave.
    origin: u64,
}

impl Scalars {
    fn run(&mut self, instruction: &FullInstruction) {
        let result = self.result(instruction);
        let outputs = instruction.operands().filter(|operand| operand.is_output());
        for register in outputs.filter_map(|operand| operand.register()) {
            for (part, number) in sgprs(register).enumerate() {
                match result {
                    Some(value) if part < 2 => {
                        self.values.insert(number, (value >> (32 * part)) as u32)
                    }
                    _ => self.values.remove(&number),
                };
            }
        }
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

    fn source(&self, instruction: &FullInstruction, name: OperandName) -> Option<u64> {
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
pub(super) fn sgprs(register: Register) -> core::ops::Range<u16> {
    match register.index() {
        Some(first) if register.file() == RegisterFile::Sgpr => {
            first..first + u16::from(register.dwords())
        }
        _ => 0..0,
    }
}
