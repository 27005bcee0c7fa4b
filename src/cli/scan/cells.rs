//! The row for a kernel, a wait or a loop.

use super::drains::Worst;
use crate::cli::flags::FileColumn;
use crate::cli::text::{joined, shortened};
use crate::job::{KernelFigures, LoopFigures, ScanFigures, ScanRecord};
use crate::summary::{CodeSummary, LoopSummary, Mix};

/// How much of a kernel's name heads the explanation of a wait.
const TITLE: usize = 100;

pub struct Row {
    /// Its cells, between tabs.
    pub text: String,
    /// The heading of its file's cell.
    pub file_heading: &'static str,
    /// A summary shows the heaviest.
    pub weight: [usize; 2],
    /// For a loop, the wait that is most worth explaining.
    pub worst: Option<Box<Worst>>,
}

pub fn row(record: &ScanRecord, files: &FileColumn) -> Row {
    let ScanRecord { place, kernel, subtarget, figures } = record;
    let (cells, weight) = match figures {
        ScanFigures::Kernel(it) => (kernel_cells(it), [0, it.code.instructions]),
        ScanFigures::Loop(it) => {
            (loop_cells(it), [it.code.scratch_instructions, it.code.instructions])
        }
        ScanFigures::Wait(it) => {
            let [draining, full] =
                [it.wait.drains(), it.full].map(|is| if is { "yes" } else { "no" });
            let wait = it.wait.describe(subtarget);
            (format!("{}\t{wait}\t{draining}\t{full}", it.times), [0, it.times])
        }
    };
    let (file, name) = (files.cell(&place.file), kernel.demangled());
    let text = format!("{file}{}\t{cells}\t{name}", place.target);
    let worst = match figures {
        ScanFigures::Loop(it) => Worst::of(&it.drains, || {
            let (start, name) = (it.code.start, shortened(&name, TITLE));
            let source = it.source.as_ref().map(|it| format!(", {it}")).unwrap_or_default();
            format!("The loop at {start:#x} in {name} for {}{source}", place.target)
        }),
        _ => None,
    };
    Row { text, file_heading: files.heading(&place.file), weight, worst }
}

fn mix_cells(mix: &Mix) -> String {
    Vec::from_iter(Mix::categories().map(|it| mix.count(it).to_string())).join("\t")
}

/// `96`, or with AGPRs `96+64`.
fn both_files(vgprs: u16, agprs: u16) -> String {
    if agprs == 0 { vgprs.to_string() } else { format!("{vgprs}+{agprs}") }
}

fn kernel_cells(figures: &KernelFigures) -> String {
    let KernelFigures { code, allocated_vgprs, registers, loops, .. } = figures;
    let CodeSummary { instructions, unknown_words, waits, draining_waits, full_waits, .. } = code;
    let followed = [
        joined(registers.map(|it| both_files(it.named_vgprs, it.named_agprs))),
        joined(registers.map(|it| both_files(it.live_vgprs, it.live_agprs))),
        joined(registers.and_then(|it| it.peak_address).map(|it| format!("{it:#x}"))),
        joined(loops.map(|it| it.loops)),
        joined(loops.map(|it| it.scratch_instructions)),
        joined(loops.map(|it| it.loop_scratch_instructions)),
    ];
    let (mix, followed) = (mix_cells(&code.mix), followed.join("\t"));
    format!(
        "{instructions}\t{mix}\t{unknown_words}\t{waits}\t{draining_waits}\t{full_waits}\t{allocated_vgprs}\t{followed}"
    )
}

fn loop_cells(figures: &LoopFigures) -> String {
    let LoopFigures { code, source, emptied, .. } = figures;
    let LoopSummary {
        start, depth, instructions, scratch_instructions, waits, draining_waits, ..
    } = code;
    let source = joined(source.as_ref().and_then(|it| it.rsplit('/').next()));
    format!(
        "{start:#x}\t{depth}\t{instructions}\t{}\t{scratch_instructions}\t{waits}\t{draining_waits}\t{emptied}\t{source}",
        mix_cells(&code.mix)
    )
}
