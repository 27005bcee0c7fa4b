//! A bundle that is not compressed, and the walk over its entries.

use super::entry::{Entry, id_at, id_too_long};
use super::offload_binary::{self, Images};
use crate::object::container::host::HostSections;
use crate::object::container::section::{BUNDLE_MAGIC as MAGIC, Holds};
use crate::object::error::{ObjectError, ObjectErrorKind, Part};
use crate::object::limits::MAX_ID_SIZE;
use crate::object::span::{Result, Span};

/// How a [`Bundle`] is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BundleFormat {
    /// `__CLANG_OFFLOAD_BUNDLE__` and a table of entries: HIP's fat binary.
    OffloadBundle,
    /// LLVM offload binaries in a row, as in `.llvm.offloading`: OpenMP, and `-fgpu-rdc` objects
    /// from clang's new driver.
    OffloadBinary,
    /// A section of the host object for each entry: `-fgpu-rdc` objects from the old driver.
    Sections,
    /// A file that is its own only entry.
    Single,
    /// A code object among a program's data, which the program hands to the runtime itself.
    Embedded,
}

/// The device code of one translation unit, with an [`Entry`] for each target.
#[derive(Clone, Copy, Debug)]
pub struct Bundle<'a> {
    start: Span<'a>,
    format: BundleFormat,
    cursor: Cursor<'a>,
}

impl<'a> Bundle<'a> {
    /// Reads the uncompressed bundle at the start of `bytes`, such as the decompressed contents of
    /// a [`CompressedBundle`](crate::object::CompressedBundle). For a whole file, use
    /// [`bundles`](crate::object::bundles).
    ///
    /// # Errors
    ///
    /// If the bytes are not a bundle. Damage to an entry is reported by [`Bundle::entries`].
    pub fn parse(bytes: &'a [u8]) -> core::result::Result<Bundle<'a>, ObjectError> {
        Bundle::at(Span::new(bytes))
    }

    fn at(start: Span<'a>) -> Result<Bundle<'a>> {
        let start = start.named(Part::Bundle);
        let (format, cursor) = if start.starts_with(MAGIC) {
            let mut rows = start.after(MAGIC.len() as u64);
            let count = rows.u64()?;
            (
                BundleFormat::OffloadBundle,
                Cursor::Table { bundle: start, rows: rows.named(Part::Entry), count },
            )
        } else if start.starts_with(offload_binary::MAGIC) {
            (BundleFormat::OffloadBinary, Cursor::OffloadBinaries(Images::new(start)))
        } else {
            return Err(start.error(ObjectErrorKind::Foreign));
        };
        Ok(Bundle { start, format, cursor })
    }

    /// The bundle at the front of `span`, and what follows it unless an entry is damaged.
    pub(in crate::object) fn split(span: Span<'a>) -> Result<(Bundle<'a>, Result<Span<'a>>)> {
        let bundle = Bundle::at(span)?;
        let mut entries = bundle.entries();
        // A bundle does not state its size: it ends where its table and all its entries have.
        let end = entries.try_fold(0, |end, entry| Ok(entry?.end_from(span).max(end)));
        let table_end = match entries.0 {
            Cursor::Table { rows, .. } => rows.distance_from(span),
            Cursor::OffloadBinaries(images) => images.rest.distance_from(span),
            _ => 0,
        };
        Ok((bundle, end.map(|end| span.after(end.max(table_end)))))
    }

    /// A file that is its own `entry`, or that fails to be.
    pub(in crate::object) fn of_one(
        format: BundleFormat,
        file: Span<'a>,
        entry: Result<Entry<'a>>,
    ) -> Bundle<'a> {
        Bundle { start: file, format, cursor: Cursor::Single(entry) }
    }

    pub(in crate::object) fn of_sections(
        sections: HostSections<'a>,
        first: Span<'a>,
    ) -> Bundle<'a> {
        Bundle { start: first, format: BundleFormat::Sections, cursor: Cursor::Sections(sections) }
    }

    /// How the bundle is stored.
    pub const fn format(&self) -> BundleFormat {
        self.format
    }

    /// Where the bundle starts in its file.
    pub const fn offset(&self) -> usize {
        self.start.offset
    }

    /// The entries in order, the host's placeholder included. Damage ends the iteration with an
    /// error, after the entries before it.
    pub const fn entries(&self) -> Entries<'a> {
        Entries(self.cursor)
    }
}

#[derive(Clone, Copy, Debug)]
enum Cursor<'a> {
    Table { bundle: Span<'a>, rows: Span<'a>, count: u64 },
    OffloadBinaries(Images<'a>),
    Sections(HostSections<'a>),
    Single(Result<Entry<'a>>),
    Finished,
}

/// The iterator of [`Bundle::entries`].
#[derive(Clone, Debug)]
pub struct Entries<'a>(Cursor<'a>);

impl<'a> Entries<'a> {
    fn advance(&mut self) -> Result<Option<Entry<'a>>> {
        match &mut self.0 {
            Cursor::Table { count: 0, .. } | Cursor::Finished => Ok(None),
            Cursor::Table { bundle, rows, count } => {
                *count = count.saturating_sub(1);
                next_row(*bundle, rows).map(Some)
            }
            Cursor::OffloadBinaries(images) => images.next(),
            Cursor::Sections(sections) => {
                for section in sections {
                    let section = section?;
                    if let Holds::Entry(id) = section.holds() {
                        return Ok(Some(Entry::with_id(id_at(id)?, section.data()?)));
                    }
                }
                Ok(None)
            }
            &mut Cursor::Single(entry) => {
                self.0 = Cursor::Finished;
                entry.map(Some)
            }
        }
    }
}

fn next_row<'a>(bundle: Span<'a>, rows: &mut Span<'a>) -> Result<Entry<'a>> {
    let row = *rows;
    let (offset, size, id_size) = (rows.u64()?, rows.u64()?, rows.u64()?);
    let id = match id_size {
        1..=MAX_ID_SIZE => rows.take(id_size)?,
        1.. if id_size <= rows.len() => return Err(id_too_long(row)),
        _ => return Err(row.malformed()),
    };
    if size > 0 && offset < rows.distance_from(bundle) {
        return Err(row.malformed());
    }
    let contents = bundle.slice(offset, size).or(Err(row.cut_short()))?;
    Ok(Entry::with_id(id.bytes, contents))
}

impl<'a> Iterator for Entries<'a> {
    type Item = core::result::Result<Entry<'a>, ObjectError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().inspect_err(|_| self.0 = Cursor::Finished).transpose()
    }
}

impl core::iter::FusedIterator for Entries<'_> {}
