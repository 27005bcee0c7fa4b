//! The notes of a code object.

use elf::abi::SHT_NOTE;

use crate::object::container::elf::Sections;
use crate::object::error::Part;
use crate::object::span::{Result, Span};

/// The notes that we read, from "Note Records" in `AMDGPUUsage`.
pub(super) enum Note<'a> {
    /// Version 2: AMD's HSAIL finalizer wrote this file, not LLVM.
    Hsail,
    /// Version 2: the processor.
    IsaVersion(Span<'a>),
    /// Version 2: metadata.
    Yaml(Span<'a>),
    /// Version 3 and later: metadata.
    MessagePack(Span<'a>),
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Notes<'a> {
    sections: Sections<'a>,
    next_section: u32,
    rest: Span<'a>,
}

impl<'a> Notes<'a> {
    pub(super) fn new(sections: Sections<'a>) -> Notes<'a> {
        Notes { sections, next_section: 0, rest: Span::new(&[]) }
    }

    pub(super) fn next(&mut self) -> Result<Option<Note<'a>>> {
        while self.rest.is_empty() {
            let Some((index, section)) = self.sections.find(SHT_NOTE, self.next_section) else {
                self.next_section = self.sections.count;
                return Ok(None);
            };
            self.next_section = index.saturating_add(1);
            self.rest = self.sections.data(&section)?.named(Part::Note);
        }
        let (owner_size, size, kind) = (self.rest.u32()?, self.rest.u32()?, self.rest.u32()?);
        let owner = self.padded(owner_size)?;
        let contents = self.padded(size)?;
        Ok(Some(match (owner.until_nul(), kind) {
            (b"AMD", 2) => Note::Hsail,
            (b"AMD", 3) => Note::IsaVersion(contents),
            (b"AMD", 10) => Note::Yaml(contents.named(Part::Metadata)),
            (b"AMDGPU", 32) => Note::MessagePack(contents.named(Part::Metadata)),
            _ => Note::Other,
        }))
    }

    /// AMDGPU notes are padded to four bytes, in 64-bit files too.
    fn padded(&mut self, size: u32) -> Result<Span<'a>> {
        let field = self.rest.take(size.into())?;
        self.rest = self.rest.after((size.wrapping_neg() % 4).into());
        Ok(field)
    }
}
