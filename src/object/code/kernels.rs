//! Lists a code object's kernels, and pairs each with its symbol.

use elf::symbol::Symbol;

use super::kernel::{DESCRIPTOR_SUFFIX, Kernel, code_name};
use super::metadata::{self, Record};
use super::notes::{Note, Notes};
use super::symbols::{STT_AMDGPU_HSA_KERNEL, Symbols};
use super::yaml;
use crate::object::container::elf::Sections;
use crate::object::error::{ObjectError, ObjectErrorKind, Part};
use crate::object::flags::ElfFlags;
use crate::object::span::Result;

/// Where the kernels come from. Linking keeps a metadata note for each object.
#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    /// No metadata has been met yet.
    Start,
    MessagePack(metadata::Records<'a>),
    Yaml(yaml::Records<'a>),
    /// The file has no metadata, as hand-written assembly may not. This row is next.
    Symbols(u32),
    Finished,
}

/// The iterator of [`CodeObject::kernels`](crate::object::CodeObject::kernels).
#[derive(Clone, Debug)]
pub struct Kernels<'a> {
    flags: ElfFlags,
    symbols: Result<Symbols<'a>>,
    notes: Notes<'a>,
    source: Source<'a>,
    last_row: u32,
    /// The row of the first kernel's code less that of its descriptor. The others follow suit.
    rows_to_code: Option<u32>,
}

impl<'a> Kernels<'a> {
    pub(super) fn new(flags: ElfFlags, sections: Sections<'a>) -> Kernels<'a> {
        Kernels {
            flags,
            symbols: Symbols::new(sections),
            notes: Notes::new(sections),
            source: Source::Start,
            last_row: 0,
            rows_to_code: None,
        }
    }

    /// Counts from the header of each list where it has one, without reading the kernels.
    pub(super) fn total(mut self) -> Result<usize> {
        let mut total = 0usize;
        loop {
            let more = match &mut self.source {
                Source::MessagePack(records) => records.count as usize,
                Source::Yaml(records) => count(core::iter::from_fn(|| records.next().transpose()))?,
                &mut Source::Symbols(row) => count(kernel_symbols(&self.symbols?, row).map(Ok))?,
                Source::Start => 0,
                Source::Finished => return Ok(total),
            };
            total = total.saturating_add(more);
            self.next_source()?;
        }
    }

    fn next_source(&mut self) -> Result<()> {
        self.source = loop {
            match self.notes.next()? {
                Some(Note::MessagePack(note)) => match metadata::Records::new(note)? {
                    Some(records) => break Source::MessagePack(records),
                    None => continue,
                },
                Some(Note::Yaml(note)) => break Source::Yaml(yaml::Records::new(note)),
                Some(_) => continue,
                None if matches!(self.source, Source::Start) => break Source::Symbols(0),
                None => break Source::Finished,
            }
        };
        Ok(())
    }

    fn advance(&mut self) -> Result<Option<Kernel<'a>>> {
        loop {
            let (record, found) = match (&mut self.source, &self.symbols) {
                (Source::Finished, _) => return Ok(None),
                (_, &Err(error)) => return Err(error),
                (Source::Start, _) => (None, None),
                (Source::MessagePack(records), Ok(symbols)) => {
                    let record = records.next()?;
                    let found =
                        record.as_ref().and_then(|it| symbols.find(it.symbol, self.last_row));
                    (record, found)
                }
                (Source::Yaml(records), Ok(symbols)) => {
                    let record = records.next()?;
                    let found = record.as_ref().and_then(|it| find_v2(symbols, it, self.last_row));
                    (record, found)
                }
                (Source::Symbols(next), Ok(symbols)) => {
                    let found = kernel_symbols(symbols, *next).next();
                    *next = found.as_ref().map_or(u32::MAX, |(row, _)| row.saturating_add(1));
                    (None, found)
                }
            };
            match (record, found) {
                (record, Some((row, symbol))) => {
                    self.last_row = row;
                    let symbols = self.symbols?;
                    let near = row.wrapping_add(*self.rows_to_code.get_or_insert_with(|| {
                        let code = symbols.find(code_name(&symbols, &symbol), row);
                        code.map_or(0, |(code, _)| code.wrapping_sub(row))
                    }));
                    let near = if symbols.has_row(near) { near } else { row };
                    return Kernel::new(self.flags, symbols, (row, symbol), near, record).map(Some);
                }
                (Some(Record { start, .. }), None) => {
                    return Err(start
                        .named(Part::Descriptor)
                        .error(ObjectErrorKind::MissingSymbol));
                }
                (None, None) => self.next_source()?,
            }
        }
    }
}

fn count<T>(mut items: impl Iterator<Item = Result<T>>) -> Result<usize> {
    items.try_fold(0usize, |count, item| item.map(|_| count.saturating_add(1)))
}

fn kernel_symbols(symbols: &Symbols<'_>, first: u32) -> impl Iterator<Item = (u32, Symbol)> {
    symbols.defined(first).filter(|(_, symbol)| match symbol.st_symtype() {
        STT_AMDGPU_HSA_KERNEL => true,
        elf::abi::STT_OBJECT => symbols.name(symbol).ends_with(DESCRIPTOR_SUFFIX),
        _ => false,
    })
}

fn find_v2(symbols: &Symbols<'_>, record: &Record<'_>, near: u32) -> Option<(u32, Symbol)> {
    let is_spelled =
        |(_, symbol): &(u32, Symbol)| yaml::spells(record.symbol, symbols.name(symbol));
    let unescaped = symbols.find(yaml::unquoted(record.symbol), near).filter(is_spelled);
    unescaped.or_else(|| kernel_symbols(symbols, 0).find(is_spelled))
}

impl<'a> Iterator for Kernels<'a> {
    type Item = core::result::Result<Kernel<'a>, ObjectError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().inspect_err(|_| self.source = Source::Finished).transpose()
    }
}

impl core::iter::FusedIterator for Kernels<'_> {}
