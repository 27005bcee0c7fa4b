//! Lists a code object's kernels, and pairs each with its symbol.

use elf::symbol::Symbol;

use super::extent::{Lookup, Unindexed};
use super::kernel::Kernel;
use super::metadata::{self, Record};
use super::notes::{Note, Notes};
use super::symbols::{Symbols, is_exported};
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
            symbols: sections.require_code().and_then(|()| Symbols::new(sections)),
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
                None if matches!(self.source, Source::Start) => {
                    self.symbols = self.symbols.and_then(Symbols::with_locals);
                    break Source::Symbols(0);
                }
                None => break Source::Finished,
            }
        };
        Ok(())
    }

    /// The next kernel, with its symbols found by `lookup`.
    pub(crate) fn next_with(&mut self, lookup: &mut impl Lookup<'a>) -> Option<Result<Kernel<'a>>> {
        let next = self.next_header(lookup).transpose()?;
        let kernel = next.and_then(|header| match header {
            Header::Found(record, found) => self.kernel(lookup, record, found),
            Header::Missing(record) => {
                Err(record.start.named(Part::Descriptor).error(ObjectErrorKind::MissingSymbol))
            }
        });
        Some(kernel.inspect_err(|_| self.source = Source::Finished))
    }

    /// The symbol of the first descriptor that a loader would not give out.
    pub(super) fn first_unexported(mut self) -> Result<Option<&'a [u8]>> {
        while let Some(header) = self.next_header(&mut Unindexed)? {
            match header {
                Header::Found(_, (_, symbol)) if is_exported(&symbol) => {}
                Header::Found(_, (_, symbol)) => return Ok(Some(self.symbols?.name(&symbol))),
                Header::Missing(record) => return Ok(Some(record.symbol)),
            }
        }
        Ok(None)
    }

    fn next_header(&mut self, lookup: &mut impl Lookup<'a>) -> Result<Option<Header<'a>>> {
        loop {
            let record = match (&mut self.source, &self.symbols) {
                (Source::Finished, _) => return Ok(None),
                (_, &Err(error)) => return Err(error),
                (Source::Start, _) => None,
                (Source::MessagePack(records), _) => records.next()?,
                (Source::Yaml(records), _) => records.next()?,
                (Source::Symbols(next), Ok(symbols)) => {
                    if let Some((row, symbol)) = kernel_symbols(symbols, *next).next() {
                        *next = row.saturating_add(1);
                        return Ok(Some(Header::Found(None, (row, symbol))));
                    }
                    None
                }
            };
            let Some(record) = record else {
                self.next_source()?;
                continue;
            };
            let mut found = self.find(lookup, &record)?;
            if found.is_none() {
                // A descriptor that is not exported can still be described. This table has the others too.
                (self.symbols, self.last_row, self.rows_to_code) =
                    (self.symbols?.with_locals(), 0, None);
                found = self.find(lookup, &record)?;
            }
            return Ok(Some(match found {
                Some(found) => Header::Found(Some(record), found),
                None => Header::Missing(record),
            }));
        }
    }

    fn find(
        &mut self,
        lookup: &mut impl Lookup<'a>,
        record: &Record<'a>,
    ) -> Result<Option<(u32, Symbol)>> {
        let symbols = self.symbols.as_ref().map_err(|error| *error)?;
        let found = match self.source {
            Source::Yaml(_) => {
                let is_spelled =
                    |(_, symbol): &(u32, Symbol)| yaml::spells(record.symbol, symbols.name(symbol));
                let unescaped = lookup.find(symbols, yaml::unquoted(record.symbol), self.last_row);
                unescaped.filter(is_spelled).or_else(|| kernel_symbols(symbols, 0).find(is_spelled))
            }
            _ => lookup.find(symbols, record.symbol, self.last_row),
        };
        Ok(found.inspect(|&(row, _)| self.last_row = row))
    }

    fn kernel(
        &mut self,
        lookup: &mut impl Lookup<'a>,
        record: Option<Record<'a>>,
        (row, symbol): (u32, Symbol),
    ) -> Result<Kernel<'a>> {
        let symbols = self.symbols?;
        let near = row.wrapping_add(*self.rows_to_code.get_or_insert_with(|| {
            let code = lookup.find(&symbols, symbols.code_name(&symbol), row);
            code.map_or(0, |(code, _)| code.wrapping_sub(row))
        }));
        let near = if symbols.has_row(near) { near } else { row };
        Kernel::new(self.flags, symbols, (row, symbol), near, record)
    }
}

/// A kernel's metadata, and the row and symbol of its descriptor.
enum Header<'a> {
    Found(Option<Record<'a>>, (u32, Symbol)),
    Missing(Record<'a>),
}

fn count<T>(mut items: impl Iterator<Item = Result<T>>) -> Result<usize> {
    items.try_fold(0usize, |count, item| item.map(|_| count.saturating_add(1)))
}

fn kernel_symbols(symbols: &Symbols<'_>, first: u32) -> impl Iterator<Item = (u32, Symbol)> {
    symbols.defined(first).filter(|(_, symbol)| symbols.is_header(symbol))
}

impl<'a> Iterator for Kernels<'a> {
    type Item = core::result::Result<Kernel<'a>, ObjectError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_with(&mut Unindexed)
    }
}

impl core::iter::FusedIterator for Kernels<'_> {}
