//! One kernel's instructions.

use std::borrow::Cow;
use std::io::{self, Write};

use amdgpu_target::Subtarget;
use amdgpu_target::isa::{DecodeError, Decoded, Instruction, Literal};
use amdgpu_target::operand::{ControlInstruction, ControlOp};
use anyhow::Result;
use serde::Serialize;

use super::Subject;
use super::summary::wait_text;

/// What `llvm-objdump` prints for a word that is no instruction.
const DATA: &str = ".long";

/// The keys that only a kernel's first record has. A name can be longer than ten records.
#[derive(Serialize)]
struct Label<'a> {
    bundle: usize,
    target: &'a str,
    kernel: Cow<'a, str>,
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

/// Looking for characters to escape would take most of the time, and keys, mnemonics and
/// categories have none. So only numbers and the label go through the serialiser.
pub fn records(subject: &Subject, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
    let kernel = String::from_utf8_lossy(subject.name.as_bytes());
    let mut label = Some(Label { bundle: subject.bundle, target: subject.target, kernel });
    each_step(subject, |decoded| {
        match label.take() {
            Some(label) => {
                serde_json::to_writer(&mut *out, &label)?;
                out.pop();
                out.push(b',');
            }
            None => out.push(b'{'),
        }
        number(out, r#""address":"#, Some(decoded.address()))?;
        number(out, r#","size":"#, Some(decoded.size()))?;
        match decoded {
            Decoded::Instruction(instruction) => {
                word(out, r#","mnemonic":""#, instruction.mnemonic());
                word(out, r#","category":""#, instruction.opcode().category().name());
                number(out, r#","literal":"#, instruction.literal().map(Literal::bits))?;
                number(out, r#","immediate":"#, instruction.immediate())?;
                number(out, r#","branch_target":"#, instruction.branch_target())?;
            }
            Decoded::Unknown(unknown) => {
                word(out, r#","mnemonic":""#, DATA);
                number(out, r#","literal":"#, Some(unknown.value()))?;
            }
        }
        out.extend(b"}\n");
        Ok(())
    })
}

#[inline(always)]
fn number(out: &mut Vec<u8>, key: &str, value: Option<impl Serialize>) -> serde_json::Result<()> {
    let Some(value) = value else { return Ok(()) };
    out.extend(key.as_bytes());
    serde_json::to_writer(out, &value)
}

#[inline(always)]
fn word(out: &mut Vec<u8>, key: &str, word: &str) {
    out.extend(key.as_bytes());
    out.extend(word.as_bytes());
    out.push(b'"');
}

/// `"  {address:012x}  {size:2}  "`, at a tenth of the cost of padded formatting.
fn margin(out: &mut Vec<u8>, address: u64, size: usize) -> io::Result<()> {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    if address >> 48 != 0 {
        return write!(out, "  {address:x}  {size:2}  ");
    }
    let mut text = [b' '; 20];
    for (index, digit) in text[2..14].iter_mut().rev().enumerate() {
        *digit = DIGITS[(address >> (4 * index)) as usize % 16];
    }
    text[16] = if size < 10 { b' ' } else { DIGITS[size / 10 % 10] };
    text[17] = DIGITS[size % 10];
    out.write_all(&text)
}

/// The kernel's name, and then each address, size and mnemonic with what else we know.
pub fn lines(subject: &Subject, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
    writeln!(out, "{} {}:", subject.target, subject.shown_name)?;
    let cut = each_step(subject, |decoded| {
        margin(out, decoded.address(), decoded.size())?;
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
        return write!(out, "{mnemonic}  to {target:#x}");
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
