//! The metadata note: a tree of values, stored as MessagePack.

mod characters;
mod schema;
mod unpack;
mod yaml;

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::cmp::Ordering;

use rmp::encode::{self, ByteBuf};

pub(super) use unpack::from_message_pack;
pub use yaml::MetadataError;
pub(super) use yaml::from_yaml;

/// `NT_AMDGPU_METADATA`, from "Note Records" in `AMDGPUUsage`.
const NOTE_TYPE: u32 = 32;

/// A value. The variants stand in the order in which LLVM sorts the keys of a map.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(super) enum Node<'a> {
    Signed(i64),
    Unsigned(u64),
    Nil,
    Bool(bool),
    Float(f64),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    /// Sorted by key.
    Map(Vec<(Node<'a>, Node<'a>)>),
}

impl<'a> Node<'a> {
    pub(super) fn text(text: impl Into<Cow<'a, str>>) -> Node<'a> {
        Node::Text(text.into())
    }

    pub(super) fn number(number: impl Into<u64>) -> Node<'a> {
        Node::Unsigned(number.into())
    }

    /// A map of those entries that have a value.
    pub(super) fn record(entries: impl IntoIterator<Item = (&'a str, Option<Self>)>) -> Node<'a> {
        let present =
            entries.into_iter().filter_map(|(key, value)| Some((Node::text(key), value?)));
        let mut entries: Vec<_> = present.collect();
        entries.sort_by(|a, b| a.0.order(&b.0));
        Node::Map(entries)
    }

    /// The order of keys.
    #[inline]
    fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Node::Text(a), Node::Text(b)) => a.cmp(b),
            (Node::Float(a), Node::Float(b)) => a.total_cmp(b),
            _ => self.partial_cmp(other).unwrap_or(Ordering::Equal),
        }
    }

    pub(super) fn to_message_pack(&self) -> Vec<u8> {
        let mut bytes = ByteBuf::with_capacity(1024);
        self.write(&mut bytes);
        bytes.into_vec()
    }

    fn write(&self, out: &mut ByteBuf) {
        // Writing to memory cannot fail.
        match *self {
            Node::Signed(number) => _ = encode::write_sint(out, number),
            Node::Unsigned(number) => _ = encode::write_uint(out, number),
            Node::Nil => _ = encode::write_nil(out),
            Node::Bool(truth) => _ = encode::write_bool(out, truth),
            // LLVM rounds whatever lies in the range of a normal `f32`.
            Node::Float(number)
                if (f32::MIN_POSITIVE.into()..=f32::MAX.into()).contains(&number.abs()) =>
            {
                _ = encode::write_f32(out, number as f32);
            }
            Node::Float(number) => _ = encode::write_f64(out, number),
            Node::Text(ref text) => _ = encode::write_str(out, text),
            Node::List(ref items) => {
                _ = encode::write_array_len(out, items.len() as u32);
                items.iter().for_each(|item| item.write(out));
            }
            Node::Map(ref entries) => {
                _ = encode::write_map_len(out, entries.len() as u32);
                for (key, value) in entries {
                    key.write(out);
                    value.write(out);
                }
            }
        }
    }
}

/// What comes before `size` bytes of MessagePack in a note.
pub(super) fn note_header(size: usize) -> Vec<u8> {
    let words = [c"AMDGPU".count_bytes() as u32 + 1, size as u32, NOTE_TYPE];
    [words.map(u32::to_le_bytes).as_flattened(), b"AMDGPU\0\0"].concat()
}
