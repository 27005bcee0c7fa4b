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

/// The processors that `text` may mean.
fn gpus(text: &str) -> String {
    let mut names = Vec::from_iter(Product::find(text).map(|it| it.gpu().name()));
    names.dedup();
    names.join(" ")
}

#[test]
fn a_product_is_found_within_a_longer_name() {
    for (text, expected) in [
        ("AMD Instinct MI300X VF", "gfx942"),
        ("AMD Instinct MI250X/MI250", "gfx90a"),
        ("MI350P", "gfx950"),
        ("AMD Instinct™ MI455X OAM", "gfx1250"),
        ("Sapphire Pulse RX 7600 8GB", "gfx1102"),
        ("ASUS Phoenix Radeon™ RX 550", "gfx803"),
        ("XFX Speedster MERC310 7900 XTX Black", "gfx1100"),
        ("ASUS DUAL-RX6600XT-O8G", "gfx1032"),
        ("Gigabyte RX 7700 Gaming OC", "gfx1101"),
        ("Framework Laptop 16 RX 7700S", "gfx1102"),
        ("MSI RX 6800 Gaming", "gfx1030"),
        ("MSI RX 6800M Gaming", "gfx1031"),
        ("MSI RX 6800 S Gaming", "gfx1032"),
        ("AMD Ryzen 7 7840U w/ Radeon  780M Graphics", "gfx1103"),
        ("AMD RYZEN AI MAX+ PRO 395 w/ Radeon 8060S", "gfx1151"),
        ("AMD Ryzen 5 4600G with Radeon Graphics", "gfx90c"),
        ("AMD Ryzen AI 5 340 w/ Radeon 840M", "gfx1152 gfx1153"),
        ("Ryzen 7 5700G (Radeon RX Vega 8)", "gfx902 gfx90c"),
        ("Ryzen 7 3700U with Radeon Vega 10 Graphics", "gfx902"),
        ("a Vega 20 card", "gfx904 gfx906"),
        ("RX 6600 and RX 7600", "gfx1032 gfx1102"),
        ("Advanced Micro Devices, Inc. [AMD/ATI] Raphael (rev c1)", "gfx1036"),
        ("[AMD/ATI] Navi 21 [Radeon RX 6800/6800 XT / 6900 XT] (rev c1)", "gfx1030"),
    ] {
        assert_eq!(gpus(text), expected, "{text}");
    }
}

#[test]
fn a_name_that_only_resembles_a_product_finds_none() {
    for text in [
        "NVIDIA GeForce GTX 780M",
        "Gainward Phoenix GTX 1080",
        "AMD Ryzen 5 7600 6-Core Processor",
        "AMD Ryzen 5 5600XT 6-Core Processor",
        "AMD Ryzen 5 3400G with Radeon RX Vega Graphics",
        "AMD Radeon HD 7700 Series",
        "Sapphire RX 7700 Mobile",
        "Sapphire RX 6800M XT",
        "Sapphire RX 76000",
        "RX 7600 and RX 9999",
        "MI300X MI999",
        "gfx90a MI300X",
        "[AMD/ATI] Rembrandt Radeon High Definition Audio Controller",
        "a GeForce\nan RX 7600",
    ] {
        assert_eq!(gpus(text), "", "{text}");
    }
}

#[test]
fn no_product_is_taken_for_another_within_a_longer_name() {
    for product in Product::all().filter(|it| !it.is_code_name() && it.name() != "Radeon RX Vega") {
        let text = format!("Acme Turbo {product} Gaming OC 16GB");
        assert!(Product::find(&text).any(|it| it == product), "{text}");
    }
}

#[test]
fn a_pci_id_is_read_as_each_system_writes_it() {
    let id = PciId::new(0x1002, 0x747e).with_revision(0xc8);
    for text in [
        "1002:747e:c8",
        "0x747E 0xC8",
        "[1002:747e] (rev c8)",
        "03:00.0 0300: 1002:747e (rev c8)",
        "03:00.0 VGA compatible controller [0300]: Advanced Micro Devices, Inc. [AMD/ATI] Navi 32 \
         [Radeon RX 7700 XT / 7800 XT] [1002:747e] (rev c8) (prog-if 00 [VGA controller])\n",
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
