//! Assembly for people, and for the assembler.

use std::io::{self, Write};

use crate::isa::{Category, DecodeError, Decoder, FullInstruction, VgprMsbs};
use crate::{Feature, Subtarget};
use anstyle::{AnsiColor, Style};
use anyhow::Result;

use super::subject::{Line, Origin, Subject};
use crate::cli::quick::hex_digits;

const HEADING: Style = Style::new().bold();
const ASIDE: Style = Style::new().dimmed();

/// Waits stand out most, because they are where the time goes.
fn style_of(instruction: Option<&FullInstruction>) -> Style {
    match instruction.map(|it| it.opcode().category()) {
        Some(Category::Wait) | None => AnsiColor::Red.on_default(),
        Some(Category::Branch) => AnsiColor::Yellow.on_default(),
        Some(Category::ScalarMemory | Category::VectorMemory) => AnsiColor::Cyan.on_default(),
        Some(Category::Lds) => AnsiColor::Magenta.on_default(),
        Some(Category::Vector | Category::Matrix) => AnsiColor::Green.on_default(),
        Some(_) => AnsiColor::Blue.on_default(),
    }
}

/// The offsets in the code that its branches go to, in order.
fn branch_targets(subject: &Subject) -> Vec<u64> {
    let mut targets = Vec::new();
    if let Some(decoder) = Decoder::new(subject.disassembler.subtarget()) {
        for step in decoder.instructions(subject.code, 0).flatten() {
            targets.extend(step.instruction().and_then(|it| it.branch_target()));
        }
    }
    targets.retain(|&offset| offset < subject.code.len() as u64);
    targets.sort_unstable();
    targets.dedup();
    targets
}

/// The function's name, and then each address and instruction, with labels and source lines.
pub fn for_people(
    subject: &Subject,
    has_colour: bool,
    out: &mut Vec<u8>,
) -> Result<Option<DecodeError>> {
    let [heading, aside] = [HEADING, ASIDE].map(|it| if has_colour { it } else { Style::new() });
    if let Some(Origin { place, shown_name, .. }) = subject.origin {
        writeln!(out, "{heading}{}{} {shown_name}:{heading:#}", place.file_cell, place.target)?;
    }
    let (targets, mut labelled) = (branch_targets(subject), 0);
    let last = subject.address.saturating_add(subject.code.len() as u64);
    let blank_digits = (last | 0xffff).leading_zeros() as usize / 4;
    let line_end = format!("{aside:#}\n");
    let mut source = subject.new_source_lines(|file| format!("  {aside}; {file}:"), &line_end);
    let mut live = subject.live_counts();
    let has_agprs = subject.live.as_ref().is_some_and(|it| it.named_agprs() > 0);
    let cut = subject.each_line(|line| {
        let offset = line.address.wrapping_sub(subject.address);
        while let Some(&target) =
            targets.get(labelled).filter(|&&it| it < offset + line.size as u64)
        {
            labelled += 1;
            match target - offset {
                0 => writeln!(out, "{heading}L{labelled}:{heading:#}"),
                inside => writeln!(out, "{heading}L{labelled} = . + {inside}{heading:#}"),
            }?;
        }
        source(line.address, out)?;
        let digits = &hex_digits(line.address)[blank_digits..];
        let target = line.instruction.and_then(|it| it.instruction().branch_target());
        let has_msbs = line.instruction.is_some_and(|it| it.vgpr_msbs() != VgprMsbs::ZERO);
        if has_colour || has_msbs || target.is_some() || live.is_some() {
            let label = target
                .map(|it| targets.binary_search(&it.wrapping_sub(subject.address)).or(Err(it)));
            let mut margin = str::from_utf8(digits)?.to_owned();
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
    out.extend(subject.origin.map(|_| b'\n'));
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
) -> Result<()> {
    let label =
        target.map(|it| it.map_or_else(|to| format!("{to:#x}"), |label| format!("L{}", label + 1)));
    let text = match (line.instruction, label) {
        (Some(instruction), Some(label)) => format!("{:#}", instruction.with_label(label)),
        (Some(instruction), None) => format!("{instruction:#}"),
        (None, _) => str::from_utf8(line.text)?.to_owned(),
    };
    let (mnemonic, operands) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let styles = [ASIDE, style_of(line.instruction)];
    let [aside, style] = styles.map(|it| if has_colour { it } else { Style::new() });
    Ok(writeln!(out, "  {aside}{margin}{aside:#}  {style}{mnemonic}{style:#}{operands}")?)
}

/// What `llvm-mc` must be told to read the text.
fn assembler_flags(subtarget: &Subtarget) -> String {
    let halves = if subtarget.has(Feature::TRUE16) { ",+real-true16" } else { "" };
    format!(
        "-mcpu={} -mattr=+wavefrontsize{}{halves}",
        subtarget.gpu(),
        subtarget.wave_size().lanes()
    )
}

/// The instructions alone, with the filling around a function so that each keeps its place.
pub fn plain(subject: &Subject, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
    if let Some(Origin { place, chosen, shown_name }) = subject.origin {
        if chosen.is_first {
            let flags = assembler_flags(subject.disassembler.subtarget());
            writeln!(out, "; {}llvm-mc -triple=amdgcn-amd-amdhsa {flags}", place.file_cell)?;
        }
        filling(chosen.function.padding_before, out)?;
        writeln!(out, "; {shown_name}")?;
    }
    let cut = subject.each_line(|line| {
        out.push(b'\t');
        out.extend(line.text);
        out.push(b'\n');
        Ok(())
    })?;
    subject.origin.iter().try_for_each(|it| filling(it.chosen.function.padding, out))?;
    Ok(cut)
}

/// As data, because the assembler refuses the instruction that zeros would be.
fn filling(padding: &[u8], out: &mut Vec<u8>) -> io::Result<()> {
    let (words, bytes) = padding.as_chunks();
    for run in words.chunk_by(|a, b| a == b) {
        writeln!(out, "\t.fill {}, 4, {:#x}", run.len(), u32::from_le_bytes(run[0]))?;
    }
    bytes.iter().try_for_each(|byte| writeln!(out, "\t.byte {byte:#04x}"))
}
