//! What the driver and the runtime make of a process's environment.

use amdgpu_target::host::Machine;
use amdgpu_target::{Answer, Doubt};
use serde_json::json;

use crate::machine::{Card, MI210, Mock, RX_6700_XT, RX_7800_XT};

const MI100: Card = (90008, 0x738c, 0x01, true);
const RAPHAEL: Card = (100306, 0x164e, 0xc1, false);
const RENOIR: Card = (90012, 0x1636, 0xc6, false);
const RX_580: Card = (80003, 0x67df, 0xe7, false);
const UNKNOWN: Card = (190000, 0x7fff, 0, false);

/// It has code for gfx90a.
const CODE: &str = "tests/object/files/v5.hsaco";

fn machine(mock: &Mock, variables: &[(&str, &str)]) -> Machine {
    Machine::from_sysfs(mock.sysfs(), |name| {
        Some(variables.iter().find(|it| it.0 == name)?.1.to_owned())
    })
}

#[test]
fn a_variable_that_changes_the_answer_is_named() {
    let (mock, mi210) = (Mock::new(&[MI210, RX_6700_XT]), "gfx90a:sramecc+:xnack-");
    for (variables, targets, remark) in [
        ("HSA_XNACK=1", json!([mi210, "gfx1031"]), "HSA_XNACK=1 does nothing"),
        ("HSA_ENABLE_SRAMECC=0", json!(["gfx90a:sramecc-:xnack-", "gfx1031"]), "SRAMECC=0 makes"),
        (
            "HSA_OVERRIDE_GFX_VERSION_2=10.3.0",
            json!([mi210, "gfx1030"]),
            "_2=10.3.0 makes gfx1031 appear as gfx1030",
        ),
        ("HSA_OVERRIDE_GFX_VERSION=", json!([mi210, "gfx1031"]), "unset it"),
        ("ROCR_VISIBLE_DEVICES=1", json!(["gfx1031"]), "ROCR_VISIBLE_DEVICES=1 hides GPU 0"),
        ("ROCR_VISIBLE_DEVICES=GPU-ABCD01", json!([mi210]), "hides GPU 1"),
        (
            "ROCR_VISIBLE_DEVICES=1,0 HIP_VISIBLE_DEVICES=1",
            json!([mi210]),
            "HIP_VISIBLE_DEVICES=1 hides GPU 1",
        ),
        ("CUDA_VISIBLE_DEVICES=0,7,1", json!([mi210]), "hides GPU 1"),
        ("HIP_VISIBLE_DEVICES=-1", json!([]), "hides GPU 0"),
    ] {
        let (found, said) = mock.targets(variables);
        assert!(found == targets && said.contains(remark), "{variables}: {found} {said}");
    }
    assert_eq!(
        mock.targets("HSA_XNACK=0 HIP_VISIBLE_DEVICES=0,1"),
        (json!([mi210, "gfx1031"]), String::new())
    );
}

#[test]
fn xnack_is_as_the_driver_decides() {
    // The first GPU's setting with HSA_XNACK empty, 0 and 1. The others are hidden, and still count.
    for (cards, noretry, expected) in [
        (&[MI210][..], "-1", ["off", "off", "on"]),
        (&[MI210], "0", ["on", "off", "on"]),
        (&[MI210], "1", ["off", "off", "on"]),
        (&[(90010, 0x7410, 0x02, true)], "0", ["off"; 3]),
        (&[MI100], "-1", ["off"; 3]),
        (&[MI100], "0", ["on", "off", "on"]),
        (&[RENOIR], "-1", ["on", "off", "on"]),
        (&[RENOIR], "1", ["off"; 3]),
        (&[RENOIR, RX_7800_XT], "-1", ["off"; 3]),
        (&[MI210, RAPHAEL], "0", ["off"; 3]),
        (&[MI210, MI100], "-1", ["off"; 3]),
        (&[MI210, UNKNOWN], "-1", ["off"; 3]),
        (&[MI210, RX_580], "-1", ["off", "off", "on"]),
        (&[(100100, 0x731f, 0xc1, false)], "0", ["off"; 3]),
    ] {
        let mock = Mock::new(cards);
        mock.write("module/amdgpu/parameters/noretry", &format!("{noretry}\n"));
        let found = ["", "0", "1"].map(|value| {
            machine(&mock, &[("HSA_XNACK", value), ("ROCR_VISIBLE_DEVICES", "0")]).devices.remove(0)
        });
        assert_eq!(
            found.each_ref().map(|it| it.target.xnack().name()),
            expected,
            "{cards:?} {noretry}"
        );
        assert_eq!(found[0].can_switch_xnack(), expected[2] == "on");
    }
}

#[test]
fn each_list_of_gpus_is_read_as_its_runtime_reads_it() {
    let (mock, rocr, hip) = (Mock::new(&[MI210; 3]), "ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES");
    for (name, list, expected) in [
        (rocr, "0,0,1", &[0][..]),
        (rocr, "0x1", &[1]),
        (rocr, "02, 1,", &[2, 1]),
        (rocr, "0,1,2,,", &[0, 1, 2]),
        (rocr, "gpu-abcd02,GPU-ABCD,0", &[1]),
        (rocr, "\"0\"", &[]),
        (rocr, "", &[]),
        (hip, "0,0,1", &[0, 1]),
        (hip, "0, 1", &[0]),
        (hip, "01", &[]),
        (hip, "\"2,0\"", &[2, 0]),
        (hip, "\"\"", &[0, 1, 2]),
        (hip, "GPU-abcd03,GPU-abcd,GPU-ABCD02", &[2, 0]),
        (hip, "", &[]),
    ] {
        let found = machine(&mock, &[(name, list)]).devices;
        assert_eq!(
            Vec::from_iter(found.iter().flat_map(|it| it.number)),
            expected,
            "{name}={list}"
        );
    }
}

#[test]
fn a_machine_whose_runtime_would_not_start_is_never_a_yes() {
    let mock = Mock::new(&[MI210, RAPHAEL]);
    assert_eq!(mock.run("ROCR_VISIBLE_DEVICES=0", &["doctor", CODE]).status, 0);
    for (variables, cause) in [
        ("ROCR_VISIBLE_DEVICES=0 HSA_OVERRIDE_GFX_VERSION=9.0.10", "the GPU of node 2"),
        ("HSA_OVERRIDE_GFX_VERSION=9.0.10", "the GPU of node 2"),
        ("ROCR_VISIBLE_DEVICES=0 HSA_OVERRIDE_GFX_VERSION_2=gfx1030", "names no processor"),
        ("ROCR_VISIBLE_DEVICES=0 HSA_OVERRIDE_GFX_VERSION=9.0.10\r", "names no processor"),
        ("ROCR_VISIBLE_DEVICES=0,,1", "empty item"),
    ] {
        let [devices, doctor] =
            [&["devices"][..], &["doctor", CODE]].map(|it| mock.run(variables, it));
        assert!(devices.status == 1 && devices.stdout.is_empty(), "{devices:?}");
        assert!(doctor.status != 0 && doctor.stderr.contains(cause), "{doctor:?}");
    }
}

#[test]
fn the_gpus_files_must_open() {
    let mock = Mock::new(&[RX_6700_XT, RX_7800_XT]);
    mock.write("../dev/dri/renderD129", "");
    let found = mock.run("", &["devices"]);
    assert!(found.status == 1 && found.stderr.contains("dev/kfd: "), "{found:?}");

    // A GPU with no render node is passed over, and takes no number.
    mock.write("../dev/kfd", "");
    assert_eq!(mock.targets("HSA_OVERRIDE_GFX_VERSION_1=11.0.0").0, json!(["gfx1100"]));

    // Root may open any file, so a folder stands for one that it may not.
    mock.write("../dev/dri/renderD128/x", "");
    assert_eq!(machine(&mock, &[]).answer(), Answer::No);
}

#[test]
fn a_processor_that_is_not_known_is_no_yes_for_the_others() {
    let mock = Mock::new(&[MI210, UNKNOWN]);
    let found = mock.run("", &["devices", "--json"]);
    assert!(found.status == 2 && found.records().len() == 1 && found.stderr.contains("190000"));
    let status = |variables| mock.run(variables, &["doctor", CODE]).status;
    assert_eq!(["", "HIP_VISIBLE_DEVICES=0"].map(status), [2, 0]);

    mock.node(2, "damaged");
    assert_eq!(status(""), 2);
    let unknown = machine(&Mock::new(&[MI210]), &[("HSA_OVERRIDE_GFX_VERSION", "9.9.9")]);
    assert_eq!(unknown.answer(), Answer::NotKnown(Doubt::Unmodelled));
}

#[test]
fn an_override_for_one_gpu_comes_before_the_global_one() {
    let mock = Mock::new(&[RAPHAEL, RX_7800_XT]);
    let both = "HSA_OVERRIDE_GFX_VERSION=10.3.0 HSA_OVERRIDE_GFX_VERSION_2=11.0.0";
    assert_eq!(mock.targets(both).0, json!(["gfx1030", "gfx1100"]));
    assert_eq!(
        mock.targets(&format!("{both} HSA_OVERRIDE_GFX_VERSION_1=")).0,
        json!(["gfx1030", "gfx1100"])
    );

    let first = machine(&mock, &[("ROCR_VISIBLE_DEVICES", "0")]).devices.remove(0);
    assert_eq!(first.override_variable().unwrap(), "HSA_OVERRIDE_GFX_VERSION_1");
    assert!(machine(&mock, &[]).devices.iter().map(|it| it.is_integrated()).eq([true, false]));
}

#[test]
fn only_the_first_silicon_of_gfx1250_can_be_strict() {
    let mock = Mock::new(&[(120500, 0x75c1, 0, false)]);
    mock.node(2, &format!("simd_count 4\ngfx_target_version 120500\ncapability {}\n", 1 << 22));
    for (value, first) in [("0", "gfx1250-strict"), ("1", "gfx1250"), ("", "gfx1250")] {
        let found = machine(&mock, &[("HSA_DISABLE_GFX12_STRICT", value)]).devices;
        assert!(found.iter().map(|it| it.gpu.name()).eq([first, "gfx1250"]), "{found:?}");
    }
}

#[test]
fn doctor_heads_each_gpu_with_the_number_that_its_advice_uses() {
    let headings = |cards: &[Card], variables| {
        let shown = Mock::new(cards).run(variables, &["doctor", CODE]).stdout;
        let lines = shown.lines().filter_map(|line| line.split_once("): "));
        let lines = lines.filter(|it| !it.0.starts_with(' '));
        Vec::from_iter(lines.map(|it| it.0.split(" (").next().unwrap().to_owned()))
    };
    let mi210 = "gfx90a:sramecc+:xnack-";
    assert_eq!(headings(&[RAPHAEL, MI210], ""), ["GPU 0, gfx1036", &format!("GPU 1, {mi210}")]);
    assert_eq!(headings(&[MI210, MI210], ""), [format!("2 x {mi210}")]);
    assert_eq!(headings(&[MI210], ""), [mi210]);

    let ran = Mock::new(&[RX_6700_XT]).run("HSA_OVERRIDE_GFX_VERSION=10.3.0", &["doctor", CODE]);
    assert!(
        ran.stdout.starts_with("gfx1030 (") && ran.stdout.contains("really gfx1031)"),
        "{ran:?}"
    );
}
