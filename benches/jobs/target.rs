//! Processor names, target IDs, feature maps and subtargets.
//!
//! LLVM's cost grows with a processor's place in its list and with its number of features, so each
//! job runs twice: on the processors from gfx9, which runtimes meet today, and on all of amdgcn.

use amdgpu_target::{FeatureMap, Generation, Gpu, Subtarget, TargetId};

use crate::frame::{Job, Llvm, cycle, each};

const ITEMS: usize = 1024;

fn is_in_peer(gpu: Gpu) -> bool {
    gpu.is_checked_against_llvm() && !llvm_oracle::llvm24::NEW_PROCESSORS.contains(&gpu.name())
}

fn processors(first: &str) -> impl Iterator<Item = Gpu> + Clone {
    let first = Some(if first == "gfx9" { Generation::Gfx9 } else { Generation::Gfx6 });
    Gpu::all().filter(move |gpu| gpu.generation() >= first && is_in_peer(*gpu))
}

/// Every name and alias, generics included.
fn names(first: &str) -> Vec<String> {
    let spellings = |gpu: Gpu| gpu.aliases().iter().copied().chain([gpu.name()]);
    cycle(processors(first).flat_map(spellings), ITEMS)
}

/// Every canonical ID.
fn ids(first: &str) -> Vec<String> {
    let settings = ["", ":sramecc+", ":sramecc-"]
        .map(|sramecc| ["", ":xnack+", ":xnack-"].map(|xnack| format!("{sramecc}{xnack}")));
    let texts = processors(first)
        .flat_map(|gpu| settings.concat().into_iter().map(move |end| format!("{gpu}{end}")));
    cycle(texts.filter(|text| TargetId::from_name(text).is_some()), ITEMS)
}

/// Each ID with itself, and with the next, which is mostly of the same processor.
fn pairs(first: &str) -> Vec<String> {
    let ids = ids(first);
    cycle(ids.windows(2).flat_map(|pair| pair.iter().map(|id| format!("{} {id}", pair[0]))), ITEMS)
}

fn shown(answers: impl IntoIterator<Item = Option<impl ToString>>) -> Vec<String> {
    answers.into_iter().map(|answer| answer.expect("a valid input").to_string()).collect()
}

fn compared(lines: &[String], test: impl Fn(TargetId, TargetId) -> bool) -> Vec<String> {
    let pairs: Vec<_> = lines.iter().filter_map(|line| line.split_once(' ')).collect();
    let answers =
        each(&pairs, |(a, b)| Some(test(TargetId::parse(a).ok()?, TargetId::parse(b).ok()?)));
    shown(answers.into_iter().map(|answer| answer.map(u8::from)))
}

/// Each job with its limit and least ratio from gfx9, then those for all of amdgcn.
macro_rules! jobs {
    ($($name:literal $title:literal $inputs:ident $answers:ident $newer:expr, $all:expr, $ours:expr;)*) => {
        &[$(
            jobs!(@ $name "gfx9" $title, $inputs $answers $newer, $ours),
            jobs!(@ $name "gfx6" concat!($title, ", from gfx6"), $inputs $answers $all, $ours),
        )*]
    };
    (@ $name:literal $argument:literal $title:expr, $inputs:ident $answers:ident $bounds:expr, $ours:expr) => {
        Job {
            name: $name,
            argument: $argument,
            title: $title,
            inputs: $inputs,
            ours: $ours,
            limit: $bounds.0,
            llvm: Llvm::$answers { least_ratio: $bounds.1 },
        }
    };
}

pub const JOBS: &[Job] = jobs! {
    "gpu_from_name" "Name to processor" names SameAnswers (28.0, 24.0), (28.0, 18.0),
        |lines, _| shown(each(lines, |line| Gpu::from_name(line)));
    "parse_target_id" "Parse a target ID" ids SameAnswers (53.0, 45.0), (53.0, 45.0),
        |lines, _| shown(each(lines, |line| TargetId::parse(line).ok()));
    "compare_target_ids" "Parse two IDs and compare" pairs SameAnswers (105.0, 20.0), (105.0, 12.0),
        |lines, _| compared(lines, TargetId::is_compatible_with);
    // LLVM has no loader, so this stands beside clang's simpler test.
    "runs_on" "Parse two IDs and apply the loader's rule" pairs OtherAnswers (132.0, 12.0), (132.0, 12.0),
        |lines, _| compared(lines, |code, device| code.runs_on(device).is_ok());
    "feature_map" "Name to feature map" names SameAnswers (50.0, 500.0), (50.0, 300.0),
        |lines, _| shown(each(lines, |line| Gpu::from_name(line).map(FeatureMap::for_gpu)));
    "subtarget" "Name to subtarget" names SameAnswers (58.0, 3000.0), (58.0, 1500.0),
        |lines, _| {
            let made = each(lines, |line| Subtarget::new(TargetId::new(Gpu::from_name(line)?)));
            shown(made.iter().map(|made| made.map(|subtarget| subtarget.features().count())))
        };
};
