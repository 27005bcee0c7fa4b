//! `verify --sarif`. `.ci/checks/sarif` holds it to the schema.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::verify::{NOP, RCP_THEN_USE, SKIPPED_WAIT, with_code, with_waits_as};
use crate::{Run, program, replaced, run, run_on, sample};

fn the_run(ran: &Run) -> Value {
    let log: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert!(log["version"] == "2.1.0" && log["$schema"].is_string());
    log["runs"][0].clone()
}

fn results(file: &[u8]) -> Vec<Value> {
    the_run(&run_on("verify --sarif", file))["results"].as_array().unwrap().clone()
}

/// The list is that of GitHub's "SARIF support for code scanning".
#[test]
fn a_log_has_what_code_scanning_requires() {
    let is_given = |value: &Value, pointer: &str| match value.pointer(pointer) {
        Some(Value::String(text)) => !text.is_empty(),
        other => other.and_then(Value::as_u64) > Some(0),
    };
    for file in [sample("lines.o"), with_waits_as(NOP), with_code(&[0xffff_ffff])] {
        let run = the_run(&run_on("verify --sarif", &file));
        let rules = run["tool"]["driver"]["rules"].as_array().unwrap();
        assert!(is_given(&run, "/tool/driver/name") && is_given(&run, "/results/0/ruleId"));
        for key in ["/id", "/shortDescription/text", "/fullDescription/text", "/help/text"] {
            assert!(rules.iter().all(|rule| is_given(rule, key)), "{key}");
        }
        for result in run["results"].as_array().unwrap() {
            assert!(rules.iter().any(|rule| rule["id"] == result["ruleId"]));
            assert!(is_given(result, "/message/text"));
            assert!(is_given(result, "/partialFingerprints/primaryLocationLineHash"));
            let place = &result["locations"][0]["physicalLocation"];
            assert!(is_given(place, "/artifactLocation/uri"));
            for key in ["/startLine", "/startColumn", "/endLine", "/endColumn"] {
                assert!(is_given(&place["region"], key), "{key}");
            }
        }
    }
}

#[test]
fn a_result_has_its_source_line_and_the_way_there() {
    let [result] = &results(&sample("lines.o"))[..] else { panic!() };
    let place = &result["locations"][0]["physicalLocation"];
    let found =
        [&result["level"], &place["artifactLocation"]["uri"], &place["region"]["startLine"]];
    assert_eq!(json!(found), json!(["error", "sum.s", 14]));

    let result = &results(&with_code(&SKIPPED_WAIT))[0];
    let steps = result["codeFlows"][0]["threadFlows"][0]["locations"].as_array().unwrap().iter();
    let steps = steps.map(|it| &it["location"]["physicalLocation"]["address"]["absoluteAddress"]);
    assert_eq!(json!(Vec::from_iter(steps)), json!([0, 8, 16]));
}

#[test]
fn fingerprints_differ_and_stay_when_code_moves() {
    let [rcp, early] = RCP_THEN_USE;
    let prints = |words: &[u32]| {
        let results = results(&with_code(words));
        BTreeSet::from_iter(results.iter().map(|it| it["partialFingerprints"].to_string()))
    };
    let first = prints(&[rcp, early, rcp, early]);
    assert_eq!((first.len(), &first), (2, &prints(&[NOP, rcp, early, NOP, rcp, early])));
}

#[test]
fn paths_are_uris_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let folder = &folder.path().canonicalize().unwrap();
    let path = folder.join("a b#é.co");
    std::fs::write(&path, replaced(&with_waits_as(NOP), b"tiled", b"{0}](")).unwrap();
    let log = |within| {
        let mut command = program();
        command.current_dir(within).args(["verify", "--sarif", "--filter", "{0}"]).arg(&path);
        the_run(&command.output().unwrap().into())["results"][0].clone()
    };
    let uri = |result: &Value| {
        let uri = &result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"];
        uri.as_str().unwrap().to_owned()
    };
    let (inside, outside) = (log(folder.as_path()), uri(&log(env!("CARGO_MANIFEST_DIR").as_ref())));
    assert_eq!(uri(&inside), "a%20b%23%C3%A9.co");
    assert!(outside.starts_with("file:///") && outside.ends_with("/a%20b%23%C3%A9.co"));
    assert!(inside["message"]["text"].as_str().unwrap().contains("In {{0}}] ( for"), "{inside}");
}

#[test]
fn the_status_is_the_gates_and_the_log_says_what_was_not_read() {
    let outcome = |flags: &str| {
        let ran = run(&Vec::from_iter(["verify", "--sarif"].into_iter().chain(flags.split(' '))));
        let run = the_run(&ran);
        let count = run["results"].as_array().unwrap().len();
        (ran.status, count, run["invocations"][0]["executionSuccessful"] == true)
    };
    assert_eq!(outcome("tests/object/files/library.so"), (0, 0, true));
    assert_eq!(outcome("tests/object/files/lines.o"), (1, 1, true));
    assert_eq!(outcome("tests/object/files/lines.o missing"), (1, 1, false));
    assert_eq!(outcome("tests/object/files/library.so missing"), (2, 0, false));
    assert_eq!(outcome("tests/object/files/lines.o --filter absent"), (1, 0, false));
    let accepted = "tests/object/files/lines.o --baseline tests/stored/baseline-1.txt";
    assert_eq!(outcome(accepted), (0, 0, true));
    assert_eq!(run_on("--json verify --sarif", &sample("lines.o")).status, 2);
}
