//! The report for people: one finding for each group, the likeliest to go wrong first.

use std::io::{self, Write};
use std::sync::Arc;

use super::findings::{Painter, counted, paths};
use crate::analysis::{Finding, Group, Groups, Rule};
use crate::cli::output::Output;
use crate::cli::text::{escaped, shortened};
use crate::isa::Opcode;
use crate::job::Site;

/// Groups are shown in full until they have taken this many lines. Each later one is a row.
const LINES_IN_FULL: usize = 150;

/// The most rows. With the summary, a report then stays under 400 lines.
const MOST_ROWS: usize = 150;

/// How much of a function's name a row has.
const NAME_IN_ROW: usize = 60;

/// Writes the groups, and says whether there is more to see than that.
pub fn write(
    groups: &Groups<Arc<Site>>,
    painter: Painter,
    output: &mut Output,
) -> io::Result<bool> {
    let mut ranked = groups.ranked();
    ranked.retain(|group| group.finding.rule != Rule::Slack);

    let (mut lines, mut rest, mut last) = (0, &ranked[..], None);
    while lines < LINES_IN_FULL
        && let Some((group, later)) = rest.split_first()
    {
        let mut text = Vec::new();
        if !last.is_some_and(|last| Arc::ptr_eq(last, &group.place)) {
            last.iter().try_for_each(|_| writeln!(text))?;
            painter.heading(&group.place, &mut text)?;
        }
        painter.finding(&group.place, &group.finding, &mut text)?;
        if group.count > 1 {
            let functions = counted(group.functions, "function");
            writeln!(text, "    count {} like this, in {functions}", group.count)?;
        }
        output.write_all(&text)?;
        lines += text.iter().filter(|&&byte| byte == b'\n').count();
        (rest, last) = (later, Some(&group.place));
    }
    last.iter().try_for_each(|_| writeln!(output))?;

    if !rest.is_empty() {
        let (rows, unseen) = rest.split_at(rest.len().min(MOST_ROWS));
        output.table(|table| {
            writeln!(table, "COUNT\tSEVERITY\tCHECK\tAFTER\tAT\tBETWEEN\tON\tONE OF THEM")?;
            rows.iter().try_for_each(|group| row(group, painter, table))
        })?;
        if !unseen.is_empty() {
            let count: usize = unseen.iter().map(|group| group.count).sum();
            writeln!(output, "{count} more, in {}", counted(unseen.len(), "group"))?;
        }
        writeln!(output)?;
    }
    Ok(!rest.is_empty() || ranked.iter().any(|group| group.count > 1))
}

fn row(group: &Group<Arc<Site>>, painter: Painter, table: &mut dyn Write) -> io::Result<()> {
    let Group { finding, place: site, count, distances, .. } = group;
    let Finding { severity, check, address, .. } = finding;
    let [cause, opcode] = [finding.cause_opcode, finding.opcode]
        .map(|it| it.and_then(Opcode::mnemonic).unwrap_or("-"));
    let (between, paths) = match distances.clone().map(|it| it.into_inner()) {
        Some((least, most)) if least == most => (least.to_string(), paths(finding)),
        Some((least, most)) => (format!("{least} to {most}"), paths(finding)),
        None => ("-".to_owned(), "-"),
    };
    write!(table, "{count}\t{severity}\t{check}\t{cause}\t{opcode}\t{between}\t{paths}\t")?;
    if let Some(line) = site.line(*address) {
        return writeln!(table, "{line}");
    }
    if painter.files.has(&site.place.file) {
        write!(table, "{} ", escaped(&site.place.file))?;
    }
    writeln!(
        table,
        "{} {} {address:#x}",
        site.place.target,
        shortened(&site.demangled(), NAME_IN_ROW)
    )
}
