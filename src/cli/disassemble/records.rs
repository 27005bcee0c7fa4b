//! A JSON record for each instruction.

use std::io;

use crate::isa::DecodeError;
use crate::object::Name;
use anyhow::Result;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::subject::{Origin, Subject};
use crate::cli::quick::number;
use crate::cli::text::push_json;

/// `key`, which is JSON up to a colon, then the value and a comma.
fn member(out: &mut Vec<u8>, key: &str, value: impl Serialize) -> io::Result<()> {
    out.extend(key.as_bytes());
    push_json(out, &value).map(|()| out.push(b','))
}

/// Writes a string with no closing quotation mark.
struct Unclosed;

impl Formatter for Unclosed {
    fn end_string<W: ?Sized + io::Write>(&mut self, _: &mut W) -> io::Result<()> {
        Ok(())
    }
}

/// The member `source`, as far as all lines of `file` share it.
fn up_to_line(file: Name) -> String {
    let mut text = br#","source":"#.to_vec();
    let mut serializer = Serializer::with_formatter(&mut text, Unclosed);
    format_args!("{file}:").serialize(&mut serializer).expect("writing to memory cannot fail");
    String::from_utf8(text).expect("JSON is UTF-8")
}

pub fn write(subject: &Subject, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
    let mut origin = subject.origin;
    let (mut source, mut live) =
        (subject.new_source_lines(up_to_line, "\""), subject.live_counts());
    subject.each_line(|line| {
        out.push(b'{');
        // Only a function's first record has these. A name can be longer than ten records.
        if let Some(Origin { place, chosen, shown_name }) = origin.take() {
            member(out, r#""file":"#, place.file)?;
            member(out, r#""bundle":"#, place.bundle)?;
            member(out, r#""target":"#, &place.target)?;
            member(out, r#""function":"#, chosen.name())?;
            member(out, r#""demangled":"#, shown_name)?;
        }
        number(out, r#""address":"#, Some(line.address))?;
        number(out, r#","size":"#, Some(line.size))?;
        if let Some((vgprs, agprs)) = live.as_mut().and_then(Iterator::next) {
            number(out, r#","live_vgprs":"#, Some(vgprs))?;
            number(out, r#","live_agprs":"#, Some(agprs))?;
        }
        source(line.address, out)?;
        // Only a swizzle's text has anything to escape.
        if line.text.starts_with(b"ds_swizzle") {
            out.extend(br#","text":"#);
            push_json(out, &String::from_utf8_lossy(line.text))?;
            out.extend(b"}\n");
        } else {
            out.extend(br#","text":""#);
            out.extend(line.text);
            out.extend(b"\"}\n");
        }
        Ok(())
    })
}
