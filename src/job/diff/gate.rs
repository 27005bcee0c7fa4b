//! Why a comparison passes no gate.

use crate::host::{Build, Demangler};
use crate::job::sink::Message;
use crate::job::text::{QUOTED, joined, shortened};
use crate::summary::{BuiltKernel, Change, Comparison, Measure};

fn kernels(count: usize) -> String {
    format!("{count} kernel{}", if count == 1 { "" } else { "s" })
}

fn named(kernel: &BuiltKernel) -> String {
    let name = shortened(Demangler::default().demangle(kernel.name()), QUOTED);
    format!("{name} for {} in {}", kernel.target(), kernel.file)
}

fn each_once(measures: &[Measure]) -> impl Iterator<Item = Measure> {
    Measure::all().filter(|it| measures.contains(it))
}

pub(super) fn worse(comparison: &Comparison, measures: &[Measure]) -> Option<Message> {
    let counts = Vec::from_iter(each_once(measures).filter_map(|measure| {
        let count = comparison.changes().iter().filter(|it| it.worse.contains(&measure)).count();
        (count > 0).then(|| match measure {
            Measure::Removed => format!("{} removed", kernels(count)),
            _ => format!("{measure} in {}", kernels(count)),
        })
    }));
    (!counts.is_empty()).then(|| Message::unmet(format_args!("got worse: {}", joined(counts))))
}

pub(super) fn unpaired(comparison: &Comparison) -> Option<Message> {
    let mut unpaired = comparison.changes().iter().filter(|it| it.change == Change::Unpaired);
    let first = named(unpaired.next()?.kernel());
    Some(Message::error(format_args!(
        "{} cannot be paired, such as {first}: others have its name, and no path or option tells \
         which is which; compare the files two at a time, or give them the same paths",
        kernels(1 + unpaired.count()),
    )))
}

pub(super) fn uncompared(
    comparison: &Comparison,
    builds: [&Build; 2],
    measures: &[Measure],
) -> Vec<Message> {
    let mut messages = Vec::new();
    if comparison.pair_count() == 0 {
        messages.push(Message::error("no kernel was found in both builds, so none was compared"));
    }
    for file in builds.iter().flat_map(|it| it.uncompiled()) {
        messages.push(Message::error(format_args!(
            "{file} has bitcode or SPIR-V, which has no figures to compare; --target leaves out \
             the code for other targets"
        )));
    }
    for measure in each_once(measures) {
        let mut uncompared = comparison.uncompared(measure);
        if let Some(first) = uncompared.next() {
            messages.push(Message::error(format_args!(
                "{measure} cannot be compared in {}, such as {}: {}",
                kernels(1 + uncompared.count()),
                named(first.new),
                first.reason,
            )));
        }
    }
    messages
}
