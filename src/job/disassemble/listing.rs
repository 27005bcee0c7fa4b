//! One piece of code, a line at a time.

use std::fmt::{self, Write};
use std::sync::Arc;
use std::{io, iter};

use serde::Serialize;

use crate::analysis::{AnalysisError, ControlFlow, Liveness};
use crate::host::Mark;
use crate::isa::{DecodeError, Disassembled, Disassembler, FullInstruction};
use crate::job::reading::functions::Chosen;
use crate::job::reading::names::{Place, Symbol};
use crate::job::reading::work::Located;

/// The instructions of one function, or of some bytes.
pub struct Listing<'a> {
    pub(super) disassembler: Disassembler,
    pub(crate) code: &'a [u8],
    pub(crate) address: u64,
    pub(super) origin: Option<Origin<'a>>,
    pub(super) live: Option<Liveness>,
}

/// The function that it is.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub(super) at: &'a Located<'a>,
    pub(super) chosen: &'a Chosen<'a>,
    pub(super) heading: &'a Heading,
}

/// Which function a [`Listing`] is of.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Heading {
    /// Where it is.
    #[serde(flatten)]
    pub place: Arc<Place>,
    /// `None` for code that no symbol covers.
    pub function: Option<Symbol>,
    /// Its name for people.
    pub demangled: Arc<str>,
}

/// An instruction as text, or bytes that are none.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct InstructionRecord {
    /// Only the first record of a function has this. A name can be longer than ten records.
    #[serde(flatten)]
    pub heading: Option<Box<Heading>>,
    /// Where it is.
    pub address: u64,
    /// Its length in bytes.
    pub size: usize,
    /// How many VGPRs are live, if they are counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live_vgprs: Option<u16>,
    /// The same for AGPRs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live_agprs: Option<u16>,
    /// Its [source line](crate::host::SourceLine), if that is not the one that came last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// As `llvm-objdump` prints it.
    pub text: String,
}

/// The same while it is being printed.
pub(crate) struct Line<'a> {
    pub(crate) address: u64,
    pub(crate) size: usize,
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "it is for people's listing"))]
    pub(super) instruction: Option<&'a FullInstruction<'a>>,
    /// In ASCII.
    pub(crate) text: &'a [u8],
}

impl<'a> Listing<'a> {
    /// `None` for raw bytes.
    pub fn heading(&self) -> Option<&Heading> {
        self.origin.map(|it| it.heading)
    }

    /// Gives `take` a record for each line, and says if the last instruction is cut.
    ///
    /// # Errors
    ///
    /// Those of `take`.
    pub fn records(
        &self,
        mut take: impl FnMut(InstructionRecord) -> io::Result<()>,
    ) -> io::Result<Option<DecodeError>> {
        let mut heading = self.heading().cloned().map(Box::new);
        let (mut new_source_line, mut live) = (self.new_source_lines(), self.live_counts());
        self.each_line(|Line { address, size, text, .. }| {
            let (live_vgprs, live_agprs) = live.as_mut().and_then(Iterator::next).unzip();
            let source = new_source_line(address).map(|it| it.line().to_string());
            let (heading, text) = (heading.take(), String::from_utf8_lossy(text).into_owned());
            take(InstructionRecord { heading, address, size, live_vgprs, live_agprs, source, text })
        })
    }

    pub(super) fn count_live(&mut self) -> Result<(), AnalysisError> {
        self.live =
            Some(Liveness::new(&ControlFlow::new(&self.disassembler, self.code, self.address)?)?);
        Ok(())
    }

    /// The VGPRs and AGPRs that are live at each line, if they have been counted. The bytes of a
    /// cut instruction have none.
    pub(crate) fn live_counts(&self) -> Option<impl Iterator<Item = (u16, u16)>> {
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
    pub(crate) fn each_line(
        &self,
        mut write: impl FnMut(Line) -> io::Result<()>,
    ) -> io::Result<Option<DecodeError>> {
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
                    (size.map_err(io::Error::other)?, None, data.as_bytes())
                }
            };
            write(Line { address: end, size, instruction, text })?;
            end = end.wrapping_add(size as u64);
        }
    }

    /// For addresses that rise, the source line of each, if that is not the one that it gave last.
    pub(crate) fn new_source_lines(&self) -> impl FnMut(u64) -> Option<Mark<'a>> + use<'a> {
        let origin = self.origin.filter(|it| !it.at.lines().is_empty());
        let mut find = origin.map(|it| it.at.lines().walk(&it.chosen.function, self.address));
        let mut last = None;
        #[inline(always)]
        move |address| {
            let mark = find.as_mut()?(address)?;
            (!last.replace(mark).is_some_and(|last| mark.is(last))).then_some(mark)
        }
    }
}

impl fmt::Debug for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listing").field("heading", &self.heading()).finish_non_exhaustive()
    }
}
