//! Boots `tools/bare/firmware/launch.rs` on a Cortex-M4 in QEMU, and checks all that it hands the GPU.

use std::process::Command;

use llvm_oracle::corpus::to_hex;
use llvm_oracle::{repository, rocm, run};

use crate::build::Folder;
use crate::support::*;

#[test]
#[ignore = "needs QEMU, LLVM, comgr and ROCr's header"]
fn firmware_takes_a_code_object_to_a_packet_and_an_argument_block() {
    let mut cargo = Command::new(repository().join("tools/cross"));
    cargo.args("run --quiet --profile firmware -Zbuild-std=core --example launch".split(' '));
    cargo.env("CARGO_TARGET_DIR", repository().join("target/firmware"));
    let output = run(cargo.current_dir(repository().join("tools/bare/firmware")), b"");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let line =
        |name| printed.lines().find_map(|it| it.strip_prefix(name)?.strip_prefix(' ')).expect(name);

    // The same source, linked at the firmware's address, has the same contents from its descriptors on.
    let (folder, file) = (Folder::new("firmware"), sample("launch.hsaco"));
    let flags = "-c --offload-arch=gfx942 --cuda-device-only --no-gpu-bundle-output";
    let linker =
        format!("-Xoffload-linker --image-base={BASE:#x} -Xoffload-linker --apply-dynamic-relocs");
    folder.run(&format!("{} {flags} {linker} launch.hip -o fixed", crate::build::HIP));
    let symbols = folder.run("llvm-nm fixed");
    let address = |name| {
        let line = symbols.lines().find(|it| it.ends_with(name)).expect(name);
        u64::from_str_radix(&line[..16], 16).unwrap()
    };
    for (section, first) in [(".rodata", " scale.kd"), (".text", " biased"), (".data", " bias")] {
        folder.run(&format!("llvm-objcopy -O binary -j {section} fixed section"));
        let (expected, start) =
            (to_hex(&folder.read("section")), 2 * (address(first) - BASE) as usize);
        assert_eq!(line("image")[start..][..expected.len()], expected, "{section}");
    }

    let mut block = [0; 272];
    let rows = &comgr_arguments(&rocm::comgr(&[&file])[0])["scale.kd"];
    let values =
        [&0x7f00_0010_0000_u64.to_le_bytes()[..], &2.5_f32.to_le_bytes(), &1000_u32.to_le_bytes()];
    rows.iter()
        .zip(values)
        .for_each(|(row, value)| block[row.1 as usize..][..value.len()].copy_from_slice(value));
    let sizes = Sizes {
        dimensions: 1,
        grid: [1024, 1, 1],
        workgroup: [256, 1, 1],
        offset: [0; 3],
        lds: 1024,
    };
    fill_hidden(&mut block, rows, sizes);
    assert_eq!(line("arguments"), to_hex(&block));

    let fields = format!("1 s s 1 256 1 1 1024 1 1 0 1024 {} {BLOCK} 0", address(" scale.kd"));
    assert_eq!([line("packet")], rocm::ask("packet", fields.as_bytes())[..]);
}
