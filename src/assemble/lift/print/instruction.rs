//! Instructions as text, or as words where their text would give other bytes.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use super::{Printer, data};
use crate::assemble::write::literal_size;
use crate::assemble::{Label, Value};
use crate::isa::{Disassembler, Encoder, Evaluation, Expression, OwnedInstruction};
use crate::{Subtarget, WaveSize};

/// What stands for a label while a line is tried.
const PLACEHOLDER: &str = ".L";

/// Prints instructions, and reads them back as the assembler will at that point.
pub(super) struct Spelling {
    subtarget: Subtarget,
    encoder: Option<Encoder>,
    /// That of the last instruction.
    disassembler: Option<Disassembler>,
    line: String,
}

impl Spelling {
    pub(super) fn new(subtarget: &Subtarget, size: Option<WaveSize>) -> Spelling {
        let mut spelling = Spelling {
            subtarget: *subtarget,
            encoder: None,
            disassembler: None,
            line: String::new(),
        };
        spelling.resize(size.unwrap_or(subtarget.wave_size()));
        spelling
    }

    pub(super) fn resize(&mut self, size: WaveSize) {
        self.encoder = self.subtarget.with_wave_size(size).and_then(|it| Encoder::new(&it));
    }

    /// Puts the text in `line`, with `label` for its offset or its literal.
    fn spell(&mut self, it: &OwnedInstruction, label: Option<&dyn Display>) -> fmt::Result {
        if self
            .disassembler
            .as_ref()
            .is_none_or(|own| own.subtarget().wave_size() != it.wave_size())
        {
            self.disassembler =
                self.subtarget.with_wave_size(it.wave_size()).and_then(|it| Disassembler::new(&it));
        }
        self.line.clear();
        match (self.disassembler.as_ref().and_then(|own| it.view(own, 0).instruction()), label) {
            (Some(full), Some(label)) => write!(self.line, "{}", full.with_label(label)),
            (Some(full), None) => write!(self.line, "{full}"),
            (None, _) => Ok(()),
        }
    }

    /// Whether `line` gives `wanted`.
    fn gives(&self, wanted: Option<OwnedInstruction>) -> bool {
        let later = |it: Expression| {
            it.text
                .starts_with(PLACEHOLDER)
                .then_some(Evaluation { length: PLACEHOLDER.len(), value: None })
        };
        let parsed = self.encoder.as_ref().and_then(|it| it.parse_with(&self.line, later).ok());
        parsed
            .zip(wanted)
            .is_some_and(|(parsed, wanted)| parsed.instruction.bytes() == wanted.bytes())
    }
}

impl Printer<'_> {
    pub(super) fn instruction(&mut self, it: &OwnedInstruction) -> fmt::Result {
        self.spelling.spell(it, None)?;
        if self.spelling.gives(Some(*it)) {
            return writeln!(self.out, "\t{}", self.spelling.line);
        }
        self.words(it.bytes())
    }

    /// `bytes`, with the line that was spelled last as a comment.
    fn words(&mut self, bytes: &[u8]) -> fmt::Result {
        data::numbers(&mut self.out, bytes)?;
        writeln!(self.out, " ; {}", self.spelling.line)
    }

    /// Writes the instruction with `label`, if that gives `blank`, and says whether it does.
    fn labelled(
        &mut self,
        it: &OwnedInstruction,
        blank: Option<OwnedInstruction>,
        label: &dyn Display,
    ) -> Result<bool, fmt::Error> {
        self.spelling.spell(it, Some(&PLACEHOLDER))?;
        let is_exact = self.spelling.gives(blank);
        self.spelling.spell(it, Some(label))?;
        if is_exact {
            writeln!(self.out, "\t{}", self.spelling.line)?;
        }
        Ok(is_exact)
    }

    pub(super) fn branch(&mut self, it: &OwnedInstruction, label: Label) -> fmt::Result {
        let name = self.symbols.name(label);
        if self.labelled(it, it.with_branch_offset(0), &name)? {
            return Ok(());
        }
        writeln!(self.out, "\t.short ({name}-.-4)/4")?;
        self.words(&it.bytes()[2..])
    }

    pub(super) fn literal(&mut self, it: &OwnedInstruction, value: Value) -> fmt::Result {
        let expression = self.symbols.expression(value);
        if self.labelled(it, it.with_literal(0), &expression)? {
            return Ok(());
        }
        let size = literal_size(it).unwrap_or(4);
        self.words(&it.bytes()[..it.size() - usize::from(size)])?;
        writeln!(self.out, "\t{} {expression}", data::directive(size))
    }
}
