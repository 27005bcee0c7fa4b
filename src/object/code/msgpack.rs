//! Reads MessagePack in place, a token at a time, as the format's specification lays it out.

use crate::object::error::ObjectErrorKind;
use crate::object::limits::MAX_DEPTH;
use crate::object::span::{Result, Span};

/// A scalar, or the header of a container whose items follow.
enum Token<'a> {
    Boolean(bool),
    Unsigned(u64),
    Text(&'a [u8]),
    Array(u64),
    Map(u64),
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::object) struct Reader<'a>(pub(in crate::object) Span<'a>);

impl<'a> Reader<'a> {
    /// A big-endian number of 2<sup>`power`</sup> bytes.
    fn number(&mut self, power: u8) -> Result<u64> {
        let bytes = self.0.take(1 << (power & 3))?.bytes;
        Ok(bytes.iter().fold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    fn sized(&mut self, power: u8) -> Result<&'a [u8]> {
        let size = self.number(power)?;
        Ok(self.0.take(size)?.bytes)
    }

    #[inline]
    fn token(&mut self) -> Result<Token<'a>> {
        let start = self.0;
        let tag = self.0.u8()?;
        let from = |first: u8| tag.wrapping_sub(first);
        Ok(match tag {
            0x00..=0x7f => Token::Unsigned(tag.into()),
            0x80..=0x8f => Token::Map(from(0x80).into()),
            0x90..=0x9f => Token::Array(from(0x90).into()),
            0xa0..=0xbf => Token::Text(self.0.take(from(0xa0).into())?.bytes),
            0xc0 | 0xe0..=0xff => Token::Other,
            0xc1 => return Err(start.malformed()),
            0xc2 | 0xc3 => Token::Boolean(tag == 0xc3),
            0xc4..=0xc6 => self.sized(from(0xc4)).map(|_| Token::Other)?,
            // Extensions have a type byte beside their data.
            0xc7..=0xc9 => self.sized(from(0xc7)).and(self.0.u8()).map(|_| Token::Other)?,
            0xd4..=0xd8 => {
                let size = 1u64.wrapping_shl(from(0xd4).into()).saturating_add(1);
                self.0.take(size).map(|_| Token::Other)?
            }
            0xca | 0xcb => self.number(from(0xc8)).map(|_| Token::Other)?,
            0xcc..=0xcf => Token::Unsigned(self.number(from(0xcc))?),
            0xd0..=0xd3 => match self.0.bytes {
                [0..0x80, ..] => Token::Unsigned(self.number(from(0xd0))?),
                _ => self.number(from(0xd0)).map(|_| Token::Other)?,
            },
            0xd9..=0xdb => Token::Text(self.sized(from(0xd9))?),
            0xdc | 0xdd => Token::Array(self.number(from(0xdb))?),
            0xde | 0xdf => Token::Map(self.number(from(0xdd))?),
        })
    }

    /// The next token, if `pick` takes it.
    #[inline]
    fn expect<T>(&mut self, pick: impl FnOnce(Token<'a>) -> Option<T>) -> Result<T> {
        let start = self.0;
        pick(self.token()?).ok_or(start.malformed())
    }

    /// `count`, if there is room for that many items.
    fn checked(&self, count: u64) -> Result<u64> {
        if count > self.0.len() { Err(self.0.cut_short()) } else { Ok(count) }
    }

    pub(in crate::object) fn boolean(&mut self) -> Result<bool> {
        self.expect(|token| match token {
            Token::Boolean(value) => Some(value),
            Token::Unsigned(value @ 0..=1) => Some(value == 1),
            _ => None,
        })
    }

    pub(in crate::object) fn unsigned<T: TryFrom<u64>>(&mut self) -> Result<T> {
        self.expect(|token| if let Token::Unsigned(n) = token { n.try_into().ok() } else { None })
    }

    pub(in crate::object) fn text(&mut self) -> Result<&'a [u8]> {
        // Every key is this short.
        if let [tag @ 0xa0..=0xbf, after @ ..] = self.0.bytes
            && let Some((text, rest)) = after.split_at_checked(usize::from(tag & 0x1f))
        {
            self.0.leave(rest);
            return Ok(text);
        }
        self.expect(|token| if let Token::Text(text) = token { Some(text) } else { None })
    }

    /// Text, or `None` for any other value, which lies inside `depth` containers. An assembler writes a
    /// name such as `y` or `n` as a truth value, unless it has a tag.
    pub(in crate::object) fn text_or_other(&mut self, depth: u8) -> Result<Option<&'a [u8]>> {
        let text = { *self }.text().ok();
        self.skip(depth).map(|()| text)
    }

    /// The number of items that follow.
    pub(in crate::object) fn array(&mut self) -> Result<u64> {
        let count =
            self.expect(|token| if let Token::Array(n) = token { Some(n) } else { None })?;
        self.checked(count)
    }

    /// The number of pairs that follow.
    pub(in crate::object) fn map(&mut self) -> Result<u64> {
        let count = self.expect(|token| if let Token::Map(n) = token { Some(n) } else { None })?;
        self.checked(count)
    }

    /// Passes over one value that lies inside `depth` containers.
    pub(in crate::object) fn skip(&mut self, depth: u8) -> Result<()> {
        self.skip_items(1, depth)
    }

    fn skip_items(&mut self, mut count: u64, depth: u8) -> Result<()> {
        loop {
            // Nearly all are small numbers and short text, whose tag says how long they are.
            let mut rest = self.0.bytes;
            while count > 0
                && let [tag @ (0x00..=0x7f | 0xa0..=0xbf), after @ ..] = rest
                && let Some(after) =
                    after.get(if *tag < 0x80 { 0 } else { usize::from(tag & 0x1f) }..)
            {
                (rest, count) = (after, count.wrapping_sub(1));
            }
            self.0.leave(rest);
            let Some(left) = count.checked_sub(1) else { return Ok(()) };
            count = left;

            let start = self.0;
            let token = match rest {
                // Each argument is one of these.
                [tag @ 0x80..=0x8f, after @ ..] => {
                    self.0.leave(after);
                    Token::Map((tag & 0xf).into())
                }
                _ => self.token()?,
            };
            let items = match token {
                Token::Array(count) => count,
                Token::Map(count) => count.saturating_mul(2),
                _ => continue,
            };
            if depth >= MAX_DEPTH {
                return Err(start.error(ObjectErrorKind::TooDeep));
            }
            self.skip_items(self.checked(items)?, depth.saturating_add(1))?;
        }
    }
}
