//! The MessagePack maps and arrays that both an archive and a reference to one are made of.

use core::iter;

use crate::object::code::msgpack::Reader;
use crate::object::span::Result;

/// The value of `key` in the map at the front of `map`.
pub(super) fn value<'a>(mut map: Reader<'a>, key: &[u8]) -> Result<Option<Reader<'a>>> {
    for _ in 0..map.map()? {
        if map.text()? == key {
            return Ok(Some(map));
        }
        map.skip(1)?;
    }
    Ok(None)
}

pub(super) fn required<'a>(map: Reader<'a>, key: &[u8]) -> Result<Reader<'a>> {
    value(map, key)?.ok_or(map.0.malformed())
}

/// The items of an array or the pairs of a map, whose header has been read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Items<'a> {
    pub(super) rest: Reader<'a>,
    pub(super) count: u64,
}

impl<'a> Items<'a> {
    pub(super) fn of_array(mut rest: Reader<'a>) -> Result<Items<'a>> {
        rest.array().map(|count| Items { rest, count })
    }

    /// What `read` makes of each item. An error is the last.
    pub(super) fn read<T, F: FnMut(&mut Reader<'a>) -> Result<T>>(
        mut self,
        mut read: F,
    ) -> impl Iterator<Item = Result<T>> + use<'a, T, F> {
        iter::from_fn(move || {
            self.count = self.count.checked_sub(1)?;
            Some(read(&mut self.rest).inspect_err(|_| self.count = 0))
        })
    }
}
