//! Assembly for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::isa::{Category, DecodeError};
use crate::job::text::hex_digits;
use crate::job::{Heading, Line, Listing};

const HEADING: Style = Style::new().bold();
const ASIDE: Style = Style::new().dimmed();

/// Waits stand out most, because they are where the time goes.
fn style_of(category: Option<Category>) -> Style {
    match category {
        Some(Category::Wait) | None => AnsiColor::Red.on_default(),
        Some(Category::Branch) => AnsiColor::Yellow.on_default(),
        Some(Category::ScalarMemory | Category::VectorMemory) => AnsiColor::Cyan.on_default(),
        Some(Category::Lds) => AnsiColor::Magenta.on_default(),
        Some(Category::Vector | Category::Matrix) => AnsiColor::Green.on_default(),
        Some(_) => AnsiColor::Blue.on_default(),
    }
}

/// The function's name, and then each address and instruction, with labels and source lines.
pub fn for_people(
    listing: &Listing,
    file_cell: &str,
    has_colour: bool,
    out: &mut Vec<u8>,
) -> io::Result<Option<DecodeError>> {
    let [heading, aside] = [HEADING, ASIDE].map(|it| if has_colour { it } else { Style::new() });
    if let Some(Heading { place, demangled, .. }) = listing.heading() {
        writeln!(out, "{heading}{file_cell}{} {demangled}:{heading:#}", place.target)?;
    }
    let (targets, mut labelled) = (listing.branch_targets(), 0);
    let last = listing.address.saturating_add(listing.code.len() as u64);
    let digits = 16 - (last | 0xffff).leading_zeros() as usize / 4;
    let around_source = [format!("  {aside}; "), format!("{aside:#}\n")];
    let (mut new_source_line, mut live) = (listing.new_source_lines(), listing.live_counts());
    let has_agprs = listing.counts_agprs();
    let cut = listing.each_line(|line| {
        let offset = line.address.wrapping_sub(listing.address);
        while let Some(&target) =
            targets.get(labelled).filter(|&&it| it < offset + line.size as u64)
        {
            labelled += 1;
            match target - offset {
                0 => writeln!(out, "{heading}L{labelled}:{heading:#}"),
                inside => writeln!(out, "{heading}L{labelled} = . + {inside}{heading:#}"),
            }?;
        }
        if let Some(mark) = new_source_line(line.address) {
            out.extend(around_source[0].as_bytes());
            mark.write(out)?;
            out.extend(around_source[1].as_bytes());
        }
        let address = hex_digits(line.address << (4 * (16 - digits)));
        if has_colour || line.hides_registers() || live.is_some() {
            let counts = live.as_mut().and_then(Iterator::next);
            decorated(&line, &address[..digits], counts, has_agprs, has_colour, out)?;
        } else {
            // Copies of a fixed length need no call.
            out.extend(b"  ");
            out.extend(&address);
            out.truncate(out.len() - (16 - digits));
            out.extend(b"  ");
            out.extend(line.text);
        }
        if let Some(target) = line.branch_target() {
            // A branch's offset is its last word.
            out.truncate(out.iter().rposition(|&byte| byte == b' ').map_or(0, |space| space + 1));
            match targets.binary_search(&target.wrapping_sub(listing.address)) {
                Ok(place) => write!(out, "L{}", place + 1),
                Err(_) => write!(out, "{target:#x}"),
            }?;
        }
        out.push(b'\n');
        Ok(())
    })?;
    out.extend(listing.heading().map(|_| b'\n'));
    Ok(cut)
}

/// A line up to its end, with colour, the counts of `live` VGPRs and AGPRs, or hidden registers.
#[inline(never)]
fn decorated(
    line: &Line,
    address: &[u8],
    live: Option<(u16, u16)>,
    has_agprs: bool,
    has_colour: bool,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let styles = [ASIDE, style_of(line.category())];
    let [aside, style] = styles.map(|it| if has_colour { it } else { Style::new() });
    write!(out, "  {aside}")?;
    out.extend(address);
    match live {
        Some((vgprs, agprs)) if has_agprs => write!(out, "  {vgprs:3}+{agprs:<3}")?,
        Some((vgprs, _)) => write!(out, "  {vgprs:3}")?,
        None => {}
    }
    let text = line.text_for_people();
    let (mnemonic, operands) = text.split_at(text.iter().take_while(|&&byte| byte != b' ').count());
    write!(out, "{aside:#}  {style}")?;
    out.extend(mnemonic);
    write!(out, "{style:#}")?;
    out.write_all(operands)
}
