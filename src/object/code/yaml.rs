//! The kernels in a version 2 metadata note ("Code Object V2 Metadata" in `AMDGPUUsage`).
//!
//! LLVM writes this YAML in block style with one key a line, and that is the form that is read.

use super::metadata::{ArgumentList, KernelMetadata, Record};
use crate::WaveSize;
use crate::object::span::{Result, Span, decimal, match_key, split_once};

pub(super) struct Line<'a> {
    pub(super) start: Span<'a>,
    /// The column of the key, past any `- `.
    pub(super) column: usize,
    pub(super) starts_item: bool,
    pub(super) key: &'a [u8],
    pub(super) value: &'a [u8],
}

impl<'a> Line<'a> {
    /// Takes the next line that has a key off `rest`.
    pub(super) fn take(rest: &mut Span<'a>) -> Option<Line<'a>> {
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

    pub(super) fn number<T: TryFrom<u64>>(&self, text: &[u8]) -> Result<T> {
        decimal(text).and_then(|number| number.try_into().ok()).ok_or(self.start.malformed())
    }

    fn store(&self, metadata: &mut KernelMetadata) -> Result<()> {
        let value = self.value;
        match_key!(self.key, {
            // This format leaves out each count that is 0.
            b"CodeProps" => metadata.states_spills = [true; 2],
            b"NumVGPRs" => metadata.total_vgprs = self.number(value)?,
            b"NumSGPRs" => metadata.sgprs = self.number(value)?,
            b"NumSpilledVGPRs" => metadata.vgpr_spills = self.number(value)?,
            b"NumSpilledSGPRs" => metadata.sgpr_spills = self.number(value)?,
            b"GroupSegmentFixedSize" => metadata.lds_bytes = self.number(value)?,
            b"PrivateSegmentFixedSize" => metadata.scratch_bytes = self.number(value)?,
            b"IsDynamicCallStack" => metadata.uses_dynamic_stack = value == b"true",
            b"KernargSegmentSize" => metadata.kernarg_bytes = self.number(value)?,
            b"KernargSegmentAlign" => metadata.kernarg_alignment = self.number(value)?,
            b"WavefrontSize" => metadata.wave_size = WaveSize::from_lanes(self.number(value)?),
            b"MaxFlatWorkGroupSize" => metadata.max_workgroup_size = Some(self.number(value)?),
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

    /// The record's symbol is as the YAML spells it; see [`unquoted`].
    pub(super) fn next(&mut self) -> Result<Option<Record<'a>>> {
        let Some(first) = Line::take(&mut self.0).filter(|line| line.starts_item) else {
            self.0 = Span::new(&[]);
            return Ok(None);
        };
        let (start, column) = (first.start, first.column);
        let (mut symbol, mut metadata, mut line) = (None, KernelMetadata::default(), first);
        let mut arguments = ArgumentList::Empty;
        loop {
            // Arguments have names too, further in.
            if (line.column, line.key) == (column, b"Name") {
                symbol = Some(line.value);
            } else if (line.column, line.key) == (column, b"Args") {
                arguments = ArgumentList::Yaml(self.0, column);
            }
            line.store(&mut metadata)?;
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
        let symbol = symbol.ok_or(start.malformed())?;
        Ok(Some(Record {
            start,
            name: None,
            symbol,
            metadata: metadata.without_zero_sizes(),
            arguments,
        }))
    }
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
