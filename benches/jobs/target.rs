//! Processor names, target IDs, feature maps and subtargets.

use amdgpu_target::{Arch, FeatureMap, Gpu, Subtarget, TargetId};

use crate::frame::{Job, Llvm, cycle, each};

const ITEMS: usize = 1024;

fn processors() -> impl Iterator<Item = Gpu> + Clone {
    Gpu::all().filter(|gpu| gpu.arch() == Arch::Amdgcn && gpu.is_checked_against_llvm())
}

/// Every amdgcn name and alias of LLVM 22.
fn names(_: &str) -> Vec<String> {
    cycle(processors().flat_map(|gpu| gpu.aliases().iter().copied().chain([gpu.name()])), ITEMS)
}

/// Every canonical ID of those processors.
fn ids() -> Vec<TargetId> {
    let settings = ["", ":sramecc+", ":sramecc-"]
        .map(|sramecc| ["", ":xnack+", ":xnack-"].map(|xnack| format!("{sramecc}{xnack}")));
    let texts = processors()
        .flat_map(|gpu| settings.concat().into_iter().map(move |end| format!("{gpu}{end}")));
    texts.filter_map(|text| TargetId::from_name(&text)).collect()
}

fn shown(answers: impl IntoIterator<Item = Option<impl ToString>>) -> Vec<String> {
    answers.into_iter().map(|answer| answer.expect("a valid input").to_string()).collect()
}

pub const JOBS: &[Job] = &[
    Job {
        name: "gpu_from_name",
        argument: "",
        title: "Name to processor",
        inputs: names,
        ours: |lines, _| {
            shown(each(
                lines,
                #[inline(always)]
                |line| Gpu::from_name(line),
            ))
        },
        limit: 99.0,
        llvm: Llvm::SameAnswers { least_ratio: 24.0 },
    },
    Job {
        name: "parse_target_id",
        argument: "",
        title: "Parse a target ID",
        inputs: |_| cycle(ids(), ITEMS),
        ours: |lines, _| {
            shown(each(
                lines,
                #[inline(always)]
                |line| TargetId::parse(line).ok(),
            ))
        },
        limit: 99.0,
        llvm: Llvm::SameAnswers { least_ratio: 45.0 },
    },
    Job {
        name: "compare_target_ids",
        argument: "",
        title: "Parse two IDs and compare",
        // Each ID with itself, and with the next, which is mostly of the same processor.
        inputs: |_| {
            let ids = ids();
            cycle(
                ids.windows(2).flat_map(|pair| pair.iter().map(|id| format!("{} {id}", pair[0]))),
                ITEMS,
            )
        },
        ours: |lines, _| {
            let pairs: Vec<_> = lines.iter().filter_map(|line| line.split_once(' ')).collect();
            shown(each(
                &pairs,
                #[inline(always)]
                |(provided, requested)| {
                    let (provided, requested) =
                        (TargetId::parse(provided).ok()?, TargetId::parse(requested).ok()?);
                    Some(u8::from(provided.is_compatible_with(requested)))
                },
            ))
        },
        limit: 199.0,
        llvm: Llvm::SameAnswers { least_ratio: 20.0 },
    },
    Job {
        name: "runs_on",
        argument: "",
        title: "Parse two IDs and apply the loader's rule",
        inputs: |argument| (JOBS[2].inputs)(argument),
        ours: |lines, _| {
            let pairs: Vec<_> = lines.iter().filter_map(|line| line.split_once(' ')).collect();
            shown(each(
                &pairs,
                #[inline(always)]
                |(code, device)| {
                    Some(TargetId::parse(code).ok()?.runs_on(TargetId::parse(device).ok()?).is_ok())
                },
            ))
        },
        limit: 199.0,
        // LLVM has no loader, so this stands beside clang's simpler test.
        llvm: Llvm::OtherAnswers { least_ratio: 20.0 },
    },
    Job {
        name: "feature_map",
        argument: "",
        title: "Name to feature map",
        inputs: names,
        ours: |lines, _| {
            shown(each(
                lines,
                #[inline(always)]
                |line| Gpu::from_name(line).map(FeatureMap::for_gpu),
            ))
        },
        limit: 99.0,
        llvm: Llvm::SameAnswers { least_ratio: 500.0 },
    },
    Job {
        name: "subtarget",
        argument: "",
        title: "Name to subtarget",
        inputs: names,
        ours: |lines, _| {
            let made = each(
                lines,
                #[inline(always)]
                |line| Subtarget::new(TargetId::new(Gpu::from_name(line)?)),
            );
            shown(made.iter().map(|subtarget| subtarget.map(|own| own.features().count())))
        },
        limit: 99.0,
        llvm: Llvm::SameAnswers { least_ratio: 3000.0 },
    },
];
