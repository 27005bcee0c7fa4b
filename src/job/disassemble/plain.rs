//! A listing that `llvm-mc` turns back into the same bytes.

use std::io::{self, Write};

use super::listing::{Listing, Origin};
use crate::isa::DecodeError;
use crate::{Feature, Subtarget};

/// What `llvm-mc` must be told to read the text.
fn assembler_flags(subtarget: &Subtarget) -> String {
    let halves = if subtarget.has(Feature::TRUE16) { ",+real-true16" } else { "" };
    format!(
        "-mcpu={} -mattr=+wavefrontsize{}{halves}",
        subtarget.gpu(),
        subtarget.wave_size().lanes()
    )
}

impl Listing<'_> {
    /// Appends the instructions alone, with the filling around a function so that each keeps its place.
    /// A code object's first function starts with a comment that has `lead` and then `llvm-mc`'s flags.
    /// It says if the last instruction is cut.
    ///
    /// # Errors
    ///
    /// It has none.
    pub fn write_plain(&self, lead: &str, out: &mut Vec<u8>) -> io::Result<Option<DecodeError>> {
        if let Some(Origin { chosen, heading, .. }) = self.origin {
            if chosen.is_first {
                let flags = assembler_flags(self.disassembler.subtarget());
                writeln!(out, "; {lead}llvm-mc -triple=amdgcn-amd-amdhsa {flags}")?;
            }
            filling(chosen.function.padding_before, out)?;
            writeln!(out, "; {}", heading.demangled)?;
        }
        let cut = self.each_line(|line| {
            out.push(b'\t');
            out.extend(line.text);
            out.push(b'\n');
            Ok(())
        })?;
        self.origin.iter().try_for_each(|it| filling(it.chosen.function.padding, out))?;
        Ok(cut)
    }
}

/// As data, because the assembler refuses the instruction that zeros would be.
fn filling(padding: &[u8], out: &mut Vec<u8>) -> io::Result<()> {
    let (words, bytes) = padding.as_chunks();
    for run in words.chunk_by(|a, b| a == b) {
        writeln!(out, "\t.fill {}, 4, {:#x}", run.len(), u32::from_le_bytes(run[0]))?;
    }
    bytes.iter().try_for_each(|byte| writeln!(out, "\t.byte {byte:#04x}"))
}
