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

use super::scalars::{Scalars, is_getpc, pair_in};
use crate::isa::{Category, Disassembled, OperandName};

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

/// Whether the last of `run` jumps to an address that it loads from a fixed place beside the code,
/// as a tail call of a function in another file does.
pub(super) fn loads_target(run: &[Disassembled]) -> bool {
    let Some((jump, before)) = run.split_last() else { return false };
    let Some(pair) = jump.instruction().and_then(|it| pair_in(&it, OperandName::SRC0)) else {
        return false;
    };
    let (mut scalars, mut is_loaded) = (Scalars::default(), false);
    for instruction in before.iter().filter_map(|it| it.instruction()) {
        let is_fixed = instruction.opcode().category() == Category::ScalarMemory
            && pair_in(&instruction, OperandName::SOFFSET).is_none()
            && pair_in(&instruction, OperandName::SBASE)
                .and_then(|it| scalars.address(it))
                .is_some();
        if scalars.run(&instruction) >> pair & 0b11 != 0 {
            is_loaded = is_fixed;
        }
    }
    is_loaded
}

/// An address that some instructions compute from their own.
#[cfg(feature = "assemble")]
pub(crate) struct Sum {
    /// The places of `s_getpc_b64`, and of the addition that completes the address.
    pub(crate) first: usize,
    pub(crate) last: usize,
    /// What `s_getpc_b64` gives.
    pub(crate) origin: u64,
    pub(crate) address: u64,
}

/// The sum that starts with the instruction `first` of `code`, if one does.
#[cfg(feature = "assemble")]
pub(crate) fn sum(code: &[Disassembled], first: usize) -> Option<Sum> {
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
            let result = instruction.operand(OperandName::SDST)?.register()?;
            let high = super::scalars::sgprs(result).last()?;
            if let Some(address) = scalars.pair(high.checked_sub(1)?) {
                return Some(Sum { first, last, origin: scalars.origin, address });
            }
        }
    }
    None
}
