//! A JSON record for each instruction.

use std::io;

use crate::cli::quick::{number, start_with};
use crate::cli::text::push_json;
use crate::isa::DecodeError;
use crate::job::Listing;

/// The keys of an [`InstructionRecord`](crate::job::InstructionRecord), with no string made for any.
pub fn write(listing: &Listing, out: &mut Vec<u8>) -> io::Result<Option<DecodeError>> {
    let mut heading = listing.heading();
    let (mut new_source_line, mut live) = (listing.new_source_lines(), listing.live_counts());
    listing.each_line(|line| {
        start_with(out, heading.take())?;
        number(out, r#""address":"#, Some(line.address))?;
        number(out, r#","size":"#, Some(line.size))?;
        if let Some((vgprs, agprs)) = live.as_mut().and_then(Iterator::next) {
            number(out, r#","live_vgprs":"#, Some(vgprs))?;
            number(out, r#","live_agprs":"#, Some(agprs))?;
        }
        match new_source_line(line.address) {
            Some(mark) if mark.is_plain() => {
                out.extend(br#","source":""#);
                mark.write(out)?;
                out.push(b'"');
            }
            Some(mark) => {
                out.extend(br#","source":"#);
                push_json(out, &mark.line())?;
            }
            None => {}
        }
        if line.may_quote() {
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
