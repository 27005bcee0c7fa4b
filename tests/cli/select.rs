//! `select`.

use serde_json::json;

use crate::{run_on, sample};

#[test]
fn each_bundle_has_its_choice_and_a_reason_for_every_other_entry() {
    for name in ["plain.hipfb", "zstd-v3.hipfb"] {
        let run = run_on("select --json amdgcn-amd-amdhsa--GFX1100", &sample(name));
        let expected = json!({
            "bundle": 0,
            "selected": "gfx1100",
            "fit": "exact",
            "rejected": [
                {"target": "gfx11-generic", "reason": "it fits, but the runtime takes the first exact entry"},
                {"target": "gfx90a:xnack-", "reason": "the code is for gfx90a, and the device is gfx1100"},
            ],
            "advice": null,
        });
        assert_eq!((run.status, run.records()), (0, vec![expected]));
    }
}

#[test]
fn one_bundle_of_many_that_lacks_the_device_is_a_no_and_is_named() {
    let (has, lacks) = (sample("plain.hipfb"), sample("spirv.hipfb"));
    let run = run_on("select gfx1101", &sample("library.so"));
    let expected = "\
BUNDLE  TARGET         RESULT
1       gfx90a:xnack-  the code is for gfx90a, and the device is gfx1101
0       gfx11-generic  selected (generic)
        gfx90a:xnack-  the code is for gfx90a, and the device is gfx1101

No: bundle 1 (one of 2) has nothing for gfx1101.
To fix: rebuild with --offload-arch=gfx1101 (or gfx11-generic, for its family).
";
    assert_eq!((run.status, &*run.stdout), (1, expected));

    let file = [lacks.repeat(50), has.repeat(2), lacks.repeat(40), has].concat();
    let run = run_on("select gfx1201", &file);
    assert!(run.status == 1 && run.stdout.lines().count() < 12, "{run:?}");
    assert!(run.stdout.contains("No: bundles 50-51, 92 (3 of 93) have nothing"), "{run:?}");
}

#[test]
fn when_nothing_fits_it_says_what_would() {
    for (device, name, advice) in [
        ("gfx908:xnack-", "plain.hipfb", "rebuild with --offload-arch=gfx908"),
        (
            "gfx90a:sramecc+:xnack+",
            "plain.hipfb",
            "rebuild with --offload-arch=gfx90a:xnack+, or turn xnack off with HSA_XNACK=0",
        ),
        (
            "gfx90a",
            "plain.hipfb",
            "name the device with its settings as rocminfo does, such as gfx90a:xnack-",
        ),
        (
            "gfx906:sramecc+:xnack+",
            "v2.hsaco",
            "rebuild with --offload-arch=gfx906:sramecc+:xnack+, or turn sramecc off on the device",
        ),
        (
            "gfx906:sramecc+:xnack-",
            "v2.hsaco",
            "rebuild with --offload-arch=gfx906:sramecc+:xnack-",
        ),
        ("gfx1100", "rdc-old.o", "finish linking it, and select from the linked file"),
    ] {
        let run = run_on(&format!("select --json {device}"), &sample(name));
        let [record] = &run.records()[..] else { panic!("{run:?}") };
        assert_eq!(
            json!([run.status, record["selected"], record["advice"]]),
            json!([1, null, advice])
        );
    }
}

#[test]
fn only_a_real_amdgcn_processor_is_a_device() {
    for (device, cause) in
        [("gfx11-generic", "not a device"), ("cayman", "R600"), ("gfx1", "nearest")]
    {
        let run = run_on(&format!("select {device}"), &sample("plain.hipfb"));
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn a_damaged_file_is_never_a_yes() {
    let file = sample("plain.hipfb").repeat(2);
    let run = run_on("select gfx1100", &file[..file.len() - 1]);
    assert_eq!(run.status, 2);
    assert!(run.stdout.contains("selected (exact)") && !run.stdout.contains("Yes"), "{run:?}");
    assert!(run.stderr.starts_with("error: FILE: bundle 1: at offset "), "{run:?}");
}

#[test]
fn a_device_is_read_as_the_runtime_names_it() {
    let gfx1250 = crate::replaced(&sample("v5.hsaco"), &[0x3f, 6, 0, 0, 64, 0], &[0x49, 4]);
    assert_eq!(run_on("select gfx1250:sramecc+:xnack-", &gfx1250).status, 0);
}
