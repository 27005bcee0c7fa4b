//! `diff`.

use std::fs;

use llvm_oracle::tool;
use serde_json::{Value, json};

use crate::{Run, replaced, run, sample};

type Files<'a> = &'a [(&'a str, &'a [u8])];

/// Compares two folders.
pub fn diff(old: Files, new: Files, flags: &[&str]) -> Run {
    let folders = [old, new].map(|files| {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        folder
    });
    let [old, new] = folders.each_ref().map(|it| it.path().to_str().unwrap());
    run(&[&["diff", old, new], flags].concat())
}

fn brief(run: &Run) -> Value {
    let row =
        |it: &Value| json!([it["change"], it["kernel"], it["old"]["waves"], it["new"]["waves"]]);
    run.records().iter().map(row).collect()
}

#[test]
fn the_worst_change_comes_first_and_names_that_repeat_are_paired_by_path() {
    let [small, large, other] =
        ["matmul-4.hsaco", "matmul-16.hsaco", "no_metadata.hsaco"].map(sample);
    let old: Files = &[("a", &large), ("b", &small), ("c", &small), ("d", &small)];
    let new: Files = &[("a", &small), ("b", &small), ("c", &large), ("e", &other)];
    let ran = diff(old, new, &["--json"]);
    let expected = json!([
        ["changed", "matmul", 5, 2],
        ["removed", "matmul", 5, null],
        ["added", "first", null, 2],
        ["changed", "matmul", 2, 5],
    ]);
    assert_eq!((ran.status, brief(&ran)), (0, expected));
    assert_eq!(
        ran.records()[0]["worse"],
        json!(["waves", "registers", "spills", "scratch", "size", "loops"])
    );
    assert!(diff(old, new, &[]).stdout.ends_with("\n2 changed, 1 added, 1 removed, 1 the same.\n"));
}

#[test]
fn a_name_that_does_not_repeat_is_paired_wherever_it_lies() {
    let file = sample("library.so");
    let ran = diff(&[("a", &file)], &[("b", &file)], &["--json", "--fail-on", "size"]);
    assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (0, "", ""));
}

#[test]
fn the_gate_fails_only_for_what_it_names_and_only_if_that_got_worse() {
    let [small, large] = ["matmul-4.hsaco", "matmul-16.hsaco"].map(sample);
    let (small, large): (Files, Files) = (&[("a", &small)], &[("a", &large)]);
    for (old, new, list, status) in [
        (small, large, "waves", 1),
        (small, large, "LDS, Spills", 1),
        (small, large, "lds", 0),
        (large, small, "waves,spills,scratch", 0),
        (small, large, "speed", 2),
        (small, large, "", 2),
    ] {
        assert_eq!(diff(old, new, &["--fail-on", list]).status, status, "{list}");
    }
}

#[test]
fn a_damaged_or_empty_build_passes_no_gate() {
    let file = sample("plain.hipfb");
    let cut = diff(&[("a", &file)], &[("a", &file[..5000])], &[]);
    assert_eq!((cut.status, &*cut.stdout), (2, ""));
    assert_eq!(diff(&[], &[], &["--fail-on", "waves"]).status, 1);
    assert_eq!(diff(&[("a", &file)], &[], &["--fail-on", "waves"]).status, 1);
}

#[test]
fn a_change_of_one_instruction_is_shown_with_its_neighbours() {
    let old = sample("v5.hsaco");
    let new = replaced(&old, b"\x7f\xc0\x8c\xbf", b"\0\0\x80\xbf");
    let ran =
        diff(&[("a", &old)], &[("a", &new)], &["--json", "--instructions", "--filter", "tiled"]);
    let lines =
        Vec::from_iter(ran.records()[0]["diff"].as_str().unwrap().lines().map(str::to_owned));
    assert_eq!((lines.len(), &*lines[0]), (8, "@@ -0x2408 +0x2408 @@"));
    assert_eq!(lines[4..6], ["-    s_waitcnt lgkmcnt(0)", "+    s_nop 0"]);
}

/// A kernel that reaches data, after `before` instructions of another function.
fn linked(before: usize, inserted: &str, last_branch: &str) -> Vec<u8> {
    let source = format!(
        "other: .fill {before}, 4, 0xbf800000
        .globl k\n.p2align 8\n.type k,@function
        k: s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, data@rel32@lo+4\ns_addc_u32 s1, s1, data@rel32@hi+12
        s_cbranch_scc0 .Lb\n.La: v_mov_b32 v0, 0\n{inserted}\nv_mov_b32 v1, 0\ns_cbranch_scc1 .La
        .Lb: v_mov_b32 v2, 0\ns_cbranch_vccz {last_branch}\ns_endpgm\n.size k, .-k
        .rodata\ndata: .long 1\n.p2align 6
        .amdhsa_kernel k\n.amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 4\n.end_amdhsa_kernel"
    );
    let folder = tempfile::tempdir().unwrap();
    let assemble = "-triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -o a.o";
    for (name, flags) in [("llvm-mc", assemble), ("ld.lld", "-shared a.o -o a.hsaco")] {
        let output = llvm_oracle::run(
            tool(name).args(flags.split(' ')).current_dir(&folder),
            source.as_bytes(),
        );
        assert!(output.status.success(), "{output:?}");
    }
    fs::read(folder.path().join("a.hsaco")).unwrap()
}

#[test]
#[ignore = "needs LLVM"]
fn moved_addresses_disturb_nothing() {
    let old = linked(1, "", ".Lb");
    let changed = |new: Vec<u8>| {
        let text = diff(&[("a", &old)], &[("a", &new)], &["--instructions"]).stdout;
        Vec::from_iter(text.lines().filter(|it| it.starts_with(['+', '-'])).map(str::to_owned))
    };
    assert_eq!(diff(&[("a", &old)], &[("a", &linked(999, "", ".Lb"))], &["--json"]).stdout, "");
    assert_eq!(changed(linked(999, "s_nop 1", ".Lb")), ["+    s_nop 1"]);
    assert_eq!(
        changed(linked(1, ".Lc: s_cbranch_execz .Lc", ".Lb")),
        ["+L3:", "+    s_cbranch_execz L3"]
    );
    assert_eq!(changed(linked(1, "", ".La")), ["-    s_cbranch_vccz L2", "+    s_cbranch_vccz L1"]);
}

#[test]
fn a_change_that_moves_no_figure_is_found_and_named() {
    let old = include_str!("../../examples/scale.s");
    let denormals = ".amdhsa_float_denorm_mode_32 3\n.end_amdhsa_kernel";
    for (from, to, part, keys) in [
        ("v_mul_f32", "v_add_f32", "code", [true, false, false]),
        (".end_amdhsa_kernel", denormals, "descriptor", [false, true, false]),
        (".offset: 8, .size: 4", ".offset: 8, .size: 2", "arguments", [false, false, true]),
        ("workgroup_size: 64", "workgroup_size: 128", "workgroup", [false; 3]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let [a, b] = [("a.s", old), ("b.s", &old.replace(from, to))].map(|(name, text)| {
            fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name).display().to_string()
        });
        let record = &run(&["diff", "--json", &a, &b]).records()[0];
        let found =
            ["code_differs", "descriptor_differs", "arguments_differ"].map(|it| &record[it]);
        assert_eq!(json!(found), json!(keys), "{part}");
        let shown = run(&["diff", &a, &b]).stdout;
        let row = Vec::from_iter(shown.lines().nth(1).unwrap().split_whitespace());
        assert_eq!(row, ["gfx942", "changed", "8", part, "scale"], "{shown}");
    }
}
