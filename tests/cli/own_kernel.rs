//! The slips of someone who writes a first kernel, each of which is cured or explained.

use std::fs;

use crate::{Run, program, run_with_input};

const REDUCE: &str = include_str!("../../examples/reduce.s");

fn run_with(line: &str, source: &str) -> Run {
    run_with_input(&Vec::from_iter(line.split(' ')), source.as_bytes())
}

fn assembled(target: &str, source: &str) -> Run {
    run_with(&format!("assemble - --target {target} -o /dev/null"), source)
}

#[test]
fn a_reduction_with_no_waits_gets_them_all_and_one_at_its_barrier() {
    // A barrier waits for no counter (AMD's ISA guides), so LLVM puts these before one.
    for (target, wait, barrier) in [
        ("gfx90a", "s_waitcnt lgkmcnt(0)", "s_barrier"),
        ("gfx942", "s_waitcnt lgkmcnt(0)", "s_barrier"),
        ("gfx1030", "s_waitcnt lgkmcnt(0)", "s_barrier"),
        ("gfx1100", "s_waitcnt lgkmcnt(0)", "s_barrier"),
        ("gfx1201", "s_wait_dscnt 0x0", "s_barrier_signal -1"),
    ] {
        let fixed = run_with(&format!("fix - --target {target} -o -"), REDUCE);
        assert!(fixed.status == 0 && fixed.stderr.contains("[access_at_barrier]"), "{fixed:?}");
        let found = run_with(&format!("verify - --target {target} --json"), &fixed.stdout);
        let is_minor = |it: &serde_json::Value| it["rule"] == "spacing";
        assert!(found.status == 0 && found.records().iter().all(is_minor), "{found:?}");

        let listing = run_with(&format!("disassemble - --target {target} --plain"), &fixed.stdout);
        let lines = Vec::from_iter(listing.stdout.lines().map(str::trim));
        assert!(lines.windows(2).any(|two| two == [wait, barrier]), "{listing:?}");
        let ran = assembled(target, &fixed.stdout);
        assert_eq!((ran.status, &*ran.stderr), (0, ""));
    }
}

#[test]
fn a_dash_is_standard_output_and_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("k.s"), REDUCE).unwrap();
    let run = |line: &str| {
        let arguments = line.split(' ').chain(["k.s", "--target", "gfx942"]);
        llvm_oracle::run(program().current_dir(&folder).args(arguments), b"")
    };
    for command in ["assemble", "fix"] {
        assert!(run(&format!("{command} -o out")).status.success());
        let written = fs::read(folder.path().join("out")).unwrap();
        assert_eq!(run(&format!("{command} -o -")).stdout, written);
        assert_eq!(run(&format!("{command} -o - --json")).status.code(), Some(2));
    }
    assert_eq!(run("verify --write-baseline -").status.code(), Some(2));
    assert!(!folder.path().join("-").exists());

    assert_eq!(run("assemble -o ./k.s").status.code(), Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("k.s")).unwrap(), REDUCE);
}

#[test]
fn assemble_notes_what_keeps_a_kernel_from_launching() {
    let before = |word| REDUCE.split_once(word).unwrap().0.to_owned();
    for (source, words) in [
        (before(".rodata"), "- has no kernel"),
        (before(".amdgpu_metadata"), "reduce: no `.amdgpu_metadata` lists it"),
        (
            REDUCE.replace(".globl reduce", ""),
            "not exported, so no runtime can find it: put `.globl`",
        ),
        (
            REDUCE.replace("size 4 * WORKGROUP", "size 0"),
            "0 bytes of LDS, but the metadata says 1024",
        ),
        (REDUCE.replace("front_size: 64", "front_size: 32"), "64 lanes in a wave"),
    ] {
        let ran = assembled("gfx942", &source);
        assert!(ran.status == 0 && ran.stderr.contains(words), "{ran:?}");
        assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    }
    let part = run_with("assemble - -c --target gfx942 -o /dev/null", &before(".rodata"));
    assert_eq!((part.status, &*part.stderr), (0, ""));
}

#[test]
fn an_error_says_what_would_be_right() {
    let without = |line| REDUCE.replace(line, ";");
    for (target, source, words) in [
        ("gfx942", ".amdgcn_target \"gfx942\"".to_owned(), "as \"amdgcn-amd-amdhsa--gfx942\""),
        ("gfx942", without(".amdhsa_next_free_vgpr"), "the symbol .amdgcn.next_free_vgpr"),
        ("gfx942", without(".amdhsa_next_free_sgpr"), "the symbol .amdgcn.next_free_sgpr"),
        ("gfx942", without(".amdhsa_accum_offset"), "alignto("),
        ("gfx1201", "v_cmp_gt_u32 vcc, s8, v0".to_owned(), "64 lanes, but the code here has 32"),
        (
            "gfx1201",
            REDUCE.replace("u32 vcc,", "u32 vcc_lo,"),
            "32 lanes, but the code here has 64",
        ),
        ("gfx942", "v_cmp_gt_u32 vcc_lo, s8, v0".to_owned(), "must be"),
    ] {
        let ran = assembled(target, &source);
        assert!(ran.status == 1 && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn a_register_that_nothing_has_set_is_shown_beside_those_that_a_wave_is_given() {
    let ported = REDUCE.replace("s_mov_b32 s2, ttmp9", "");
    let shown = run_with("verify - --target gfx1201", &ported).stdout;
    let given =
        "    given kernarg_segment_ptr in s[0:1], workgroup_id_x in ttmp9, workitem_id_x in v0";
    assert_eq!(shown.matches(given).count(), shown.matches("[unset_address]").count(), "{shown}");
    assert!(shown.contains(given), "{shown}");
}

#[test]
#[cfg(unix)]
fn a_file_that_standard_output_adds_to_keeps_what_it_had() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "; earlier\n").unwrap();
    let arguments = ["fix", "examples/reduce.s", "--target", "gfx942", "-o", "/dev/stdout"];
    let end = fs::File::options().append(true).open(&log).unwrap();
    assert!(program().args(arguments).stdout(end).output().unwrap().status.success());
    let fixed = run_with("fix - --target gfx942 -o -", REDUCE).stdout;
    assert_eq!(fs::read_to_string(&log).unwrap(), format!("; earlier\n{fixed}"));
}
