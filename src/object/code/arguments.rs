//! A kernel's arguments, read from its metadata when they are asked for.
//!
//! The keys are those of "Kernel Argument Metadata Map" in `AMDGPUUsage`, for versions 2 and 3.

use super::kernel::Kernel;
use super::metadata::ArgumentList;
use super::msgpack::Reader;
use super::yaml::{Line, unquoted};
use crate::abi::ArgumentKind;
use crate::object::error::ObjectError;
use crate::object::name::Name;
use crate::object::span::{Result, Span, match_key};

/// One of a [`Kernel`]'s arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Argument<'a> {
    /// Its name in the source. Compilers often leave that out.
    pub name: Option<Name<'a>>,
    /// Bytes from the start of the argument block.
    pub offset: u32,
    /// Its size in bytes.
    pub size: u32,
    /// What it is. `None` if this release does not know [`kind_name`](Self::kind_name).
    pub kind: Option<ArgumentKind>,
    /// Its `.value_kind`. A kind that is known is spelled as it is from code object version 3.
    pub kind_name: Name<'a>,
}

impl<'a> Argument<'a> {
    /// Whether the runtime gives it, and not the kernel's caller.
    pub fn is_hidden(&self) -> bool {
        self.kind_name.as_bytes().get(..6).is_some_and(|it| it.eq_ignore_ascii_case(b"hidden"))
    }

    /// `is_named` says whether a kind's name is how `stated` is spelled from version 3.
    fn new(
        name: Option<&'a [u8]>,
        (offset, size): (u32, u32),
        stated: &'a [u8],
        is_named: fn(&[u8], &[u8]) -> bool,
    ) -> Argument<'a> {
        let kind = ArgumentKind::all().find(|kind| is_named(kind.name().as_bytes(), stated));
        let kind_name = Name::new(kind.map_or(stated, |kind| kind.name().as_bytes()));
        Argument { name: name.map(Name::new), offset, size, kind, kind_name }
    }
}

#[derive(Clone, Copy, Debug)]
enum Rest<'a> {
    Unread(ArgumentList<'a>),
    /// With how many are left.
    MessagePack(Reader<'a>, u64),
    /// With the column of the arguments' keys, and where the last argument ends.
    Yaml(Span<'a>, usize, u32),
}

/// The iterator of [`Kernel::arguments`].
#[derive(Clone, Debug)]
pub struct Arguments<'a>(Rest<'a>);

impl<'a> Kernel<'a> {
    /// The arguments in the order of the metadata, hidden ones too. `None` if the code object has no
    /// metadata. Damage ends the iteration with an error.
    ///
    /// ```
    /// use amdgpu_target::abi::ArgumentKind;
    /// use amdgpu_target::object::CodeObject;
    ///
    /// # let bytes = &std::fs::read("tests/object/files/v5.hsaco")?;
    /// let kernel = CodeObject::parse(bytes)?.kernel("tiled")?.unwrap();
    /// let first = kernel.arguments().unwrap().next().unwrap()?;
    /// assert_eq!((first.offset, first.size, first.kind), (0, 8, Some(ArgumentKind::GlobalBuffer)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arguments(&self) -> Option<Arguments<'a>> {
        self.metadata().map(|_| Arguments(Rest::Unread(self.argument_list)))
    }

    /// The bytes of the argument block: the metadata's or the descriptor's, whichever is more.
    pub fn argument_bytes(&self) -> u32 {
        self.metadata().map_or(0, |it| it.kernarg_bytes).max(self.descriptor().kernarg_bytes())
    }
}

impl<'a> Arguments<'a> {
    fn read(&mut self) -> Result<Option<Argument<'a>>> {
        match self.0 {
            Rest::Unread(ArgumentList::MessagePack(list)) => {
                let mut reader = Reader(list);
                let count = reader.array()?;
                self.0 = Rest::MessagePack(reader, count);
            }
            Rest::Unread(ArgumentList::Yaml(list, outer)) => {
                let first =
                    Line::take(&mut { list }).filter(|it| it.starts_item && it.column > outer);
                self.0 = first.map_or(self.0, |first| Rest::Yaml(list, first.column, 0));
            }
            _ => {}
        }
        match &mut self.0 {
            Rest::MessagePack(reader, left @ 1..) => {
                *left = left.saturating_sub(1);
                from_message_pack(reader).map(Some)
            }
            Rest::Yaml(rest, column, end) => from_yaml(rest, *column, end),
            _ => Ok(None),
        }
    }
}

fn from_message_pack<'a>(reader: &mut Reader<'a>) -> Result<Argument<'a>> {
    let start = reader.0;
    let (mut name, mut offset, mut size, mut kind) = (None, None, None, None);
    for _ in 0..reader.map()? {
        match_key!(reader.text()?, {
            b".name" => name = reader.text_or_other(5)?,
            b".offset" => offset = Some(reader.unsigned()?),
            b".size" => size = Some(reader.unsigned()?),
            b".value_kind" => kind = Some(reader.text()?),
            _ => reader.skip(5)?,
        });
    }
    let (extent, kind) = offset.zip(size).zip(kind).ok_or(start.malformed())?;
    Ok(Argument::new(name, extent, kind, |name, stated| name == stated))
}

/// Version 2 gives no offsets. Each argument starts at the next multiple of its alignment.
fn from_yaml<'a>(
    rest: &mut Span<'a>,
    column: usize,
    end: &mut u32,
) -> Result<Option<Argument<'a>>> {
    let mut take = |starts_item: bool| {
        let mut after = *rest;
        let line = Line::take(&mut after);
        let line = line.filter(|it| it.column == column && it.starts_item == starts_item)?;
        *rest = after;
        Some(line)
    };
    let Some(first) = take(true) else { return Ok(None) };
    let (start, mut line) = (first.start, Some(first));
    let (mut name, mut alignment, mut size, mut kind) = (None, 0, None, None);
    while let Some(it) = line {
        match_key!(it.key, {
            b"Name" => name = Some(unquoted(it.value)),
            b"Size" => size = Some(it.number(it.value)?),
            b"Align" => alignment = it.number(it.value)?,
            b"ValueKind" => kind = Some(unquoted(it.value)),
            _ => {},
        });
        line = take(false);
    }
    let offset = end.checked_next_multiple_of(alignment);
    let (extent, kind) = offset.zip(size).zip(kind).ok_or(start.malformed())?;
    *end = extent.0.checked_add(extent.1).ok_or(start.malformed())?;
    Ok(Some(Argument::new(name, extent, kind, |name, camel_case| {
        let letters = name.iter().copied().filter(|&letter| letter != b'_');
        letters.eq(camel_case.iter().map(u8::to_ascii_lowercase))
    })))
}

impl<'a> Iterator for Arguments<'a> {
    type Item = core::result::Result<Argument<'a>, ObjectError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| self.0 = Rest::Unread(ArgumentList::Empty)).transpose()
    }
}

impl core::iter::FusedIterator for Arguments<'_> {}
