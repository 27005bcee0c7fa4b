//! Data, padding and alignment.

use alloc::vec::Vec;

use super::error::{Fault, fault};
use super::expression::float_token;
use super::finish::Awaits;
use super::graph::{Distances, Node, Term};
use super::limits::MAX_ZERO_BYTES;
use super::operator::Operator;
use super::reader::Reader;
use super::scanner::Scanner;
use crate::assemble::{Binding, Item, SymbolKind};

/// ELF's alignments are held in 32 bits here.
const MAX_POWER: u64 = 31;

/// How an alignment is written.
#[derive(Clone, Copy)]
pub(super) enum Unit {
    Bytes,
    /// As a power of two.
    Power,
}

/// The low `size` bytes of `number`, which may be signed or unsigned.
pub(super) fn fitted(number: i64, size: u8, at: usize) -> Result<u64, Fault> {
    let spare = 64 - 8 * u32::from(size);
    let bits = number as u64 & u64::MAX >> spare;
    if bits == number as u64 || number << spare >> spare == number {
        return Ok(bits);
    }
    Err(fault!(at at, "{number} does not fit in {} bits", 8 * size))
}

impl Reader<'_> {
    fn push_bytes(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        if self.sections.holds_zeros() {
            let highest = bytes.iter().copied().max().unwrap_or(0);
            return self.push_fill(bytes.len() as u64, 1, highest.into());
        }
        if !bytes.is_empty() {
            let section = self.sections.grow(bytes.len() as u64)?;
            self.program.push_bytes(section, bytes, self.map.origin(self.place));
        }
        Ok(())
    }

    fn push_fill(&mut self, count: u64, size: u8, pattern: u64) -> Result<(), Fault> {
        if pattern != 0 && self.sections.holds_zeros() {
            return Err(fault!("this section holds only zeros"));
        }
        if count != 0 && size != 0 {
            self.push(Item::Fill { count, size, pattern }, count.saturating_mul(size.into()))?;
        }
        Ok(())
    }

    /// Reads values with commas between them, of which there may be none.
    fn each(
        &mut self,
        text: &mut Scanner,
        mut read: impl FnMut(&mut Self, &mut Scanner) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut is_due = !text.is_done();
        while is_due {
            read(self, text)?;
            is_due = text.eat(b',');
        }
        text.finish()
    }

    /// `.long` and its kin.
    pub(super) fn integers(&mut self, text: &mut Scanner, size: u8) -> Result<(), Fault> {
        self.each(text, |reader, text| match (text.at(), reader.expression(text)?) {
            (at, Term::Number(number)) => {
                reader.push_bytes(&fitted(number, size, at)?.to_le_bytes()[..size.into()])
            }
            (at, term) => {
                let item = reader.push(Item::Fill { count: 1, size, pattern: 0 }, size.into())?;
                reader.fix_later(item, Awaits::Data(size), term, at);
                Ok(())
            }
        })
    }

    /// `.float` and `.double`.
    pub(super) fn floats(&mut self, text: &mut Scanner, size: u8) -> Result<(), Fault> {
        self.each(text, |reader, text| {
            let is_negative = !text.eat(b'+') && text.eat(b'-');
            let (start, token) = (*text, float_token(text));
            let sign = 1 << (8 * size - 1);
            let bits = match size {
                // As `llvm-mc` has it, with all bits set.
                _ if token.eq_ignore_ascii_case("nan") => Ok(sign - 1),
                4 => token.parse::<f32>().map(|it| it.to_bits().into()),
                _ => token.parse::<f64>().map(f64::to_bits),
            };
            let bits = bits.map_err(|_| start.unexpected("a decimal number"))?;
            reader.push_fill(1, size, if is_negative { bits | sign } else { bits })
        })
    }

    /// `.uleb128` and `.sleb128`.
    pub(super) fn leb128(&mut self, text: &mut Scanner, is_signed: bool) -> Result<(), Fault> {
        self.each(text, |reader, text| {
            let number = reader.number(text)?;
            let mut rest = if is_signed { i128::from(number) } else { i128::from(number as u64) };
            let last = if is_signed { -64..64 } else { 0..128 };
            let mut bytes = Vec::new();
            while !last.contains(&rest) {
                bytes.push(rest as u8 | 0x80);
                rest >>= 7;
            }
            bytes.push(rest as u8 & 0x7f);
            reader.push_bytes(&bytes)
        })
    }

    /// `.ascii`, and with an `end` for each string, `.asciz`.
    pub(super) fn strings(&mut self, text: &mut Scanner, end: &[u8]) -> Result<(), Fault> {
        self.each(text, |reader, text| {
            let mut bytes = Vec::new();
            text.string(&mut bytes)?;
            while end.is_empty() && text.peek() == b'"' {
                text.string(&mut bytes)?;
            }
            bytes.extend_from_slice(end);
            reader.push_bytes(&bytes)
        })
    }

    /// Takes `, NUMBER`, if that comes next. The number may be left out before another comma.
    fn optional(&mut self, text: &mut Scanner) -> Result<Option<i64>, Fault> {
        (text.eat(b',') && text.peek() != b',').then(|| self.number(text)).transpose()
    }

    /// `.zero BYTES[, VALUE]`
    pub(super) fn space(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let count = self.count(text, "the size", MAX_ZERO_BYTES)?;
        let value = self.optional(text)?.unwrap_or(0);
        text.finish()?;
        self.push_fill(count, 1, value as u64 & 0xff)
    }

    /// `.fill COUNT[, SIZE[, VALUE]]`. Only the low four bytes of the value are used, and a negative
    /// count gives nothing.
    pub(super) fn fill(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let count = self.number(text)?.max(0) as u64;
        let size = if text.eat(b',') { self.count(text, "the size", 8)? as u8 } else { 1 };
        let value = self.optional(text)?.unwrap_or(0);
        text.finish()?;
        self.push_fill(count, size, value as u64 & ((1 << (8 * size.min(4))) - 1))
    }

    /// `.org PLACE[, VALUE]`, where a number counts from the start of the section.
    pub(super) fn org(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let (at, mut to) = (text.at(), self.expression(text)?);
        let value = self.optional(text)?.unwrap_or(0);
        text.finish()?;
        if self.graph.number(to, Distances::Measured).is_ok() {
            let start = Term::Node(self.graph.add(Node::Point(self.sections.start())));
            to = self.graph.apply(Operator::Add, start, to);
        }
        let here = Term::Node(self.here());
        let gap = self.graph.apply(Operator::Subtract, to, here);
        let gap = self.graph.number(gap, Distances::Measured).map_err(|it| self.explain(it, at))?;
        let count = u64::try_from(gap).map_err(|_| fault!(at at, "this lies before this line"))?;
        self.push_fill(count, 1, value as u64 & 0xff)
    }

    /// `.incbin "NAME"[, SKIP[, BYTES]]`
    pub(super) fn incbin(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let bytes = self.open(text.raw_string()?)?.bytes;
        let mut rest = &bytes[..];
        if text.eat(b',') && text.peek() != b',' {
            rest = &rest[self.count(text, "the start", rest.len() as u64)? as usize..];
        }
        if text.eat(b',') {
            let most = self.count(text, "the size", i64::MAX as u64)?;
            rest = &rest[..most.min(rest.len() as u64) as usize];
        }
        text.finish()?;
        self.push_bytes(rest)
    }

    pub(super) fn alignment_in_bytes(&mut self, text: &mut Scanner) -> Result<u32, Fault> {
        match (text.at(), self.count(text, "the alignment", 1 << MAX_POWER)?.max(1)) {
            (_, bytes) if bytes.is_power_of_two() => Ok(bytes as u32),
            (at, bytes) => {
                Err(fault!(at at, "the alignment is {bytes}, but must be a power of two"))
            }
        }
    }

    fn alignment(&mut self, text: &mut Scanner, unit: Unit) -> Result<u32, Fault> {
        match unit {
            Unit::Bytes => self.alignment_in_bytes(text),
            Unit::Power => Ok(1 << self.count(text, "the power of two", MAX_POWER)?),
        }
    }

    /// `.p2align ALIGNMENT[, [VALUE][, MOST]]` and its kin, with a value of `size` bytes.
    pub(super) fn align(&mut self, text: &mut Scanner, unit: Unit, size: u8) -> Result<(), Fault> {
        let bytes = self.alignment(text, unit)?;
        let value = self.optional(text)?.map(|it| it as u64 & u64::MAX >> (64 - 8 * size));
        let most = text.eat(b',').then(|| self.count(text, "the limit", u32::MAX.into()));
        let max = most.transpose()?.filter(|&most| most != 0).map(|most| most as u32);
        text.finish()?;
        self.push_alignment(bytes, value.map(|value| (size, value)), max)
    }

    fn push_alignment(
        &mut self,
        bytes: u32,
        fill: Option<(u8, u64)>,
        max: Option<u32>,
    ) -> Result<(), Fault> {
        let gap = self.sections.offset().wrapping_neg() & u64::from(bytes - 1);
        let gap = if max.is_some_and(|max| gap > max.into()) { 0 } else { gap };
        if let Some((size, _)) = fill.filter(|&(size, _)| !gap.is_multiple_of(size.into())) {
            return Err(fault!("a gap of {gap} bytes cannot be filled with values of {size}"));
        }
        self.push(Item::Align { bytes, fill, max }, gap).map(drop)
    }

    /// `.comm NAME, BYTES[, POWER]`: a variable of zeros, with `binding` unless it has one.
    pub(super) fn common(&mut self, text: &mut Scanner, binding: Binding) -> Result<(), Fault> {
        let name = text.name()?;
        text.expect(b',')?;
        let size = self.count(text, "the size", MAX_ZERO_BYTES)?;
        let alignment = if text.eat(b',') { self.alignment(text, Unit::Power)? } else { 1 };
        text.finish()?;
        self.sections.push();
        self.sections.enter_named(".bss", &mut self.program);
        let placed = self.push_alignment(alignment, None, None).and_then(|()| self.label(name));
        let filled = self.push_fill(size, 1, 0);
        self.sections.pop()?;
        let entry = &mut self.symbols[placed?];
        entry.binding.get_or_insert(binding);
        (entry.kind, entry.size) =
            (SymbolKind::Object, Some((Term::Number(size as i64), self.place)));
        filled
    }
}
