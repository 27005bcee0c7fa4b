//! Text that names GPUs: products, PCI IDs, `rocminfo`'s output, the driver's files and the
//! runtime's variables. Triton's record of a launch is read too.

#![no_main]

use std::fs;
use std::hint::black_box;
use std::path::Path;

use amdgpu_target::host::{Device, Launch, Machine};
use amdgpu_target::{PciId, Product};
use fuzz::print;

libfuzzer_sys::fuzz_target!(|text: &str| {
    black_box(Launch::from_triton_json(text.as_bytes()));
    assert!(Product::find(text).eq(Product::find(&text.to_ascii_uppercase())));
    if let Some(id) = PciId::parse(text) {
        assert_eq!(PciId::parse(&print(id)), Some(PciId::new(id.vendor(), id.device())));
    }
    // `native` would ask the machine that runs this.
    if !text.to_ascii_lowercase().contains("native") {
        Device::find(text).err().map(print);
    }
    assert_eq!(Machine::from_rocminfo(text), Machine::from_rocminfo(&text.replace('\n', "\r\n")));
    mock_machine(text).remarks.iter().for_each(|remark| drop(print(remark)));
});

/// Two GPUs, of which `text` describes the second. Its `NAME=VALUE` lines are the environment.
fn mock_machine(text: &str) -> Machine {
    let sysfs = Path::new("target/fuzz/sysfs");
    for (node, properties) in ["gfx_target_version 90010\nunique_id 255", text].iter().enumerate() {
        let folder = sysfs.join(format!("class/kfd/kfd/topology/nodes/{node}"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("properties"), properties).unwrap();
    }
    let variables = text.lines().filter_map(|line| line.split_once('='));
    Machine::from_sysfs(sysfs, |name| Some(variables.clone().find(|it| it.0 == name)?.1.to_owned()))
}
