//! One kernel's instructions, and then its callees'.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::Subtarget;
use crate::isa::{DecodeError, Decoded, Instruction, Literal};
use crate::operand::{ControlInstruction, ControlOp};
use crate::summary::Callee;
use anyhow::Result;
use serde::Serialize;

use super::subject::Subject;
use crate::cli::binary::{Names, Place};
use crate::cli::quick::{hex_digits, number, word};
use crate::cli::text::push_json;

/// What `llvm-objdump` prints for a word that is no instruction.
const DATA: &str = ".long";

/// The keys that only a kernel's first record has. A name can be longer than ten records.
#[derive(Serialize)]
struct Label<'a> {
    file: &'a str,
    bundle: usize,
    target: &'a str,
    kernel: Cow<'a, str>,
}

/// Gives `write` each instruction, and with the first of a callee that callee.
fn each_step(
    subject: &Subject,
    callees: &[Callee],
    mut write: impl FnMut(Decoded, Option<&Callee>) -> Result<()>,
) -> Result<Option<DecodeError>> {
    for mut callee in [None].into_iter().chain(callees.iter().map(Some)) {
        let code = callee.map_or(subject.code, |it| it.function.code);
        for step in subject.decoder.instructions(code.bytes, code.address) {
            match step {
                Ok(decoded) => write(decoded, callee.take())?,
                Err(cut) => return Ok(Some(cut)),
            }
        }
    }
    Ok(None)
}

/// Looking for characters to escape would take most of the time, and keys, mnemonics and
/// categories have none. So only numbers and the label go through the serialiser.
pub fn records(
    place: &Place,
    subject: &Subject,
    callees: &[Callee],
    out: &mut Vec<u8>,
) -> Result<Option<DecodeError>> {
    let kernel = String::from_utf8_lossy(subject.name.as_bytes());
    let mut label =
        Some(Label { file: place.file, bundle: place.bundle, target: &place.target, kernel });
    each_step(subject, callees, |decoded, callee| {
        match label.take() {
            Some(label) => {
                push_json(out, &label)?;
                out.pop();
                out.push(b',');
            }
            None => out.push(b'{'),
        }
        if let Some(callee) = callee {
            out.extend(br#""callee":"#);
            push_json(out, &callee.function.name.map(|it| String::from_utf8_lossy(it.as_bytes())))?;
            out.push(b',');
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

/// `{address:016x}  {size:2}  `.
#[inline(always)]
fn margin(out: &mut Vec<u8>, address: u64, size: u8) {
    out.extend_from_slice(&hex_digits(address));
    let tens = if size < 10 { b' ' } else { b'0' + size / 10 };
    out.extend_from_slice(&[b' ', b' ', tens, b'0' + size % 10, b' ', b' ']);
}

/// `{label}{value:x}`.
#[inline(always)]
fn note(out: &mut Vec<u8>, label: &str, value: Option<u64>) {
    if let Some(value) = value {
        out.extend(label.as_bytes());
        out.extend(&hex_digits(value)[(value | 1).leading_zeros() as usize / 4..]);
    }
}

/// The kernel's name, and then each address, size and mnemonic with what else we know.
pub fn lines(
    place: &Place,
    subject: &Subject,
    callees: &[Callee],
    name: &str,
    names: &Names,
    out: &mut Vec<u8>,
) -> Result<Option<DecodeError>> {
    writeln!(out, "{}{} {name}:", place.file_cell, place.target)?;
    let cut = each_step(subject, callees, |decoded, callee| {
        if let Some(callee) = callee {
            let name = callee.function.name.map(|it| names.demangle(it));
            writeln!(out, "calls {}:", name.as_deref().unwrap_or("a function with no name"))?;
        }
        margin(out, decoded.address(), decoded.size() as u8);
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

#[inline(always)]
fn describe(instruction: &Instruction, subtarget: &Subtarget, out: &mut Vec<u8>) -> io::Result<()> {
    let (mnemonic, target) = (instruction.mnemonic(), instruction.branch_target());
    let immediate = instruction.immediate().filter(|_| target.is_none());
    if instruction.wait_kind().is_some()
        && let Some(wait) = instruction.wait(subtarget)
    {
        return write!(out, "{mnemonic}  {}", wait.describe(subtarget));
    }
    if immediate.is_some()
        && let Some(op) = ControlOp::from_name(mnemonic)
        && let Some(whole) = ControlInstruction::decode(op, instruction.bytes(), subtarget)
    {
        return write!(out, "{whole}");
    }
    out.extend(mnemonic.as_bytes());
    note(out, "  to 0x", target);
    note(out, "  immediate 0x", immediate.filter(|value| *value != 0).map(u64::from));
    note(out, "  literal 0x", instruction.literal().map(Literal::bits));
    Ok(())
}
