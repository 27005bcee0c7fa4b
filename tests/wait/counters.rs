//! A processor has the waits that `llvm-mc` assembles for it, with LLVM's maxima.

use amdgpu_target::Counter;
use llvm_oracle::{Topic, amdgcn_processors, ask, run, tool};

use crate::{SAMPLE, subtarget};

const TOPIC: Topic = Topic {
    name: "wait/counters",
    sample: || SAMPLE.map(str::to_owned).into(),
    sweep: amdgcn_processors,
    llvm: |gpus| gpus.iter().map(|gpu| llvm(gpu)).collect(),
    expected,
    ours,
};

llvm_oracle::tiers!(TOPIC);

/// Each wait, with a line that only a processor that has it assembles.
const WAITS: [(&str, &str); 17] = [
    ("s_waitcnt", "s_waitcnt 0"),
    ("loadcnt_dscnt", "s_wait_loadcnt_dscnt 0"),
    ("storecnt_dscnt", "s_wait_storecnt_dscnt 0"),
    ("split", "s_wait_dscnt 0"),
    ("vmcnt", "s_waitcnt vmcnt(0)"),
    ("expcnt", "s_waitcnt expcnt(0)"),
    ("lgkmcnt", "s_waitcnt lgkmcnt(0)"),
    ("vscnt", "s_waitcnt_vscnt null, 0"),
    ("loadcnt", "s_wait_loadcnt 0"),
    ("storecnt", "s_wait_storecnt 0"),
    ("samplecnt", "s_wait_samplecnt 0"),
    ("bvhcnt", "s_wait_bvhcnt 0"),
    ("dscnt", "s_wait_dscnt 0"),
    ("kmcnt", "s_wait_kmcnt 0"),
    ("xcnt", "s_wait_xcnt 0"),
    ("asynccnt", "s_wait_asynccnt 0"),
    ("tensorcnt", "s_wait_tensorcnt 0"),
];

fn llvm(gpu: &str) -> String {
    let source = WAITS.map(|(_, line)| line).join("\n");
    let output = run(tool("llvm-mc").args(["-triple=amdgcn", "-mcpu", gpu]), source.as_bytes());
    let errors = String::from_utf8(output.stderr).unwrap();
    let maxima = ask("waits", &WAITS.map(|(name, _)| format!("max {gpu} {name}")));
    let accepted = (1..)
        .zip(WAITS.iter().zip(maxima))
        .filter(|(line, _)| !errors.contains(&format!("<stdin>:{line}:")))
        .map(|(_, ((name, _), max))| format!("{name}={max}").replace("=unstated", ""));
    accepted.collect::<Vec<_>>().join(" ")
}

fn expected(_: &str, llvm: &str) -> String {
    // gfx1200 assembles s_waitcnt, but has neither of these counters.
    let retired = |wait: &str| wait.starts_with("vmcnt") || wait.starts_with("lgkmcnt");
    let waits = llvm.split(' ').filter(|wait| !(llvm.contains("split") && retired(wait)));
    waits.collect::<Vec<_>>().join(" ")
}

fn ours(gpu: &str) -> String {
    let subtarget = subtarget(gpu);
    let instructions = [
        subtarget.waitcnt().map(|_| "s_waitcnt".to_owned()),
        subtarget.loadcnt_dscnt().map(|layout| format!("{}_dscnt", layout.memory_counter())),
        subtarget.storecnt_dscnt().map(|layout| format!("{}_dscnt", layout.memory_counter())),
        subtarget.has_split_waits().then(|| "split".to_owned()),
    ];
    let counters = Counter::all().filter_map(|counter| subtarget.counter(counter));
    let counters = counters.map(|layout| match layout.counter() {
        counter @ (Counter::Asynccnt | Counter::Tensorcnt) => counter.to_string(),
        counter => format!("{counter}={}", layout.max()),
    });
    instructions.into_iter().flatten().chain(counters).collect::<Vec<_>>().join(" ")
}
