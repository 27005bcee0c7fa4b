//! `--sort`, `--top`, and the summary of a long `scan`.

use serde_json::{Value, json};

use crate::{run_on, sample};

fn column(line: &str, key: &str) -> Value {
    let ran = run_on(&format!("{line} --json --target gfx90a"), &sample("library.so"));
    ran.records().iter().map(|record| record[key].clone()).collect()
}

#[test]
fn the_largest_come_first_but_the_fewest_waves() {
    assert_eq!(column("inspect --sort vgprs", "vgprs"), json!([128, 3, 3, 2]));
    assert_eq!(column("inspect --sort Waves --top 2", "waves"), json!([1, 4]));
    assert_eq!(column("inspect --kernels --top 1", "waves"), json!([1]));
    assert_eq!(column("inspect --top 1", "size"), json!([5248]));
    for key in ["alloc", "allocated-vgprs", "ALLOCATED_VGPRS"] {
        assert_eq!(
            column(&format!("scan --sort {key}"), "allocated_vgprs"),
            json!([264, 128, 8, 8])
        );
    }
    assert_eq!(
        column("scan --sort name --top 1", "demangled"),
        json!(["blas::scale<double>(double*, double)"])
    );
}

#[test]
fn an_unknown_key_is_refused_with_the_known_ones() {
    for line in ["scan --sort speed", "inspect --sort speed --json", "scan --loops --sort speed"] {
        let ran = run_on(line, &sample("matmul-4.hsaco"));
        assert_eq!((ran.status, &*ran.stdout), (2, ""));
        assert!(
            ran.stderr.contains("cannot sort by `speed`; the keys are")
                && ran.stderr.contains(" kernel,"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_long_scan_is_summarised_unless_rows_are_asked_for() {
    let file = sample("plain.hipfb").repeat(20);
    let summary = run_on("scan", &file).stdout;
    assert!(summary.lines().count() < 20 && summary.contains("\n120 kernels;"), "{summary}");
    assert!(summary.lines().nth(1).unwrap().starts_with("gfx11-generic  40  "), "{summary}");
    for (flags, lines) in [
        ("--all", 121),
        ("--json", 120),
        ("--top 50", 51),
        ("--sort size", 42),
        ("--sort size --all", 121),
    ] {
        assert_eq!(
            run_on(&format!("scan {flags}"), &file).stdout.lines().count(),
            lines,
            "{flags}"
        );
    }
}
