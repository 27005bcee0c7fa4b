//! What `rocminfo` prints, as people paste it.

use amdgpu_target::host::Machine;
use serde_json::json;

use crate::{run, run_with_input};

const WHOLE: &str = include_str!("rocminfo.txt");
const CODE: &str = "tests/object/files/v5.hsaco";

#[test]
fn rocminfos_output_is_read_whole_or_in_part() {
    let grepped: String =
        WHOLE.lines().filter(|it| it.contains("gfx")).flat_map(|it| [it, "\r\n"]).collect();
    let coloured = WHOLE.replace("gfx", "\x1b[01;31m\x1b[Kgfx\x1b[m\x1b[K");
    let quoted: String = WHOLE.lines().flat_map(|it| ["12:00:01 > ", it, "\n"]).collect();
    let marked = format!("\u{feff}{}", grepped.replace(' ', "\u{a0}"));
    for text in [WHOLE, &grepped, &WHOLE.to_uppercase(), &coloured, &quoted, &marked] {
        let records =
            run_with_input(&["devices", "--json", "--rocminfo", "-"], text.as_bytes()).records();
        assert!(
            records.iter().map(|it| &it["target"]).eq(["gfx90a:sramecc+:xnack-", "gfx1101"]),
            "{records:?}"
        );
    }
    let records = run(&["devices", "--json", "--rocminfo", "tests/cli/rocminfo.txt"]).records();
    assert_eq!(
        json!([records[1]["name"], records[1]["pci"]]),
        json!(["AMD Radeon RX 7800 XT", "1002:747e"])
    );
}

#[test]
fn a_gpu_that_is_left_out_makes_the_answer_not_known() {
    let denied = "\x1b[37mROCk module is loaded\x1b[0m\n\
                  \x1b[31mUnable to open /dev/kfd read-write: Permission denied\x1b[0m\n";
    let cut = format!("HSA System Attributes\n{}", WHOLE.split("Agent 3").next().unwrap());
    for (text, cause) in [
        (&*WHOLE.replace("gfx1101", "gfx1999"), "gfx1999', which this release does not know"),
        (&WHOLE.replace("--gfx1101", "--gfx1101:new+"), "gfx1101:new+'"),
        (&WHOLE.replace("gfx1101", "?"), "does not know"),
        (denied, "Permission denied'; join the group"),
        ("ROCk module is NOT loaded, possibly no GPU devices", "driver is loaded"),
        (&format!("ROCm/HSA: Skipping unsupported GPU: Fiji (node 3).\n{WHOLE}"), "Fiji"),
        (&format!("{WHOLE}Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES"), "OUT_OF_RESOURCES"),
        (&WHOLE.replace('\n', " "), "has lost lines"),
        (&cut, "cut short"),
    ] {
        for found in [
            run_with_input(&["devices", "--rocminfo", "-"], text.as_bytes()),
            run_with_input(&["doctor", CODE, "--rocminfo", "-"], text.as_bytes()),
        ] {
            assert!(found.status == 2 && found.stderr.contains(cause), "{cause}: {found:?}");
        }
    }
    let status =
        |text: &str| run_with_input(&["devices", "--rocminfo", "-"], text.as_bytes()).status;
    assert_eq!(["", "no such thing", "Name: AMD EPYC 9654"].map(status), [2, 2, 1]);
}

#[test]
fn a_gpu_keeps_its_number_after_one_that_is_not_known() {
    let machine = Machine::from_rocminfo(&WHOLE.replace("gfx90a", "gfx99a"));
    assert_eq!(Vec::from_iter(machine.devices.iter().map(|it| it.number)), [Some(1)]);
}

#[test]
fn the_real_processor_shows_through_an_override() {
    // Two chips have this ID, so it takes the product to tell.
    let text = "Name: gfx1030\nMarketing Name: AMD Radeon RX 6600\nChip ID: 29695(0x73ff)";
    assert_eq!(Machine::from_rocminfo(text).devices[0].hardware.name(), "gfx1032");
}

#[test]
fn the_text_says_which_variables_would_work() {
    let variables = |text: &str| {
        json!(Vec::from_iter(
            Machine::from_rocminfo(text).devices.iter().map(|it| it.override_variable())
        ))
    };
    let two = "Name: gfx1032\nNode: 1\nName: gfx1200\nNode: 2";
    assert_eq!(variables(two), json!(["HSA_OVERRIDE_GFX_VERSION_1", "HSA_OVERRIDE_GFX_VERSION_2"]));
    assert_eq!(variables("Name: gfx1032\nName: gfx1200"), json!([null, null]));
    assert_eq!(variables("Name: gfx1032"), json!(["HSA_OVERRIDE_GFX_VERSION"]));
    assert_eq!(variables("WSL environment detected.\nName: gfx1032"), json!([null]));

    let first = |text| Machine::from_rocminfo(text).devices.remove(0);
    assert!(first("Name: gfx90a").can_switch_xnack() && !first(WHOLE).can_switch_xnack());
    assert_eq!(first("XNACK enabled: YES\nName: gfx90a").target.to_string(), "gfx90a:xnack+");
}
