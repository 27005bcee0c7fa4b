//! One kernel's instructions without their operands, and then its callees'.

use std::fmt;
use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;

use super::parts::Subject;
use super::walk::{Scanned, Visit, walk};
use crate::isa::{Category, DecodeError, Decoded, Decoder, Instruction, Literal};
use crate::job::error::Result;
use crate::job::input::Input;
use crate::job::reading::Reading;
use crate::job::reading::names::{Names, Place, Symbol};
use crate::job::sink::Sink;
use crate::job::text::hex_digits;
use crate::object::{MachineCode, Name};
use crate::operand::{ControlInstruction, ControlOp};
use crate::summary::Callee;
use crate::{Answer, Subtarget};

/// What `llvm-objdump` prints for a word that is no instruction.
const DATA: &str = ".long";

/// An instruction without its operands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StepRecord {
    /// Only the first record of a function has this. A name can be longer than ten records.
    #[serde(flatten)]
    pub heading: Option<Box<StepHeading>>,
    /// Where it is.
    pub address: u64,
    /// Its length in bytes.
    pub size: usize,
    /// `.long` for a word that is no instruction.
    pub mnemonic: &'static str,
    /// `None` for such a word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<Category>,
    /// Its literal, or such a word itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub literal: Option<u64>,
    /// Its 16-bit immediate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub immediate: Option<u16>,
    /// Where it branches to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch_target: Option<u64>,
}

/// The function that a [`StepRecord`] starts.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StepHeading {
    /// Where the kernel is. Only the first record of all has this and `kernel`.
    #[serde(flatten)]
    pub place: Option<Arc<Place>>,
    /// The kernel's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kernel: Option<Symbol>,
    /// For a function that the kernel calls, its name if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callee: Option<Option<Symbol>>,
}

/// The instructions of one kernel, and then those of its callees.
pub struct Steps<'a> {
    place: &'a Arc<Place>,
    name: Name<'a>,
    code: MachineCode<'a>,
    subtarget: &'a Subtarget,
    decoder: &'a Decoder,
    callees: &'a [Callee<'a>],
    names: &'a Arc<Names>,
}

/// Each kernel's instructions. `view` gives back the error of a last instruction that is cut. The
/// answer is whether there is a kernel.
///
/// # Errors
///
/// If a file is damaged, or some kernel cannot be listed in full.
pub fn steps<T: Send>(
    input: &Input,
    view: impl Fn(&Steps, &mut Vec<T>) -> io::Result<Option<DecodeError>> + Sync,
    sink: &mut impl Sink<T>,
) -> Result<Answer> {
    let reading = &Reading::new(input)?;
    let list: &Visit<T, ()> = &|at, subject, items| {
        let callees = match subject.callees() {
            Ok(callees) => callees,
            Err(damage) => return Ok(Scanned::with_fault(Some(damage))),
        };
        let Subject { name, code, ref subtarget, ref decoder, .. } = *subject;
        let (place, callees, names) = (&at.place, &callees.found, &reading.names);
        let steps = Steps { place, name, code, subtarget, decoder, callees, names };
        Ok(Scanned::with_fault(view(&steps, items)?))
    };
    walk(reading, list, sink, |_, ()| {})?.answer(reading, sink)
}

impl Steps<'_> {
    /// Where the kernel is.
    pub fn place(&self) -> &Place {
        self.place
    }

    /// Gives `take` each instruction, and with the first of a callee that callee.
    #[inline(always)]
    fn each(
        &self,
        mut take: impl FnMut(Decoded, Option<&Callee>) -> io::Result<()>,
    ) -> io::Result<Option<DecodeError>> {
        for mut callee in [None].into_iter().chain(self.callees.iter().map(Some)) {
            let code = callee.map_or(self.code, |it| it.function.code);
            for step in self.decoder.instructions(code.bytes, code.address) {
                match step {
                    Ok(decoded) => take(decoded, callee.take())?,
                    Err(cut) => return Ok(Some(cut)),
                }
            }
        }
        Ok(None)
    }

    #[cold]
    fn heading(&self, is_first: bool, callee: Option<&Callee>) -> Box<StepHeading> {
        Box::new(StepHeading {
            place: is_first.then(|| Arc::clone(self.place)),
            kernel: is_first.then(|| self.names.symbol(self.name)),
            callee: callee.map(|it| it.function.name.map(|name| self.names.symbol(name))),
        })
    }

    /// Gives `take` a record for each instruction, and says if the last is cut.
    ///
    /// # Errors
    ///
    /// Those of `take`.
    #[inline(always)]
    pub fn records(
        &self,
        mut take: impl FnMut(StepRecord) -> io::Result<()>,
    ) -> io::Result<Option<DecodeError>> {
        let mut is_first = true;
        self.each(|decoded, callee| {
            let heading = (is_first || callee.is_some()).then(|| self.heading(is_first, callee));
            is_first = false;
            let (address, size) = (decoded.address(), decoded.size());
            take(match decoded {
                Decoded::Instruction(it) => StepRecord {
                    heading,
                    address,
                    size,
                    mnemonic: it.mnemonic(),
                    category: Some(it.opcode().category()),
                    literal: it.literal().map(Literal::bits),
                    immediate: it.immediate(),
                    branch_target: it.branch_target(),
                },
                Decoded::Unknown(word) => StepRecord {
                    heading,
                    address,
                    size,
                    mnemonic: DATA,
                    category: None,
                    literal: Some(word.value().into()),
                    immediate: None,
                    branch_target: None,
                },
            })
        })
    }

    /// Appends the text for people: the target and the kernel's name, and then each address, size and
    /// mnemonic with what else is known. It says if the last instruction is cut.
    ///
    /// # Errors
    ///
    /// It has none.
    pub fn write_text(&self, out: &mut Vec<u8>) -> io::Result<Option<DecodeError>> {
        writeln!(out, "{} {}:", self.place.target, self.names.demangle(self.name))?;
        let cut = self.each(|decoded, callee| {
            if let Some(callee) = callee {
                let name = callee.function.name.map(|it| self.names.demangle(it));
                writeln!(out, "calls {}:", name.as_deref().unwrap_or("a function with no name"))?;
            }
            margin(out, decoded.address(), decoded.size() as u8);
            match decoded {
                Decoded::Instruction(it) => describe(&it, self.subtarget, out)?,
                Decoded::Unknown(word) => write!(out, "{DATA}  {:#010x}", word.value())?,
            }
            out.push(b'\n');
            Ok(())
        })?;
        out.push(b'\n');
        Ok(cut)
    }
}

impl fmt::Debug for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps").field("kernel", &self.name).finish_non_exhaustive()
    }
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
