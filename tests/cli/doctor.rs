//! `doctor`, `supports` and `check --fewest`.

use std::collections::{BTreeMap, BTreeSet};

use llvm_oracle::{Wheel, shipped, tool};
use serde_json::{Value, json};

use crate::machine::{MI210, Mock, RX_6700_XT, RX_7800_XT};
use crate::package::{Package, code_for};
use crate::{run, run_on, run_with_input, sample};

pub fn diagnosis(path: &str, device: &str) -> Value {
    run(&["doctor", "--json", path, "--device", device]).records().remove(0)
}

#[test]
fn many_files_that_lack_a_gpu_are_counted_by_folder() {
    let library = sample("library.so");
    let crowded = ('a'..='l').map(|name| format!("pkg/ops/{name}.so"));
    let names = Vec::from_iter(crowded.chain(["pkg/z/last.so".to_owned()]));
    let package = Package::new(&Vec::from_iter(names.iter().map(|name| (&**name, &*library))));
    for (path, into) in package.forms() {
        let expected = format!(
            "    12 in {path}{into}pkg/ops/\n      a.so\n      b.so\n      c.so\n      d.so\n      e.so\n    \
             {path}{into}pkg/z/last.so\n    ... and 7 more; --all lists each one.\n"
        );
        let brief = run(&["doctor", &path, "--device", "gfx900"]).stdout;
        assert!(brief.contains(&expected), "{brief}");
        let all = run(&["doctor", "--all", &path, "--device", "gfx900"]).stdout;
        assert!(names.iter().all(|name| all.contains(&format!("    {path}{into}{name}\n"))));
    }
}

#[test]
fn a_wheel_gets_a_verdict_for_each_gpu_of_the_machine() {
    let package = Package::new(&[("a/lib.so", &sample("library.so")), ("a/README", b"text")]);
    let (mock, wheel) = (Mock::new(&[MI210, RX_7800_XT]), package.path("tree.whl"));
    let found = mock.run("", &["doctor", "--json", &wheel]);
    let rows = found
        .records()
        .into_iter()
        .map(|it| json!(["device", "verdict", "lacking", "override"].map(|key| &it[key])));
    let expected = [
        json!(["gfx90a:sramecc+:xnack-", "yes", [], null]),
        json!(["gfx1101", "partly", [format!("{wheel}!a/lib.so")], null]),
    ];
    assert_eq!((Vec::from_iter(rows), found.status, &*found.stderr), (expected.into(), 1, ""));
    assert!(found.records()[1]["advice"][0].as_str().unwrap().contains("ROCR_VISIBLE_DEVICES=0"));
    assert_eq!(mock.run("ROCR_VISIBLE_DEVICES=0", &["doctor", &wheel]).status, 0);

    let piped = run_with_input(
        &["doctor", "--json", "-", "--device", "gfx1101"],
        &std::fs::read(wheel).unwrap(),
    );
    assert_eq!(piped.records()[0]["lacking"], json!(["-!a/lib.so"]));
}

#[test]
fn loose_files_for_one_processor_each_are_alternatives() {
    let [gfx90a, gfx942, library] = [code_for("gfx90a"), code_for("gfx942"), sample("library.so")];
    let tensile = Package::new(&[
        ("lib.so", &library),
        ("library/a.hsaco", &gfx90a),
        ("library/b.hsaco", &gfx942),
    ]);
    let folders = Package::new(&[("hsa/gfx90a/x/a.co", &gfx90a), ("hsa/gfx942/y/b.co", &gfx942)]);
    let lacking = Package::new(&[
        ("lib.so", &library),
        ("library/a.hsaco", &code_for("gfx908")),
        ("library/b.hsaco", &gfx942),
    ]);
    for (package, device, verdict, names) in [
        (&tensile, "gfx90a", "yes", &[][..]),
        (&tensile, "gfx942", "partly", &["lib.so"]),
        (&folders, "gfx942", "yes", &[]),
        (&folders, "gfx950", "no", &["hsa"]),
        (&lacking, "gfx90a", "partly", &["library"]),
    ] {
        for (path, separator) in package.forms() {
            let found = diagnosis(&path, device);
            let names = Vec::from_iter(names.iter().map(|name| format!("{path}{separator}{name}")));
            assert_eq!(
                json!([found["verdict"], found["lacking"]]),
                json!([verdict, names]),
                "{device}"
            );
        }
    }
}

/// The pairs are from AMDGPUUsage's notes on what each generic's members lack.
#[test]
fn an_override_is_offered_only_if_the_device_has_every_instruction() {
    for (device, code, version) in [
        ("gfx1031", "gfx1030", Some("10.3.0")),
        ("gfx1102", "gfx1100", Some("11.0.0")),
        ("gfx1151", "gfx1100", Some("11.0.0")),
        ("gfx1012", "gfx1010", Some("10.1.0")),
        ("gfx90c", "gfx900", Some("9.0.0")),
        ("gfx1200", "gfx1201", Some("12.0.1")),
        ("gfx1100", "gfx1151", None),
        // LLVM gives the device a workaround that it does not give the code's processor.
        ("gfx1100", "gfx1101", None),
        ("gfx1102", "gfx1103", None),
        ("gfx906", "gfx904", None),
        ("gfx1250", "gfx1251", None),
        ("gfx1251", "gfx1250", None),
        ("gfx1010", "gfx1012", None),
        ("gfx1010", "gfx1030", None),
        ("gfx900", "gfx906", None),
        ("gfx906", "gfx900", None),
        ("gfx90a", "gfx908", None),
        ("gfx942", "gfx950", None),
        ("gfx950", "gfx942", None),
    ] {
        let found =
            &run_on(&format!("doctor --json --device {device}"), &code_for(code)).records()[0];
        assert_eq!(
            json!([found["verdict"], found["override"]]),
            json!(["no", version]),
            "{code} on {device}"
        );
    }
    let shown = run_on("doctor --device gfx1102", &code_for("gfx1100")).stdout;
    let shown = Vec::from_iter(shown.split_whitespace()).join(" ");
    for part in [
        "1. set HSA_OVERRIDE_GFX_VERSION=11.0.0",
        "AMD does not support",
        "every instruction of gfx1100",
        "version 5",
    ] {
        assert!(shown.contains(part), "{shown}");
    }
}

#[test]
fn the_environment_is_judged_too() {
    let package = Package::new(&[
        ("a/a.co", &code_for("gfx1030")),
        ("b/b.co", &code_for("gfx1031")),
        ("c/c.co", &code_for("gfx1100")),
        ("d/d.co", &sample("v5.hsaco")),
    ]);
    for (card, variables, folder, verdict, advice) in [
        (RX_6700_XT, "HSA_OVERRIDE_GFX_VERSION=10.3.0", "a", "yes", ""),
        (
            RX_6700_XT,
            "HSA_OVERRIDE_GFX_VERSION=10.3.0",
            "b",
            "no",
            "unset HSA_OVERRIDE_GFX_VERSION: the package has",
        ),
        (
            RX_6700_XT,
            "HSA_OVERRIDE_GFX_VERSION=11.0.0",
            "c",
            "no",
            "unset HSA_OVERRIDE_GFX_VERSION: code for gfx1100 may",
        ),
        (MI210, "HSA_XNACK=1", "d", "no", "set HSA_XNACK=0"),
    ] {
        let found = &Mock::new(&[card])
            .run(variables, &["doctor", "--json", &package.path(&format!("tree/{folder}"))])
            .records()[0];
        assert!(
            found["verdict"] == verdict
                && found["advice"][0].as_str().unwrap_or("").starts_with(advice),
            "{found}"
        );
    }
}

#[test]
fn a_damaged_file_is_named_and_the_rest_is_judged() {
    let library = sample("library.so");
    let package = Package::new(&[
        ("bad.hsaco", &code_for("gfx90a")[..1000]),
        ("good.so", &library),
        ("empty", b""),
    ]);
    for (path, _) in package.forms() {
        let found = run(&["doctor", "--json", &path, "--device", "MI210"]);
        assert!(
            found.status == 2
                && found.stderr.lines().count() == 1
                && found.stderr.contains("bad.hsaco"),
            "{found:?}"
        );
        assert!(
            found.records()[0]["verdict"] == "not_known"
                && found.records()[0]["unchecked"][0].is_string()
        );
    }
    let plain = Package::new(&[("a.py", b"print()")]);
    assert_eq!(diagnosis(&plain.path("tree"), "gfx90a")["verdict"], "no_gpu_code");
}

#[cfg(unix)]
#[test]
fn links_are_not_followed_in_circles_and_a_file_counts_once() {
    let package = Package::new(&[("lib/lib.so.1", &sample("library.so"))]);
    for (target, link) in
        [("lib.so.1", "lib/lib.so"), ("lib", "lib64"), ("..", "lib/up"), ("loop", "loop")]
    {
        std::os::unix::fs::symlink(target, package.path(&format!("tree/{link}"))).unwrap();
    }
    assert_eq!(
        diagnosis(&package.path("tree"), "gfx908")["lacking"],
        json!([package.path("tree/lib/lib.so.1")])
    );
}

#[test]
fn supports_lists_whole_and_partial_fits() {
    let records = run_on("supports --json", &sample("library.so")).records();
    let of = |gpu: &str| {
        records.iter().find(|it| it["gpu"] == gpu).map(|it| json!([it["verdict"], it["target"]]))
    };
    let expected =
        [Some(json!(["yes", "gfx90a:xnack-"])), Some(json!(["partly", "gfx1151"])), None];
    assert_eq!(["gfx90a", "gfx1151", "gfx1030"].map(of), expected);
}

#[test]
fn the_fewest_targets_use_a_generic_only_where_it_saves_a_build() {
    let found = run(&[
        "check",
        "gfx900;gfx906",
        "RX 7800 XT",
        "gfx90a:xnack+",
        "gfx90a:xnack-",
        "--fewest",
        "--json",
    ])
    .records();
    assert!(
        found.iter().map(|it| &it["target"]).eq(["gfx9-generic", "gfx1101", "gfx90a"]),
        "{found:?}"
    );
    // AMDGPUUsage says that gfx9-generic lacks gfx906's dot products.
    assert!(found[0]["loses"].as_array().unwrap().contains(&json!("dot1-insts")));
    let refused = run(&["check", "--fewest", "gfx1100", "gfx11000"]);
    assert_eq!((refused.status, &*refused.stdout), (1, ""));
}

#[test]
#[ignore = "needs LLVM, and downloads packages"]
fn verdicts_on_shipped_packages_agree_with_llvms_listing_or_a_search() {
    for wheel in Wheel::SHIPPED {
        let mut files = BTreeMap::<_, BTreeSet<String>>::new();
        shipped::code_objects(wheel)
            .into_iter()
            .for_each(|it| _ = files.entry(it.file.clone()).or_default().insert(it.gpu()));
        for (file, gpus) in files.iter().filter(|(_, gpus)| gpus.len() > 1) {
            let listing =
                llvm_oracle::run(tool("llvm-readobj").arg("--offloading").arg(file), b"").stdout;
            let listing = String::from_utf8_lossy(&listing);
            let listed = listing
                .split("amdhsa--")
                .skip(1)
                .map(|it| it.split([':', '\t', ' ', '\n']).next().unwrap());
            // It does not look into the compressed bundles of clang 23.
            assert!(
                listing.is_empty() || BTreeSet::from_iter(listed.map(str::to_owned)) == *gpus,
                "{file:?}: {listing}"
            );
        }
        let is_served = |gpus: &BTreeSet<String>, gpu: &str| {
            let generic = amdgpu_target::Gpu::from_name(gpu).unwrap().generic();
            gpus.contains(gpu) || generic.is_some_and(|it| gpus.contains(it.name()))
        };
        // Libraries are each needed. In these packages, files for one processor are alternatives.
        let (loose, libraries): (Vec<_>, Vec<_>) = files.values().partition(|gpus| gpus.len() == 1);
        for path in [wheel.path(), wheel.unpacked()] {
            let records = run(&["supports", "--json", path.to_str().unwrap()]).records();
            let ours =
                Vec::from_iter(records.iter().map(|it| format!("{} {}", it["gpu"], it["verdict"])));
            println!("{path:?}: {}", ours.join(" ").replace('"', ""));
            for gpu in llvm_oracle::amdgcn_processors().iter().filter(|it| !it.ends_with("generic"))
            {
                let verdict = records
                    .iter()
                    .find(|it| it["gpu"] == **gpu)
                    .map(|it| it["verdict"].as_str().unwrap());
                let [in_loose, in_libraries] = [&loose, &libraries]
                    .map(|all| all.iter().filter(|it| is_served(it, gpu)).count());
                assert_eq!(verdict.is_some(), in_loose + in_libraries > 0, "{path:?} on {gpu}");
                if loose.is_empty() {
                    assert_eq!(
                        verdict == Some("yes"),
                        in_libraries == libraries.len(),
                        "{path:?} on {gpu}"
                    );
                }
            }
        }
    }
}
