//! Metadata as the YAML of an `.amdgpu_metadata` block, which types its scalars as `llvm-mc` does.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::assemble::metadata::{Node, from_message_pack, from_yaml};

/// `None` unless the text gives `note` again, byte for byte.
pub(super) fn of(note: &[u8]) -> Option<String> {
    let mut text = String::new();
    block(&mut text, &from_message_pack(note)?, 0).ok()?;
    from_yaml(&text).is_ok_and(|it| it.to_message_pack() == note).then_some(text)
}

const fn is_block(node: &Node) -> bool {
    match node {
        Node::List(items) => !items.is_empty(),
        Node::Map(entries) => !entries.is_empty(),
        _ => false,
    }
}

/// Writes whole lines, of which the first is indented already.
fn block(out: &mut String, node: &Node, indent: usize) -> fmt::Result {
    let start =
        |out: &mut String, index| write!(out, "{:1$}", "", if index == 0 { 0 } else { indent });
    match node {
        Node::List(items) if is_block(node) => {
            items.iter().enumerate().try_for_each(|(index, item)| {
                start(out, index)?;
                out.write_str("- ")?;
                block(out, item, indent + 2)
            })
        }
        Node::Map(entries) if is_block(node) => {
            entries.iter().enumerate().try_for_each(|(index, (key, value))| {
                start(out, index)?;
                scalar(out, key)?;
                if is_block(value) {
                    write!(out, ":\n{:1$}", "", indent + 2)
                } else {
                    out.write_str(": ")
                }?;
                block(out, value, indent + 2)
            })
        }
        _ => scalar(out, node).and_then(|()| writeln!(out)),
    }
}

fn scalar(out: &mut String, node: &Node) -> fmt::Result {
    match node {
        Node::Signed(number) => write!(out, "{number}"),
        Node::Unsigned(number) => write!(out, "{number}"),
        Node::Nil => out.write_str("!nil ''"),
        Node::Bool(truth) => write!(out, "{truth}"),
        Node::Float(number) => write!(out, "!float {number:?}"),
        Node::List(_) => out.write_str("[]"),
        Node::Map(_) => out.write_str("{}"),
        Node::Text(text) => self::text(out, text),
    }
}

fn text(out: &mut String, text: &str) -> fmt::Result {
    const OTHER_TYPES: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];
    let is_name =
        text.trim_start_matches('.').starts_with(|it: char| it.is_ascii_alphabetic() || it == '_');
    if !is_name
        || text.parse::<f64>().is_ok()
        || OTHER_TYPES.iter().any(|it| it.eq_ignore_ascii_case(text))
    {
        out.write_str("!str ")?;
    }
    // A line that started with the directive which ends the block would end it.
    let is_word =
        text.bytes().all(|it| it.is_ascii_alphanumeric() || matches!(it, b'_' | b'.' | b'-'));
    if is_name && is_word && !text.get(..5).is_some_and(|it| it.eq_ignore_ascii_case(".end_")) {
        return out.write_str(text);
    }
    out.write_char('"')?;
    text.chars().try_for_each(|letter| match letter {
        '"' | '\\' => write!(out, "\\{letter}"),
        ' '..='~' => out.write_char(letter),
        '\n' => out.write_str("\\n"),
        _ => write!(out, "\\U{:08x}", u32::from(letter)),
    })?;
    out.write_char('"')
}
