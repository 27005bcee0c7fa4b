//! `occupancy`. The waves and blocks are those that LLVM 24 reports for such kernels.

use serde_json::{Value, json};

use crate::run;

fn record(arguments: &str) -> (i32, Value) {
    let ran = run(&format!("occupancy --json {arguments}").split(' ').collect::<Vec<_>>());
    (ran.status, ran.records().remove(0))
}

#[test]
fn each_flag_changes_the_answer() {
    for (arguments, blocks, waves, limiter) in [
        ("gfx900", 0, 10, "hardware"),
        ("gfx900 --vgprs 65", 16, 3, "vgprs"),
        ("gfx900 --sgprs 104", 0, 6, "sgprs"),
        ("gfx942 --sgprs 92", 0, 7, "sgprs"),
        ("gfx950 --lds 32768 --workgroup 256", 0, 4, "lds"),
        ("gfx900 --workgroup 1024", 0, 8, "workgroup"),
        ("gfx90a --vgprs 65 --agprs 64", 16, 3, "vgprs"),
        ("gfx90a --vgprs 300", 37, 1, "vgprs"),
        ("gfx908 --vgprs 65 --agprs 64", 16, 3, "vgprs"),
        ("gfx1030 --vgprs 128", 15, 8, "vgprs"),
        ("gfx1030 --vgprs 128 --wave 64", 31, 4, "vgprs"),
        ("gfx1030 --lds 0x6000 --workgroup 128", 0, 5, "lds"),
        ("gfx1030 --lds 24576 --workgroup 128 --cu-mode", 0, 4, "lds"),
    ] {
        let (status, found) = record(arguments);
        let found = json!([status, found["vgpr_blocks"], found["waves"], found["limiter"]]);
        assert_eq!(found, json!([0, blocks, waves, limiter]), "{arguments}");
    }
}

#[test]
fn a_kernel_that_cannot_start_is_a_no() {
    let (status, found) = record("gfx1030 --vgprs 257");
    assert_eq!(json!([status, found["vgpr_blocks"], found["waves"]]), json!([1, null, 0]));
    assert!(found["error"].as_str().unwrap().contains("256"));
}

#[test]
fn a_mode_that_the_processor_lacks_is_bad_usage() {
    for (arguments, cause) in [
        (["gfx900", "--wave", "32"], "gfx900 has no wave32"),
        (["gfx1100", "--dynamic-vgprs", "16"], "no dynamic VGPRs"),
        (["cayman", "--vgprs", "1"], "R600"),
        (["gfx900", "--vgprs", "70000"], "16 bits"),
    ] {
        let refused = run(&[&["occupancy"], &arguments[..]].concat());
        assert!(refused.status == 2 && refused.stderr.contains(cause), "{refused:?}");
    }
}

#[test]
fn it_says_what_to_cut_and_draws_waves_against_registers() {
    assert_eq!(record("gfx900 --vgprs 65").1["next"]["vgprs"], 64);
    assert!(
        run(&["occupancy", "gfx900", "--workgroup", "1024"])
            .stdout
            .contains("use workgroups of 832")
    );
    let arguments =
        ["occupancy", "gfx90a", "--vgprs", "100", "--lds", "16384", "--workgroup", "256"];
    insta::assert_snapshot!(run(&arguments).stdout);
}

#[test]
fn a_workgroup_whose_waves_do_not_fit_together_is_a_no_with_the_cut_that_mends_it() {
    // One wave of 64 on each of four SIMDs.
    assert_eq!(record("gfx900 --vgprs 200").1["largest_workgroup"], 256);
    let warns = |size| {
        let ran = run(&["occupancy", "gfx900", "--vgprs", "200", "--workgroup", size]);
        (ran.status, ran.stdout.contains("cannot be launched: these registers allow at most 256"))
    };
    assert_eq!((warns("256"), warns("257")), ((0, false), (1, true)));
    let (status, found) = record("gfx900 --vgprs 200 --workgroup 257");
    let found = json!([status, found["waves"], found["workgroups"], found["next"]["vgprs"]]);
    assert_eq!(found, json!([1, 0, 0, 128]));
}

#[test]
fn workgroups_come_whole_and_the_compilers_figure_stands_beside_ours() {
    let (_, found) = record("gfx942 --vgprs 72 --workgroup 1024");
    let keys = ["waves", "workgroups", "compiler_waves", "older_compiler_waves", "limiter"];
    assert_eq!(json!(keys.map(|key| &found[key])), json!([4, 1, 7, 7, "vgprs"]));
    assert_eq!(json!([found["next"]["waves"], found["next"]["vgprs"]]), json!([8, 64]));
    let table = run(&["occupancy", "gfx942", "--vgprs", "72", "--workgroup", "1024"]).stdout;
    assert!(table.contains("LLVM 22 and 24 print 7: "), "{table}");

    let (_, found) = record("gfx942 --vgprs 72");
    assert_eq!(json!(keys.map(|key| &found[key])), json!([7, null, null, null, "vgprs"]));
    // From one workgroup of sixteen waves, 96 or 80 VGPRs would gain nothing.
    assert_eq!(record("gfx942 --vgprs 128 --workgroup 1024").1["next"]["vgprs"], 64);
}

#[test]
fn a_cut_in_lds_lands_on_a_block_and_an_older_compilers_figure_is_explained() {
    let (_, found) = record("gfx950 --lds 32768 --workgroup 256");
    assert_eq!(json!([found["next"]["lds"], found["older_compiler_waves"]]), json!([25 * 1280, 5]));
    assert!(run(&["occupancy", "gfx942", "--sgprs", "92"]).stdout.contains("LLVM 22 prints 8: "));
    assert!(!run(&["occupancy", "gfx942", "--sgprs", "80"]).stdout.contains("LLVM 22"));
}
