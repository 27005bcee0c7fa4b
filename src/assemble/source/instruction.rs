//! Instructions: the encoder reads the line, and asks here for the value of each expression.

use super::error::{Fault, fault};
use super::finish::Awaits;
use super::graph::{Distances, SymbolId, Term, Unknown};
use super::limits::MAX_REFUSALS;
use super::reader::Reader;
use super::scanner::Scanner;
use crate::assemble::Item;
use crate::isa::{
    Disassembler, EncodeError, EncodeErrorKind, Encoder, Evaluation, Expression, PendingKind,
};
use crate::{RegisterFile, WaveSize};

/// What the encoder has asked about an instruction that starts at the byte `start` of `line`.
struct Asked<'a> {
    line: &'a str,
    start: usize,
    /// An expression that has no value yet, why not, and where it starts.
    open: Option<(Term, Unknown, usize)>,
    /// Why an expression was refused.
    refusal: Option<Fault>,
}

impl Reader<'_> {
    /// The instruction that starts at the byte `start` of `line`.
    #[inline(always)]
    pub(super) fn instruction(&mut self, line: &str, start: usize) -> Result<(), Fault> {
        let Some(encoder) = self.encoder else { return Ok(()) };
        if self.refusals == MAX_REFUSALS {
            self.errors.is_cut = true;
            return Ok(());
        }
        let mut asked = Asked { line, start, open: None, refusal: None };
        let parsed = encoder.parse_with(&line[start..], |expression| {
            self.evaluate(&expression, &mut asked).map_err(|fault| asked.refusal = Some(fault)).ok()
        });
        let parsed = match &parsed {
            Ok(parsed) => parsed,
            Err(error) => return Err(self.refused(error, asked)),
        };
        if self.open_kernel.is_some() {
            return Err(fault!("an instruction cannot stand inside `.amdhsa_kernel`"));
        }
        let instruction = parsed.instruction;
        let item = self.push(Item::Instruction(instruction), instruction.size() as u64)?;
        self.uncounted.push(item);
        if let Some(pending) = &parsed.pending
            && let Some((term, _, at)) = asked.open
        {
            let awaits = match pending.kind {
                PendingKind::Branch => Awaits::Branch(instruction),
                PendingKind::Literal32 => Awaits::Literal(instruction, 4),
                PendingKind::Literal64 => Awaits::Literal(instruction, 8),
            };
            self.fix_later(item, awaits, term, at);
        }
        Ok(())
    }

    #[cold]
    fn refused(&mut self, error: &EncodeError, asked: Asked) -> Fault {
        self.refusals += 1;
        let at = asked.start + error.offset();
        match (asked.open, asked.refusal) {
            (Some((_, why, at)), _) if error.kind() == EncodeErrorKind::NotKnownYet => {
                self.explain(why, at)
            }
            (_, Some(refusal)) => refusal,
            _ => match self.other_wave_size(asked.line, asked.start) {
                Some(other) => fault!(
                    at at,
                    "this is right for a wave of {} lanes, but the code here has {} \
                     (.amdhsa_wavefront_size32, or --wave)",
                    other.lanes(),
                    self.subtarget.wave_size().lanes()
                ),
                None => fault!(at at, "{error}"),
            },
        }
    }

    /// The wave size that the code does not have, if the refused instruction in `line` is right for that.
    fn other_wave_size(&mut self, line: &str, start: usize) -> Option<WaveSize> {
        let is_32 = self.subtarget.wave_size() == WaveSize::Wave32;
        let other = if is_32 { WaveSize::Wave64 } else { WaveSize::Wave32 };
        let encoder = Encoder::new(&self.subtarget.with_wave_size(other)?)?;
        let mut asked = Asked { line, start, open: None, refusal: None };
        let parsed = encoder.parse_with(&line[start..], |it| self.evaluate(&it, &mut asked).ok());
        parsed.is_ok().then_some(other)
    }

    /// As for `llvm-mc`, a distance between labels is no number here, so it is never an inline constant.
    #[inline(always)]
    fn evaluate(
        &mut self,
        expression: &Expression,
        asked: &mut Asked,
    ) -> Result<Evaluation, Fault> {
        let (line, at, open) = (asked.line, asked.start + expression.offset, &mut asked.open);
        let mut text = Scanner::starting_at(line, at);
        let term = if expression.is_primary {
            self.operand(&mut text, 0)
        } else {
            self.expression(&mut text)
        }?;
        let value = match self.graph.number(term, Distances::Open) {
            Ok(number) => Some(number),
            Err(why @ (Unknown::Undefined(_) | Unknown::Address)) => {
                if let Some((_, first, at)) = open.replace((term, why, at)).filter(|it| it.2 != at)
                {
                    // Only one operand can wait for its value.
                    return Err(self.explain(first, at));
                }
                None
            }
            Err(why) => return Err(self.explain(why, at)),
        };
        Ok(Evaluation { length: text.at() - at, value })
    }

    /// Raises the two symbols that count registers to what the instructions so far name. Few files
    /// read them, so no instruction is decoded until one does.
    #[cold]
    pub(super) fn count_registers(&mut self) {
        let Some(disassembler) = Disassembler::new(&self.subtarget) else { return };
        for id in self.uncounted.drain(..) {
            let item = self.program.items(id.section()).get(id.index());
            let Some(instruction) = item.and_then(Item::instruction) else { continue };
            let Some(decoded) = instruction.view(&disassembler, 0).instruction() else { continue };
            for register in decoded.operands().filter_map(|operand| operand.register()) {
                let counter = match register.file() {
                    RegisterFile::Vgpr => SymbolId(0),
                    RegisterFile::Sgpr => SymbolId(1),
                    _ => continue,
                };
                let end = register.index().unwrap_or(0) + u16::from(register.dwords());
                if let Some(Term::Number(count)) = &mut self.symbols[counter].value {
                    *count = (*count).max(end.into());
                }
            }
        }
    }

    /// From the label `name` on, reads code for the wave size that the kernel of that name states.
    #[inline]
    pub(super) fn follow_wave_size(&mut self, name: &str) {
        if let Some(&size) = self.setting.wave_sizes.get(name)
            && let Some(resized) = self.subtarget.with_wave_size(size)
        {
            self.count_registers();
            (self.subtarget, self.encoder) = (resized, Encoder::new(&resized));
        }
    }
}
