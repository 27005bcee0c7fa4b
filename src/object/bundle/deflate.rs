//! Finds the end of a zlib stream (RFC 1950 and 1951). Its blocks state no sizes, so every code
//! is read, but nothing is written and no window is needed.

use crate::object::span::{Result, Span};

const END_OF_BLOCK: u16 = 256;
const MAX_LITERALS: usize = 288;
const MAX_DISTANCES: usize = 32;
const LENGTH_ORDER: [usize; 19] =
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/// Whether `span` starts with the header of a deflate stream that needs no dictionary.
pub(super) fn starts_here(span: Span<'_>) -> bool {
    matches!(*span.bytes, [method, flags, ..]
        if method & 0x8f == 8 && flags & 0x20 == 0 && u16::from_be_bytes([method, flags]) % 31 == 0)
}

/// What follows the stream at the front of `stream`.
pub(super) fn skip(stream: Span<'_>) -> Result<Span<'_>> {
    let mut rest = stream;
    if !starts_here(rest.take(2)?) {
        return Err(stream.malformed());
    }
    let mut bits = Bits { rest, byte: 0, left: 0 };
    loop {
        let is_last = bits.read(1)? == 1;
        match bits.read(2)? {
            0 => bits.skip_stored()?,
            1 => bits.skip_coded(&Code::fixed_literals(), &Code::new(&[5; MAX_DISTANCES]))?,
            2 => {
                let (literals, distances) = bits.read_codes()?;
                bits.skip_coded(&literals, &distances)?;
            }
            _ => return Err(bits.rest.malformed()),
        }
        if is_last {
            let _checksum = bits.rest.u32()?;
            return Ok(bits.rest);
        }
    }
}

/// A canonical Huffman code: its symbols in order of code, and how many have each length from 1.
struct Code {
    symbols: [u16; MAX_LITERALS],
    counts: [u16; 15],
}

impl Code {
    fn new(lengths: &[u8]) -> Code {
        let mut code = Code { symbols: [0; MAX_LITERALS], counts: [0; 15] };
        let mut slots = code.symbols.iter_mut();
        for (length, count) in (1..16).zip(&mut code.counts) {
            let symbols = (0..u16::MAX).zip(lengths).filter(|&(_, &other)| other == length);
            for ((symbol, _), slot) in symbols.zip(&mut slots) {
                (*slot, *count) = (symbol, count.saturating_add(1));
            }
        }
        code
    }

    fn fixed_literals() -> Code {
        Code::new(&core::array::from_fn::<_, MAX_LITERALS, _>(|symbol| match symbol {
            144..256 => 9,
            256..280 => 7,
            _ => 8,
        }))
    }
}

struct Bits<'a> {
    rest: Span<'a>,
    byte: u8,
    left: u8,
}

impl Bits<'_> {
    fn bit(&mut self) -> Result<u16> {
        if self.left == 0 {
            (self.byte, self.left) = (self.rest.u8()?, 8);
        }
        let bit = self.byte & 1;
        (self.byte, self.left) = (self.byte >> 1, self.left.saturating_sub(1));
        Ok(bit.into())
    }

    fn read(&mut self, count: u16) -> Result<u16> {
        (0..count).try_fold(0, |value, place| Ok(value | self.bit()?.wrapping_shl(place.into())))
    }

    fn symbol(&mut self, code: &Code) -> Result<u16> {
        // The place of the bits so far among the codes of their length and the longer ones.
        let (mut place, mut symbols) = (0usize, &code.symbols[..]);
        for &count in &code.counts {
            place = place << 1 | usize::from(self.bit()?);
            let (these, longer) = symbols.split_at_checked(count.into()).unwrap_or_default();
            if let Some(&symbol) = these.get(place) {
                return Ok(symbol);
            }
            (place, symbols) = (place.saturating_sub(these.len()), longer);
        }
        Err(self.rest.malformed())
    }

    fn skip_stored(&mut self) -> Result<()> {
        self.left = 0;
        let header = self.rest;
        let size = self.rest.u16()?;
        if self.rest.u16()? != !size {
            return Err(header.malformed());
        }
        self.rest.take(size.into()).map(drop)
    }

    fn skip_coded(&mut self, literals: &Code, distances: &Code) -> Result<()> {
        loop {
            let extra_bits = match self.symbol(literals)? {
                0..END_OF_BLOCK => continue,
                END_OF_BLOCK => return Ok(()),
                length @ 257..285 => length.saturating_sub(261) / 4,
                285 => 0,
                _ => return Err(self.rest.malformed()),
            };
            self.read(extra_bits)?;
            let distance = self.symbol(distances)?;
            self.read((distance / 2).saturating_sub(1))?;
        }
    }

    /// The literal and distance codes at the start of a dynamic block.
    fn read_codes(&mut self) -> Result<(Code, Code)> {
        let literal_count = usize::from(self.read(5)?).saturating_add(257);
        let count = literal_count.saturating_add(self.read(5)?.saturating_add(1).into());
        let mut lengths = [0; LENGTH_ORDER.len()];
        for &symbol in LENGTH_ORDER.iter().take(self.read(4)?.saturating_add(4).into()) {
            let length = self.read(3)? as u8;
            lengths.get_mut(symbol).into_iter().for_each(|slot| *slot = length);
        }
        let length_code = Code::new(&lengths);

        let mut lengths = [0; MAX_LITERALS + MAX_DISTANCES];
        let lengths = lengths.get_mut(..count).unwrap_or_default();
        let (mut unread, mut previous) = (&mut *lengths, 0);
        while !unread.is_empty() {
            let (length, repeats) = match self.symbol(&length_code)? {
                16 => (previous, self.read(2)?.saturating_add(3)),
                17 => (0, self.read(3)?.saturating_add(3)),
                18 => (0, self.read(7)?.saturating_add(11)),
                length => (length as u8, 1),
            };
            let (run, rest) =
                unread.split_at_mut_checked(repeats.into()).ok_or(self.rest.malformed())?;
            run.fill(length);
            (unread, previous) = (rest, length);
        }
        let (literals, distances) = lengths.split_at_checked(literal_count).unwrap_or_default();
        Ok((Code::new(literals), Code::new(distances)))
    }
}
