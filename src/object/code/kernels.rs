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
                Source::Yaml(records) => {
                    let next = || records.next(&mut Record::empty()).map(|it| it.then_some(()));
                    count(core::iter::repeat_with(next).map_while(Result::transpose))?
                }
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
                    self.take_locals();
                    break Source::Symbols(0);
                }
                None => break Source::Finished,
            }
        };
        Ok(())
    }

    /// Goes on with the table that has the local symbols too.
    fn take_locals(&mut self) {
        if let Ok(symbols) = &self.symbols {
            (self.symbols, self.last_row, self.rows_to_code) = (symbols.with_locals(), 0, None);
        }
    }

    fn symbols(&self) -> Result<&Symbols<'a>> {
        self.symbols.as_ref().map_err(|error| *error)
    }

    /// The next kernel, with its symbols found by `lookup`.
    pub(crate) fn next_with(&mut self, lookup: &mut impl Lookup<'a>) -> Option<Result<Kernel<'a>>> {
        let kernel = self.next_kernel(lookup);
        if kernel.is_err() {
            self.source = Source::Finished;
        }
        kernel.transpose()
    }

    /// The symbol of the first descriptor that a loader would not give out.
    pub(super) fn first_unexported(mut self) -> Result<Option<&'a [u8]>> {
        loop {
            let mut record = Record::empty();
            match self.next_header(&mut Unindexed, &mut record)? {
                Header::Found(_, symbol) if is_exported(&symbol) => {}
                Header::Found(_, symbol) => return Ok(Some(self.symbols()?.name(&symbol))),
                Header::Missing => return Ok(Some(record.symbol)),
                Header::End => return Ok(None),
            }
        }
    }

    /// It also fills the empty `record`, unless the file has no metadata.
    fn next_header(
        &mut self,
        lookup: &mut impl Lookup<'a>,
        record: &mut Record<'a>,
    ) -> Result<Header> {
        loop {
            let has_record = match (&mut self.source, &self.symbols) {
                (Source::Finished, _) => return Ok(Header::End),
                (_, &Err(error)) => return Err(error),
                (Source::Start, _) => false,
                (Source::MessagePack(records), _) => records.next(record)?,
                (Source::Yaml(records), _) => records.next(record)?,
                (Source::Symbols(next), Ok(symbols)) => {
                    if let Some((row, symbol)) = kernel_symbols(symbols, *next).next() {
                        *next = row.saturating_add(1);
                        return Ok(Header::Found(row, symbol));
                    }
                    false
                }
            };
            if has_record {
                break;
            }
            self.next_source()?;
        }
        let mut found = self.find(lookup, record)?;
        if found.is_none() {
            // A descriptor that is not exported can still be described.
            self.take_locals();
            found = self.find(lookup, record)?;
        }
        Ok(found.map_or(Header::Missing, |(row, symbol)| Header::Found(row, symbol)))
    }

    fn find(
        &mut self,
        lookup: &mut impl Lookup<'a>,
        record: &Record<'a>,
    ) -> Result<Option<(u32, Symbol)>> {
        let symbols = self.symbols()?;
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

    fn next_kernel(&mut self, lookup: &mut impl Lookup<'a>) -> Result<Option<Kernel<'a>>> {
        let mut record = Record::empty();
        let (row, symbol) = match self.next_header(lookup, &mut record)? {
            Header::Found(row, symbol) => (row, symbol),
            Header::Missing => {
                let place = record.start.named(Part::Descriptor);
                return Err(place.error(ObjectErrorKind::MissingSymbol));
            }
            Header::End => return Ok(None),
        };
        let symbols = self.symbols.as_ref().map_err(|error| *error)?;
        let near = row.wrapping_add(*self.rows_to_code.get_or_insert_with(|| {
            let code = lookup.find(symbols, symbols.code_name(&symbol), row);
            code.map_or(0, |(code, _)| code.wrapping_sub(row))
        }));
        let near = if symbols.has_row(near) { near } else { row };
        let record = Some(&record).filter(|_| !matches!(self.source, Source::Symbols(_)));
        Kernel::new(self.flags, symbols, (row, &symbol), near, record).map(Some)
    }
}

/// The row and symbol of a kernel's descriptor.
enum Header {
    Found(u32, Symbol),
    Missing,
    /// There are no more kernels.
    End,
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
