//! `inspect --require` and `--workgroup`. The figures are those of the samples' sources.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::{program, replaced, run, run_on, sample};

fn status(flags: &str, file: &str) -> i32 {
    run_on(&format!("inspect {flags}"), &sample(file)).status
}

#[test]
fn each_sign_holds_up_to_its_bound() {
    // It has 2 waves, and spills 112 VGPRs.
    for (conditions, expected) in [
        ("waves>=2 waves>1 waves=2 waves==2 waves<=2 waves<3 spills=112 scratch=0xc4", 0),
        ("waves>=3 waves>2 waves=1 waves=3 waves<=1 waves<2 waves<0 waves>=2,spills=0", 1),
        ("waves waves>= >=2 waves>=-1 waves=>2 speed>1 waves>=99999999999 ,", 2),
    ] {
        for it in conditions.split(' ') {
            assert_eq!(status(&format!("--require {it}"), "matmul-16.hsaco"), expected, "{it}");
        }
    }
}

#[test]
fn conditions_are_read_as_people_type_them() {
    for text in ["waves>=2,spills=0", " Waves >= 2; SPILLS = 0,\r\n", "waves>= 2 spills =0"] {
        let ran =
            run(&["inspect", "--json", "--require", text, "tests/object/files/matmul-16.hsaco"]);
        assert_eq!((ran.status, &ran.records()[0]["unmet"]), (1, &json!(["spills=0"])), "{text}");
        assert!(ran.stderr.contains("matmul does not meet spills=0 (spills is 112)"), "{ran:?}");
    }
}

#[test]
fn what_the_file_leaves_open_is_never_a_yes() {
    for (flags, file, expected) in [
        ("--require spills=0", "no_metadata.hsaco", 2),
        ("--require waves>=2", "no_metadata.hsaco", 0),
        ("--require waves>=1", "rdc-new.o", 2),
        ("--require waves>=1", "spirv.hipfb", 2),
        ("--require waves>=1 --target gfx90a", "spirv.hipfb", 0),
        ("--require waves>=1 --filter nothing", "library.so", 2),
        ("--require waves>=2 --filter at_launch", "hand_written.hsaco", 2),
        ("--require lds<=100 --filter at_launch", "hand_written.hsaco", 2),
        ("--require waves>=6 --filter at_launch", "hand_written.hsaco", 1),
        ("--require waves>=2 --filter at_launch --dynamic-lds 32768", "hand_written.hsaco", 0),
        ("--require waves>=1 --filter too_wide", "hand_written.hsaco", 2),
        ("--require waves>=1 --filter too_wide --workgroup 768", "hand_written.hsaco", 0),
        ("--require spills=0 --filter too_wide --workgroup 1024", "hand_written.hsaco", 1),
        // A failure outweighs a doubt, and counts though it is not shown.
        ("--require waves>=2 --top 1 --sort vgpr_spills", "hand_written.hsaco", 1),
    ] {
        assert_eq!(status(flags, file), expected, "{flags} {file}");
    }
    let mut unknown = sample("v5.hsaco");
    unknown[0x30] = 0xf0;
    assert_eq!(run_on("inspect --require waves>=1", &unknown).status, 2);
    let fixed = b".uses_dynamic_stack\xc2";
    let growing = replaced(&sample("matmul-4.hsaco"), fixed, b".uses_dynamic_stack\xc3");
    assert_eq!(status("--require scratch=0", "matmul-4.hsaco"), 0);
    assert_eq!(run_on("inspect --require scratch=0", &growing).status, 2);
}

#[test]
fn a_damaged_file_leaves_the_answer_open_unless_a_kernel_fails() {
    assert_eq!(status("--require spills=0 missing.co", "matmul-4.hsaco"), 2);
    assert_eq!(status("--require spills=0 missing.co", "matmul-16.hsaco"), 1);
}

#[test]
fn a_closed_pipe_does_not_pass_the_gate() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, sample("plain.hipfb").repeat(200)).unwrap();
    let mut command = program();
    command.args(["inspect", "--json", "--require", "spills=0"]).arg(file.path());
    command.arg("tests/object/files/matmul-16.hsaco").stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn the_size_is_the_flags_or_tritons_or_else_the_best_allowed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("k.hsaco");
    fs::write(&path, sample("hand_written.hsaco")).unwrap();
    let figures = |flags: &[&str]| {
        let line = ["inspect", "--json", "--filter", "too_wide", path.to_str().unwrap()];
        let kernel = run(&[&line, flags].concat()).records().remove(0);
        json!(["workgroup", "workgroups", "waves", "compiler_waves"].map(|key| &kernel[key]))
    };
    // Its registers leave twelve places on a compute unit.
    assert_eq!(figures(&[]), json!([768, 1, 3, null]));
    fs::write(path.with_extension("json"), r#"{"name": "too_wide", "num_warps": 8}"#).unwrap();
    assert_eq!(figures(&[]), json!([512, 1, 2, 3]));
    assert_eq!(figures(&["--dynamic-lds", "16"]), json!([512, 1, 2, 3]));
    assert_eq!(figures(&["--workgroup", "256"]), json!([256, 3, 3, null]));
    assert_eq!(figures(&["--workgroup", "1024"]), json!([1024, 0, 0, null]));
}

#[test]
fn a_size_that_the_kernel_does_not_allow_cannot_start() {
    let ran = run_on("inspect --json --workgroup 512", &sample("matmul-4.hsaco"));
    assert_eq!(
        json!([ran.records()[0]["waves"], ran.records()[0]["limiter"]]),
        json!([0, "workgroup"])
    );
    let table = run_on("inspect --workgroup 3", &sample("v5.hsaco")).stdout;
    assert!(table.contains("it cannot start: it requires "), "{table}");
}
