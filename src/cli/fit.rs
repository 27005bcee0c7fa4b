//! Makes a table fit a width.

use crate::cli::text::shortened;

/// The spaces between two columns.
const GAP: usize = 2;
/// How much of a name is worth a column of figures.
const LEAST_NAME: usize = 24;
const ELLIPSIS: usize = 3;

/// Cuts the tab-separated `table`, whose last column has names, to lines of `width`. A column
/// `FILE` keeps its end. The columns that are headed `spare` go in that order, as far as needed.
pub fn fitted(table: &str, width: usize, spare: &[&str]) -> String {
    let headings = Vec::from_iter(table.lines().next().unwrap_or_default().split('\t'));
    let mut widths = vec![0; headings.len()];
    for line in table.lines() {
        widths
            .iter_mut()
            .zip(line.split('\t'))
            .for_each(|(most, cell)| *most = cell.chars().count().max(*most));
    }
    let name = widths.pop().unwrap_or(0).min(LEAST_NAME);
    if headings[0] == "FILE" {
        widths[0] = widths[0].min((width / 4).max(LEAST_NAME / 2));
    }
    let mut widths = Vec::from_iter(widths.into_iter().map(Some));
    let figures =
        |widths: &[Option<usize>]| widths.iter().flatten().map(|it| it + GAP).sum::<usize>();
    for column in spare.iter().filter_map(|spare| headings.iter().position(|it| it == spare)) {
        if figures(&widths) + name > width {
            widths[column] = None;
        }
    }
    let room = width.saturating_sub(figures(&widths)).max(LEAST_NAME / 2);

    let mut text = String::new();
    for line in table.lines() {
        let mut cells = line.split('\t');
        for (most, cell) in
            widths.iter().zip(&mut cells).filter_map(|(most, cell)| Some(((*most)?, cell)))
        {
            match cell.chars().count().saturating_sub(most) {
                0 => text += cell,
                excess => text.extend("...".chars().chain(cell.chars().skip(excess + ELLIPSIS))),
            }
            text.push('\t');
        }
        let name = cells.next().unwrap_or_default();
        text += &shortened(name, if name.chars().count() > room { room - ELLIPSIS } else { room });
        text.push('\n');
    }
    text
}
