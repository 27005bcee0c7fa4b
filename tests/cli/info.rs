//! `list` and `info`.

use serde_json::json;

use crate::run;

#[test]
fn list_has_every_processor_once() {
    let records = run(&["list", "--json"]).records();
    let count = |key, value| records.iter().filter(|record| record[key] == value).count();
    // LLVM 22 has 16 R600 processors, 47 amdgcn and 6 generics, and LLVM 24 nine more.
    assert_eq!((count("checked", json!(true)), count("arch", json!("r600"))), (78, 16));
    assert_eq!(count("gpu", json!("gfx12-5-generic")), 1);
    assert!(
        run(&["list"])
            .stdout
            .lines()
            .any(|line| line.starts_with("gfx803 ") && line.contains("fiji"))
    );
}

#[test]
fn a_target_may_be_written_in_any_way() {
    for target in ["gfx90a:xnack-", "GFX90A:XNACK-", "amdgcn-amd-amdhsa--gfx90a:xnack-"] {
        let record = &run(&["info", target, "--json"]).records()[0];
        let keys = ["target", "gpu", "isa", "elf_mach", "generic"].map(|key| &record[key]);
        assert_eq!(json!(keys), json!(["gfx90a:xnack-", "gfx90a", "9.0.10", 0x3f, null]));
        assert!(record["features"].as_array().unwrap().contains(&json!("mai-insts")));
    }
    assert_eq!(run(&["info", "Aruba", "--json"]).records()[0]["isa"], json!(null));
}

#[test]
fn info_is_a_table_for_people() {
    insta::assert_snapshot!(run(&["info", "gfx1100"]).stdout);
}

#[test]
fn each_source_of_a_number_names_its_own_processor() {
    for (source, value, target) in [
        ("kfd", "90010", "gfx90a"),
        ("kfd", "90402\n", "gfx942"),
        ("gc-ip", "9.4.2", "gfx90a"),
        ("override", "9.4.2", "gfx942"),
        ("e-flags", "0xE3F", "gfx90a:sramecc+:xnack-"),
        ("e-flags", "16777300", "gfx11-generic"),
    ] {
        assert_eq!(
            run(&["info", "--json", "--from", source, value]).records()[0]["target"],
            target
        );
    }
}

#[test]
fn an_unknown_number_is_a_no_and_a_malformed_one_is_bad_usage() {
    for (source, value, status, cause) in [
        ("kfd", "0", 1, "CPU"),
        ("kfd", "9010", 1, "no known processor"),
        ("e-flags", "0xf0", 1, "0xf0"),
        ("override", "", 1, "empty"),
        ("override", "gfx1030", 2, "decimal digit"),
        ("gc-ip", "9.4", 2, "three numbers"),
    ] {
        let refused = run(&["info", "--from", source, value]);
        assert_eq!((refused.status, refused.stdout.as_str()), (status, ""));
        assert!(refused.stderr.contains(cause), "{refused:?}");
    }
}

#[test]
fn an_unknown_name_gets_the_nearest_ones() {
    for (typed, nearest) in [
        ("gfx1O30", "gfx1030"),
        ("gfx90b:xnack+", "gfx90a"),
        ("fidji", "fiji"),
        ("gfx9010", "gfx90a"),
    ] {
        for subcommand in ["info", "occupancy"] {
            let refused = run(&[subcommand, typed]);
            assert!(refused.status == 2 && refused.stderr.contains(nearest), "{refused:?}");
        }
    }
}

#[test]
fn a_word_that_is_like_no_name_gets_no_suggestion() {
    let refused = run(&["info", "0m"]);
    assert!(refused.stderr.contains("unknown processor (`amdgpu-target list`"), "{refused:?}");
}

#[test]
fn the_names_of_newer_toolchains_and_drivers_are_read() {
    for (arguments, target) in [
        (&["info", "amdgpu12.50-amd-amdhsa-unknown-gfx1250"][..], "gfx1250"),
        (&["info", "amdgpu9.42-amd-amdhsa"], "gfx942"),
        (&["info", "--from", "gc-ip", "11.7.1"], "gfx1171"),
        (&["check", "GFX1250-strict"], "gfx1250-strict"),
    ] {
        assert_eq!(run(&[arguments, &["--json"]].concat()).records()[0]["target"], target);
    }
    assert!(run(&["info", "--from", "override", ""]).stderr.contains("older runtimes fail on it"));
}
