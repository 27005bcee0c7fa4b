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
    let blank_digits = (last | 0xffff).leading_zeros() as usize / 4;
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
        let digits = &hex_digits(line.address)[blank_digits..];
        let target = line.branch_target();
        if has_colour || line.hides_registers() || target.is_some() || live.is_some() {
            let label = target
                .map(|it| targets.binary_search(&it.wrapping_sub(listing.address)).or(Err(it)));
            let mut margin = String::from_utf8_lossy(digits).into_owned();
            match live.as_mut().and_then(Iterator::next) {
                Some((vgprs, agprs)) if has_agprs => margin += &format!("  {vgprs:3}+{agprs:<3}"),
                Some((vgprs, _)) => margin += &format!("  {vgprs:3}"),
                None => {}
            }
            return decorated(&line, &margin, label, has_colour, out);
        }
        out.extend(b"  ");
        out.extend(digits);
        out.extend(b"  ");
        out.extend(line.text);
        out.push(b'\n');
        Ok(())
    })?;
    out.extend(listing.heading().map(|_| b'\n'));
    Ok(cut)
}

/// `target` is the place of a branch's label among them all, or else an address outside the code.
#[inline(never)]
fn decorated(
    line: &Line,
    margin: &str,
    target: Option<Result<usize, u64>>,
    has_colour: bool,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let label =
        target.map(|it| it.map_or_else(|to| format!("{to:#x}"), |label| format!("L{}", label + 1)));
    let text = line.text_for_people(label);
    let (mnemonic, operands) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let styles = [ASIDE, style_of(line.category())];
    let [aside, style] = styles.map(|it| if has_colour { it } else { Style::new() });
    writeln!(out, "  {aside}{margin}{aside:#}  {style}{mnemonic}{style:#}{operands}")
}
