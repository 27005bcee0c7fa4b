//! What must not get a yes from `doctor`, `supports` or `select`, and advice that would not work.

use amdgpu_target::object::CodeObject;
use serde_json::{Value, json};

use crate::doctor::diagnosis;
use crate::machine::{Card, MI210, Mock};
use crate::package::{Package, code_for};
use crate::{run, run_on, sample};

const GFX1032: Card = (100302, 0x73ff, 0xc1, false);
const GFX1036: Card = (100306, 0x164e, 0xc1, false);
const GFX1100: Card = (110000, 0x744c, 0xc8, false);
const GFX1103: Card = (110003, 0x15bf, 0xc1, false);
const GFX1200: Card = (120000, 0x7590, 0xc0, false);

/// `file`, with a word of the descriptor of each kernel whose name starts so set to a value. The
/// offsets are those of "Kernel Descriptor" in AMDGPUUsage.
fn with_words(file: &[u8], name: &str, words: &[(usize, u32)]) -> Vec<u8> {
    let mut changed = file.to_vec();
    let kernels = CodeObject::parse(file).unwrap().kernels().map(Result::unwrap);
    for kernel in kernels.filter(|it| it.name().as_bytes().starts_with(name.as_bytes())) {
        let start = file.windows(64).position(|it| it == kernel.descriptor().to_bytes()).unwrap();
        for (offset, word) in words {
            changed[start + offset..][..4].copy_from_slice(&word.to_le_bytes());
        }
    }
    changed
}

/// 192 VGPRs in wave32, on a whole WGP.
const VGPRS_192: [(usize, u32); 2] = [(48, 1 << 29 | 23), (56, 1 << 10)];

fn advice(found: &Value) -> Vec<&str> {
    found["advice"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

fn verdicts(files: &[(&str, &[u8])], device: &str) -> [Value; 2] {
    Package::new(files).forms().map(|(path, _)| diagnosis(&path, device)["verdict"].clone())
}

#[test]
fn every_file_for_the_device_must_load_whatever_its_folder_is_called() {
    for folder in ["build", "build-gfx90a", "gfx90a"] {
        let [good, bad] = ["v5", "undefined"].map(|name| format!("{folder}/{name}.hsaco"));
        let files = [(&*good, &*sample("v5.hsaco")), (&bad, &sample("undefined.hsaco"))];
        assert_eq!(verdicts(&files, "MI210"), ["partly", "partly"], "{folder}");
    }
}

#[test]
fn files_with_other_kernels_are_no_alternatives() {
    let (softmax, matmul) = (code_for("gfx90a"), sample("matmul-4.hsaco"));
    for (one, other, verdict) in [
        ("build/softmax.hsaco", "build/matmul.hsaco", "partly"),
        ("build-gfx90a/softmax.hsaco", "build-gfx90a/matmul.hsaco", "partly"),
        ("build-gfx90a/softmax.hsaco", "build-gfx942/matmul.hsaco", "partly"),
        ("softmax_gfx90a.hsaco", "matmul_gfx942.hsaco", "partly"),
        ("build-gfx90a/all_gfx90a.hsaco", "build-gfx90a/all_gfx942.hsaco", "yes"),
        ("hsa/gfx90a/softmax.co", "hsa/gfx942/matmul.co", "yes"),
    ] {
        for device in ["gfx90a", "gfx942"] {
            let found = verdicts(&[(one, &softmax), (other, &matmul)], device);
            assert_eq!(found, [verdict, verdict], "{one} on {device}");
        }
    }
}

#[test]
fn a_file_for_the_other_xnack_needs_a_twin() {
    let (off, any) = (sample("v5.hsaco"), code_for("gfx90a"));
    let mut on = off.clone();
    on[49] |= 3;
    let twins = [("gfx90a/k-gfx90a-xnack-.co", &*off), ("gfx90a/k-gfx90a-xnack+.co", &on)];
    assert_eq!(verdicts(&twins, "MI210"), ["yes", "yes"]);
    let strangers = [("gfx90a/a/a.co", &*any), ("gfx90a/b/b.co", &on)];
    assert_eq!(verdicts(&strangers, "MI210"), ["partly", "partly"]);
}

#[test]
fn tensiles_kernels_need_their_index() {
    let (gfx90a, gfx942) = (code_for("gfx90a"), sample("matmul-4.hsaco"));
    for (own, other) in [("library", "library"), ("library/gfx90a", "library/gfx942")] {
        for (index, verdict) in [
            ("TensileLibrary_lazy_gfx90a.dat", "yes"),
            ("TensileLibrary_lazy_gfx90a.dat.zlib", "yes"),
            ("TensileLibrary_gfx90a.yaml", "yes"),
            ("TensileLibrary_Type_HH_gfx90a.dat", "no"),
        ] {
            let names = [
                format!("{own}/TensileLibrary_Type_HH_gfx90a.co"),
                format!("{own}/{index}"),
                format!("{other}/TensileLibrary_Type_F8_gfx942.co"),
                format!("{other}/TensileLibrary_lazy_gfx942.dat"),
            ];
            let files =
                Vec::from_iter(names.iter().map(|it| &**it).zip([&*gfx90a, b"-", &gfx942, b"-"]));
            assert_eq!(verdicts(&files, "MI210"), [verdict, verdict], "{own}/{index}");
            assert_eq!(verdicts(&files, "MI300X"), ["yes", "yes"], "{own}/{index}");
        }
    }
}

#[test]
fn a_kernel_that_cannot_start_is_a_no() {
    for (gpu, lds, status) in [("gfx942", 64, 0), ("gfx942", 128, 1), ("gfx950", 128, 0)] {
        let file = with_words(&code_for(gpu), "wide", &[(0, lds << 10)]);
        let selected = run_on(&format!("select --json {gpu}"), &file);
        let doctored = run_on(&format!("doctor --json --device {gpu}"), &file);
        assert_eq!([selected.status, doctored.status], [status; 2], "{lds} KiB on {gpu}");
        if status == 1 {
            assert_eq!(selected.records()[0]["rejected"][0]["symbol"], "wide");
            assert_eq!(doctored.records()[0]["verdict"], "no");
        }
    }
    // With 512 VGPRs a workgroup has at most 256 work-items, and this kernel may be launched so.
    assert_eq!(
        run_on("select gfx942", &with_words(&code_for("gfx942"), "it's", &[(48, 63)])).status,
        0
    );

    // The registers of `wide` leave room for 16 waves.
    for (shared, waves, verdict) in [(65536, 16, "yes"), (65537, 16, "no"), (0, 17, "no")] {
        let json = json!({"name": "wide", "shared": shared, "num_warps": waves}).to_string();
        let files = [("k.hsaco", &*code_for("gfx942")), ("k.json", json.as_bytes())];
        assert_eq!(verdicts(&files, "gfx942"), [verdict, verdict]);
    }
}

#[test]
fn spirv_is_a_yes_only_where_hip_compiles_it() {
    for (gpu, verdict, status) in
        [("gfx600", "no", 1), ("gfx803", "not_known", 2), ("gfx1201", "yes", 0)]
    {
        let file = sample("spirv.hipfb");
        let found = run_on(&format!("doctor --json --device {gpu}"), &file);
        assert_eq!((&found.records()[0]["verdict"], found.status), (&json!(verdict), status));
        assert_eq!(run_on(&format!("select {gpu}"), &file).status, status);
        let listed =
            run_on("supports --json", &file).records().into_iter().find(|it| it["gpu"] == gpu);
        assert_eq!(listed.map_or(json!("no"), |it| it["verdict"].clone()), verdict);
    }
}

#[test]
fn a_damaged_file_leaves_no_yes_and_hides_no_fault() {
    let code = code_for("gfx90a");
    let files = [("cut.hsaco", &code[..1000]), ("good.hsaco", &code)];
    assert_eq!(verdicts(&files, "gfx942"), ["no", "no"]);
    assert_eq!(verdicts(&files[..1], "gfx942"), ["not_known", "not_known"]);
    let listed = run(&["supports", "--json", &Package::new(&files).path("tree")]);
    assert_eq!((&listed.records()[0]["verdict"], listed.status), (&json!("not_known"), 2));
}

#[test]
fn an_override_that_leaves_kernels_no_room_comes_last_or_not_at_all() {
    let some = with_words(&code_for("gfx1100"), "it's", &VGPRS_192);
    let found = &run_on("doctor --json --device gfx1103", &some).records()[0];
    assert!(found["override"].is_null() && !advice(found)[0].contains("OVERRIDE"), "{found}");
    assert!(advice(found).last().unwrap().contains("1 of 3 kernels"), "{found}");
    assert_eq!(run_on("doctor --json --device gfx1151", &some).records()[0]["override"], "11.0.0");

    // With no metadata, a kernel may be launched with 1,024 work-items.
    let mut all = with_words(&sample("no_metadata.hsaco"), "", &VGPRS_192);
    all[48..50].copy_from_slice(&some[48..50]);
    let found = run_on("doctor --json --device gfx1103", &all);
    assert!(found.records()[0]["override"].is_null() && !found.stdout.contains("OVERRIDE"));

    for (card, version, code, verdict) in [
        (GFX1103, "11.0.0", code_for("gfx1100"), "yes"),
        (GFX1103, "11.0.0", some, "partly"),
        (GFX1103, "11.0.0", all, "no"),
        (GFX1100, "11.0.1", code_for("gfx1101"), "no"),
    ] {
        let (package, set) =
            (Package::new(&[("k.co", &code)]), format!("HSA_OVERRIDE_GFX_VERSION={version}"));
        let found = Mock::new(&[card]).run(&set, &["doctor", "--json", &package.path("tree")]);
        assert_eq!(found.records()[0]["verdict"], verdict, "{found:?}");
    }
}

#[test]
fn windows_gets_no_advice_to_set_a_variable() {
    for (name, is_advised) in [("library.so", true), ("windows.dll", false)] {
        let shown = run_on("doctor --device gfx90a:xnack+", &sample(name)).stdout;
        assert_eq!(shown.contains("HSA_"), is_advised, "{shown}");
    }
    let package = Package::new(&[("k.co", &code_for("gfx1030"))]);
    let wheel = package.path("k-1-py3-none-win_amd64.whl");
    std::fs::copy(package.path("tree.whl"), &wheel).unwrap();
    assert_eq!(diagnosis(&package.path("tree.whl"), "gfx1031")["override"], "10.3.0");
    assert!(diagnosis(&wheel, "gfx1031")["override"].is_null());
}

#[test]
fn xnack_is_to_be_switched_only_where_the_driver_would() {
    for (gpu, is_advised) in [("gfx90a", true), ("gfx908", false), ("gfx1010", false)] {
        let mut code = code_for(gpu);
        code[49] |= 3;
        for line in [format!("doctor --json --device {gpu}"), format!("select {gpu}:xnack-")] {
            assert_eq!(run_on(&line, &code).stdout.contains("HSA_XNACK"), is_advised, "{line}");
        }
        let package = Package::new(&[("k.co", &code)]);
        let vetoed = Mock::new(&[MI210, GFX1100]).run("", &["doctor", &package.path("tree")]);
        assert!(vetoed.status == 1 && !vetoed.stdout.contains("HSA_XNACK"), "{vetoed:?}");
    }
}

#[test]
fn advice_takes_the_machines_other_gpus_into_account() {
    let package = Package::new(&[("k.co", &code_for("gfx1030"))]);
    let found =
        Mock::new(&[GFX1200, GFX1032]).run("", &["doctor", "--json", &package.path("tree")]);
    assert!(advice(&found.records()[1])[0].starts_with("set HSA_OVERRIDE_GFX_VERSION_2=10.3.0 "));

    let package = Package::new(&[("lib.hipfb", &sample("plain.hipfb"))]);
    let doctor =
        |cards| Mock::new(cards).run("", &["doctor", "--json", &package.path("tree")]).records();
    let second = &doctor(&[GFX1036, GFX1100])[1];
    assert_eq!(second["verdict"], "yes");
    assert!(advice(second)[0].starts_with("set ROCR_VISIBLE_DEVICES=1 to hide the integrated"));
    assert_eq!(doctor(&[GFX1100, GFX1036])[0]["advice"], json!([]));
}
