//! Why a comparison passes no gate.

use crate::cli::output::report;
use crate::cli::text::{QUOTED, joined, shortened};
use crate::host::{Build, BuiltKernel, Change, Demangler, Measure};
use crate::summary::Comparison;

fn kernels(count: usize) -> String {
    format!("{count} kernel{}", if count == 1 { "" } else { "s" })
}

fn named(kernel: &BuiltKernel, demangler: &mut Demangler) -> String {
    let name = shortened(demangler.demangle(kernel.name()), QUOTED);
    format!("{name} for {} in {}", kernel.target(), kernel.file)
}

fn each_once(measures: &[Measure]) -> impl Iterator<Item = Measure> {
    Measure::all().filter(|it| measures.contains(it))
}

pub fn report_worse(comparison: &Comparison, measures: &[Measure]) {
    let counts = Vec::from_iter(each_once(measures).filter_map(|measure| {
        let count = comparison.changes().iter().filter(|it| it.worse.contains(&measure)).count();
        (count > 0).then(|| match measure {
            Measure::Removed => format!("{} removed", kernels(count)),
            _ => format!("{measure} in {}", kernels(count)),
        })
    }));
    if !counts.is_empty() {
        report(format_args!("got worse: {}", joined(counts)));
    }
}

pub fn report_unpaired(comparison: &Comparison, demangler: &mut Demangler) {
    let mut unpaired = comparison.changes().iter().filter(|it| it.change == Change::Unpaired);
    if let Some(first) = unpaired.next() {
        report(format_args!(
            "{} cannot be paired, such as {}: others have its name, and no path or option tells \
             which is which; compare the files two at a time, or give them the same paths",
            kernels(1 + unpaired.count()),
            named(first.kernel(), demangler),
        ));
    }
}

pub fn report_uncompared(
    comparison: &Comparison,
    builds: [&Build; 2],
    measures: &[Measure],
    demangler: &mut Demangler,
) {
    if comparison.pair_count() == 0 {
        report("no kernel was found in both builds, so none was compared");
    }
    for file in builds.iter().flat_map(|it| it.uncompiled()) {
        report(format_args!(
            "{file} has bitcode or SPIR-V, which has no figures to compare; --target leaves out \
             the code for other targets"
        ));
    }
    for measure in each_once(measures) {
        let mut uncompared = comparison.uncompared(measure);
        if let Some(first) = uncompared.next() {
            report(format_args!(
                "{measure} cannot be compared in {}, such as {}: {}",
                kernels(1 + uncompared.count()),
                named(first.new, demangler),
                first.obstacle,
            ));
        }
    }
}
