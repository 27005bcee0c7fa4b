//! Finds the bundles in a file of any kind.

use super::bundle::compressed::{self, CompressedBundle};
use super::bundle::entry::{Content, Entry};
use super::bundle::plain::{Bundle, BundleFormat};
use super::bundle::search::{self, Hit};
use super::container::coff::Coff;
use super::container::elf::{self, Elf};
use super::container::host::HostSections;
use super::container::section::Holds;
use super::container::{archive, bitcode};
use super::error::{ObjectError, ObjectErrorKind, Part};
use super::span::{Result, Span};

/// What a Debian package starts with.
pub(crate) const DEB_MAGIC: &[u8] = b"!<arch>\ndebian-binary";

/// The bundles of `file`, in order. Only their headers are read.
///
/// The file may be a bare bundle or several, or a host object, program, shared library or static
/// library (ELF, PE, COFF, `ar`). A bare code object, bitcode file or SPIR-V module counts as a
/// bundle of one. So does each linked code object in a host file's data, which is searched for them
/// and for bundles. A host file with no device code has no bundles, even if it is bitcode.
///
/// Damage ends the iteration with an error, after the bundles before it. A cut ELF file has lost
/// its section table, so all of it is searched instead.
///
/// ```
/// use amdgpu_target::object::{self, Found, ObjectErrorKind};
///
/// # let file = &std::fs::read("tests/object/files/library.so")?;
/// for found in object::bundles(file) {
///     if let Found::Bundle(bundle) = found? {
///         for entry in bundle.entries() {
///             println!("{}", entry?.target());
///         }
///     }
/// }
///
/// let error = object::bundles(b"#!/bin/sh").next().unwrap().unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ObjectErrorKind::Foreign, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn bundles(file: &[u8]) -> Bundles<'_> {
    let file = Span::new(file);
    let mut bundles = Bundles::FINISHED;
    if file.starts_with(DEB_MAGIC) {
        // It is an `ar` archive too, but its code would be inside a tar.
        bundles.damage = Err(file.error(ObjectErrorKind::Foreign));
    } else if file.starts_with(archive::MAGIC) {
        bundles.members = file.after(archive::MAGIC.len() as u64);
    } else if file.starts_with(archive::THIN_MAGIC) {
        bundles.damage = Err(file.named(Part::Archive).error(ObjectErrorKind::CodeElsewhere));
    } else {
        bundles.damage = bundles.open(file).unwrap_or(Err(file.error(ObjectErrorKind::Foreign)));
    }
    bundles
}

/// Where the `ar` archive `file` has the first member whose name starts with `prefix`.
#[cfg(feature = "host")]
pub(crate) fn ar_member(file: &[u8], prefix: &[u8]) -> Result<Option<core::ops::Range<usize>>> {
    let mut rest = Span::new(file).after(archive::MAGIC.len() as u64);
    while !rest.is_empty() {
        let is_wanted = rest.starts_with(prefix);
        let (member, whole) = archive::next_member(&mut rest)?;
        whole?;
        if is_wanted {
            return Ok(Some(member.offset..member.offset + member.bytes.len()));
        }
    }
    Ok(None)
}

/// A bundle as its file holds it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Found<'a> {
    /// Ready to read.
    Bundle(Bundle<'a>),
    /// To be decompressed by the caller, and then given to [`Bundle::parse`].
    Compressed(CompressedBundle<'a>),
}

/// The iterator of [`bundles`].
#[derive(Clone, Debug)]
pub struct Bundles<'a> {
    // The work that is left, in the order that it is done.
    single: Option<Bundle<'a>>,
    /// Bundles one after another, with zeros between.
    run: Span<'a>,
    /// Bytes with device code at unknown places.
    unsearched: Span<'a>,
    /// The error that ends the iteration once the bundles before it are out.
    damage: Result<()>,
    sections: Option<HostSections<'a>>,
    /// Whether the sections that are entries have been given out, as one bundle.
    gave_entry_sections: bool,
    members: Span<'a>,
}

impl<'a> Bundles<'a> {
    const FINISHED: Bundles<'a> = Bundles {
        single: None,
        run: Span::new(&[]),
        unsearched: Span::new(&[]),
        damage: Ok(()),
        sections: None,
        gave_entry_sections: false,
        members: Span::new(&[]),
    };

    /// Starts on a file or archive member, unless its format is unknown.
    fn open(&mut self, file: Span<'a>) -> Option<Result<()>> {
        self.gave_entry_sections = false;
        match Content::of(file.bytes) {
            _ if search::starts_here(file) => self.run = file,
            Content::Bitcode if bitcode::is_for_host_alone(file) => {}
            Content::CodeObject | Content::Relocatable | Content::Bitcode | Content::Spirv => {
                self.single =
                    Some(Bundle::of_one(BundleFormat::Single, file, Entry::of_file(file)));
            }
            _ if file.starts_with(elf::MAGIC) => return Some(self.open_elf(file)),
            // The header of a `/bigobj` file is not read, so all of it is searched.
            _ if file.starts_with(b"\0\0\xff\xff\x02\0") => self.unsearched = file,
            _ => {
                let coff = Coff::parse(file, Coff::header(file)?);
                return Some(coff.map(|coff| self.sections = Some(HostSections::of_coff(coff))));
            }
        }
        Some(Ok(()))
    }

    fn open_elf(&mut self, file: Span<'a>) -> Result<()> {
        let elf = Elf::parse(file)?;
        self.unsearched = file;
        let sections = elf.sections()?;
        if sections.count > 0 {
            self.sections = Some(HostSections::of_elf(sections)?);
            self.unsearched = Span::new(&[]);
        }
        Ok(())
    }

    /// Takes the bundle at the front of `rest`.
    fn take(&mut self, rest: Span<'a>) -> Result<(Found<'a>, Span<'a>)> {
        if rest.starts_with(compressed::MAGIC) {
            let (bundle, rest) = CompressedBundle::split(rest)?;
            return Ok((Found::Compressed(bundle), rest));
        }
        let (bundle, rest) = Bundle::split(rest)?;
        // A damaged bundle still has entries to show, but no known end.
        let rest = rest.unwrap_or_else(|error| {
            *self = Bundles { damage: Err(error), ..Bundles::FINISHED };
            Span::new(&[])
        });
        Ok((Found::Bundle(bundle), rest))
    }

    fn next_in_run(&mut self) -> Result<Option<Found<'a>>> {
        self.run = self.run.after_zeros();
        if self.run.is_empty() {
            return Ok(None);
        }
        if !search::starts_here(self.run) {
            self.damage?;
            return Err(self.run.named(Part::Padding).malformed());
        }
        let (found, rest) = self.take(self.run)?;
        self.run = rest;
        Ok(Some(found))
    }

    fn next_by_search(&mut self) -> Result<Option<Found<'a>>> {
        let (found, rest) = match search::search(self.unsearched) {
            Some(Hit::Bundle(start)) => self.take(start)?,
            Some(Hit::CodeObject(file, rest)) => (
                Found::Bundle(Bundle::of_one(BundleFormat::Embedded, file, Entry::of_file(file))),
                rest,
            ),
            None => {
                self.unsearched = Span::new(&[]);
                return Ok(None);
            }
        };
        self.unsearched = rest;
        Ok(Some(found))
    }

    /// Queues what the next section holds. Returns whether there was one.
    fn open_next_section(&mut self) -> Result<bool> {
        let Some(sections) = &mut self.sections else { return Ok(false) };
        let from_here = *sections;
        let Some(section) = sections.next().transpose()? else { return Ok(false) };
        match section.holds() {
            Holds::Bundles => {
                self.run = section.surviving_data().ok_or(section.code_elsewhere())?;
                self.damage = section.data().map(drop);
            }
            Holds::Entry(_) if !self.gave_entry_sections => {
                self.gave_entry_sections = true;
                self.single = Some(Bundle::of_sections(from_here, section.data()?));
            }
            Holds::Reference => return Err(section.code_elsewhere()),
            Holds::Data => self.unsearched = section.surviving_data().unwrap_or(Span::new(&[])),
            Holds::Entry(_) | Holds::Other => {}
        }
        Ok(true)
    }

    fn advance(&mut self) -> Result<Option<Found<'a>>> {
        loop {
            if let Some(bundle) = self.single.take() {
                return Ok(Some(Found::Bundle(bundle)));
            }
            if let Some(found) = self.next_in_run()? {
                return Ok(Some(found));
            }
            if let Some(found) = self.next_by_search()? {
                return Ok(Some(found));
            }
            self.damage?;
            if self.open_next_section()? {
                continue;
            }
            if self.members.is_empty() {
                return Ok(None);
            }
            let (member, whole) = archive::next_member(&mut self.members)?;
            // An archive may hold anything beside objects.
            self.damage = self.open(member).unwrap_or(Ok(())).and(whole);
        }
    }
}

impl<'a> Iterator for Bundles<'a> {
    type Item = core::result::Result<Found<'a>, ObjectError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().inspect_err(|_| *self = Bundles::FINISHED).transpose()
    }
}

impl core::iter::FusedIterator for Bundles<'_> {}
