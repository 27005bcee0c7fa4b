//! `verify`.

use serde_json::json;

use crate::{replaced, run_on, sample};

/// `v5.hsaco` with each `s_waitcnt lgkmcnt(0)` made into this word.
pub fn with_waits_as(word: u32) -> Vec<u8> {
    replaced(&sample("v5.hsaco"), b"\x7f\xc0\x8c\xbf", &word.to_le_bytes())
}

#[test]
fn compiled_code_passes_and_the_summary_says_what_was_checked() {
    let clean = run_on("verify", &sample("library.so"));
    assert_eq!(clean.status, 0);
    let rules = |target| {
        clean.stdout.lines().find(|it| it.starts_with(target)).unwrap().rsplit("  ").next()
    };
    assert_eq!(
        [rules("gfx90a"), rules("gfx11")],
        [Some("wait, spacing, registers"), Some("wait, registers")]
    );
    assert!(clean.stdout.contains("Never checked: races between waves"));
    assert_eq!(run_on("verify --json", &sample("library.so")).stdout, "");
}

#[test]
fn a_missing_wait_is_an_error_with_both_instructions_and_the_fix() {
    let file = with_waits_as(0xbf80_0000);
    let found = run_on("verify --json --filter tiled", &file);
    let [record] = &found.records()[..] else { panic!("{found:?}") };
    let keys =
        ["file", "target", "function", "address", "rule", "severity", "register", "cause", "fix"];
    let expected = json!([
        "FILE",
        "gfx90a:xnack-",
        "tiled",
        0x241c,
        "wait",
        "error",
        "s0",
        0x2400,
        "s_waitcnt lgkmcnt(0)"
    ]);
    assert_eq!((found.status, json!(keys.map(|key| &record[key]))), (1, expected));

    let shown = run_on("verify --filter tiled", &file).stdout;
    for line in [
        "after 0x2400  s_load_dwordx2",
        "at    0x241c  global_store_dword",
        "insert s_waitcnt lgkmcnt(0)",
    ] {
        assert!(shown.contains(line), "{shown}");
    }
}

#[test]
fn slack_is_listed_only_when_asked_for_and_fails_nothing() {
    let file = with_waits_as(0xbf8c_0000);
    assert_eq!(run_on("verify --json", &file).stdout, "");
    let found = run_on("verify --json --slack --filter tiled", &file);
    assert_eq!((found.status, &found.records()[0]["fix"]), (0, &json!("s_waitcnt lgkmcnt(0)")));
}

#[test]
fn code_for_an_unknown_processor_does_not_pass_in_silence() {
    let mut file = sample("v5.hsaco");
    file[48] = 0xf0;
    let found = run_on("verify --json", &file);
    assert!(found.status == 2 && !found.stdout.is_empty());
    assert!(found.records().iter().all(|it| it["rule"] == "unchecked" && it["severity"] == "note"));
}

#[test]
fn the_manual_has_every_check() {
    let page = include_str!("../../docs/verify.md");
    let mut checks = amdgpu_target::analysis::Check::all();
    assert_eq!(checks.find(|check| !page.contains(&format!("`{check}`"))), None);
}
