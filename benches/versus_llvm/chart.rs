//! The figures as a chart: a row for each job, with both costs on one logarithmic axis.

use crate::figure::{Figure, by_area, rounded};

const WIDTH: f64 = 900.0;
const LEFT: f64 = 330.0;
const RIGHT: f64 = WIDTH - 90.0;
const TOP: f64 = 74.0;
const ROW: f64 = 17.0;
const OURS: &str = "#0b62c4";
const LLVM: &str = "#c4580b";

fn text(x: f64, y: f64, attributes: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('`', "");
    format!(r#"<text x="{x:.0}" y="{:.0}" {attributes}>{text}</text>"#, y + 4.0)
}

fn line([x1, y1, x2, y2]: [f64; 4], colour: &str) -> String {
    format!(r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" stroke="{colour}"/>"#)
}

fn dot(x: f64, y: f64, colour: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="4.5" fill="{colour}"/>"#)
}

/// Of the jobs that share a title, the one with the lowest ratio, with LLVM's cost.
fn worst_cases(figures: &[Figure]) -> Vec<(&Figure, f64)> {
    let mut cases: Vec<(&Figure, f64)> = Vec::new();
    for (figure, llvm) in figures.iter().filter_map(|figure| Some((figure, figure.llvm?))) {
        match cases.iter_mut().find(|(known, _)| known.entry.job.title == figure.entry.job.title) {
            Some(case) if figure.ratio() < case.0.ratio() => *case = (figure, llvm),
            Some(_) => {}
            None => cases.push((figure, llvm)),
        }
    }
    cases
}

pub fn svg(figures: &[Figure]) -> String {
    let costs = || worst_cases(figures).into_iter().flat_map(|(figure, llvm)| [figure.ours, llvm]);
    let lowest = costs().fold(f64::MAX, f64::min).log10().floor();
    let highest = costs().fold(f64::MIN, f64::max).log10().ceil();
    let x = |cost: f64| LEFT + (RIGHT - LEFT) * (cost.log10() - lowest) / (highest - lowest);
    let (bold, end) = (r#"font-weight="bold""#, r#"text-anchor="end""#);

    let (mut rows, mut y) = (Vec::new(), TOP);
    for (area, figures) in by_area(figures) {
        rows.push(text(12.0, y, bold, area.title));
        for (figure, llvm) in worst_cases(figures) {
            y += ROW;
            rows.extend([
                text(24.0, y, "", figure.entry.job.title),
                line([x(figure.ours), y, x(llvm), y], "#888"),
                dot(x(llvm), y, LLVM),
                dot(x(figure.ours), y, OURS),
                text(WIDTH - 16.0, y, end, &format!("{}×", rounded(llvm / figure.ours))),
            ]);
        }
        y += 1.5 * ROW;
    }

    let mut parts = vec![
        // An XML comment may not hold two hyphens in a row.
        format!("<?written by: {} ?>", crate::WRITE_COMMAND),
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y}" font-family="sans-serif" font-size="12" fill="#222">"##
        ),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        text(
            12.0,
            20.0,
            r#"font-size="15" font-weight="bold""#,
            "Instructions per item (fewer is better)",
        ),
        dot(RIGHT - 210.0, 20.0, OURS),
        text(RIGHT - 200.0, 20.0, "", "amdgpu-target"),
        dot(RIGHT - 70.0, 20.0, LLVM),
        text(RIGHT - 60.0, 20.0, "", &format!("LLVM {}", llvm_oracle::LLVM_VERSION)),
        text(WIDTH - 16.0, TOP - 24.0, &format!("{bold} {end}"), "Ratio"),
    ];
    for cost in (lowest as i32..=highest as i32).map(|power| 10_f64.powi(power)) {
        parts.push(line([x(cost), TOP - 14.0, x(cost), y - ROW], "#ddd"));
        parts.push(text(x(cost), TOP - 24.0, r#"text-anchor="middle""#, &cost.to_string()));
    }
    parts.extend(rows);
    parts.join("\n") + "\n</svg>\n"
}
