//! The kernels in a version 2 metadata note ("Code Object V2 Metadata" in `AMDGPUUsage`).
//!
//! LLVM writes this YAML in block style with one key a line, and that is the form that is read.

use super::arguments::{Argument, List};
use super::metadata::{KernelMetadata, Record};
use crate::WaveSize;
use crate::object::span::{Result, Span, decimal, match_key, split_once};

struct Line<'a> {
    start: Span<'a>,
    /// The column of the key, past any `- `.
    column: usize,
    starts_item: bool,
    key: &'a [u8],
    value: &'a [u8],
}

impl<'a> Line<'a> {
    /// Takes the next line that has a key off `rest`.
    fn take(rest: &mut Span<'a>) -> Option<Line<'a>> {
        while !rest.is_empty() {
            let start = *rest;
            let (text, _) = split_once(start.bytes, b'\n');
            *rest = start.after(text.len() as u64).after(1);
            let indented = text.trim_ascii_start();
            let item = indented.strip_prefix(b"- ").map(<[u8]>::trim_ascii_start);
            let pair = item.unwrap_or(indented);
            let (key, value) = split_once(pair, b':');
            if key.len() < pair.len() {
                let column = text.len().saturating_sub(pair.len());
                let (starts_item, value) = (item.is_some(), value.trim_ascii());
                return Some(Line { start, column, starts_item, key, value });
            }
        }
        None
    }

    fn number<T: TryFrom<u64>>(&self, text: &[u8]) -> Result<T> {
        decimal(text).and_then(|number| number.try_into().ok()).ok_or(self.start.malformed())
    }

    fn store(&self, metadata: &mut KernelMetadata) -> Result<()> {
        let value = self.value;
        let count = match_key!(self.key, {
            b"NumVGPRs" => Some(&mut metadata.total_vgprs),
            b"NumSGPRs" => Some(&mut metadata.sgprs),
            _ => None,
        });
        let number = match_key!(self.key, {
            b"NumSpilledVGPRs" => Some(&mut metadata.vgpr_spills),
            b"NumSpilledSGPRs" => Some(&mut metadata.sgpr_spills),
            b"GroupSegmentFixedSize" => Some(&mut metadata.lds_bytes),
            b"PrivateSegmentFixedSize" => Some(&mut metadata.scratch_bytes),
            b"KernargSegmentSize" => Some(&mut metadata.kernarg_bytes),
            b"KernargSegmentAlign" => Some(&mut metadata.kernarg_alignment),
            b"MaxFlatWorkGroupSize" => Some(metadata.max_workgroup_size.insert(0)),
            _ => None,
        });
        if let Some(count) = count {
            *count = self.number(value)?;
        } else if let Some(number) = number {
            *number = self.number(value)?;
        }
        match_key!(self.key, {
            // This format leaves out each count that is 0.
            b"CodeProps" => metadata.states_spills = [true; 2],
            b"IsDynamicCallStack" => metadata.uses_dynamic_stack = value == b"true",
            b"WavefrontSize" => metadata.wave_size = WaveSize::from_lanes(self.number(value)?),
            b"ReqdWorkGroupSize" => {
                let [b'[', sizes @ .., b']'] = value else { return Err(self.start.malformed()) };
                let (x, rest) = split_once(sizes, b',');
                let (y, z) = split_once(rest, b',');
                let sizes = [self.number(x)?, self.number(y)?, self.number(z)?];
                metadata.required_workgroup_size = Some(sizes);
            },
            _ => {},
        });
        Ok(())
    }
}

/// The unread part of a note's `Kernels`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Records<'a>(Span<'a>);

impl<'a> Records<'a> {
    pub(super) fn new(mut note: Span<'a>) -> Records<'a> {
        while Line::take(&mut note).is_some_and(|line| (line.column, line.key) != (0, b"Kernels")) {
        }
        Records(note)
    }

    /// Reads the next one, if there is one, into an empty `record`. Its symbol is as the YAML spells it;
    /// see [`unquoted`].
    pub(super) fn next(&mut self, record: &mut Record<'a>) -> Result<bool> {
        let Some(first) = Line::take(&mut self.0).filter(|line| line.starts_item) else {
            self.0 = Span::new(&[]);
            return Ok(false);
        };
        record.start = first.start;
        let (column, mut symbol, mut line) = (first.column, None, first);
        loop {
            // Arguments have names too, further in.
            if (line.column, line.key) == (column, b"Name") {
                symbol = Some(line.value);
            } else if (line.column, line.key) == (column, b"Args") {
                record.arguments = arguments(self.0, column);
            }
            line.store(&mut record.metadata)?;
            let mut rest = self.0;
            match Line::take(&mut rest) {
                Some(next)
                    if next.column > column || next.column == column && !next.starts_item =>
                {
                    (line, self.0) = (next, rest);
                }
                _ => break,
            }
        }
        record.symbol = symbol.ok_or(record.start.malformed())?;
        record.metadata.drop_zero_sizes();
        Ok(true)
    }
}

/// The arguments that start `rest`, in a kernel whose own keys are in the column `outer`.
fn arguments(rest: Span<'_>, outer: usize) -> List<'_> {
    let first = Line::take(&mut { rest }).filter(|it| it.starts_item && it.column > outer);
    first.map_or(List::EMPTY, |it| List { count: it.column, ..List::new(rest, next_argument) })
}

/// Version 2 gives no offsets. Each argument starts at the next multiple of its alignment.
fn next_argument<'a>(list: &mut List<'a>) -> Result<Option<Argument<'a>>> {
    let List { rest, count: column, end, .. } = list;
    let mut take = |starts_item: bool| {
        let mut after = *rest;
        let line = Line::take(&mut after);
        let line = line.filter(|it| it.column == *column && it.starts_item == starts_item)?;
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

/// A scalar without its quotes, if it has any. Escapes stay as they are.
pub(super) fn unquoted(scalar: &[u8]) -> &[u8] {
    match scalar {
        [b'\'', text @ .., b'\''] | [b'"', text @ .., b'"'] => text,
        _ => scalar,
    }
}

/// Whether `scalar`, with its quotes and ASCII escapes, stands for `name`.
pub(super) fn spells(scalar: &[u8], name: &[u8]) -> bool {
    let mut text = unquoted(scalar);
    let digit = |digit: u8| char::from(digit).to_digit(16).map(|value| value as u8);
    let bytes = core::iter::from_fn(|| {
        let byte;
        (byte, text) = match (scalar.first()?, text) {
            (b'\'', [b'\'', b'\'', rest @ ..]) => (b'\'', rest),
            (b'"', [b'\\', b'x', high, low, rest @ ..]) => {
                (digit(*high)? << 4 | digit(*low)?, rest)
            }
            (b'"', [b'\\', letter, rest @ ..]) => {
                let control = b"abtnvfr".iter().zip(7..14).find(|&(name, _)| name == letter);
                let other = if *letter == b'e' { 0x1b } else { *letter };
                (control.map_or(other, |(_, control)| control), rest)
            }
            (_, [byte, rest @ ..]) => (*byte, rest),
            (_, []) => return None,
        };
        Some(byte)
    });
    bytes.eq(name.iter().copied())
}
