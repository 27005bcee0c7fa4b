//! `check`.

use serde_json::json;

use crate::{run, run_with_input};

#[test]
fn a_list_may_look_like_options_with_json_anywhere() {
    let expected = [json!({ "target": "gfx803" }), json!({ "target": "gfx90a:xnack-" })];
    for arguments in [
        &["check", "--json", "Fiji,gfx803", "gfx90a:xnack-"][..],
        &["check", "--offload-arch=gfx803", "--offload-arch=gfx90a:xnack-", "--json"],
        &["check", "--json", "-DGPU_TARGETS=gfx803;gfx90a:xnack-"],
    ] {
        let checked = run(arguments);
        assert_eq!((checked.status, checked.records()), (0, expected.to_vec()));
    }
}

#[test]
fn a_refused_target_is_reported_with_its_line_and_the_rest_are_kept() {
    let list = b"\xef\xbb\xbfgfx000\r\ngfx906\r\n\r\nnative\r\ngfx906:xnack+\r\ngfx1030";
    let checked = run_with_input(&["check", "--file", "-"], list);
    assert_eq!((checked.status, checked.stdout.as_str()), (1, "gfx906\ngfx1030\n"));
    let errors: Vec<_> = checked.stderr.lines().collect();
    assert!(errors[0].starts_with("error: line 4: native: "), "{errors:?}");
    assert!(
        errors[1].starts_with("error: line 5: gfx906:xnack+: gfx906 conflicts with"),
        "{errors:?}"
    );
    let records = run_with_input(&["check", "--json", "--file", "-"], list).records();
    assert!(records[1]["error"].is_string() && records[1]["target"].is_null());
}

#[test]
fn a_list_without_a_gpu_is_a_no() {
    let checked = run(&["check", "gfx000"]);
    assert_eq!((checked.status, checked.stderr.as_str()), (1, "error: the list names no GPU\n"));
}

#[test]
fn a_list_saved_or_typed_another_way_gives_the_same_targets_and_lines() {
    let list = "# Ours\ngfx906 gfx90a:xnack- // MI200\n\nnative\ngfx1100\n";
    for variant in [
        list.to_owned(),
        list.replace('\n', "\r\n"),
        list.replace('\n', "\r"),
        list.replace('\n', " \t\n"),
        list.replace(' ', "\t"),
        list.to_uppercase(),
        list.trim_end().to_owned(),
        format!("\u{feff}{list}\n\n"),
    ] {
        let records =
            run_with_input(&["check", "--json", "--file", "-"], variant.as_bytes()).records();
        let found: Vec<_> =
            records.iter().map(|it| it.get("target").unwrap_or(&it["line"])).collect();
        assert_eq!(json!(found), json!(["gfx906", "gfx90a:xnack-", 4, "gfx1100"]), "{variant:?}");
    }
}

#[test]
fn a_message_quotes_only_the_start_of_a_huge_word() {
    let refused = run_with_input(&["check", "--file", "-"], &[b'x'; 100_000]);
    assert!(refused.stderr.len() < 300 && refused.stderr.contains("xxx...: "), "{refused:?}");
}

#[test]
fn only_the_first_hundred_refusals_get_the_nearest_names() {
    let refused = run_with_input(&["check", "--file", "-"], &b"gfx1\n".repeat(150));
    assert_eq!(
        (refused.stderr.lines().count(), refused.stderr.matches("nearest").count()),
        (150, 100)
    );
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal() {
    let refused = run_with_input(&["check", "--file", "-"], "\x1bcgfx\u{202e}".as_bytes());
    assert!(refused.stderr.contains(r"\x1bcgfx\u{202e}"), "{refused:?}");
}
