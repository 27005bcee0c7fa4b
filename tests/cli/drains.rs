//! `scan --loops`: each loop's line, and the waits that empty its loads. The kernels are written by hand.

use std::fs;

use serde_json::{Value, json};

use crate::{Run, run};

/// A kernel whose first instruction, the first of `body`, is on line 5.
fn kernel(target: &str, body: &str) -> String {
    let split = if target.starts_with("gfx9") { ".amdhsa_accum_offset 64" } else { "" };
    format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--{target}\"\n.globl k\n.p2align 8\nk:\n{body}\ns_endpgm\n\
         .rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 64\n.amdhsa_next_free_sgpr 32\n\
         {split}\n.end_amdhsa_kernel\n"
    )
}

/// `scan --loops` with `flags` on a file that is printed as `k.s`.
fn scan(target: &str, body: &str, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("k.s");
    fs::write(&path, kernel(target, body)).unwrap();
    let ran = run(&[&["scan", "--loops", path.to_str().unwrap()], flags].concat());
    assert_eq!((ran.status, &*ran.stderr), (0, ""));
    Run { stdout: ran.stdout.replace(path.to_str().unwrap(), "k.s"), ..ran }
}

/// The number of an instruction's line in the body, from 1.
fn line(mention: &Value) -> Option<u32> {
    Some(mention["source"].as_str()?.strip_prefix("k.s:").unwrap().parse::<u32>().unwrap() - 4)
}

/// For each loop and each drain: the lines of the wait, what it is for, what needs it and what it empties.
fn drains(target: &str, body: &str) -> Value {
    let lines = |it: &Value| {
        let emptied = Vec::from_iter(it["emptied"].as_array().unwrap().iter().map(line));
        json!([line(&it["wait"]), line(&it["awaited"]), line(&it["needed_by"]), emptied])
    };
    let of_loop = |it: &Value| Value::from_iter(it["drains"].as_array().unwrap().iter().map(lines));
    scan(target, body, &["--json"]).records().iter().map(of_loop).collect()
}

/// The prefetches before the loop fill the same registers as those in it.
const SPILL: &str = "\
.irp to,10,11,12,13,14,15,16,17
global_load_dword v\\to, v0, s[0:1]
.endr
top: s_waitcnt vmcnt(0)
.irp from,10,11,12,13,14,15,16,17
v_add_f32 v2, v2, v\\from
.endr
.irp to,10,11,12,13,14,15,16,17
global_load_dword v\\to, v0, s[2:3]
.endr
scratch_load_dword v9, off, s4
s_waitcnt vmcnt(0)
v_mul_f32 v2, v2, v9
s_cbranch_scc1 top";

/// A run in which every key has a value.
pub fn spilling() -> Run {
    scan("gfx942", SPILL, &["--json"])
}

#[test]
fn a_reload_that_empties_eight_prefetches_is_named() {
    assert_eq!(drains("gfx942", SPILL), json!([[[12, 11, 13, [9, 9, 9, 9, 9, 9, 9, 9]]]]));
    let only = &spilling().records()[0];
    let drain = &only["drains"][0];
    assert_eq!((line(only), &only["emptied"]), (Some(4), &json!(8)));
    assert_eq!((&drain["counter"], &drain["awaits_scratch"]), (&json!("vmcnt"), &json!(true)));
    assert_eq!(drain["emptied"][0]["text"], "global_load_dword v10, v0, s[2:3]");
    assert_eq!(drain["emptied"][7]["text"], "global_load_dword v17, v0, s[2:3]");
    assert_eq!(only["branch"], drain["needed_by"]["address"].as_u64().unwrap() + 4);
}

#[test]
fn the_table_explains_the_wait() {
    let text = scan("gfx942", SPILL, &[]).stdout;
    let words = |line: &str| {
        Vec::from_iter(line.split_whitespace().filter(|it| !it.starts_with("0x"))).join(" ")
    };
    let lines = Vec::from_iter(text.lines().map(words));
    assert!(
        lines[0].ends_with("EMPTIED SOURCE KERNEL") && lines[1].ends_with(" 8 k.s:8 k"),
        "{text}"
    );
    let expected = [
        "The loop at in k for gfx942, k.s:8",
        "A wait empties 8 loads that are not needed yet:",
        "the wait s_waitcnt vmcnt(0) k.s:16",
        "is for the reload scratch_load_dword v9, off, s4 k.s:15",
        "needed by v_mul_f32_e32 v2, v2, v9 k.s:17",
        "it empties global_load_dword v10, v0, s[2:3] k.s:13",
    ];
    assert_eq!((&lines[3..9], lines.len()), (&expected.map(String::from)[..], 16));
}

#[test]
fn a_reload_before_the_prefetches_empties_none() {
    let body = "\
top: s_waitcnt vmcnt(0)
v_add_f32 v2, v2, v1
scratch_load_dword v9, off, s4
global_load_dword v1, v0, s[2:3]
s_waitcnt vmcnt(1)
v_mul_f32 v2, v2, v9
s_cbranch_scc1 top";
    assert_eq!(drains("gfx942", body), json!([[]]));
}

#[test]
fn a_wait_that_leaves_as_much_in_flight_counts_only_for_a_reload() {
    let body = "\
top: global_load_dword v1, v0, s[2:3]
scratch_load_dword v9, off, s4
global_load_dword v3, v0, s[2:3]
s_waitcnt vmcnt(1)
v_mul_f32 v2, v2, v9
s_waitcnt vmcnt(0)
v_mul_f32 v2, v2, v3
s_cbranch_scc1 top";
    assert_eq!(drains("gfx942", body), json!([[[4, 2, 5, [1]]]]));
    let plain = body.replace("scratch_load_dword v9, off, s4", "global_load_dword v9, v0, s[0:1]");
    assert_eq!(drains("gfx942", &plain), json!([[]]));
}

#[test]
fn a_load_that_is_used_within_four_instructions_is_needed() {
    for (between, expected) in [(3, json!([[]])), (4, json!([[[3, 2, 4, [1]]]]))] {
        let body = format!(
            "top: s_load_dword s8, s[0:1], 0\nds_read_b32 v1, v0\ns_waitcnt lgkmcnt(0)\n\
             v_add_f32 v2, v2, v1\n{}s_add_u32 s9, s9, s8\ns_cbranch_scc1 top",
            "s_nop 0\n".repeat(between)
        );
        assert_eq!(drains("gfx942", &body), expected);
    }
}

#[test]
fn a_use_on_either_side_of_a_branch_is_a_need() {
    let body = "\
top: global_load_dword v1, v0, s[2:3]
scratch_load_dword v9, off, s4
s_waitcnt vmcnt(0)
v_mul_f32 v2, v2, v9
s_cbranch_vccz other
s_branch end
other: v_add_f32 v2, v2, v1
end: s_cbranch_scc1 top";
    assert_eq!(drains("gfx942", body), json!([[]]));
    assert_eq!(drains("gfx942", &body.replace("v2, v1", "v2, v3")), json!([[[3, 2, 4, [1]]]]));
}

#[test]
fn a_barrier_needs_the_lds_and_no_load_into_registers() {
    let body = "\
top: ds_write_b32 v0, v1
ds_read_b32 v3, v0
global_load_dword v1, v0, s[2:3]
s_waitcnt vmcnt(0) lgkmcnt(0)
s_barrier
s_cbranch_scc1 top";
    assert_eq!(drains("gfx942", body), json!([[[4, null, 5, [3]]]]));
}

#[test]
fn each_load_into_the_lds_counts() {
    let body = "\
top: buffer_load_dword v0, s[4:7], 0 offen lds
buffer_load_dword v1, s[4:7], 0 offen lds
scratch_load_dword v9, off, s4
s_waitcnt vmcnt(0)
v_mul_f32 v2, v2, v9
ds_read_b32 v3, v0
s_cbranch_scc1 top";
    assert_eq!(drains("gfx950", body), json!([[[4, 3, 5, [1, 2]]]]));
    assert_eq!(drains("gfx950", &body.replace("ds_read_b32 v3, v0", "s_barrier")), json!([[]]));
}

#[test]
fn a_wait_for_a_load_before_the_loop_empties_the_loop_s_own_alone() {
    let body = "\
global_load_b32 v4, v0, s[0:1]
global_load_b32 v5, v0, s[0:1]
outer: s_nop 0
inner: global_load_b32 v1, v0, s[2:3]
s_wait_loadcnt 0
v_mul_f32 v2, v2, v5
s_cbranch_scc1 inner
s_cbranch_vccz outer";
    assert_eq!(drains("gfx1201", body), json!([[], [[5, 2, 6, [4]]]]));
}

/// One lane's eight prefetches, and then sums that do not fit in its registers.
const COMPILED: &str = "\
kernel __attribute__((amdgpu_num_vgpr(32))) void k(volatile global float *y, global float *x, int n) {
    float sums[40], next[8];
    x += __builtin_amdgcn_workitem_id_x();
    _Pragma(\"unroll\") for (int k = 0; k < 40; k++) sums[k] = y[k];
    _Pragma(\"nounroll\") for (int i = 0; i < n; i++) {
        _Pragma(\"unroll\") for (int k = 0; k < 8; k++) next[k] = x[i + 64 * k];
        __builtin_amdgcn_sched_barrier(0);
        _Pragma(\"unroll\") for (int k = 0; k < 40; k++) sums[k] *= sums[k];
        __builtin_amdgcn_sched_barrier(0);
        _Pragma(\"unroll\") for (int k = 0; k < 8; k++) sums[k] += next[k];
    }
    _Pragma(\"unroll\") for (int k = 0; k < 40; k++) y[k] = sums[k];
}";

#[test]
#[ignore = "needs LLVM"]
fn answers_equal_live_llvm() {
    let only_loop = |gpu: &str| {
        let mut clang = llvm_oracle::tool("clang");
        clang.args(["-x", "cl", "-target", "amdgcn-amd-amdhsa", "-nogpulib", "-O2", "-g", "-c"]);
        let clang = clang.args([&format!("-mcpu={gpu}"), "-", "-o", "-"]);
        let object = llvm_oracle::run(clang, COMPILED.as_bytes()).stdout;
        crate::run_on("scan --loops --json", &object).records().remove(0)
    };
    let is_on = |it: &Value, line| it["source"].as_str().unwrap().ends_with(&format!(":{line}"));

    let only = only_loop("gfx1201");
    let (drain, emptied) = (&only["drains"][0], only["drains"][0]["emptied"].as_array().unwrap());
    assert!(is_on(&only, 5) && is_on(&drain["needed_by"], 8), "{only}");
    assert!(drain["awaits_scratch"] == true && emptied.len() == 8, "{only}");
    assert!(emptied.iter().all(|it| is_on(it, 6)), "{only}");

    // Here clang spills each prefetch as soon as it has arrived, so none is in flight at a reload.
    let only = only_loop("gfx900");
    assert!(is_on(&only, 5) && only["scratch_instructions"] != 0 && only["emptied"] == 0, "{only}");
}
