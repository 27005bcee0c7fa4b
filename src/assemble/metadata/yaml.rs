//! Reads the YAML of an `.amdgpu_metadata` block, and holds it to the schema on the way.
//!
//! Where the schema gives no type, a scalar is typed as `llvm-mc` types it, which is not YAML's way:
//! quotes make no difference, `010` is octal, and a key with no value has an empty list.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use saphyr_parser::{Event, Parser, ScalarStyle, Tag};

use super::Node;
use super::characters::Characters;
use super::schema::{self, Key, Shape};
use crate::abi::ArgumentKind;

/// The most lists and maps that may lie within each other. The schema has five.
pub(super) const MAX_DEPTH: usize = 64;

/// Why YAML was not taken as metadata.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MetadataError {
    line: usize,
    cause: String,
}

impl MetadataError {
    /// How many lines of the text come before the one at fault.
    pub const fn line(&self) -> Option<usize> {
        self.line.checked_sub(1)
    }
}

impl fmt::Display for MetadataError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "in the metadata, {}", self.cause)
    }
}

impl core::error::Error for MetadataError {}

type Result<T> = core::result::Result<T, MetadataError>;

pub(in crate::assemble) fn from_yaml(text: &str) -> Result<Node<'_>> {
    let mut reader = Reader { parser: Parser::new(Characters::new(text)), line: 0, depth: 0 };
    let mut root = None;
    loop {
        match reader.next()? {
            Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => {}
            Event::Scalar(text, ScalarStyle::Plain, _, None) if text.is_empty() => {}
            Event::StreamEnd => return root.ok_or_else(|| reader.fault("there is nothing".into())),
            _ if root.is_some() => return Err(reader.fault("there is a second document".into())),
            event => root = Some(reader.node(event, schema::ROOT, "the whole")?),
        }
    }
}

struct Reader<'a> {
    parser: Parser<'a, Characters>,
    /// That of the last event, from 1.
    line: usize,
    depth: usize,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn next(&mut self) -> Result<Event<'a>> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                self.line = span.start.line();
                Ok(event)
            }
            Some(Err(error)) => {
                Err(MetadataError { line: error.marker().line(), cause: error.info().into() })
            }
            None => Ok(Event::StreamEnd),
        }
    }

    fn fault(&self, cause: String) -> MetadataError {
        MetadataError { line: self.line, cause }
    }

    /// The value that starts with `event`. `key` is the nearest one around it.
    fn node(&mut self, event: Event<'a>, shape: Shape, key: &str) -> Result<Node<'a>> {
        let line = self.line;
        self.depth += 1;
        let node = match (event, shape) {
            _ if self.depth > MAX_DEPTH => {
                return Err(self.fault(format!("values lie over {MAX_DEPTH} deep")));
            }
            (Event::Alias(_), _) => return Err(self.fault("an alias is not supported".into())),
            (Event::Scalar(text, ScalarStyle::Plain, _, None), _) if text.is_empty() => {
                matches!(shape, Shape::Any | Shape::List(_, None)).then(|| Node::List(Vec::new()))
            }
            (Event::Scalar(text, _, _, tag), _) => scalar(text, tag.as_deref(), shape),
            (Event::SequenceStart(..), Shape::Any) => Some(Node::List(self.list(shape, key)?)),
            (Event::SequenceStart(..), Shape::List(each, length)) => {
                let items = self.list(*each, key)?;
                length.is_none_or(|it| it == items.len()).then_some(Node::List(items))
            }
            (Event::MappingStart(..), Shape::Any) => Some(self.map(&[])?),
            (Event::MappingStart(..), Shape::Map(keys)) => Some(self.map(keys)?),
            _ => None,
        };
        self.depth -= 1;
        let cause = || format!("{} must be {shape}", key.escape_debug());
        node.ok_or_else(|| MetadataError { line, cause: cause() })
    }

    fn list(&mut self, each: Shape, key: &str) -> Result<Vec<Node<'a>>> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd => return Ok(items),
                event => items.push(self.node(event, each, key)?),
            }
        }
    }

    fn map(&mut self, keys: &[Key]) -> Result<Node<'a>> {
        let first_line = self.line;
        let mut entries = Vec::<Entry>::with_capacity(keys.len());
        // Those from the first that is out of order on, with their lines. A compiler writes none.
        let mut unsorted = Vec::new();
        // A bit for each of `keys` that is there.
        let mut given = 0u64;
        loop {
            let name = match self.next()? {
                Event::MappingEnd => break,
                Event::Scalar(name, ..) => name,
                _ => return Err(self.fault("a key must be text or a number".into())),
            };
            let (line, known) = (self.line, keys.iter().position(|key| key.name == name));
            let event = self.next()?;
            let value = self.node(event, known.map_or(Shape::Any, |it| keys[it].shape), &name)?;
            given |= known.map_or(0, |it| 1 << it);
            let key = known.map_or_else(|| guess(name), |it| Node::text(keys[it].name));
            if unsorted.is_empty() && entries.last().is_none_or(|it| it.0.order(&key).is_lt()) {
                entries.push((key, value));
            } else {
                unsorted.push(((key, value), line));
            }
        }

        let mut lacking = keys.iter().enumerate().filter(|(bit, _)| given >> bit & 1 == 0);
        if let Some((_, key)) = lacking.find(|(_, key)| key.is_required) {
            return Err(MetadataError {
                line: first_line,
                cause: format!("{} is missing", key.name),
            });
        }
        Ok(Node::Map(if unsorted.is_empty() { entries } else { merged(entries, unsorted)? }))
    }
}

type Entry<'a> = (Node<'a>, Node<'a>);

/// All entries of a map by their keys, which must differ. The `later` ones have their lines.
fn merged<'a>(first: Vec<Entry<'a>>, later: Vec<(Entry<'a>, usize)>) -> Result<Vec<Entry<'a>>> {
    let mut all = Vec::from_iter(first.into_iter().map(|entry| (entry, 0)).chain(later));
    all.sort_by(|(a, _), (b, _)| a.0.order(&b.0));
    match all.windows(2).find(|pair| pair[0].0.0 == pair[1].0.0) {
        Some(pair) => {
            Err(MetadataError { line: pair[1].1, cause: "this key is given twice".into() })
        }
        None => Ok(all.into_iter().map(|(entry, _)| entry).collect()),
    }
}

/// `None` if it is not what `shape` or its tag asks for.
fn scalar<'a>(text: Cow<'a, str>, tag: Option<&Tag>, shape: Shape) -> Option<Node<'a>> {
    let tag = tag.filter(|tag| tag.handle == "!").map(|tag| &*tag.suffix);
    match (shape, tag) {
        (Shape::Integer, _) | (Shape::Any, Some("int")) => integer(&text),
        (Shape::Bool, _) | (Shape::Any, Some("bool")) => text.parse().ok().map(Node::Bool),
        (Shape::Text, _) | (Shape::Any, Some("str")) => Some(Node::Text(text)),
        (Shape::OneOf(choices), _) => {
            choices.iter().find(|&&it| it == text).map(|&it| Node::text(it))
        }
        (Shape::ValueKind, _) => ArgumentKind::from_name(&text).map(|it| Node::text(it.name())),
        (Shape::Any, Some("float")) => text.parse().ok().map(Node::Float),
        (Shape::Any, Some("nil")) => Some(Node::Nil),
        (Shape::Any, None) => Some(guess(text)),
        (Shape::Any, Some(_)) | (Shape::List(..) | Shape::Map(_), _) => None,
    }
}

fn guess(text: Cow<'_, str>) -> Node<'_> {
    let float = || if text.is_empty() { Some(0.0) } else { text.parse().ok() };
    let typed = integer(&text).or_else(|| text.parse().ok().map(Node::Bool));
    typed.or_else(|| float().map(Node::Float)).unwrap_or(Node::Text(text))
}

fn integer(text: &str) -> Option<Node<'static>> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', b'o', ..] => (8, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    let magnitude = u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
    if text.starts_with('-') {
        0i64.checked_sub_unsigned(magnitude).map(Node::Signed)
    } else {
        Some(Node::Unsigned(magnitude))
    }
}
