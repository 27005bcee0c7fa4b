//! One function's findings.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::analysis::{Edit, Finding};
use crate::host::SourceLine;
use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::cli::binary::{Chosen, Place};
use crate::cli::text::{joined, push_json};

/// How many of a finding's repeats people are shown.
const REPEATS: usize = 6;

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    bundle: usize,
    target: &'a str,
    function: Option<Cow<'a, str>>,
    #[serde(flatten)]
    finding: &'a Finding,
    source: Option<SourceLine<'a>>,
    cause_source: Option<SourceLine<'a>>,
}

pub fn records(
    place: &Place,
    chosen: &Chosen,
    findings: &[&Finding],
    out: &mut Vec<u8>,
) -> io::Result<()> {
    for finding in findings {
        let record = Record {
            file: place.file,
            bundle: place.bundle,
            target: &place.target,
            function: chosen.name(),
            finding,
            source: chosen.line(place, finding.address),
            cause_source: finding.cause.and_then(|address| chosen.line(place, address)),
        };
        push_json(out, &record)?;
        out.push(b'\n');
    }
    Ok(())
}

pub fn for_people(
    place: &Place,
    chosen: &Chosen,
    name: &str,
    findings: &[&Finding],
    has_colour: bool,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let styled = |style: Style| if has_colour { style.bold() } else { Style::new() };
    let heading = styled(Style::new());
    writeln!(out, "{heading}{}{} {name}:{heading:#}", place.file_cell, place.target)?;
    for finding in findings {
        let Finding { severity, check, .. } = finding;
        let colour = if finding.is_error() { AnsiColor::Red } else { AnsiColor::Cyan };
        let style = styled(colour.on_default());
        let register = finding.register.map(|it| format!("{it}: ")).unwrap_or_default();
        writeln!(out, "  {style}{severity}{style:#} [{check}] {register}{}", check.description())?;

        let cause = finding.cause.zip(finding.cause_text.as_ref());
        let cause = cause.map(|(address, text)| ("after", address, text));
        for (word, address, text) in
            cause.into_iter().chain([("at", finding.address, &finding.text)])
        {
            let source =
                chosen.line(place, address).map(|it| format!("  ; {it}")).unwrap_or_default();
            writeln!(out, "    {}", format!("{word:5} {address:#x}  {text}{source}").trim_end())?;
        }
        if !finding.repeats.is_empty() {
            let shown = joined(finding.repeats.iter().take(REPEATS).map(|it| format!("{it:#x}")));
            match finding.repeats.len().saturating_sub(REPEATS) {
                0 => writeln!(out, "    also  {shown}"),
                more => writeln!(out, "    also  {shown} and {more} more"),
            }?;
        }
        if let Some(fix) = &finding.fix {
            let edit = match fix.edit() {
                Edit::Replace => "replace it with",
                Edit::Declare => "declare",
                _ => "insert",
            };
            writeln!(out, "    fix   {edit} {}", fix.to_string().replace('\n', " and "))?;
        }
    }
    writeln!(out)
}
