//! What threads share must come out as if one had done it all.

use std::fs;

use crate::{run, run_on, sample};

const COPIES: usize = 500;

const LINES: [&str; 7] = [
    "inspect --json",
    "inspect --arguments --json",
    "inspect --kernels",
    "inspect --json --sort vgprs --top 7",
    "inspect --json --require vgprs<=1",
    "scan --json",
    "disassemble",
];

/// More bundles than are gathered at once, plain and compressed.
fn many_bundles() -> Vec<u8> {
    [sample("plain.hipfb"), sample("zstd-v3.hipfb")].concat().repeat(COPIES / 2)
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let file = many_bundles();
    for line in LINES {
        let one = run_on(&format!("{line} --jobs 1"), &file);
        assert!(!one.stdout.is_empty(), "{line}: {}", one.stderr);
        assert!(one == run_on(line, &file), "{line}");
    }
}

#[test]
fn a_gate_names_the_first_ten_kernels_of_all_and_counts_the_rest() {
    let line = "inspect --json --require lds>=1000000";
    let (one, all) = (run_on(line, &sample("plain.hipfb")), run_on(line, &many_bundles()));
    let mut expected = Vec::from_iter(one.stderr.lines().cycle().take(10).map(str::to_owned));
    expected.push(format!("error: {} more fail", COPIES * one.records().len() - 10));
    assert_eq!((all.status, Vec::from_iter(all.stderr.lines().map(str::to_owned))), (1, expected));
}

#[test]
fn damage_ends_its_own_file_just_there() {
    let (good, mut corrupt) = (sample("zstd-v3.hipfb"), sample("zstd-v3.hipfb"));
    corrupt[40..].fill(0xff);
    let folder = tempfile::tempdir().unwrap();
    let damaged = [good.repeat(5), corrupt, many_bundles()].concat();
    for (name, bytes) in [("a", &damaged), ("b", &good), ("c", &damaged), ("d", &good)] {
        fs::write(folder.path().join(name).with_extension("hipfb"), bytes).unwrap();
    }
    for command in ["inspect", "scan"] {
        let all = run(&[command, "--json", folder.path().to_str().unwrap()]);
        let mut bundles =
            Vec::from_iter(all.records().iter().map(|it| it["bundle"].as_u64().unwrap()));
        let each = run_on(&format!("{command} --json"), &good).records().len();
        bundles = bundles.into_iter().step_by(each).collect();
        assert_eq!(bundles, [0, 1, 2, 3, 4, 0].repeat(2), "{command}");
        assert_eq!(
            (all.status, all.stderr.matches("hipfb: bundle 5 ").count()),
            (2, 2),
            "{}",
            all.stderr
        );
    }
}
