//! Reads a note's MessagePack into a tree.

use alloc::vec::Vec;

use rmp::{Marker, decode};

use super::Node;
use super::yaml::MAX_DEPTH;

/// Maps keep their order. `None` if it is damaged, or has a type that YAML has no way to give.
pub(in crate::assemble) fn from_message_pack(mut bytes: &[u8]) -> Option<Node<'_>> {
    node(&mut bytes, 0).filter(|_| bytes.is_empty())
}

fn node<'a>(bytes: &mut &'a [u8], depth: usize) -> Option<Node<'a>> {
    use Marker::*;

    Some(match Marker::from_u8(*bytes.first().filter(|_| depth < MAX_DEPTH)?) {
        FixPos(_) | U8 | U16 | U32 | U64 => Node::Unsigned(decode::read_int(bytes).ok()?),
        FixNeg(_) | I8 | I16 | I32 | I64 => Node::Signed(decode::read_int(bytes).ok()?),
        Null => decode::read_nil(bytes).ok().map(|()| Node::Nil)?,
        True | False => Node::Bool(decode::read_bool(bytes).ok()?),
        F32 => Node::Float(decode::read_f32(bytes).ok()?.into()),
        F64 => Node::Float(decode::read_f64(bytes).ok()?),
        FixStr(_) | Str8 | Str16 | Str32 => {
            let length = decode::read_str_len(bytes).ok()?;
            Node::text(str::from_utf8(bytes.split_off(..length as usize)?).ok()?)
        }
        FixArray(_) | Array16 | Array32 => {
            let items = (0..decode::read_array_len(bytes).ok()?).map(|_| node(bytes, depth + 1));
            Node::List(items.collect::<Option<Vec<_>>>()?)
        }
        FixMap(_) | Map16 | Map32 => {
            let count = decode::read_map_len(bytes).ok()?;
            let entries =
                (0..count).map(|_| Some((node(bytes, depth + 1)?, node(bytes, depth + 1)?)));
            Node::Map(entries.collect::<Option<Vec<_>>>()?)
        }
        _ => return None,
    })
}
