//! The figures as a page of the docs.

use llvm_oracle::LLVM_VERSION;

use crate::figure::{Figure, by_area};

pub fn markdown(figures: &[Figure]) -> String {
    let mut lines = vec![
        format!("<!-- Written by: {} -->", crate::WRITE_COMMAND),
        "# Instructions per item".to_owned(),
        String::new(),
        format!("Counted by callgrind on x86-64 with AVX2, beside LLVM {LLVM_VERSION} on the same inputs. The ratio is LLVM's count"),
        "divided by ours. CI fails past a limit or under a least ratio. [Performance](performance.md) has the method.".to_owned(),
    ];
    for (area, figures) in by_area(figures) {
        lines.push(format!("\n## {}\n", area.title));
        lines.push(format!(
            "| Job | On | Ours | Limit | LLVM {LLVM_VERSION} | Ratio | Least ratio |"
        ));
        lines.push("|---|---|--:|--:|--:|--:|--:|".to_owned());
        for figure in figures {
            let job = figure.entry.job;
            let argument = job.argument.replace(",+wavefrontsize", ", wave");
            lines.push(format!("| {} | {argument} | {} |", job.title, figure.cells().join(" | ")));
        }
    }
    lines.join("\n") + "\n"
}
