//! Every kernel of four shipped packages is found, and has the occupancy that its descriptor gives.
//!
//! The reference uses nothing of the crate. `llvm_oracle::shipped` finds the code objects and reads
//! their descriptors' bytes, and the arithmetic here is that of AMD's guides.

use std::collections::BTreeMap;

use llvm_oracle::{Wheel, shipped};

use crate::support::records;

/// The waves on a SIMD, for workgroups of `size`.
fn waves(gpu: &str, descriptor: &[u8], dynamic_lds: u64, size: u64) -> u64 {
    let word = |at: usize| u64::from(u32::from_le_bytes(*descriptor[at..].first_chunk().unwrap()));
    let (rsrc1, lanes) = (word(48), if word(56) >> 10 & 1 == 1 { 32 } else { 64 });
    let is = |names: &[&str]| names.iter().any(|name| gpu.starts_with(name));
    let is_rdna = is(&["gfx1"]);
    // Wave slots; the VGPR file, its encoded block and its allocated block; LDS and its block.
    let wave32 = 64 / lanes;
    let (slots, file, encoded, block, lds, lds_block) = match () {
        _ if is(&["gfx950"]) => (8, 512, 8, 8, 160 << 10, 1280),
        _ if is(&["gfx90a", "gfx94"]) => (8, 512, 8, 8, 64 << 10, 512),
        _ if is(&["gfx9-4"]) => (8, 512, 8, 8, 64 << 10, 512),
        _ if !is_rdna => (10, 256, 4, 4, 64 << 10, 512),
        _ if is(&["gfx125"]) => (16, 1024, 16, 16, 320 << 10, 2048),
        _ if is(&["gfx1100", "gfx1101", "gfx1151", "gfx120"]) => {
            (16, 768 * wave32, 4 * wave32, 12 * wave32, 64 << 10, 1024)
        }
        _ if is(&["gfx101"]) => (20, 512 * wave32, 4 * wave32, 4 * wave32, 64 << 10, 512),
        _ => (16, 512 * wave32, 4 * wave32, 8 * wave32, 64 << 10, 1024),
    };
    let by_vgprs = file / (((rsrc1 & 63) + 1) * encoded).next_multiple_of(block);
    let sgprs = (((rsrc1 >> 6 & 15) + 1) * 8).next_multiple_of(16);
    let by_sgprs = if is_rdna { slots } else { 800 / (sgprs + 16) };

    let is_pair = is_rdna && !is(&["gfx125"]) && rsrc1 >> 29 & 1 == 1;
    let (simds, units) =
        if is_pair { (4, 2) } else { (if is_rdna && !is(&["gfx125"]) { 2 } else { 4 }, 1) };
    let group = size.div_ceil(lanes);
    let barriers = if group == 1 { u64::MAX } else { 16 * units };
    let by_lds = (lds * units).checked_div((word(0) + dynamic_lds).next_multiple_of(lds_block));
    let groups = (slots * simds / group).min(barriers).min(by_lds.unwrap_or(u64::MAX));
    (groups * group).div_ceil(simds).min(by_vgprs).min(by_sgprs).min(slots)
}

#[test]
#[ignore = "needs LLVM, and downloads packages"]
fn every_shipped_kernel_has_its_descriptors_occupancy() {
    for wheel in Wheel::SHIPPED {
        let mut expected = BTreeMap::<_, Vec<_>>::new();
        for object in shipped::code_objects(wheel) {
            for (name, descriptor) in object.descriptors() {
                expected
                    .entry((object.file.clone(), object.gpu(), name))
                    .or_default()
                    .push(descriptor);
            }
        }
        let (status, kernels) = records(&["inspect", "--kernels"], &wheel.unpacked());
        assert_eq!(
            (status, kernels.len()),
            (0, expected.values().map(Vec::len).sum()),
            "{wheel:?}"
        );
        for kernel in &kernels {
            let text = |key: &str| kernel[key].as_str().unwrap();
            let gpu = text("target").split(':').next().unwrap();
            let key = (text("file").into(), gpu.to_owned(), text("kernel").to_owned());
            let record = std::fs::read(std::path::Path::new(text("file")).with_extension("json"));
            let record =
                record.map(|bytes| serde_json::from_slice::<serde_json::Value>(&bytes).unwrap());
            let added = record.ok().and_then(|record| record["shared"].as_u64()).unwrap_or(0);
            let size = kernel["workgroup"].as_u64().unwrap();
            let right = waves(gpu, &expected.get_mut(&key).unwrap().remove(0), added, size);
            assert!(right > 0 && kernel["waves"] == right, "{right} waves fit: {kernel}");
        }
        println!("{wheel:?}: {} kernels", kernels.len());
    }
}
