//! One kernel's instructions.

use std::io::{self, Write};

use amdgpu_target::Subtarget;
use amdgpu_target::isa::{Category, DecodeError, Decoded, Instruction, Literal};
use amdgpu_target::operand::{ControlInstruction, ControlOp};
use anyhow::Result;
use serde::Serialize;

use super::Subject;
use super::summary::wait_text;

/// What `llvm-objdump` prints for a word that is no instruction.
const DATA: &str = ".long";

/// A kernel's name can be longer than all of this, so its address stands for it.
#[derive(Serialize)]
struct Record<'a> {
    address: u64,
    size: usize,
    mnemonic: &'static str,
    category: Option<Category>,
    #[serde(skip_serializing_if = "Option::is_none")]
    literal: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    immediate: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    branch_target: Option<u64>,
    bundle: usize,
    target: &'a str,
    kernel_address: u64,
}

fn each_step(
    subject: &Subject,
    mut write: impl FnMut(Decoded) -> Result<()>,
) -> Result<Option<DecodeError>> {
    for step in subject.steps() {
        match step {
            Ok(decoded) => write(decoded)?,
            Err(cut) => return Ok(Some(cut)),
        }
    }
    Ok(None)
}

pub fn records(subject: &Subject, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
    each_step(subject, |decoded| {
        let instruction = decoded.instruction();
        let record = Record {
            address: decoded.address(),
            size: decoded.size(),
            mnemonic: instruction.map_or(DATA, |it| it.mnemonic()),
            category: instruction.map(|it| it.opcode().category()),
            literal: match decoded {
                Decoded::Instruction(instruction) => instruction.literal().map(Literal::bits),
                Decoded::Unknown(word) => Some(word.value().into()),
            },
            immediate: instruction.and_then(|it| it.immediate()),
            branch_target: instruction.and_then(|it| it.branch_target()),
            bundle: subject.bundle,
            target: subject.target,
            kernel_address: subject.code.address,
        };
        serde_json::to_writer(&mut *out, &record)?;
        out.push(b'\n');
        Ok(())
    })
}

/// The kernel's name, and then each address, size and mnemonic with what else we know.
pub fn lines(subject: &Subject, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
    writeln!(out, "{} {}:", subject.target, subject.shown_name)?;
    let cut = each_step(subject, |decoded| {
        write!(out, "  {:012x}  {:2}  ", decoded.address(), decoded.size())?;
        let instruction = match decoded {
            Decoded::Instruction(instruction) => instruction,
            Decoded::Unknown(word) => return Ok(writeln!(out, "{DATA}  {:#010x}", word.value())?),
        };
        describe(&instruction, &subject.subtarget, out)?;
        out.push(b'\n');
        Ok(())
    })?;
    out.push(b'\n');
    Ok(cut)
}

fn describe(instruction: &Instruction, subtarget: &Subtarget, out: &mut Vec<u8>) -> io::Result<()> {
    let mnemonic = instruction.mnemonic();
    if let Some(target) = instruction.branch_target() {
        return write!(out, "{mnemonic}  to {target:012x}");
    }
    if let Some(wait) = instruction.wait(subtarget) {
        return write!(out, "{mnemonic}  {}", wait_text(wait, subtarget));
    }
    if instruction.immediate().is_some()
        && let Some(op) = ControlOp::from_name(mnemonic)
        && let Some(whole) = ControlInstruction::decode(op, instruction.bytes(), subtarget)
    {
        return write!(out, "{whole}");
    }
    out.extend(mnemonic.as_bytes());
    if let Some(immediate @ 1..) = instruction.immediate() {
        write!(out, "  immediate {immediate:#x}")?;
    }
    instruction.literal().map_or(Ok(()), |literal| write!(out, "  literal {:#x}", literal.bits()))
}
