//! Every kernel of four shipped packages is found, and has the occupancy that its descriptor gives.
//!
//! The reference uses nothing of the crate. `llvm_oracle::shipped` finds the code objects and reads
//! their descriptors' bytes, and the arithmetic is that of AMD's guides.

use std::collections::BTreeMap;

use llvm_oracle::{Wheel, shipped};

use crate::occupancy::waves;
use crate::support::records;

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
            let record = record.unwrap_or_default();
            let added = record["shared"].as_u64().unwrap_or(0);
            let descriptor = expected.get_mut(&key).unwrap().remove(0);
            let [size, most, lanes] = ["workgroup", "max_workgroup", "wave_size"]
                .map(|key| kernel[key].as_u64().unwrap());
            let right = waves(gpu, &descriptor, added, size);
            if let Some(warps) = record["num_warps"].as_u64() {
                assert_eq!(size, warps * lanes, "{kernel}");
            } else if size != most {
                let best = (1..=most).map(|size| waves(gpu, &descriptor, added, size)).max();
                assert!(size < most && Some(right) == best, "{kernel}");
            }
            assert!(right > 0 && kernel["waves"] == right, "{right} waves fit: {kernel}");
        }
        println!("{wheel:?}: {} kernels", kernels.len());
    }
}
