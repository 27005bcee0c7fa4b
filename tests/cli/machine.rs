//! Mock trees of `/sys`, and `devices`.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, program, run};

/// A `gfx_target_version`, a PCI device ID and revision, and whether the memory has ECC.
pub type Card = (u32, u16, u8, bool);

pub const RX_6700_XT: Card = (100301, 0x73df, 0xc1, false);
pub const RX_7800_XT: Card = (110001, 0x747e, 0xc8, false);
pub const MI210: Card = (90010, 0x740f, 0x02, true);

pub struct Mock(TempDir);

impl Mock {
    /// A CPU as node 0, and then these.
    pub fn new(cards: &[Card]) -> Mock {
        let mock = Mock(tempfile::tempdir().unwrap());
        mock.node(
            0,
            "cpu_cores_count 16\nsimd_count 0\ngfx_target_version 0\nvendor_id 0\ndevice_id 0\n",
        );
        for (&(version, device, revision, has_ecc), bus) in cards.iter().zip(1..) {
            let capability = 0x2a280 | u32::from(has_ecc) << 26;
            let properties = format!(
                "simd_count 80\ngfx_target_version {version}\nvendor_id 4098\ndevice_id {device}\nlocation_id {}\n\
                 domain 0\ndrm_render_minor {}\ncapability {capability}\ncapability2 {}\nunique_id {}\n",
                bus << 8,
                127 + bus,
                u32::MAX,
                0xabcd_0000_0000_0000_u64 | u64::from(bus) << 40,
            );
            mock.node(bus, &properties);
            mock.card(bus, device, revision);
        }
        mock
    }

    pub fn sysfs(&self) -> PathBuf {
        self.0.path().join("sys")
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.sysfs().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn node(&self, number: u32, properties: &str) {
        self.write(&format!("class/kfd/kfd/topology/nodes/{number}/properties"), properties);
    }

    fn card(&self, bus: u32, device: u16, revision: u8) {
        for (file, value) in [
            ("vendor", 0x1002),
            ("device", device.into()),
            ("revision", revision.into()),
            ("class", 0x03_0000_u32),
        ] {
            self.write(
                &format!("bus/pci/devices/0000:{bus:02x}:00.0/{file}"),
                &format!("{value:#06x}\n"),
            );
        }
    }

    /// Runs the program on this machine, with only these variables set.
    pub fn run(&self, variables: &str, arguments: &[&str]) -> Run {
        let mut command = program();
        command.env_clear().envs(variables.split(' ').filter_map(|it| it.split_once('=')));
        llvm_oracle::run(command.args(arguments).arg("--sysfs").arg(self.sysfs()), b"").into()
    }

    /// The targets, and the remarks.
    pub fn targets(&self, variables: &str) -> (Value, String) {
        let found = self.run(variables, &["devices", "--json"]);
        (found.records().iter().map(|it| it["target"].clone()).collect(), found.stderr)
    }
}

#[test]
fn each_gpu_has_its_target_name_and_pci_id() {
    let found = Mock::new(&[MI210, RX_7800_XT]).run("", &["devices", "--json"]);
    let rows = found
        .records()
        .into_iter()
        .map(|it| json!(["target", "gpu", "name", "pci"].map(|key| &it[key])));
    let expected = [
        json!(["gfx90a:sramecc+:xnack-", "gfx90a", "Instinct MI210", "1002:740f"]),
        json!(["gfx1101", "gfx1101", "Radeon RX 7800 XT", "1002:747e"]),
    ];
    assert_eq!((Vec::from_iter(rows), found.status, &*found.stderr), (expected.into(), 0, ""));
}

#[test]
fn nodes_are_in_the_order_of_their_numbers() {
    let cards = [&[RX_6700_XT; 9][..], &[RX_7800_XT]].concat();
    assert_eq!(Mock::new(&cards).targets("").0[9], "gfx1101");
}

#[test]
fn a_card_that_the_driver_lacks_and_a_hidden_node_are_said_to_be_so() {
    let mock = Mock::new(&[RX_6700_XT]);
    mock.card(9, 0x744c, 0xc8);
    let (targets, said) = mock.targets("");
    assert_eq!(targets, json!(["gfx1031"]));
    assert!(said.contains("0000:09:00.0 (1002:744c, Radeon RX 7900 XTX, gfx1100) is on the PCI bus, but is not in KFD"), "{said}");

    // Root may read any file, so a folder stands for one that cannot be read.
    mock.write("class/kfd/kfd/topology/nodes/2/properties/x", "");
    assert!(mock.targets("").1.contains("KFD node 2 is hidden"));

    fs::remove_dir_all(mock.sysfs().join("class")).unwrap();
    let found = mock.run("", &["devices"]);
    assert!(found.status == 1 && found.stderr.contains("(KFD) is not there"), "{found:?}");
}

#[test]
fn a_product_a_chip_or_a_pci_id_is_a_target() {
    for (names, target) in [
        (&["MI300X", "mi300x", "AMD Instinct MI300X", "MI-300X"][..], "gfx942"),
        (
            &[
                "Radeon RX 7800 XT",
                "rx7800xt",
                " 7800  xt ",
                "navi32",
                "Navi 32",
                "1002:747e",
                "[1002:747E] (rev c8)",
            ],
            "gfx1101",
        ),
        (&["Strix Halo", "strix-halo", "STRIXHALO", "AMD Radeon(TM) 8060S Graphics"], "gfx1151"),
        (&["MI250X:xnack+"], "gfx90a:xnack+"),
    ] {
        names.iter().for_each(|name| {
            assert_eq!(run(&["info", "--json", name]).records()[0]["target"], target, "{name}")
        });
    }
    let info = &run(&["info", "--json", "--from", "pci", "1002:744c"]).records()[0];
    assert!(
        info["target"] == "gfx1100"
            && info["products"].as_array().unwrap().contains(&json!("Radeon RX 7900 XTX"))
    );
    assert_eq!(["1002:0001", "744"].map(|id| run(&["info", "--from", "pci", id]).status), [1, 2]);
}

#[test]
fn an_ambiguous_name_lists_the_candidates() {
    for (name, candidates) in
        [("1002:73ff", ["gfx1031", "gfx1032"]), ("AMD Radeon(TM) Graphics", ["gfx90c", "gfx1103"])]
    {
        let refused = run(&["info", name]);
        assert!(
            refused.status == 2 && candidates.iter().all(|it| refused.stderr.contains(it)),
            "{refused:?}"
        );
    }
}

#[test]
fn a_line_of_lspci_is_known_by_its_id() {
    // Its names are those of another chip.
    let line = "03:00.0 VGA compatible controller [0300]: Advanced Micro Devices, Inc. [AMD/ATI] \
                Navi 23 [Radeon RX 6600/6600 XT/6600M] [1002:73ff] (rev df)";
    assert_eq!(run(&["info", "--json", line]).records()[0]["target"], "gfx1031");
    assert_eq!(run(&["check", line]).stdout, "gfx1031\n");
}

#[test]
fn a_list_takes_products() {
    for (list, status, targets) in [
        ("AMD Instinct MI300X VF, Sapphire Pulse RX 7600 8GB", 0, "gfx942 gfx1102"),
        ("gfx908 MI300X MI210:xnack- # and, later, an RX 7600", 0, "gfx908 gfx942 gfx90a:xnack-"),
        ("-DGPU_TARGETS=\"MI210;RX 7800 XT\"", 0, "gfx90a gfx1101"),
        ("EXCLUDE_TARGETS=MI210;MI300X", 1, ""),
        ("MI300X MI999", 1, ""),
        ("MI300X amdgcnspirv", 1, ""),
        ("gxf90a MI300X", 1, ""),
        ("7600", 1, ""),
        ("Radeon 840M", 2, ""),
    ] {
        let found = run(&["check", list]);
        let printed = Vec::from_iter(found.stdout.lines()).join(" ");
        assert_eq!((found.status, &*printed), (status, targets), "{list}");
    }
}
