//! Feature strings, and the subtargets that they make.

#![no_main]

use std::hint::black_box;

use amdgpu_target::abi::{KernelCode, KernelDescriptor};
use amdgpu_target::isa::Decoder;
use amdgpu_target::{FeatureMap, Resources, Subtarget, batch};
use fuzz::print;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((subtarget, text)) = fuzz::subtarget(data) else { return };
    let Ok(text) = str::from_utf8(text) else { return };
    if let Ok(map) = FeatureMap::parse(text).map_err(print) {
        assert_eq!(FeatureMap::parse(&print(map)), Ok(map));
        assert_eq!(map.iter().count(), map.len());
        black_box(map.with_implied());
        black_box(FeatureMap::for_gpu_with(subtarget.gpu(), &map).map_err(print).ok());
    }
    if let Ok(changed) = subtarget.with_features(text).map_err(print) {
        let stored = serde_json::to_string(&changed).unwrap();
        assert_eq!(serde_json::from_str::<Subtarget>(&stored).unwrap(), changed, "{stored}");
        limits_agree(&changed);
    }
});

fn limits_agree(subtarget: &Subtarget) {
    let vgprs: [u16; 32] = std::array::from_fn(|index| index as u16 * 35 + 1);
    let (mut waves, mut blocks) = ([0; 32], [0; 32]);
    batch::waves_with_vgprs(subtarget, &vgprs, &mut waves).unwrap();
    batch::vgpr_blocks(subtarget, &vgprs, &mut blocks).unwrap_err();
    assert_eq!(waves, vgprs.map(|vgprs| subtarget.waves_with_vgprs(vgprs)));
    assert_eq!(blocks, vgprs.map(|vgprs| subtarget.vgpr_blocks(vgprs).unwrap_or(u8::MAX)));

    let kernel = Resources::new().with_vgprs(90).with_lds_bytes(9000).with_workgroup_size(192);
    if let (Ok(now), Some(cut)) = (subtarget.occupancy(kernel), subtarget.next_wave(kernel)) {
        assert!(subtarget.occupancy(cut).unwrap().waves() > now.waves());
    }
    let builder = KernelDescriptor::builder(subtarget).vgprs(90, 0).numbered_sgprs(40);
    if let Ok(descriptor) = builder.build().map_err(print) {
        assert!(descriptor.vgprs(subtarget) >= 90);
    }
    black_box((KernelCode::new(subtarget), Decoder::new(subtarget), subtarget.waitcnt()));
}
