//! Findings one by one, for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::analysis::{Branch, Edit, Finding, Fix};
use crate::cli::flags::FileColumn;
use crate::cli::text::joined;
use crate::job::Site;

/// How many of a finding's repeats, and of its branches, people are shown.
const MOST_SHOWN: usize = 6;

/// Such as `v2: a register is read before its result has arrived`.
pub fn statement(finding: &Finding) -> String {
    let register = finding.register.map(|it| format!("{it}: ")).unwrap_or_default();
    register + finding.check.description()
}

/// Such as `insert s_nop 1`.
pub fn advice(fix: &Fix) -> String {
    let edit = match fix.edit() {
        Edit::Replace => "replace it with",
        Edit::Declare => "declare",
        _ => "insert",
    };
    format!("{edit} {}", fix.to_string().replace('\n', " and "))
}

/// Such as `s_cbranch_scc1 3 (taken)`.
pub fn turn(branch: &Branch) -> String {
    format!("{} ({})", branch.text, if branch.is_taken { "taken" } else { "not taken" })
}

/// Such as `1 function` or `2 functions`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// On which paths a finding lies.
pub fn paths(finding: &Finding) -> &'static str {
    if finding.on_every_path { "every path" } else { "some paths" }
}

/// Writes findings for people.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub has_colour: bool,
    pub files: &'a FileColumn,
}

impl Painter<'_> {
    fn bold(self, style: Style) -> Style {
        if self.has_colour { style.bold() } else { Style::new() }
    }

    /// One function's findings, if it has any.
    pub fn list(self, site: &Site, findings: &[&Finding], out: &mut Vec<u8>) -> io::Result<()> {
        if findings.is_empty() {
            return Ok(());
        }
        self.heading(site, out)?;
        findings.iter().try_for_each(|finding| self.finding(site, finding, out))?;
        writeln!(out)
    }

    pub fn heading(self, site: &Site, out: &mut Vec<u8>) -> io::Result<()> {
        let (file, style) = (self.files.cell(&site.place.file), self.bold(Style::new()));
        writeln!(out, "{style}{file}{} {}:{style:#}", site.place.target, site.demangled())
    }

    pub fn finding(self, site: &Site, finding: &Finding, out: &mut Vec<u8>) -> io::Result<()> {
        let Finding { severity, check, branches, repeats, .. } = finding;
        let colour = if finding.is_error() { AnsiColor::Red } else { AnsiColor::Cyan };
        let style = self.bold(colour.on_default());
        writeln!(out, "  {style}{severity}{style:#} [{check}] {}", statement(finding))?;

        let mut line = |word: &str, text: &str| writeln!(out, "    {word:5} {text}");
        let instruction = |address: u64, text: &str| {
            let source = site.line(address).map(|it| format!("  ; {it}")).unwrap_or_default();
            format!("{address:#x}  {text}{source}").trim_end().to_owned()
        };
        if let Some((address, text)) = finding.cause.zip(finding.cause_text.as_ref()) {
            line("after", &instruction(address, text))?;
        }
        for branch in branches.iter().take(MOST_SHOWN) {
            line("via", &instruction(branch.address, &turn(branch)))?;
        }
        if branches.len() > MOST_SHOWN {
            line("via", "more branches, which --json has")?;
        }
        line("at", &instruction(finding.address, &finding.text))?;
        if !repeats.is_empty() {
            let shown = joined(repeats.iter().take(MOST_SHOWN).map(|it| format!("{it:#x}")));
            match repeats.len().saturating_sub(MOST_SHOWN) {
                0 => line("also", &shown),
                more => line("also", &format!("{shown} and {more} more")),
            }?;
        }
        if let Some(distance) = finding.distance {
            let between = match distance {
                0 => "nothing".to_owned(),
                some => counted(some as usize, "instruction"),
            };
            line("on", &format!("{}, with {between} between", paths(finding)))?;
        }
        if let Some(inputs) = site.inputs_for(finding) {
            let each = inputs.iter().map(|(input, place)| format!("{} in {place}", input.name()));
            line("given", &joined(each))?;
        }
        finding.fix.iter().try_for_each(|fix| line("fix", &advice(fix)))
    }
}
