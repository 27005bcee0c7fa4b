//! `verify`.

use serde_json::json;

use crate::{replaced, run, run_on, sample};

/// `v5.hsaco` with each `s_waitcnt lgkmcnt(0)` made into this word.
pub fn with_waits_as(word: u32) -> Vec<u8> {
    replaced(&sample("v5.hsaco"), b"\x7f\xc0\x8c\xbf", &word.to_le_bytes())
}

pub const NOP: u32 = 0xbf80_0000;
pub const END: u32 = 0xbf81_0000;
/// `v_rcp_f32 v1, v0` and `v_mul_f32 v2, v1, v0`, which need a wait state between them.
pub const RCP_THEN_USE: [u32; 2] = [0x7e02_4500, 0x0a04_0101];
/// `ds_read_b32 v1, v0`, `s_cbranch_scc1 1`, `s_waitcnt 0` and `v_mul_f32 v2, v1, v0`.
pub const SKIPPED_WAIT: [u32; 5] =
    [0xd86c_0000, 0x0100_0000, 0xbf85_0001, 0xbf8c_0000, 0x0a04_0101];

/// `lines.o`, whose function for gfx950 is now these words, `s_nop 0` up to six, and `s_endpgm`.
pub fn with_code(words: &[u32]) -> Vec<u8> {
    let words = words.iter().copied().chain([NOP; 6]).take(6);
    let (mut file, code) = (sample("lines.o"), Vec::from_iter(words.flat_map(u32::to_le_bytes)));
    let start = file.windows(4).position(|word| word == b"\0\0\x6c\xd8").unwrap();
    file[start..][..code.len()].copy_from_slice(&code);
    file
}

#[test]
fn compiled_code_passes_and_the_summary_says_what_was_checked() {
    let clean = run_on("verify", &sample("library.so"));
    assert_eq!(clean.status, 0);
    let rules = |shown: &str, target| {
        let row = shown.lines().rfind(|it| it.starts_with(target)).unwrap();
        ["wait", "spacing", "registers", "slack"].map(|rule| row.contains(rule))
    };
    for target in ["gfx90a", "gfx11"] {
        assert_eq!(rules(&clean.stdout, target), [true, true, true, false]);
    }
    let no_kernel = run_on("verify --slack", &sample("lines.o")).stdout;
    assert_eq!(rules(&no_kernel, "gfx950"), [true, true, false, true]);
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
fn findings_that_are_alike_are_shown_once_unless_all_are_asked_for() {
    let file = with_code(&RCP_THEN_USE.repeat(3));
    let shown = run_on("verify", &file).stdout;
    assert!(shown.contains("count 3 like this, in 1 function\n") && shown.contains("--all lists"));
    let times = |line| run_on(line, &file).stdout.matches("v_mul_f32").count();
    assert_eq!(["verify", "verify --all", "verify --json"].map(times), [1, 3, 3]);
}

#[test]
fn a_fault_on_some_paths_comes_last_and_shows_its_branches() {
    let files = [with_code(&SKIPPED_WAIT), with_code(&RCP_THEN_USE)].map(|bytes| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).map(|()| file).unwrap()
    });
    let [some, every] = files.each_ref().map(|it| it.path().to_str().unwrap());
    let shown = run(&["verify", some, every]).stdout;
    let lines = ["on    every path", "via   0x8  s_cbranch_scc1 1 (taken)", "on    some paths"];
    assert!(lines.map(|line| shown.find(line).expect(&shown)).is_sorted(), "{shown}");
}

/// The findings that the groups of a report stand for.
fn counted(report: &str) -> usize {
    let number = |line: &str| line.split(' ').next().unwrap().parse::<usize>().unwrap();
    let (in_full, rows) = report.split_once("\nCOUNT ").expect(report);
    let more = in_full.lines().filter_map(|it| it.strip_prefix("    count ")).map(number);
    let rows = rows.lines().skip(1).take_while(|it| !it.is_empty()).map(number);
    in_full.matches("\n    at ").count() + more.map(|it| it - 1).chain(rows).sum::<usize>()
}

#[test]
#[ignore = "needs LLVM"]
fn any_number_of_findings_fits_a_report_and_a_log() {
    // 4 loads, 8 uses and 8 distances make 256 groups.
    let source = ".rept 100
        .irp load, ds_read_b32, ds_read_u8, ds_read_i8, ds_read_u16
        .irp use, add_f32, sub_f32, mul_f32, min_f32, max_f32, and_b32, or_b32, xor_b32
        .irp between, 0, 1, 2, 3, 4, 8, 16, 32
        \\load v1, v0
        .fill \\between, 4, 0xbf800000
        v_\\use v2, v1, v0
        s_waitcnt 0
        .endr\n.endr\n.endr\n.endr
        s_endpgm\n";
    let mut assembler = llvm_oracle::tool("llvm-mc");
    assembler.args(["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx906", "-filetype=obj"]);
    let assembled = llvm_oracle::run(&mut assembler, source.as_bytes());
    assert!(assembled.status.success());
    let file = assembled.stdout;

    let shown = run_on("verify", &file).stdout;
    assert!(shown.lines().count() < 400 && shown.contains(" more, in "), "{shown}");
    assert_eq!(counted(&shown), 25_600);
    let logged = run_on("verify --sarif", &file);
    assert_eq!(logged.stdout.matches("\"ruleId\"").count(), 25_000);
    assert!(logged.stdout.contains("lacks 600 more") && logged.stderr.contains("lacks 600 more"));
}

#[test]
#[ignore = "downloads AITER"]
fn aiter_takes_under_400_lines_and_passes_with_its_baseline() {
    let (aiter, folder) = (llvm_oracle::Wheel::AITER.unpacked(), tempfile::tempdir().unwrap());
    let verify = |flags: &[&str]| run(&[&["verify", aiter.to_str().unwrap()], flags].concat());
    let (shown, records) = (verify(&[]).stdout, verify(&["--json"]).records());
    assert!(shown.lines().count() < 400, "{shown}");
    let is_shown = |it: &&serde_json::Value| {
        it["severity"] == "error" || it["rule"] == "lds" || it["rule"] == "unchecked"
    };
    assert_eq!(counted(&shown), records.iter().filter(is_shown).count());

    let baseline = folder.path().join("baseline");
    verify(&["--write-baseline", baseline.to_str().unwrap()]);
    let left = verify(&["--json", "--baseline", baseline.to_str().unwrap()]).records();
    assert!(left.iter().eq(records.iter().filter(|it| it["severity"] == "note")));
}

#[test]
fn an_error_is_a_no_even_beside_a_file_that_cannot_be_read() {
    let beside = |name| run_on("verify missing", &sample(name));
    let [faulty, right] = ["lines.o", "library.so"].map(beside);
    assert_eq!((faulty.status, right.status), (1, 2));
    assert!(faulty.stderr.contains("cannot read missing") && faulty.stderr == right.stderr);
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
fn a_processor_with_no_decoder_or_an_unknown_word_is_not_known() {
    let mut for_gfx1170 = with_waits_as(NOP);
    for_gfx1170[48] = 0x5d;
    assert_eq!(run_on("verify", &for_gfx1170).status, 2);
    assert_eq!(run_on("verify", &with_code(&[u32::MAX])).status, 2);
}

#[test]
fn a_target_chooses_the_code_for_its_generic() {
    let found = run_on("verify --target RX7900XTX", &sample("library.so"));
    assert!(found.status == 0 && found.stdout.contains("gfx11-generic"), "{found:?}");
    assert!(!found.stdout.contains("gfx90a"));
}

#[test]
fn the_manual_has_every_check() {
    let page = concat!(
        include_str!("../../docs/kernels/rules.md"),
        include_str!("../../docs/kernels/spacing.md")
    );
    let mut checks = amdgpu_target::analysis::Check::all();
    assert_eq!(checks.find(|check| !page.contains(&format!("`{check}`"))), None);
}
