//! A JSON record for each instruction.

use std::borrow::Cow;

use crate::isa::DecodeError;
use crate::object::Name;
use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::subject::{Origin, Subject};
use crate::cli::quick::number;
use crate::cli::text::push_json;

/// The keys that only a function's first record has. A name can be longer than ten records.
#[derive(Serialize)]
struct Label<'a> {
    file: &'a str,
    bundle: usize,
    target: &'a str,
    function: Option<Cow<'a, str>>,
    demangled: &'a str,
}

pub fn write(subject: &Subject, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
    let mut label = subject.origin.map(|Origin { place, chosen, shown_name }| Label {
        file: place.file,
        bundle: place.bundle,
        target: &place.target,
        function: chosen.name(),
        demangled: shown_name,
    });
    let up_to_line = |file: Name| {
        let mut text = format!(r#","source":{}"#, json!(format!("{file}:")));
        text.pop();
        text
    };
    let (mut source, mut live) =
        (subject.new_source_lines(up_to_line, "\""), subject.live_counts());
    subject.each_line(|line| {
        match label.take() {
            Some(label) => {
                push_json(out, &label)?;
                out.pop();
                out.push(b',');
            }
            None => out.push(b'{'),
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
