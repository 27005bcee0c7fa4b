//! One piece of code, a line at a time.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::iter;

use crate::analysis::{AnalysisError, ControlFlow, Liveness};
use crate::isa::{DecodeError, Disassembled, Disassembler, FullInstruction};
use crate::object::Name;
use anyhow::Result;

use crate::cli::binary::{Chosen, Place};
use crate::cli::quick::number;

pub struct Subject<'a> {
    pub disassembler: Disassembler,
    pub code: &'a [u8],
    pub address: u64,
    /// `None` for `--bytes`.
    pub origin: Option<Origin<'a>>,
    /// For `--live`.
    pub live: Option<Liveness>,
}

/// The function that it is.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub place: &'a Place<'a>,
    pub chosen: &'a Chosen<'a>,
    pub shown_name: &'a str,
}

/// An instruction, or bytes that are none.
pub struct Line<'a> {
    pub address: u64,
    pub size: usize,
    pub instruction: Option<&'a FullInstruction<'a>>,
    /// In ASCII.
    pub text: &'a [u8],
}

impl<'a> Subject<'a> {
    pub fn count_live(&mut self) -> Result<(), AnalysisError> {
        self.live =
            Some(Liveness::new(&ControlFlow::new(&self.disassembler, self.code, self.address)?)?);
        Ok(())
    }

    /// The VGPRs and AGPRs that are live at each line, if they have been counted. The bytes of a
    /// cut instruction have none.
    pub fn live_counts(&self) -> Option<impl Iterator<Item = (u16, u16)>> {
        let live = self.live.as_ref()?;
        Some(
            live.vgprs()
                .iter()
                .copied()
                .zip(live.agprs().iter().copied())
                .chain(iter::repeat((0, 0))),
        )
    }

    /// Gives each byte to `write` in some line. If the last instruction is cut, it is data.
    #[inline(always)]
    pub fn each_line(
        &self,
        mut write: impl FnMut(Line) -> Result<()>,
    ) -> Result<Option<DecodeError>> {
        let (mut buffer, mut data) = ([0; FullInstruction::MAX_TEXT], String::new());
        let (mut cut, mut end) = (None, self.address);
        let mut steps = self.disassembler.instructions(self.code, self.address);
        loop {
            let step = steps.next();
            let (size, instruction, text) = match &step {
                Some(Ok(step @ Disassembled::Instruction(instruction))) => {
                    let length = instruction.print_bytes(&mut buffer).expect("room for any text");
                    (step.size(), Some(instruction), &buffer[..length])
                }
                _ => {
                    cut = cut.or(step.and_then(Result::err));
                    data.clear();
                    let size = match self.code[end.wrapping_sub(self.address) as usize..] {
                        [a, b, c, d, ..] => {
                            write!(data, ".long {:#010x}", u32::from_le_bytes([a, b, c, d]))
                                .map(|()| 4)
                        }
                        [byte, ..] => write!(data, ".byte {byte:#04x}").map(|()| 1),
                        [] => return Ok(cut),
                    };
                    (size?, None, data.as_bytes())
                }
            };
            write(Line { address: end, size, instruction, text })?;
            end = end.wrapping_add(size as u64);
        }
    }

    /// Writes an address's source line if that is not the one that it wrote last: what `before`
    /// makes of the file's name, the line's number, and `after`. Every second instruction can start
    /// a line, so each name is escaped only once.
    pub fn new_source_lines(
        &self,
        before: impl Fn(Name) -> String,
        after: &str,
    ) -> impl FnMut(u64, &mut Vec<u8>) -> serde_json::Result<()> {
        let origin = self.origin.filter(|it| !it.chosen.lines(it.place).is_empty());
        let mut find =
            origin.map(|it| it.chosen.lines(it.place).walk(&it.chosen.function, self.address));
        let (mut last, mut starts) = (None, BTreeMap::new());
        #[inline(always)]
        move |address, out| {
            let Some(source) = find.as_mut().and_then(|find| find(address)) else { return Ok(()) };
            if last.replace((source.line, source.file)) != Some((source.line, source.file)) {
                let start = starts
                    .entry(source.file.as_ptr())
                    .or_insert_with(|| before(Name::new(source.file.as_bytes())));
                number(out, start, Some(source.line))?;
                out.extend(after.as_bytes());
            }
            Ok(())
        }
    }
}
