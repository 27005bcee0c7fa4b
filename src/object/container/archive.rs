//! The members of a static library, in the `ar` format of GNU, BSD and Windows.

use crate::object::error::Part;
use crate::object::span::{Result, Span, decimal};

pub(in crate::object) const MAGIC: &[u8] = b"!<arch>\n";
pub(in crate::object) const THIN_MAGIC: &[u8] = b"!<thin>\n";

/// Takes the next member's contents off `rest`. A cut member gives what is left of it, so that the
/// bundles before the cut are read, and then the error.
pub(in crate::object) fn next_member<'a>(rest: &mut Span<'a>) -> Result<(Span<'a>, Result<()>)> {
    let start = rest.named(Part::Member);
    let header = start.slice(0, 60)?;
    let (name, size, end) = (header.up_to(16), header.after(48).up_to(10), header.after(58));
    let size = decimal(size.bytes).filter(|_| end.bytes == b"`\n").ok_or(start.malformed())?;
    // BSD puts a long name before the contents.
    let name_size = name.bytes.strip_prefix(b"#1/").and_then(decimal).unwrap_or(0);
    let body = start.after(60);
    *rest = body.after(size).after(size % 2);
    // The index and the table of long names are the archive's own.
    let is_own = matches!(name.bytes.trim_ascii_end(), b"/" | b"//" | b"/SYM64/");
    let contents = body.up_to(if is_own { 0 } else { size }).after(name_size);
    Ok((contents, body.slice(0, size).map(drop)))
}
