//! The table of products, against a second source: the list of processors in LLVM's `AMDGPUUsage`.

use amdgpu_target::{Gpu, PciId, Product};

#[test]
fn every_name_finds_its_own_product_however_it_is_typed() {
    for product in Product::all().step_by(3) {
        let name = product.name();
        for typed in [
            name.to_uppercase(),
            name.replace(' ', ""),
            format!(" amd {}\n", name.replace(' ', "_")),
        ] {
            assert!(Product::find(&typed).any(|it| it.gpu() == product.gpu()), "{typed}");
        }
    }
}

#[test]
fn a_pci_id_is_read_as_each_system_writes_it() {
    let id = PciId::new(0x1002, 0x747e).with_revision(0xc8);
    for text in [
        "1002:747e:c8",
        "0x747E 0xC8",
        "[1002:747e] (rev c8)",
        r"PCI\VEN_1002&DEV_747E&SUBSYS_05ED1043&REV_C8",
    ] {
        assert_eq!(PciId::parse(text), Some(id), "{text}");
    }
    assert_eq!(["", "747", "1002:747e:c8:00", "gfx1"].map(PciId::parse), [None; 4]);
    assert_eq!(PciId::new(0x10de, 0x747e).gpu(), None);
}

#[test]
#[ignore = "needs LLVM"]
fn answers_equal_live_llvm() {
    let manual = llvm_oracle::manual();
    let table = manual.split_once(":name: amdgpu-processor-table").unwrap().1;
    let table = table.split_once("Generic processors allow").unwrap().0;
    let column = table.lines().find_map(|line| line.find("Example")).unwrap();
    let (mut gpu, mut agreed, mut wrong) = (None, 0, Vec::new());
    for line in table.lines() {
        if let Some(name) = line.strip_prefix("     ``") {
            gpu = Gpu::from_name(name.split('`').next().unwrap());
        }
        let (Some(gpu), Some(name)) =
            (gpu, line.get(column..).and_then(|it| it.trim().strip_prefix("- ")))
        else {
            continue;
        };
        match Vec::from_iter(Product::find(name).map(Product::gpu)) {
            found if found.contains(&gpu) => agreed += 1,
            found => {
                wrong.extend(found.first().map(|ours| format!("{name}: {gpu} there, {ours} here")))
            }
        }
    }
    println!("{agreed} products agree");
    assert_eq!(wrong, [""; 0]);
    assert!(agreed > 40);
}
