//! Instructions: the encoder reads the line, and asks here for the value of each expression.

use super::error::{Fault, fault};
use super::finish::Awaits;
use super::graph::{Distances, SymbolId, Term, Unknown};
use super::limits::MAX_REFUSALS;
use super::reader::Reader;
use super::scanner::Scanner;
use crate::RegisterFile;
use crate::assemble::Item;
use crate::isa::{Disassembler, EncodeErrorKind, Encoder, Evaluation, Expression, PendingKind};

/// An expression that has no value yet, why not, and where it starts.
type Open = (Term, Unknown, usize);

impl Reader<'_> {
    /// The instruction that starts at the byte `start` of `line`.
    #[inline]
    pub(super) fn instruction(&mut self, line: &str, start: usize) -> Result<(), Fault> {
        let Some(encoder) = self.encoder else { return Ok(()) };
        if self.refusals == MAX_REFUSALS {
            self.errors.is_cut = true;
            return Ok(());
        }
        let (mut open, mut refusal) = (None, None);
        let parsed = encoder.parse_with(&line[start..], |expression| {
            let value = self.evaluate(line, start + expression.offset, &expression, &mut open);
            value.map_err(|fault| refusal = Some(fault)).ok()
        });
        self.refusals += u32::from(parsed.is_err());
        let parsed = match (parsed, open) {
            (Ok(parsed), _) => parsed,
            (Err(error), Some((_, why, at))) if error.kind() == EncodeErrorKind::NotKnownYet => {
                return Err(self.explain(why, at));
            }
            (Err(error), _) => {
                return Err(refusal.unwrap_or_else(|| fault!(at start + error.offset(), "{error}")));
            }
        };
        if self.open_kernel.is_some() {
            return Err(fault!("an instruction cannot stand inside `.amdhsa_kernel`"));
        }
        let instruction = parsed.instruction;
        let item = self.push(Item::Instruction(instruction), instruction.size() as u64)?;
        self.uncounted.push(item);
        if let Some((pending, (term, _, at))) = parsed.pending.zip(open) {
            let awaits = match pending.kind {
                PendingKind::Branch => Awaits::Branch(instruction),
                PendingKind::Literal32 => Awaits::Literal(instruction, 4),
                PendingKind::Literal64 => Awaits::Literal(instruction, 8),
            };
            self.fix_later(item, awaits, term, at);
        }
        Ok(())
    }

    /// As for `llvm-mc`, a distance between labels is no number here, so it is never an inline constant.
    fn evaluate(
        &mut self,
        line: &str,
        at: usize,
        expression: &Expression,
        open: &mut Option<Open>,
    ) -> Result<Evaluation, Fault> {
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
